"""Lloyd's iteration for k-means."""

import math
from dataclasses import replace

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.kernel import SMALL_WORK, large_kernel
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame, Phase, Repairs
from kmeans_gui.engine.methods.kmeans.bounds import Bounds
from kmeans_gui.engine.methods.kmeans.cluster_sums import ClusterSums, cluster_means, first_rows
from kmeans_gui.engine.methods.kmeans.row_bounds import HamerlyBounds
from kmeans_gui.engine.methods.kmeans.tile_bounds import TileBounds
from kmeans_gui.engine.methods.stepper import Stepper, fill_empty
from kmeans_gui.progress import Progress

# When more than one row in this many moves, a fresh sum on all cores is the quicker.
_MANY_MOVED = 10


def kmeans_stepper(space: MetricSpace, k: int) -> Stepper:
    rows, columns = space.points.shape
    return Lloyd(space, k) if rows * row_work(k, columns) > SMALL_WORK else SmallLloyd(space, k)


class SmallLloyd(Stepper):
    """For tables so small that measuring every row costs less than loading the compiler."""

    def update(self, last: Frame, progress: Progress) -> Frame:
        return self.moved_to(cluster_means(self.space.points, self.labels, last.centres), last)


class Lloyd(Stepper):
    """Measures only the rows that might move, and adjusts the totals only for those that do."""

    def __init__(self, space: MetricSpace, k: int) -> None:
        super().__init__(space, k)
        self._points = space.points
        self._cluster_sums: ClusterSums | None = None
        # Made on first use, because dragging a centre starts many runs that never step.
        self._bounds: Bounds | None = None

    def _new_bounds(self, progress: Progress) -> Bounds:
        """In a plane one bound a row does well, and an edit's first step waits for no sorting."""
        rows, columns = self._points.shape
        if columns > 2 and TileBounds.fit(rows, self.k):
            return TileBounds(self.space, self.k, progress)
        return HamerlyBounds(self._points, self.k)

    def assign(self, last: Frame, progress: Progress) -> Frame:
        centres = last.centres
        self._bounds = self._bounds or self._new_bounds(progress)
        rows, new = self._bounds.moves(centres, self.labels, progress)
        old = np.empty_like(new)
        _relabel(self.labels, rows, new, old)
        if self._cluster_sums is None or len(rows) * _MANY_MOVED > len(self.labels):
            self._cluster_sums = None
            filled = first_rows(self.labels, self.k, math.inf).min() >= 0
        else:
            self._cluster_sums.transfer(self._points, centres, rows, old, new)
            filled = np.count_nonzero(self._cluster_sums.sizes) == self.k
        changed = len(rows)
        repairs: Repairs = ()
        if not filled:
            before = self.labels.copy()
            before[rows] = old
            centres, repairs = fill_empty(self.space, centres, self.labels)
            for _, row in repairs:
                self._bounds.forget(row)
            changed = int(np.count_nonzero(self.labels != before))
            self._cluster_sums = None
        self._cluster_sums = self._cluster_sums or ClusterSums(self._points, self.labels, centres)
        return Frame(
            Phase.ASSIGN,
            last.iteration + 1,
            centres,
            self._cluster_sums.J,
            last.centres,
            changed,
            repairs,
        )

    def update(self, last: Frame, progress: Progress) -> Frame:
        if last.changed == 0:  # The run ends here, or the labels were set from outside.
            self._cluster_sums = None
        centres, J = self._means(last.centres)
        return Frame(
            Phase.UPDATE, last.iteration, centres, J, last.basis, last.changed, last.repairs
        )

    def final(self, update: Frame) -> Frame:
        self._bounds = None  # Most of a run's memory, and no longer needed.
        if update.changed == 0:
            return update
        self._cluster_sums = None
        centres, J = self._means(update.centres)
        return replace(update, centres=centres, J=J)

    def _means(self, centres: Floats) -> tuple[Floats, float]:
        self._cluster_sums = self._cluster_sums or ClusterSums(self._points, self.labels, centres)
        means, precise = self._cluster_sums.move_to_means(centres)
        if not precise:
            self._cluster_sums = ClusterSums(self._points, self.labels, means)
            means, _ = self._cluster_sums.move_to_means(means)
        return means, self._cluster_sums.J


@large_kernel
def _relabel(labels: Labels, rows: Labels, new: Labels, old: Labels) -> None:
    for i in range(len(rows)):
        row = np.uint32(rows[i])
        old[i], labels[row] = labels[row], new[i]
