"""Finding columns by the names or numbers that people give."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from kmeans_gui.data.table.column import LABEL_MARK
from kmeans_gui.data.table.column_types import as_feature
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed, quoted
from kmeans_gui.i18n.messages import tr

USED = (Role.FEATURE, Role.CATEGORY)


def select_columns(table: Table, wanted: Iterable[str | int]) -> Table:
    """The table with just these features, in this order. Numbers count from 1."""
    chosen = list(dict.fromkeys(find_column(table, item) for item in wanted))
    changed = {
        index: column.with_role(Role.IGNORED if column.role in USED else column.role)
        for index, column in enumerate(table.columns)
    }
    for place, index in zip(sorted(chosen), chosen, strict=True):
        changed[place] = as_used(table.columns[index])
    return table.with_columns(changed)


def as_categories(table: Table, wanted: Iterable[str | int]) -> Table:
    """The table with these columns as categories, even if they hold numbers."""
    chosen = [find_column(table, item) for item in wanted]
    return table.with_columns({i: table.columns[i].with_role(Role.CATEGORY) for i in chosen})


def labelled_as_numbers(table: Table, wanted: Iterable[str | int]) -> Table:
    """The table with those of these categories that are labelled numbers as features."""
    chosen = {index: table.columns[index] for index in (find_column(table, i) for i in wanted)}
    return table.with_columns(
        {
            index: as_feature(column)
            for index, column in chosen.items()
            if column.role == Role.CATEGORY
            and column.is_numeric
            and any(LABEL_MARK in word for word in column.words)
        }
    )


def matching_columns(
    names: Sequence[str], places: Sequence[int], source: Table, other: Table
) -> list[int]:
    """The columns of `other` that match those of `source` with these names and places."""
    found = [_named(other, name) for name in names]
    if None not in found and not other.is_headerless:
        return [index for index in found if index is not None]
    if other.is_headerless or source.is_headerless:
        if len(other.columns) == len(source.columns):
            return list(places)
        everything = list(range(len(other.columns)))
        used = [index for index in everything if other.columns[index].role in USED]
        for candidates in (everything, used):
            if len(candidates) == len(names):
                return candidates
    raise Refusal(
        tr(
            "The new table needs the columns that were clustered: {names}. It has: {others}.",
            names=listed(names),
            others=listed(other.names),
        )
    )


def _named(table: Table, name: str) -> int | None:
    if name in table.names:
        return table.names.index(name)
    folded = [other.casefold() for other in table.names]
    return folded.index(name.casefold()) if name.casefold() in folded else None


def find_column(table: Table, item: str | int) -> int:
    text = str(item).strip()
    if isinstance(item, str) and (index := _named(table, text)) is not None:
        return index
    if text.isdecimal() and 1 <= float(text) <= len(table.columns):
        return int(text) - 1
    raise Refusal(
        tr(
            "There is no column “{name}”. Give a number from 1 to {count} or one of: {names}.",
            name=quoted(text),
            count=len(table.columns),
            names=listed(table.names),
        )
    )


def as_used(column: Column) -> Column:
    if column.role in USED:
        return column
    with suppress(Refusal):
        return as_feature(column)
    return column.with_role(Role.CATEGORY)
