"""The best split of some rows in two that Hartigan's moves find from several starts."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.compiled.kernel import kernel, subroutine
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.progress import Progress

_STARTS, _FINALISTS = 12, 2
_SAMPLE_ROWS = 600
# A sample cannot rank two splits whose gains are within this share of each other.
_CLOSE = 0.93
_SAME_SIDES = 0.9
# Between passes over all rows, those within this share of the way to a centre are revisited.
_BORDER = 0.15
_MOST_PASSES = 100
_LOWER = 1 - 1e-10

Sides = NDArray[np.int8]


def best_halves(offsets: Floats, squares: Floats, work: float, progress: Progress) -> Floats:
    """(2, d) the halves' means, for rows (m, d) measured from their own mean.

    `squares` (m,) holds their squared lengths, which are not all 0. The starts are fixed, so the
    result depends on the rows alone. `work` decides whether the loops are compiled.
    """
    settle = _settle.sized(_STARTS * work)
    rng = np.random.default_rng(0)
    sampled = len(offsets) > 2 * _SAMPLE_ROWS
    sample = frozen(offsets[sample_rows(len(offsets), _SAMPLE_ROWS)]) if sampled else offsets
    # Each start cuts through the mean, across the line to a row drawn by its squared length.
    ends = squares.cumsum()
    drawn = offsets[ends.searchsorted((1 - rng.random(_STARTS)) * ends[-1])]
    starts = [np.array([-row, row]) for row in drawn]
    tries = []
    for centres in starts:
        progress(0)
        sides = np.empty(len(sample), np.int8)
        tries.append((settle(sample, centres, sides), centres, sides))
    tries.sort(key=lambda each: -each[0])
    finalists = tries[:1]
    for gain, centres, sides in tries[1:] if sampled else ():
        agreement = [(sides == other).mean() for _, _, other in finalists]
        differs = all(max(share, 1 - share) < _SAME_SIDES for share in agreement)
        if differs and gain > _CLOSE * tries[0][0] and len(finalists) < _FINALISTS:
            finalists.append((gain, centres, sides))
    candidates = [centres for _, centres, _ in finalists]
    # Cutting off a few far rows is a split that cuts through the mean, and samples, can miss.
    far = int(squares.argmax())
    if not sampled or squares[far] > 0.01 * ends[-1]:
        candidates.append(np.array([np.zeros(offsets.shape[1]), offsets[far]]))
    gains = []
    for centres in candidates:
        progress(0)
        gains.append(settle(offsets, centres, np.empty(len(offsets), np.int8)))
    best: Floats = candidates[int(np.argmax(gains))]
    return best


@subroutine
def _squares_to_both(points: Floats, row: int, centres: Floats) -> tuple[float, float]:
    first = second = 0.0
    for column in range(points.shape[1]):
        u, v = points[row, column] - centres[0, column], points[row, column] - centres[1, column]
        first += u * u
        second += v * v
    return first, second


@subroutine
def _transfer_row(
    points: Floats, row: int, centres: Floats, sizes: Floats, sides: Sides
) -> tuple[bool, float]:
    """Move the row if that lowers J. Returns whether it did, and its margin between the halves."""
    first, second = _squares_to_both(points, row, centres)
    own = sides[row]
    here, there = (second, first) if own else (first, second)
    size, other = sizes[own], sizes[1 - own]
    moves = size > 1 and there * other * (size - 1) < _LOWER * here * size * (other + 1)
    if moves:
        sides[row], sizes[own], sizes[1 - own] = 1 - own, size - 1, other + 1
        leave, join = 1 / (size - 1), 1 / (other + 1)
        for column in range(points.shape[1]):
            value = points[row, column]
            centres[own, column] -= (value - centres[own, column]) * leave
            centres[1 - own, column] += (value - centres[1 - own, column]) * join
    return moves, there - here


@kernel
def _settle(points: Floats, centres: Floats, sides: Sides) -> float:
    """Move `centres` (2, d) to where no row's transfer lowers J. Returns the split's fall in J."""
    rows, columns = points.shape
    sums, sizes = np.zeros((2, columns)), np.zeros(2)
    for row in range(rows):
        first, second = _squares_to_both(points, row, centres)
        side = 1 if second < first else 0
        sides[row] = side
        sizes[side] += 1
        for column in range(columns):
            sums[side, column] += points[row, column]
    if sizes[0] == 0 or sizes[1] == 0:
        return 0.0
    for column in range(columns):
        centres[0, column] = sums[0, column] / sizes[0]
        centres[1, column] = sums[1, column] / sizes[1]
    border = np.empty(rows, np.int64)
    for _ in range(_MOST_PASSES):
        width, count, any_moved = _BORDER * _squares_to_both(centres, 0, centres)[1], 0, False
        for row in range(rows):
            moved, margin = _transfer_row(points, row, centres, sizes, sides)
            any_moved |= moved
            border[count] = row
            count += margin < width
        if not any_moved:
            break
        for _ in range(_MOST_PASSES):
            any_moved = False
            for place in range(count):
                any_moved |= _transfer_row(points, border[place], centres, sizes, sides)[0]
            if not any_moved:
                break
    return float(_squares_to_both(centres, 0, centres)[1] * sizes[0] * sizes[1] / rows)
