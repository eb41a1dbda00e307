"""Columns and rows that were kept as data, though their values suggest otherwise."""

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from kmeans_gui.data.readers.infer.totals import total_evidence
from kmeans_gui.data.table.column import Column, Role
from kmeans_gui.data.table.column_types import is_whole
from kmeans_gui.data.table.table import Table

_SAMPLE = 2000
_MOST_COLUMNS = 200
_FEWEST_KEYS = 10
_FEWEST_CODES = 9
_MOST_CODES = 10
_SUMMED_ROWS = 200
_MOST_SUMMED_COLUMNS = 60
_LARGEST_FITTED = 1e140
_LONGEST_DOUBTFUL_TABLE = 50
_SOME_EVIDENCE = 2.0


class Likeness(Enum):
    KEY = auto()
    CODES = auto()
    CLASS = auto()
    SUM = auto()


@np.errstate(all="ignore")
def doubtful_columns(table: Table, clustered: Sequence[int]) -> dict[int, Likeness]:
    """Which of the `clustered` numeric columns may be no measurements."""
    if len(clustered) < 2 or table.rows < _FEWEST_CODES:
        return {}
    found = {}
    first = min(clustered)
    if table.rows >= _FEWEST_KEYS and _rises_like_a_key(table.columns[first], len(clustered)):
        found[first] = Likeness.KEY
    if not table.is_imported:
        return found
    if len(clustered) <= _MOST_SUMMED_COLUMNS:
        found |= dict.fromkeys(_sums_of_others(table, clustered), Likeness.SUM)
    if len(clustered) > _MOST_COLUMNS:
        clustered = [*clustered[: _MOST_COLUMNS // 2], *clustered[-_MOST_COLUMNS // 2 :]]
    levels = {index: _levels(table.columns[index]) for index in clustered}
    most = _most_codes(table.rows)
    coded = [index for index, values in levels.items() if _are_codes(values, most)]
    measured = [index for index, values in levels.items() if len(values) > 2 * most]
    # Where most columns have few values, they are answers on a scale.
    if len(measured) >= max(len(coded), 2):
        found |= dict.fromkeys(coded, Likeness.CODES)
    last = len(table.columns) - 1
    if last in levels and not table.with_role(Role.CLASS):
        lone_code = coded == [last] and last in found
        if lone_code or _is_lone_label(last, levels, table.rows):
            found[last] = Likeness.CLASS
    return found


def may_be_codes(column: Column) -> bool:
    """Whether a numeric column has only a few small whole numbers, as codes and ratings do."""
    return len(column) >= _FEWEST_CODES and _are_codes(_levels(column), _most_codes(len(column)))


def _most_codes(rows: int) -> int:
    return min(_MOST_CODES, rows // 3)


def doubtful_total(table: Table, clustered: Sequence[int]) -> int | None:
    """A first or last row that is the sum of the others, in numbers too small to be sure of."""
    if table.provenance is None or table.provenance.options.keep_lines:
        return None
    if table.rows > _LONGEST_DOUBTFUL_TABLE or not table.with_role(Role.NAME):
        return None
    numbers = [table.columns[index].numbers for index in clustered]
    ends = (0, table.rows - 1)
    return next((row for row in ends if total_evidence(numbers, row) >= _SOME_EVIDENCE), None)


def _rises_like_a_key(column: Column, features: int) -> bool:
    steps = np.diff(column.numbers[:_SAMPLE])
    # Beside a single other column, it is more likely the x of a curve.
    return features > 2 and bool((steps > 0).all()) and is_whole(column)


def _sums_of_others(table: Table, clustered: Sequence[int]) -> list[int]:
    """Each column is fitted by those smaller than it. A sum has weights of 0 and 1 alone."""
    step = 1 + table.rows // _SUMMED_ROWS
    cells = np.column_stack([table.columns[index].numbers[::step] for index in clustered])
    cells = cells[(np.abs(cells) < _LARGEST_FITTED).all(axis=1)]
    parts: list[int] = []
    sums = []
    for place in np.argsort(np.abs(cells).sum(axis=0), kind="stable").tolist():
        values = cells[:, place]
        if len(parts) > len(cells) - 3:
            break
        weights = np.linalg.lstsq(cells[:, parts], values)[0].round() if parts else np.zeros(0)
        if not np.allclose(cells[:, parts] @ weights, values, rtol=1e-9, atol=0):
            parts.append(place)
        elif weights.sum() > 1 and weights.min() >= 0 and weights.max() == 1 and np.ptp(values):
            sums.append(clustered[place])
    return sorted(sums)


def _levels(column: Column) -> np.ndarray:
    sample = column.numbers[:: 1 + len(column) // _SAMPLE]
    return np.unique(sample[np.isfinite(sample)])


def _is_lone_label(place: int, levels: dict[int, np.ndarray], rows: int) -> bool:
    """Small whole numbers that recur, beside several columns that all have fractions."""
    whole = [index for index, values in levels.items() if not (values % 1).any()]
    values = levels[place]
    few = 1 < len(values) <= 2 * rows / 3 and values[0] >= 0 and values[-1] <= _MOST_CODES
    return bool(few) and whole == [place] and len(levels) > 2


def _are_codes(levels: np.ndarray, most: int) -> bool:
    """1, 2, 3 and so on; or 0 and 1; or 0, 1, 2."""
    counting = len(levels) > 1 and levels[0] in (0, 1) and bool((np.diff(levels) == 1).all())
    return counting and len(levels) <= most
