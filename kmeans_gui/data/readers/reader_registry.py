"""The formats that can be opened. The window, the command line and the API all read here."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kmeans_gui.data.read_options import Provenance, ReadOptions
from kmeans_gui.data.readers import file_bytes
from kmeans_gui.data.readers.in_memory import columns_of
from kmeans_gui.data.readers.infer.assemble import as_asked
from kmeans_gui.data.readers.npy import read_npy
from kmeans_gui.data.readers.parquet import read_parquet
from kmeans_gui.data.readers.picture_file import (
    PICTURE_SIGNATURE,
    PICTURE_SUFFIXES,
    is_picture_array,
    picture_of,
    read_picture,
)
from kmeans_gui.data.readers.stored.arff_file import read_arff
from kmeans_gui.data.readers.stored.json_records import read_json
from kmeans_gui.data.readers.stored.labelled import read_dta, read_sav
from kmeans_gui.data.readers.stored.mat import read_mat
from kmeans_gui.data.readers.stored.other_files import refuse_other_files
from kmeans_gui.data.readers.stored.zip_file import Read, read_zip
from kmeans_gui.data.readers.text.text_reader import read_text
from kmeans_gui.data.readers.workbook import read_workbook
from kmeans_gui.data.table.pixel_table import pixel_table
from kmeans_gui.data.table.table import Table
from kmeans_gui.progress import Progress, unwatched


class Reader(NamedTuple):
    """`signature` is a pattern that the file's first bytes match, after any gzip is unpacked.

    `read` takes the file's chunks, its path and options, a progress callback, and for a preview
    the number of rows that is enough. A file that holds several tables lists them in
    `Provenance.sheets`, and `ReadOptions.sheet` chooses one.
    """

    signature: bytes
    suffixes: tuple[str, ...]
    read: Read


_BYTE_ORDER_MARK = rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?"
_ARFF = _BYTE_ORDER_MARK + rb"(?:\s*+%[^\r\n]*+)*+\s*(?i:@relation)"
# Brackets around bare numbers are a point list, which is read as text.
_JSON = (
    _BYTE_ORDER_MARK
    + rb"(?:\s*+(?://|```).*+)*+"
    + rb'[\s\0]*+(?:\[[\s\0]*+)?(?:\{[\s\0]*["}]|\[[\s\0]*")'
)

# The first match is used, so text, which matches anything, stays last.
READERS = (
    Reader(rb"PK\x03\x04|\xd0\xcf\x11\xe0", (".xlsx", ".xlsm", ".xls", ".ods"), read_workbook),
    Reader(rb"\x93NUMPY", (".npy",), read_npy),
    Reader(rb"PAR1\x15", (".parquet",), read_parquet),
    Reader(rb"(?s).{124}(\0\x01IM|\x01\0MI)", (".mat",), read_mat),
    Reader(rb"\$FL[23]", (".sav", ".zsav"), read_sav),
    Reader(rb"<stata_dta>|[h-s][\x01\x02]\x01[\0\x01]", (".dta",), read_dta),
    Reader(PICTURE_SIGNATURE, PICTURE_SUFFIXES, read_picture),
    Reader(_ARFF, (".arff",), read_arff),
    Reader(_JSON, (".json", ".jsonl", ".ndjson", ".geojson"), read_json),
    Reader(rb"", (".csv", ".tsv", ".txt", ".dat", ".data", ".gz"), read_text),
)

# A picture in a zip archive only illustrates its tables.
_MEMBER_SUFFIXES = tuple(
    suffix for reader in READERS if reader.read is not read_picture for suffix in reader.suffixes
)
SUFFIXES = tuple(sorted((*_MEMBER_SUFFIXES, *PICTURE_SUFFIXES, ".npz", ".zip")))
"""For the Open dialog's filter. Reading goes by a file's contents."""

PREVIEW_ROWS = 100

_DETECT = ReadOptions()
_LOADING_SHARE = 0.1


def read_table(
    path: str | os.PathLike[str], options: ReadOptions = _DETECT, progress: Progress = unwatched
) -> Table:
    return _read(Path(path), options, progress, None)


def preview_table(path: str | os.PathLike[str], options: ReadOptions = _DETECT) -> Table:
    """The first rows, as `read_table` would read them."""
    table = _read(Path(path), options, unwatched, PREVIEW_ROWS)
    first = slice(PREVIEW_ROWS)
    columns = tuple(column.take(first) for column in table.columns)
    return replace(table, columns=columns, excluded=None, picture=None)


def table_from(data: object) -> Table:
    """A table from a path, or from what a Python program holds."""
    if isinstance(data, Table):
        return data
    if isinstance(data, str | os.PathLike):
        return read_table(data)
    if is_picture_array(data):
        return pixel_table(picture_of(np.asarray(data)))
    return Table(columns_of(data))


def _read(path: Path, options: ReadOptions, progress: Progress, most_rows: int | None) -> Table:
    provenance = Provenance(path, options)

    def parsing(share: float) -> None:
        progress(_LOADING_SHARE + (1 - _LOADING_SHARE) * share)

    with file_bytes.refusing_unreadable(path):
        stream = file_bytes.read_chunks(path, lambda share: progress(_LOADING_SHARE * share))
        first = next(stream, b"")
        read: Read = _read_by_signature
        if re.match(rb"PK(\x03\x04|\x05\x06)", first):
            read = partial(read_zip, read_member=_read_by_signature, suffixes=_MEMBER_SUFFIXES)
        # The first rows of a transposed table come from every row of the file.
        table = read(
            chain([first], stream), provenance, parsing, None if options.transpose else most_rows
        )
    return as_asked(table, options)


def _read_by_signature(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    first = next(chunks, b"")
    refuse_other_files(provenance.name, first)
    reader = next(each for each in READERS if re.match(each.signature, first))
    return reader.read(chain([first], chunks), provenance, progress, most_rows)
