"""From a file's bytes to UTF-8, in blocks of whole records."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np

from kmeans_gui.data.read_options import ENCODINGS, Ambiguous
from kmeans_gui.data.readers.file_bytes import not_a_table, record_start
from kmeans_gui.i18n.messages import tr

_SAMPLE_BYTES = 1 << 16
_SAMPLE_CELLS = 400
_CANDIDATES = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("gb18030", "big5", "cp932", "cp949", "cp1250", "cp1251", "cp1252", "cp1254"),
)
_OUR_NAMES = {"big5hkscs": "cp950", "utf-8-sig": "utf-8"}


def detect_encoding(chunks: list[bytes]) -> str:
    sample = _telling_bytes(chunks)
    if not sample:
        return "utf-8"
    import chardet

    found = chardet.detect(sample, include_encodings=_CANDIDATES, compat_names=False)["encoding"]
    if found is None:
        raise not_a_table()
    return _OUR_NAMES.get(found, found)


def _telling_bytes(chunks: list[bytes]) -> bytes:
    """The distinct cells that are not ASCII. Numbers and repeats would outweigh the few words."""
    if b"\0" in chunks[0][:_SAMPLE_BYTES]:  # UTF-16 cannot be split at single bytes.
        return chunks[0][:_SAMPLE_BYTES]
    chunk = next((chunk for chunk in chunks if not chunk.isascii()), None)
    if chunk is None:
        return b""
    first = int(np.argmax(np.frombuffer(chunk, np.uint8) > 127))
    start, end = chunk.rfind(b"\n", 0, first) + 1, chunk.find(b"\n", first + _SAMPLE_BYTES)
    cells = dict.fromkeys(re.split(rb"[,;\t\r\n]", chunk[start : end if end > 0 else None]))
    return b"".join([cell + b"\n" for cell in cells if not cell.isascii()][:_SAMPLE_CELLS])


def utf8_blocks(chunks: Iterable[bytes], encoding: str, whole: bool) -> Iterator[bytes]:
    """Every line ends with a line feed. Unless the text is `whole`, it may stop anywhere."""
    if codecs.lookup(encoding).name != "utf-8":
        chunks = _transcoded(chunks, encoding, whole)
    carried = b""
    for chunk in chunks:
        if b"\0" in chunk:
            raise not_a_table()
        block = carried + chunk
        end = record_start(block, len(block))
        carried = block[end:]
        if end:
            yield _with_line_feeds(block[:end])
    if carried:
        yield _with_line_feeds(carried)


def _with_line_feeds(block: bytes) -> bytes:
    if b"\r" in block:
        text = np.frombuffer(block, np.uint8)
        if text[-1] == ord("\r") or ((text[:-1] == ord("\r")) & (text[1:] != ord("\n"))).any():
            block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        else:
            block = block.replace(b"\r", b"")  # Several times quicker than replacing a pair.
    return block if block.endswith(b"\n") else block + b"\n"


def _transcoded(chunks: Iterable[bytes], encoding: str, whole: bool) -> Iterator[bytes]:
    decoder = codecs.getincrementaldecoder(encoding)()
    for chunk in chunks:
        yield decoder.decode(chunk).encode()
    yield decoder.decode(b"", final=whole).encode()


@contextmanager
def refusing_other_encodings(encoding: str) -> Iterator[None]:
    choices = [name for name in ENCODINGS if name != encoding]
    refusal = Ambiguous(
        tr("The file is not {encoding} text. Choose its encoding.", encoding=encoding),
        "encoding",
        choices,
    )
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise refusal from error
    try:
        yield
    except UnicodeError as error:
        raise refusal from error
