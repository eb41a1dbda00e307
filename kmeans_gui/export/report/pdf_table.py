"""A table cut into strips that fit a page. Lengths are in points."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kmeans_gui.export.figures.canvas import Box, Canvas
from kmeans_gui.export.figures.fonts import Font, words_of
from kmeans_gui.export.figures.palette import FAINT, INK, outline
from kmeans_gui.export.report.blocks import MARK_FILLS, is_right_aligned, swatch_at
from kmeans_gui.tables.display_table import DisplayTable

_SIZES = (8.0, 7.4, 6.8)
_UNSPLIT_ROWS = 14
_MOST_LINES = 6
# In ems.
_PADDING, _SWATCH, _WIDEST, _WIDEST_NAME = 0.65, 1.2, 29, 9


@dataclass(frozen=True)
class Strip:
    """A band across the page that is never split. Without `draw` it is only space.

    `header` is repeated above it if it begins a page.
    """

    height: float
    draw: Callable[[Canvas, Box], None] | None = None
    with_next: bool = False
    header: "Strip | None" = None


def table_strips(display_table: DisplayTable, width: float) -> list[Strip]:
    """A table too wide even in small type goes in parts, each led by what names its rows."""
    columns = range(len(display_table.columns))
    texts = [
        [display_table.text(row, column) for row in range(display_table.rows)] for column in columns
    ]
    tables = [_Table(display_table, texts, Font(size)) for size in _SIZES]
    table = next((each for each in tables if sum(each.widths) <= width), tables[1])
    leading = [0, 1] if display_table.swatch_column == 1 else [0]
    parts = [leading[:]]
    for column in columns[len(leading) :]:
        if parts[-1] != leading and sum(table.widths[i] for i in [*parts[-1], column]) > width:
            parts.append(leading[:])
        parts[-1].append(column)
    above, below = Strip(3, with_next=True), Strip(9)
    return [strip for part in parts for strip in (above, *table.strips(part), below)]


class _Table:
    def __init__(self, table: DisplayTable, texts: list[list[str]], font: Font) -> None:
        self._display_table, self._texts = table, texts
        self._font, self._bold = font, replace(font, bold=True)
        self.widths = [self._width(column) for column in range(len(texts))]

    def strips(self, columns: list[int]) -> list[Strip]:
        header, count = self._row(None, columns), self._display_table.rows
        strips = [replace(header, with_next=count > 0)]
        for row in range(count):
            tied = row < count - 1 and (count <= _UNSPLIT_ROWS or row < 2 or row > count - 4)
            strips.append(replace(self._row(row, columns), with_next=tied, header=header))
        return strips

    def _width(self, column: int) -> float:
        em, name = self._font.size, self._display_table.names[column]
        cells = max(map(self._font.width, self._texts[column]), default=0) + self._indent(column)
        word = max((self._bold.width(word.strip()) for word in words_of(name)), default=0)
        whole = self._bold.width(name)
        heading = max(word, whole if whole < 6 * em else min(0.62 * whole, _WIDEST_NAME * em))
        return min(max(cells, heading), _WIDEST * em) + 2 * _PADDING * em + 0.1

    def _indent(self, column: int) -> float:
        dotted = (
            self._display_table.swatches is not None and column == self._display_table.swatch_column
        )
        return _SWATCH * self._font.size * dotted

    def _row(self, row: int | None, columns: list[int]) -> Strip:
        """Row None is the header."""
        table, padding = self._display_table, _PADDING * self._font.size
        font = self._bold if row is None else self._font
        cells = []
        for column in columns:
            text = table.names[column] if row is None else self._texts[column][row]
            room = self.widths[column] - 2 * padding - (0 if row is None else self._indent(column))
            cells.append(font.wrapped(text, room, _MOST_LINES))

        def draw(page: Canvas, box: Box) -> None:
            left = box.left
            for column, lines in zip(columns, cells, strict=True):
                cell = Box(left, box.top, self.widths[column], box.height)
                self._cell(page, cell, row, column, lines, font)
                left = cell.right
            colour, weight = (INK, 0.7) if row is None else (FAINT, 0.6)
            page.line([(box.left, box.bottom), (left, box.bottom)], colour, weight)

        return Strip(max(map(len, cells)) * font.leading + 0.4 * font.size, draw)

    def _cell(
        self, page: Canvas, box: Box, row: int | None, column: int, lines: list[str], font: Font
    ) -> None:
        table, em = self._display_table, font.size
        inner = box.inset(_PADDING * em, 0.2 * em, _PADDING * em, 0.2 * em)
        if row is None:
            inner = inner.inset(top=inner.height - len(lines) * font.leading)
        else:
            if mark := table.marks.get((row, column)):
                page.polygons([box.inset(0, 0.4, 0, 0.3).corners], MARK_FILLS[mark])
            if colour := swatch_at(table, row, column):
                dot = inner.left + 0.4 * em, inner.top + font.leading / 2
                page.markers([dot], outline("circle"), 0.75 * em, colour)
            inner = inner.inset(self._indent(column))
        if is_right_aligned(table, column):
            page.lines(inner.right, inner.top, lines, font, "right")
        else:
            page.lines(inner.left, inner.top, lines, font)
