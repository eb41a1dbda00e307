"""The distinct rows of a table, weighted by how often each occurs."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels, frozen
from kmeans_gui.engine.compiled.kernel import large_kernel
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.kmeans.hartigan import WeightedPoints

# With more of the rows distinct, a copy of them would cost more than it saves.
_MOST_DISTINCT = 0.8
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def every_row(space: MetricSpace) -> WeightedPoints:
    return WeightedPoints(space.points, np.ones(len(space.points)))


def without_repeats(space: MetricSpace) -> WeightedPoints:
    """In the order in which they first occur; every row, if few are repeats."""
    points = space.points
    slots, counts = np.full(2 << len(points).bit_length(), -1, np.int32), np.zeros(len(points))
    _count_repeats(points.view(np.uint64), slots, counts)
    firsts = np.flatnonzero(counts)
    if len(firsts) > _MOST_DISTINCT * len(points):
        return every_row(space)
    return WeightedPoints(frozen(points.take(firsts, axis=0)), counts[firsts])


@large_kernel
def _count_repeats(bits: NDArray[np.uint64], slots: Labels, counts: Floats) -> None:
    """Count each row at its first occurrence. `slots` is a hash table, of a power of two."""
    columns, mask = bits.shape[1], len(slots) - 1
    for row in range(len(bits)):
        mixed = np.uint64(0)
        for column in range(columns):
            mixed = (mixed ^ bits[row, column] ^ bits[row, column] >> np.uint64(32)) * _MIXER
            mixed ^= mixed >> np.uint64(32)
        slot = np.int64(mixed >> np.uint64(1)) & mask
        while slots[slot] >= 0:
            column = 0
            while column < columns and bits[slots[slot], column] == bits[row, column]:
                column += 1
            if column == columns:
                break
            slot = (slot + 1) & mask
        if slots[slot] < 0:
            slots[slot] = row
        counts[slots[slot]] += 1
