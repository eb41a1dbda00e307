"""The k-means search: random swap, which removes one centre and splits another cluster.

After each swap, Hartigan's moves run on the nearby clusters only. It is kept if J fell.
"""

import math

import numpy as np

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.compiled.kernel import kernel, subroutine
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.kmeans.coreset import coreset
from kmeans_gui.engine.methods.kmeans.hartigan import Neighbourhood, PointIndices, WeightedPoints
from kmeans_gui.engine.methods.method import Improved, Solution
from kmeans_gui.engine.starts.start_rules import kmeans_plus_plus
from kmeans_gui.progress import Progress, portion

_CELLS_PER_CLUSTER = 48
_MOST_RESTARTS = 4
# Beyond either, a finer coreset is used in place of the rows.
_MOST_ROWS_PER_CLUSTER, _MOST_VALUES = 5000, 8_000_000
_MOST_PASSES = 200
# A swap's gain is measured in average clusters' costs. These bound "the same" and "close".
_SAME, _CLOSE = 1e-3, 0.1
# A swap is abandoned when this many more passes like the last would still not lower J.
_LOOKAHEAD = 16
_LOWER = 1 - 1e-10


def search_means(
    space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
) -> Solution:
    """Search a large table's coreset first, and then in finer detail if the choice was close."""
    rng, (rows, columns) = np.random.default_rng(seed), space.points.shape
    stages = [portion(progress, stage, 4) for stage in range(4)]
    branches, patience = 32, 16 + k
    while branches**2 < _CELLS_PER_CLUSTER * k:
        branches += branches // 2

    def from_scratch(
        of: MetricSpace, weighted: WeightedPoints, patience: int, report: Progress
    ) -> SwapSearch:
        centres = kmeans_plus_plus(of, k, int(rng.integers(2**32)), portion(report, 0, 8))
        swaps = SwapSearch(weighted, centres, rng)
        swaps.run(patience, lambda share: report((1 + 7 * share) / 8), improved)
        return swaps

    reduced = coreset(space, branches, stages[0]) if rows > 3 * branches**2 else None
    if not reduced or (coarse := space.like(reduced.points)).distinct(k) < k:
        # Small tables have many nearly equal optima, and trying them costs little.
        patience = max(patience, min(4 * rows, 100_000 // rows))
        return from_scratch(space, _rows_of(space), patience, progress).best

    restarts = min(_MOST_RESTARTS, 1 + rows // (5 * len(reduced.points)))
    best, close = Solution(space.points[:k], math.inf), False
    for index in range(restarts):
        swaps = from_scratch(coarse, reduced, patience, portion(stages[1], index, restarts))
        close |= swaps.close
        confirmed = math.isclose(swaps.best.J, best.J) and not close
        best = min(best, swaps.best, key=lambda found: found.J)
        if confirmed:
            break

    if rows <= _MOST_ROWS_PER_CLUSTER * k and rows * columns <= _MOST_VALUES:
        detail = _rows_of(space)
    elif close:
        detail = coreset(space, 3 * branches, stages[2])
    else:
        return best
    swaps = SwapSearch(detail, best.centres, rng)
    # A swap that involves only a part of the table is cheap, and there are more worth trying.
    parts = min(k / _neighbourhood_size(k, columns), 4)
    swaps.run(int((2 + k / 3) * parts**1.5) if close else 0, stages[3], improved)
    return min(best, swaps.best, key=lambda found: found.J)


def _neighbourhood_size(k: int, columns: int) -> int:
    """The clusters in a swap: each has about six neighbours in a plane, and many more in space."""
    return min(k, 16 if columns <= 2 else 28)


def _rows_of(space: MetricSpace) -> WeightedPoints:
    return WeightedPoints(space.points, np.ones(len(space.points)))


class SwapSearch:
    """Improves `centres` (k, d) on `weighted`."""

    def __init__(self, weighted: WeightedPoints, centres: Floats, rng: np.random.Generator) -> None:
        k, size = len(centres), len(weighted.points)
        self._weighted, self._rng = weighted, rng
        self._work = size * row_work(*centres.shape)
        self._centres = centres.copy()
        self._labels = np.zeros(size, np.int64)
        self._costs, self._masses = np.full(k, np.inf), np.zeros(k)
        self._merge_costs = np.empty(k)
        self._failures = np.zeros((2, k))
        self.close = False
        """Whether some other clustering came close to the best."""

    @property
    def best(self) -> Solution:
        return Solution(
            frozen(self._centres.copy()), float(self._costs.sum()) + self._weighted.inner_J
        )

    def run(self, patience: int, progress: Progress, improved: Improved) -> None:
        """Go on until `patience` swaps in a row have failed; a near miss counts for less."""
        share = failed = 0.0

        def report(_share: float) -> None:
            progress(share)

        everything = np.arange(len(self._centres))
        if self._try(everything, None, 1e-4, report) <= 0:
            return
        improved(self.best)
        most = 6 * patience if len(everything) > 1 else 0
        for done in range(most):
            if failed >= patience or not self._costs.any():
                break
            share = max(share, done / most, failed / patience)
            gain = self._swap(report)
            if gain > _SAME:
                failed, self.close = 0, gain < _CLOSE
                improved(self.best)
            elif -_CLOSE < gain < -_SAME:
                failed, self.close = failed + 0.25, True
            else:
                failed += 1
        self._try(everything, None, 1e-6, report)

    def _swap(self, progress: Progress) -> float:
        """Try one swap. Returns its gain, which is negative if it failed."""
        k, columns = self._centres.shape
        clusters = np.empty(_neighbourhood_size(k, columns), np.int64)
        row = _choose_swap.sized(self._work)(
            *self._weighted[:2],
            self._labels,
            self._centres,
            self._costs,
            self._merge_costs,
            self._failures,
            self._rng.random(2 * k + 1),
            clusters,
        )
        J = float(self._costs.sum())
        gain: float = k * self._try(clusters, row, 1e-5, progress) / J
        if gain > _SAME:
            self._failures[:, clusters] = 0
        return gain

    def _try(
        self, clusters: PointIndices, row: int | None, tolerance: float, progress: Progress
    ) -> float:
        """Optimise `clusters`, after moving the first to `row` if given. Returns the fall in J.

        Passes stop once they gain less than the share `tolerance`. Only a fall is kept.
        """
        before = float(self._costs[clusters].sum())
        neighbourhood = Neighbourhood(self._weighted, self._labels, clusters, self._centres)
        if row is not None:
            neighbourhood.centres[0] = self._weighted.points[row]
        J = neighbourhood.assign(progress)
        if math.isinf(J):
            return -J
        for _ in range(_MOST_PASSES):
            fall = neighbourhood.transfer(progress)
            J -= fall
            if fall <= tolerance * abs(J) or (row is not None and J - _LOOKAHEAD * fall > before):
                break
        if before * _LOWER <= J or before * _LOWER <= (J := neighbourhood.recentre()):
            return min(before - J, 0)
        self._labels[neighbourhood.rows] = clusters[neighbourhood.labels]
        self._centres[clusters], self._costs[clusters] = neighbourhood.centres, neighbourhood.costs
        self._masses[clusters] = neighbourhood.masses
        _update_merge_costs.sized(self._work)(
            self._centres, self._masses, clusters, self._merge_costs
        )
        return before - J


@subroutine
def _squared_distance(a: Floats, b: Floats) -> float:
    total = 0.0
    for column in range(len(a)):
        total += (a[column] - b[column]) * (a[column] - b[column])
    return total


@kernel
def _update_merge_costs(
    centres: Floats, masses: Floats, clusters: PointIndices, merge_costs: Floats
) -> None:
    """What J would rise by if each of `clusters` were merged with its cheapest partner."""
    for j in clusters:
        merge_costs[j] = np.inf
        for other in range(len(centres)):
            if other != j:
                mass = masses[j] * masses[other] / (masses[j] + masses[other])
                merge_costs[j] = min(
                    merge_costs[j], mass * _squared_distance(centres[j], centres[other])
                )


@kernel
def _choose_swap(
    points: Floats,
    weights: Floats,
    labels: PointIndices,
    centres: Floats,
    costs: Floats,
    merge_costs: Floats,
    failures: Floats,
    noise: Floats,
    clusters: PointIndices,
) -> int:
    """Choose a cheap cluster to remove and a costly one to split, avoiding those that failed.

    Fills `clusters` with the removed, the split and their neighbours. Returns the point that the
    freed centre moves to.
    """
    k = len(centres)
    split, highest = 0, -1.0
    for j in range(k):
        priority = costs[j] * (1 + noise[j]) / (1 + failures[0, j])
        if priority > highest:
            split, highest = j, priority
    removed, lowest = (split + 1) % k, np.inf
    for j in range(k):
        cost = merge_costs[j] * (1 + noise[k + j]) * (1 + failures[1, j])
        if cost < lowest and j != split:
            removed, lowest = j, cost
    failures[0, split] += 1
    failures[1, removed] += 1

    row, remaining = 0, noise[-1] * costs[split]
    for point in range(len(labels)):
        if labels[point] == split:
            row = point
            remaining -= weights[point] * _squared_distance(points[point], centres[split])
            if remaining < 0:
                break

    distances = np.empty((2, k))
    for j in range(k):
        distances[0, j] = _squared_distance(centres[j], centres[removed])
        distances[1, j] = _squared_distance(centres[j], centres[split])
    distances[0, removed] = distances[1, split] = -1
    for place in range(len(clusters)):
        nearest, side = 0, distances[place % 2]
        for j in range(k):
            if side[j] < side[nearest]:
                nearest = j
        clusters[place] = nearest
        distances[0, nearest] = distances[1, nearest] = np.inf
    return row
