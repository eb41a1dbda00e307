"""Zip archives: a workbook, or files among which is a table."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from kmeans_gui.data.read_options import Ambiguous, Provenance
from kmeans_gui.data.readers.file_bytes import damaged, refusing_damage, stream_chunks
from kmeans_gui.data.readers.stored.other_files import OFFICE_MEMBERS, other_file
from kmeans_gui.data.readers.stored.parts import chosen_part, read_as
from kmeans_gui.data.readers.text.decoding import detect_encoding
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion

Read = Callable[[Iterator[bytes], Provenance, Progress, int | None], Table]

_WORKBOOK_MEMBERS = {"[Content_Types].xml", "content.xml", "xl/workbook.xml"}
_NO_TABLE = re.compile(r"(^|/)(__MACOSX/|\.|~\$|(readme|licen[cs]e)[^/]*$)", re.I)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


def read_zip(
    chunks: Iterator[bytes],
    provenance: Provenance,
    progress: Progress,
    most_rows: int | None,
    *,
    read_member: Read,
    suffixes: tuple[str, ...],
) -> Table:
    """A member's own sheet or variable is chosen as `member/sheet`."""
    data = b"".join(chunks)
    with refusing_damage(damaged(provenance.name)):
        archive = _opened(data)
        names = set(archive.namelist())
    for member, kind in OFFICE_MEMBERS.items():
        if member in names:
            raise other_file(provenance.name, kind)
    if names & _WORKBOOK_MEMBERS:
        return read_member(iter([data]), provenance, progress, most_rows)
    sizes = {
        info.filename: info.file_size
        for info in archive.infolist()
        if PurePosixPath(info.filename).suffix.lower() in suffixes
        and not _NO_TABLE.search(info.filename)
    }
    if not sizes:
        raise Refusal(
            tr(
                "“{name}” is a zip archive with no table in it, such as a CSV or XLSX file.",
                name=provenance.name,
            )
        )
    member, sheet = _member_and_sheet(sizes, provenance.options.sheet)
    limits.check_bytes(sizes[member])
    if archive.getinfo(member).flag_bits & _ENCRYPTED:
        raise Refusal(
            tr("“{name}” has a password. Unpack it, then open the table.", name=provenance.name)
        )

    def unpacked() -> Iterator[bytes]:
        with refusing_damage(damaged(provenance.name)), archive.open(member) as file:
            assert isinstance(file, zipfile.ZipExtFile)
            yield from stream_chunks(file, sizes[member], portion(progress, 0, 10))

    def parts(sheets: tuple[str | int, ...]) -> list[str]:
        inner = [f"{member}/{each}" for each in sheets] or [member]
        return [part for name in sizes for part in (inner if name == member else [name])]

    within = replace(provenance, options=replace(provenance.options, sheet=sheet))
    try:
        table = read_member(unpacked(), within, lambda x: progress(0.1 + 0.9 * x), most_rows)
    except Ambiguous as question:
        if question.option != "sheet":
            raise
        raise Ambiguous(str(question), "sheet", parts(question.choices)) from question
    assert table.provenance
    sheet = table.provenance.options.sheet
    chosen = f"{member}/{sheet}" if sheet else member
    return read_as(table, parts(table.provenance.sheets), sheet=chosen)


def _opened(data: bytes) -> zipfile.ZipFile:
    """Windows writes the members' names in its own code page, without saying which."""
    members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    names = [info.filename.encode("cp437") for info in members if not info.flag_bits & _UTF8_NAME]
    return zipfile.ZipFile(io.BytesIO(data), metadata_encoding=detect_encoding([b"\n".join(names)]))


def _member_and_sheet(sizes: dict[str, int], wanted: str | None) -> tuple[str, str | None]:
    for member in sizes:
        if wanted and wanted.startswith(f"{member}/"):
            return member, wanted.removeprefix(f"{member}/")
    return chosen_part(sizes, wanted), None
