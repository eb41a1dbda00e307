"""What the reader did with the parts of a file that are not plain rows."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kmeans_gui.i18n.messages import mark, tr

MOST_SKIPPED = 1000
"""How many skipped lines a table remembers. The rest are only counted."""


class SkipReason(StrEnum):
    TITLE = auto()
    COMMENT = auto()
    UNITS = auto()
    TOTAL = auto()
    MEAN = auto()
    NOTE = auto()


SKIP_TITLES = {
    SkipReason.TITLE: mark("title"),
    SkipReason.COMMENT: mark("comment"),
    SkipReason.UNITS: mark("units"),
    SkipReason.TOTAL: mark("total of other rows"),
    SkipReason.MEAN: mark("mean of other rows"),
    SkipReason.NOTE: mark("footnote"),
}


@dataclass(frozen=True)
class SkippedLine:
    """`line` is from 1, and `row` counts the table's rows above it."""

    line: int
    cells: tuple[str, ...]
    reason: SkipReason
    row: int = 0

    def fits(self, width: int) -> bool:
        """Whether it could be a row of a table with so many columns."""
        return not any(self.cells[width:])


class Oddity(StrEnum):
    MIXED_MARKS = auto()
    MERGED_CELLS = auto()
    HIDDEN_ROWS = auto()
    HIDDEN_COLUMNS = auto()
    STRAY_CELLS = auto()


_REMARKS = {
    Oddity.MIXED_MARKS: mark("Points and commas are both read as decimal marks in: {places}."),
    Oddity.MERGED_CELLS: mark("The value of merged cells is repeated in each of them: {places}."),
    Oddity.HIDDEN_ROWS: mark("Rows that are hidden in the sheet are included: {places}."),
    Oddity.HIDDEN_COLUMNS: mark("Columns that are hidden in the sheet are included: {places}."),
    Oddity.STRAY_CELLS: mark("Cells that stand apart from the table are left out: {places}."),
}


@dataclass(frozen=True)
class ReadingRemark:
    """Something odd in the file. `places` lists the columns, rows or cells concerned."""

    oddity: Oddity
    places: str

    @property
    def text(self) -> str:
        return tr(_REMARKS[self.oddity], places=self.places)
