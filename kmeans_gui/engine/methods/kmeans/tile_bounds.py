"""Elkan's bounds, kept for each tile of neighbouring rows instead of for each row.

For every centre, a tile stores the least gap of its rows: how much farther that centre is than
the row's own. The gap shrinks by the centres' steps. Once it is used up, the tile is measured
against that centre and its rows' own. Neighbours have the same few rivals, so most centres are
passed over, and a tile of repeated rows costs no more than one row.
"""

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.kernel import aligned, chunk_count, inline_subroutine, large_kernel
from kmeans_gui.engine.compiled.lanes import (
    LANES,
    Lanes,
    filled,
    first_bit,
    if_equal,
    if_less,
    less_bits,
    lesser,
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
    highest,
    new_terms,
    ranked,
    slack_of,
    store_four,
    unranked,
    unsure_bits,
)
from kmeans_gui.engine.methods.kmeans.bounds import RANGE, Bounds, Counts
from kmeans_gui.progress import Progress

_MOST_BYTES = 256 << 20
_UP, _DOWN = 1 + 4 * ROUNDING, 1 - 4 * ROUNDING
# So that a gap of 0 counts as used up even if no centre moved.
_LEAST_GROWTH = 1e-30
# The columns of `TileBounds._states`.
_SLACK, _GROWTH, _LOW_OWNER, _HIGH_OWNER, _MORE_OWNERS = range(5)
_BATCH = 64 * LANES
_WORD = 64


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
        self._states = np.zeros((count, 5), np.float32)
        """Each tile's slack, how far its reaches may have grown, and its owners in brief."""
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
        work = 10 + k / 4 + self._share_measured * k * (columns + 40) / 3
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
        states[index, _SLACK] = highest(slack_of(tiles, index))
        states[index, _MORE_OWNERS] = 0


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
    k, due = len(centres), np.empty(_BATCH // LANES, np.int64)
    terms, exact_terms, rivals = new_terms(k), np.empty(k), np.zeros(k + 3, np.int64)
    moved = measured = 0
    for batch in range(start, stop, _BATCH):
        waiting = 0
        for index in range(batch // LANES, (min(batch + _BATCH, stop) + LANES - 1) // LANES):
            due[np.uint32(waiting)] = index
            waiting += _use_up_gaps(index, steps, gaps, owners, states)
        for turn in range(waiting):
            index = due[turn]
            count = _list_rivals(index, k, gaps, owners, states, rivals)
            nearest, unsure = _measure(
                index, tiles, centres, rivals, count, terms, gaps, states, reaches
            )
            measured += count * LANES
            first = index * LANES
            before = load(owners, first)
            store(owners, first, nearest)
            while unsure:
                place = first + first_bit(unsure)
                point = points[rows[min(place, stop - 1)]]
                owners[place] = exactly_nearest(point, transposed, exact_terms)
                unsure &= unsure - 1
            now = load(owners, first)
            _summarise_owners(index, now, states)
            changed = less_bits(before, now) | less_bits(now, before)
            changed &= (1 << min(stop - first, LANES)) - 1
            while changed:
                at, slot = np.uint32(first + first_bit(changed)), np.uint32(start + moved)
                found[0, slot], found[1, slot] = rows[at], owners[at]
                moved += 1
                changed &= changed - 1
    counts[0, start // RANGE], counts[1, start // RANGE] = moved, measured


@inline_subroutine
def _summarise_owners(index: int, owners: Lanes, states: Float32s) -> None:
    """Most tiles have one owner or two, which spares looking at all sixteen."""
    tile, low, high = np.uint32(index), lowest(owners), highest(owners)
    states[tile, _LOW_OWNER], states[tile, _HIGH_OWNER] = low, high
    states[tile, _MORE_OWNERS] = less_bits(filled(low), owners) & less_bits(owners, filled(high))


@inline_subroutine
def _use_up_gaps(
    index: int, steps: Float32s, gaps: Float32s, owners: Float32s, states: Float32s
) -> bool:
    """Allow for the centres' steps. Returns whether any of the tile's gaps may have closed."""
    tile, width = np.uint32(index), len(steps)
    low, high = np.int32(states[tile, _LOW_OWNER]), np.int32(states[tile, _HIGH_OWNER])
    step = max(steps[np.uint32(low)], steps[np.uint32(high)])
    if states[tile, _MORE_OWNERS]:
        for lane in range(LANES):
            step = max(step, steps[np.uint32(owners[np.uint32(index * LANES + lane)])])
    states[tile, _GROWTH] = min((states[tile, _GROWTH] + step) * _UP + _LEAST_GROWTH, FAR)
    least = filled(FAR)
    for j in range(0, width, LANES):
        gap = load(gaps, index * width + j) * _DOWN - load(steps, j)
        store(gaps, index * width + j, gap)
        least = lesser(gap, least)
    return less_bits(least, filled(states[tile, _GROWTH])) != 0


@inline_subroutine
def _list_rivals(
    index: int, k: int, gaps: Float32s, owners: Float32s, states: Float32s, rivals: Counts
) -> int:
    """List the tile's owners and the centres whose gaps may have closed. Returns how many."""
    tile, width, count = np.uint32(index), gaps.shape[1], 0
    if states[tile, _MORE_OWNERS]:
        for lane in range(LANES):
            gaps[tile, np.uint32(owners[np.uint32(index * LANES + lane)])] = -1
    low, high = int(states[tile, _LOW_OWNER]), int(states[tile, _HIGH_OWNER])
    growth = filled(states[tile, _GROWTH])
    for word in range(0, k, _WORD):
        bits = 0
        for j in range(word, min(word + _WORD, k), LANES):
            closed = less_bits(load(gaps, index * width + j), growth) & (1 << min(k - j, LANES)) - 1
            bits |= closed << j - word
        bits |= int(low // _WORD == word // _WORD) << low % _WORD
        bits |= int(high // _WORD == word // _WORD) << high % _WORD
        while bits:
            rivals[np.uint32(count)] = word + first_bit(bits)
            count += 1
            bits &= bits - 1
    return count


@inline_subroutine
def _measure(
    index: int,
    tiles: Float32s,
    centres: Float32s,
    rivals: Counts,
    count: int,
    terms: Float32s,
    gaps: Float32s,
    states: Float32s,
    reaches: Float32s,
) -> tuple[Lanes, int]:
    """Renew a tile's bounds. Returns its rows' nearest rivals, and the bits of the unsure rows."""
    tile, columns, width = np.uint32(index), centres.shape[1], gaps.shape[1]
    # The last four may take in centres left over from other tiles, whose terms go unused.
    for i in range(0, count, 4):
        at = np.uint32(i)
        a, b, c, d = rivals[at], rivals[at + 1], rivals[at + 2], rivals[at + 3]
        store_four(terms, i, four_terms(tiles, index, centres, a, b, c, d))
    ranking = unranked()
    for i in range(count):
        ranking = ranked(ranking, load(terms, i * LANES), rivals[i])

    # The gaps to the other centres change by what the reaches really grew, which is often less.
    reach = at_most(ranking[0], columns, filled(states[tile, _SLACK]))
    change = lowest(load(reaches, index * LANES) - reach * _UP)
    store(reaches, index * LANES, reach)
    states[tile, _GROWTH] = 0
    for place in range(index * width, (index + 1) * width, LANES):
        store(gaps, place, load(gaps, place) * _DOWN + change)

    margins = at_least(ranking[1], columns) - reach
    sure = if_less(filled(0), margins, ranking[2], filled(-1))
    for i in range(count):
        gap = at_least(load(terms, i * LANES), columns) - reach
        gap = if_equal(sure, filled(rivals[i]), filled(FAR), gap)
        gaps[tile, np.uint32(rivals[i])] = lowest(gap)
    return ranking[2], unsure_bits(margins)
