"""From bytes in any of the usual encodings to UTF-8."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np

from kmeans_gui.data.readers.file_bytes import not_a_table, record_start
from kmeans_gui.data.readers.options import ENCODINGS, Ambiguous
from kmeans_gui.i18n.messages import tr

_SAMPLE = 1 << 16
_SAMPLE_CELLS = 400
_SHORTLIST = ("utf-8-sig", "utf-16-le", "utf-16-be", "big5", *ENCODINGS.keys() - {"cp950"})
_SUPERSETS = {"big5hkscs": "cp950", "utf-8-sig": "utf-8", "ascii": "utf-8"}


def detect_encoding(chunks: list[bytes]) -> str:
    # ASCII cells tell nothing, and they or repeats drown the few words that do.
    telling = next((chunk for chunk in chunks if not chunk.isascii() or b"\0" in chunk[:99]), b"")
    if not telling:
        return "utf-8"
    if b"\0" not in telling:
        first = int(np.argmax(np.frombuffer(telling, np.uint8) > 127))
        start, end = telling.rfind(b"\n", 0, first) + 1, telling.find(b"\n", first + _SAMPLE)
        cells = dict.fromkeys(re.split(rb"[,;\t\r\n]", telling[start : end if end > 0 else None]))
        telling = b"".join([cell + b"\n" for cell in cells if not cell.isascii()][:_SAMPLE_CELLS])
    import chardet

    found = chardet.detect(telling, include_encodings=sorted(_SHORTLIST), compat_names=False)[
        "encoding"
    ]
    if found is None:
        raise not_a_table()
    return _SUPERSETS.get(found, found)


def utf8_blocks(chunks: Iterable[bytes], encoding: str, whole: bool) -> Iterator[bytes]:
    """The text as UTF-8, in blocks of whole records. It may stop anywhere unless it is `whole`."""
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
            yield block[:end]
    if carried:
        yield carried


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
