"""Exact distances in float64, for every method: sums of per-column differences."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.kernel import (
    CHUNK,
    aligned,
    chunk_count,
    kernel,
    subroutine,
    vectorised,
    where,
)
from kmeans_gui.engine.distances.ties import TIE as TIE
from kmeans_gui.engine.distances.tiles import nearest_by_tiles
from kmeans_gui.progress import Progress, unwatched

SQUARED, ABSOLUTE, MISMATCH = 0, 1, 2
BLOCK = 256
"""Rows measured together, one column at a time, so that the processor takes several at once."""
_TILED_WORK = 400_000

Kinds = NDArray[np.int8]


@dataclass(frozen=True, eq=False)
class Geometry:
    """Nearness is Euclidean or Manhattan once each column is multiplied by its scale."""

    scales: Floats
    """(d,)"""
    manhattan: bool


@dataclass(frozen=True, eq=False)
class Metric:
    """A row's term of J: the weighted sum of its columns' differences from a centre.

    The methods take points (n, d) and centres (k, d) that have been through `embed` and `frozen`.
    """

    kinds: Kinds
    """(d,) SQUARED, ABSOLUTE or MISMATCH."""
    weights: Floats
    """(d,)"""
    root: bool = False
    """The term is the square root of the sum."""
    squared: bool = False
    """The term is the square of the distance, as in k-means."""
    by_direction: ClassVar[bool] = False
    """Rows in proportion are one point."""

    @classmethod
    def uniform(
        cls, kind: int, columns: int, *, root: bool = False, squared: bool = False
    ) -> "Metric":
        return cls(np.full(columns, kind, np.int8), np.ones(columns), root, squared)

    @property
    def geometry(self) -> Geometry | None:
        """What is needed to draw each centre's region over numeric columns, if it can be drawn."""
        manhattan = bool(self.kinds[0] == ABSOLUTE)
        return Geometry(self.weights if manhattan else np.sqrt(self.weights), manhattan)

    def embed(self, points: Floats) -> Floats:
        """The rows as they are measured. A metric on directions would scale them to length 1."""
        return points

    def terms(self, points: Floats, centres: Floats, progress: Progress = unwatched) -> Floats:
        """(n, k) the term of each point to each centre."""
        terms = np.empty((len(centres), len(points)))
        _terms.over_rows(
            len(points),
            row_work(*centres.shape),
            points,
            centres,
            *self.form,
            terms,
            progress=progress,
        )
        return terms.T

    def nearest(self, points: Floats, centres: Floats, progress: Progress = unwatched) -> Labels:
        """(n,) each point's nearest centre."""
        if len(points) * row_work(*centres.shape) > _TILED_WORK and self.is_sum_of_squares:
            return nearest_by_tiles(points, centres, progress)
        labels = np.empty(len(points), np.int32)
        _nearest.over_rows(
            len(points),
            row_work(*centres.shape),
            points,
            centres,
            *self.form,
            labels,
            progress=progress,
        )
        return labels

    def costs(self, points: Floats, centres: Floats, labels: Labels) -> Floats:
        """(n,) the term of each point to its own centre."""
        costs = np.empty(len(points))
        _costs.over_rows(
            len(points), row_work(1, points.shape[1]), points, centres, *self.form, labels, costs
        )
        return costs

    def approach(
        self,
        points: Floats,
        centres: Floats,
        closest: Floats,
        progress: Progress = unwatched,
    ) -> Floats:
        """Lower `closest` (n,) to the terms to `centres[0]`, then try each centre as one more.

        Returns (k, chunks): what `closest` would sum to in each CHUNK of rows with that centre.
        """
        totals = np.empty((len(centres), chunk_count(len(points))))
        arguments = (points, centres, *self.form, closest, totals)
        _approach.over_rows(len(points), row_work(*centres.shape), *arguments, progress=progress)
        return totals

    @property
    def is_sum_of_squares(self) -> bool:
        """Whether a term is the plain squared Euclidean distance."""
        return self.squared and bool(((self.kinds == SQUARED) & (self.weights == 1)).all())

    @property
    def form(self) -> tuple[Kinds, Floats, bool]:
        """The metric as arguments for a kernel."""
        return self.kinds, self.weights, self.root


def row_work(k: int, columns: int) -> int:
    """The work of measuring one row against k centres, with its loading and comparing."""
    return (k + 2) * (columns + 1)


@subroutine
def new_block(lines: int) -> Floats:
    return aligned(lines * BLOCK, np.float64).reshape(lines, BLOCK)


@subroutine
def load_block(points: Floats, first: int, size: int, block: Floats) -> None:
    """Transpose `size` rows from `first` into `block` (d, BLOCK)."""
    rows = points[first : first + size]
    for column in range(points.shape[1]):
        for i in vectorised(size):
            block[column, i] = rows[i, column]


@subroutine
def measure_block(
    block: Floats, size: int, centre: Floats, kinds: Kinds, weights: Floats, root: bool, out: Floats
) -> None:
    """Write the terms of a loaded block to one centre (d,) into `out[:size]`."""
    for i in vectorised(size):
        out[i] = 0.0
    for column in range(len(centre)):
        value, weight = centre[column], weights[column]
        if kinds[column] == SQUARED:
            for i in vectorised(size):
                difference = block[column, i] - value
                out[i] += weight * (difference * difference)
        elif kinds[column] == ABSOLUTE:
            for i in vectorised(size):
                out[i] += weight * abs(block[column, i] - value)
        else:
            for i in vectorised(size):
                out[i] += where(block[column, i] != value, weight, 0.0)
    if root:
        for i in vectorised(size):
            out[i] = np.sqrt(out[i])


@kernel
def _terms(
    start: int,
    stop: int,
    points: Floats,
    centres: Floats,
    kinds: Kinds,
    weights: Floats,
    root: bool,
    terms: Floats,
) -> None:
    block = new_block(points.shape[1])
    for first in range(start, stop, BLOCK):
        size = min(BLOCK, stop - first)
        load_block(points, first, size, block)
        for j in range(len(centres)):
            measure_block(block, size, centres[j], kinds, weights, root, terms[j, first:])


@kernel
def _nearest(
    start: int,
    stop: int,
    points: Floats,
    centres: Floats,
    kinds: Kinds,
    weights: Floats,
    root: bool,
    labels: Labels,
) -> None:
    block = new_block(points.shape[1])
    terms, least, chosen = (
        aligned(BLOCK, np.float64),
        aligned(BLOCK, np.float64),
        aligned(BLOCK, np.int64),
    )
    for first in range(start, stop, BLOCK):
        size = min(BLOCK, stop - first)
        load_block(points, first, size, block)
        for i in range(size):
            least[i], chosen[i] = np.inf, 0
        # Counting down, the last centre to tie with the least so far is the lowest that ties.
        for j in range(len(centres) - 1, -1, -1):
            measure_block(block, size, centres[j], kinds, weights, root, terms)
            for i in range(size):
                term, before, label = terms[i], least[i], chosen[i]
                chosen[i] = j if term <= before * TIE else label
                least[i] = term if term < before else before
        out = labels[first:]
        for i in range(size):
            out[i] = chosen[i]


@kernel
def _costs(
    start: int,
    stop: int,
    points: Floats,
    centres: Floats,
    kinds: Kinds,
    weights: Floats,
    root: bool,
    labels: Labels,
    costs: Floats,
) -> None:
    for row in range(start, stop):
        total, label = 0.0, labels[row]
        for column in range(points.shape[1]):
            difference = points[row, column] - centres[label, column]
            if kinds[column] == SQUARED:
                total += weights[column] * (difference * difference)
            elif kinds[column] == ABSOLUTE:
                total += weights[column] * abs(difference)
            else:
                total += weights[column] * (difference != 0)
        costs[row] = np.sqrt(total) if root else total


@kernel
def _approach(
    start: int,
    stop: int,
    points: Floats,
    centres: Floats,
    kinds: Kinds,
    weights: Floats,
    root: bool,
    closest: Floats,
    totals: Floats,
) -> None:
    block, terms = new_block(points.shape[1]), aligned(BLOCK, np.float64)
    for chunk in range(start, stop, CHUNK):
        lanes = new_block(len(centres))
        for first in range(chunk, min(chunk + CHUNK, stop), BLOCK):
            size = min(BLOCK, stop - first)
            load_block(points, first, size, block)
            near = closest[first:]
            for j in range(len(centres)):
                measure_block(block, size, centres[j], kinds, weights, root, terms)
                if j == 0:
                    for i in range(size):
                        near[i] = min(near[i], terms[i])
                for i in range(size):
                    lanes[j, i] += min(near[i], terms[i])
        for j in range(len(centres)):
            total = 0.0
            for i in range(min(BLOCK, stop - chunk)):
                total += lanes[j, i]
            totals[j, chunk // CHUNK] = total
