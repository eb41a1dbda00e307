"""Finding the rows whose nearest mean has changed, while measuring as few rows as possible.

A row's gap is the distance to another centre minus that to its own. It cannot change cluster
before the centres have moved by that much, and is not looked at until then. Rows that are due are
measured in float32. Any that float32 cannot decide, allowing for its worst rounding, go by the
exact float64 rule, so the labels are always those of `Metric.nearest`.
"""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.kernel import chunk_count, large_kernel
from kmeans_gui.engine.compiled.lanes import LANES
from kmeans_gui.engine.distances.tiles import ROUNDING, Float32s
from kmeans_gui.progress import Progress

Counts = NDArray[np.int64]

RANGE = 256
"""Threads split the rows at multiples of this."""
_LONGEST_STEP = 1e30


class Bounds(ABC):
    """Follows the centres of one run over points (n, d), seen from `origin` and at `scale`."""

    def __init__(self, points: Floats, k: int, origin: Floats, scale: float) -> None:
        rows, columns = points.shape
        self._points, self._origin, self._scale = points, origin, scale
        self._centres: Floats | None = None
        self._rounded = np.empty((k, columns), np.float32)
        # Lines of an odd length do not compete for the same cache lines.
        self._transposed = np.zeros((columns, k | 1))
        self._steps = np.zeros(LANES * chunk_count(k, LANES), np.float32)
        """Upper bounds on how far the centres have just moved."""
        self._share_measured = 1.0
        self._found = np.empty((2, rows), np.int32)
        self._counts = np.zeros((2, chunk_count(rows, RANGE)), np.int64)

    def moves(self, centres: Floats, labels: Labels, progress: Progress) -> tuple[Labels, Labels]:
        """The rows whose nearest of `centres` is not their label, and that centre.

        The caller must relabel them before the next call, which also overwrites both arrays.
        """
        first, before = self._centres is None, centres if self._centres is None else self._centres
        view = (self._origin, self._scale, self._rounded, self._transposed, self._steps)
        _take_centres(centres, before, first, *view)
        self._centres = centres
        try:
            self._scan(labels, progress)
        except BaseException:
            self.forget()  # Some bounds assume labels that will now not be set.
            self._counts.fill(0)
            raise
        moved, measured = _join_moves(self._found, self._counts)
        self._share_measured = measured / (len(labels) * len(centres))
        return self._found[0, :moved], self._found[1, :moved]

    @abstractmethod
    def forget(self, row: int | None = None) -> None:
        """Have a row, or every row, measured again, because it was relabelled from outside."""

    @abstractmethod
    def _scan(self, labels: Labels, progress: Progress) -> None:
        """List the moves of each range of rows in `_found`, from the range's first column on.

        `_counts` gets the range's number of moves, and of distances measured.
        """


@large_kernel
def _take_centres(
    centres: Floats,
    before: Floats,
    first: bool,
    origin: Floats,
    scale: float,
    rounded: Float32s,
    transposed: Floats,
    steps: Float32s,
) -> None:
    for j in range(len(centres)):
        step, changed = 0.0, first
        for column in range(centres.shape[1]):
            changed |= centres[j, column] != before[j, column]
        for column in range(centres.shape[1] if changed else 0):
            value = centres[j, column]
            step += ((value - before[j, column]) * scale) ** 2
            transposed[column, j], rounded[j, column] = value, (value - origin[column]) * scale
        steps[j] = min(np.sqrt(step) * (1 + 4 * ROUNDING), _LONGEST_STEP)


@large_kernel
def _join_moves(found: Labels, counts: Counts) -> tuple[int, int]:
    """Join the ranges' lists of moves, and clear `counts`. Returns its two totals."""
    moved = measured = 0
    for index in range(counts.shape[1]):
        for i in range(index * RANGE, index * RANGE + counts[0, index]):
            found[0, moved], found[1, moved] = found[0, i], found[1, i]
            moved += 1
        measured += counts[1, index]
        counts[0, index] = counts[1, index] = 0
    return moved, measured
