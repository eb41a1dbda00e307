"""Clustering for each k in a range."""

from collections.abc import Iterable, Iterator

import numpy as np

from kmeans_gui.engine.distances.pairwise import farthest_row
from kmeans_gui.engine.methods.method import Solution
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import DEFAULT_STOP, Init, Run, StopRule
from kmeans_gui.engine.search import search, settle
from kmeans_gui.progress import Progress, portion, unwatched


def sweep(
    problem: Problem,
    ks: Iterable[int],
    init: Init | None = None,
    seed: int = 0,
    stop: StopRule = DEFAULT_STOP,
    progress: Progress = unwatched,
    effort: int = 1,
) -> Iterator[tuple[int, Solution]]:
    """Yield each k, smallest first, as it is done.

    Without `init`, each k is searched for its best clustering, and J never rises with k,
    unless the method's own updates can raise it.
    """
    wanted = sorted(set(ks))
    for k in wanted[:1] + wanted[-1:]:
        problem.check_k(k)
    previous: Solution | None = None
    for index, k in enumerate(wanted):
        report = portion(progress, index, len(wanted))
        if init is None:
            found = search(problem, k, seed, report, effort=effort)
            if previous and found.J > previous.J:
                found = min(_grown(problem, previous, k, report), found, key=lambda each: each.J)
        else:
            run = Run(problem, k, init, seed, stop, report)
            run.finish(report)
            found = run.solution()
        previous = found
        yield k, found


def _grown(problem: Problem, fewer: Solution, k: int, progress: Progress) -> Solution:
    """Add centres on the farthest rows, which cannot raise J."""
    centres = fewer.centres
    while len(centres) < k:
        progress(0)
        row = farthest_row(problem.costs(centres, problem.nearest(centres)))
        centres = np.vstack([centres, problem.points[row]])
    return settle(problem, centres, progress)
