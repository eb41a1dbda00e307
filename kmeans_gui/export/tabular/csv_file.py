"""A table as separated values that a spreadsheet opens correctly, with no cell as a formula."""

import codecs
import re
from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO

import numpy as np

from kmeans_gui.arrays import Floats, Ints, Rows
from kmeans_gui.data.table.column import NO_WORD, Column
from kmeans_gui.data.table.number_syntax import plain_number
from kmeans_gui.progress import Progress, unwatched
from kmeans_gui.tables.display_table import DisplayTable

RowOrder = Sequence[int] | Ints | None

_BLOCK_CELLS = 20_000
_FORMULA = re.compile(r"\s*(?:[=@＝＠]|[-+－＋]+[^-+])")


def write_csv(table: DisplayTable, file: BinaryIO, progress: Progress) -> None:
    file.write(codecs.BOM_UTF8)  # Without it, Excel reads the local code page.
    for lines in lines_of(table, ",", "\r\n", progress=progress):
        file.write(lines.encode(errors="replace"))


def lines_of(
    table: DisplayTable,
    separator: str,
    newline: str,
    rows: RowOrder = None,
    progress: Progress = unwatched,
) -> Iterator[str]:
    """The header, then the rows, a block at a time."""
    # A semicolon is quoted too, since many spreadsheets split at it.
    needs_quotes = re.compile(f'[{separator};"\t\r\n]').search

    def field(text: str) -> str:
        text = "'" + text if _runs_as_formula(text) else text
        return '"' + text.replace('"', '""') + '"' if needs_quotes(text) else text

    yield separator.join(map(field, table.names)) + newline
    order = np.arange(table.rows) if rows is None else np.asarray(rows, np.intp)
    step = 1 + _BLOCK_CELLS // max(1, len(table.columns))
    for start in range(0, len(order), step):
        progress(start / len(order))
        cells = [_cells(column, order[start : start + step], field) for column in table.columns]
        if len(cells) == 1:  # Readers would skip an empty line.
            cells = [[cell or '""' for cell in cells[0]]]
        yield newline.join(map(separator.join, zip(*cells, strict=True))) + newline


def _runs_as_formula(text: str) -> bool:
    if not _FORMULA.match(text):
        return False
    is_number = plain_number(text, ".") or plain_number(text, ",")
    return not (is_number and any(map(str.isdigit, text)))


def _cells(column: Column, rows: Rows, field: Callable[[str], str]) -> list[str]:
    codes = column.word_codes[rows]
    worded = codes != NO_WORD
    if not worded.any():
        return _number_texts(column.numbers[rows])
    cells = np.empty(len(rows), object)
    used, places = np.unique(codes[worded], return_inverse=True)
    fields = [field(column.words[code]) for code in used.tolist()]
    cells[worded] = np.array(fields, object)[places]
    cells[~worded] = _number_texts(column.numbers[rows[~worded]])
    return cells.tolist()


def _number_texts(values: Floats) -> list[str]:
    """What `number_text` gives for each value, but much faster on many."""
    whole = (values == np.floor(values)) & (np.abs(values) < 1e16)
    if whole.all():
        return list(map(str, values.astype(np.int64).tolist()))
    texts = list(map(repr, values.tolist()))
    for row in np.flatnonzero(whole).tolist():
        texts[row] = texts[row][:-2]
    for row in np.flatnonzero(np.isnan(values)).tolist():
        texts[row] = ""
    return texts
