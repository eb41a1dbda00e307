"""A table to show, copy or write, and the makers of its columns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, Literal

import numpy as np

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.data.table.table import Column, Role
from kmeans_gui.i18n.formatting import (
    MOST_DECIMALS,
    decimals_or,
    fixed,
    number,
    p_value,
    places_for,
    significant,
)

Mark = Literal["best", "flag"]

_SAMPLED_ROWS = 2000
_DIGIT_SPACE, _POINT_SPACE = "\u2007", "\u2008"


class Digits(Enum):
    """How a column of a `brief` table is rounded."""

    BY_COLUMN = auto()
    SHARED = auto()
    """As one with the table's other such columns, which have the same unit."""
    BY_CELL = auto()
    """For a column whose rows have different units or sizes."""
    PROPORTION = auto()
    PERCENT = auto()
    COUNT_THEN_PERCENT = auto()
    """The rows alternate, as in a cross table."""
    P = auto()


@dataclass(frozen=True, eq=False)
class DisplayTable:
    """The first `typed` columns are the user's, shown as typed; computed ones are rounded.

    `swatches` gives each row's cluster (-1 for none), whose colour goes beside `swatch_column`.
    `marks` picks out cells by (row, column). `tips` are fuller headers, by column.
    A `brief` table shows about four significant digits, as its `digits` say by column; others show
    what a hand calculation needs. `header_swatches` gives the cluster that a column is about.
    """

    title: str
    columns: tuple[Column, ...]
    typed: int = 0
    swatches: Ints | None = None
    swatch_column: int = 0
    marks: Mapping[tuple[int, int], Mark] = field(default_factory=dict)
    tips: Mapping[int, str] = field(default_factory=dict)
    brief: bool = False
    digits: Mapping[int, Digits] = field(default_factory=dict)
    header_swatches: Mapping[int, int] = field(default_factory=dict)
    note: str = ""
    """What a reader must know, to go under the table."""
    prose: bool = False
    """Whether the last column holds long texts, to be wrapped."""
    colours: tuple[str, ...] = ()
    """Hex codes for a report's swatches, where the clusters have colours of their own."""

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
        if np.isnan(value):
            return ""
        if not self.brief:
            return number(value)
        digits, places = self.digits.get(column), self.places[column]
        if digits is Digits.P:
            return p_value(value)
        if digits is Digits.BY_CELL:
            return significant(value)
        if digits is Digits.COUNT_THEN_PERCENT and row % 2 == 0:
            places = None
        return fixed(value, 0 if places is None else decimals_or(places))

    def aligned(self, row: int, column: int) -> str:
        """The text, padded so that a column set flush right has its points in line."""
        text = self.text(row, column)
        uneven = self.digits.get(column) in (Digits.BY_CELL, Digits.COUNT_THEN_PERCENT)
        if not (text and self.brief and uneven):
            return text
        places = decimals_or(self.places[column] or 0)
        _, point, decimals = text.partition(".")
        padding = _DIGIT_SPACE * (places - len(decimals))
        return text + (_POINT_SPACE if padding and not point else "") + padding

    @cached_property
    def places(self) -> list[int | None]:
        """Each column's decimals; None for whole numbers. If rounded by cell, the most."""
        samples = [column.numbers[:: 1 + self.rows // _SAMPLED_ROWS] for column in self.columns]
        sharing = [samples[i] for i, digits in self.digits.items() if digits is Digits.SHARED]
        shared = _common_places(np.ravel(sharing))

        def of_column(column: int, values: Floats) -> int | None:
            match self.digits.get(column):
                case Digits.SHARED:
                    return shared
                case Digits.PROPORTION:
                    return 3
                case Digits.PERCENT | Digits.COUNT_THEN_PERCENT:
                    return 1
                case Digits.BY_CELL:
                    each = (places_for(value) for value in values if not value.is_integer())
                    return max((count for count in each if count <= MOST_DECIMALS), default=0)
            return _common_places(values)

        return [of_column(column, values) for column, values in enumerate(samples)]


def _common_places(values: Floats) -> int | None:
    """Four significant digits for the largest value, and at least three for a typical one."""
    sizes = abs(values[np.isfinite(values)])
    if (sizes == np.floor(sizes)).all():
        return None
    # What is left of a 0 after rounding errors asks for no digits.
    typical = np.median(sizes[sizes > 1e-9 * sizes.max()])
    return max(places_for(sizes.max()), places_for(typical, 3))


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
