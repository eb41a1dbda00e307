"""A table to show, copy or write, and the makers of its columns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from kmeans_gui.arrays import Ints
from kmeans_gui.data.table.table import Column, Role
from kmeans_gui.i18n.formatting import number

Mark = Literal["best", "flag"]


@dataclass(frozen=True, eq=False)
class DisplayTable:
    """The first `typed` columns are the user's, shown as typed; computed ones are rounded.

    `swatches` gives each row's cluster (-1 for none), whose colour goes beside `swatch_column`.
    `marks` picks out cells by (row, column). `tips` are fuller headers, by column.
    """

    title: str
    columns: tuple[Column, ...]
    typed: int = 0
    swatches: Ints | None = None
    swatch_column: int = 0
    marks: Mapping[tuple[int, int], Mark] = field(default_factory=dict)
    tips: Mapping[int, str] = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def locate(self, row: int) -> tuple["DisplayTable", int]:
        """As `Pages.locate`: a table is its own one page."""
        return self, row

    def text(self, row: int, column: int) -> str:
        cells = self.columns[column]
        if column < self.typed or not cells.is_numeric:
            return cells.text(row)
        value = float(cells.numbers[row])
        return "" if np.isnan(value) else number(value)


def numbers(name: str, values: Any) -> Column:
    """A computed column; None and NaN are blanks."""
    return Column.of_numbers(name, np.asarray(values, dtype=float), Role.IGNORED)


def words(name: str, texts: Iterable[str]) -> Column:
    return Column.of_text(name, texts, Role.IGNORED)


def coordinates(names: Sequence[str], centres: np.ndarray) -> list[Column]:
    """(m, d) centres in the data's units as columns, categories by name."""
    return [
        (words if len(cells) and isinstance(cells[0], str) else numbers)(name, cells)
        for name, cells in zip(names, centres.T, strict=True)
    ]


def distinct(columns: Iterable[Column]) -> tuple[Column, ...]:
    """The columns, any later one renamed that would pass for an earlier one."""
    seen: set[str] = set()
    kept = []
    for column in columns:
        name, count = column.name, 1
        while name.casefold() in seen:
            count += 1
            name = f"{column.name} ({count})"
        seen.add(name.casefold())
        kept.append(column if count == 1 else replace(column, name=name))
    return tuple(kept)
