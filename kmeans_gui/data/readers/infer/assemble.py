"""From records to a table: the steps that text files and spreadsheets share."""

from collections.abc import Sequence
from dataclasses import replace

from kmeans_gui.data.read_options import Provenance, ReadOptions
from kmeans_gui.data.readers.infer.header import Layout, no_rows
from kmeans_gui.data.readers.infer.roles import with_default_roles
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column_types import settled
from kmeans_gui.data.table.table import Column, Table
from kmeans_gui.progress import Progress


def text_columns(rows: Sequence[Sequence[str]], width: int) -> list[Column]:
    return [Column.of_text("", [row[index] for row in rows]) for index in range(width)]


def settled_columns(texts: Sequence[Column], decimal: str, progress: Progress) -> list[Column]:
    columns = []
    for index, text in enumerate(texts):
        progress(index / len(texts))
        columns.append(settled(text, decimal))
    return columns


def stored_table(columns: tuple[Column, ...], provenance: Provenance) -> Table:
    """The table of a file that stores its own types, so that no reading option applies."""
    if not len(columns[0]):
        raise no_rows()
    return Table(columns, provenance.name, replace(provenance, options=ReadOptions()))


def assembled(
    columns: Sequence[Column], layout: Layout, provenance: Provenance, lines: int
) -> Table:
    """The table of these settled columns. `lines` counts those up to the last with any text."""
    rows = len(columns[0])
    kept = [
        replace(column, name=name)
        for name, column in zip(layout.names, columns, strict=True)
        if name or column.words or not column.is_empty
    ]
    if not rows or not kept:
        raise no_rows()
    limits.check_shape(rows, len(kept))
    options = replace(provenance.options, header=layout.header)
    provenance = replace(provenance, options=options, skipped=lines - rows - bool(layout.header))
    return Table(with_default_roles(kept, bool(layout.header)), provenance.name, provenance)
