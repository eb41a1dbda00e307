"""Getting the table ready to cluster. Each method is one step to undo, however many columns."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from kmeans_gui.arrays import Rows
from kmeans_gui.data.features.cell_values import feature_values
from kmeans_gui.data.features.outliers import outlying_rows
from kmeans_gui.data.table.column_lookup import USED, as_used
from kmeans_gui.data.table.column_types import as_feature
from kmeans_gui.data.table.edits import ExcludeRows, Indices, ReplaceColumns
from kmeans_gui.data.table.pixel_table import SetPixelFeatures, with_pixel_features
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.notices import Notice

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace


class Preparer:
    def __init__(self, model: "Workspace") -> None:
        self._model = model

    def set_role(self, columns: Sequence[int], role: Role) -> None:
        """Only one column can be the row name or the known class."""
        if len(columns) == 1 or role in (Role.NAME, Role.CLASS):
            self._model.editor.set_role(columns[0], role)
            return
        others = [index for index in columns if self._model.table.columns[index].role != role]
        self._change(others, as_feature if role == Role.FEATURE else lambda c: c.with_role(role))

    def use(self, columns: Sequence[int], used: bool) -> None:
        """Cluster these columns, as numbers where they can be; or ignore them."""

        def ignored(column: Column) -> Column:
            return column.with_role(Role.IGNORED) if column.role in USED else column

        self._change(columns, as_used if used else ignored)

    def set_log(self, columns: Iterable[int], log: bool, **settings: Any) -> None:
        """For the numeric features among the columns. `settings` change in the same step."""
        numeric = set(self._model.table.with_role(Role.FEATURE)).intersection(columns)
        self._change(sorted(numeric), partial(_treated, log=log), checked=log, **settings)

    def recode(self, columns: Iterable[int], missing: Sequence[str], zero: Sequence[str]) -> None:
        self._change(columns, partial(_treated, missing=tuple(missing), zero=tuple(zero)))

    def also_read_as_zero(self, marks: Sequence[str]) -> None:
        """In every numeric feature that has one of them."""

        def zeroed(column: Column) -> Column:
            held = {word.strip() for word in column.words}
            found = [text for text in marks if text in held]
            return _treated(column, zero=tuple(dict.fromkeys([*column.treatment.zero, *found])))

        self._change(self._model.table.with_role(Role.FEATURE), zeroed)

    def set_order(self, columns: Iterable[int], order: Sequence[str]) -> None:
        """With an order the columns become numeric features, and without one categories."""
        role = Role.FEATURE if order else Role.CATEGORY
        self._change(columns, lambda column: _treated(column, order=tuple(order)).with_role(role))

    def fill_gaps(self, filling: str | None) -> None:
        """With "mean" or "median"; None leaves rows with gaps out."""
        self._model.configure(object(), fill_gaps=bool(filling), fill_with=filling or "mean")

    def set_pixel_features(self, colour_space: str, position: float) -> None:
        model, table = self._model, self._model.table

        def made(changed: Table) -> None:
            if model.table is table is not changed:
                model.edit(SetPixelFeatures(changed), afresh=True, centres=None)

        job = partial(with_pixel_features, table, colour_space, position)
        model.tasks.start("pixels", Task(tr("Calculating"), job, made), GRACE)

    def exclude(self, rows: Indices, excluded: bool = True) -> None:
        if len(self.changing(np.asarray(rows, np.intp), excluded)):
            self._model.edit(ExcludeRows(rows, excluded), afresh=True)

    @property
    def selection_is_excluded(self) -> bool:
        rows = self._model.selection.rows
        return bool(len(rows)) and not len(self.changing(rows, True))

    def toggle_selected(self) -> None:
        """Exclude the selected rows or, if all of them are excluded, include them again."""
        self.exclude(self._model.selection.rows, not self.selection_is_excluded)

    def changing(self, rows: Rows, excluded: bool) -> Rows:
        """Those of the rows that `exclude` would change."""
        mask = self._model.table.excluded
        if mask is None:
            return rows if excluded else rows[:0]
        return rows.compress(mask[rows] != excluded)

    def exclude_outliers(self) -> None:
        model, table = self._model, self._model.table

        def found(rows: Rows) -> None:
            if model.table is not table:
                return
            if len(rows := self.changing(rows, True)):
                self.exclude(rows)
                model.selection.select(rows)
                text = tr("Outliers excluded: {count}.", count=f"{len(rows):,}")
            else:
                text = tr("No row that is clustered lies far out in any column.")
            model.notify(Notice(text, passing=True))

        task = Task(tr("Finding outliers"), partial(outlying_rows, table), found)
        model.tasks.start("outliers", task, GRACE)

    def _change(
        self,
        columns: Iterable[int],
        change: Callable[[Column], Column],
        checked: bool = False,
        **settings: Any,
    ) -> None:
        table = self._model.table
        try:
            made = {index: change(table.columns[index]) for index in columns}
            changed = {i: new for i, new in made.items() if _differs(new, table.columns[i])}
            if checked:
                _check_values(table.with_columns(changed), changed)
        except Refusal as refusal:
            self._model.refuse(refusal)
            return
        if changed:
            self._model.edit(ReplaceColumns(changed), afresh=True, **settings)


def _treated(column: Column, **changes: Any) -> Column:
    return replace(column, treatment=replace(column.treatment, **changes))


def _differs(one: Column, other: Column) -> bool:
    return (one.role, one.treatment) != (other.role, other.treatment)


def _check_values(table: Table, columns: Iterable[int]) -> None:
    for index in columns:
        feature_values(table, index)
