"""How much of a column's variation lies between the clusters: ANOVA, and χ² for categories."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.engine.distances.metric import ABSOLUTE
from kmeans_gui.engine.distances.space import MetricSpace

_BLOCK_VALUES = 1 << 16
_LEAST_EXPECTED, _MOST_SPARSE_CELLS = 5, 0.2


@dataclass(frozen=True, eq=False)
class Anova:
    """One-way analysis of variance. Arrays are (k,), and whatever is undefined is NaN."""

    counts: NDArray[np.intp]
    means: Floats
    squares: Floats
    """Each cluster's sum of squares about its own mean."""
    mean: float
    between: float

    @classmethod
    def of(cls, values: Floats, labels: Ints, k: int) -> "Anova":
        """`values` (n,) has no gaps."""
        own = labels.astype(np.intp, copy=False)
        counts = np.bincount(own, minlength=k)
        if not len(values):
            return cls(counts, np.full(k, np.nan), np.zeros(k), math.nan, 0.0)
        # Measured from one of its own rows, a cluster loses no digits to a large offset.
        origins = np.zeros(k)
        origins[own] = values
        offsets = values - origins[own]
        shifts = np.bincount(own, offsets, k) / np.maximum(counts, 1)
        squares = np.bincount(own, np.square(offsets - shifts[own]), k).astype(float)
        places = origins - values[0] + shifts
        middle = np.average(places, weights=counts / len(values))
        between = float(counts @ np.square(places - middle))
        means = np.where(counts > 0, origins + shifts, np.nan)
        return cls(counts, means, squares, float(values[0] + middle), between)

    @property
    def within(self) -> float:
        return float(self.squares.sum())

    @property
    def total(self) -> float:
        return self.between + self.within

    @property
    def df_between(self) -> int:
        return max(int(np.count_nonzero(self.counts)) - 1, 0)

    @property
    def df_within(self) -> int:
        return int(self.counts.sum() - np.count_nonzero(self.counts))

    @property
    def sd(self) -> float:
        return math.sqrt(ratio(self.total, self.df_between + self.df_within))

    @property
    def sds(self) -> Floats:
        return np.sqrt(self.squares / np.where(self.counts > 1, self.counts - 1, np.nan))

    @property
    def F(self) -> float:
        above, below = ratio(self.between, self.df_between), ratio(self.within, self.df_within)
        return math.inf if above > 0 and below == 0 else ratio(above, below)

    @property
    def p(self) -> float:
        from scipy.special import fdtrc

        return float(fdtrc(self.df_between, self.df_within, self.F))

    @property
    def eta_squared(self) -> float:
        return ratio(self.between, self.total)

    def z_scores(self, values: Floats) -> Floats:
        """How many standard deviations they lie from the mean; 0 in a constant column."""
        return (values - self.mean) / self.sd if self.sd > 0 else values * 0.0


@dataclass(frozen=True)
class ChiSquared:
    """Pearson's test of independence, without a continuity correction."""

    value: float
    df: int
    cramers_v: float
    sparse: bool
    """Whether over a fifth of the expected counts are below 5, so that p is rough."""

    @classmethod
    def of(cls, counts: NDArray[np.intp]) -> "ChiSquared":
        seen = counts[counts.any(axis=1)][:, counts.any(axis=0)]
        if min(seen.shape) < 2:
            return cls(math.nan, 0, math.nan, False)
        expected = np.outer(seen.sum(axis=1), seen.sum(axis=0) / seen.sum())
        value = float((np.square(seen - expected) / expected).sum())
        strength = math.sqrt(value / seen.sum() / (min(seen.shape) - 1))
        sparse = bool((expected < _LEAST_EXPECTED).mean() > _MOST_SPARSE_CELLS)
        return cls(value, (len(seen) - 1) * (seen.shape[1] - 1), strength, sparse)

    @property
    def p(self) -> float:
        from scipy.special import chdtrc

        return float(chdtrc(self.df, self.value))


def ratio(above: float, below: float) -> float:
    return above / below if below else math.nan


def square_weights(space: MetricSpace) -> Floats:
    """(d,) each column's weight in a sum of squares, as the distance weighs it; categories 0."""
    metric = space.metric
    weights = np.where(metric.kinds == ABSOLUTE, np.square(metric.weights), metric.weights)
    return np.where(space.categorical, 0.0, weights)


def total_squares(space: MetricSpace) -> float:
    """The sum of squares of all the points about their mean."""
    points = space.embedded
    blocks = np.array_split(points, 1 + min(points.size // _BLOCK_VALUES, len(points) - 1))
    means, squares = np.empty((len(blocks), points.shape[1])), np.zeros(points.shape[1])
    for mean, block in zip(means, blocks, strict=True):
        # Laid out by column, because NumPy is slow along short rows.
        offsets = np.subtract(block.T, points[0, :, None], order="C")
        mean[:] = offsets.mean(axis=1)
        offsets -= mean[:, None]
        squares += np.einsum("ij,ij->i", offsets, offsets)
    sizes = np.array([len(block) for block in blocks])
    squares += sizes @ np.square(means - sizes @ means / len(points))
    return float(squares @ square_weights(space))
