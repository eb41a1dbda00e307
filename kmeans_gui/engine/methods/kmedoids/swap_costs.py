"""What J would be after swapping a row for a medoid: all k swaps in one pass, with no matrix."""

import numpy as np
from numpy.typing import ArrayLike

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.compiled.kernel import chunk_count, large_kernel
from kmeans_gui.engine.distances.metric import BLOCK, Kinds, load_block, measure_block, new_block
from kmeans_gui.engine.distances.pairwise import gather, is_compiled, pair_terms
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.progress import Progress, portion, unwatched

_BATCH = 8192
_BATCH_TERMS = 1 << 20


class MedoidSet:
    """Medoids, and the nearest two of them for each of the rows that count towards J."""

    def __init__(
        self, space: MetricSpace, rows: Rows, medoids: ArrayLike, progress: Progress = unwatched
    ) -> None:
        self.space, self.rows = space, rows
        self.medoids = np.array(medoids, np.intp)
        self._points = space.embedded if len(rows) == len(space.points) else gather(space, rows)
        self.own = np.zeros(len(rows), np.intp)
        self.nearest, self.second = np.full((2, len(rows)), np.inf)
        if len(self.medoids):
            self._measure(np.arange(len(rows)), progress)

    @property
    def J(self) -> float:
        return float(self.nearest.sum())

    def add(self, row: int, progress: Progress = unwatched) -> None:
        self.medoids = np.append(self.medoids, row)
        self._admit(len(self.medoids) - 1, progress)

    def swap(self, cluster: int, row: int, progress: Progress = unwatched) -> None:
        bereft = np.flatnonzero(self._terms(cluster, progress) <= self.second)
        self.medoids[cluster] = row
        self._admit(cluster, progress)
        self._measure(bereft, progress)

    def costs(self, candidates: Rows, progress: Progress = unwatched) -> Floats:
        """(candidates, k + 1) J with a candidate in each medoid's place, and last, beside them."""
        totals = np.zeros((len(candidates), len(self.medoids) + 1))
        weigh = self._weigh_compiled if is_compiled(self.space) else self._weigh
        for index, first in enumerate(range(0, len(self.rows), _BATCH)):
            report = portion(progress, index, chunk_count(len(self.rows), _BATCH))
            report(0)
            weigh(slice(first, first + _BATCH), candidates, totals, report)
        totals[:, :-1] += totals[:, -1:]
        return totals

    def _weigh(self, batch: slice, candidates: Rows, totals: Floats, progress: Progress) -> None:
        """Add to `totals` what each medoid's rows lose without it, and last, J with all of them."""
        terms = pair_terms(self.space, self.rows[batch], candidates, progress)
        kept = np.minimum(terms, self.nearest[batch])
        losses = np.minimum(terms, self.second[batch]) - kept
        totals[:, -1] += kept.sum(axis=1)
        for cluster in range(len(self.medoids)):
            totals[:, cluster] += losses[:, self.own[batch] == cluster].sum(axis=1)

    def _weigh_compiled(
        self, batch: slice, candidates: Rows, totals: Floats, progress: Progress
    ) -> None:
        points, form = self._points[batch], self.space.metric.form
        state = self.own[batch], self.nearest[batch], self.second[batch]
        arguments = (gather(self.space, candidates), points, *form, *state, totals)
        work = points.size + 4 * len(points)
        _weigh.over_rows(len(candidates), work, *arguments, progress=progress, chunk=64)

    def _terms(self, cluster: int, progress: Progress) -> Floats:
        return pair_terms(self.space, self.rows, self.medoids[[cluster]], progress)[0]

    def _admit(self, cluster: int, progress: Progress) -> None:
        terms = self._terms(cluster, progress)
        self.own[terms < self.nearest] = cluster
        np.minimum(self.second, np.maximum(terms, self.nearest), out=self.second)
        np.minimum(self.nearest, terms, out=self.nearest)

    def _measure(self, places: Rows, progress: Progress) -> None:
        size = _BATCH_TERMS // len(self.medoids)
        for first in range(0, len(places), size):
            progress(first / len(places))
            batch = places[first : first + size]
            terms = pair_terms(self.space, self.rows[batch], self.medoids, progress)
            own, each = terms.argmin(axis=0), np.arange(len(batch))
            self.own[batch], self.nearest[batch] = own, terms[own, each]
            terms[own, each] = np.inf
            self.second[batch] = terms.min(axis=0)


@large_kernel
def _weigh(
    start: int,
    stop: int,
    candidates: Floats,
    points: Floats,
    kinds: Kinds,
    weights: Floats,
    root: bool,
    own: Rows,
    nearest: Floats,
    second: Floats,
    totals: Floats,
) -> None:
    block, terms = new_block(points.shape[1]), new_block(1)[0]
    for first in range(start, stop, BLOCK):
        size = min(BLOCK, stop - first)
        load_block(candidates, first, size, block)
        kept, losses = new_block(1)[0], new_block(totals.shape[1])
        for row in range(len(points)):
            measure_block(block, size, points[row], kinds, weights, root, terms)
            near, far, cluster = nearest[row], second[row], own[row]
            for i in range(size):
                term = terms[i]
                least = term if term < near else near
                kept[i] += least
                losses[cluster, i] += (term if term < far else far) - least
        for i in range(size):
            for cluster in range(totals.shape[1] - 1):
                totals[first + i, cluster] += losses[cluster, i]
            totals[first + i, -1] += kept[i]
