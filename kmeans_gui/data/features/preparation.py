"""The options that treat columns and exclude rows: from names to a table, and back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kmeans_gui.arrays import Rows
from kmeans_gui.data.declaration import Affects, declared, option
from kmeans_gui.data.features.outliers import outlying_rows
from kmeans_gui.data.table.colour_spaces import COLOUR_SPACES
from kmeans_gui.data.table.column_lookup import USED, find_column
from kmeans_gui.data.table.column_types import with_numbers
from kmeans_gui.data.table.edits import ExcludeRows
from kmeans_gui.data.table.number_syntax import is_gap, number_text
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.data.value_kinds import ListOf, NameOrNumber, OneOf, RealNumber, ValueKind
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import tr

OUTLIERS = "outliers"
"""Among the rows to exclude, this word stands for those that `outlying_rows` finds."""


class CellText(ValueKind):
    def checked(self, value: object) -> str:
        return number_text(value) if isinstance(value, float) else str(value).strip()


class ByColumn(ListOf):
    """Values for every column, or as `column=value` for one. A dict by column also serves."""

    def checked(self, value: object) -> tuple[object, ...]:
        if isinstance(value, Mapping):
            value = [f"{name}={text}" for name in value for text in self._texts(value[name])]
        return super().checked(value)

    def _texts(self, values: object) -> Sequence[object]:
        return super().checked(values)


class OrderByColumn(ByColumn):
    """Each value is a whole order, such as `low<middle<high`."""

    def _texts(self, values: object) -> Sequence[object]:
        return [" < ".join(map(str, super()._texts(values)))]


@dataclass(frozen=True)
class Preparation:
    """A project keeps these in its table. Each one given replaces what the project has."""

    log: tuple[str | int, ...] | None = option(
        None, ListOf(NameOrNumber()), Affects.TABLE, "columns to cluster as ln(1 + x)"
    )
    missing: tuple[str, ...] | None = option(
        None,
        ByColumn(CellText(), "99,-1"),
        Affects.TABLE,
        "values that stand for a gap; COLUMN=99 for one column",
    )
    zero: tuple[str, ...] | None = option(
        None,
        ByColumn(CellText(), "MARK"),
        Affects.TABLE,
        "marks to read as 0, such as -; COLUMN=- for one column",
    )
    order: tuple[str, ...] | None = option(
        None,
        OrderByColumn(CellText(), "A<B<C"),
        Affects.TABLE,
        'categories to count as 1, 2, 3, such as "low<mid<high"; COLUMN=… for one column',
    )
    exclude: tuple[str | int, ...] | None = option(
        None,
        ListOf(NameOrNumber(), "3,17"),
        Affects.TABLE,
        f"rows to leave without a cluster: numbers from 1, names, or {OUTLIERS}",
    )
    colour_space: str | None = option(
        None, OneOf(COLOUR_SPACES), Affects.TABLE, "for a picture; default rgb"
    )
    position: float | None = option(
        None,
        RealNumber(least=0, metavar="WEIGHT"),
        Affects.TABLE,
        "for a picture: also cluster x and y; at 1 its longer side counts as black to white",
    )


PREPARATION_OPTIONS = declared(Preparation)


def with_treatments(table: Table, wanted: Preparation) -> Table:
    columns = list(table.columns)

    def treat(field: str, values: Mapping[int, Any], otherwise: object) -> None:
        for index, column in enumerate(columns):
            change: dict[str, Any] = {field: values.get(index, otherwise)}
            columns[index] = replace(column, treatment=replace(column.treatment, **change))

    for field, items in (("missing", wanted.missing), ("zero", wanted.zero)):
        if items is not None:
            marks: dict[int, tuple[str, ...]] = {}
            for named, text in _by_column(table, items):
                for index in range(len(columns)) if named is None else [named]:
                    marks[index] = (*marks.get(index, ()), text)
            treat(field, marks, ())
    if wanted.order is not None:
        orders = dict(_orders(replace(table, columns=tuple(columns)), wanted.order))
        for index, column in enumerate(columns):
            if index in orders or column.is_ordered:
                columns[index] = column.with_role(
                    Role.FEATURE if index in orders else Role.CATEGORY
                )
        treat("order", orders, ())
    if wanted.log is not None:
        logged = [find_column(table, item) for item in wanted.log]
        for column in (columns[index] for index in logged):
            if not column.treated.is_numeric and len(with_numbers(column.treated).stray_rows):
                raise Refusal(tr("Column “{name}” holds text, so it has no log.", name=column.name))
        treat("log", dict.fromkeys(logged, True), False)
    return replace(table, columns=tuple(columns))


def with_exclusions(table: Table, wanted: Preparation) -> Table:
    if wanted.exclude is None:
        return table
    rows = [row for item in wanted.exclude for row in _rows(table, item)]
    return ExcludeRows(rows).apply(replace(table, excluded=None))[0]


def preparation_of(table: Table, used: Sequence[int]) -> dict[str, Any]:
    """The options that give these columns' treatments, and the table's exclusions, again.

    Gaps and zeros are given for every column, since the others describe the clusters.
    """
    if picture := table.picture:
        return {"colour_space": picture.colour_space, "position": picture.position}
    columns = [table.columns[index] for index in used]
    options = {
        "log": [column.name for column in columns if column.treatment.log],
        "missing": _marks(table, [column.treatment.missing for column in table.columns]),
        "zero": _marks(table, [column.treatment.zero for column in table.columns]),
        "order": [f"{c.name}={' < '.join(c.treatment.order)}" for c in columns if c.is_ordered],
        "exclude": (table.excluded_rows + 1).tolist(),
    }
    return {name: value for name, value in options.items() if value}


def _marks(table: Table, marks: Sequence[Sequence[str]]) -> list[str]:
    """Each column's marks, as `_by_column` reads them. Those that all share are given once."""
    if all(own == marks[0] for own in marks) and not any("=" in text for text in marks[0]):
        return list(marks[0])
    return [f"{name}={text}" for name, own in zip(table.names, marks, strict=True) for text in own]


def _by_column(table: Table, items: Sequence[str]) -> Iterator[tuple[int | None, str]]:
    """Each item's column, or None for all, and its value. Either may hold an equals sign."""
    names = {name: index for index, name in enumerate(table.names)}
    for item in items:
        cuts = [place for place, letter in enumerate(item) if letter == "="]
        if known := [cut for cut in cuts if item[:cut] in names]:
            yield names[item[: known[-1]]], item[known[-1] + 1 :].strip()
        elif cuts:
            yield find_column(table, item[: cuts[0]]), item[cuts[0] + 1 :].strip()
        else:
            yield None, item


def _orders(table: Table, items: Sequence[str]) -> Iterator[tuple[int, tuple[str, ...]]]:
    for named, text in _by_column(table, items):
        # With spaces around the signs, a category may itself be "<18".
        parts = text.split(" < " if " < " in text else "<")
        order = tuple(dict.fromkeys(part.strip() for part in parts))
        fitting = [named] if named is not None else []
        fitting = fitting or [i for i, column in enumerate(table.columns) if _fits(column, order)]
        if not fitting:
            raise Refusal(
                tr(
                    "No column has just the categories “{order}”. Name the column, as in "
                    "size=small<large.",
                    order=quoted(text),
                )
            )
        yield from ((index, order) for index in fitting)


def _fits(column: Column, order: tuple[str, ...]) -> bool:
    if column.is_numeric or column.role not in USED:
        return False
    words = column.with_role(Role.CATEGORY).treated.categories()[1]
    return all(word in order or is_gap(word) for word in words)


def _rows(table: Table, item: str | int) -> Rows:
    text = str(item).strip()
    if text.isdecimal() and 1 <= float(text) <= table.rows:
        return np.array([int(text) - 1])
    for index in table.with_role(Role.NAME) if isinstance(item, str) else ():
        codes, names = table.columns[index].categories()
        if text in names:
            return np.flatnonzero(codes == names.index(text))
    if text == OUTLIERS:
        return outlying_rows(table)
    raise Refusal(
        tr(
            "There is no row “{name}” to exclude. Give a row's name or a number from 1 to {count}.",
            name=quoted(text),
            count=table.rows,
        )
    )
