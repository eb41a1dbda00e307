"""k-modes: mismatches, the commonest category as the centre, and Huang's and Cao's starts."""

import numpy as np

from kmeans_gui.arrays import Floats, Rows, frozen
from kmeans_gui.engine.distances.metric import MISMATCH
from kmeans_gui.engine.distances.pairwise import farthest_row, nearest_distinct_rows
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.centre_update import PerClusterUpdate
from kmeans_gui.engine.starts.start_rules import Start
from kmeans_gui.i18n.messages import mark
from kmeans_gui.progress import Progress


class Categories:
    """The categories of all columns in one numbering, so that one `bincount` counts them all."""

    def __init__(self, space: MetricSpace) -> None:
        self.columns = np.flatnonzero(space.metric.kinds == MISMATCH)
        self.numbers = np.empty((len(space.points), len(self.columns)), np.int32)
        self.firsts = np.empty(len(self.columns), np.intp)
        self.codes = np.empty(0)
        for place, column in enumerate(self.columns):
            values = space.points[:, column].copy()
            codes, numbers = _numbered(values)
            self.firsts[place] = len(self.codes)
            self.numbers[:, place] = len(self.codes) + numbers
            self.codes = np.append(self.codes, codes)
        self._precedence = np.arange(len(self.codes))[::-1]

    def counts(self, rows: Rows) -> Rows:
        """(categories,) how many of these rows have each."""
        return np.bincount(self.numbers.take(rows, axis=0).ravel(), minlength=len(self.codes))

    def modes(self, rows: Rows) -> Floats:
        """The commonest code of each column among these rows; of those that tie, the lowest."""
        total = len(self.codes)
        winners = np.maximum.reduceat(self.counts(rows) * total + self._precedence, self.firsts)
        modes: Floats = self.codes[self._precedence[winners % total]]
        return modes

    def densities(self) -> Floats:
        """(n,) in proportion to how many rows share each row's categories."""
        if not len(self.columns):
            return np.ones(len(self.numbers))
        shared: Rows = np.bincount(self.numbers.ravel())[self.numbers].sum(axis=1)
        return shared / self.numbers.size


def _numbered(values: Floats) -> tuple[Floats, Rows]:
    """Rising codes that include all of `values` (n,), and each value's place among them."""
    if values.min() >= 0 and values.max() < len(values):
        places = values.astype(np.intp)
        if np.array_equal(places, values):  # The usual case needs no sorting.
            return np.arange(places.max() + 1.0), places
    return np.unique(values, return_inverse=True)


class Modes(PerClusterUpdate):
    def centre(self, rows: Rows) -> Floats:
        return self.space.cached(Categories).modes(rows)


def huang(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    """Draw each column's value by its frequency, then move to the nearest distinct rows."""
    rows, columns = space.points.shape
    donors = np.random.default_rng(seed).integers(rows, size=(k, columns))
    drawn = space.points[donors, np.arange(columns)]
    return space.points[nearest_distinct_rows(space, drawn, progress)]


def cao(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    """The densest row, then each time the row with the greatest density × distance."""
    points, densities = space.embedded, space.cached(Categories).densities()
    rows = [farthest_row(densities)]
    closest = np.full(len(points), np.inf)
    for index in range(1, k):
        progress(index / k)
        space.metric.approach(points, frozen(points[rows[-1:]]), closest)
        rows.append(farthest_row(densities * closest))
    return space.points[rows]


HUANG = Start("huang", mark("Huang’s (by frequency)"), True, huang)
CAO = Start("cao", mark("Cao’s (by density)"), False, cao)
