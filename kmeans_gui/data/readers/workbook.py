"""Excel and OpenDocument workbooks."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from kmeans_gui.data.read_options import Ambiguous, Provenance
from kmeans_gui.data.readers.file_bytes import refusing_damage
from kmeans_gui.data.readers.infer.assemble import grid_table
from kmeans_gui.data.readers.infer.header import no_rows
from kmeans_gui.data.readers.records import Record
from kmeans_gui.data.readers.text.dialect import detect_decimal
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.decimal_evidence import decimal_votes
from kmeans_gui.data.table.number_syntax import is_number, number_text
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed, quoted
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion

_DIMENSION = re.compile(rb'<dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,9})"')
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
    with refusing_damage(damaged, CalamineError):
        _check_size(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            names = tuple(book.sheet_names)
            name, rows = _chosen_sheet(book, provenance.options.sheet, progress)
    if most_rows:
        rows = rows[: most_rows + _SAMPLE_ROWS]
    typed = (cell for row in rows[:_SAMPLE_ROWS] for cell in row if isinstance(cell, str))
    decimal = provenance.options.decimal or detect_decimal([decimal_votes(typed)], None)
    records = []
    for line, row in enumerate(rows, start=1):
        portion(progress, 0, 2)(line / len(rows))
        if any(cells := [_text(cell, decimal) for cell in row]):
            records.append(Record(line, cells))
    options = replace(
        provenance.options, separator=None, encoding=None, decimal=decimal, sheet=name
    )
    provenance = replace(provenance, options=options, sheets=names)
    return grid_table(records, provenance, portion(progress, 1, 2), most_rows)


def _check_size(data: bytes) -> None:
    """A sheet is unpacked whole, empty cells included, so its declared size is checked first."""
    if not data.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                with archive.open(name) as sheet:
                    corner = _DIMENSION.search(sheet.read(4096))
                if corner:
                    width = sum((letter - 64) * 26**i for i, letter in enumerate(corner[1][::-1]))
                    limits.check_shape(int(corner[2]), width)


def _chosen_sheet(
    book: CalamineWorkbook, wanted: str | None, progress: Progress
) -> tuple[str, Sequence[Sequence[object]]]:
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
        rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(
            skip_empty_area=False, preserve_errors=True
        )
        numeric = (row for row in rows[:_SAMPLE_ROWS] if any(is_number(str(c)) for c in row))
        if len(list(islice(numeric, 2))) == 2:
            return name, rows
        fallback = fallback or ((name, rows) if rows else None)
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
