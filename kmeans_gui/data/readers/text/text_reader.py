"""Delimited text of any size.

The head settles the separator and the header, pandas parses the rows, and the tail is searched
for notes. Decimal marks and column types are then judged from all the rows.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import Any

import numpy as np

from kmeans_gui.data.read_options import SEPARATORS, Ambiguous, Provenance, ReadOptions
from kmeans_gui.data.readers import file_bytes
from kmeans_gui.data.readers.distance_lists import distance_table
from kmeans_gui.data.readers.infer.assemble import assembled, grid_table, text_columns
from kmeans_gui.data.readers.infer.header import LONGEST_FOOTER, find_layout
from kmeans_gui.data.readers.records import LongLine, Record, rows_of, split_records
from kmeans_gui.data.readers.text.body import Block, in_threads, read_block
from kmeans_gui.data.readers.text.decoding import (
    detect_encoding,
    refusing_other_encodings,
    utf8_blocks,
)
from kmeans_gui.data.readers.text.dialect import detect_decimal, detect_separator
from kmeans_gui.data.readers.text.point_lists import find_points, looks_like_points, point_table
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column import NO_WORD, Role, joined
from kmeans_gui.data.table.column_types import LONGEST_SPELLING, as_read, is_feature, settled
from kmeans_gui.data.table.decimal_evidence import decimal_votes
from kmeans_gui.data.table.number_syntax import is_number, number_text
from kmeans_gui.data.table.table import Column, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_HEAD_LINES = 400
_FEWEST_HEAD_LINES = 40
_HEAD_BYTES = 1 << 17
_OPENING = 2000
_LONGEST_MATRIX = 1 << 21
_PARSING_SHARE = 0.9
_EMPTY_CELLS = b",;|\t \n"
_BYTE_ORDER_MARK = "\ufeff".encode()
_WEB_PAGE = re.compile(r"\s*<(?:html|!doctype html|table|meta|\?xml)\b", re.I)
_COMMON_FACTOR = re.compile(r"(?m)^ *(1\.0e[+-]\d+) \*$")
_PREAMBLE = re.compile(rb"(?:[^\n]*\n){0,20}(?:(?:[#%/][^\n]*|[,;\t ]*)\n)*")


def read_text(
    chunks: Iterator[bytes],
    provenance: Provenance,
    progress: Progress = unwatched,
    most_rows: int | None = None,
) -> Table:
    """`provenance` has the options as given. With `most_rows`, only the first block is read."""
    loaded = file_bytes.text_chunks([next(chunks, b"")] if most_rows else chunks)
    encoding = provenance.options.encoding or detect_encoding(loaded)
    provenance = replace(
        provenance, options=replace(provenance.options, encoding=encoding, sheet=None)
    )
    with refusing_other_encodings(encoding):
        blocks = []
        for block in utf8_blocks(loaded, encoding, whole=not most_rows):
            progress(0)
            blocks.append(block)
        del loaded
        if most_rows and sum(map(len, blocks)) > _HEAD_BYTES:
            del blocks[1:]
        blocks = blocks or [b""]
        blocks[0] = blocks[0].removeprefix(_BYTE_ORDER_MARK)
        if len(blocks[0]) < _HEAD_BYTES:
            blocks[:2] = [b"".join(blocks[:2])]
        if points := _as_points(blocks, provenance):
            return points
        try:
            return _read_delimited(blocks, provenance, progress)
        except LongLine as refusal:
            raise _with_remedy(refusal, blocks, provenance, progress) from None


def _with_remedy(
    refusal: LongLine, blocks: list[bytes], provenance: Provenance, progress: Progress
) -> Refusal:
    """Names a header line or a separator with which the file's opening reads as a table."""
    opening = _head(blocks[0], 0)
    if refusal.line > opening.count("\n"):
        return refusal
    trials: list[tuple[str, Any]] = [("header", refusal.line)]
    trials += [("separator", mark) for mark in SEPARATORS if mark in opening]
    for name, value in trials:
        progress(0)
        options = replace(provenance.options, **{name: value})
        with suppress(Refusal):
            table = _read_delimited(
                [opening.encode()], replace(provenance, options=options), unwatched
            )
            worded = not any(map(is_number, table.names))
            if worded and table.rows > 1 and len(table.with_role(Role.FEATURE)) > 1:
                return Ambiguous(str(refusal), name, (value,))
    return refusal


def _as_points(blocks: list[bytes], provenance: Provenance) -> Table | None:
    if provenance.options.separator:
        return None
    is_short = len(blocks) == 1 and len(blocks[0]) <= _LONGEST_MATRIX
    if is_short and (distances := distance_table(blocks[0].decode(), provenance)):
        return distances
    head = _head(blocks[0], 0)
    if "\n" in head.strip() and not (looks_like_points(head[:_OPENING]) or find_points(head)):
        return None
    return point_table(b"".join(blocks).decode(), provenance)


def _read_delimited(blocks: list[bytes], provenance: Provenance, progress: Progress) -> Table:
    options, blocks = provenance.options, _as_plain_table(blocks)
    head = _head(blocks[0], options.header or 0)
    separator = options.separator or detect_separator(head + "\n", options.decimal)
    options = replace(options, separator=separator)
    if options.transpose:
        return _read_transposed(blocks, replace(provenance, options=options), progress)
    records = _head_records(head, separator, is_all=len(head.encode()) == sum(map(len, blocks)))
    layout = find_layout(records, options)
    above, first_rows = records[: layout.start], records[layout.start :]
    first_line = first_rows[0].line if first_rows else head.count("\n") + 1
    *body, tail = _with_tail_apart([_from_line(blocks[0], first_line), *blocks[1:]])
    lines = list(accumulate(map(file_bytes.count_line_ends, body), initial=first_line))
    expected = options.decimal or _likely_decimal(first_rows, separator)
    textual = set(range(layout.width)) - set(layout.numeric)
    parsed = in_threads(
        lambda i: read_block(body[i], lines[i], separator, expected, layout.width, textual),
        len(body),
        lambda share: progress(_PARSING_SHARE * share),
    )
    last = list(split_records(tail.decode(), separator, lines[-1]))
    footless, notes = layout.without_footer(last)
    last_rows, comments = rows_of(footless, layout.width, separator)
    columns, decimal = _settled_columns(
        parsed,
        text_columns(last_rows, layout.width),
        options,
        expected,
        lambda share: progress(_PARSING_SHARE + (1 - _PARSING_SHARE) * share),
    )
    # A record counts as one line, however many its quoted cells take up.
    breaks = sum(block.breaks_in_cells for block in parsed)
    breaks += sum("".join(record.cells).count("\n") for record in above + last[:-1])
    provenance = replace(provenance, options=replace(options, decimal=decimal))
    row_lines = [
        *(block.lines for block in parsed),
        np.array([r.line for r in last_rows], np.int32),
    ]
    skipped = [*(line for block in parsed for line in block.comments), *comments, *notes]
    line_count = (last[-1].line if last else lines[-1]) - breaks
    return assembled(columns, np.concatenate(row_lines), layout, skipped, provenance, line_count)


def _read_transposed(blocks: list[bytes], provenance: Provenance, progress: Progress) -> Table:
    options, records = provenance.options, []
    limits.check_shape(1, sum(map(file_bytes.count_line_ends, blocks)) // 2)
    for record in split_records(b"".join(blocks).decode(), options.separator):
        progress(0)
        records.append(record)
    if not options.decimal:
        evidence = [decimal_votes(record.cells) for record in records]
        options = replace(options, decimal=detect_decimal(evidence, options.separator))
    return grid_table(records, replace(provenance, options=options), progress)


def _as_plain_table(blocks: list[bytes]) -> list[bytes]:
    """Without the marks of R's printed matrix. Refuses text that only looks like a table."""
    opening = blocks[0][:_OPENING].decode(errors="ignore")
    if _WEB_PAGE.match(opening):
        raise Refusal(tr("This is a web page, not a table. Open it in Excel and save it as XLSX."))
    if factor := _COMMON_FACTOR.search(opening):
        raise Refusal(
            tr(
                "The numbers are printed rounded, with the common factor {factor}. "
                "Save them in full, as MATLAB's writematrix does.",
                factor=factor[1],
            )
        )
    if "[,1]" not in opening:
        return blocks
    named = (re.sub(rb"\[,(\d+)\]", rb"V\1", block) for block in blocks)
    return [re.sub(rb"(?m)^ *\[(\d+),\]", rb"\1", block) for block in named]


def _head(block: bytes, header: int) -> str:
    """Any opening comments, and enough lines after them to find the header by."""
    preamble = _PREAMBLE.match(block)
    end = preamble.end() if preamble else 0
    for line in range(-header, _HEAD_LINES):
        if end == len(block) or (line > _FEWEST_HEAD_LINES and end > _HEAD_BYTES):
            break
        end = block.index(b"\n", end) + 1
    return block[:end].decode()


def _head_records(head: str, separator: str | None, is_all: bool) -> list[Record]:
    records: list[Record] = []
    try:
        records.extend(split_records(head, separator))
    except Refusal:
        # The head may end inside a quoted cell. A quote that never closes is refused later.
        if is_all or len(records) < 2:
            raise
    return records


def _from_line(block: bytes, line: int) -> bytes:
    start = 0
    for _ in range(line - 1):
        start = block.index(b"\n", start) + 1
    return block[start:]


def _with_tail_apart(blocks: list[bytes]) -> list[bytes]:
    """The same text, with a last block that holds any footer and the row above it."""
    *others, last = blocks
    cut = len(last)
    for _ in range(LONGEST_FOOTER + 1):
        while cut and last[cut - 1] in _EMPTY_CELLS:
            cut -= 1
        cut = last.rfind(b"\n", 0, cut) + 1
    if others and not cut:
        return _with_tail_apart([*others[:-1], others[-1] + last])
    cut = file_bytes.record_start(last, cut)
    return [*filter(None, [*others, last[:cut]]), last[cut:]]


def _likely_decimal(rows: Sequence[Record], separator: str | None) -> str:
    """The mark that pandas is told. A column that proves to have the other is read again."""
    votes = decimal_votes(cell for row in rows for cell in row.cells).votes
    return "," if votes[","] > votes["."] and separator not in (",", "，") else "."


def _settled_columns(
    parsed: Sequence[Block],
    last_rows: Sequence[Column],
    options: ReadOptions,
    expected: str,
    progress: Progress,
) -> tuple[list[Column], str]:
    """The finished columns, and the file's decimal mark. A column may have the other mark."""
    places = range(len(last_rows))
    parts = [[*(block.columns[i] for block in parsed), last_rows[i]] for i in places]
    decimal, marks = options.decimal, [options.decimal] * len(places)
    if decimal is None:
        evidence = []
        for column in parts:
            progress(0)
            evidence.append(decimal_votes(_telling_cells(column, expected)))
        decimal = detect_decimal(evidence, options.separator)
        marks = [_usual_mark(each.votes) for each in evidence]

    def settle(place: int) -> Column:
        mark = marks[place] or decimal
        if mark == expected and any(part.is_numeric for part in parts[place]):
            column = joined([_as_parsed(part, mark) for part in parts[place]])
            if is_feature(column):
                return column.with_role(Role.FEATURE)
        texts = [block.text_column(place) for block in parsed]
        return settled(joined([*texts, last_rows[place]]), mark)

    return in_threads(settle, len(places), progress), decimal


def _as_parsed(part: Column, decimal: str) -> Column:
    """Like `as_read`, but quick where pandas has read the numbers already."""
    if not part.is_numeric or max(map(len, part.words), default=0) > LONGEST_SPELLING:
        return as_read(part, decimal)
    if decimal == "." or not part.words:
        return part
    return replace(part, words=tuple("\n".join(part.words).replace(",", ".").split("\n")))


def _usual_mark(votes: Counter[str]) -> str | None:
    return max(votes, key=votes.__getitem__, default=None)


def _telling_cells(parts: Sequence[Column], decimal: str) -> Iterator[str]:
    """A column's distinct cells as typed. They come lazily, as a few often settle the mark."""
    seen: set[str] = set()
    for part in parts:
        plain = part.numbers if part.codes is None else part.numbers[part.codes == NO_WORD]
        for values in filter(len, (plain[:_HEAD_LINES], plain[_HEAD_LINES:])):
            for value in _telling_numbers(values).tolist():
                yield number_text(value).replace(".", decimal)
        yield from (word for word in part.words if word not in seen)
        seen.update(part.words)


def _telling_numbers(values: np.ndarray) -> np.ndarray:
    """The distinct fractions. One example stands for all like 1.234, and one for all like 870."""
    small = values[np.abs(values) < 1000]
    hundreds = small[(small == np.floor(small)) & (small >= 10)]
    fractions = values[values > np.floor(values)]
    sizes = np.abs(fractions)
    doubtful = (sizes > 1) & (sizes < 1000) & (sizes.round(3) == sizes) & (sizes.round(2) != sizes)
    return np.concatenate([hundreds[:1], fractions[doubtful][:1], np.unique(fractions[~doubtful])])
