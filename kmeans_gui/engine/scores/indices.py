"""How good a clustering is, and how well it agrees with known classes."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kmeans_gui.arrays import Floats, Labels, Rows
from kmeans_gui.engine.compiled.kernel import kernel
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.scores.silhouette import Silhouette, silhouette

__all__ = [
    "Silhouette",
    "Spread",
    "adjusted_rand",
    "between",
    "centre_gaps",
    "confusion",
    "silhouette",
]


def between(centres: Floats) -> float:
    """b: the sum of squared distances between all pairs of centres (k, d)."""
    offsets = centres - centres[0]
    return float(len(centres) * np.square(offsets - offsets.mean(axis=0)).sum())


def centre_gaps(centres: Floats) -> Floats:
    """The squared distance of each pair of centres (k, d): 1 to 2, 1 to 3 … 2 to 3 …"""
    return np.concatenate(
        [np.square(centres[index + 1 :] - each).sum(axis=1) for index, each in enumerate(centres)]
    )


class Spread:
    """The clusters' sizes, means and radii, from one pass that two indices share."""

    def __init__(self, space: MetricSpace, labels: Labels, k: int) -> None:
        self._sizes, self._means, squares = _spread(space, labels, k)
        self._rows, self._within = len(labels), squares.sum()
        totals = np.bincount(labels, np.sqrt(squares), k)
        self.radii = totals[np.bincount(labels, minlength=k) > 0] / self._sizes

    def calinski_harabasz(self) -> float | None:
        """The variance between clusters over that within; None if either has nothing to vary."""
        sizes, means, rows = self._sizes, self._means, self._rows
        if not 1 < len(sizes) < rows or self._within == 0:
            return None
        apart = sizes @ np.square(means - sizes @ means / rows).sum(axis=1)
        return float(apart / self._within * (rows - len(sizes)) / (len(sizes) - 1))

    def separations(self) -> Floats:
        """The distances between the means of the clusters that have rows; ∞ on the diagonal."""
        apart = np.array([np.linalg.norm(self._means - mean, axis=1) for mean in self._means])
        np.fill_diagonal(apart, np.inf)
        return apart

    def davies_bouldin(self) -> float | None:
        """The mean of each cluster's worst ratio of radii to separation; None if means coincide."""
        if not 1 < len(self._sizes) < self._rows:
            return None
        apart = self.separations()
        if not apart.all():
            return None
        return float(((self.radii[:, None] + self.radii) / apart).max(axis=1).mean())


def adjusted_rand(a: ArrayLike, b: ArrayLike) -> float:
    """The agreement of two labellings (n,): 1 if they are alike, about 0 if unrelated."""
    first, second = (np.unique(labels, return_inverse=True)[1] for labels in (a, b))
    in_first, in_second = _pairs_together(first), _pairs_together(second)
    in_both = _pairs_together(first * len(second) + second)
    pairs = len(first) * (len(first) - 1) // 2
    # Python's integers keep these products exact however many rows there are.
    chance = in_first * in_second
    most = pairs * (in_first + in_second) - 2 * chance
    return 2 * (pairs * in_both - chance) / most if most else 1.0


def confusion(classes: ArrayLike, labels: ArrayLike, class_count: int, k: int) -> NDArray[np.intp]:
    """(class_count, k) the rows of each class in each cluster. Negative codes are passed over."""
    known, found = np.asarray(classes, np.intp), np.asarray(labels, np.intp)
    cells = (known * k + found)[(known >= 0) & (found >= 0)]
    return np.bincount(cells, minlength=class_count * k).reshape(class_count, k)


def _pairs_together(labels: NDArray[np.intp]) -> int:
    sizes = np.unique(labels, return_counts=True)[1]
    return int((sizes * (sizes - 1) // 2).sum())


def _spread(space: MetricSpace, labels: Labels, k: int) -> tuple[NDArray[np.intp], Floats, Floats]:
    """Sizes and means of the clusters that have rows, and each row's square (n,) from its mean.

    The means are relative to the first row, so that a large offset costs no digits.
    """
    points, own = space.points, labels.astype(np.intp)
    sizes = np.bincount(own, minlength=k)
    member = np.zeros(k, np.intp)
    member[own] = np.arange(len(own))
    # Measured from one of its own rows, a cluster of copies has no spread at all.
    anchors = points[member]
    shifts, squares = np.zeros_like(anchors), np.empty(len(own))
    _measure_offsets.sized(6 * points.size)(points, own, sizes, anchors, shifts, squares)
    return sizes[sizes > 0], (anchors - points[0] + shifts)[sizes > 0], squares


@kernel
def _measure_offsets(
    points: Floats, labels: Rows, sizes: Rows, anchors: Floats, shifts: Floats, squares: Floats
) -> None:
    """Write each mean's shift from its anchor, and each row's square from its mean."""
    rows, columns = points.shape
    for row in range(rows):
        j = labels[row]
        for column in range(columns):
            shifts[j, column] += points[row, column] - anchors[j, column]
    for j in range(len(sizes)):
        for column in range(columns):
            shifts[j, column] /= max(sizes[j], 1)
    for row in range(rows):
        j, total = labels[row], 0.0
        for column in range(columns):
            offset = points[row, column] - anchors[j, column] - shifts[j, column]
            total += offset * offset
        squares[row] = total
