"""Each column at a glance: its distribution, range, gaps and share of the variance."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.table.number_syntax import is_gap
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.progress import Progress

MOST_CATEGORIES = 50
"""With more, a column is free text: it has no bars, and cannot be put in order."""

_BINS = 24
_BLOCK_CELLS = 1 << 20


@dataclass(frozen=True, eq=False)
class ColumnSummary:
    """Of a column's treated cells, without the excluded rows."""

    column: Column
    excluded: np.ndarray | None
    gaps: int
    counts: Rows
    """A histogram, after any log; or the size of each of the `categories`."""
    limits: tuple[float, float] | None = None
    categories: tuple[str, ...] = ()
    """The commonest first."""
    distinct: int = 0
    """How many categories there are; 0 for numbers."""

    def describes(self, table: Table, index: int) -> bool:
        ours, theirs = self.column, table.columns[index]
        return (
            self.excluded is table.excluded
            and ours.values is theirs.values
            and ours.codes is theirs.codes
            and (ours.role, ours.treatment) == (theirs.role, theirs.treatment)
        )


def column_summary(table: Table, index: int) -> ColumnSummary:
    column, excluded = table.columns[index], table.excluded
    cells, kept = column.treated, slice(None) if excluded is None else ~excluded
    if cells.is_numeric and column.role not in (Role.CATEGORY, Role.CLASS):
        values = cells.numbers[kept]
        known = values[np.isfinite(values)]
        gaps = int(np.count_nonzero(np.isnan(values)))
        if not len(known):
            return ColumnSummary(column, excluded, gaps, np.empty(0, np.intp))
        low, high = float(known.min()), float(known.max())
        shown = np.log1p(known) if column.treatment.log and low >= 0 else known
        return ColumnSummary(column, excluded, gaps, _histogram(shown), (low, high))
    codes, words = cells.categories()
    counts = np.bincount(codes[kept], minlength=len(words))
    blank = np.array([is_gap(word) for word in words], bool)
    gaps, counts = int(counts[blank].sum()), np.where(blank, 0, counts)
    distinct = int(np.count_nonzero(counts))
    commonest = np.argsort(-counts, kind="stable")[: min(distinct, MOST_CATEGORIES)]
    names = tuple(words[code] for code in commonest)
    repeated = distinct <= MOST_CATEGORIES and distinct < counts.sum()
    bars = counts[commonest if repeated else commonest[:0]]
    return ColumnSummary(column, excluded, gaps, bars, None, names, distinct)


def variance_shares(features: FeatureMatrix, progress: Progress) -> dict[int, float]:
    """By the table's column: each numeric feature's part of the variance that is clustered."""
    points = features.points
    if not len(points):
        return {}
    mean, squares = points.mean(axis=0), np.zeros(points.shape[1])
    step = 1 + _BLOCK_CELLS // points.shape[1]
    for start in range(0, len(points), step):
        progress(start / len(points))
        squares += np.square(points[start : start + step] - mean).sum(axis=0)
    numeric = np.flatnonzero(~features.categorical)
    total = squares[numeric].sum() or 1.0
    return {features.columns[place]: float(squares[place] / total) for place in numeric}


def _histogram(values: Floats) -> Rows:
    """Whole numbers in a short range, such as ratings, get a bar each."""
    halves = values / 2  # Their range cannot overflow.
    low, span = halves.min(), np.ptp(halves)
    if not span or (span < _BINS / 2 and (values == np.floor(values)).all()):
        return np.bincount((2 * (halves - low)).astype(np.intp))
    bins = min(_BINS, max(5, round(len(values) ** 0.5)))
    return np.bincount(np.minimum(((halves - low) / span * bins).astype(np.intp), bins - 1))
