"""A float32 copy of a table in which each tile holds rows that lie near one another."""

from typing import NamedTuple

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.compiled.kernel import aligned, chunk_count, large_kernel
from kmeans_gui.engine.compiled.lanes import LANES, store
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.distances.tiles import (
    Float32s,
    RowList,
    load_tile,
    origin_and_scale,
    tile_work,
    tiles_of,
    two_nearest,
)
from kmeans_gui.progress import Progress, portion

# Parts of the table are sorted separately: each fits the cache, and the cores share them.
_PART_ROWS, _PART_VALUES = 1 << 16, 1 << 21
_PIVOTS = 16
_SMALLEST_SPLIT = 48


class NeighbourTiles(NamedTuple):
    rows: RowList
    """(n,) the rows in the order of the tiles."""
    tiles: Float32s
    origin: Floats
    scale: float


def neighbour_tiles(space: MetricSpace, progress: Progress) -> NeighbourTiles:
    """Made once for each space. Repeated rows end up side by side."""
    made = space.cached(_made)
    if not made:
        points = space.points
        (count, columns), view = points.shape, origin_and_scale(points)
        rows = np.arange(count, dtype=np.uint32)
        pairs = max(chunk_count(count, 2 * _PART_ROWS), chunk_count(points.size, 2 * _PART_VALUES))
        part = LANES * chunk_count(count, 2 * pairs * LANES)
        work, report = 3 * tile_work(_PIVOTS, columns), portion(progress, 0, 2)
        _sort.over_rows(count, work, points, *view, part, rows, progress=report, chunk=part)
        tiles = tiles_of(points, rows, *view, portion(progress, 1, 2))
        made.append(NeighbourTiles(rows, tiles, *view))
    return made[0]


def _made(_space: MetricSpace) -> list[NeighbourTiles]:
    return []


@large_kernel
def _sort(
    start: int, stop: int, points: Floats, origin: Floats, scale: float, part: int, rows: RowList
) -> None:
    """Group the rows by the nearest of a few of them, and then each group in the same way."""
    columns = points.shape[1]
    tile = aligned(columns * LANES, np.float32).reshape(1, columns, LANES)
    pivots = np.empty((_PIVOTS, columns), np.float32)
    cells, grouped = np.empty(part + LANES, np.float32), np.empty(part, np.uint32)
    ends = np.empty(_PIVOTS + 1, np.int64)
    pending = [(first, min(first + part, stop)) for first in range(start, stop, part)]
    while pending:
        first, end = pending.pop()
        size = end - first
        used = pivots[: min(_PIVOTS, 4 * (1 + size // (4 * LANES)))]
        for j in range(len(used)):
            row = rows[first + (2 * j + 1) * size // (2 * len(used))]
            for column in range(columns):
                used[j, column] = (points[row, column] - origin[column]) * scale
        for at in range(first, end, LANES):
            load_tile(points, rows, at, end, origin, scale, tile, 0)
            store(cells, at - first, two_nearest(tile, 0, used)[2])
        for j in range(_PIVOTS + 1):
            ends[j] = 0
        for i in range(size):
            ends[np.uint32(cells[i] + 1)] += 1
        for j in range(_PIVOTS):
            if _SMALLEST_SPLIT <= ends[j + 1] < size:
                pending.append((first + ends[j], first + ends[j] + ends[j + 1]))
            ends[j + 1] += ends[j]
        for i in range(size):
            cell = np.uint32(cells[i])
            grouped[np.uint32(ends[cell])] = rows[np.uint32(first + i)]
            ends[cell] += 1
        for i in range(size):
            rows[np.uint32(first + i)] = grouped[i]
