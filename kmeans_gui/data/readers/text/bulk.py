"""Large text files: pandas parses blocks of lines side by side.

Any block that is not plainly rows goes through the same rules as a small file first, and any
column of a block that is not plainly numbers is judged by its text.
"""

import csv
import io
import os
import re
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from kmeans_gui.data.readers.file_bytes import as_text, count_line_ends, record_start
from kmeans_gui.data.readers.infer.column_types import (
    as_read,
    holds_codes,
    is_whole,
    mostly_numbers,
    settled,
)
from kmeans_gui.data.readers.infer.header import Layout
from kmeans_gui.data.readers.infer.roles import repeats
from kmeans_gui.data.readers.options import ReadOptions
from kmeans_gui.data.readers.text.records import (
    blank_lines_at_end,
    count_lines,
    delimited,
    rows_of,
    split_records,
)
from kmeans_gui.data.table.column import NO_WORD, Column, Reason, Role, joined
from kmeans_gui.data.table.number_syntax import GAPS, has_unit, is_code
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import Progress

T = TypeVar("T")

_GAP_SPELLINGS = sorted({spell(gap) for gap in GAPS for spell in (str, str.upper)} | {"NaN"})
_GAP_WORD = re.compile(rb"[A-Za-z?]")
_LONGEST_EXACT = 1e15
_FOOTER_BYTES = 1000
_EMPTY_CELLS = b",;|\t \r\n"
_CACHED_BYTES = 1 << 18
_PARSING_SHARE = 0.9


@dataclass(frozen=True)
class _Block:
    """`data` is plain rows, kept in case a column has to be read again as text."""

    data: bytes
    delimiter: str
    columns: list[Column]
    lines: int


class Bulk:
    """Reads the UTF-8 `blocks` that follow the text `head`."""

    def __init__(
        self,
        blocks: list[bytes],
        head: str,
        layout: Layout,
        options: ReadOptions,
        decimals: list[str],
    ) -> None:
        self._blocks = _with_short_last(blocks)
        self._head = head
        self._layout = layout
        self._options = options
        self._decimals = decimals
        self._wordy: set[int] = set()
        self._repeating: set[int] = set()
        self._padded = f"{options.separator} " in head

    def read(self, tops: list[Column], progress: Progress) -> tuple[list[Column], int]:
        """The settled columns that begin with the text columns `tops`, and the lines added."""
        others = set(range(len(tops))) - set(self._layout.numeric)
        self._wordy = {index for index in others if not tops[index].is_empty}
        self._repeating = {index for index in self._wordy if repeats(tops[index])}
        blocks = _side_by_side(
            self._read_block, len(self._blocks), lambda share: progress(_PARSING_SHARE * share)
        )
        columns = _side_by_side(
            lambda index: self._join(index, tops[index], blocks),
            len(tops),
            lambda share: progress(_PARSING_SHARE + (1 - _PARSING_SHARE) * share),
        )
        return columns, sum(block.lines for block in blocks)

    def _join(self, index: int, top: Column, blocks: Sequence[_Block]) -> Column:
        parts, mark = [block.columns[index] for block in blocks], self._decimals[index]
        if index in self._wordy:
            text = joined([top, *parts])
            probe = settled(text.take(slice(None, None, 1 + len(text) // 200)), mark)
            return settled(text, mark) if probe.is_numeric or probe.reason else text
        column = joined([_compact(as_read(top, mark)), *parts])
        if mostly_numbers(column) and not holds_codes(column):
            return column.with_role(Role.FEATURE)
        again = (self._parse(block.data, block.delimiter, [index])[index] for block in blocks)
        text = joined([top, *map(_text_column, again)])
        return text.with_role(top.role, Reason.CODE if mostly_numbers(column) else None)

    def _read_block(self, index: int) -> _Block:
        marks = enumerate(self._decimals)
        textual = self._wordy | {i for i, mark in marks if mark != self._options.decimal}
        data, delimiter = self._delimited(self._blocks[index])
        is_last = index == len(self._blocks) - 1
        frame = None if is_last else self._plain(data, delimiter, textual)
        lines = 0 if frame is None else len(frame)
        if frame is None and not is_last and b'"' not in data:
            # Programs on Windows often leave an empty line after every row, or bare separators.
            split, bare = data.splitlines(), delimiter.encode()
            data, lines = b"\n".join([line for line in split if line.strip(bare)]), len(split)
            frame = self._plain(data, delimiter, textual)
        if frame is None:
            (data, lines), delimiter = self._tidied(index), ","
            frame = self._parse(data, delimiter, textual)
        columns = _bare_numbers(frame, textual, data, delimiter)
        columns |= self._with_gaps_as_typed(columns, data, delimiter)
        others = [i for i in range(self._layout.width) if i not in columns]
        if len(others) > len(textual):
            frame = self._parse(data, delimiter, others)
        for i in others:
            text = _text_column(frame[i])
            columns[i] = text if i in self._wordy else _compact(as_read(text, self._decimals[i]))
        return _Block(data, delimiter, [columns[i] for i in sorted(columns)], lines)

    def _with_gaps_as_typed(
        self, bare: dict[int, Column], data: bytes, delimiter: str
    ) -> dict[int, Column]:
        """pandas forgets whether a gap was NA or a blank, so those lines are read again as text."""
        gaps = {i: gap for i, column in bare.items() if (gap := np.isnan(column.numbers)).any()}
        if not gaps:
            return {}
        any_gap, lines = np.any(list(gaps.values()), axis=0), data.splitlines(keepends=True)
        # The first line sets the width, and cells of several lines put the lines out of step.
        any_gap[0] = True
        rows = np.flatnonzero(any_gap | (len(lines) != len(any_gap)))
        if len(rows) < len(any_gap):
            data = b"".join([lines[row] for row in rows.tolist()])
        frame, spelt = self._parse(data, delimiter, gaps), {}
        for i, gap in gaps.items():
            cells = _text_column(frame[i][gap[rows]])
            if cells.words:
                spelt[i] = bare[i].overwritten(np.flatnonzero(gap), cells)
        return spelt

    def _delimited(self, data: bytes) -> tuple[bytes, str]:
        separator = self._options.separator
        if separator in (",", ";", "\t", "|") or (separator == " " and data.isascii()):
            return data, separator
        text, delimiter = delimited(data.decode(), separator)
        return text.encode(), delimiter

    def _plain(self, data: bytes, delimiter: str, textual: Collection[int]) -> pd.DataFrame | None:
        """The block as parsed, unless it has lines that are ragged, blank or comments."""
        if not data or any(
            mark in data and b"\n" + mark in b"\n" + data for mark in (b"#", b"%", b"/")
        ):
            return None
        try:
            frame = self._parse(data, delimiter, textual)
        except (pd.errors.ParserError, pd.errors.EmptyDataError):
            return None
        is_plain = frame.shape[1] == self._layout.width and not _has_empty_line(frame, data)
        return frame if is_plain else None

    def _tidied(self, index: int) -> tuple[bytes, int]:
        """Just the block's rows, as plain CSV, and how many lines they were among."""
        text, is_last = as_text(self._blocks[index]), index == len(self._blocks) - 1

        def tidy(first_line: int) -> tuple[bytes, int]:
            records = list(split_records(text, self._options.separator, first_line))
            body = self._layout.without_footer(records) if is_last else records
            rows = io.StringIO()
            csv.writer(rows).writerows(rows_of(body, self._layout.width, self._options.separator))
            lines = count_lines(records, first_line) + (0 if is_last else blank_lines_at_end(text))
            return rows.getvalue().encode(), lines

        try:
            return tidy(1)
        except Refusal:
            # Only a refusal needs true line numbers, and counting them takes time.
            above = sum(map(count_line_ends, self._blocks[:index]))
            return tidy(self._head.count("\n") + above + 1)

    def _parse(self, data: bytes, delimiter: str, textual: Collection[int]) -> pd.DataFrame:
        places = range(self._layout.width)
        if not data:
            return pd.DataFrame(np.empty((0, len(places))))
        gaps: Any = _GAP_SPELLINGS
        if textual:
            gaps = {i: [""] if i in textual else _GAP_SPELLINGS for i in places}

        def parse(as_categories: Collection[int]) -> pd.DataFrame:
            return pd.read_csv(
                io.BytesIO(data),
                sep=r"\s+" if delimiter == " " else delimiter,
                decimal=self._options.decimal or ".",
                header=None,
                dtype={i: "category" if i in as_categories else object for i in textual} or None,
                na_values=gaps,
                keep_default_na=False,
                skipinitialspace=self._padded or b'"' in data,
                skip_blank_lines=False,
                low_memory=False,
            )

        # Categories are much faster, but pandas turns those that all look like 007 into numbers.
        frame = parse(self._repeating)
        kinds = [kind for kind in frame.dtypes if isinstance(kind, pd.CategoricalDtype)]
        intact = all(kind.categories.inferred_type in ("string", "empty") for kind in kinds)
        return frame if intact else parse(())


def _with_short_last(blocks: list[bytes]) -> list[bytes]:
    """Only the last block can have a footer, so it is read with care and kept short."""
    *others, last = blocks
    while others and len(last.rstrip(_EMPTY_CELLS)) < _FOOTER_BYTES:
        last = others.pop() + last
    cut = record_start(last, max(0, len(last.rstrip(_EMPTY_CELLS)) - _FOOTER_BYTES))
    return [*others, *filter(None, [last[:cut], last[cut:]])]


def _side_by_side(work: Callable[[int], T], count: int, progress: Progress) -> list[T]:
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        futures = [pool.submit(work, index) for index in range(count)]
        for done, future in enumerate(futures):
            progress(done / count)
            while wait([future], timeout=0.04).not_done:
                progress(done / count)
            future.result()
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)


def _has_empty_line(frame: pd.DataFrame, data: bytes) -> bool:
    """Whether any row may have been a line of mere spaces, dashes or separators."""
    short = np.asarray(frame[frame.shape[1] - 1].array.isna())
    for place in range(1, frame.shape[1] - 1):
        if not short.any():
            break
        short[short] = frame[place].array[short].isna()
    firsts = zip(np.flatnonzero(short).tolist(), frame[0].array[short], strict=True)
    doubtful = [
        row for row, cell in firsts if pd.isna(cell) or not any(map(str.isalnum, str(cell)))
    ]
    if not doubtful:
        return False
    lines = data.splitlines()
    return len(lines) != len(frame) or not all(_GAP_WORD.search(lines[row]) for row in doubtful)


def _bare_numbers(
    frame: pd.DataFrame, textual: Collection[int], data: bytes, delimiter: str
) -> dict[int, Column]:
    """The columns that pandas read as numbers, but for any in which it may have spoilt a code."""
    bare = {
        i: Column.of_numbers("", cells.to_numpy(np.float64))
        for i, (_, cells) in enumerate(frame.items())
        if i not in textual and cells.dtype.kind in "if"
    }
    whole = [i for i, column in bare.items() if len(column) and is_whole(column)]
    padded = bool(whole) and _has_leading_zero(data, delimiter)
    for i in whole:
        if padded or np.fmax.reduce(np.abs(bare[i].numbers)) >= _LONGEST_EXACT:
            del bare[i]
    return bare


def _has_leading_zero(data: bytes, delimiter: str) -> bool:
    if data.startswith(b"0") and data[1:2].isdigit():
        return True
    text = np.frombuffer(data, np.uint8)
    for start in range(0, len(text), _CACHED_BYTES):
        part = text[start : start + _CACHED_BYTES + 2]
        before, first, second = part[:-2], part[1:-1], part[2:]
        # Quotes, spaces and line ends all sort before "#".
        zeros = ((before == ord(delimiter)) | (before < ord("#"))) & (first == ord("0"))
        if zeros.any() and (zeros & (second - ord("0") < 10)).any():
            return True
    return False


def _text_column(cells: pd.Series) -> Column:
    if isinstance(cells.dtype, pd.CategoricalDtype):
        codes, words = cells.cat.codes.to_numpy(), cells.cat.categories.to_numpy()
    else:
        codes, words = pd.factorize(cells.to_numpy())
    return Column.of_codes("", codes, map(str.strip, words))


def _compact(column: Column) -> Column:
    """Keeps only the words that the numbers cannot stand in for."""
    spoilt = [is_code(word) or has_unit(word) for word in column.words]
    needed = np.array([*spoilt, False])[column.word_codes]
    needed |= np.isnan(column.numbers) & (column.word_codes != NO_WORD)
    if not needed.any():
        return Column.of_numbers("", column.numbers)
    return replace(column, codes=np.where(needed, column.word_codes, NO_WORD)).take(slice(None))
