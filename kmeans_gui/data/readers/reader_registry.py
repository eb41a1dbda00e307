"""The one reader behind the window, the command line and the API."""

import io
import os
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from kmeans_gui.data.readers import file_bytes
from kmeans_gui.data.readers.in_memory import array_columns, columns_of, frame_columns
from kmeans_gui.data.readers.infer.header import no_rows
from kmeans_gui.data.readers.options import Provenance, ReadOptions
from kmeans_gui.data.readers.text.text_reader import read_text
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.table import Column, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

SUFFIXES = (
    *(".csv", ".tsv", ".txt", ".dat", ".data", ".gz"),
    *(".xlsx", ".xlsm", ".xls", ".ods", ".npy", ".parquet"),
)
"""For file dialogs. The reader itself goes by a file's contents."""

PREVIEW_ROWS = 100

_DETECT = ReadOptions()
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NPY = b"\x93NUMPY"
_PARQUET = b"PAR1\x15"
_LOADING_SHARE = 0.1


def read_table(
    path: str | os.PathLike[str], options: ReadOptions = _DETECT, progress: Progress = unwatched
) -> Table:
    return _read(Path(path), options, progress, None)


def preview_table(path: str | os.PathLike[str], options: ReadOptions = _DETECT) -> Table:
    """The first rows, as `read_table` would read them."""
    table = _read(Path(path), options, unwatched, PREVIEW_ROWS)
    first = slice(PREVIEW_ROWS)
    return replace(table, columns=tuple(column.take(first) for column in table.columns))


def table_from(data: Any) -> Table:
    """A table from a path, or from what a Python program holds."""
    if isinstance(data, Table):
        return data
    if isinstance(data, str | os.PathLike):
        return read_table(data)
    return Table(columns_of(data))


def _read(path: Path, options: ReadOptions, progress: Progress, most_rows: int | None) -> Table:
    provenance = Provenance(path, options)

    def parsing(share: float) -> None:
        progress(_LOADING_SHARE + (1 - _LOADING_SHARE) * share)

    with file_bytes.refusing_unreadable(path):
        stream = file_bytes.read_chunks(path, lambda share: progress(_LOADING_SHARE * share))
        first = next(stream, b"")
        is_text = not first.startswith((*_WORKBOOKS, _NPY, _PARQUET))
        everything = chain([first], () if is_text and most_rows else stream)
        chunks = file_bytes.text_chunks(everything) if is_text else list(everything)
    if is_text:
        return read_text(chunks, provenance, parsing, preview=bool(most_rows))
    data = b"".join(chunks)
    if first.startswith(_WORKBOOKS):
        from kmeans_gui.data.readers.workbook import read_workbook

        return read_workbook(data, provenance, parsing, most_rows)
    columns = _npy_columns(data, path) if first.startswith(_NPY) else _parquet_columns(data, path)
    if not len(columns[0]):
        raise no_rows()
    return Table(columns, provenance.name, Provenance(path, _DETECT))


def _npy_columns(data: bytes, path: Path) -> tuple[Column, ...]:
    unusable = Refusal(
        tr(
            "“{name}” is damaged, or holds pickled objects, which are unsafe to load. "
            "Save it again as an array of numbers.",
            name=path.name,
        )
    )
    with file_bytes.refusing_damage(unusable, MemoryError):
        array = np.load(io.BytesIO(data), allow_pickle=False)
    return array_columns(array)


def _parquet_columns(data: bytes, path: Path) -> tuple[Column, ...]:
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError as error:
        raise Refusal(
            tr("Reading Parquet needs an extra package. Install it with: pip install pyarrow")
        ) from error
    with file_bytes.refusing_damage(file_bytes.damaged(path.name), pyarrow.ArrowException):
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
        limits.check_shape(file.metadata.num_rows, file.metadata.num_columns)
        return frame_columns(file.read().to_pandas())
