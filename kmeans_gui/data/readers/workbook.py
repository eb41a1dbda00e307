"""Excel and OpenDocument workbooks."""

import datetime
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetVisibleEnum,
)

from kmeans_gui.data.read_options import Ambiguous, Provenance
from kmeans_gui.data.readers.distance_lists import distances_in_cells
from kmeans_gui.data.readers.file_bytes import refusing_damage
from kmeans_gui.data.readers.infer.assemble import grid_table
from kmeans_gui.data.readers.infer.header import no_rows
from kmeans_gui.data.readers.records import Record
from kmeans_gui.data.readers.sheet_structure import (
    SheetMarkup,
    clear_strays,
    remarks_on,
    repeat_merged,
)
from kmeans_gui.data.readers.text.dialect import detect_decimal
from kmeans_gui.data.skipped_lines import Oddity
from kmeans_gui.data.table.decimal_evidence import decimal_votes
from kmeans_gui.data.table.number_syntax import is_number, number_text
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed, quoted
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion

_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument"
_SAMPLE_ROWS = 200


def read_workbook(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    data = b"".join(chunks)
    damaged = Refusal(
        tr(
            "“{name}” is damaged, has a password or is no workbook. Save it as XLSX or CSV.",
            name=provenance.name,
        )
    )
    # The library cannot tell which cells of an OpenDocument sheet are merged.
    merging = _OPEN_DOCUMENT not in data[:200] and not provenance.options.transpose
    with refusing_damage(damaged, CalamineError):
        markup = SheetMarkup(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(markup.data)) as book:
            names = tuple(book.sheet_names)
            sheet, rows = _chosen_sheet(book, provenance.options.sheet, merging, progress)
            merged = sheet.merged_cell_ranges if merging else []
    if most_rows and not provenance.options.transpose:
        rows = rows[: most_rows + _SAMPLE_ROWS]
    typed = (cell for row in rows[:_SAMPLE_ROWS] for cell in row if isinstance(cell, str))
    decimal = provenance.options.decimal or detect_decimal([decimal_votes(typed)], None)
    records = []
    for line, row in enumerate(rows, start=1):
        portion(progress, 0, 2)(line / len(rows))
        if any(cells := [_text(cell, decimal) for cell in row]):
            records.append(Record(line, cells))
    strays = [*clear_strays(records), *markup.strays(sheet.name)]
    if strays:
        records = _without_blanks(records)
    with refusing_damage(damaged):
        remarks = (*remarks_on(Oddity.STRAY_CELLS, strays), *markup.hidden(sheet.name, records))
    options = replace(
        provenance.options, separator=None, encoding=None, decimal=decimal, sheet=sheet.name
    )
    provenance = replace(provenance, options=options, sheets=names, remarks=remarks)
    mend = partial(repeat_merged, merged)
    if distances := distances_in_cells([record.cells for record in records], provenance):
        return distances
    return grid_table(records, provenance, portion(progress, 1, 2), most_rows, mend)


def _without_blanks(records: Sequence[Record]) -> list[Record]:
    """Without the empty rows, and the empty columns at the right."""
    filled = [record for record in records if record.filled]
    width = len(records[0].cells)
    while width and not any(record.cells[width - 1] for record in filled):
        width -= 1
    return [Record(record.line, record.cells[:width]) for record in filled]


def _chosen_sheet(
    book: CalamineWorkbook, wanted: str | None, merging: bool, progress: Progress
) -> tuple[CalamineSheet, Sequence[Sequence[object]]]:
    """The sheet asked for; or else the first visible one with rows of numbers, or with anything."""
    names = book.sheet_names
    hidden = {s.name for s in book.sheets_metadata if s.visible != SheetVisibleEnum.Visible}
    if wanted is not None:
        by_number = {str(number): name for number, name in enumerate(names, start=1)}
        known = by_number | {name.casefold(): name for name in names}
        if wanted.casefold() not in known:
            raise Ambiguous(
                tr(
                    "There is no sheet “{name}”. Choose one of: {names}.",
                    name=quoted(wanted),
                    names=listed(names),
                ),
                "sheet",
                names,
            )
        names = [known[wanted.casefold()]]
    fallback = None
    for name in sorted(names, key=hidden.__contains__):
        progress(0)
        if fallback and name in hidden:
            break
        sheet = book.get_sheet_by_name(name, load_merged_cells=merging)
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        numeric = (row for row in rows[:_SAMPLE_ROWS] if any(is_number(str(c)) for c in row))
        if len(list(islice(numeric, 2))) == 2:
            return sheet, rows
        fallback = fallback or ((sheet, rows) if rows else None)
    if fallback is None:
        raise no_rows()
    return fallback


def _text(cell: object, decimal: str) -> str:
    if isinstance(cell, float):
        return number_text(cell).replace(".", decimal)
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ")
    return str(cell).strip()
