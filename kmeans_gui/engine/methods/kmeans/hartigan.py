"""Hartigan's moves: transfer one row at a time, whenever that lowers J after updating the means.

They get past many partitions on which Lloyd's iteration stops, and never empty a cluster.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.compiled.kernel import aligned, chunk_count, kernel, subroutine
from kmeans_gui.progress import Progress

PointIndices = NDArray[np.int64]

_BLOCK = 256
_PIECE_WORK = 100_000_000
# A move must gain more than rounding could account for.
_MUST_FALL_TO = 1 - 1e-10


class WeightedPoints(NamedTuple):
    """Weighted points: the rows themselves, or the means of small groups of them."""

    points: Floats
    """(m, d)"""
    weights: Floats
    """(m,)"""
    inner_J: float = 0.0
    """The part of J that lies within the groups."""


class Neighbourhood:
    """A working copy of the points in some `clusters`, to be reassigned among those alone."""

    def __init__(
        self,
        weighted: WeightedPoints,
        labels: PointIndices,
        clusters: PointIndices,
        centres: Floats,
    ) -> None:
        k, columns = len(clusters), centres.shape[1]
        self._work = work = len(labels) * k * columns
        self.centres = centres[clusters]
        self.costs, self.masses = np.empty(k), np.empty(k)
        self._counts = np.empty(k, np.int64)
        members = np.empty((2, len(labels)), np.int64)
        size = _find_members.sized(work)(labels, clusters, len(centres), members)
        self.rows, self.labels = members[0, :size], members[1, :size]
        # Transposed in blocks, with the columns padded to an even number.
        shape = (chunk_count(size, _BLOCK), columns + columns % 2, _BLOCK)
        self._blocks = aligned(math.prod(shape), np.float64).reshape(shape)
        _transpose.sized(work)(weighted.points, self.rows, self._blocks)
        self._arrays = (
            *weighted[:2],
            self.rows,
            self.labels,
            self.centres,
            self.masses,
            self._counts,
        )

    def assign(self, progress: Progress) -> float:
        """Lloyd's step. Returns J, or infinity if it left a cluster empty."""
        self._visit(False, progress)
        return self.recentre()

    def transfer(self, progress: Progress) -> float:
        """One pass of Hartigan's moves. Returns the fall in J."""
        return self._visit(True, progress)

    def recentre(self) -> float:
        """Work out the means, masses and costs from the labels. Returns J."""
        J: float = _recentre.sized(self._work)(*self._arrays, self.costs)
        return J

    def _visit(self, moving: bool, progress: Progress) -> float:
        visit, blocks = _visit.sized(self._work), len(self._blocks)
        piece = 1 + _PIECE_WORK // (_BLOCK * self.centres.size)
        fall = 0.0
        for first in range(0, blocks, piece):
            progress(0)
            fall += visit(first, min(first + piece, blocks), moving, self._blocks, *self._arrays)
        return fall


@kernel
def _find_members(
    labels: PointIndices, clusters: PointIndices, k: int, members: PointIndices
) -> int:
    places = np.empty(k, np.int64)
    for j in range(k):
        places[j] = -1
    for place in range(len(clusters)):
        places[clusters[place]] = place
    size = 0
    for row in range(len(labels)):
        place = places[np.uint32(labels[row])]
        members[0, np.uint32(size)], members[1, np.uint32(size)] = row, place
        size += int(place >= 0)
    return size


@kernel
def _transpose(points: Floats, rows: PointIndices, blocks: Floats) -> None:
    for index in range(len(blocks)):
        some = rows[index * _BLOCK : (index + 1) * _BLOCK]
        for column in range(points.shape[1]):
            for i in range(len(some)):
                blocks[index, column, i] = points[np.uint32(some[i]), column]


@kernel
def _recentre(
    points: Floats,
    weights: Floats,
    rows: PointIndices,
    labels: PointIndices,
    centres: Floats,
    masses: Floats,
    counts: PointIndices,
    costs: Floats,
) -> float:
    shifts, squares = np.zeros(centres.shape), np.zeros(centres.shape)
    for j in range(len(centres)):
        masses[j], counts[j], costs[j] = 0, 0, 0
    for i in range(len(rows)):
        row, own = np.uint32(rows[i]), np.uint32(labels[i])
        weight = weights[row]
        masses[own] += weight
        counts[own] += 1
        for column in range(points.shape[1]):
            difference = points[row, column] - centres[own, column]
            shifts[own, column] += weight * difference
            squares[own, column] += weight * difference * difference
    J = 0.0
    for j in range(len(centres)):
        if counts[j] == 0:
            return np.inf
        for column in range(points.shape[1]):
            step = shifts[j, column] / masses[j]
            centres[j, column] += step
            costs[j] += max(squares[j, column] - step * shifts[j, column], 0.0)
        J += costs[j]
    return J


@kernel
def _visit(
    start: int,
    stop: int,
    moving: bool,
    blocks: Floats,
    points: Floats,
    weights: Floats,
    rows: PointIndices,
    labels: PointIndices,
    centres: Floats,
    masses: Floats,
    counts: PointIndices,
) -> float:
    """Find each point's cheapest cluster a block at a time, then check and make the few moves."""
    scratch, chosen = aligned(2 * _BLOCK, np.float64), aligned(_BLOCK, np.int64)
    movers = np.empty(_BLOCK, np.uint32)
    fall = 0.0
    for index in range(start, stop):
        first = index * _BLOCK
        own = labels[first : first + _BLOCK]
        _cheapest(blocks[index], own, centres, counts, moving, scratch, chosen)
        if not moving:
            for i in range(len(own)):
                own[i] = chosen[i]
            continue
        found = 0
        for i in range(len(own)):
            movers[np.uint32(found)] = i
            found += int(chosen[i] != own[i])
        for mover in movers[:found]:
            old, new = np.uint32(own[mover]), np.uint32(chosen[mover])
            if counts[old] == 1:
                continue
            row = np.uint32(rows[first + mover])
            weight, saved, spent = weights[row], 0.0, 0.0
            leaving, joining = weight / (masses[old] - weight), weight / (masses[new] + weight)
            for column in range(points.shape[1]):
                from_old = points[row, column] - centres[old, column]
                from_new = points[row, column] - centres[new, column]
                saved += from_old * from_old
                spent += from_new * from_new
            saved, spent = saved * leaving * masses[old], spent * joining * masses[new]
            if spent < saved * _MUST_FALL_TO:
                for column in range(points.shape[1]):
                    value = points[row, column]
                    centres[old, column] -= leaving * (value - centres[old, column])
                    centres[new, column] += joining * (value - centres[new, column])
                masses[old], masses[new] = masses[old] - weight, masses[new] + weight
                counts[old], counts[new] = counts[old] - 1, counts[new] + 1
                own[mover] = new
                fall += saved - spent
    return fall


@subroutine
def _cheapest(
    block: Floats,
    own: PointIndices,
    centres: Floats,
    counts: PointIndices,
    moving: bool,
    scratch: Floats,
    chosen: PointIndices,
) -> None:
    """The nearest centre or, if `moving`, the cluster whose J an average point adds least to."""
    size, columns, last = len(own), centres.shape[1], len(block) - 2
    for i in range(size):
        scratch[_BLOCK + i], chosen[i] = np.inf, 0
    for j in range(len(centres)):
        staying = joining = 1.0
        if moving:
            staying, joining = counts[j] / max(counts[j] - 1, 1), counts[j] / (counts[j] + 1)
        for column in range(0, last, 2):
            p, q = centres[j, column], centres[j, column + 1]
            for i in range(size):
                u, v = block[column, i] - p, block[column + 1, i] - q
                scratch[i] += u * u + v * v
        p, q = centres[j, last], centres[j, last + 1] if last + 1 < columns else 0.0
        for i in range(size):
            u, v = block[last, i] - p, block[last + 1, i] - q
            cost = (scratch[i] + (u * u + v * v)) * (staying if own[i] == j else joining)
            least, label = scratch[_BLOCK + i], chosen[i]
            scratch[i] = 0.0
            scratch[_BLOCK + i] = cost if cost < least else least
            chosen[i] = j if cost < least else label
