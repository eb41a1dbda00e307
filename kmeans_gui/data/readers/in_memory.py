"""Tables from what Python programs hold: arrays, lists and data frames."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from io import IOBase
from typing import TYPE_CHECKING, Any

import numpy as np

from kmeans_gui.data.readers.infer.roles import with_default_roles, with_distinct_names
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column import Column, Reason, Role
from kmeans_gui.data.table.column_types import settled
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

if TYPE_CHECKING:
    import pandas as pd

_LARGEST_EXACT = 1 << 53
_BLOCK_CELLS = 1 << 15


def columns_of(data: Any) -> tuple[Column, ...]:
    """From an array, rows, a dict of columns, a list of dicts, a DataFrame or a Series."""
    if isinstance(data, Iterator) and not isinstance(data, IOBase):
        data = list(data)
    pandas = sys.modules.get("pandas")
    is_frame = pandas is not None and isinstance(data, pandas.DataFrame | pandas.Series)
    is_keyed = isinstance(data[0] if isinstance(data, list) and data else data, Mapping)
    return frame_columns(data) if is_frame or is_keyed else array_columns(data)


def array_columns(data: Any) -> tuple[Column, ...]:
    """Every column of an (n,) or (n, d) array is a feature. The cells are copied."""
    array = _as_array(data)
    if array.dtype.names and array.ndim == 1:
        limits.check_shape(len(array), len(array.dtype.names))
        fields = [replace(array_columns(array[name])[0], name=name) for name in array.dtype.names]
        return with_default_roles(fields, headed=True)
    if array.ndim == 1:
        array = array[:, np.newaxis]
    if array.ndim != 2 or not array.shape[1] or array.dtype.kind in "cV":
        raise _not_rows()
    limits.check_shape(*array.shape)
    if array.dtype.kind == "M":
        array = array.astype(str)  # Or the finest dates would become counts of nanoseconds.
    if array.dtype.kind in "biuf":
        return with_distinct_names([Column.of_numbers("", row) for row in _transposed(array)])
    return with_distinct_names([_from_objects("", cells.tolist()) for cells in array.T])


def frame_columns(data: Any) -> tuple[Column, ...]:
    """Named columns get the roles that they would in a file, and an index of names is kept."""
    import pandas as pd

    try:
        frame = pd.DataFrame(data)
    except (ValueError, TypeError, AttributeError) as error:
        raise _not_rows() from error
    limits.check_shape(*frame.shape)
    if not frame.shape[1]:
        raise _not_rows()
    named = not isinstance(frame.columns, pd.RangeIndex)
    columns = [_from_series(str(name) if named else "", cells) for name, cells in frame.items()]
    if not named:
        return with_distinct_names(columns)
    columns = list(with_default_roles(columns, headed=True))
    has_names = any(column.role == Role.NAME for column in columns)
    if not has_names and frame.index.inferred_type == "string":
        name = str(frame.index.name or tr("name"))
        columns.append(Column.of_text(name, map(str, frame.index), Role.NAME))
    return with_distinct_names(columns)


def _as_array(data: Any) -> np.ndarray:
    if hasattr(data, "toarray"):  # One of SciPy's sparse matrices.
        limits.check_shape(data.shape[0], data.shape[-1])
        return np.asarray(data.toarray())
    if isinstance(data, np.ma.MaskedArray) and data.dtype.kind in "biuf":
        return np.ma.filled(data.astype(np.float64), np.nan)
    try:
        return np.asarray(data)
    except ValueError as error:
        raise _not_rows() from error


def _transposed(array: np.ndarray) -> np.ndarray:
    result = np.empty(array.shape[::-1])
    # A block of rows at a time stays in the cache while its columns are picked out.
    step = max(_BLOCK_CELLS // array.shape[1], 64)
    for start in range(0, len(array), step):
        result[:, start : start + step] = array[start : start + step].T
    return result


def _from_series(name: str, cells: "pd.Series") -> Column:
    kind = cells.dtype.kind
    if kind == "c":
        raise _not_rows()
    if kind in "iuf":
        values = cells.to_numpy(np.float64, na_value=np.nan, copy=True)
        if kind == "f" or not (np.abs(values) >= _LARGEST_EXACT).any():
            return Column.of_numbers(name, values)
    try:
        codes, words = cells.factorize()
    except TypeError as error:
        raise _not_rows() from error
    text = Column.of_codes(name, codes, map(str, words))
    if kind in "iu":
        return text.with_role(text.role, Reason.CODE)
    return text if cells.dtype.name == "category" else settled(text)


def _from_objects(name: str, cells: list[object]) -> Column:
    def text(cell: object) -> str:
        if isinstance(cell, bytes):
            return cell.decode(errors="replace")
        if isinstance(cell, bool | np.bool_):
            return str(int(cell))
        return "" if cell is None else str(cell)

    return settled(Column.of_text(name, map(text, cells)))


def _not_rows() -> Refusal:
    return Refusal(
        tr("The data must be rows of equal length that hold real numbers or words, like a table.")
    )
