"""Find best for k-medoids: the eager swaps of Schubert and Rousseeuw's FasterPAM."""

import math
from collections.abc import Callable

import numpy as np

from kmeans_gui.arrays import Rows, frozen
from kmeans_gui.engine.distances.function_metric import FUNCTION_ROWS
from kmeans_gui.engine.distances.metric import TIE
from kmeans_gui.engine.distances.pairwise import nearest_distinct_rows
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.kmedoids.pam import built, candidates_for, local_optima, weighed_rows
from kmeans_gui.engine.methods.kmedoids.swap_costs import MedoidSet
from kmeans_gui.engine.methods.method import Improved, Solution
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.progress import Progress, portion

_BATCH = 512
_MOST_RESTARTS = 24
_RESTART_PAIRS = 4_000_000


def search(
    space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
) -> Solution:
    """Search a small sample, where swaps are cheap, then more rows until no swap lowers J."""
    rng, count = np.random.default_rng(seed), len(space.points)
    all_rows, sample = np.arange(count), weighed_rows(space)
    best = Solution(space.points[:k], math.inf)

    def keep_if_better(medoid_set: MedoidSet) -> None:
        nonlocal best
        rows = nearest_distinct_rows(space, space.points[medoid_set.medoids])
        centres = frozen(space.points[rows])
        J = float(space.costs(centres, space.nearest(centres)).sum())
        if J < best.J:
            best = Solution(centres, J)
            improved(best)

    few = sample_rows(count, min(len(sample), max(FUNCTION_ROWS, 10 * k)))
    medoid_set = _explore(space, few, k, rng, portion(progress, 0, 3), keep_if_better)
    if len(few) < len(sample):
        medoid_set = MedoidSet(space, sample, medoid_set.medoids)
        _descend(medoid_set, sample[medoid_set.nearest.argsort()], portion(progress, 1, 3))
        keep_if_better(medoid_set)
    if len(sample) < count:
        report = portion(progress, 2, 3)
        start = nearest_distinct_rows(space, best.centres)
        medoid_set = MedoidSet(space, all_rows, start, report)
        while _descend(medoid_set, candidates_for(medoid_set, report), report):
            keep_if_better(medoid_set)
    space.cached(local_optima).add(frozenset(medoid_set.medoids.tolist()))
    return best


def _explore(
    space: MetricSpace,
    rows: Rows,
    k: int,
    rng: np.random.Generator,
    progress: Progress,
    keep_if_better: Callable[[MedoidSet], None],
) -> MedoidSet:
    """Descend from BUILD, then again and again from the best medoids with some replaced."""
    restarts = min(_MOST_RESTARTS, _RESTART_PAIRS // len(rows) ** 2) if 1 < k < len(rows) else 0
    best = built(space, rows, k, portion(progress, 0, restarts + 2))
    _descend(best, rng.permutation(rows), portion(progress, 1, restarts + 2))
    keep_if_better(best)
    for restart in range(restarts):
        medoids, replaced = best.medoids.copy(), rng.permutation(k)[: rng.integers(2, 7)]
        medoids[replaced] = rng.choice(rows, len(replaced), replace=False)
        trial = MedoidSet(space, rows, medoids)
        _descend(trial, rng.permutation(rows), portion(progress, restart + 2, restarts + 2))
        if trial.J * TIE < best.J:
            best = trial
            keep_if_better(best)
    return best


def _descend(medoid_set: MedoidSet, candidates: Rows, progress: Progress) -> bool:
    """Swap as soon as a batch of candidates offers a gain, until none does. True if any did."""
    first_J = medoid_set.J
    # Each candidate's change of J when it was last evaluated. Those that came closest go first.
    changes = np.zeros(len(candidates))
    waiting = np.arange(len(candidates))
    batch, waiting = waiting[:_BATCH], waiting[_BATCH:]
    swapped = False
    while len(batch):
        J = medoid_set.J
        costs = medoid_set.costs(candidates[batch], lambda _share: progress(0))[:, :-1]
        changes[batch] = costs.min(axis=1) - J
        gaining = batch[(J + changes[batch]) * TIE < J]
        if len(gaining):
            place, cluster = np.unravel_index(costs.argmin(), costs.shape)
            medoid_set.swap(int(cluster), candidates[batch[place]])
            swapped, batch = True, gaining[changes[gaining].argsort(kind="stable")[:64]]
            continue
        if swapped:
            swapped, waiting = False, changes.argsort(kind="stable")
        batch, waiting = waiting[:_BATCH], waiting[_BATCH:]
    return first_J > medoid_set.J
