"""Delimited text. The first block settles how it is read; any further blocks are read in bulk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kmeans_gui.data import limits
from kmeans_gui.data.dialect import detect_separator
from kmeans_gui.data.grid import assembled, decimal_marks, text_columns
from kmeans_gui.data.kinds import settled
from kmeans_gui.data.layout import Layout, find_layout
from kmeans_gui.data.origin import Origin, ReadOptions
from kmeans_gui.data.point_lists import point_table
from kmeans_gui.data.records import Record, count_lines, rows_of, split_records
from kmeans_gui.data.table import Column, Table
from kmeans_gui.progress import Progress, portion, unwatched

_SMALL = 1 << 19
_HEAD = 1 << 15
_FEWEST_HEAD_LINES = 20


def head_size(size: int, start: bytes) -> int:
    """A small file is one block, which keeps every cell as typed and needs no pandas."""
    if size <= _SMALL:
        return _SMALL
    preamble = sum(len(line) + 1 for line in start[:_SMALL].split(b"\n", _FEWEST_HEAD_LINES)[:-1])
    return max(_HEAD, preamble)


def read_text(
    head: str,
    rest: Iterator[str],
    origin: Origin,
    progress: Progress = unwatched,
    most_rows: int | None = None,
) -> Table:
    """`origin` has the options as given. `head` and the `rest` are blocks of whole records."""
    options = origin.options
    blocks = []
    for block in rest:
        blocks.append(block)
        progress(0)
    if not blocks and not options.separator and (points := point_table(head, origin)):
        return points
    separator = options.separator or detect_separator(head + "\n", options.decimal)
    options = replace(options, separator=separator)
    records = []
    for record in split_records(head, separator):
        records.append(record)
        if not len(records) % 4096:
            progress(0)
    layout = find_layout(records, options)
    body: Sequence[Record] = records[layout.start :][:most_rows]
    if not blocks:
        body = layout.without_footer(body)
    texts = text_columns(rows_of(body, layout.width, separator), layout.width)
    voters = texts + _later_commas(head, blocks, layout, options)
    decimal, decimals = decimal_marks(voters, options)
    options = replace(options, decimal=decimal)
    lines = count_lines(records if most_rows is None else records[: layout.start + most_rows])
    if blocks:
        from kmeans_gui.data.bulk import Bulk

        limits.check_shape(len(body) * sum(map(len, blocks)) // len(head) // 2, layout.width)
        bulk = Bulk(blocks, head.count("\n") + 1, layout, options, decimals[: layout.width])
        columns, more_lines = bulk.read(texts, progress)
        lines += more_lines + head.count("\n") - head.rstrip("\n").count("\n") - 1
    else:
        columns = []
        for index, text in enumerate(texts):
            portion(progress, index, len(texts))(0)
            columns.append(settled(text, decimals[index]))
    return assembled(columns, layout, replace(origin, options=options), lines)


def _later_commas(
    head: str, blocks: list[str], layout: Layout, options: ReadOptions
) -> list[Column]:
    """If the first rows are all whole numbers, the first commas below them get a say."""
    if options.separator in (",", "，") or "," in head[-_HEAD // 2 :]:
        return []
    block = next((block for block in blocks if "," in block), "")
    lines = [line.replace('"', "") for line in block.split("\n") if "," in line][:200]
    records = split_records("\n".join(lines), options.separator)
    cells = [r.cells[i] for r in records for i in layout.numeric if i < len(r.cells)]
    return [Column.of_text("", cells)]
