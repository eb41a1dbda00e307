"""Where the centres begin."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.compiled.kernel import CHUNK, SMALL_WORK
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.frames import Phase
from kmeans_gui.engine.methods.kmedoids.pam import build
from kmeans_gui.engine.methods.kmodes.modes import cao, huang
from kmeans_gui.engine.methods.stepper import farthest_row, too_close
from kmeans_gui.engine.starts.kmeans_plus_plus import rough_plus_plus
from kmeans_gui.i18n.messages import mark
from kmeans_gui.progress import Progress, portion

if TYPE_CHECKING:
    from kmeans_gui.engine.problem import Problem

_PARTITION_TRIES = 10


@dataclass(frozen=True)
class Start:
    title: str
    seeded: bool
    centres: Callable[[Problem, int, int, Progress], Floats]
    """Called as `centres(problem, k, seed, progress)`; returns (k, d)."""


def first_rows(problem: Problem, k: int, seed: int, progress: Progress) -> Floats:
    return problem.points[:k]


def random_rows(problem: Problem, k: int, seed: int, progress: Progress) -> Floats:
    rng, rows = np.random.default_rng(seed), len(problem.points)

    def batches() -> Iterator[NDArray[np.intp]]:
        # A few draws nearly always do; only a table full of repeats needs shuffling.
        yield rng.integers(rows, size=4 * k)
        for batch in np.array_split(rng.permutation(rows), 1 + rows // CHUNK):
            progress(0)
            yield batch

    return problem.points[problem.distinct_rows(k, batches())]


def random_in_box(problem: Problem, k: int, seed: int, progress: Progress) -> Floats:
    low = high = problem.points[0]
    for first in range(0, len(problem.points), CHUNK):
        progress(first / len(problem.points))
        columns = problem.points[first : first + CHUNK].T.copy()
        low, high = np.minimum(low, columns.min(axis=1)), np.maximum(high, columns.max(axis=1))
    centres = np.random.default_rng(seed).uniform(low, high, (k, len(low)))
    return centres if _all_differ(centres) else random_rows(problem, k, seed, progress)


def kmeans_plus_plus(problem: Problem, k: int, seed: int, progress: Progress) -> Floats:
    """Greedy k-means++: draw a few rows in proportion to their terms of J, and keep the best."""
    rng, points, metric = np.random.default_rng(seed), problem.embedded, problem.metric
    rows, shares = [int(rng.integers(len(points)))], 1 - rng.random((k, 2 + int(np.log(k))))
    if metric.is_sum_of_squares and len(points) * row_work(k, points.shape[1]) > SMALL_WORK:
        rough = rough_plus_plus(points, rows[0], shares[1:], progress)
        if len(rough) == k:
            return problem.points[rough]
    closest = np.full(len(points), np.inf)
    for index in range(1, k):
        report = portion(progress, index, k)
        report(0)
        totals = metric.approach(points, frozen(points[rows[-1:]]), closest, report)[0]
        drawn = _draw(closest, totals, shares[index])
        trials = metric.approach(points, frozen(points[rows[-1:] + drawn]), closest, report)
        rows.append(drawn[int(trials[1:].sum(axis=1).argmin())])
    return problem.points[rows]


def farthest_first(problem: Problem, k: int, seed: int, progress: Progress) -> Floats:
    points = problem.embedded
    rows = [int(np.random.default_rng(seed).integers(len(points)))]
    closest = np.full(len(points), np.inf)
    for index in range(1, k):
        progress(index / k)
        problem.metric.approach(points, frozen(points[rows[-1:]]), closest)
        rows.append(farthest_row(closest))
    return problem.points[rows]


def random_partition(problem: Problem, k: int, seed: int, progress: Progress) -> Floats:
    """The method's own centres of k random groups of equal size."""
    rng = np.random.default_rng(seed)
    stepper = problem.method.stepper(problem, k)
    before = replace(stepper.start(frozen(problem.points[:k])), phase=Phase.ASSIGN)
    for _ in range(_PARTITION_TRIES):
        stepper.labels = rng.permutation(np.arange(len(problem.points), dtype=np.int32) % k)
        centres = stepper.update(before, progress).centres
        if _all_differ(centres):
            return centres
    return random_rows(problem, k, seed, progress)


def best_found(problem: Problem, k: int, seed: int, progress: Progress) -> Floats:
    # The search makes runs, and runs look up starts.
    from kmeans_gui.engine.search import search

    return search(problem, k, seed, progress).centres


def _all_differ(centres: Floats) -> bool:
    return len({centre.tobytes() for centre in centres + 0.0}) == len(centres)


def _draw(weights: Floats, totals: Floats, shares: Floats) -> list[int]:
    """The rows at `shares` of the way through `weights` (n,), which sum to `totals` by chunk."""
    ends = totals.cumsum()
    if ends[-1] <= 0:
        raise too_close()
    rows = []
    for target in shares * ends[-1]:
        chunk = int(ends.searchsorted(target))
        within = weights[chunk * CHUNK : (chunk + 1) * CHUNK].cumsum()
        rest = target - (ends[chunk - 1] if chunk else 0)
        rows.append(chunk * CHUNK + int(within.searchsorted(min(rest, within[-1]))))
    return rows


STARTS: dict[str, Start] = {
    "kmeans++": Start(mark("k-means++"), True, kmeans_plus_plus),
    "first": Start(mark("First k rows"), False, first_rows),
    "random": Start(mark("Random rows"), True, random_rows),
    "box": Start(mark("Random in the bounding box"), True, random_in_box),
    "farthest": Start(mark("Farthest first"), True, farthest_first),
    "partition": Start(mark("Random partition"), True, random_partition),
    "build": Start(mark("BUILD (greedy)"), False, build),
    "huang": Start(mark("Huang’s (by frequency)"), True, huang),
    "cao": Start(mark("Cao’s (by density)"), False, cao),
    "best": Start(mark("Best found"), True, best_found),
}
