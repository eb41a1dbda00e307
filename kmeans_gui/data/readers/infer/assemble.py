"""From records to a table: the steps that text files and spreadsheets share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import attrgetter

import numpy as np

from kmeans_gui.data.read_options import Provenance, ReadOptions
from kmeans_gui.data.readers.infer.header import Layout, find_layout, no_rows
from kmeans_gui.data.readers.infer.roles import with_default_roles
from kmeans_gui.data.readers.infer.totals import summary_rows
from kmeans_gui.data.readers.infer.transposing import records_of, swapped
from kmeans_gui.data.readers.records import Record, rows_of
from kmeans_gui.data.skipped_lines import MOST_SKIPPED, Oddity, ReadingRemark, SkippedLine
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column_types import settled, with_numbers
from kmeans_gui.data.table.number_syntax import loose_number
from kmeans_gui.data.table.restore_line import with_lines_kept
from kmeans_gui.data.table.table import Column, Table
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.progress import Progress, unwatched

_MOST_STRAYS_TRIED = 1000


def text_columns(rows: Sequence[Record], width: int) -> list[Column]:
    return [Column.of_text("", [row.cells[index] for row in rows]) for index in range(width)]


def stored_table(columns: tuple[Column, ...], provenance: Provenance) -> Table:
    """The table of a file that stores its own types, so that no reading option applies."""
    if not len(columns[0]):
        raise no_rows()
    return Table(columns, provenance.name, replace(provenance, options=ReadOptions()))


def grid_table(
    records: Sequence[Record],
    provenance: Provenance,
    progress: Progress,
    most_rows: int | None = None,
    mend: Callable[[list[Record]], list[ReadingRemark]] = lambda rows: [],
) -> Table:
    """The table in a sheet's cells. `mend` may fill in the rows' cells, and says what it did."""
    options = provenance.options
    if options.transpose:
        records = swapped(records)
    layout = find_layout(records, replace(options, separator=None))
    records = records[: layout.start + most_rows] if most_rows else records
    body, notes = layout.without_footer(records[layout.start :])
    rows, comments = rows_of(body, layout.width, None)
    provenance = replace(provenance, remarks=(*provenance.remarks, *mend(rows)))
    columns = []
    for index, text in enumerate(text_columns(rows, layout.width)):
        progress(index / layout.width)
        columns.append(settled(text, options.decimal or "."))
    lines = np.array([row.line for row in rows])
    return assembled(columns, lines, layout, [*comments, *notes], provenance, records[-1].line)


def as_asked(table: Table, options: ReadOptions, progress: Progress = unwatched) -> Table:
    """Transposed, if the options say so and its reader has not done that."""
    provenance = table.provenance or Provenance(None, ReadOptions())
    if not options.transpose or provenance.options.transpose:
        return table
    options = replace(options, decimal=None, sheet=provenance.options.sheet)
    return grid_table(records_of(table), replace(provenance, options=options), progress)


def assembled(
    columns: Sequence[Column],
    lines: np.ndarray,
    layout: Layout,
    skipped: Sequence[SkippedLine],
    provenance: Provenance,
    line_count: int,
) -> Table:
    """The table of these settled columns, whose rows begin on `lines`.

    `skipped` are the lines left out below the header. `line_count` counts the file's records and
    empty lines, up to the last with any text.
    """
    places = [
        place
        for place, (name, column) in enumerate(zip(layout.names, columns, strict=True))
        if name or column.words or not column.is_empty
    ]
    if not len(lines) or not places:
        raise no_rows()
    limits.check_shape(len(lines), len(places))
    given = [replace(columns[place], name=layout.names[place]) for place in places]
    kept = [_with_either_mark(column) for column in given]
    mixed = [index for index, column in enumerate(kept) if column is not given[index]]
    listing = [_at_places(each, places, layout.width) for each in (*layout.skipped, *skipped)]
    if summaries := summary_rows(kept):
        listing += [
            SkippedLine(int(lines[row]), _cells(kept, row, provenance.options.decimal), reason)
            for row, reason in list(summaries.items())[:MOST_SKIPPED]
        ]
        rows = np.delete(np.arange(len(lines)), list(summaries))
        kept, lines = [column.take(rows) for column in kept], lines[rows]
    named = with_default_roles(kept, bool(layout.header))
    names = listed([named[index].name for index in mixed])
    remarks = [ReadingRemark(Oddity.MIXED_MARKS, names)] if mixed else []
    header_rows = layout.header_rows if layout.header_rows > 1 else None
    provenance = replace(
        provenance,
        options=replace(provenance.options, header=layout.header, header_rows=header_rows),
        skipped=line_count - len(lines) - layout.header_rows,
        skipped_lines=_placed(listing, lines),
        remarks=(*provenance.remarks, *remarks),
    )
    return with_lines_kept(Table(named, provenance.name, provenance))


def _with_either_mark(column: Column) -> Column:
    """8.97 among 18,98 and 20,36 is a number too. Without such cells, the column itself."""
    if not column.is_numeric:
        return column
    rows = column.stray_rows
    if not any(map(loose_number, column.texts(rows[:_MOST_STRAYS_TRIED]))):
        return column
    return column.overwritten(rows, with_numbers(column.take(rows), loose_number))


def _cells(columns: Sequence[Column], row: int, decimal: str | None) -> tuple[str, ...]:
    return tuple(
        column.text(row)
        if np.isnan(column.numbers[row])
        else column.text(row).replace(".", decimal or ".")
        for column in columns
    )


def _at_places(line: SkippedLine, places: Sequence[int], width: int) -> SkippedLine:
    """Without its blanks in the empty columns that were dropped."""
    wanted = set(places)
    cells = (cell for i, cell in enumerate(line.cells) if cell or i in wanted or i >= width)
    return replace(line, cells=tuple(cells))


def _placed(skipped: Sequence[SkippedLine], lines: np.ndarray) -> tuple[SkippedLine, ...]:
    """In order, each with its place among the rows. Too long a list loses its middle."""
    ordered = sorted(skipped, key=attrgetter("line"))
    del ordered[MOST_SKIPPED // 2 : -MOST_SKIPPED // 2]
    rows = np.searchsorted(lines, [each.line for each in ordered]).tolist()
    return tuple(replace(each, row=row) for each, row in zip(ordered, rows, strict=True))
