"""What a sheet holds besides its values: merged, hidden and stray cells."""

import io
import posixpath
import re
import zipfile
from collections.abc import Sequence
from xml.etree import ElementTree

import numpy as np

from kmeans_gui.data.readers.records import Record
from kmeans_gui.data.skipped_lines import Oddity, ReadingRemark
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.number_syntax import is_number
from kmeans_gui.i18n.formatting import listed

CellRange = tuple[tuple[int, int], tuple[int, int]]
"""The first and last (row, column), from 0."""

_DIMENSION = re.compile(rb'<(?:\w+:)?dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,9})"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^>/]*>(?!</c>).*?</c>', re.S)
_HIDDEN = re.compile(rb' hidden="(?:1|true)"')
_ATTRIBUTE = re.compile(rb'(\w+)="(\d{1,9})"')
_MOST_STRAYS = 3
_FAR_ROWS = 20
_FAR_COLUMNS = 1
_LARGE_SHEET = 1_000_000
_BYTES_PER_CELL = 10
_MOST_LISTED = 6


class SheetMarkup:
    """The XML of an XLSX file's sheets. Other workbooks have none, and give no remarks."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        """The workbook, without stray cells so far out that its sheets could not be unpacked."""
        self._strays: dict[str, list[str]] = {}
        self._paths: dict[str, str] = {}
        if not data.startswith(b"PK"):
            return
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.check_bytes(sum(member.file_size for member in archive.infolist()))
            self._paths = _sheet_paths(archive)
            trimmed = {}
            for name, path in self._paths.items():
                if _is_mostly_empty(archive, path):
                    trimmed[path], self._strays[name] = _without_strays(archive.read(path))
            if any(self._strays.values()):
                self.data = _rewritten(archive, trimmed)

    def strays(self, sheet: str) -> list[str]:
        return self._strays.get(sheet, [])

    def hidden(self, sheet: str, records: Sequence[Record]) -> list[ReadingRemark]:
        """Remarks on the hidden rows and columns that hold anything."""
        if sheet not in self._paths:
            return []
        with zipfile.ZipFile(io.BytesIO(self.data)) as archive:
            xml = archive.read(self._paths[sheet])
        rows, columns = set(), set()
        width = len(records[0].cells) if records else 0
        for found in _HIDDEN.finditer(xml):
            tag = xml[xml.rfind(b"<", 0, found.start()) : xml.find(b">", found.end())]
            numbers = {key: int(value) for key, value in _ATTRIBUTE.findall(tag)}
            if b"min" in numbers:
                columns |= set(range(numbers[b"min"] - 1, min(numbers.get(b"max", 0), width)))
            else:
                rows.add(numbers.get(b"r"))
        lines = [str(record.line) for record in records if record.line in rows]
        letters = [_letters(i) for i in sorted(columns) if any(r.cells[i] for r in records)]
        return remarks_on(Oddity.HIDDEN_ROWS, lines) + remarks_on(Oddity.HIDDEN_COLUMNS, letters)


def remarks_on(oddity: Oddity, places: Sequence[str]) -> list[ReadingRemark]:
    return [ReadingRemark(oddity, listed(places, _MOST_LISTED))] if places else []


def clear_strays(records: Sequence[Record]) -> list[str]:
    """Blanks the few cells far below the table or to the right of it, and names them."""
    if not records:
        return []
    rows, columns = np.nonzero([list(map(bool, record.cells)) for record in records])
    lines = np.array([record.line for record in records])[rows]
    far = _are_strays(lines, columns)
    for row, column in zip(rows[far].tolist(), columns[far].tolist(), strict=True):
        records[row].cells[column] = ""
    return list(map(_cell_name, lines[far].tolist(), columns[far].tolist()))


def repeat_merged(ranges: Sequence[CellRange], rows: Sequence[Record]) -> list[ReadingRemark]:
    """Gives each of the rows' merged cells its value. A label is repeated only downwards."""
    by_line = {row.line: row.cells for row in rows} if ranges else {}
    repeated = []
    for (top, left), (bottom, right) in sorted(ranges):
        if not (value := "".join(by_line.get(top + 1, [])[left : left + 1])):
            continue
        places = range(left, min(right + 1, len(rows[0].cells)) if is_number(value) else left + 1)
        lines = [
            line for line in range(top + 1, min(bottom + 1, rows[-1].line) + 1) if line in by_line
        ]
        for line in lines:
            by_line[line][places.start : places.stop] = [value] * len(places)
        if len(lines) * len(places) > 1:
            repeated.append(f"{_cell_name(top + 1, left)}:{_cell_name(bottom + 1, right)}")
    return remarks_on(Oddity.MERGED_CELLS, repeated)


def _are_strays(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    def beyond(places: np.ndarray, gap: int, most: int) -> np.ndarray:
        """Which cells are among the last few, past a wide gap."""
        last = np.sort(places)[-most - 1 :]
        gaps = np.flatnonzero(np.diff(last) > gap)
        return places > last[gaps[0]] if len(gaps) else np.zeros(len(places), bool)

    # A column of a very short table has few cells too.
    most = min(_MOST_STRAYS, max(len(np.unique(rows)) // 4, 1))
    far: np.ndarray = beyond(rows, _FAR_ROWS, most) | beyond(columns, _FAR_COLUMNS, most)
    return far


def _sheet_paths(archive: zipfile.ZipFile) -> dict[str, str]:
    members = set(archive.namelist())
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= members:
        return {}
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    paths = {
        sheet.get("name", ""): posixpath.normpath(targets.get(value, "")).lstrip("/")
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        for key, value in sheet.items()
        if key.endswith("}id")
    }
    return {name: path for name, path in paths.items() if path in members}


def _is_mostly_empty(archive: zipfile.ZipFile, path: str) -> bool:
    """A sheet is unpacked whole, empty cells included, so its declared size is checked first."""
    with archive.open(path) as sheet:
        corner = _DIMENSION.search(sheet.read(4096))
    if corner is None:
        return False
    rows, width = int(corner[2]), _column_number(corner[1]) + 1
    vast = rows * width > _LARGE_SHEET or width > limits.MOST_COLUMNS
    if vast and rows * width * _BYTES_PER_CELL > archive.getinfo(path).file_size:
        return True
    _check_extent(rows, width)
    return False


def _check_extent(rows: int, width: int) -> None:
    """The table may yet be transposed, so either side may be the long one."""
    limits.check_shape(max(rows, width), min(rows, width))


def _without_strays(xml: bytes) -> tuple[bytes, list[str]]:
    cells = [(int(c[2]), _column_number(c[1]), *c.span()) for c in _FILLED_CELL.finditer(xml)]
    if not cells:
        return xml, []
    found = np.array(cells)
    far = _are_strays(found[:, 0], found[:, 1])
    lines, columns = found[~far, 0], found[~far, 1]
    _check_extent(int(lines.max(initial=0)), int(columns.max(initial=0)) + 1)
    for start, stop in found[far, 2:][::-1].tolist():
        xml = xml[:start] + xml[stop:]
    return xml, [_cell_name(line, column) for line, column in found[far, :2].tolist()]


def _rewritten(archive: zipfile.ZipFile, changed: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            copy.writestr(name, changed.get(name) or archive.read(name))
    return file.getvalue()


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * int(26**i) for i, letter in enumerate(letters[::-1])) - 1


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def _cell_name(line: int, column: int) -> str:
    return f"{_letters(column)}{line}"
