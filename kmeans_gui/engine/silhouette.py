"""The silhouette, in memory that grows only with the rows."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.kernels import Floats, Labels, frozen, kernel
from kmeans_gui.engine.metric import BLOCK, Kinds, load_block, measure_block
from kmeans_gui.engine.pairs import Rows, is_compiled, pair_terms
from kmeans_gui.engine.problem import Problem
from kmeans_gui.progress import Progress, portion, unwatched

EXACT_ROWS = 20_000
_SAMPLED_ROWS = 8_000
_WITNESSES = 6_000
_WITNESSES_FOR_EVERY_ROW = 640


@dataclass(frozen=True, eq=False)
class Silhouette:
    values: Floats
    """(n,) NaN for rows that an estimate did not sample."""
    mean: float
    estimated: bool


def silhouette(
    problem: Problem,
    labels: Labels,
    k: int,
    progress: Progress = unwatched,
    *,
    every_row: bool = False,
) -> Silhouette | None:
    """By the problem's own distance. None with fewer than two clusters, or one for each row."""
    count = len(labels)
    sizes = np.bincount(labels, minlength=k)
    if not 1 < np.count_nonzero(sizes) < count:
        return None
    rows = np.arange(count)
    if count <= EXACT_ROWS:
        values = _values(problem, labels, rows, _witnesses(labels, sizes, count), progress)
        return Silhouette(values, float(values.mean()), False)
    sample = np.random.default_rng(0).choice(count, _SAMPLED_ROWS, replace=False)
    witnesses = _witnesses(labels, sizes, max(64, _WITNESSES // k))
    sampled = _values(problem, labels, sample, witnesses, portion(progress, 0, 1 + every_row))
    values = np.full(count, np.nan)
    if every_row:
        witnesses = _witnesses(labels, sizes, max(32, _WITNESSES_FOR_EVERY_ROW // k))
        values = _values(problem, labels, rows, witnesses, portion(progress, 1, 2))
    values[sample] = sampled
    return Silhouette(values, float(sampled.mean()), True)


def _witnesses(labels: Labels, sizes: Rows, most: int) -> Rows:
    rng = np.random.default_rng(1)
    clusters = np.split(labels.astype(np.int16).argsort(kind="stable"), sizes.cumsum()[:-1])
    return np.concatenate(
        [rows if len(rows) <= most else rng.choice(rows, most, replace=False) for rows in clusters]
    )


def _values(
    problem: Problem, labels: Labels, rows: Rows, witnesses: Rows, progress: Progress
) -> Floats:
    counts = np.bincount(labels[witnesses])
    own = (np.cumsum(counts > 0) - 1)[labels[rows]]
    counts = counts[counts > 0]
    bounds = np.append(0, counts.cumsum())
    within, beyond = np.empty(len(rows)), np.empty(len(rows))
    metric, work = problem.metric, len(witnesses) * problem.points.shape[1]
    if is_compiled(problem):
        points, others = frozen(problem.embedded[rows]), frozen(problem.embedded[witnesses])
        form = metric.kinds, metric.weights, metric.root or metric.squared
        arguments = (points, own, others, bounds, *form, within, beyond)
        _sums.over_rows(len(rows), work, *arguments, progress=progress, chunk=BLOCK)
    else:
        distances = problem.as_distance(pair_terms(problem, rows, witnesses, progress))
        sums, each = np.add.reduceat(distances, bounds[:-1]), np.arange(len(rows))
        within = sums[own, each]
        sums[own, each] = np.inf
        beyond = (sums / counts[:, None]).min(axis=0)
    companions = counts[own] - np.isin(rows, witnesses)
    within /= np.maximum(companions, 1)
    scale = np.maximum(within, beyond)
    defined = (companions > 0) & (scale > 0)
    return np.divide(beyond - within, scale, out=np.zeros(len(rows)), where=defined)


@kernel
def _sums(
    start: int,
    stop: int,
    points: Floats,
    own: Rows,
    witnesses: Floats,
    bounds: Rows,
    kinds: Kinds,
    weights: Floats,
    root: bool,
    within: Floats,
    beyond: Floats,
) -> None:
    block = np.empty((points.shape[1], BLOCK))
    distances, sums = np.empty(BLOCK), np.empty(BLOCK)
    for first in range(start, stop, BLOCK):
        size = min(BLOCK, stop - first)
        load_block(points, first, size, block)
        beyond[first : first + size] = np.inf
        for cluster in range(len(bounds) - 1):
            sums[:] = 0
            for witness in range(bounds[cluster], bounds[cluster + 1]):
                measure_block(block, size, witnesses[witness], kinds, weights, root, distances)
                for i in range(size):
                    sums[i] += distances[i]
            count = bounds[cluster + 1] - bounds[cluster]
            for i in range(size):
                if own[first + i] == cluster:
                    within[first + i] = sums[i]
                else:
                    beyond[first + i] = min(beyond[first + i], sums[i] / count)
