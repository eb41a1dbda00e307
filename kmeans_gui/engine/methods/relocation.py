"""Find best for any stepper: move a centre from where it is least missed to where it helps most."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from kmeans_gui.arrays import Floats, Rows, frozen
from kmeans_gui.engine.distances.metric import TIE
from kmeans_gui.engine.methods.method import Improved, Solution
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.engine.starts.rules import STARTS
from kmeans_gui.progress import Progress, portion

if TYPE_CHECKING:
    from kmeans_gui.engine.problem import Problem

_SAMPLE_ROWS, _ROWS_PER_CLUSTER = 1000, 50
_SMALL_TABLE_RESTARTS = 4
_CANDIDATES = 8
_MOST_ITERATIONS = 300
_HOPE = 8
"""A trial is given up when this many more iterations like the last would not make it pay."""


def search(problem: Problem, k: int, seed: int, progress: Progress, improved: Improved) -> Solution:
    """Explore a small table from several starts; a large one on a sample, and then in full."""
    rng, size = np.random.default_rng(seed), max(_SAMPLE_ROWS, _ROWS_PER_CLUSTER * k)
    sample = _sample(problem, size, k)
    if sample is problem:
        starts = [problem.method.default_start] + ["kmeans++"] * _SMALL_TABLE_RESTARTS
        tries = [
            _explore(
                problem, k, start, 12 + k, rng, portion(progress, index, len(starts)), improved
            )
            for index, start in enumerate(starts)
        ]
        return min(tries, key=lambda found: found.J)
    found = _explore(sample, k, "kmeans++", 2 + k // 2, rng, portion(progress, 0, 3), _untold)
    larger = _sample(problem, 20 * size, k)
    if larger is not problem:
        report = portion(progress, 1, 3)
        found = _relocate(larger, _iterate(larger, found.centres, report), 4, rng, report, _untold)
        labels = problem.nearest(found.centres)
        improved(Solution(found.centres, float(problem.costs(found.centres, labels).sum())))
    # Samples miss small, far-off clusters, so the whole table gets some moves too.
    report = portion(progress, 2, 3)
    return _relocate(problem, _iterate(problem, found.centres, report), 2, rng, report, improved)


def _untold(_found: Solution) -> None:
    """A sample's J means nothing to whoever is watching."""


def _sample(problem: Problem, size: int, k: int) -> Problem:
    """The same problem on about `size` rows, of which at least k are distinct."""
    if len(problem.points) <= 2 * size:
        return problem
    rows = np.union1d(sample_rows(len(problem.points), size), problem.distinct_rows(k))
    return type(problem)(
        problem.points[rows],
        problem.method.name,
        categorical=problem.categorical,
        gamma=problem.gamma,
    )


def _explore(
    problem: Problem,
    k: int,
    start: str,
    patience: int,
    rng: np.random.Generator,
    progress: Progress,
    improved: Improved,
) -> Solution:
    centres = STARTS[start].centres(problem, k, int(rng.integers(2**32)), lambda _: progress(0))
    return _relocate(
        problem, _iterate(problem, centres, progress), patience, rng, progress, improved
    )


def _relocate(
    problem: Problem,
    best: Solution,
    patience: int,
    rng: np.random.Generator,
    progress: Progress,
    improved: Improved,
) -> Solution:
    """Try moves until `patience` of them in a row have failed."""
    k, points = len(best.centres), problem.embedded
    while True:
        improved(best)
        nearest, spare = _spare_centres(problem, best.centres)
        if k == 1 or not nearest.any():
            return best
        for failures in range(patience):
            drawn = rng.choice(len(points), _CANDIDATES, p=nearest / nearest.sum())
            # `approach` first admits its first centre, so that is one which is already there.
            targets = problem.embed(np.vstack([best.centres[:1], problem.points[drawn]]))
            totals = problem.metric.approach(points, targets, nearest.copy())[1:].sum(axis=1)
            # The obvious move comes first; the more that fail, the more is left to chance.
            centres = best.centres.copy()
            row = drawn[totals[: max(1, _CANDIDATES - failures // 2)].argmin()]
            centres[spare[rng.integers(min(k, 1 + failures))]] = problem.points[row]
            trial = _iterate(problem, centres, progress, best.J)
            if trial.J * TIE < best.J:
                best = trial
                break
        else:
            return best


def _spare_centres(problem: Problem, centres: Floats) -> tuple[Floats, Rows]:
    """Each row's term (n,), and the clusters (k,) in order of how little J would miss them."""
    points, k = problem.embedded, len(centres)
    nearest, losses = [], np.zeros(k)
    for batch in np.array_split(points, 1 + len(points) * k // 1_000_000):
        terms = problem.metric.terms(batch, problem.embed(centres))
        own, each = terms.argmin(axis=1), np.arange(len(batch))
        nearest.append(terms[each, own])
        terms[each, own] = np.inf
        losses += np.bincount(own, terms.min(axis=1) - nearest[-1], k)
    return np.concatenate(nearest), losses.argsort(kind="stable")


def _iterate(
    problem: Problem, centres: Floats, progress: Progress, to_beat: float = math.inf
) -> Solution:
    stepper = problem.method.stepper(problem, len(centres))
    frame = stepper.start(frozen(centres))
    for _ in range(_MOST_ITERATIONS):
        before = frame.J
        assigned = stepper.assign(frame, lambda _share: progress(0))
        frame = stepper.update(assigned, lambda _share: progress(0))
        if stepper.settled(frame) or frame.J - _HOPE * (before - frame.J) > to_beat:
            break
    return Solution(frame.centres, frame.J)
