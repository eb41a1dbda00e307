"""Gestures on the plot and in the table, turned into edits."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.settings_rules import starting_at
from kmeans_gui.clustering.starts.given_start import (
    GivenStart,
    centres_start,
    points_of_rows,
    read_start,
)
from kmeans_gui.data.features.distance_matrix import matrix_columns
from kmeans_gui.data.table.edits import (
    AppendRows,
    RemoveRows,
    RenameColumn,
    SetCells,
    SetNumbers,
    SetRole,
)
from kmeans_gui.data.table.table import Role
from kmeans_gui.engine.distances.matrix_metric import MATRIX
from kmeans_gui.engine.methods.kmedoids import KMEDOIDS
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.held_assignment import can_hold, held
from kmeans_gui.i18n.messages import tr

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace


class Editor:
    """Positions are in the plot's units. `holding` keeps the assignment while a centre moves."""

    def __init__(self, model: "Workspace") -> None:
        self._model = model
        self.holding = False
        self._grabbed: list[list[float | str]] = []
        self._gesture = object()
        self._unlocked_document: int | None = None

    @property
    def locked(self) -> bool:
        """Whether the plot's tools must leave the values alone, as a file's are at first."""
        table, unlocked = self._model.table, self._unlocked_document == self._model.document
        return table.picture is not None or (table.is_imported and not unlocked)

    def allow_editing(self, allowed: bool) -> None:
        """It lasts until other data is opened."""
        self._unlocked_document = self._model.document if allowed else None
        self._model.changed.emit()

    @property
    def can_add(self) -> bool:
        projection = self._model.projection
        return projection is not None and projection.faithful

    @property
    def can_move(self) -> bool:
        projection = self._model.projection
        return self._model.current and projection is not None and bool(projection.columns)

    @property
    def held_result(self) -> Result | None:
        """The result whose assignment is held, if moving a centre now only tries the place out."""
        run = self._model.run
        return run.result if self.holding and run is not None and can_hold(run.result) else None

    def add_points(self, xy: Floats) -> None:
        projection = self._model.projection
        if projection is None or not projection.faithful:
            self._model.refuse(
                Refusal(
                    tr("A place on this plot is not a whole row. Add rows in the Points table.")
                )
            )
        elif len(xy):
            self._model.edit(AppendRows(projection.columns, projection.to_units(xy)))

    def move_points(self, points: Rows, xy: Floats) -> None:
        projection = self._model.projection
        if projection is not None and self.can_move:
            rows, columns = projection.features.rows[points], projection.columns
            self._model.edit(SetNumbers(rows, columns, projection.to_units(xy)))

    def remove_rows(self, rows: Rows) -> None:
        if len(rows):
            self._model.edit(RemoveRows(rows))

    def remove_selected(self) -> None:
        self.remove_rows(self._model.selection.rows)

    def select_all(self) -> None:
        self._model.selection.select(np.arange(self._model.table.rows))

    def add_row(self) -> None:
        self._model.edit(AppendRows((), np.empty((1, 0))))
        self._model.selection.select([self._model.table.rows - 1])

    def type_cells(self, rows: Sequence[int], column: int, texts: Sequence[Sequence[str]]) -> bool:
        """A block of cells whose first column is `column`."""
        width = max(map(len, texts), default=0)
        padded = [[*line, *[""] * (width - len(line))] for line in texts]
        edit = SetCells(rows, range(column, column + width), padded)
        return bool(width) and self._model.edit(edit)

    def clear_stray_words(self, column: int) -> None:
        rows = self._model.table.columns[column].treated.stray_rows.tolist()
        self.type_cells(rows, column, [[""]] * len(rows))

    def set_role(self, column: int, role: Role) -> None:
        if self._model.table.columns[column].role != role:
            self._model.edit(SetRole(column, role))

    def rename_column(self, column: int, name: str) -> None:
        self._model.edit(RenameColumn(column, name))

    def start_describer(self) -> Callable[[str], str]:
        """Says how a typed start is understood. A worker may call it, and it may refuse."""
        prepared, result = self._model.prepared, self.held_result
        if prepared is None:
            return lambda _: ""
        return lambda text: _typed_start(text, prepared, result).describe(prepared.features)

    def type_start(self, text: str) -> None:
        """Typed centres act as dragged ones do. Raises a Refusal if the text does not fit."""
        if (prepared := self._model.prepared) is None:
            return
        start = _typed_start(text, prepared, self.held_result)
        if (result := self.held_result) is not None and start.centres:
            self._model.show(held(result, result.prepared.features.encode(start.centres)))
        else:
            self._model.configure(object(), **vars(start))

    def start_from_rows(self, rows: Sequence[int]) -> None:
        self._model.configure(object(), k=len(rows), start_rows=tuple(row + 1 for row in rows))

    def start_centre_at(self, cluster: int, row: int) -> None:
        """The other centres start where they did. One that was on this row changes places."""
        if (result := self._model.settled_result) is None:
            return
        features, start = result.prepared.features, result.history.start.copy()
        try:
            (point,) = points_of_rows(features, [row + 1])
        except Refusal as refusal:
            self._model.refuse(refusal)
            return
        start[(start == features.points[point]).all(axis=1)] = start[cluster]
        start[cluster] = features.points[point]
        on_rows = [features.rows[(features.points == centre).all(axis=1)] for centre in start]
        if all(map(len, on_rows)):
            self.start_from_rows([row if row in rows else int(rows[0]) for rows in on_rows])
        else:
            centres = starting_at(result.settings, features.decode(start)).centres
            self._model.configure(object(), centres=centres)

    def use_as_distances(self) -> None:
        """Cluster the table as a distance matrix."""
        model = self._model
        if wrong := set(matrix_columns(model.table)) - set(model.table.with_role(Role.FEATURE)):
            model.preparer.set_role(sorted(wrong), Role.FEATURE)
        model.configure(method=KMEDOIDS.name, distance=MATRIX)

    def hold(self, holding: bool) -> None:
        self.holding = holding
        self._model.show()

    def grab_centre(self) -> None:
        """Begin a drag, which is one step to undo however long it is."""
        result = self._model.result
        # While k is still growing, the centres shown are too few to start a run from.
        whole = result is not None and result.k == result.settings.k
        self._grabbed = result.centres.tolist() if result and whole else []
        self._gesture = object()

    def drag_centre(self, cluster: int, to: tuple[float, float], dropped: bool = False) -> None:
        """The centres become the start, or, with the assignment held, only try the place out."""
        model = self._model
        projection, centres = model.projection, list(self._grabbed)
        if projection is None or not projection.movable or cluster >= len(centres):
            return
        centres[cluster] = projection.moved(centres[cluster], to)
        if (result := self.held_result) is not None:
            model.show(held(result, projection.features.encode(centres)))
        elif dropped or "derived" not in model.tasks:
            model.configure(self._gesture, centres=starting_at(model.settings, centres).centres)


def _typed_start(text: str, prepared: PreparedData, held_result: Result | None) -> GivenStart:
    if held_result is None:
        start = read_start(text, prepared.features)
        prepared.problem.check_k(start.k)
        return start
    start = centres_start(text, prepared.features)
    if start.k != held_result.k:
        raise Refusal(tr("While the assignment is held, k stays {k}.", k=held_result.k))
    return start
