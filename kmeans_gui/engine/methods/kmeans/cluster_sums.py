"""Per-cluster totals, from which the means and J follow."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels, frozen
from kmeans_gui.engine.compiled.kernel import CHUNK, chunk_count, kernel, large_kernel
from kmeans_gui.engine.distances.metric import row_work

Sizes = NDArray[np.int64]

_MOST_GROUPS = 32
_BATCH = 128
# A running total that has fallen by this factor has lost too many digits.
_STEEP_FALL = 1000.0


class ClusterSums:
    """The totals of the clusters that `labels` (n,) gives, with costs measured to `centres`.

    Each cluster is summed about its first row. So a large offset costs no digits, equal values
    have exactly that mean, and the means depend on nothing but the labels.
    """

    def __init__(self, points: Floats, labels: Labels, centres: Floats) -> None:
        (rows, columns), k = points.shape, len(centres)
        # On a table that needs compiled loops anyway, the short ones are compiled too.
        self._work = rows * row_work(k, columns)
        self.anchors: Floats = points[first_rows(labels, k, self._work)]
        # Groups of rows that the thread count does not affect, added up in order.
        # They are equal, and a power of two in number, so that the cores get equal shares.
        wanted = min(_MOST_GROUPS, max(1, rows // max(CHUNK, 16 * k)))
        group = chunk_count(rows, 1 << (wanted.bit_length() - 1))
        groups = chunk_count(rows, group)
        sizes, totals = np.zeros((groups, k), np.int64), np.zeros((groups, 2, k, columns))
        arguments = (points, labels, self.anchors, centres, group, sizes, totals)
        _add_up.over_rows(rows, 6 * columns + 12, *arguments, chunk=group)
        self.sizes: Sizes = sizes.sum(axis=0)
        self.sums, self.squares = totals.sum(axis=0)
        """(k, d) each: Σ(x − anchor) and Σ(x − centre)²."""
        self._peaks = self.squares.sum(axis=1)
        self._changed = np.ones(k, bool)
        """The clusters whose centres may no longer be their means."""

    @property
    def J(self) -> float:
        return float(self.squares.sum())

    def move_to_means(self, centres: Floats) -> tuple[Floats, bool]:
        """Measure costs to the means instead of `centres` (k, d). An empty cluster stays put.

        Returns the means, and whether the totals are still good to about 12 digits.
        """
        means = centres.copy()
        precise = _move_to_means.sized(self._work)(
            self.anchors, self.sizes, self.sums, self.squares, self._peaks, self._changed, means
        )
        return frozen(means), precise

    def transfer(
        self, points: Floats, centres: Floats, rows: Labels, old: Labels, new: Labels
    ) -> None:
        """Move `rows` (m,) from the clusters `old` to `new`."""
        totals = (self.anchors, self.sizes, self.sums, self.squares, self._changed)
        _transfer(points, centres, rows, old, new, *totals)


def cluster_means(points: Floats, labels: Labels, centres: Floats) -> Floats:
    """(k, d) the mean of each cluster; an empty one keeps its row of `centres`."""
    return ClusterSums(points, labels, centres).move_to_means(centres)[0]


def first_rows(labels: Labels, k: int, work: float = 0) -> Sizes:
    """(k,) the first row of each cluster, or −1 if it has none."""
    firsts = np.full(k, -1)
    _find_firsts.sized(max(work, len(labels)))(labels, firsts)
    return firsts


@kernel
def _find_firsts(labels: Labels, firsts: Sizes) -> None:
    missing = len(firsts)
    for row in range(len(labels)):
        if firsts[labels[row]] < 0:
            firsts[labels[row]] = row
            missing -= 1
            if missing == 0:
                return


@kernel
def _add_up(
    start: int,
    stop: int,
    points: Floats,
    labels: Labels,
    anchors: Floats,
    centres: Floats,
    group: int,
    sizes: Sizes,
    totals: Floats,
) -> None:
    for first in range(start, stop, group):
        rows, own = points[first : min(first + group, stop)], labels[first:]
        index = first // group
        counts, sums, squares = sizes[index], totals[index, 0], totals[index, 1]
        for i in range(len(rows)):
            j = np.uint32(own[i])
            counts[j] += 1
            for column in range(points.shape[1]):
                value = rows[i, column]
                difference = value - centres[j, column]
                sums[j, column] += value - anchors[j, column]
                squares[j, column] += difference * difference


@kernel
def _move_to_means(
    anchors: Floats,
    sizes: Sizes,
    sums: Floats,
    squares: Floats,
    peaks: Floats,
    changed: NDArray[np.bool_],
    centres: Floats,
) -> bool:
    precise = True
    for j in range(len(centres)):
        size, before, after = sizes[j], 0.0, 0.0
        if size == 0 or not changed[j]:
            continue
        changed[j] = False
        for column in range(centres.shape[1]):
            anchor, total = anchors[j, column], sums[j, column]
            # One division, so that whole numbers give the mean of a hand calculation.
            mean = (size * anchor + total) / size if total != 0 else anchor
            offset = total / size
            old_error, new_error = anchor - centres[j, column] + offset, anchor - mean + offset
            before += squares[j, column]
            squares[j, column] -= size * (old_error * old_error - new_error * new_error)
            after += squares[j, column]
            centres[j, column] = mean
        peaks[j] = max(peaks[j], before)
        if after * _STEEP_FALL < peaks[j]:
            precise = False
    return precise


@large_kernel
def _transfer(
    points: Floats,
    centres: Floats,
    rows: Labels,
    old: Labels,
    new: Labels,
    anchors: Floats,
    sizes: Sizes,
    sums: Floats,
    squares: Floats,
    changed: NDArray[np.bool_],
) -> None:
    values = np.empty((_BATCH, points.shape[1]))
    for first in range(0, len(rows), _BATCH):
        batch = rows[first : first + _BATCH]
        # Fetched in a loop of their own, scattered rows arrive from memory many at a time.
        for i in range(len(batch)):
            for column in range(points.shape[1]):
                values[i, column] = points[np.uint32(batch[i]), column]
        for labels, sign in ((old[first:], -1), (new[first:], 1)):
            for i in range(len(batch)):
                j = np.uint32(labels[i])
                sizes[j], changed[j] = sizes[j] + sign, True
                for column in range(points.shape[1]):
                    value = values[i, column]
                    difference = value - centres[j, column]
                    sums[j, column] += sign * (value - anchors[j, column])
                    squares[j, column] += sign * (difference * difference)
