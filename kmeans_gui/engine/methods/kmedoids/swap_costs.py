"""What J would be after swapping a row for a medoid: all k swaps in one pass, with no matrix."""

import numpy as np
from numpy.typing import ArrayLike

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.compiled.kernel import chunk_count, large_kernel, minimum, vectorised
from kmeans_gui.engine.distances.metric import BLOCK, Kinds, load_block, measure_block, new_block
from kmeans_gui.engine.distances.pairwise import gather, is_compiled, pair_terms, precomputed_terms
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
        self._include(len(self.medoids) - 1, progress)

    def swap(self, cluster: int, row: int, progress: Progress = unwatched) -> None:
        affected = np.flatnonzero(self._terms(cluster, progress) <= self.second)
        self.medoids[cluster] = row
        self._include(cluster, progress)
        self._measure(affected, progress)

    def costs(self, candidates: Rows, progress: Progress = unwatched) -> Floats:
        """(candidates, k + 1) J if a candidate replaced each medoid, and last, if it were added."""
        totals = np.zeros((len(candidates), len(self.medoids) + 1))
        for index, first in enumerate(range(0, len(self.rows), _BATCH)):
            report = portion(progress, index, chunk_count(len(self.rows), _BATCH))
            report(0)
            self._add_costs(slice(first, first + _BATCH), candidates, totals, report)
        totals[:, :-1] += totals[:, -1:]
        return totals

    def _add_costs(
        self, batch: slice, candidates: Rows, totals: Floats, progress: Progress
    ) -> None:
        space, points = self.space, self._points[batch]
        known = precomputed_terms(space, self.rows[batch], candidates, progress)
        state = self.own[batch], self.nearest[batch], self.second[batch]
        arguments = (gather(space, candidates), points, known, *space.metric.form, *state, totals)
        work, interpret = points.size + 4 * len(points), not is_compiled(space)
        _add_swap_costs.over_rows(
            len(candidates), work, *arguments, progress=progress, chunk=64, interpret=interpret
        )

    def _terms(self, cluster: int, progress: Progress) -> Floats:
        terms: Floats = pair_terms(self.space, self.rows, self.medoids[[cluster]], progress)[0]
        return terms

    def _include(self, cluster: int, progress: Progress) -> None:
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
def _add_swap_costs(
    start: int,
    stop: int,
    candidates: Floats,
    points: Floats,
    known: Floats,
    kinds: Kinds,
    weights: Floats,
    root: bool,
    own: Rows,
    nearest: Floats,
    second: Floats,
    totals: Floats,
) -> None:
    """Add to `totals` what each medoid's rows lose without it, and last, J with all of them.

    The terms are measured, unless `known` (candidates, rows) gives them.
    """
    block, terms = new_block(points.shape[1]), new_block(1)[0]
    for first in range(start, stop, BLOCK):
        size = min(BLOCK, stop - first)
        load_block(candidates, first, size, block)
        kept, losses = new_block(1)[0], new_block(totals.shape[1])
        given, out = known[first:], totals[first:]
        for row in range(len(points)):
            if known.size:
                for i in vectorised(size):
                    terms[i] = given[i, row]
            else:
                measure_block(block, size, points[row], kinds, weights, root, terms)
            near, far, cluster = nearest[row], second[row], own[row]
            for i in vectorised(size):
                term = terms[i]
                least = minimum(term, near)
                kept[i] += least
                losses[cluster, i] += minimum(term, far) - least
        for i in vectorised(size):
            for cluster in range(totals.shape[1] - 1):
                out[i, cluster] += losses[cluster, i]
            out[i, -1] += kept[i]
