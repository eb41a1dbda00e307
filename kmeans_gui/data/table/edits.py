"""Changes to a table. Each returns its own inverse, which holds only the cells concerned."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from kmeans_gui.data.table.column import Column, Reason, Role
from kmeans_gui.data.table.column_types import as_feature, as_read, is_counter, with_numbers
from kmeans_gui.data.table.decimal_evidence import decimal_votes
from kmeans_gui.data.table.table import RowState, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import tr

Indices = Sequence[int] | np.ndarray


class Edit(Protocol):
    def apply(self, table: Table) -> tuple[Table, "Edit"]:
        """The changed table, and the edit that changes it back."""


@dataclass(frozen=True, eq=False)
class SetCells:
    """Type `texts[i][j]` into `rows[i]`, `columns[j]`. Rows past the end extend the table."""

    rows: Indices
    columns: Indices
    texts: Sequence[Sequence[str]]

    def apply(self, table: Table) -> tuple[Table, Edit]:
        if max(self.columns, default=-1) >= len(table.columns):
            raise Refusal(tr("These cells reach past the last column. Paste them further left."))
        cells = {
            int(index): self._typed(table.columns[index], [line[place] for line in self.texts])
            for place, index in enumerate(self.columns)
        }
        rows = np.asarray(self.rows, dtype=np.intp)
        overwrite = _Overwrite(rows, cells)
        missing = int(rows.max(initial=-1)) + 1 - table.rows
        if missing <= 0:
            return overwrite.apply(table)
        return InTurn((AppendRows((), np.empty((missing, 0))), overwrite)).apply(table)

    def _typed(self, column: Column, texts: list[str]) -> Column:
        cells = Column.of_text(column.name, texts)
        if not column.is_numeric:
            return cells
        mark = decimal_votes(cells.words).sole_mark
        cells = as_read(cells, mark) if mark else with_numbers(cells)
        unusable = [*cells.stray_rows, *np.flatnonzero(np.isinf(cells.numbers))]
        if unusable and column.role == Role.FEATURE:
            raise Refusal(
                tr(
                    "“{word}” is not a finite number, and column “{name}” is a numeric feature. "
                    "Type a number or leave the cell blank.",
                    word=quoted(texts[unusable[0]]),
                    name=column.name,
                )
            )
        return cells


@dataclass(frozen=True, eq=False)
class SetNumbers:
    """`values` is (len(rows), len(columns))."""

    rows: Indices
    columns: Indices
    values: ArrayLike

    def apply(self, table: Table) -> tuple[Table, Edit]:
        values = np.reshape(self.values, (len(self.rows), len(self.columns)))
        rows = np.asarray(self.rows, dtype=np.intp)
        return _Overwrite(rows, _number_cells(self.columns, values)).apply(table)


@dataclass(frozen=True, eq=False)
class AppendRows:
    """`values` is (m, len(columns)). A counter continues, and other columns stay blank."""

    columns: Indices
    values: ArrayLike

    def apply(self, table: Table) -> tuple[Table, Edit]:
        values = np.asarray(self.values, dtype=np.float64)
        count = len(values)
        given = _number_cells(self.columns, values.reshape(count, len(self.columns)))
        cells = tuple(
            given[index] if index in given else _continuation(column, count)
            for index, column in enumerate(table.columns)
        )
        return _Insert(table.rows + np.arange(count), cells).apply(table)


@dataclass(frozen=True, eq=False)
class RemoveRows:
    rows: Indices

    def apply(self, table: Table) -> tuple[Table, Edit]:
        rows = np.unique(np.asarray(self.rows, dtype=np.intp))
        removed = tuple(column.take(rows) for column in table.columns)
        kept = tuple(column.without(rows) for column in table.columns)
        excluded = None
        if table.excluded is not None:
            excluded = table.excluded[rows]
            table = _excluding(table, np.delete(table.excluded, rows))
        if (states := _row_states(table)) is None:
            return replace(table, columns=kept), _Insert(rows, removed, None, excluded)
        deleted = table.deleted + _imported_count(states[rows])
        table = replace(table, columns=kept, row_states=np.delete(states, rows), deleted=deleted)
        return table, _Insert(rows, removed, states[rows], excluded)


@dataclass(frozen=True)
class SetRole:
    """The column that was the name or the class before is ignored from now on."""

    column: int
    role: Role

    def apply(self, table: Table) -> tuple[Table, Edit]:
        column, role = table.columns[self.column], Role(self.role)
        holders = table.with_role(role) if role in (Role.NAME, Role.CLASS) else []
        changed = {index: table.columns[index].with_role(Role.IGNORED) for index in holders}
        changed[self.column] = (
            as_feature(column) if role == Role.FEATURE else column.with_role(role)
        )
        return ReplaceColumns(changed).apply(table)


@dataclass(frozen=True, eq=False)
class ExcludeRows:
    """Keep rows out of the clustering or, if not `excluded`, let them back in."""

    rows: Indices
    excluded: bool = True

    def apply(self, table: Table) -> tuple[Table, Edit]:
        rows, exclusions = np.asarray(self.rows, dtype=np.intp), _exclusions(table)
        changing = rows[exclusions[rows] != self.excluded]
        exclusions[changing] = self.excluded
        return _excluding(table, exclusions), ExcludeRows(changing, not self.excluded)


@dataclass(frozen=True)
class RenameColumn:
    column: int
    name: str

    def apply(self, table: Table) -> tuple[Table, Edit]:
        column, name = table.columns[self.column], " ".join(self.name.split())
        if not name:
            raise Refusal(tr("A column needs a name. Type one."))
        if name != column.name and name in table.names:
            raise Refusal(tr("There is a column “{name}” already. Choose another name.", name=name))
        renamed = table.with_columns({self.column: replace(column, name=name)})
        return renamed, RenameColumn(self.column, column.name)


@dataclass(frozen=True, eq=False)
class _Overwrite:
    rows: np.ndarray
    cells: Mapping[int, Column]
    states: np.ndarray | None = None
    """The rows' states to put back; without them, the rows count as changed."""

    def apply(self, table: Table) -> tuple[Table, Edit]:
        before = {index: table.columns[index].take(self.rows) for index in self.cells}
        changed = {
            index: table.columns[index].overwritten(self.rows, cells)
            for index, cells in self.cells.items()
        }
        table = table.with_columns(changed)
        if (states := _row_states(table)) is None:
            return table, _Overwrite(self.rows, before)
        were = states[self.rows]
        states[self.rows] = (
            np.maximum(were, RowState.CHANGED) if self.states is None else self.states
        )
        return replace(table, row_states=states), _Overwrite(self.rows, before, were)


@dataclass(frozen=True, eq=False)
class _Insert:
    rows: np.ndarray
    cells: tuple[Column, ...]
    states: np.ndarray | None = None
    """The rows' states to put back; without them, the rows count as added."""
    excluded: np.ndarray | None = None

    def apply(self, table: Table) -> tuple[Table, Edit]:
        pairs = zip(table.columns, self.cells, strict=True)
        columns = tuple(column.inserted(self.rows, cells) for column, cells in pairs)
        before = self.rows - np.arange(len(self.rows))
        if table.excluded is not None or self.excluded is not None:
            were = False if self.excluded is None else self.excluded
            table = _excluding(table, np.insert(_exclusions(table), before, were))
        if (states := _row_states(table)) is not None:
            new = np.full(len(self.rows), RowState.ADDED) if self.states is None else self.states
            states = np.insert(states, before, new)
            table = replace(table, row_states=states, deleted=table.deleted - _imported_count(new))
        return replace(table, columns=columns), RemoveRows(self.rows)


@dataclass(frozen=True, eq=False)
class ReplaceColumns:
    """Swaps whole columns, which share their cells with those they replace."""

    columns: Mapping[int, Column]

    def apply(self, table: Table) -> tuple[Table, Edit]:
        before = {index: table.columns[index] for index in self.columns}
        return table.with_columns(self.columns), ReplaceColumns(before)


@dataclass(frozen=True, eq=False)
class InTurn:
    """Several edits as one."""

    edits: tuple[Edit, ...]

    def apply(self, table: Table) -> tuple[Table, Edit]:
        inverses = []
        for edit in self.edits:
            table, inverse = edit.apply(table)
            inverses.append(inverse)
        return table, InTurn(tuple(reversed(inverses)))


def _row_states(table: Table) -> np.ndarray | None:
    """A writable copy of the rows' states; None if the table was not imported."""
    if not table.is_imported:
        return None
    return np.zeros(table.rows, np.int8) if table.row_states is None else table.row_states.copy()


def _exclusions(table: Table) -> np.ndarray:
    """A writable copy of which rows are excluded."""
    return np.zeros(table.rows, bool) if table.excluded is None else table.excluded.copy()


def _excluding(table: Table, exclusions: np.ndarray) -> Table:
    return replace(table, excluded=exclusions if exclusions.any() else None)


def _imported_count(states: np.ndarray) -> int:
    return int(np.count_nonzero(states != RowState.ADDED))


def _number_cells(columns: Indices, values: np.ndarray) -> dict[int, Column]:
    return {int(index): Column.of_numbers("", values[:, i]) for i, index in enumerate(columns)}


def _continuation(column: Column, count: int) -> Column:
    set_aside = column.role in (Role.NAME, Role.IGNORED)
    if column.reason == Reason.COUNTER or (set_aside and is_counter(column)):
        last = np.fmax.reduce(column.numbers, initial=0)
        return Column.of_numbers("", last + 1 + np.arange(count))
    return Column.of_numbers("", np.full(count, np.nan))
