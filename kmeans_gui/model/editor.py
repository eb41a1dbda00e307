"""Gestures on the plot and in the table, turned into edits."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.settings_rules import starting_at
from kmeans_gui.data.table.edits import (
    AppendRows,
    RemoveRows,
    RenameColumn,
    SetCells,
    SetNumbers,
    SetRole,
)
from kmeans_gui.data.table.table import Role
from kmeans_gui.data.value_kinds import Centres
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
        return self._model.table.is_imported and self._unlocked_document != self._model.document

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

    def set_centres(self, centres: Centres) -> None:
        """Typed centres act as dragged ones do. Raises a Refusal if they do not fit."""
        if (prepared := self._model.prepared) is not None:
            if len(prepared.features.columns) == 1 == len(centres):
                centres = tuple((value,) for value in centres[0])
            places = prepared.features.encode(centres)
            if (result := self.held_result) is not None:
                if len(centres) != result.k:
                    raise Refusal(tr("While the assignment is held, k stays {k}.", k=result.k))
                self._model.show(held(result, places))
                return
            prepared.problem.check_k(len(centres))
        self._model.configure(k=len(centres), centres=centres)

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
