"""Tables that have a point in each column."""

from collections.abc import Sequence
from itertools import zip_longest

from kmeans_gui.data.read_options import Ambiguous
from kmeans_gui.data.readers.records import Record
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.table import Role, Table
from kmeans_gui.errors import Refusal


def swapped(records: Sequence[Record]) -> list[Record]:
    """A record for each column, numbered from 1. Titles, comments and notes are left out."""
    width = max((len(record.cells) for record in records), default=0)
    rows = [r.cells for r in records if (r.filled > 1 or width == 1) and not r.is_comment(width)]
    limits.check_shape(width, len(rows))
    if len(rows) > 1 and len(rows[0]) == len(rows[1]) - 1:  # R writes no name over the row names.
        rows[0] = ["", *rows[0]]
    columns = enumerate(zip_longest(*rows, fillvalue=""), start=1)
    return [Record(number, list(cells)) for number, cells in columns if any(cells)]


def records_of(table: Table) -> list[Record]:
    """The table's cells as a sheet would hold them, with its row names first."""
    limits.check_shape(len(table.columns), table.rows)
    columns = sorted(table.columns, key=lambda column: column.role != Role.NAME)
    rows = [list(cells) for cells in zip(*(column.texts() for column in columns), strict=True)]
    if not table.is_headerless:
        rows.insert(0, [column.name for column in columns])
    return [Record(line, cells) for line, cells in enumerate(rows, start=1)]


def check_width(width: int, rows: int) -> None:
    """Few rows of very many cells are likely to have a point in each column."""
    try:
        limits.check_shape(1, width)
    except Refusal as refusal:
        if rows > limits.MOST_COLUMNS:
            raise
        raise Ambiguous(str(refusal), "transpose", (True,)) from None
