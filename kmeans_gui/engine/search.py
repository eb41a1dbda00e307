"""Looking for the clustering with the lowest J, by any method."""

import math

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.kernel import job
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.methods.kmeans.cluster_sums import first_rows
from kmeans_gui.engine.methods.method import Improved, Solution, unreported
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run, StopRule, check_seed
from kmeans_gui.progress import Progress, portion, unwatched

__all__ = ["Solution", "search", "settle"]

_TO_THE_END = StopRule(max_iter=10_000)
# A search of a small table makes about this many passes over the data for each row.
_PASSES_PER_ROW = 20
# Renumbering can reopen ties. Each round lowers J, so this is only a guard against rounding.
_MOST_RENUMBERINGS = 20


def search(
    problem: Problem,
    k: int,
    seed: int = 0,
    progress: Progress = unwatched,
    improved: Improved = unreported,
    effort: int = 1,
) -> Solution:
    """The best clustering found, which a further iteration leaves unchanged.

    `improved` is called with each clustering that lowers J, and last with the result.
    `effort` searches are made, of which the first are always the same, so more never raises J.
    """
    problem.check_k(k)
    check_seed(seed)
    lowest, done = math.inf, 0.0

    def advance(share: float) -> None:
        nonlocal done
        done = max(done, share)
        progress(done)

    def report(found: Solution) -> None:
        nonlocal lowest
        if lowest > found.J:
            lowest = found.J
            improved(found)

    def attempt(index: int) -> Solution:
        part, own_seed = portion(advance, index, effort), int(seed) + (index << 32)
        found = problem.method.search(problem, int(k), own_seed, lambda s: part(0.8 * s), report)
        return settle(problem, found.centres, portion(part, 4, 5))

    rows, columns = problem.points.shape
    with job(_PASSES_PER_ROW * rows * rows * row_work(k, columns)):
        best = attempt(0)
        for index in range(1, effort):
            report(best)
            best = min(best, attempt(index), key=lambda found: found.J)
    improved(best)
    return best


def settle(problem: Problem, centres: Floats, progress: Progress) -> Solution:
    """Iterate from `centres` (k, d) to the end, with the clusters numbered by their first rows."""
    k = len(centres)
    order = _by_first_row(problem.nearest(centres, progress=lambda _share: progress(0)), k)
    for _ in range(_MOST_RENUMBERINGS):
        run = Run(problem, k, centres[order], stop=_TO_THE_END)
        run.finish(progress)
        found, order = run.solution(), _by_first_row(run.labels_at(-1), k)
        centres = found.centres
        del run  # Free its memory before the next run allocates.
        # Where k grows, clusters are numbered in the order in which they were made.
        if order == sorted(order) or problem.method.grows:
            break
    return found


def _by_first_row(labels: Labels, k: int) -> list[int]:
    """The clusters in order of first appearance; any that are empty come last."""
    order: list[int] = np.argsort(first_rows(labels, k).astype(np.uint64), kind="stable").tolist()
    return order
