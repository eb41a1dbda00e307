"""Elkan's bounds, kept for each tile of neighbouring rows instead of for each row.

For every centre, a tile stores the least gap of its rows: how much farther that centre is than
the row's own. The gap shrinks by the centres' steps. Once it is used up, the tile is measured
against that centre and its rows' own. Neighbours have the same few rivals, so most centres are
passed over, and a tile of repeated rows costs no more than one row.
"""

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.kernel import aligned, chunk_count, large_kernel
from kmeans_gui.engine.compiled.lanes import (
    LANES,
    filled,
    first_bit,
    if_equal,
    if_less,
    less_bits,
    load,
    lowest,
    store,
)
from kmeans_gui.engine.distances.neighbour_tiles import neighbour_tiles
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.distances.ties import exactly_nearest
from kmeans_gui.engine.distances.tiles import (
    FAR,
    ROUNDING,
    Float32s,
    RowList,
    at_least,
    at_most,
    four_terms,
    new_terms,
    ranked,
    store_four,
    unranked,
    unsure_bits,
    widest_slack,
)
from kmeans_gui.engine.methods.kmeans.bounds import RANGE, Bounds, Counts
from kmeans_gui.progress import Progress

_MOST_BYTES = 256 << 20
_UP, _DOWN = 1 + 4 * ROUNDING, 1 - 4 * ROUNDING
# So that a gap of 0 counts as used up even if no centre moved.
_LEAST_GROWTH = 1e-30
# The columns of `TileBounds._states`.
_SLACK, _GROWTH, _SOLE_OWNER = range(3)


class TileBounds(Bounds):
    @staticmethod
    def fit(rows: int, k: int) -> bool:
        """Whether the gaps fit in the memory allowed for them."""
        return 4 * rows * chunk_count(k, LANES) <= _MOST_BYTES

    def __init__(self, space: MetricSpace, k: int, progress: Progress) -> None:
        self._rows, self._tiles, origin, scale = neighbour_tiles(space, progress)
        super().__init__(space.points, k, origin, scale)
        count = len(self._tiles)
        self._gaps = aligned(count * len(self._steps), np.float32).reshape(count, -1)
        self._gaps[:, k:] = FAR
        self._owners = aligned(count * LANES, np.float32)
        self._reaches = aligned(count * LANES, np.float32)
        """Upper bounds on each row's distance to its own centre, when it was last measured."""
        self._states = np.zeros((count, 3), np.float32)
        """Each tile's slack, how far its reaches may have grown, and its one owner or −1."""
        self._stale = [slice(0, count)]

    def forget(self, row: int | None = None) -> None:
        if row is None:
            self._stale = [slice(0, len(self._tiles))]
        else:
            tile = int((self._rows == row).argmax()) // LANES
            self._stale.append(slice(tile, tile + 1))

    def _scan(self, labels: Labels, progress: Progress) -> None:
        (rows, columns), k = self._points.shape, len(self._rounded)
        bounds = (self._rows, self._tiles, self._gaps, self._owners, self._states)
        while self._stale:
            stale = self._stale.pop()
            _restart(stale.start, stale.stop, k, labels, *bounds)
        work = 2 + k / 32 + self._share_measured * k * (columns + 16) / 4
        centres = (self._rounded, self._transposed, self._steps)
        arguments = (self._points, *centres, *bounds, self._reaches, self._found, self._counts)
        _scan.over_rows(rows, work, *arguments, progress=progress, chunk=RANGE)


@large_kernel
def _restart(
    start: int,
    stop: int,
    k: int,
    labels: Labels,
    rows: RowList,
    tiles: Float32s,
    gaps: Float32s,
    owners: Float32s,
    states: Float32s,
) -> None:
    """Have these tiles measured against every centre, and take their owners from `labels`."""
    for index in range(start, stop):
        for j in range(k):
            gaps[index, j] = -1
        for place in range(index * LANES, (index + 1) * LANES):
            owners[place] = labels[rows[min(place, len(rows) - 1)]]
        states[index, _SLACK], states[index, _SOLE_OWNER] = widest_slack(tiles, index), 0


@large_kernel
def _scan(
    start: int,
    stop: int,
    points: Floats,
    centres: Float32s,
    transposed: Floats,
    steps: Float32s,
    rows: RowList,
    tiles: Float32s,
    gaps: Float32s,
    owners: Float32s,
    states: Float32s,
    reaches: Float32s,
    found: Labels,
    counts: Counts,
) -> None:
    """List the moves of a range of tiles' rows in `found`, from its column `start` on."""
    (k, columns), width = centres.shape, len(steps)
    terms, exact_terms, rivals = new_terms(k), np.empty(k), np.zeros(width + 3, np.int64)
    moved = measured = 0
    for first in range(start, stop, LANES):
        index = np.uint32(first // LANES)
        line, sole = first // LANES * width, states[index, _SOLE_OWNER]
        step = steps[np.uint32(max(sole, 0))]
        if sole < 0:
            for lane in range(LANES):
                step = max(step, steps[np.uint32(owners[np.uint32(first + lane)])])
        states[index, _GROWTH] = min((states[index, _GROWTH] + step) * _UP + _LEAST_GROWTH, FAR)
        growth, due = filled(states[index, _GROWTH]), 0
        for j in range(0, width, LANES):
            gap = load(gaps, line + j) * _DOWN - load(steps, j)
            store(gaps, line + j, gap)
            due |= less_bits(gap, growth)
        if not due:
            continue

        for lane in range(LANES if sole < 0 else 0):
            gaps[index, np.uint32(owners[np.uint32(first + lane)])] = -1
        if sole >= 0:
            gaps[index, np.uint32(sole)] = -1
        count = 0
        for j in range(0, width, LANES):
            bits = less_bits(load(gaps, line + j), growth) & (1 << min(k - j, LANES)) - 1
            while bits:
                rivals[np.uint32(count)] = j + first_bit(bits)
                count += 1
                bits &= bits - 1
        # The last four may take in centres left over from other tiles, whose terms go unused.
        for i in range(0, count, 4):
            at = np.uint32(i)
            a, b, c, d = rivals[at], rivals[at + 1], rivals[at + 2], rivals[at + 3]
            store_four(terms, i, four_terms(tiles, first // LANES, centres, a, b, c, d))
        ranking = unranked()
        for i in range(count):
            ranking = ranked(ranking, load(terms, i * LANES), rivals[i])
        measured += count * LANES

        # The gaps to the other centres change by what the reaches really grew, which is less.
        reach = at_most(ranking[0], columns, filled(states[index, _SLACK]))
        shrinkage = lowest(load(reaches, first) - reach * _UP)
        store(reaches, first, reach)
        states[index, _GROWTH] = 0
        for j in range(0, width, LANES):
            store(gaps, line + j, load(gaps, line + j) * _DOWN + shrinkage)
        margins, nearest = at_least(ranking[1], columns) - reach, ranking[2]
        sure = if_less(filled(0), margins, nearest, filled(-1))
        for i in range(count):
            gap = at_least(load(terms, i * LANES), columns) - reach
            gap = if_equal(sure, filled(rivals[i]), filled(FAR), gap)
            gaps[index, np.uint32(rivals[i])] = lowest(gap)

        before, unsure = load(owners, first), unsure_bits(margins)
        store(owners, first, nearest)
        while unsure:
            place = first + first_bit(unsure)
            point = points[rows[min(place, stop - 1)]]
            owners[place] = exactly_nearest(point, transposed, exact_terms)
            unsure &= unsure - 1
        now = load(owners, first)
        least = lowest(now)
        states[index, _SOLE_OWNER] = -1 if less_bits(filled(least), now) else least
        changed = less_bits(before, now) | less_bits(now, before)
        changed &= (1 << min(stop - first, LANES)) - 1
        while changed:
            at, slot = np.uint32(first + first_bit(changed)), np.uint32(start + moved)
            found[0, slot], found[1, slot] = rows[at], owners[at]
            moved += 1
            changed &= changed - 1
    counts[0, start // RANGE], counts[1, start // RANGE] = moved, measured
