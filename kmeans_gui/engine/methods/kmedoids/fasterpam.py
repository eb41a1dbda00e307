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
_MOST_SHAKES = 24
_SHAKING_PAIRS = 4_000_000


def search(
    space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
) -> Solution:
    """Explore on few rows, where swaps are cheap, then settle on more until PAM has no swap."""
    rng, count = np.random.default_rng(seed), len(space.points)
    everyone, weighed = np.arange(count), weighed_rows(space)
    best = Solution(space.points[:k], math.inf)

    def offer(medoid_set: MedoidSet) -> None:
        nonlocal best
        rows = nearest_distinct_rows(space, space.points[medoid_set.medoids])
        centres = frozen(space.points[rows])
        J = float(space.costs(centres, space.nearest(centres)).sum())
        if J < best.J:
            best = Solution(centres, J)
            improved(best)

    few = sample_rows(count, min(len(weighed), max(FUNCTION_ROWS, 10 * k)))
    medoid_set = _explore(space, few, k, rng, portion(progress, 0, 3), offer)
    if len(few) < len(weighed):
        medoid_set = MedoidSet(space, weighed, medoid_set.medoids)
        _descend(medoid_set, weighed[medoid_set.nearest.argsort()], portion(progress, 1, 3))
        offer(medoid_set)
    if len(weighed) < count:
        report = portion(progress, 2, 3)
        start = nearest_distinct_rows(space, best.centres)
        medoid_set = MedoidSet(space, everyone, start, report)
        while _descend(medoid_set, candidates_for(medoid_set, report), report):
            offer(medoid_set)
    space.cached(local_optima).add(frozenset(medoid_set.medoids.tolist()))
    return best


def _explore(
    space: MetricSpace,
    rows: Rows,
    k: int,
    rng: np.random.Generator,
    progress: Progress,
    offer: Callable[[MedoidSet], None],
) -> MedoidSet:
    """Descend from BUILD, then again and again from the best medoids with some replaced."""
    shakes = min(_MOST_SHAKES, _SHAKING_PAIRS // len(rows) ** 2) if 1 < k < len(rows) else 0
    best = built(space, rows, k, portion(progress, 0, shakes + 2))
    _descend(best, rng.permutation(rows), portion(progress, 1, shakes + 2))
    offer(best)
    for shake in range(shakes):
        medoids, replaced = best.medoids.copy(), rng.permutation(k)[: rng.integers(2, 7)]
        medoids[replaced] = rng.choice(rows, len(replaced), replace=False)
        trial = MedoidSet(space, rows, medoids)
        _descend(trial, rng.permutation(rows), portion(progress, shake + 2, shakes + 2))
        if trial.J * TIE < best.J:
            best = trial
            offer(best)
    return best


def _descend(medoid_set: MedoidSet, candidates: Rows, progress: Progress) -> bool:
    """Swap as soon as a batch of candidates offers a gain, until none does. True if any did."""
    first_J = medoid_set.J
    # Each candidate's change of J when it was last weighed. Those that came closest go first.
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
