"""Tables in the Word report."""

import math
import re
from collections.abc import Sequence
from unicodedata import east_asian_width

from docx.document import Document as WordDocument
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_TABLE_ALIGNMENT
from docx.shared import Cm, Pt
from docx.table import Table as WordTable

from kmeans_gui.export.figures.text_fitting import printable
from kmeans_gui.export.report.blocks import MARK_FILLS, is_right_aligned, key_columns
from kmeans_gui.export.report.word_styles import BODY_WIDTH, TABLE_SIZE, element
from kmeans_gui.tables.display_table import DisplayTable

# Widths are in ems of the table's text.
_ROOM = Cm(BODY_WIDTH) / Pt(TABLE_SIZE)
_PADDING, _WIDEST, _WRAPPED_TEXT, _WRAPPED_HEADER = 1.0, 16, 7, 3.5
_SMALL_TYPE = 7.5
"""In points, for a table that only then fits the page."""
_MOST_ROWS_KEPT_TOGETHER = 16


def add_table(word: WordDocument, table: DisplayTable) -> None:
    """One too wide even in small type goes in parts, each led by the columns that name its rows."""
    texts = [
        [printable(name), *(printable(table.aligned(row, column)) for row in range(table.rows))]
        for column, name in enumerate(table.names)
    ]
    least = [_least_width(own, table.columns[c].is_numeric) for c, own in enumerate(texts)]
    small = _ROOM < sum(least) <= _ROOM * TABLE_SIZE / _SMALL_TYPE
    parts = [list(range(len(least)))] if small else _parts(least, key_columns(table))
    for part in parts:
        if part is not parts[0]:
            word.add_paragraph(style="Table Text")  # Word would join two tables that touch.
        wanted = [1.1 * max(map(_ems, texts[column])) + _PADDING for column in part]
        made = _empty_table(word, table.rows + 1, _shared_out([least[c] for c in part], wanted))
        made.style = "Three Line Table"
        _fill(word, made, table, part, texts, small)


def _parts(widths: Sequence[float], keys: int) -> list[list[int]]:
    """The columns of each part. The parts are about equally wide, so none is a stub."""
    room, rest = max(_ROOM - sum(widths[:keys]), _WIDEST), sum(widths[keys:])
    even = rest / max(math.ceil(rest / room), 1)
    parts, used = [list(range(keys))], 0.0
    for column in range(keys, len(widths)):
        if used and (used >= even or used + widths[column] > room):
            parts.append(list(range(keys)))
            used = 0
        parts[-1].append(column)
        used += widths[column]
    return parts


def add_facts(word: WordDocument, pairs: Sequence[tuple[str, str]]) -> None:
    made = _empty_table(word, len(pairs), [0.27 * _ROOM, 0.73 * _ROOM])
    for row, pair in zip(made.rows, pairs, strict=True):
        for cell, text in zip(row.cells, pair, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph.text, paragraph.style = printable(text), "Table Text"
            paragraph.paragraph_format.keep_with_next = pair is not pairs[-1]


def _empty_table(word: WordDocument, rows: int, widths: Sequence[float]) -> WordTable:
    made: WordTable = word.add_table(0, 0)
    made.autofit, made.alignment = False, WD_TABLE_ALIGNMENT.CENTER
    for width in widths:
        made.add_column(Pt(width * TABLE_SIZE))
    for _ in range(rows):
        row = made.add_row()  # type: ignore[no-untyped-call]
        row._tr.get_or_add_trPr().append(element("cantSplit"))
    return made


def _fill(
    word: WordDocument,
    made: WordTable,
    table: DisplayTable,
    part: Sequence[int],
    texts: Sequence[Sequence[str]],
    small: bool,
) -> None:
    styles = [
        word.styles["Table Number" if is_right_aligned(table, column) else "Table Text"].style_id
        for column in part
    ]
    made.rows[0]._tr.get_or_add_trPr().append(element("tblHeader"))
    for line, row in enumerate(made.rows):
        # A long table may break, but not within three rows of an end.
        may_break = table.rows > _MOST_ROWS_KEPT_TOGETHER and 3 <= line < table.rows - 2
        keep = bool(table.note) if line == table.rows else not may_break
        for cell, column, style in zip(row.cells, part, styles, strict=True):
            paragraph, mark = cell.paragraphs[0], table.marks.get((line - 1, column))
            paragraph._p.style = style  # By its id: looking a style up for each cell is slow.
            paragraph.paragraph_format.keep_with_next = keep or None
            run = paragraph.add_run(texts[column][line])
            if small:
                run.font.size = Pt(_SMALL_TYPE)
            if not line or mark == "best":
                run.bold = True
            if not line:
                cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.BOTTOM
            elif mark == "flag":
                shade = element("shd", val="clear", color="auto", fill=MARK_FILLS[mark][1:])
                cell._tc.get_or_add_tcPr().append(shade)


def _least_width(texts: Sequence[str], numeric: bool) -> float:
    """For a header and its cells. Words wrap rather than widen their column; numbers do not."""
    header, *cells = texts
    widths = (_ems(cell) if numeric else _wrapped(cell, _WRAPPED_TEXT) for cell in cells)
    return min(max([1.1 * _wrapped(header, _WRAPPED_HEADER), *widths]), _WIDEST) + _PADDING


def _wrapped(text: str, width: float) -> float:
    """The text's width when wrapped at `width`, with no Western word broken."""
    return max([min(_ems(text), width), *map(_ems, re.findall(r"[!-~]+–?", text))])


def _shared_out(least: Sequence[float], wanted: Sequence[float]) -> list[float]:
    """Widths that fill the page. Spare room goes first to the columns whose text would wrap."""
    lacking = [max(0, want - width) for width, want in zip(least, wanted, strict=True)]
    share = min(1, max(0, _ROOM - sum(least)) / (sum(lacking) or 1))
    widths = [width + share * lack for width, lack in zip(least, lacking, strict=True)]
    return [width * _ROOM / sum(widths) for width in widths]


def _ems(text: str) -> float:
    """An estimate for Times New Roman, on the wide side."""
    return sum(
        1
        if east_asian_width(letter) in "WF"
        else 0.8
        if letter.isupper() or letter in "mw%"
        else 0.5
        for letter in text
    )
