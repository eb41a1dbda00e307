"""From a path to bytes, in chunks of whole lines."""

import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError

import numpy as np

from kmeans_gui.data.table import limits
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress

CHUNK = 1 << 22

_GZIP = b"\x1f\x8b"
_SAMPLE = 1 << 16
_MOST_LINES_ABOVE = 1000
_MOST_LINES_IN_A_CELL = 1000
_ALPHANUMERIC = re.compile(rb"\w")
_QUOTED_CELL = re.compile(rb'(?<!\w)"[^"]*"?')
# What zipfile, json and NumPy raise for bytes that are not what they claim to be.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError),
    *(ValueError, KeyError, TypeError, OverflowError, SyntaxError, TokenError),
)


@contextmanager
def refusing_unreadable(path: Path) -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise damaged(path.name) from error
    except OSError as error:
        raise Refusal(
            tr(
                "Cannot read “{path}”: {cause}. Check its name and permissions.",
                path=path,
                cause=error.strerror or error,
            )
        ) from error


@contextmanager
def refusing_damage(refusal: Refusal, *also: type[Exception]) -> Iterator[None]:
    kinds: tuple[type[Exception], ...] = (*_DAMAGE, *also)
    try:
        yield
    except Refusal:
        raise
    except kinds as error:
        raise refusal from error


def damaged(name: str) -> Refusal:
    return Refusal(tr("“{name}” is damaged or cut short. Save or download it again.", name=name))


def not_a_table() -> Refusal:
    return Refusal(tr("This is a binary file, not a table. Save the data as CSV or XLSX."))


def read_chunks(path: Path, progress: Progress) -> Iterator[bytes]:
    """The file's bytes, unpacked if it is gzipped. Where it can, a chunk ends with a line."""
    size = path.stat().st_size
    limits.check_bytes(size)
    with path.open("rb") as file:
        yield from stream_chunks(file, size, progress)


def stream_chunks(
    file: io.BufferedReader | zipfile.ZipExtFile, size: int, progress: Progress
) -> Iterator[bytes]:
    stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP) else file
    measured = isinstance(stream, io.BufferedReader) and stream.seekable()
    unpacked = 0
    while chunk := _whole_lines(stream, measured):
        unpacked += len(chunk)
        limits.check_bytes(unpacked)
        progress(min(file.tell() / size, 1) if size else 0)
        yield chunk


def _whole_lines(stream: io.BufferedIOBase, measured: bool) -> bytes:
    """With `measured`, seeks to find where the last line ends, which saves copying the chunk."""
    if not measured:
        return stream.read(CHUNK) + stream.readline(_SAMPLE)
    start = stream.tell()
    stream.seek(start + CHUNK)
    rest = len(stream.readline(_SAMPLE))
    stream.seek(start)
    return stream.read(CHUNK + rest)


def text_chunks(chunks: Iterable[bytes]) -> list[bytes]:
    """Refuses an oversized text as soon as that shows, before any of it is parsed."""
    taken: list[bytes] = []
    size = lines = counted = 0
    for chunk in chunks:
        if len(chunk) >= CHUNK and b"\n" not in chunk and b"\r" not in chunk:
            raise not_a_table() if b"\0" in chunk else _line_too_long()
        taken.append(chunk)
        size += len(chunk)
        if size > 2 * limits.MOST_ROWS:  # No shorter file can hold too many rows or cells.
            lines += sum(map(count_line_ends, taken[counted:]))
            counted = len(taken)
            limits.check_shape(lines - _MOST_LINES_ABOVE, _rough_width(chunk))
    return taken


def _rough_width(chunk: bytes) -> int:
    lines = chunk[-_SAMPLE:].splitlines()[-5:]
    widths = (1 + max(map(line.count, b",;\t|")) for line in lines)
    return min(widths, default=1)


def count_line_ends(data: bytes) -> int:
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n"))) or data.count(b"\r")


def record_start(data: bytes, before: int) -> int:
    """The start of the last line up to `before` that is not inside a quoted cell."""
    line_end = b"\n" if b"\n" in data else b"\r"
    nearest = start = data.rfind(line_end, 0, before) + 1
    if b'"' not in data:
        return start
    quotes = _cell_quotes(data, start)
    for _ in range(_MOST_LINES_IN_A_CELL):
        if np.searchsorted(quotes, start) % 2 == 0:
            return start
        start = data.rfind(line_end, 0, start - 1) + 1
    return nearest  # The quote never closes, which is refused when its line is read.


def _cell_quotes(data: bytes, end: int) -> np.ndarray:
    """The places of the quotation marks before `end`, other than inch signs as in 5"."""
    text = np.frombuffer(data, np.uint8, end)
    quotes = np.flatnonzero(text == ord('"'))
    if not _ALPHANUMERIC.search(text[quotes[::2] - 1].tobytes()):
        return quotes
    cells = _QUOTED_CELL.finditer(data, 0, end)
    return np.array(
        [
            place
            for cell in cells
            for place in (cell.start(), cell.end() - 1)
            if data[place] == ord('"')
        ]
    )


def _line_too_long() -> Refusal:
    return Refusal(tr("A line of the file is megabytes long. Put each row on its own line."))
