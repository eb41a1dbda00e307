"""Large text files: pandas parses blocks of lines side by side.

Any block that is not plainly rows goes through the same rules as a small file first, and any
column of a block that is not plainly numbers is judged as its text.
"""

import csv
import io
import os
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import pandas as pd

from kmeans_gui.data.cells import GAPS, is_code
from kmeans_gui.data.column import NO_WORD, Column, Reason, Role, joined
from kmeans_gui.data.kinds import as_read, holds_codes, is_whole, mostly_numbers, settled
from kmeans_gui.data.layout import Layout
from kmeans_gui.data.origin import ReadOptions
from kmeans_gui.data.records import count_lines, delimited, rows_of, split_records
from kmeans_gui.progress import Progress

T = TypeVar("T")

_GAP_SPELLINGS = sorted({spell(gap) for gap in GAPS for spell in (str, str.upper)} | {"NaN"})
_LONGEST_EXACT = 1e15
_FOOTER_CHARACTERS = 2000


@dataclass
class _Block:
    """`data` is plain rows, kept in case a column has to be read again as text."""

    data: bytes
    delimiter: str
    columns: list[Column]
    lines: int


@dataclass(frozen=True)
class Bulk:
    blocks: list[str]
    first_line: int
    layout: Layout
    options: ReadOptions
    decimals: list[str]

    def read(self, head: list[Column], progress: Progress) -> tuple[list[Column], int]:
        """The settled columns that begin with the text columns `head`, and the lines added."""
        self._split_off_last_lines()
        tops = [settled(text, mark) for text, mark in zip(head, self.decimals, strict=True)]
        wordy = {i for i, top in enumerate(tops) if not top.is_numeric and not top.reason}
        blocks = _side_by_side(
            lambda index: self._read_block(index, wordy),
            len(self.blocks),
            lambda share: progress(0.9 * share),
        )
        columns = []
        for index, top in enumerate(head):
            progress(0.9 + 0.1 * index / len(head))
            parts = [block.columns[index] for block in blocks]
            if index in wordy:
                columns.append(joined([top, *parts]))
                continue
            column = joined([_compact(as_read(top, self.decimals[index])), *parts])
            if mostly_numbers(column) and not holds_codes(column):
                columns.append(column.with_role(Role.FEATURE))
                continue
            reason = Reason.CODE if mostly_numbers(column) else None
            texts = self._read_again(blocks, index, lambda _: progress(0.95))
            columns.append(joined([top, *texts]).with_role(top.role, reason))
        return columns, sum(block.lines for block in blocks)

    def _split_off_last_lines(self) -> None:
        """Only the last block can have a footer, so it is kept short."""
        last = self.blocks.pop()
        while self.blocks and len(last) < _FOOTER_CHARACTERS:
            last = self.blocks.pop() + last
        cut = last.rfind("\n", 0, max(0, len(last.rstrip()) - _FOOTER_CHARACTERS)) + 1
        while cut and last.count('"', cut) % 2:
            cut = last.rfind("\n", 0, last.rfind('"', 0, cut) + 1) + 1
        self.blocks.extend(filter(None, [last[:cut], last[cut:]]))

    def _read_block(self, index: int, wordy: Collection[int]) -> _Block:
        odd_marks = {i for i, mark in enumerate(self.decimals) if mark != self.options.decimal}
        as_text = {*wordy, *odd_marks}
        text, delimiter = delimited(self.blocks[index], self.options.separator)
        data = text.encode()
        frame = None if index == len(self.blocks) - 1 else self._plain(data, delimiter, as_text)
        if frame is None:
            data, lines = self._tidied(index)
            delimiter = ","
            frame = self._parse(data, delimiter, as_text)
        else:
            lines = len(frame)
        bare = {
            i: Column.of_numbers("", frame[i].to_numpy(np.float64))
            for i in frame
            if i not in as_text and frame[i].dtype.kind in "if"
        }
        whole = [i for i, column in bare.items() if is_whole(column)]
        padded = bool(whole) and _has_leading_zero(data, delimiter)
        for i in whole:
            if padded or (np.abs(bare[i].numbers) >= _LONGEST_EXACT).any():
                del bare[i]
        if len(bare) + len(as_text) < self.layout.width:
            frame = self._parse(data, delimiter, frame.columns.difference(list(bare)))
        columns = []
        for i, mark in enumerate(self.decimals):
            column = bare[i] if i in bare else _text_column(frame[i])
            columns.append(column if i in bare or i in wordy else _compact(as_read(column, mark)))
        return _Block(data, delimiter, columns, lines)

    def _plain(self, data: bytes, delimiter: str, as_text: Collection[int]) -> pd.DataFrame | None:
        """The block as parsed, unless it has lines that are ragged, blank or comments."""
        if any(mark in data and b"\n" + mark in b"\n" + data for mark in (b"#", b"%", b"/")):
            return None
        try:
            frame = self._parse(data, delimiter, as_text)
        except (pd.errors.ParserError, pd.errors.EmptyDataError):
            return None
        if frame.shape[1] != self.layout.width:
            return None
        blank = frame[0].isna().to_numpy()
        return None if blank.any() and frame[blank].isna().all(axis=1).any() else frame

    def _tidied(self, index: int) -> tuple[bytes, int]:
        """Just the block's rows, as plain CSV, and how many lines they were among."""
        text, separator = self.blocks[index], self.options.separator
        first_line = self.first_line + sum(map(_newlines, self.blocks[:index]))
        records = list(split_records(text, separator, first_line))
        is_last = index == len(self.blocks) - 1
        body = self.layout.without_footer(records) if is_last else records
        tidy = io.StringIO()
        csv.writer(tidy).writerows(rows_of(body, self.layout.width, separator))
        lines = count_lines(records, first_line)
        if not is_last:
            lines += _newlines(text) - text.rstrip("\n").count("\n") - bool(records)
        return tidy.getvalue().encode(), lines

    def _parse(self, data: bytes, delimiter: str, as_text: Collection[int]) -> pd.DataFrame:
        places = range(self.layout.width)
        if not data:
            return pd.DataFrame(np.empty((0, len(places))))
        return pd.read_csv(
            io.BytesIO(data),
            sep=r"\s+" if delimiter == " " else delimiter,
            decimal=self.options.decimal or ".",
            header=None,
            dtype=dict.fromkeys(as_text, object),
            na_values={i: [""] if i in as_text else _GAP_SPELLINGS for i in places},
            keep_default_na=False,
            skipinitialspace=True,
            skip_blank_lines=False,
            low_memory=False,
        )

    def _read_again(self, blocks: Sequence[_Block], index: int, progress: Progress) -> list[Column]:
        def read(number: int) -> Column:
            block = blocks[number]
            return _text_column(self._parse(block.data, block.delimiter, [index])[index])

        return _side_by_side(read, len(blocks), progress)


def _side_by_side(work: Callable[[int], T], count: int, progress: Progress) -> list[T]:
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        futures = [pool.submit(work, index) for index in range(count)]
        results = []
        for future in futures:
            progress(len(results) / count)
            while wait([future], timeout=0.04).not_done:
                progress(len(results) / count)
            results.append(future.result())
        return results
    finally:
        pool.shutdown(cancel_futures=True)


def _text_column(cells: pd.Series) -> Column:
    codes, words = pd.factorize(cells.to_numpy())
    return Column.of_codes("", codes, map(str.strip, words))


def _compact(column: Column) -> Column:
    """Keeps only the words that the numbers cannot stand in for."""
    spoilt = [is_code(word) or "%" in word for word in column.words]
    needed = np.array([*spoilt, False])[column.word_codes]
    needed[column.stray_rows] = True
    if not needed.any():
        return Column.of_numbers("", column.numbers)
    codes = np.where(needed, column.word_codes, NO_WORD)
    return Column("", column.role, column.values, codes, column.words).take(slice(None))


def _has_leading_zero(data: bytes, delimiter: str) -> bool:
    text = np.frombuffer(b"\n" + data, np.uint8)
    before, first, second = text[:-2], text[1:-1], text[2:]
    # Quotes, spaces and newlines all come before "#".
    opens_cell = (before == ord(delimiter)) | (before < ord("#"))
    return bool((opens_cell & (first == ord("0")) & (second - ord("0") < 10)).any())


def _newlines(text: str) -> int:
    return text.count("\n")
