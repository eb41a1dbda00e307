"""The rows between a text's header and its last lines, parsed by `pandas.read_csv` in blocks."""

import csv
import io
import os
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from kmeans_gui.data.readers.file_bytes import count_line_ends
from kmeans_gui.data.readers.records import delimited, rows_of, split_records
from kmeans_gui.data.readers.text.cell_bounds import (
    CellBounds,
    doubtful_lines,
    find_bounds,
    line_offsets,
    spelt_cells,
)
from kmeans_gui.data.skipped_lines import MOST_SKIPPED, SkippedLine
from kmeans_gui.data.table.column import NO_WORD, Column, Role
from kmeans_gui.data.table.number_syntax import GAPS
from kmeans_gui.progress import Progress

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T")

_GAP_SPELLINGS = sorted({spell(gap) for gap in GAPS for spell in (str, str.upper)} | {"NaN"})
_MOST_THREADS = 8
_CANCEL_SECONDS = 0.04


@dataclass(frozen=True)
class Block:
    """`data` holds rows and nothing else, each with one cell for every column.

    In `columns`, a cell has a number if that prints as the cell was typed, and else a word.
    """

    data: bytes
    delimiter: str
    columns: list[Column]
    lines: np.ndarray
    """The line on which each row begins."""
    comments: list[SkippedLine]

    def text_column(self, place: int) -> Column:
        """The column with every cell as a word."""
        if not self.columns[place].is_numeric:
            return self.columns[place]
        frame = _read_csv(self.data, self.delimiter, ".", [place], [place])
        return _text_column(frame[place])

    @property
    def breaks_in_cells(self) -> int:
        return count_line_ends(self.data) - len(self.columns[0]) if b'"' in self.data else 0


def read_block(
    data: bytes,
    first_line: int,
    separator: str | None,
    decimal: str,
    width: int,
    textual: Collection[int],
) -> Block:
    """The `textual` columns are expected to hold words. That affects only the speed."""
    delimiter = separator or ""
    if delimiter not in (",", ";", "\t", "|") and not (delimiter == " " and data.isascii()):
        text, delimiter = delimited(data.decode(), separator)
        data = text.encode()
    bounds = find_bounds(data, delimiter, width)
    if bounds is None or doubtful_lines(bounds, width).any():
        data, lines, comments = _only_rows(data, bounds, first_line, delimiter, width)
        bounds = find_bounds(data, delimiter, width) if data else None
    else:
        lines, comments = first_line + line_offsets(data, bounds), []
    if bounds is None:
        return Block(b"", delimiter, [Column.of_text("", [])] * width, lines, comments)
    frame = _read_csv(data, delimiter, decimal, range(width), textual)
    numbers = {
        place: frame[place].to_numpy()
        for place in range(width)
        if place not in textual and frame[place].dtype.kind in "if"
    }
    columns = {
        place: _number_column(numbers[place], rows, spelt)
        for place, rows, spelt in spelt_cells(data, bounds, numbers, decimal)
    }
    others = [place for place in range(width) if place not in columns]
    if len(others) > len(textual):
        frame = _read_csv(data, delimiter, decimal, others, others)
    columns |= {place: _text_column(frame[place]) for place in others}
    return Block(data, delimiter, [columns[place] for place in range(width)], lines, comments)


def _only_rows(
    data: bytes, bounds: CellBounds | None, first_line: int, delimiter: str, width: int
) -> tuple[bytes, np.ndarray, list[SkippedLine]]:
    """The block with each doubtful line dropped, padded to `width` cells, or refused.

    Also the line of each row that remains, and the comments.
    """
    kept: list[int] = []
    comments: list[SkippedLine] = []

    def rewritten(lines: bytes, line: int) -> bytes:
        if not lines.strip():
            return b""
        records = list(split_records(lines.decode(), delimiter, line))
        rows, skipped = rows_of(records, width, delimiter)
        kept.extend(row.line for row in rows)
        comments.extend(skipped[: MOST_SKIPPED - len(comments)])
        text = io.StringIO()
        writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerows(row.cells for row in rows)
        return text.getvalue().encode()

    if bounds is None:
        return rewritten(data, first_line), np.array(kept, np.intp), comments
    doubtful, lines = doubtful_lines(bounds, width), first_line + line_offsets(data, bounds)
    changes = np.flatnonzero(np.diff(doubtful, prepend=False, append=False))
    runs = np.append(0, bounds.line_ends + 1)[changes].reshape(-1, 2)
    parts, done = [], 0
    for (start, stop), line in zip(runs.tolist(), lines[changes[::2]].tolist(), strict=True):
        parts += [data[done:start], rewritten(data[start:stop], line)]
        done = stop
    lines = np.sort(np.append(lines[~doubtful], np.array(kept, np.intp)))
    return b"".join([*parts, data[done:]]), lines, comments


def _read_csv(
    data: bytes, delimiter: str, decimal: str, places: Sequence[int], textual: Collection[int]
) -> "pd.DataFrame":
    import pandas as pd

    # pandas takes column numbers as keys too, which its type stubs leave out.
    gaps: Any = {place: [""] if place in textual else _GAP_SPELLINGS for place in places}
    return pd.read_csv(
        io.BytesIO(data),
        sep=r"\s+" if delimiter == " " else delimiter,
        decimal=decimal,
        header=None,
        usecols=list(places) if len(textual) == len(places) else None,
        dtype=dict.fromkeys(textual, str) or None,
        na_values=gaps if textual else _GAP_SPELLINGS,
        keep_default_na=False,
        skipinitialspace=b" " in data,
        low_memory=False,
    )


def _number_column(values: np.ndarray, rows: np.ndarray, spelt: Column) -> Column:
    if not len(rows):
        return Column.of_numbers("", values)
    codes = np.full(len(values), NO_WORD, np.int32)
    codes[rows] = spelt.word_codes
    return Column("", Role.FEATURE, np.asarray(values, np.float64), codes, spelt.words)


def _text_column(cells: "pd.Series[str]") -> Column:
    codes, words = cells.factorize()
    distinct = Column.of_text("", (str(word).strip() for word in words.tolist()))
    return Column.of_codes("", np.append(distinct.word_codes, NO_WORD)[codes], distinct.words)


def in_threads(work: Callable[[int], T], count: int, progress: Progress) -> list[T]:
    """`work(0)` to `work(count - 1)`. `progress` is called often, so that Cancel is prompt."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
    try:
        futures = [pool.submit(work, index) for index in range(count)]
        for done, future in enumerate(futures):
            progress(done / count)
            while wait([future], timeout=_CANCEL_SECONDS).not_done:
                progress(done / count)
            future.result()
        progress(1)
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)
