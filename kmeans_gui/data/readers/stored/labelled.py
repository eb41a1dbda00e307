"""SPSS and Stata files, whose numbers may have labels or be declared missing."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from kmeans_gui.data.read_options import ENCODINGS, Ambiguous, Provenance
from kmeans_gui.data.readers.file_bytes import refusing_damage
from kmeans_gui.data.readers.in_memory import frame_columns
from kmeans_gui.data.readers.infer.assemble import stored_table
from kmeans_gui.data.readers.stored.parts import read_as
from kmeans_gui.data.readers.stored.watched_file import watched_file
from kmeans_gui.data.readers.text.decoding import detect_encoding
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column import LABEL_MARK, NO_WORD, Column, Role
from kmeans_gui.data.table.number_syntax import number_text
from kmeans_gui.data.table.table import Table
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress

_UNICODE_STATA = (b"<stata_dta><header><release>118", b"<stata_dta><header><release>119")
_SAMPLE_ROWS = 1000
_FEWEST_ITEMS = _FEWEST_LEVELS = 3


def read_sav(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    import pyreadstat

    return _read(pyreadstat.read_sav, b"".join(chunks), provenance, progress, most_rows, True)


def read_dta(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    import pyreadstat

    data = b"".join(chunks)
    declares_encoding = data.startswith(_UNICODE_STATA)
    return _read(pyreadstat.read_dta, data, provenance, progress, most_rows, declares_encoding)


def _read(
    read: Any,
    data: bytes,
    provenance: Provenance,
    progress: Progress,
    most_rows: int | None,
    declares_encoding: bool,
) -> Table:
    from pyreadstat import PyreadstatError, ReadstatError

    unreadable = Ambiguous(
        tr(
            "“{name}” is damaged, or its text has another encoding. "
            "Save it again, or choose its encoding.",
            name=provenance.name,
        ),
        "encoding",
        list(ENCODINGS),
    )
    with refusing_damage(unreadable, PyreadstatError, ReadstatError):
        encoding = provenance.options.encoding
        if not (encoding or declares_encoding):
            encoding = _likely_encoding(read, data)
        _, declared = read(io.BytesIO(data), metadataonly=True, encoding=encoding)
        width = declared.number_columns
        limits.check_shape(declared.number_rows or 0, width)
        # A file need not declare its length, so reading stops just past the limit.
        too_many = min(limits.MOST_ROWS, limits.MOST_CELLS // max(width, 1)) + 1
        rows = most_rows or (0 if declared.number_rows else too_many)
        with watched_file(data, progress) as file:
            frame, declared = read(file, row_limit=rows, encoding=encoding)
    value_labels = declared.variable_value_labels
    uses = Counter(tuple(labels.items()) for labels in value_labels.values())
    columns = list(frame_columns(frame))
    for index, name in enumerate(frame.columns):
        if not (labels := value_labels.get(name)):
            continue
        if declared.readstat_variable_types[name] == "string":
            texts = (labels.get(cell, cell) for cell in frame[name].fillna(""))
            columns[index] = Column.of_text(columns[index].name, map(str, texts))
            continue
        is_item = uses[tuple(labels.items())] >= _FEWEST_ITEMS and len(labels) >= _FEWEST_LEVELS
        is_scale = is_item or declared.variable_measure.get(name) in ("ordinal", "scale")
        columns[index] = _with_labels(columns[index], labels, is_scale)
    return read_as(stored_table(tuple(columns), provenance), encoding=encoding)


def _likely_encoding(read: Any, data: bytes) -> str:
    """Before version 14, Stata wrote text in the computer's code page without naming it."""
    frame, declared = read(io.BytesIO(data), row_limit=_SAMPLE_ROWS, encoding="latin1")
    labels = (label for each in declared.value_labels.values() for label in each.values())
    cells = frame.select_dtypes(exclude="number").to_numpy().ravel()
    texts = map(str, (*frame.columns, *declared.column_labels, *labels, *cells))
    return detect_encoding(["\n".join(texts).encode("latin1")])


def _with_labels(column: Column, labels: Mapping[object, str], is_scale: bool) -> Column:
    """The cells show their labels and keep their numbers, so that either role can be chosen."""
    words = {
        float(value): f"{number_text(float(value))}{LABEL_MARK}{label}"
        for value, label in labels.items()
        if isinstance(value, int | float)
    }
    code_of = {value: code for code, value in enumerate(words)}
    distinct, places = np.unique(column.numbers, return_inverse=True)
    codes = np.array([code_of.get(value, NO_WORD) for value in distinct.tolist()], np.int32)
    if (codes == NO_WORD).all():
        return column
    column = replace(column, codes=codes[places], words=tuple(words.values()))
    all_labelled = (codes[~np.isnan(distinct)] != NO_WORD).all()
    if column.role is Role.FEATURE and all_labelled and not is_scale:
        return column.with_role(Role.CATEGORY)
    return column
