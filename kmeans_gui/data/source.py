"""From a path to bytes, and from bytes to blocks of whole lines."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from kmeans_gui.data import limits
from kmeans_gui.data.origin import ENCODINGS, Ambiguous
from kmeans_gui.messages import Refusal, tr
from kmeans_gui.progress import Progress

CHUNK = 1 << 21

_GZIP = b"\x1f\x8b"
_SAMPLE = 1 << 16
_LONGEST_LINE = 1 << 20
_MOST_LINES_IN_A_CELL = 1000
_SHORTLIST = ("utf-8-sig", "utf-16-le", "utf-16-be", "big5", *ENCODINGS.keys() - {"cp950"})
_SUPERSETS = {"big5hkscs": "cp950", "utf-8-sig": "utf-8", "ascii": "utf-8"}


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


def damaged(name: str) -> Refusal:
    return Refusal(tr("“{name}” is damaged or cut short. Save or download it again.", name=name))


def not_a_table() -> Refusal:
    return Refusal(tr("This is a binary file, not a table. Save the data as CSV or XLSX."))


def read_chunks(path: Path, progress: Progress) -> Iterator[bytes]:
    """The file's bytes, unpacked if it is gzipped."""
    size = path.stat().st_size
    limits.check_bytes(size)
    with path.open("rb") as file:
        stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP) else file
        unpacked = 0
        while chunk := stream.read(CHUNK):
            unpacked += len(chunk)
            limits.check_bytes(unpacked)
            progress(min(file.tell() / size, 1) if size else 0)
            yield chunk


def within_line_limits(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Refuses an oversized text as soon as it shows, before any of it is parsed."""
    lines = 0
    for chunk in chunks:
        count = int(np.count_nonzero(np.frombuffer(chunk, np.uint8) == 10)) or chunk.count(b"\r")
        if not count and len(chunk) > _LONGEST_LINE:
            raise not_a_table() if b"\0" in chunk else _line_too_long()
        lines += count
        # Titles and comments are lines too; the exact check follows the parsing.
        limits.check_shape(lines - 1000, 1)
        yield chunk


def detect_encoding(chunks: list[bytes]) -> str:
    # ASCII lines tell nothing, and their digits drown the few words that do.
    telling = next((chunk for chunk in chunks if not chunk.isascii() or b"\0" in chunk[:99]), b"")
    if not telling:
        return "utf-8"
    if b"\0" not in telling:
        telling = b"\n".join(line for line in telling.splitlines() if not line.isascii())
    import chardet

    found = chardet.detect(
        telling, max_bytes=_SAMPLE, include_encodings=sorted(_SHORTLIST), compat_names=False
    )["encoding"]
    if found is None:
        raise not_a_table()
    return _SUPERSETS.get(found, found)


def text_blocks(chunks: list[bytes], encoding: str, first: int) -> Iterator[str]:
    """Blocks of whole records, with plain newlines; the first has about `first` characters."""
    try:
        text = io.TextIOWrapper(io.BytesIO(b"".join(chunks)), encoding)
        block = text.read(first).removeprefix("\ufeff")
        while block:
            block += text.readline()
            if '"' in block and block.count('"') % 2:
                block += _rest_of_cell(text)
            if "\0" in block:
                raise not_a_table()
            yield block
            block = text.read(CHUNK)
    except (UnicodeError, LookupError) as error:
        raise Ambiguous(
            tr("The file is not {encoding} text. Choose its encoding.", encoding=encoding),
            "encoding",
            [name for name in ENCODINGS if name != encoding],
        ) from error


def _rest_of_cell(text: io.TextIOWrapper) -> str:
    lines = []
    for _ in range(_MOST_LINES_IN_A_CELL):
        lines.append(text.readline())
        if lines[-1].count('"') % 2:
            break
    return "".join(lines)


def _line_too_long() -> Refusal:
    return Refusal(tr("A line of the file is over a megabyte long. Put each row on its own line."))
