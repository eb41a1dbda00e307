"""Points in float32, which is twice as quick, for work that needs no exact answer."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.compiled.kernel import subroutine

Float32s = NDArray[np.float32]

_WIDE = 24


def origin_and_scale(points: Floats) -> tuple[Floats, float]:
    """An origin (d,) among the points, and a scale that makes their spread about 1."""
    sample = np.sort(points[:: 1 + len(points) // 32], axis=0)
    spread = float((sample[-1] - sample[0]).max()) or 1.0
    return sample[len(sample) // 2], 1 / max(spread, 1e-150)


@subroutine
def load_float32(
    points: Floats,
    rows: NDArray[np.uint32],
    origin: Floats,
    scale: float,
    block: Float32s,
    strip: Float32s,
) -> None:
    """Transpose `rows`, shifted and scaled, into `block`. `strip` (8 d,) is scratch space."""
    if points.shape[1] < _WIDE:
        for column in range(points.shape[1]):
            shift = origin[column]
            for i in range(len(rows)):
                block[column, i] = (points[rows[i], column] - shift) * scale
        return
    # Long rows are far faster to read in memory order, so take eight at a time.
    strip_pairs, block_pairs = strip.view(np.uint64), block.view(np.uint64)
    last = len(rows) - 1
    for first in range(0, len(rows), 8):
        a, b = rows[first], rows[min(first + 1, last)]
        c, d = rows[min(first + 2, last)], rows[min(first + 3, last)]
        e, f = rows[min(first + 4, last)], rows[min(first + 5, last)]
        g, h = rows[min(first + 6, last)], rows[min(first + 7, last)]
        eight = a, b, c, d, e, f, g, h
        for column in range(points.shape[1]):
            shift = origin[column]
            for i in range(8):
                strip[8 * column + i] = (points[eight[i], column] - shift) * scale
        for column in range(points.shape[1]):
            for i in range(4):
                block_pairs[column, np.uint32(first // 2) + np.uint32(i)] = strip_pairs[
                    4 * column + i
                ]
