"""Greedy k-means++ for large tables: one pass over a float32 copy for each centre.

The distances only weight a random draw, so their last digits do not matter.
"""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.compiled.kernel import aligned, chunk_count, large_kernel, subroutine
from kmeans_gui.engine.compiled.lanes import LANES, lane_sum, lesser, load, store
from kmeans_gui.engine.distances.metric import BLOCK
from kmeans_gui.engine.distances.tiles import (
    FAR,
    Float32s,
    all_terms,
    new_terms,
    origin_and_scale,
    tiles_of,
)
from kmeans_gui.progress import Progress, portion


def rough_plus_plus(points: Floats, first: int, shares: Floats, progress: Progress) -> list[int]:
    """The row `first`, and one more for each line of random `shares` (k − 1, trials) in (0, 1].

    Stops short if float32 overflows, or cannot tell the remaining rows from those chosen.
    """
    (count, columns), (steps, trials) = points.shape, shares.shape
    report, every_row = portion(progress, 0, steps + 1), np.arange(count, dtype=np.uint32)
    tiles = tiles_of(points, every_row, *origin_and_scale(points), report)
    del every_row
    closest = aligned(len(tiles) * LANES, np.float32)
    closest[:count] = np.inf  # The padding stays at 0, and so is never drawn.
    # The newest centre, then the candidates for the next.
    batch, totals = np.full(1 + trials, first), np.empty((1 + trials, chunk_count(count, BLOCK)))
    work = (trials + 1) * (columns + 3) / 3
    _score_candidates.over_rows(
        count, work / 2, tiles, batch[:1], closest, totals, progress=report, chunk=BLOCK
    )
    rows, best = [first], 0
    for step in range(steps):
        report = portion(progress, step + 1, steps + 1)
        report(0)
        if not _draw(tiles, closest, totals[best], shares[step], batch):
            break
        _score_candidates.over_rows(
            count, work, tiles, batch, closest, totals, progress=report, chunk=BLOCK
        )
        best = 1 + int(totals[1:].sum(axis=1).argmin())
        batch[0] = batch[best]
        rows.append(int(batch[0]))
    return rows


@subroutine
def _values(tiles: Float32s, rows: Rows) -> Float32s:
    values = np.empty((len(rows), tiles.shape[1]), np.float32)
    for j in range(len(rows)):
        for column in range(tiles.shape[1]):
            values[j, column] = tiles[rows[j] // LANES, column, rows[j] % LANES]
    return values


@large_kernel
def _score_candidates(
    start: int, stop: int, tiles: Float32s, batch: Rows, closest: Float32s, totals: Floats
) -> None:
    """Add `batch[0]` as a centre, then sum `closest` by block as if each other were added too."""
    centres, terms, sums = _values(tiles, batch), new_terms(len(batch)), new_terms(len(batch))
    for first in range(start, stop, BLOCK):
        for at in range(first, min(first + BLOCK, stop), LANES):
            all_terms(tiles, at // LANES, centres, terms)
            near = lesser(load(terms, 0), load(closest, at))
            store(closest, at, near)
            for line in range(0, len(batch) * LANES, LANES):
                store(sums, line, load(sums, line) + lesser(load(terms, line), near))
        for j in range(len(batch)):
            totals[j, first // BLOCK] = lane_sum(load(sums, j * LANES))
        for i in range(len(sums)):
            sums[i] = 0


@large_kernel
def _draw(tiles: Float32s, closest: Float32s, totals: Floats, shares: Floats, batch: Rows) -> bool:
    """Draw `batch[1:]` in proportion to `closest`, with `batch[0]` added; `totals` is by block."""
    whole = 0.0
    for total in totals:
        whole += total
    if not 1e-30 < whole < FAR / 2:
        return False
    newest, terms = _values(tiles, batch[:1]), new_terms(1)
    for trial in range(len(shares)):
        index, rest = _find(totals, shares[trial] * whole)
        first, end = index * BLOCK, min((index + 1) * BLOCK, len(closest))
        for at in range(first, end, LANES):
            all_terms(tiles, at // LANES, newest, terms)
            store(closest, at, lesser(load(terms, 0), load(closest, at)))
        batch[1 + trial] = first + _find(closest[first:end], rest)[0]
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
