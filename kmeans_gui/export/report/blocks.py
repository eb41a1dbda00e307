"""A report as a list of blocks, which each format lays out in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass

from kmeans_gui.charts.colours import cluster_colour
from kmeans_gui.charts.spec import Chart
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.reproduce.shell import Arguments
from kmeans_gui.tables.display_table import DisplayTable

MARK_FILLS: dict[str, str] = {"best": "#d9ecff", "flag": "#ffe3c2"}
TEXT_WIDTH = 17.0
"""In centimetres: an A4 page less its margins."""


@dataclass(frozen=True)
class Heading:
    """Level 1 is the title, 2 a section and 3 a part of one."""

    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    """`cites` has the titles of tables and figures. Once they are numbered, the text ends by
    naming the labels of their captions, which are `cited`."""

    text: str
    aside: bool = False
    cites: tuple[str, ...] = ()
    cited: tuple["NumberedCaption", ...] = ()


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Command:
    """Unlike `Code`, it can be broken into lines that still run."""

    arguments: Arguments


@dataclass(frozen=True)
class Facts:
    pairs: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Picture:
    """`description` is its alternative text, for screen readers."""

    charts: Sequence[Chart]
    style: FigureStyle
    description: str

    @property
    def share(self) -> float:
        """Its width as a fraction of the text's."""
        return self.style.width / TEXT_WIDTH


@dataclass(frozen=True)
class Pictures:
    """Side by side. Without a `title`, they share the caption of the next that has one."""

    row: Sequence[Picture]
    title: str = ""
    note: str = ""


@dataclass(frozen=True)
class NumberedCaption:
    """`wording` is such as "Table {number}". If it `leads`, it stays with the next block."""

    wording: str
    number: int
    text: str
    leads: bool

    @property
    def label(self) -> str:
        return self.wording.format(number=self.number)


@dataclass(frozen=True)
class PageBreak:
    pass


Block = (
    Heading
    | Paragraph
    | Code
    | Command
    | Facts
    | Pictures
    | NumberedCaption
    | DisplayTable
    | PageBreak
)


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]
    author: str = ""


def key_columns(table: DisplayTable) -> int:
    """How many columns name the rows. A table that goes in parts repeats them."""
    first, *others = table.columns
    by_pair = bool(others) and not (first.is_numeric or others[0].is_numeric)
    return 1 + (table.swatch_column == 1 or by_pair)


def is_right_aligned(table: DisplayTable, column: int) -> bool:
    """True for numbers, except a cluster's number, which stays beside its dot."""
    dotted = table.swatches is not None and column == table.swatch_column
    return table.columns[column].is_numeric and not dotted


def swatch_at(table: DisplayTable, row: int, column: int) -> str | None:
    """The colour of the dot that goes before a cell's text, if it has one."""
    if table.swatches is None or column != table.swatch_column or table.swatches[row] < 0:
        return None
    return cluster_colour(int(table.swatches[row]), table.colours)
