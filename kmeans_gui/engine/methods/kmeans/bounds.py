"""Finding the rows whose nearest mean has changed, while measuring as few rows as possible.

A row's gap is the distance to its second nearest centre minus that to its nearest. It cannot
change cluster before the centres have drifted by that much, and is not looked at until then.
Rows that are due are measured in float32. Any that float32 cannot decide, allowing for its worst
rounding, go by the exact float64 rule, so the labels are always those of `Metric.nearest`.
"""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.float32 import Float32s, load_float32, origin_and_scale
from kmeans_gui.engine.compiled.kernel import (
    CHUNK,
    aligned,
    chunk_count,
    fused_subroutine,
    large_kernel,
    subroutine,
)
from kmeans_gui.engine.distances.metric import BLOCK, TIE
from kmeans_gui.progress import Progress

Counts = NDArray[np.int64]

_ROUNDING = 2.0**-24
_UNDERFLOW = 1e-15
_FAR = np.float32(1e37)


class HamerlyBounds:
    """Remembers, for points (n, d), how far the centres may drift before each row is due."""

    def __init__(self, points: Floats, k: int) -> None:
        rows, columns = points.shape
        self._points = points
        self._origin, self._scale = origin_and_scale(points)
        # Padded to the tiles of `_two_nearest`; centres that are only padding lie at infinity.
        self._centres32 = np.zeros((k + -k % 4, columns + (2 - columns) % 4), np.float32)
        self._centres32[k:] = np.inf
        self._slack = np.empty(k)
        # The centres transposed. Rows of an odd length do not compete for the same cache lines.
        self._exact = np.zeros((columns, k | 1))
        self._drift = np.zeros(k)
        self._due = np.full(rows, -1, np.float32)
        self._share_due = 1.0
        self._found = np.empty((2, rows), np.int32)
        self._counts = np.zeros((2, chunk_count(rows, BLOCK)), np.int64)

    def moves(self, centres: Floats, labels: Labels, progress: Progress) -> tuple[Labels, Labels]:
        """The rows, in order, whose nearest of `centres` is not their label, and that centre.

        The caller must relabel them before the next call, which also overwrites both arrays.
        """
        (rows, columns), k = self._points.shape, len(centres)
        view = (self._origin, self._scale, self._centres32, self._slack, self._exact, self._drift)
        _update_drift(centres, bool(labels[0] < 0), *view)
        self._counts.fill(0)
        work = 4 + self._share_due * (k * (columns + 4) / 5 + 6 * columns + 40)
        arguments = (self._points, labels, *view, self._due, self._found, self._counts)
        try:
            _scan.over_rows(rows, work, *arguments, progress=progress, chunk=BLOCK)
        except BaseException:
            self._due.fill(-1)  # Some bounds assume labels that will now not be set.
            raise
        moved, measured = _join_moves(self._found, self._counts)
        self._share_due = measured / rows
        return self._found[0, :moved], self._found[1, :moved]

    def forget(self, row: int) -> None:
        """Have a row measured again, because it was relabelled from outside."""
        self._due[row] = -1


@large_kernel
def _update_drift(
    centres: Floats,
    first: bool,
    origin: Floats,
    scale: float,
    centres32: Float32s,
    slack: Floats,
    exact: Floats,
    drift: Floats,
) -> None:
    """Take in new centres. A cluster drifts by its own step plus the longest of the others'."""
    k = len(centres)
    steps = np.empty(k)
    longest = runner_up = 0.0
    for j in range(k):
        step = size = 0.0
        for column in range(centres.shape[1]):
            value = centres[j, column]
            shift, place = (value - exact[column, j]) * scale, (value - origin[column]) * scale
            step += shift * shift
            size += place * place
            exact[column, j], centres32[j, column] = value, place
        # Rounding to float32 displaces a point by a share of its distance from the origin.
        slack[j] = 5 * _ROUNDING * np.sqrt(size) + _UNDERFLOW
        steps[j] = 0.0 if first else np.sqrt(step)
        runner_up = max(runner_up, min(longest, steps[j]))
        longest = max(longest, steps[j])
    for j in range(k):
        others = runner_up if steps[j] == longest else longest
        drift[j] += (steps[j] + others) * (1 + _ROUNDING)


@large_kernel
def _scan(
    start: int,
    stop: int,
    points: Floats,
    labels: Labels,
    origin: Floats,
    scale: float,
    centres32: Float32s,
    slack: Floats,
    exact: Floats,
    drift: Floats,
    due: Float32s,
    found: Labels,
    counts: Counts,
) -> None:
    """List the moves of a range of rows in `found`, from its column `start` on."""
    columns = points.shape[1]
    queue = np.empty(CHUNK + BLOCK, np.uint32)
    block = aligned(centres32.shape[1] * BLOCK, np.float32).reshape(-1, BLOCK)
    scratch, nearest = aligned(6 * BLOCK, np.float32), aligned(BLOCK, np.uint32)
    strip, terms = aligned(8 * columns, np.float32), np.empty(len(drift))
    # The worst relative error of a float32 distance, which grows with the chain of additions.
    error = (columns / 2 + 16) * _ROUNDING
    queued = moved = measured = 0
    for chunk in range(start, stop, CHUNK):
        end = min(chunk + CHUNK, stop)
        own, limits = labels[chunk:end], due[chunk:end]
        for i in range(end - chunk):
            queue[np.uint32(queued)] = chunk + i
            queued += limits[i] <= drift[np.uint32(max(own[i], 0))]
        taken = 0
        while queued - taken >= (BLOCK if end < stop else 1):
            rows = queue[taken : min(taken + BLOCK, queued)]
            taken += len(rows)
            load_float32(points, rows, origin, scale, block, strip)
            _two_nearest(block, centres32, scratch, nearest)
            gaps = scratch[4 * BLOCK :]
            for i in range(BLOCK):
                near, far = np.sqrt(gaps[i]), np.sqrt(gaps[BLOCK + i])
                gaps[i] = far * (1 - error) - near * (1 + error) if near < far else 0
            for i in range(len(rows)):
                row, label = rows[i], nearest[i]
                gap = gaps[i] - slack[label]
                if gap > 0:
                    due[row] = min(drift[label] + gap, _FAR) * (1 - 2 * _ROUNDING)
                else:
                    label, due[row] = np.uint32(_exactly_nearest(points[row], exact, terms)), -1
                slot = np.uint32(start + moved)
                found[0, slot], found[1, slot] = row, label
                moved += label != labels[row]
        measured += taken
        queued -= taken
        for i in range(queued if taken else 0):
            queue[i] = queue[taken + i]
    counts[0, start // BLOCK], counts[1, start // BLOCK] = moved, measured


@fused_subroutine
def _two_nearest(
    block: Float32s, centres: Float32s, scratch: Float32s, nearest: NDArray[np.uint32]
) -> None:
    """Leave each row's two least squared distances in parts 4 and 5 of `scratch`.

    Four centres meet four columns at a time, so that the values stay in registers. Parts 0 to 3
    hold their running sums; one array with fixed offsets shows that they do not overlap.
    """
    least, second, last = 4 * BLOCK, 5 * BLOCK, len(block) - 2
    for i in range(BLOCK):
        scratch[least + i], scratch[second + i], nearest[i] = _FAR, _FAR, 0
    for j in range(0, len(centres), 4):
        for column in range(0, last, 4):
            a, b = _four_columns(centres, j, column), _four_columns(centres, j + 1, column)
            c, d = _four_columns(centres, j + 2, column), _four_columns(centres, j + 3, column)
            at = np.uint32(column)
            for i in range(BLOCK):
                x = block[at, i], block[at + 1, i], block[at + 2, i], block[at + 3, i]
                scratch[i] = _add_four(scratch[i], x, a)
                scratch[BLOCK + i] = _add_four(scratch[BLOCK + i], x, b)
                scratch[2 * BLOCK + i] = _add_four(scratch[2 * BLOCK + i], x, c)
                scratch[3 * BLOCK + i] = _add_four(scratch[3 * BLOCK + i], x, d)
        p, q = _four_centres(centres, j, last), _four_centres(centres, j, last + 1)
        at = np.uint32(last)
        for i in range(BLOCK):
            best = scratch[least + i], scratch[second + i], nearest[i]
            u, v = block[at, i], block[at + 1, i]
            best = _rank(best, _add_two(scratch[i], u - p[0], v - q[0]), j)
            best = _rank(best, _add_two(scratch[BLOCK + i], u - p[1], v - q[1]), j + 1)
            best = _rank(best, _add_two(scratch[2 * BLOCK + i], u - p[2], v - q[2]), j + 2)
            best = _rank(best, _add_two(scratch[3 * BLOCK + i], u - p[3], v - q[3]), j + 3)
            scratch[least + i], scratch[second + i], nearest[i] = best
            scratch[i] = scratch[BLOCK + i] = 0
            scratch[2 * BLOCK + i] = scratch[3 * BLOCK + i] = 0


Single = np.float32
Four = tuple[Single, Single, Single, Single]
Ranking = tuple[Single, Single, np.uint32]


@subroutine
def _four_columns(centres: Float32s, j: int, c: int) -> Four:
    return centres[j, c], centres[j, c + 1], centres[j, c + 2], centres[j, c + 3]


@subroutine
def _four_centres(centres: Float32s, j: int, c: int) -> Four:
    return centres[j, c], centres[j + 1, c], centres[j + 2, c], centres[j + 3, c]


@fused_subroutine
def _add_two(total: Single, u: Single, v: Single) -> Single:
    return total + u * u + v * v


@fused_subroutine
def _add_four(total: Single, x: Four, c: Four) -> Single:
    return _add_two(_add_two(total, x[0] - c[0], x[1] - c[1]), x[2] - c[2], x[3] - c[3])


@subroutine
def _rank(best: Ranking, term: Single, j: int) -> Ranking:
    least, second, label = best
    loser = least if term < least else term
    return (
        term if term < least else least,
        loser if loser < second else second,
        np.uint32(j) if term < least else label,
    )


@subroutine
def _exactly_nearest(point: Floats, exact: Floats, terms: Floats) -> int:
    """The same sums and tie rule as `Metric.nearest`, for one point and centres (d, k)."""
    for j in range(len(terms)):
        terms[j] = 0.0
    for column in range(len(point)):
        value = point[column]
        for j in range(len(terms)):
            difference = value - exact[column, j]
            terms[j] += difference * difference
    least, label = np.inf, 0
    for j in range(len(terms) - 1, -1, -1):
        if terms[j] <= least * TIE:
            least, label = min(least, terms[j]), j
    return label


@large_kernel
def _join_moves(found: Labels, counts: Counts) -> tuple[int, int]:
    """Join the ranges' lists of moves. Returns how many rows moved and how many were measured."""
    moved = measured = 0
    for chunk in range(counts.shape[1]):
        for i in range(chunk * BLOCK, chunk * BLOCK + counts[0, chunk]):
            found[0, moved], found[1, moved] = found[0, i], found[1, i]
            moved += 1
        measured += counts[1, chunk]
    return moved, measured
