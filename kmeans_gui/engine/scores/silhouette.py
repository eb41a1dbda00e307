"""The silhouette, in memory that grows only with the rows."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats, Labels, Rows, frozen
from kmeans_gui.engine.compiled.kernel import fused_subroutine, large_kernel, vectorised
from kmeans_gui.engine.distances.function_metric import FUNCTION_ROWS
from kmeans_gui.engine.distances.metric import (
    BLOCK,
    MISMATCH,
    SQUARED,
    Kinds,
    load_block,
    measure_block,
    new_block,
)
from kmeans_gui.engine.distances.pairwise import gather, is_compiled, precomputed_terms
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.grouping import mean, members
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.engine.scores.wide_silhouette import is_wide, wide_values
from kmeans_gui.progress import Progress, portion, unwatched


@dataclass(frozen=True, eq=False)
class Silhouette:
    values: Floats
    """(n,) NaN for rows that an estimate did not sample."""
    mean: float
    estimated: bool


@dataclass(frozen=True)
class _SampleSizes:
    """Above `exact_rows`, rows are measured against a reference sample of each cluster."""

    exact_rows: int
    sampled_rows: int
    references: int
    references_for_every_row: int


_USUAL = _SampleSizes(20_000, 20_000, 4096, 640)
_WITH_A_FUNCTION = _SampleSizes(FUNCTION_ROWS, FUNCTION_ROWS, 256, 64)
_LEAST_REFERENCES = 16
_BATCH_VALUES = 1 << 20


def silhouette(
    space: MetricSpace,
    labels: Labels,
    k: int,
    progress: Progress = unwatched,
    *,
    every_row: bool = False,
) -> Silhouette | None:
    """By the space's own distance. None with fewer than two clusters, or one for each row.

    An estimate's mean, and its values for the sampled rows, do not depend on `every_row`.
    """
    count = len(labels)
    clusters = [rows for rows in members(labels, k) if len(rows)]
    if not 1 < len(clusters) < count:
        return None
    sizes = _WITH_A_FUNCTION if callable(space.distance) else _USUAL
    if count <= sizes.exact_rows:
        wide = is_wide(space, len(clusters))
        values = wide_values(space, clusters, progress) if wide else np.full(count, np.nan)
        if len(rest := np.flatnonzero(np.isnan(values))):
            values[rest] = _values(space, labels, rest, clusters, progress)
        return Silhouette(values, float(values.mean()), False)
    sample = sample_rows(count, sizes.sampled_rows)
    references = _references(space, clusters, sizes.references, progress)
    sampled = _values(space, labels, sample, references, portion(progress, 0, 1 + every_row))
    values = np.full(count, np.nan)
    if every_row:
        references = _references(space, clusters, sizes.references_for_every_row, progress)
        values = _values(space, labels, np.arange(count), references, portion(progress, 1, 2))
    values[sample] = sampled
    return Silhouette(values, float(sampled.mean()), True)


def _references(
    space: MetricSpace, clusters: list[Rows], total: int, progress: Progress
) -> list[Rows]:
    """About `total` rows, the same number from each cluster that has so many."""
    rng = np.random.default_rng(1)
    halvings = round(np.log2(max(total / len(clusters), _LEAST_REFERENCES)))
    references = []
    for rows in clusters:
        progress(0)
        whole = len(rows) <= 1 << halvings
        references.append(rows if whole else _stratified_sample(space, rows, halvings, rng))
    return references


def _stratified_sample(
    space: MetricSpace, rows: Rows, halvings: int, rng: np.random.Generator
) -> Rows:
    """One row from each of 2^halvings equal cells: unbiased, and less variable than at random."""
    depth = min(len(rows) >> halvings, 8)
    cells = rng.choice(rows, (1, depth << halvings), replace=False)
    for _ in range(halvings):
        some = space.embedded[cells[:, :: 1 + cells.shape[1] // 32]]
        widest = (some.var(axis=1) * space.metric.weights).argmax(axis=1)
        order = space.embedded[cells, widest[:, None]].argsort(axis=1, kind="stable")
        cells = np.take_along_axis(cells, order, axis=1).reshape(2 * len(cells), -1)
    return cells[np.arange(len(cells)), rng.integers(depth, size=len(cells))]


def _values(
    space: MetricSpace, labels: Labels, rows: Rows, clusters: list[Rows], progress: Progress
) -> Floats:
    """(rows,) their silhouettes, against these reference rows of each non-empty cluster."""
    counts = np.array([len(cluster) for cluster in clusters])
    references, bounds = np.concatenate(clusters), np.append(0, counts.cumsum())
    place = np.zeros(labels.max() + 1, np.intp)
    place[labels[references[bounds[:-1]]]] = range(len(clusters))
    own = place[labels[rows]]
    within, outside = np.empty((2, len(rows)))
    size = 1 + _BATCH_VALUES // (space.points.shape[1] if is_compiled(space) else len(references))
    starts = range(0, len(rows), size)
    for index, first in enumerate(starts):
        batch, report = slice(first, first + size), portion(progress, index, len(starts))
        report(0)
        found = _measure(space, rows[batch], own[batch], references, bounds, report)
        within[batch], outside[batch] = found
    others = counts[own] - np.isin(rows, references)
    within /= np.maximum(others, 1)
    scale = np.maximum(within, outside)
    defined = (others > 0) & (scale > 0)
    return np.divide(outside - within, scale, out=np.zeros(len(rows)), where=defined)


def _measure(
    space: MetricSpace, rows: Rows, own: Rows, references: Rows, bounds: Rows, progress: Progress
) -> tuple[Floats, Floats]:
    """Each row's summed distance to its own cluster, and its least mean distance to another.

    Clusters too far to be the nearest are skipped: between numbers, the mean distance to a
    cluster is at least the distance to its mean.
    """
    metric, order = space.metric, own.astype(np.int16).argsort(kind="stable")
    points, others = gather(space, rows[order]), gather(space, references)
    means = frozen([mean(cluster) for cluster in np.split(others, bounds[1:-1])])
    rounding = 1e-14 * abs(means) @ np.maximum(metric.weights, np.sqrt(metric.weights))
    known = space.as_distance(precomputed_terms(space, rows[order], references, progress))
    error = np.full(len(means), np.inf) if known.size or MISMATCH in metric.kinds else rounding
    nearest_first = np.array([np.linalg.norm(means - each, axis=1).argsort() for each in means])
    form = metric.kinds, metric.weights, metric.root or metric.squared
    found = np.empty((2, len(rows)))
    arguments = (
        points,
        own[order],
        others,
        known,
        bounds,
        means,
        error,
        nearest_first,
        *form,
        *found,
    )
    _sums.over_rows(
        len(rows),
        others.size // 4,
        *arguments,
        progress=progress,
        chunk=BLOCK,
        interpret=not is_compiled(space),
    )
    found[:, order] = found.copy()
    return found[0], found[1]


@large_kernel
def _sums(
    start: int,
    stop: int,
    points: Floats,
    own: Rows,
    references: Floats,
    known: Floats,
    bounds: Rows,
    means: Floats,
    error: Floats,
    nearest_first: Rows,
    kinds: Kinds,
    weights: Floats,
    root: bool,
    within: Floats,
    outside: Floats,
) -> None:
    """The distances are measured, unless `known` (references, rows) gives them."""
    block, squares = new_block(points.shape[1]), new_block(2)
    distances, sums = new_block(1)[0], new_block(1)[0]
    wide_euclidean = len(kinds) >= 8 and not known.size
    for column in range(len(kinds)):
        wide_euclidean &= kinds[column] == SQUARED and weights[column] == weights[0]
    for first in range(start, stop, BLOCK):
        size = min(BLOCK, stop - first)
        load_block(points, first, size, block)
        outside[first : first + size] = np.inf
        for cluster in nearest_first[own[first]]:
            measure_block(block, size, means[cluster], kinds, weights, root, distances)
            needed = False
            for i in range(size):
                near = distances[i] - error[cluster] < outside[first + i]
                needed |= near or own[first + i] == cluster
            if not needed:
                continue
            sums[:] = 0
            low, high = bounds[cluster], bounds[cluster + 1]
            while wide_euclidean and low + 1 < high:
                _square_two(block, size, references[low], references[low + 1], squares)
                for i in vectorised(size):
                    one, two = weights[0] * squares[0, i], weights[0] * squares[1, i]
                    sums[i] += np.sqrt(one) + np.sqrt(two) if root else one + two
                low += 2
            for reference in range(low, high):
                if known.size:
                    given = known[reference, first:]
                    for i in vectorised(size):
                        distances[i] = given[i]
                else:
                    measure_block(
                        block, size, references[reference], kinds, weights, root, distances
                    )
                for i in vectorised(size):
                    sums[i] += distances[i]
            for i in range(size):
                if own[first + i] == cluster:
                    within[first + i] = sums[i]
                else:
                    outside[first + i] = min(outside[first + i], sums[i] / (high - bounds[cluster]))


@fused_subroutine
def _square_two(block: Floats, size: int, one: Floats, two: Floats, squares: Floats) -> None:
    """Squared distances to two rows, four columns at a time, to save memory traffic."""
    for i in vectorised(size):
        squares[0, i] = squares[1, i] = 0.0
    for c in range(0, len(one) - 3, 4):
        a0, a1, a2, a3 = one[c], one[c + 1], one[c + 2], one[c + 3]
        b0, b1, b2, b3 = two[c], two[c + 1], two[c + 2], two[c + 3]
        for i in vectorised(size):
            x0, x1, x2, x3 = block[c, i], block[c + 1, i], block[c + 2, i], block[c + 3, i]
            squares[0, i] += (x0 - a0) ** 2 + (x1 - a1) ** 2 + (x2 - a2) ** 2 + (x3 - a3) ** 2
            squares[1, i] += (x0 - b0) ** 2 + (x1 - b1) ** 2 + (x2 - b2) ** 2 + (x3 - b3) ** 2
    for c in range(len(one) - len(one) % 4, len(one)):
        a0, b0 = one[c], two[c]
        for i in vectorised(size):
            squares[0, i] += (block[c, i] - a0) ** 2
            squares[1, i] += (block[c, i] - b0) ** 2
