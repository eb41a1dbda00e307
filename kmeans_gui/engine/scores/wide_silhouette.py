"""The silhouette's sums for a wide table: each pair of rows is measured once, in float32."""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.compiled.kernel import large_kernel
from kmeans_gui.engine.compiled.lanes import LANES, filled, lane_sum, load, roots, store
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.distances.tiles import (
    ROUNDING,
    Float32s,
    all_terms,
    new_terms,
    origin_and_scale,
    slack_of,
    tiles_of,
)
from kmeans_gui.progress import Progress

_FEWEST_COLUMNS, _LEAST_WORK = 16, 100_000_000
# A total is kept for each row and part, and each cluster has at least one part.
_MOST_CLUSTERS = 256
_PART_ROWS, _PART_VALUES = 256, 1 << 16
# A row counts as measured if rounding it moves its mean distances by less than this share.
_PRECISION = 64 * ROUNDING
_LONGEST = 1e15


def is_wide(space: MetricSpace, clusters: int) -> bool:
    rows, columns = space.points.shape
    large = columns >= _FEWEST_COLUMNS and rows * rows * columns >= _LEAST_WORK
    return large and clusters <= _MOST_CLUSTERS and space.metric.is_sum_of_squares


def wide_values(space: MetricSpace, clusters: list[Rows], progress: Progress) -> Floats:
    """(n,) the silhouettes, to about six decimals. NaN where float32 is too coarse for that."""
    points = space.embedded
    size = LANES * max(4, min(_PART_ROWS, _PART_VALUES // points.shape[1]) // LANES)
    split = [np.split(rows, range(size, len(rows), size)) for rows in clusters]
    parts = [part for each in split for part in each]
    padded = [np.resize(part, len(part) + -len(part) % LANES) for part in parts]
    rows, firsts = np.concatenate(padded), np.cumsum([0, *map(len, padded)])
    real = np.concatenate([np.arange(len(b)) < len(a) for a, b in zip(parts, padded, strict=True)])
    tiles = tiles_of(points, rows.astype(np.uint32), *origin_and_scale(points))
    totals, slacks = np.empty((len(parts), len(rows)), np.float32), np.empty(len(rows), np.float32)
    arguments = (tiles, real.astype(np.float32), firsts, totals, slacks)
    _add_distances.over_rows(
        len(parts), size * points.size / 8, *arguments, progress=progress, chunk=1
    )

    counts = np.array([len(cluster) for cluster in clusters])
    ends = np.cumsum([len(each) for each in split])[:-1]
    sums = np.array([each.sum(axis=0, dtype=float)[real] for each in np.split(totals, ends)])
    own = np.repeat(range(len(clusters)), counts), np.arange(len(points))
    others = counts[own[0]] - 1
    within, sums[own] = sums[own] / np.maximum(others, 1), np.inf
    outside = (sums / counts[:, None]).min(axis=0)
    scale = np.maximum(within, outside)
    sure = (slacks[real] < _PRECISION * scale) & (slacks.max() < _LONGEST * ROUNDING)
    values = np.full(len(points), np.nan)
    values[rows[real][sure]] = (others > 0)[sure] * (outside - within)[sure] / scale[sure]
    return values


@large_kernel
def _add_distances(
    start: int,
    stop: int,
    tiles: Float32s,
    real: Float32s,
    firsts: Rows,
    totals: Float32s,
    slacks: Float32s,
) -> None:
    """Fill `totals` (parts, rows) with each row's summed distance to each part.

    A part takes the next half of the parts, round a circle, so that all have the same work.
    """
    parts, columns, width = len(totals), tiles.shape[1], totals.shape[1]
    for part in range(start, stop):
        first, size = firsts[part], 0
        for at in range(first, firsts[part + 1], LANES):
            store(slacks, at, slack_of(tiles, at // LANES))
            size += int(lane_sum(load(real, at)))
        own = np.empty((size, columns), np.float32)
        for i in range(size):
            for column in range(columns):
                own[i, column] = tiles[(first + i) // LANES, column, i % LANES]
        terms, sums = new_terms(size), new_terms(size)
        for ahead in range(parts // 2 + 1):
            other = (part + ahead) % parts
            if 2 * ahead == parts and other < part:
                continue
            for at in range(firsts[other], firsts[other + 1], LANES):
                all_terms(tiles, at // LANES, own, terms)
                total, counted = filled(0), load(real, at)
                for line in range(0, size * LANES, LANES):
                    distances = roots(load(terms, line))
                    total = total + distances
                    store(sums, line, load(sums, line) + distances * counted)
                store(totals, part * width + at, total)
            for i in range(firsts[part + 1] - first):
                totals[other, first + i] = lane_sum(load(sums, i * LANES)) if i < size else 0
            for i in range(len(sums)):
                sums[i] = 0
