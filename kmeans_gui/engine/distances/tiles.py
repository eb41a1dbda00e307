"""Squared distances in float32, for a tile of sixteen rows at a time.

A tile (d, 16) holds its rows transposed, after a shift and a scaling that keep float32's digits
for the differences between them. Lloyd's iteration, k-means++, the search and the silhouette all
measure with `four_terms`. `trusted_gaps` says when float32 is sure of the nearest centre.
"""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.compiled.kernel import (
    aligned,
    chunk_count,
    inline_subroutine,
    large_kernel,
    subroutine,
)
from kmeans_gui.engine.compiled.lanes import (
    LANES,
    Lanes,
    add_square,
    filled,
    first_bit,
    if_less,
    less_bits,
    lesser,
    load,
    load_one,
    lowest,
    roots,
    store,
)
from kmeans_gui.engine.distances.ties import exactly_nearest
from kmeans_gui.progress import Progress, unwatched

Float32s = NDArray[np.float32]
RowList = NDArray[np.uint32]
Ranking = tuple[Lanes, Lanes, Lanes]
"""Each row's least and second least term, and the centre that gave the least."""

ROUNDING = 2.0**-24
FAR = 1e37
"""Stands for a term that overflows."""
ALL_LANES = (1 << LANES) - 1
_UNDERFLOW = 1e-15
_BEYOND_ANY_DISTANCE = 1e19


def origin_and_scale(points: Floats) -> tuple[Floats, float]:
    """An origin (d,) among the points, and a scale that makes their spread about 1."""
    sample = np.sort(points[:: 1 + len(points) // 32], axis=0)
    spread = float((sample[-1] - sample[0]).max()) or 1.0
    return sample[len(sample) // 2].copy(), 1 / max(spread, 1e-150)


def tile_work(k: int, columns: int) -> float:
    """The work of loading one row into a tile, and ranking k centres for it."""
    return k * (columns + 3) / 5 + 4 * columns + 8


def empty_tiles(rows: int, columns: int) -> Float32s:
    """(tiles, d, 16)"""
    count = chunk_count(rows, LANES)
    return aligned(count * columns * LANES, np.float32).reshape(count, columns, LANES)


def tiles_of(
    points: Floats, rows: RowList, origin: Floats, scale: float, progress: Progress = unwatched
) -> Float32s:
    """(tiles, d, 16) these rows. The last is repeated to fill its tile."""
    tiles = empty_tiles(len(rows), points.shape[1])
    arguments = (points, rows, origin, scale, tiles)
    _load_tiles.over_rows(
        len(rows), tile_work(0, points.shape[1]), *arguments, progress=progress, chunk=LANES
    )
    return tiles


def nearest_by_tiles(points: Floats, centres: Floats, progress: Progress) -> Labels:
    """(n,) exactly the labels of the float64 rule, which decides wherever float32 is unsure."""
    labels, (origin, scale) = np.empty(len(points), np.int32), origin_and_scale(points)
    rounded = np.empty(centres.shape, np.float32)
    with np.errstate(over="ignore"):
        rounded[:] = (centres - origin) * scale
    arguments = (points, origin, scale, rounded, centres.T.copy(), labels)
    _nearest.over_rows(
        len(points), tile_work(*centres.shape), *arguments, progress=progress, chunk=LANES
    )
    return labels


@inline_subroutine
def load_tile(
    points: Floats,
    rows: RowList,
    first: int,
    stop: int,
    origin: Floats,
    scale: float,
    tiles: Float32s,
    index: int,
) -> None:
    """Fill `tiles[index]` from `rows[first:stop]`, repeating the last if there are too few."""
    tile, last = np.uint32(index), stop - 1
    # Eight rows at a time: the compiler then reads each in order, and transposes in registers.
    for lane in range(0, LANES, 8):
        at = first + lane
        eight = (
            rows[np.uint32(min(at, last))],
            rows[np.uint32(min(at + 1, last))],
            rows[np.uint32(min(at + 2, last))],
            rows[np.uint32(min(at + 3, last))],
            rows[np.uint32(min(at + 4, last))],
            rows[np.uint32(min(at + 5, last))],
            rows[np.uint32(min(at + 6, last))],
            rows[np.uint32(min(at + 7, last))],
        )
        for column in range(points.shape[1]):
            shift = origin[column]
            for i in range(8):
                tiles[tile, column, lane + i] = (points[eight[i], column] - shift) * scale


@inline_subroutine
def four_terms(
    tiles: Float32s, index: int, centres: Float32s, a: int, b: int, c: int, d: int
) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """The squared distances of a tile to four of `centres` (k, d), at most `FAR`."""
    columns = centres.shape[1]
    p = q = r = s = filled(0)
    column, place = 0, index * columns * LANES
    # The compiler cannot count this loop's turns, and so does not unroll it into more
    # values than there are registers.
    while place != (index + 1) * columns * LANES:
        values = load(tiles, place)
        p = add_square(p, values - load_one(centres, a * columns + column))
        q = add_square(q, values - load_one(centres, b * columns + column))
        r = add_square(r, values - load_one(centres, c * columns + column))
        s = add_square(s, values - load_one(centres, d * columns + column))
        column, place = column + 1, place + tiles.shape[2]
    far = filled(FAR)
    return lesser(p, far), lesser(q, far), lesser(r, far), lesser(s, far)


@inline_subroutine
def all_terms(tiles: Float32s, index: int, centres: Float32s, terms: Float32s) -> None:
    """Write the squared distances of a tile to all `centres` in `terms`, from `new_terms`."""
    last = len(centres) - 1
    for j in range(0, last + 1, 4):
        b, c, d = min(j + 1, last), min(j + 2, last), min(j + 3, last)
        store_four(terms, j, four_terms(tiles, index, centres, j, b, c, d))


@subroutine
def new_terms(k: int) -> Float32s:
    """Room for a line of lanes for each of k centres, and for the rest of the last four."""
    return aligned((k + 3) * LANES, np.float32)


@inline_subroutine
def store_four(terms: Float32s, line: int, four: tuple[Lanes, Lanes, Lanes, Lanes]) -> None:
    store(terms, line * LANES, four[0])
    store(terms, (line + 1) * LANES, four[1])
    store(terms, (line + 2) * LANES, four[2])
    store(terms, (line + 3) * LANES, four[3])


@inline_subroutine
def unranked() -> Ranking:
    return filled(FAR), filled(FAR), filled(0)


@inline_subroutine
def ranked(ranking: Ranking, terms: Lanes, centre: int) -> Ranking:
    least, second, nearest = ranking
    return (
        lesser(terms, least),
        lesser(if_less(terms, least, least, terms), second),
        if_less(terms, least, filled(centre), nearest),
    )


@inline_subroutine
def two_nearest(tiles: Float32s, index: int, centres: Float32s) -> Ranking:
    ranking, last, far = unranked(), len(centres) - 1, filled(FAR)
    for j in range(0, last - 2, 4):
        p, q, r, s = four_terms(tiles, index, centres, j, j + 1, j + 2, j + 3)
        ranking = ranked(ranked(ranked(ranked(ranking, p, j), q, j + 1), r, j + 2), s, j + 3)
    rest = len(centres) % 4
    if rest:
        j = len(centres) - rest
        p, q, r, _ = four_terms(tiles, index, centres, j, min(j + 1, last), last, last)
        ranking = ranked(ranked(ranking, p, j), q if rest > 1 else far, j + 1)
        ranking = ranked(ranking, r if rest > 2 else far, j + 2)
    return ranking


@inline_subroutine
def slack_of(tiles: Float32s, index: int) -> Lanes:
    """What rounding to float32 can add to a gap: a share of the row's distance from the origin."""
    columns, squares = tiles.shape[1], filled(0)
    for column in range(columns):
        squares = add_square(squares, load(tiles, (index * columns + column) * LANES))
    return lesser(roots(squares) * (5 * ROUNDING) + _UNDERFLOW, filled(_BEYOND_ANY_DISTANCE))


@inline_subroutine
def highest(lanes: Lanes) -> np.float32:
    return -lowest(filled(0) - lanes)


@inline_subroutine
def at_most(terms: Lanes, columns: int, slack: Lanes) -> Lanes:
    """Upper bounds on distances. The relative error grows with the chain of additions."""
    return roots(terms) * (1 + (columns / 2 + 16) * ROUNDING) + slack


@inline_subroutine
def at_least(terms: Lanes, columns: int) -> Lanes:
    """Lower bounds on distances, for comparing with `at_most`, which has the slack of both."""
    return roots(terms) * (1 - (columns / 2 + 16) * ROUNDING)


@inline_subroutine
def trusted_gaps(ranking: Ranking, columns: int, slack: Lanes) -> Lanes:
    """By how much, at least, each row's nearest centre is nearer than the others."""
    return at_least(ranking[1], columns) - at_most(ranking[0], columns, slack)


@inline_subroutine
def unsure_bits(gaps: Lanes) -> int:
    return less_bits(filled(0), gaps) ^ ALL_LANES


@large_kernel
def _load_tiles(
    start: int,
    stop: int,
    points: Floats,
    rows: RowList,
    origin: Floats,
    scale: float,
    tiles: Float32s,
) -> None:
    for first in range(start, stop, LANES):
        load_tile(points, rows, first, stop, origin, scale, tiles, first // LANES)


@large_kernel
def _nearest(
    start: int,
    stop: int,
    points: Floats,
    origin: Floats,
    scale: float,
    centres: Float32s,
    transposed: Floats,
    labels: Labels,
) -> None:
    k, columns = centres.shape
    tile = aligned(columns * LANES, np.float32).reshape(1, columns, LANES)
    nearest, exact_terms, rows = new_terms(1), np.empty(k), np.empty(LANES, np.uint32)
    for first in range(start, stop, LANES):
        size = min(LANES, stop - first)
        for lane in range(LANES):
            rows[lane] = first + lane
        load_tile(points, rows, 0, size, origin, scale, tile, 0)
        ranking = two_nearest(tile, 0, centres)
        store(nearest, 0, ranking[2])
        for lane in range(size):
            labels[np.uint32(first + lane)] = nearest[lane]
        unsure = unsure_bits(trusted_gaps(ranking, columns, slack_of(tile, 0))) & (1 << size) - 1
        while unsure:
            row = first + first_bit(unsure)
            labels[row] = exactly_nearest(points[row], transposed, exact_terms)
            unsure &= unsure - 1
