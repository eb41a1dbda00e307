"""Greedy k-means++ for large tables: one pass over a float32 copy for each centre.

The distances only weight a random draw, so their last digits do not matter.
"""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.compiled.float32 import Float32s, load_float32, origin_and_scale
from kmeans_gui.engine.compiled.kernel import aligned, chunk_count, large_kernel, subroutine
from kmeans_gui.engine.distances.metric import BLOCK
from kmeans_gui.progress import Progress, portion

_LANES = 16


def rough_plus_plus(points: Floats, first: int, shares: Floats, progress: Progress) -> list[int]:
    """The row `first`, and one more for each line of random `shares` (k − 1, trials) in (0, 1].

    Stops short if float32 overflows, or cannot tell the remaining rows from those chosen.
    """
    (count, columns), (steps, trials) = points.shape, shares.shape
    shape = (chunk_count(count, BLOCK), columns + (2 - columns) % 4, BLOCK)
    blocks = aligned(shape[0] * shape[1] * BLOCK, np.float32).reshape(shape)
    report = portion(progress, 0, steps + 1)
    _copy.over_rows(count, 8 * columns, points, *origin_and_scale(points), blocks, progress=report)
    closest = aligned(len(blocks) * BLOCK, np.float32)
    closest[:count] = np.inf  # The padding stays at 0, and so is never drawn.
    # The newest centre, then the candidates for the next.
    batch, totals = np.full(1 + trials, first), np.empty((1 + trials, len(blocks)))
    work = (trials + 1) * (columns + 6) / 3
    _score_candidates.over_rows(
        count, work / trials, blocks, batch[:1], closest, totals, progress=report
    )
    rows, best = [first], 0
    for step in range(steps):
        report = portion(progress, step + 1, steps + 1)
        report(0)
        if not _draw(blocks, closest, totals[best], shares[step], batch):
            break
        _score_candidates.over_rows(count, work, blocks, batch, closest, totals, progress=report)
        best = 1 + int(totals[1:].sum(axis=1).argmin())
        batch[0] = batch[best]
        rows.append(int(batch[0]))
    return rows


@large_kernel
def _copy(
    start: int, stop: int, points: Floats, origin: Floats, scale: float, blocks: Float32s
) -> None:
    rows, strip = np.empty(BLOCK, np.uint32), aligned(8 * points.shape[1], np.float32)
    for first in range(start, stop, BLOCK):
        for i in range(BLOCK):
            rows[i] = min(first + i, stop - 1)
        load_float32(points, rows, origin, scale, blocks[first // BLOCK], strip)


@subroutine
def _values(blocks: Float32s, rows: Rows) -> Float32s:
    values = np.empty((len(rows), blocks.shape[1]), np.float32)
    for j in range(len(rows)):
        for column in range(blocks.shape[1]):
            values[j, column] = blocks[rows[j] // BLOCK, column, rows[j] % BLOCK]
    return values


@subroutine
def _measure(block: Float32s, centres: Float32s, near: Float32s, terms: Float32s) -> None:
    """Fill `terms` (centres, BLOCK), and lower `near` (BLOCK,) to those of the first centre."""
    for j in range(len(centres)):
        p, q = centres[j, 0], centres[j, 1]
        for i in range(BLOCK):
            u, v = block[0, i] - p, block[1, i] - q
            terms[j, i] = u * u + v * v
    # Columns are padded to two and then fours, which spares most of the trips to `terms`.
    for column in range(2, len(block), 4):
        at = np.uint32(column)
        for j in range(len(centres)):
            p, q, r, s = centres[j, at], centres[j, at + 1], centres[j, at + 2], centres[j, at + 3]
            for i in range(BLOCK):
                u, v = block[at, i] - p, block[at + 1, i] - q
                w, x = block[at + 2, i] - r, block[at + 3, i] - s
                terms[j, i] += (u * u + v * v) + (w * w + x * x)
    for i in range(BLOCK):
        near[i] = terms[0, i] if terms[0, i] < near[i] else near[i]


@large_kernel
def _score_candidates(
    start: int, stop: int, blocks: Float32s, batch: Rows, closest: Float32s, totals: Floats
) -> None:
    """Add `batch[0]` as a centre, then sum `closest` by block as if each other were added too."""
    centres = _values(blocks, batch)
    terms = aligned(len(batch) * BLOCK, np.float32).reshape(-1, BLOCK)
    for first in range(start, stop, BLOCK):
        near = closest[first : first + BLOCK]
        _measure(blocks[first // BLOCK], centres, near, terms)
        for j in range(len(batch)):
            line = terms[j]
            for i in range(BLOCK):
                line[i] = line[i] if line[i] < near[i] else near[i]
            # Added in a fixed order of lanes, which the processor can take together.
            for i in range(_LANES):
                lane = np.float32(0)
                for part in range(BLOCK // _LANES):
                    lane += line[part * _LANES + i]
                line[i] = lane
            total = np.float32(0)
            for i in range(_LANES):
                total += line[i]
            totals[j, first // BLOCK] = total


@large_kernel
def _draw(blocks: Float32s, closest: Float32s, totals: Floats, shares: Floats, batch: Rows) -> bool:
    """Draw `batch[1:]` in proportion to `closest`, with `batch[0]` added; `totals` is by block."""
    whole = 0.0
    for total in totals:
        whole += total
    if not 1e-30 < whole < np.inf:
        return False
    newest, terms = _values(blocks, batch[:1]), np.empty((1, BLOCK), np.float32)
    for trial in range(len(shares)):
        index, rest = _find(totals, shares[trial] * whole)
        near = closest[index * BLOCK : (index + 1) * BLOCK]
        _measure(blocks[index], newest, near, terms)
        batch[1 + trial] = index * BLOCK + _find(near, rest)[0]
    return True


@subroutine
def _find(weights: Floats | Float32s, target: float) -> tuple[int, float]:
    """The entry, never one of 0, at which the running sum reaches `target`, and how far into it."""
    found, rest = 0, target
    for index in range(len(weights)):
        if weights[index] > 0:
            found, rest = index, target
            target -= weights[index]
            if target <= 0:
                break
    return found, rest
