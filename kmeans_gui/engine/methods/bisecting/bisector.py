"""The steps of bisecting k-means: make the split in two that lowers J most."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kmeans_gui.arrays import Floats, Labels, Rows, frozen
from kmeans_gui.engine.distances.metric import TIE, row_work
from kmeans_gui.engine.distances.pairwise import farthest_row, gather
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.grouping import members
from kmeans_gui.engine.methods.bisecting.split_record import Split, follow_splits, splits_in
from kmeans_gui.engine.methods.bisecting.two_means import best_halves
from kmeans_gui.engine.methods.kmeans.cluster_sums import ClusterSums
from kmeans_gui.engine.methods.manhattan_means import Means
from kmeans_gui.engine.methods.method import Improved, Solution
from kmeans_gui.engine.methods.stepper import Stepper
from kmeans_gui.engine.starts.start_rules import Start
from kmeans_gui.i18n.messages import mark
from kmeans_gui.progress import Progress, unwatched

_MOST_ROWS_ALL_TRIED = 1000
"""In a longer table, a cluster whose whole SSE is less than another's gain is not tried."""


class _Halves(NamedTuple):
    """A cluster's best split. `pivots` and `means` are (2, d)."""

    pivots: Floats
    means: Floats
    SSEs: tuple[float, float]
    gain: float


@dataclass(eq=False)
class _Cluster:
    rows: Rows
    SSE: float

    @cached_property
    def key(self) -> tuple[int, int, int]:
        return int(self.rows[0]), len(self.rows), int(self.rows.sum())


class Bisector(Stepper):
    """The assignment changes nothing; the update splits, and so relabels."""

    def __init__(self, space: MetricSpace, k: int) -> None:
        super().__init__(space, k)
        self._known = space.cached(_known_halves)
        self._clusters: list[_Cluster] = []

    def start(self, centres: Floats) -> Frame:
        return super().start(self.space.cached(_whole)[0])

    def assign(self, last: Frame, progress: Progress) -> Frame:
        changed, J = 0, last.J
        if last.phase is Phase.START:
            self.labels = np.zeros(len(self.labels), np.int32)
            changed, J = len(self.labels), self.space.cached(_whole)[1]
        return Frame(Phase.ASSIGN, last.iteration + 1, last.centres, J, last.basis, changed)

    def update(self, last: Frame, progress: Progress) -> Frame:
        k = len(last.centres)
        if k == self.k:
            return replace(last, phase=Phase.UPDATE, changed=0)
        if not self._clusters:
            SSEs = np.bincount(self.labels, self.costs(last, self.labels), k).tolist()
            self._clusters = list(map(_Cluster, members(self.labels, k), SSEs))
        gains = self._gains(last.centres, progress)
        index = farthest_row(np.nan_to_num(gains))
        cluster = self._clusters[index]
        halves = self._known[cluster.key]
        assert halves is not None
        leaving = self.space.nearest(halves.pivots, gather(self.space, cluster.rows)) == 1
        kept, new = cluster.rows[~leaving], cluster.rows[leaving]
        self.labels[new] = k
        self._clusters[index] = _Cluster(kept, halves.SSEs[0])
        self._clusters.append(_Cluster(new, halves.SSEs[1]))
        centres = np.vstack([last.centres, halves.means[1]])
        centres[index] = halves.means[0]
        split = Split(index, halves.pivots, (len(kept), len(new)), cluster.SSE, halves.SSEs, gains)
        J, centres = math.fsum(each.SSE for each in self._clusters), frozen(centres)
        return Frame(Phase.UPDATE, last.iteration, centres, J, centres, len(new), detail=split)

    def settled(self, update: Frame) -> bool:
        return len(update.centres) == self.k

    def labels_for(self, frames: Sequence[Frame]) -> Labels:
        return self.classify(frames, self.space.points)

    def classify(
        self, frames: Sequence[Frame], points: Floats, progress: Progress = unwatched
    ) -> Labels:
        return follow_splits(self.space, splits_in(frames), points, progress)

    def updated(self, centres: Floats, labels: Labels, progress: Progress = unwatched) -> Frame:
        return Means(self.space, len(centres)).updated(centres, labels, progress)

    def _gains(self, centres: Floats, progress: Progress) -> Floats:
        """(k,) the fall in J from each cluster's best split, trying the costliest first."""
        gains, best = np.full(len(centres), np.nan), 0.0
        tries_all = len(self.labels) <= _MOST_ROWS_ALL_TRIED
        for index, cluster in sorted(enumerate(self._clusters), key=lambda each: -each[1].SSE):
            if not tries_all and best > cluster.SSE * TIE:
                break
            if cluster.key not in self._known:
                self._known[cluster.key] = self._halves(cluster, centres[index], progress)
            halves = self._known[cluster.key]
            gains[index] = halves.gain if halves else 0.0
            best = max(best, gains[index])
        return gains

    def _halves(self, cluster: _Cluster, centre: Floats, progress: Progress) -> _Halves | None:
        """None if the rows cannot be told apart."""
        points = gather(self.space, cluster.rows)
        offsets = frozen(points - centre)
        squares = np.einsum("ij,ij->i", offsets, offsets)
        if not squares.any():
            return None
        work = len(self.labels) * row_work(2, len(centre))
        pivots = centre + best_halves(offsets, squares, work, progress)
        sides = self.space.nearest(pivots, points)
        if sides[0]:
            pivots = pivots[::-1]
            sides = self.space.nearest(pivots, points)
        if sides.all() or not sides.any():
            return None
        means, SSEs, sizes = _summed(points, sides, frozen(pivots))
        gain = float(np.square(means[0] - means[1]).sum() * sizes.prod() / len(points))
        return _Halves(frozen(pivots), means, (SSEs[0], SSEs[1]), gain)


def _summed(points: Floats, labels: Labels, near: Floats) -> tuple[Floats, list[float], Floats]:
    """Each cluster's mean, SSE and size, given centres `near` the means."""
    sums = ClusterSums(points, labels, near)
    means, precise = sums.move_to_means(near)
    sums = sums if precise else ClusterSums(points, labels, means)
    return means, sums.squares.sum(axis=1).tolist(), sums.sizes.astype(float)


def _whole(space: MetricSpace) -> tuple[Floats, float]:
    """The mean (1, d) of all rows, and their SSE."""
    labels = np.zeros(len(space.points), np.int32)
    means, SSEs, _ = _summed(space.points, labels, space.points[:1])
    return means, SSEs[0]


def _known_halves(_space: MetricSpace) -> dict[tuple[int, int, int], _Halves | None]:
    """By a cluster's `key`. Every k grows the same tree, so a sweep finds each split once."""
    return {}


def _all_at_the_mean(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    return space.cached(_whole)[0].repeat(k, axis=0)


def search_splits(
    space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
) -> Solution:
    """Each split is already the best found, so the best clustering is the run's own end."""
    return Solution(_all_at_the_mean(space, k, seed, progress), space.cached(_whole)[1])


ONE_CLUSTER = Start("whole", mark("One cluster"), False, _all_at_the_mean)
