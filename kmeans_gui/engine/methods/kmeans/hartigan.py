"""Hartigan's moves: transfer one row at a time, whenever that lowers J after updating the means.

They get past many partitions on which Lloyd's iteration stops, and never empty a cluster.
Float32 proposes the moves, a tile at a time, and float64 checks and makes them.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.compiled.kernel import (
    inline_subroutine,
    kernel,
    subroutine,
)
from kmeans_gui.engine.compiled.lanes import (
    LANES,
    filled,
    first_bit,
    if_equal,
    less_bits,
    load,
    load_one,
    store,
)
from kmeans_gui.engine.distances.tiles import (
    ALL_LANES,
    Float32s,
    RowList,
    all_terms,
    empty_tiles,
    load_tile,
    new_terms,
    origin_and_scale,
    ranked,
    slack_of,
    trusted_gaps,
    unranked,
    unsure_bits,
)
from kmeans_gui.progress import Progress

PointIndices = NDArray[np.int64]

# Fewer points may run as plain Python, where tiles would only cost time.
_FEWEST_TILED = 80
_PIECE_WORK = 400_000_000
_MOST_PASSES = 200
# A move must gain more than rounding could account for.
_MUST_FALL_TO = 1 - 1e-10
# A swap is abandoned when this many more passes like the last would still not lower J.
_LOOKAHEAD = 16
# The entries of the state from which `_optimise` goes on.
_TILE, _PASSES, _J, _FALL = range(4)


class WeightedPoints(NamedTuple):
    """Weighted points: the rows themselves, or the means of small groups of them."""

    points: Floats
    """(m, d)"""
    weights: Floats
    """(m,)"""
    inner_J: float = 0.0
    """The part of J that lies within the groups."""


class TiledPoints:
    """Some `rows` of weighted points, with room for the tiles that their first pass loads."""

    def __init__(self, weighted: WeightedPoints, rows: RowList, view: tuple[Floats, float]) -> None:
        size, columns = weighted.points.shape
        self.weighted, self.rows, self.view = weighted, rows, view
        self.tiles = empty_tiles(len(rows) if size >= _FEWEST_TILED else 0, columns)
        self.slacks = np.empty(len(self.tiles) * LANES, np.float32)
        self.loaded = False

    @classmethod
    def of(cls, weighted: WeightedPoints) -> "TiledPoints":
        rows = np.arange(len(weighted.points), dtype=np.uint32)
        return cls(weighted, rows, origin_and_scale(weighted.points))


class Neighbourhood:
    """A working copy of the points in some `clusters`, to be reassigned among those alone."""

    def __init__(
        self, every: TiledPoints, labels: PointIndices, clusters: PointIndices, centres: Floats
    ) -> None:
        k = len(clusters)
        self._work = len(labels) * k * centres.shape[1]
        self.clusters, self.centres = clusters, centres[clusters]
        self.costs, self.masses = np.empty(k), np.empty(k)
        self._counts = np.empty(k, np.int64)
        # Labels are float32 here, as lanes are.
        rows, self._own = np.empty(len(labels), np.uint32), np.zeros(len(labels) + LANES, "f4")
        size = _find_members.sized(self._work)(labels, clusters, len(centres), rows, self._own)
        self.rows = rows[:size]
        whole = size == len(labels)
        self._tiled = every if whole else TiledPoints(every.weighted, self.rows, every.view)

    @property
    def labels(self) -> PointIndices:
        """The cluster of each of `rows`."""
        return self.clusters[self._own[: len(self.rows)].astype(np.intp)]

    def optimise(self, tolerance: float, to_beat: float, progress: Progress) -> float:
        """Lloyd's step, then passes of moves until one gains less than the share `tolerance`.

        Gives up if J is not heading below `to_beat`. Returns J, or infinity for an empty cluster.
        """
        tiled, state = self._tiled, np.zeros(4)
        clusters = (self.centres, self.masses, self._counts, self.costs)
        members = (*tiled.weighted[:2], self.rows, self._own)
        tiles = (tiled.tiles, tiled.slacks, tiled.loaded, *tiled.view)
        piece = 1 + _PIECE_WORK // (LANES * (len(self.centres) + 16) * self.centres.shape[1])
        done = False
        while not done:
            progress(0)
            done = _optimise.sized(self._work)(
                piece, state, tolerance, to_beat, *members, *clusters, *tiles
            )
        tiled.loaded = True
        return float(state[_J])


@subroutine
def squared_distance(a: Floats, b: Floats) -> float:
    return _term(a, 0, b, 0, len(a))


@inline_subroutine
def _term(a: Floats, first_a: int, b: Floats, first_b: int, columns: int) -> float:
    """Between stretches of two flat arrays. Four sums, so that no addition waits for the last."""
    p = q = r = s = 0.0
    for column in range(0, columns - 3, 4):
        i, j = np.uint64(first_a + column), np.uint64(first_b + column)
        u, v = a[i] - b[j], a[i + np.uint64(1)] - b[j + np.uint64(1)]
        w = a[i + np.uint64(2)] - b[j + np.uint64(2)]
        x = a[i + np.uint64(3)] - b[j + np.uint64(3)]
        p, q, r, s = p + u * u, q + v * v, r + w * w, s + x * x
    for column in range(columns - columns % 4, columns):
        u = a[first_a + column] - b[first_b + column]
        p += u * u
    return float((p + q) + (r + s))


@kernel
def _find_members(
    labels: PointIndices, clusters: PointIndices, k: int, rows: RowList, own: Float32s
) -> int:
    places = np.empty(k, np.int64)
    for j in range(k):
        places[j] = -1
    for place in range(len(clusters)):
        places[clusters[place]] = place
    size = 0
    for row in range(len(labels)):
        place = places[np.uint32(labels[row])]
        rows[np.uint32(size)], own[np.uint32(size)] = row, place
        size += int(place >= 0)
    return size


@kernel
def _optimise(
    piece: int,
    state: Floats,
    tolerance: float,
    to_beat: float,
    points: Floats,
    weights: Floats,
    rows: RowList,
    own: Float32s,
    centres: Floats,
    masses: Floats,
    counts: PointIndices,
    costs: Floats,
    tiles: Float32s,
    slacks: Float32s,
    loaded: bool,
    origin: Floats,
    scale: float,
) -> bool:
    """Go on from `state` for about `piece` tiles. Returns whether the work is done."""
    members, clusters = (points, weights, rows, own), (centres, masses, counts)
    count = (len(rows) + LANES - 1) // LANES
    while piece > 0:
        start, moving = int(state[_TILE]), state[_PASSES] > 0
        stop = min(start + piece, count)
        for index in range(start, 0 if loaded or moving else min(stop, len(tiles))):
            load_tile(points, rows, index * LANES, len(rows), origin, scale, tiles, index)
            store(slacks, index * LANES, slack_of(tiles, index))
        fall = _visit(start, stop, moving, members, clusters, tiles, slacks, origin, scale)
        state[_TILE], state[_FALL] = stop, state[_FALL] + fall
        piece -= stop - start
        if stop < count:
            break
        fall = state[_FALL]
        J = state[_J] - fall if moving else _recentre(members, clusters, costs)
        state[_TILE], state[_PASSES], state[_J], state[_FALL] = 0, state[_PASSES] + 1, J, 0
        if math.isinf(J):
            return True
        hopeless = J - _LOOKAHEAD * fall > to_beat
        if moving and (fall <= tolerance * abs(J) or hopeless or state[_PASSES] > _MOST_PASSES):
            if to_beat > J:
                state[_J] = _recentre(members, clusters, costs)
            return True
    return False


Members = tuple[Floats, Floats, RowList, Float32s]
"""All points and weights; the rows that take part, and their labels."""
Clusters = tuple[Floats, Floats, PointIndices]
"""The centres, masses and counts."""


@subroutine
def _recentre(members: Members, clusters: Clusters, costs: Floats) -> float:
    """Work out the means, masses and costs from the labels. Returns J."""
    (points, weights, rows, labels), (centres, masses, counts) = members, clusters
    shifts, squares = np.zeros(centres.shape), np.zeros(centres.shape)
    for j in range(len(centres)):
        masses[j], counts[j], costs[j] = 0, 0, 0
    for i in range(len(rows)):
        row, own = rows[i], np.uint32(labels[i])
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


@subroutine
def _visit(
    start: int,
    stop: int,
    moving: bool,
    members: Members,
    clusters: Clusters,
    tiles: Float32s,
    slacks: Float32s,
    origin: Floats,
    scale: float,
) -> float:
    """Give the points of these tiles to their nearest centres or, if `moving`, make the moves."""
    (points, weights, rows, own), (centres, masses, counts) = members, clusters
    k, columns = centres.shape
    values, means = points.reshape(points.size), centres.reshape(centres.size)
    rounded, factors = np.empty((k, columns), np.float32), np.ones((k, 2), np.float32)
    terms, fall = new_terms(k), 0.0
    for j in range(k if len(tiles) else 0):
        _refresh(j, moving, clusters, origin, scale, rounded, factors)
    for index in range(start, stop):
        first, due, unsure = index * LANES, ALL_LANES, ALL_LANES
        if len(tiles):
            due, unsure = _propose(tiles, index, slacks, own, rounded, factors, terms)
        due &= (1 << min(len(rows) - first, LANES)) - 1
        while due:
            lane = first_bit(due)
            due &= due - 1
            row, old, new = int(rows[first + lane]), int(own[first + lane]), int(terms[lane])
            weight, at = weights[row], row * columns
            if moving and counts[old] == 1:
                continue
            if unsure >> lane & 1:
                least = np.inf
                for j in range(k):
                    cost = _term(values, at, means, j * columns, columns)
                    if moving:
                        cost *= masses[j] / (masses[j] + (-weight if j == old else weight))
                    if cost < least:
                        least, new = cost, j
            if new == old or not moving:
                own[first + lane] = new
                continue
            leaving, joining = weight / (masses[old] - weight), weight / (masses[new] + weight)
            saved = _term(values, at, means, old * columns, columns) * leaving * masses[old]
            spent = _term(values, at, means, new * columns, columns) * joining * masses[new]
            if spent < saved * _MUST_FALL_TO:
                own[first + lane] = new
                fall += saved - spent
                for j, share, sign in ((old, -leaving, -1), (new, joining, 1)):
                    centre, point = np.uint32(j), np.uint32(row)
                    for column in range(columns):
                        step = points[point, column] - centres[centre, column]
                        centres[centre, column] += share * step
                    masses[j], counts[j] = masses[j] + sign * weight, counts[j] + sign
                    if len(tiles):
                        _refresh(j, moving, clusters, origin, scale, rounded, factors)
    return fall


@inline_subroutine
def _refresh(
    cluster: int,
    moving: bool,
    clusters: Clusters,
    origin: Floats,
    scale: float,
    rounded: Float32s,
    factors: Float32s,
) -> None:
    """A centre in float32, and what an average point's term counts for if it stays or joins."""
    j, (centres, _, counts) = np.uint32(cluster), clusters
    for column in range(len(origin)):
        rounded[j, column] = (centres[j, column] - origin[column]) * scale
    if moving:
        factors[j, 0] = counts[j] / max(counts[j] - 1, 1)
        factors[j, 1] = counts[j] / (counts[j] + 1)


@inline_subroutine
def _propose(
    tiles: Float32s,
    index: int,
    slacks: Float32s,
    own: Float32s,
    centres: Float32s,
    factors: Float32s,
    terms: Float32s,
) -> tuple[int, int]:
    """Leave each point's cheapest cluster in `terms[:16]`.

    Returns the bits of the points that may move, and of those for which float32 cannot tell.
    """
    all_terms(tiles, index, centres, terms)
    labels, ranking = load(own, index * LANES), unranked()
    for j in range(len(centres)):
        factor = if_equal(labels, filled(j), load_one(factors, 2 * j), load_one(factors, 2 * j + 1))
        ranking = ranked(ranking, load(terms, j * LANES) * factor, j)
    unsure = unsure_bits(trusted_gaps(ranking, centres.shape[1], load(slacks, index * LANES)))
    store(terms, 0, ranking[2])
    return unsure | less_bits(labels, ranking[2]) | less_bits(ranking[2], labels), unsure
