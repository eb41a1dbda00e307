"""A document set on A4 pages. Matplotlib draws them, so it needs neither Qt nor a display."""

from collections.abc import Sequence
from itertools import takewhile
from typing import BinaryIO

from kmeans_gui.export.figures.canvas import POINTS_PER_INCH, Box, Canvas, own_settings, save_pdf
from kmeans_gui.export.figures.fonts import Font
from kmeans_gui.export.figures.palette import FAINT, RULE, SOFT
from kmeans_gui.export.figures.style import CM_PER_INCH, DEFAULT_STYLE
from kmeans_gui.export.figures.subplots import draw_charts
from kmeans_gui.export.report.blocks import (
    TEXT_WIDTH,
    Block,
    Code,
    Command,
    Document,
    Facts,
    Heading,
    Paragraph,
    Picture,
    Pictures,
)
from kmeans_gui.export.report.pdf_table import Strip, table_strips
from kmeans_gui.export.reproduce.shell import continued
from kmeans_gui.progress import Progress, portion
from kmeans_gui.tables.display_table import DisplayTable

_CM = POINTS_PER_INCH / CM_PER_INCH
_PAGE = 21 * _CM, 29.7 * _CM
_TEXT = Box((21 - TEXT_WIDTH) / 2 * _CM, 1.9 * _CM, TEXT_WIDTH * _CM, 25.6 * _CM)
_BODY, _ASIDE, _CODE = Font(9), Font(8.5, SOFT), Font(7.8, mono=True)
_HEADINGS = {1: Font(18, bold=True), 2: Font(12.5, bold=True), 3: Font(9.5, bold=True)}
_FACT_NAMES = 4.2 * _CM
_SPACE = 8
_CODE_COLUMNS = 94
"""Characters in a line of code, with a few to spare for other fonts."""


def write_pdf(document: Document, file: BinaryIO, progress: Progress) -> None:
    with own_settings():
        strips: list[Strip] = []
        drawn = 0.1
        for done, block in enumerate(document.blocks):
            progress(0.1 * done / len(document.blocks))
            strips += _strips(block, lambda _share: progress(drawn))
        pages = _Pages()
        for done in range(len(strips)):
            progress(drawn := 0.1 + 0.4 * done / len(strips))
            pages.put(strips, done)
        pages.number(document.title)
        save_pdf(pages.all, file, document.title, portion(progress, 1, 2))


class _Pages:
    def __init__(self) -> None:
        self.all: list[Canvas] = []
        self._turn()

    def put(self, strips: Sequence[Strip], index: int) -> None:
        strip = strips[index]
        tied = len(list(takewhile(lambda each: each.with_next, strips[index:])))
        needed = sum(each.height for each in strips[index : index + tied + 1])
        if index and strips[index - 1].with_next:
            needed = strip.height
        if self._y + needed > _TEXT.bottom and self._inked and (strip.draw or tied):
            self._turn()
            if strip.header:
                self._draw(strip.header)
        if strip.draw or self._inked:
            self._draw(strip)

    def number(self, title: str) -> None:
        font, y = Font(7.5, SOFT), _TEXT.bottom + 0.9 * _CM
        for number, page in enumerate(self.all, 1):
            page.text(_TEXT.left, y, font.elided(title, 0.8 * _TEXT.width), font)
            page.text(_TEXT.right, y, f"{number} / {len(self.all)}", font, "right")

    @property
    def _inked(self) -> bool:
        return self._y > _TEXT.top

    def _turn(self) -> None:
        self.all.append(Canvas(*_PAGE, DEFAULT_STYLE.dpi))
        self._y = _TEXT.top

    def _draw(self, strip: Strip) -> None:
        if strip.draw:
            strip.draw(self.all[-1], Box(_TEXT.left, self._y, _TEXT.width, strip.height))
        self._y += strip.height


def _strips(block: Block, progress: Progress) -> list[Strip]:
    match block:
        case Heading(text, level):
            return _heading(text, level)
        case Paragraph(text, aside):
            font = _ASIDE if aside else _BODY
            return [*(_line(line, font) for line in font.wrapped(text, _TEXT.width)), Strip(3)]
        case Code(text):
            return [*_code(text), Strip(_SPACE)]
        case Command(arguments):
            return _strips(Code(continued(arguments, _CODE_COLUMNS)), progress)
        case Facts(pairs):
            last = len(pairs) - 1
            return [*(_fact(*pair, i < last) for i, pair in enumerate(pairs)), Strip(_SPACE)]
        case Pictures(row):
            return [_pictures(row, progress), Strip(_SPACE / 2)]
        case DisplayTable():
            return table_strips(block, _TEXT.width)


def _heading(text: str, level: int) -> list[Strip]:
    font = _HEADINGS[level]
    lines = font.wrapped(text, _TEXT.width, 4)
    below = 9 if level == 2 else 4

    def draw(page: Canvas, box: Box) -> None:
        page.lines(box.left, box.top, lines, font)
        if level == 2:
            page.line([(box.left, box.bottom - 7), (box.right, box.bottom - 7)], RULE, 0.6)

    return [
        Strip(font.size, with_next=True),
        Strip(len(lines) * font.leading + below, draw, with_next=True),
    ]


def _line(text: str, font: Font) -> Strip:
    return Strip(1.1 * font.leading, lambda page, box: page.lines(box.left, box.top, [text], font))


def _fact(name: str, value: str, with_next: bool) -> Strip:
    names = _ASIDE.wrapped(name, _FACT_NAMES - _SPACE)
    values = _BODY.wrapped(value, _TEXT.width - _FACT_NAMES)

    def draw(page: Canvas, box: Box) -> None:
        page.lines(box.left, box.top + 0.5, names, _ASIDE)
        page.lines(box.left + _FACT_NAMES, box.top, values, _BODY)

    return Strip(max(len(names), len(values)) * _BODY.leading + 2, draw, with_next)


def _code(text: str) -> list[Strip]:
    width = _TEXT.width - 2 * _SPACE
    lines = [part for line in text.split("\n") for part in _CODE.wrapped(line, width)]
    return [_code_line(line, i <= len(lines) < 30) for i, line in enumerate(["", *lines, ""])]


def _code_line(text: str, with_next: bool) -> Strip:
    def draw(page: Canvas, box: Box) -> None:
        page.polygons([box.corners], FAINT, edgecolor=FAINT, linewidth=0.4)
        page.lines(box.left + _SPACE, box.top, [text], _CODE)

    return Strip(_CODE.leading if text else _SPACE / 1.5, draw, with_next)


def _pictures(row: Sequence[Picture], progress: Progress) -> Strip:
    def draw(page: Canvas, box: Box) -> None:
        for index, picture in enumerate(row):
            width = picture.share * box.width
            place = Box(box.left + index * width, box.top, width, box.height)
            draw_charts(page, place, picture.charts, picture.style, progress)

    return Strip(row[0].style.height * _CM, draw)
