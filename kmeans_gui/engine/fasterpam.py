"""Find best for k-medoids: the eager swaps of Schubert and Rousseeuw's FasterPAM."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from kmeans_gui.engine.distances import FUNCTION_ROWS, sample_rows
from kmeans_gui.engine.kernels import frozen
from kmeans_gui.engine.kmedoids import built, candidates_for, unbeaten, weighed_rows
from kmeans_gui.engine.method import Found, Improved
from kmeans_gui.engine.metric import TIE
from kmeans_gui.engine.pairs import Rows, nearest_distinct_rows
from kmeans_gui.engine.swaps import Placement
from kmeans_gui.progress import Progress, portion

if TYPE_CHECKING:
    from kmeans_gui.engine.problem import Problem

_BATCH = 512
_MOST_SHAKES = 24
_SHAKING_PAIRS = 4_000_000


def search(problem: Problem, k: int, seed: int, progress: Progress, improved: Improved) -> Found:
    """Explore on few rows, where swaps are cheap, then settle on more until PAM has no swap."""
    rng, count = np.random.default_rng(seed), len(problem.points)
    everyone, weighed = np.arange(count), weighed_rows(problem)
    best = Found(problem.points[:k], math.inf)

    def offer(placement: Placement) -> None:
        nonlocal best
        rows = nearest_distinct_rows(problem, problem.points[placement.medoids])
        centres = frozen(problem.points[rows])
        J = float(problem.costs(centres, problem.nearest(centres)).sum())
        if J < best.J:
            best = Found(centres, J)
            improved(best)

    few = sample_rows(count, min(len(weighed), max(FUNCTION_ROWS, 10 * k)))
    placement = _explore(problem, few, k, rng, portion(progress, 0, 3), offer)
    if len(few) < len(weighed):
        placement = Placement(problem, weighed, placement.medoids)
        _descend(placement, weighed[placement.nearest.argsort()], portion(progress, 1, 3))
        offer(placement)
    if len(weighed) < count:
        report = portion(progress, 2, 3)
        start = nearest_distinct_rows(problem, best.centres)
        placement = Placement(problem, everyone, start, report)
        while _descend(placement, candidates_for(placement, report), report):
            offer(placement)
    unbeaten[problem] = frozenset(placement.medoids.tolist())
    return best


def _explore(
    problem: Problem,
    rows: Rows,
    k: int,
    rng: np.random.Generator,
    progress: Progress,
    offer: Callable[[Placement], None],
) -> Placement:
    """Descend from BUILD, then again and again from the best medoids with some replaced."""
    shakes = min(_MOST_SHAKES, _SHAKING_PAIRS // len(rows) ** 2) if 1 < k < len(rows) else 0
    best = built(problem, rows, k, portion(progress, 0, shakes + 2))
    _descend(best, rng.permutation(rows), portion(progress, 1, shakes + 2))
    offer(best)
    for shake in range(shakes):
        medoids, replaced = best.medoids.copy(), rng.permutation(k)[: rng.integers(2, 7)]
        medoids[replaced] = rng.choice(rows, len(replaced), replace=False)
        trial = Placement(problem, rows, medoids)
        _descend(trial, rng.permutation(rows), portion(progress, shake + 2, shakes + 2))
        if trial.J * TIE < best.J:
            best = trial
            offer(best)
    return best


def _descend(placement: Placement, candidates: Rows, progress: Progress) -> bool:
    """Swap as soon as a batch of candidates offers a gain, until none does. True if any did."""
    first_J = placement.J
    # Each candidate's change of J when it was last weighed. Those that came closest go first.
    changes = np.zeros(len(candidates))
    waiting = np.arange(len(candidates))
    batch, waiting = waiting[:_BATCH], waiting[_BATCH:]
    swapped = False
    while len(batch):
        J = placement.J
        costs = placement.costs(candidates[batch], lambda _share: progress(0))[:, :-1]
        changes[batch] = costs.min(axis=1) - J
        gaining = batch[(J + changes[batch]) * TIE < J]
        if len(gaining):
            place, cluster = np.unravel_index(costs.argmin(), costs.shape)
            placement.swap(int(cluster), candidates[batch[place]])
            swapped, batch = True, gaining[changes[gaining].argsort(kind="stable")[:64]]
            continue
        if swapped:
            swapped, waiting = False, changes.argsort(kind="stable")
        batch, waiting = waiting[:_BATCH], waiting[_BATCH:]
    return first_J > placement.J
