"""Find best for any stepper: move the least useful centre to a badly served row, and iterate."""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats, Rows, frozen
from kmeans_gui.engine.distances.metric import TIE
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.method import Improved, Solution, unreported
from kmeans_gui.engine.methods.stepper import StepperFactory
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.engine.starts.start_rules import KMEANS_PLUS_PLUS, Start
from kmeans_gui.progress import Progress, portion

_SAMPLE_ROWS, _ROWS_PER_CLUSTER = 1000, 50
_SMALL_TABLE_RESTARTS = 4
_CANDIDATES = 8
_MOST_ITERATIONS = 300
_LOOKAHEAD = 8
"""A trial stops when this many more drops in J like the last would still not beat the best."""


@dataclass(frozen=True)
class RelocationSearch:
    new_stepper: StepperFactory
    first_start: Start = KMEANS_PLUS_PLUS

    def __call__(
        self, space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
    ) -> Solution:
        """Explore a small table from several starts; a large one on a sample, and then in full."""
        rng, size = np.random.default_rng(seed), max(_SAMPLE_ROWS, _ROWS_PER_CLUSTER * k)
        sample = _sample(space, size, k)
        if sample is space:
            starts = [self.first_start] + [KMEANS_PLUS_PLUS] * _SMALL_TABLE_RESTARTS
            tries = [
                self._explore(
                    space, k, start, 12 + k, rng, portion(progress, index, len(starts)), improved
                )
                for index, start in enumerate(starts)
            ]
            return min(tries, key=lambda found: found.J)
        # A sample's J cannot be compared with the whole table's, so it is not reported.
        found = self._explore(
            sample, k, KMEANS_PLUS_PLUS, 2 + k // 2, rng, portion(progress, 0, 3), unreported
        )
        larger = _sample(space, 20 * size, k)
        if larger is not space:
            report = portion(progress, 1, 3)
            found = self._relocate(
                larger, self._iterate(larger, found.centres, report), 4, rng, report, unreported
            )
            labels = space.nearest(found.centres)
            improved(Solution(found.centres, float(space.costs(found.centres, labels).sum())))
        # Samples miss small, far-off clusters, so the whole table gets some moves too.
        report = portion(progress, 2, 3)
        return self._relocate(
            space, self._iterate(space, found.centres, report), 2, rng, report, improved
        )

    def _explore(
        self,
        space: MetricSpace,
        k: int,
        start: Start,
        patience: int,
        rng: np.random.Generator,
        progress: Progress,
        improved: Improved,
    ) -> Solution:
        centres = start.centres(space, k, int(rng.integers(2**32)), lambda _: progress(0))
        return self._relocate(
            space, self._iterate(space, centres, progress), patience, rng, progress, improved
        )

    def _relocate(
        self,
        space: MetricSpace,
        best: Solution,
        patience: int,
        rng: np.random.Generator,
        progress: Progress,
        improved: Improved,
    ) -> Solution:
        """Try moves until `patience` of them in a row have failed."""
        k, points = len(best.centres), space.embedded
        while True:
            improved(best)
            nearest, spare = _removal_order(space, best.centres)
            if k == 1 or not nearest.any():
                return best
            for failures in range(patience):
                drawn = rng.choice(len(points), _CANDIDATES, p=nearest / nearest.sum())
                # `approach` adds its first centre for good, so pass one that is already in use.
                targets = space.embed(np.vstack([best.centres[:1], space.points[drawn]]))
                totals = space.metric.approach(points, targets, nearest.copy())[1:].sum(axis=1)
                # Try the most promising move first, and choose more randomly after each failure.
                centres = best.centres.copy()
                row = drawn[totals[: max(1, _CANDIDATES - failures // 2)].argmin()]
                centres[spare[rng.integers(min(k, 1 + failures))]] = space.points[row]
                trial = self._iterate(space, centres, progress, best.J)
                if trial.J * TIE < best.J:
                    best = trial
                    break
            else:
                return best

    def _iterate(
        self, space: MetricSpace, centres: Floats, progress: Progress, to_beat: float = math.inf
    ) -> Solution:
        stepper = self.new_stepper(space, len(centres))
        frame = stepper.start(frozen(centres))
        seen: set[float] = set()
        for _ in range(_MOST_ITERATIONS):
            before = frame.J
            assigned = stepper.assign(frame, lambda _share: progress(0))
            frame = stepper.update(assigned, lambda _share: progress(0))
            hoped = frame.J - _LOOKAHEAD * abs(before - frame.J)
            # A method whose J may rise can go round in a circle.
            if stepper.settled(frame) or hoped > to_beat or frame.J in seen:
                break
            seen.add(before)
        return Solution(frame.centres, frame.J)


def _sample(space: MetricSpace, size: int, k: int) -> MetricSpace:
    """The same space on about `size` rows, of which at least k are distinct."""
    if len(space.points) <= 2 * size:
        return space
    rows = np.union1d(sample_rows(len(space.points), size), space.distinct_rows(k))
    return space.like(space.points[rows])


def _removal_order(space: MetricSpace, centres: Floats) -> tuple[Floats, Rows]:
    """Each row's term (n,), and the clusters (k,) by the rise in J if each were removed."""
    points, k = space.embedded, len(centres)
    nearest, losses = [], np.zeros(k)
    for batch in np.array_split(points, 1 + len(points) * k // 1_000_000):
        terms = space.metric.terms(batch, space.embed(centres))
        own, each = terms.argmin(axis=1), np.arange(len(batch))
        nearest.append(terms[each, own])
        terms[each, own] = np.inf
        losses += np.bincount(own, terms.min(axis=1) - nearest[-1], k)
    return np.concatenate(nearest), losses.argsort(kind="stable")
