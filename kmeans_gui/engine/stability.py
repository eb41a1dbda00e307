"""Hennig's bootstrap: how much of each cluster comes back when the rows are resampled."""

import numpy as np

from kmeans_gui.arrays import Floats, Labels, Rows
from kmeans_gui.engine.batch_kmeans import batch_kmeans
from kmeans_gui.engine.compiled.kernel import job
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.grouping import members
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Init, Run
from kmeans_gui.engine.scores.indices import confusion
from kmeans_gui.progress import Progress, portion, unwatched

RESAMPLES = 100

_MOST_ROWS, _MOST_ROWS_WITH_A_FUNCTION, _ROWS_PER_CLUSTER = 2000, 100, 20
_LEAST_OF_A_CLUSTER = 10
_FEWEST_RESTARTS, _MOST_RESTARTS = 2, 10
_RESTART_WORK = 500_000


def bootstrap_stability(
    problem: Problem, centres: Floats, labels: Labels, seed: int = 0, progress: Progress = unwatched
) -> Floats:
    """(k,) each cluster's mean Jaccard index with its best match in a resample's clustering.

    As in R's `clusterboot`, a row that is drawn twice is used once, and a resample without any
    row of a cluster does not count for it. An empty cluster gets NaN.
    """
    k, rng = len(centres), np.random.default_rng(seed)
    rows = _proportional_sample(labels, k, most_rows(problem, k), rng)
    resamples = [np.unique(rng.choice(rows, len(rows))) for _ in range(RESAMPLES)]
    totals, counts = np.zeros(k), np.zeros(k)
    found = _clustered(problem, resamples, centres, rng, progress)
    for resample, again in zip(resamples, found, strict=True):
        shared = confusion(labels[resample], again, k, k)
        sizes = shared.sum(axis=1)
        either = sizes[:, None] + shared.sum(axis=0) - shared
        totals += (shared / np.maximum(either, 1)).max(axis=1)
        counts += sizes > 0
    return np.where(counts > 0, totals / np.maximum(counts, 1), np.nan)


def most_rows(problem: Problem, k: int) -> int:
    """A table with more rows than this is resampled from a sample of about so many."""
    most = _MOST_ROWS_WITH_A_FUNCTION if callable(problem.distance) else _MOST_ROWS
    return max(most, _ROWS_PER_CLUSTER * k)


def _proportional_sample(labels: Labels, k: int, most: int, rng: np.random.Generator) -> Rows:
    """The same share of every cluster, but enough of a small one to judge it."""
    share = most / len(labels)
    parts = []
    for rows in members(labels, k):
        size = max(round(share * len(rows)), _LEAST_OF_A_CLUSTER)
        parts.append(rows if len(rows) <= size else rng.choice(rows, size, replace=False))
    return np.sort(np.concatenate(parts))


def _clustered(
    problem: Problem,
    resamples: list[Rows],
    centres: Floats,
    rng: np.random.Generator,
    progress: Progress,
) -> list[Labels]:
    """Each resample's labels, from the best of some fresh runs and one from `centres`.

    Without the fresh runs, clusters cut out of noise would seem stable. Without the other,
    an unlucky start would count against clusters that are.
    """
    method, k = problem.method, len(centres)
    work = len(resamples[0]) * row_work(*centres.shape)
    if method.can_hold and method.by_nearest_centre and problem.metric.is_sum_of_squares:
        restarts = min(max(_RESTART_WORK // work, _FEWEST_RESTARTS), _MOST_RESTARTS)
        return batch_kmeans(problem.points, resamples, k, restarts, rng, progress, centres)
    seeded = [rule.name for rule in method.start_rules if rule.seeded]
    starts: list[Init] = [*seeded[:1] * _FEWEST_RESTARTS] or [method.default_start]
    found = []
    with job(RESAMPLES * work):
        for index, rows in enumerate(resamples):
            part, report = problem.like(problem.points[rows]), portion(progress, index, RESAMPLES)
            fillable = part.distinct(k)
            inits = [*starts, centres] if fillable == k and not method.grows else starts
            runs = [Run(part, fillable, init, int(rng.integers(2**32))) for init in inits]
            for place, run in enumerate(runs):
                run.finish(portion(report, place, len(runs)))
            found.append(min(runs, key=lambda run: run.J_at(-1)).labels_at(-1))
    return found
