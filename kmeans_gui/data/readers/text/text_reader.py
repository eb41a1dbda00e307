"""Delimited text. The first block settles how it is read; any further blocks are read in bulk."""

import re
from contextlib import suppress
from dataclasses import replace

from kmeans_gui.data.readers import file_bytes
from kmeans_gui.data.readers.infer.assemble import (
    assembled,
    decimal_marks,
    settled_columns,
    text_columns,
)
from kmeans_gui.data.readers.infer.header import Layout, find_layout
from kmeans_gui.data.readers.options import Provenance
from kmeans_gui.data.readers.text.dialect import decimal_votes, detect_separator
from kmeans_gui.data.readers.text.encoding import (
    detect_encoding,
    refusing_other_encodings,
    utf8_blocks,
)
from kmeans_gui.data.readers.text.records import (
    blank_lines_at_end,
    count_lines,
    rows_of,
    split_records,
)
from kmeans_gui.data.readers.typed.point_lists import looks_like_points, point_table
from kmeans_gui.data.table.table import Column, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_SMALL = 1 << 19
_HEAD_BYTES = 1 << 15
_HEAD_ROWS = 120
_FEWEST_HEAD_ROWS = 20
_NEARBY_BYTES = 2000
# Each mark between digits; and where it cannot group thousands, as three digits would follow.
_MARKED = [
    re.compile(rb"%b(?<=\d%b)%b" % (mark, mark, digits))
    for mark in (b",", rb"\.")
    for digits in (rb"\d", rb"(?:\d\d?|\d{4,})(?![\d.,])")
]
_WEB_PAGE = re.compile(r"\s*<(?:html|!doctype html|table|meta|\?xml)\b", re.I)
_COMMON_FACTOR = re.compile(r"(?m)^ *(1\.0e[+-]\d+) \*$")
_PREAMBLE = re.compile(rb"(?:[^\n]*\n){0,20}(?:(?:[#%/][^\n]*|\r?)\n)*")


def read_text(
    chunks: list[bytes],
    provenance: Provenance,
    progress: Progress = unwatched,
    preview: bool = False,
) -> Table:
    """`provenance` has the options as given. A preview of a large file reads only its head."""
    encoding = provenance.options.encoding or detect_encoding(chunks)
    provenance = replace(
        provenance, options=replace(provenance.options, encoding=encoding, sheet=None)
    )
    with refusing_other_encodings(encoding):
        blocks = []
        for block in utf8_blocks(chunks, encoding, whole=not preview):
            progress(0)
            blocks.append(block)
        # A small file is all head, which keeps every cell as typed and needs no pandas.
        small = sum(map(len, blocks)) <= _SMALL
        if small or looks_like_points(blocks[0][:1000].decode(errors="ignore")):
            head = file_bytes.as_text(b"".join(blocks)).removeprefix("\ufeff")
            if not provenance.options.separator and (points := point_table(head, provenance)):
                return points
        if not small:
            head = _take_head(blocks, provenance.options.header or 0)
        rest = [] if small or preview else [block for block in blocks if block]
        return _read_delimited(head, rest, provenance, progress)


def _take_head(blocks: list[bytes], header: int) -> str:
    """Moves enough lines to judge the layout by out of the first block."""
    block = blocks[0]
    preamble = _PREAMBLE.match(block)
    end = preamble.end() if preamble and preamble.end() else _HEAD_BYTES
    for row in range(-header, _HEAD_ROWS):
        if (row > _FEWEST_HEAD_ROWS and end > _HEAD_BYTES) or block.find(b"\n", end) < 0:
            break
        end = block.find(b"\n", end) + 1
    end = file_bytes.record_start(block, end) or len(block)
    blocks[0] = block[end:]
    return file_bytes.as_text(block[:end]).removeprefix("\ufeff")


def _read_delimited(
    head: str, rest: list[bytes], provenance: Provenance, progress: Progress
) -> Table:
    options, head = provenance.options, _as_plain_table(head)
    separator = options.separator or detect_separator(head + "\n", options.decimal)
    options = replace(options, separator=separator)
    records = []
    for record in split_records(head, separator):
        records.append(record)
        if not len(records) % 4096:
            progress(0)
    layout = find_layout(records, options)
    body = records[layout.start :] if rest else layout.without_footer(records[layout.start :])
    texts = text_columns(rows_of(body, layout.width, separator), layout.width)
    later = []
    if rest and not options.decimal and not any(decimal_votes(text.words).votes for text in texts):
        later = [_marked_cells(rest, layout, separator, progress)]
    decimal, decimals = decimal_marks(texts + later, options)
    options = replace(options, decimal=decimal)
    lines = count_lines(records)
    if rest:
        from kmeans_gui.data.readers.text.bulk import Bulk

        bulk = Bulk(rest, head, layout, options, decimals[: layout.width])
        columns, more_lines = bulk.read(texts, progress)
        lines += blank_lines_at_end(head) + more_lines
    else:
        columns = settled_columns(texts, decimals, progress)
    return assembled(columns, layout, replace(provenance, options=options), lines)


def _as_plain_table(head: str) -> str:
    """Without the marks of R's printed matrix. Refuses text that only looks like a table."""
    if _WEB_PAGE.match(head):
        raise Refusal(tr("This is a web page, not a table. Open it in Excel and save it as XLSX."))
    if factor := _COMMON_FACTOR.search(head[:_NEARBY_BYTES]):
        raise Refusal(
            tr(
                "The numbers are printed rounded, with the common factor {factor}. "
                "Save them in full, as MATLAB's writematrix does.",
                factor=factor[1],
            )
        )
    if "[,1]" in head[:_NEARBY_BYTES]:
        return re.sub(r"(?m)^ *\[(\d+),\]", r"\1", re.sub(r"\[,(\d+)\]", r"V\1", head))
    return head


def _marked_cells(
    blocks: list[bytes], layout: Layout, separator: str | None, progress: Progress
) -> Column:
    """Numbers from each block that may settle a decimal mark which the head leaves open."""
    cells: list[str] = []
    for block in blocks:
        progress(0)
        if separator == "," and b'"' not in block:
            continue
        for found in filter(None, (pattern.search(block) for pattern in _MARKED)):
            start = file_bytes.record_start(block, found.start())
            end = block.find(b"\n", found.end() + _NEARBY_BYTES) + 1 or len(block)
            with suppress(Refusal):  # A bad line is refused later, by its true number.
                for record in split_records(file_bytes.as_text(block[start:end]), separator):
                    if not record.is_comment(layout.width):
                        cells += [record.cells[i] for i in layout.numeric if i < len(record.cells)]
    return Column.of_text("", cells)
