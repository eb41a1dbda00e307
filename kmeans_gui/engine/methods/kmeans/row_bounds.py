"""Hamerly's bound, as one number for each row: how far the centres may drift before it is due."""

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.kernel import CHUNK, aligned, large_kernel
from kmeans_gui.engine.compiled.lanes import LANES, store
from kmeans_gui.engine.distances.ties import exactly_nearest
from kmeans_gui.engine.distances.tiles import (
    FAR,
    ROUNDING,
    Float32s,
    load_tile,
    origin_and_scale,
    slack_of,
    tile_work,
    trusted_gaps,
    two_nearest,
)
from kmeans_gui.engine.methods.kmeans.bounds import RANGE, Bounds, Counts
from kmeans_gui.progress import Progress

# Loaded in a loop of their own, this many scattered rows arrive from memory together.
_BATCH = 256


class HamerlyBounds(Bounds):
    """Needs no copy of the points, and nothing prepared."""

    def __init__(self, points: Floats, k: int) -> None:
        super().__init__(points, k, *origin_and_scale(points))
        self._drift = np.zeros(k)
        self._due = np.full(len(points), -1, np.float32)

    def forget(self, row: int | None = None) -> None:
        self._due[slice(None) if row is None else row] = -1

    def _scan(self, labels: Labels, progress: Progress) -> None:
        _add_drift(self._steps, self._drift)
        work = 4 + self._share_measured * (tile_work(*self._rounded.shape) + 32)
        view = (self._origin, self._scale, self._rounded, self._transposed, self._drift)
        arguments = (self._points, labels, *view, self._due, self._found, self._counts)
        _scan.over_rows(len(labels), work, *arguments, progress=progress, chunk=RANGE)


@large_kernel
def _add_drift(steps: Float32s, drift: Floats) -> None:
    """A cluster drifts by its own step plus the longest of the others'."""
    longest = runner_up = 0.0
    for step in steps:
        runner_up = max(runner_up, min(longest, step))
        longest = max(longest, step)
    for j in range(len(drift)):
        drift[j] += steps[j] + (runner_up if steps[j] == longest else longest)


@large_kernel
def _scan(
    start: int,
    stop: int,
    points: Floats,
    labels: Labels,
    origin: Floats,
    scale: float,
    centres: Float32s,
    transposed: Floats,
    drift: Floats,
    due: Float32s,
    found: Labels,
    counts: Counts,
) -> None:
    k, columns = centres.shape
    queue = np.empty(CHUNK + _BATCH, np.uint32)
    tiles = aligned(columns * _BATCH, np.float32).reshape(-1, columns, LANES)
    gaps, nearest = aligned(_BATCH, np.float32), aligned(_BATCH, np.float32)
    exact_terms = np.empty(k)
    queued = moved = measured = 0
    for chunk in range(start, stop, CHUNK):
        end = min(chunk + CHUNK, stop)
        own, limits = labels[chunk:end], due[chunk:end]
        for i in range(end - chunk):
            queue[np.uint32(queued)] = chunk + i
            queued += limits[i] <= drift[np.uint32(max(own[i], 0))]
        taken = 0
        while queued - taken >= (_BATCH if end < stop else 1):
            rows = queue[taken : min(taken + _BATCH, queued)]
            taken += len(rows)
            for at in range(0, len(rows), LANES):
                load_tile(points, rows, at, len(rows), origin, scale, tiles, at // LANES)
            for at in range(0, len(rows), LANES):
                ranking = two_nearest(tiles, at // LANES, centres)
                store(gaps, at, trusted_gaps(ranking, columns, slack_of(tiles, at // LANES)))
                store(nearest, at, ranking[2])
            for i in range(len(rows)):
                row, label = rows[i], np.uint32(nearest[i])
                if gaps[i] > 0:
                    due[row] = min(drift[label] + gaps[i], FAR) * (1 - 2 * ROUNDING)
                else:
                    label = np.uint32(exactly_nearest(points[row], transposed, exact_terms))
                    due[row] = -1
                slot = np.uint32(start + moved)
                found[0, slot], found[1, slot] = row, label
                moved += label != labels[row]
        measured += taken * k
        queued -= taken
        for i in range(queued if taken else 0):
            queue[i] = queue[taken + i]
    counts[0, start // RANGE], counts[1, start // RANGE] = moved, measured
