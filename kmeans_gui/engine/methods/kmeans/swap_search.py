"""The k-means search: random swap, which removes one centre and splits another cluster.

After each swap, Hartigan's moves run on the nearby clusters only. It is kept if J fell.
"""

import math
from functools import partial

import numpy as np

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.compiled.kernel import kernel, side_by_side
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.kmeans.coreset import coreset
from kmeans_gui.engine.methods.kmeans.hartigan import (
    Neighbourhood,
    PointIndices,
    TiledPoints,
    WeightedPoints,
    squared_distance,
)
from kmeans_gui.engine.methods.kmeans.repeats import every_row, without_repeats
from kmeans_gui.engine.methods.method import Improved, Solution
from kmeans_gui.engine.starts.start_rules import kmeans_plus_plus
from kmeans_gui.progress import Progress, portion

_CELLS_PER_CLUSTER = 48
_MOST_RESTARTS = 4
# Beyond either, a finer coreset is used in place of the rows.
_MOST_ROWS_PER_CLUSTER, _MOST_VALUES = 5000, 8_000_000
# A swap's gain is measured in average clusters' costs. These bound "the same" and "close".
_SAME, _CLOSE = 1e-3, 0.1
# A swap that comes close, or gains little, counts as this share of a failure.
_NEAR_MISS = 0.25
_LOWER = 1 - 1e-10
# A smaller swap is over before another thread has woken.
_PAIRED_WORK = 500_000
# With more columns than this, swaps cost more and nearly equal optima are past counting.
_NARROW = 8
_SMALL_TABLE = 20_000
_LEAST_THOROUGH = 1 / 3
# On the widest tables, swaps must lower J by about this share to earn further swaps.
_WORTHWHILE = 1.5e-3


def search_means(
    space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
) -> Solution:
    """Search a large table's coreset first, and then in finer detail if the choice was close."""
    rng, (rows, columns) = np.random.default_rng(seed), space.points.shape
    stages = [portion(progress, stage, 4) for stage in range(4)]
    thoroughness = _thoroughness(columns)
    branches, patience = 32, (16 + k) * thoroughness
    while branches**2 < _CELLS_PER_CLUSTER * k:
        branches += branches // 2

    def from_scratch(
        of: MetricSpace, weighted: WeightedPoints, patience: float, report: Progress
    ) -> SwapSearch:
        centres = kmeans_plus_plus(of, k, int(rng.integers(2**32)), portion(report, 0, 8))
        swaps = SwapSearch(weighted, centres, rng)
        swaps.settle(lambda _share: report(1 / 8))
        swaps.run(patience, lambda share: report((1 + 7 * share) / 8), improved)
        return swaps

    reduced = coreset(space, branches, stages[0]) if rows > 3 * branches**2 else None
    if not reduced or (coarse := space.like(reduced.points)).distinct(k) < k:
        # Small tables have many nearly equal optima, and trying them costs little.
        patience = max(patience, min(4 * rows, 400_000 // (rows * max(columns, 4))))
        return from_scratch(space, every_row(space), patience, progress).best

    restarts = min(round(_MOST_RESTARTS * thoroughness), 1 + rows // (5 * len(reduced.points)))
    best, close, found = Solution(space.points[:k], math.inf), False, []
    for index in range(restarts):
        swaps = from_scratch(coarse, reduced, patience, portion(stages[1], index, restarts))
        close |= swaps.close
        confirmed = math.isclose(swaps.best.J, best.J) and not close
        found.append(swaps.best)
        best = min(found, key=lambda each: each.J)
        if confirmed:
            break

    if rows <= _MOST_ROWS_PER_CLUSTER * k and rows * columns <= _MOST_VALUES:
        detail = space.cached(without_repeats)
    elif close:
        detail = coreset(space, 3 * branches, stages[2])
    else:
        return best
    # The coreset blurs small differences, so close rivals are compared again in detail.
    rivals = (SwapSearch(detail, each.centres, rng) for each in (found if close else [best]))
    swaps = min(rivals, key=lambda each: each.settle(lambda _share: stages[3](0)))
    # In a plane a swap involves only a part of the table, so more of them are worth trying.
    parts = min(k / _neighbourhood_size(k, columns), 4) if columns <= 2 else 1
    swaps.run((3 + k / 2 * parts**1.5) * thoroughness + 1 if close else 0, stages[3], improved)
    return min(best, swaps.best, key=lambda found: found.J)


def is_thrifty(space: MetricSpace) -> bool:
    """Whether the table is so wide and long that a search of it stops early."""
    rows, columns = space.points.shape
    return columns > _NARROW and rows * columns > _SMALL_TABLE and space.metric.is_sum_of_squares


def _thoroughness(columns: int) -> float:
    """The share of the usual effort that is worth spending."""
    return min(max(math.cbrt(_NARROW / columns), _LEAST_THOROUGH), 1)


def _neighbourhood_size(k: int, columns: int) -> int:
    """The clusters in a swap: each has about six neighbours in a plane, and many more in space."""
    return min(k, 16 if columns <= 2 else 28)


class SwapSearch:
    """Improves `centres` (k, d) on `weighted`."""

    def __init__(self, weighted: WeightedPoints, centres: Floats, rng: np.random.Generator) -> None:
        k, size = len(centres), len(weighted.points)
        self._weighted, self._tiled, self._rng = weighted, TiledPoints.of(weighted), rng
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

    def settle(self, progress: Progress) -> float:
        """Optimise the clusters as they are, before any swap. J is infinite if one is empty."""
        self._polish(1e-4, progress)
        return self.best.J

    def run(self, patience: float, progress: Progress, improved: Improved) -> None:
        """Go on until `patience` swaps have failed to buy much; a near miss counts for less."""
        share = failed = 0.0

        def report(_share: float) -> None:
            progress(share)

        k, columns = self._centres.shape
        if math.isinf(self.best.J):
            return
        improved(self.best)
        mark = self.best.J
        worthwhile = _WORTHWHILE * (1 - _thoroughness(columns))
        most = int(6 * patience) if k > 1 else 0
        # The same on any number of cores, so that they do not change the result.
        together = 2 if self._work > _PAIRED_WORK else 1
        for done in range(0, most, together):
            if failed >= patience or not self._costs.any():
                break
            share = max(share, done / most, failed / patience)
            for gain in self._swap(together, report):
                if gain > _SAME:
                    self.close = gain < _CLOSE
                    best, failed = self.best, failed + _NEAR_MISS
                    improved(best)
                    if mark * (1 - worthwhile) > best.J:
                        mark, failed = best.J, 0
                elif -_CLOSE < gain < -_SAME:
                    failed, self.close = failed + _NEAR_MISS, True
                else:
                    failed += 1
        self._polish(1e-6, report)

    def _polish(self, tolerance: float, progress: Progress) -> None:
        everything = np.arange(len(self._centres))
        self._keep(*self._try(everything, None, tolerance, progress))

    def _swap(self, count: int, progress: Progress) -> list[float]:
        """Try some swaps. Returns their gains, which are negative for those that failed."""
        k, J = len(self._centres), float(self._costs.sum())
        tasks = [partial(self._try, *self._choose(), 1e-5) for _ in range(count)]
        gains: list[float] = []
        changed: set[int] = set()
        for fall, trial in sorted(side_by_side(tasks, progress), key=lambda each: -each[0]):
            if fall > 0 and changed.intersection(trial.clusters.tolist()):
                continue  # A better swap has changed its clusters.
            gains.append(k * fall / J)
            if self._keep(fall, trial):
                changed.update(trial.clusters.tolist())
            if gains[-1] > _SAME:
                self._failures[:, trial.clusters] = 0
        return gains

    def _choose(self) -> tuple[PointIndices, int]:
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
        return clusters, row

    def _try(
        self, clusters: PointIndices, row: int | None, tolerance: float, progress: Progress
    ) -> tuple[float, Neighbourhood]:
        """Optimise a copy of `clusters`, after moving the first to `row` if given.

        Returns the fall in J, and the copy.
        """
        before = float(self._costs[clusters].sum())
        trial = Neighbourhood(self._tiled, self._labels, clusters, self._centres)
        if row is not None:
            trial.centres[0] = self._weighted.points[row]
        J = trial.optimise(tolerance, math.inf if row is None else before, progress)
        if math.isinf(J):
            return -J, trial
        return before - J if before * _LOWER > J else min(before - J, 0), trial

    def _keep(self, fall: float, trial: Neighbourhood) -> bool:
        """Take over a trial's clusters, if it lowered J."""
        if fall <= 0:
            return False
        clusters = trial.clusters
        self._labels[trial.rows] = trial.labels
        self._centres[clusters], self._costs[clusters] = trial.centres, trial.costs
        self._masses[clusters] = trial.masses
        _update_merge_costs.sized(self._work)(
            self._centres, self._masses, clusters, self._merge_costs
        )
        return True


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
                    merge_costs[j], mass * squared_distance(centres[j], centres[other])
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
            remaining -= weights[point] * squared_distance(points[point], centres[split])
            if remaining < 0:
                break

    distances = np.empty((2, k))
    for j in range(k):
        distances[0, j] = squared_distance(centres[j], centres[removed])
        distances[1, j] = squared_distance(centres[j], centres[split])
    distances[0, removed] = distances[1, split] = -1
    for place in range(len(clusters)):
        nearest, side = 0, distances[place % 2]
        for j in range(k):
            if side[j] < side[nearest]:
                nearest = j
        clusters[place] = nearest
        distances[0, nearest] = distances[1, nearest] = np.inf
    return row
