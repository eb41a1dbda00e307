"""One iteration of fuzzy c-means in one pass over the rows, without storing the memberships."""

from typing import NamedTuple

import numpy as np

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.compiled.kernel import (
    aligned,
    chunk_count,
    kernel,
    minimum,
    subroutine,
    vectorised,
    where,
)
from kmeans_gui.engine.distances.metric import BLOCK, load_block, new_block, row_work
from kmeans_gui.progress import Progress

_LANES = 16
_PARTS = BLOCK // _LANES
_MOST_GROUPS = 16
_NO_WEIGHTS = frozen(np.empty(0))


class WeightedMeans(NamedTuple):
    means: Floats
    """(k, d) each the mean of all rows, weighted by uᵐ."""
    masses: Floats
    """(k,) Σ uᵐ"""
    J: float
    """To the centres that gave the memberships."""


def weighted_means(
    points: Floats,
    centres: Floats,
    fuzziness: float,
    progress: Progress,
    counts: Floats = _NO_WEIGHTS,
) -> WeightedMeans:
    """The update from `centres` (k, d). With `counts` (n,), a point stands for that many rows."""
    rows, (k, columns) = len(points), centres.shape
    # Groups of rows that the thread count does not affect, added up in order.
    group = BLOCK * max(4, chunk_count(rows, BLOCK * _MOST_GROUPS))
    totals = np.zeros((chunk_count(rows, group), k, columns + 2))
    arguments = (points, frozen(counts), frozen(centres), fuzziness, group, totals)
    work = 2 * row_work(k, columns + 2)
    _add_weighted.over_rows(rows, work, *arguments, progress=progress, chunk=group)
    sums = totals.sum(axis=0)
    masses = sums[:, -2]
    # With a fuzziness near 1, a far centre's weights can all underflow. It then stays put.
    means = centres + sums[:, :-2] / np.where(masses > 0, masses, 1)[:, None]
    return WeightedMeans(frozen(means), masses, float(sums[:, -1].sum()))


@subroutine
def _measure_squares(block: Floats, centres: Floats, terms: Floats) -> None:
    """Two columns at a time, which halves the trips to `terms` (k, BLOCK)."""
    odd = len(block) % 2
    for j in range(len(centres)):
        line, p = terms[j], centres[j, 0]
        for i in vectorised(BLOCK):
            u = block[0, i] - p
            line[i] = odd * u * u
        for column in range(odd, len(block), 2):
            xs, ys, p, q = (
                block[column],
                block[column + 1],
                centres[j, column],
                centres[j, column + 1],
            )
            for i in vectorised(BLOCK):
                u, v = xs[i] - p, ys[i] - q
                line[i] += u * u + v * v


@subroutine
def _weigh(terms: Floats, fuzziness: float, weights: Floats, scales: Floats, room: Floats) -> None:
    """Fill `weights` (k, BLOCK) with uᵐ × `scales`. See `memberships_from` for u."""
    least, total, power = room[0], room[1], 1 / (fuzziness - 1)
    for i in vectorised(BLOCK):
        least[i], total[i] = np.inf, 0.0
    for j in range(len(terms)):
        for i in vectorised(BLOCK):
            least[i] = minimum(least[i], terms[j, i])
    for j in range(len(terms)):
        line, own = weights[j], terms[j]
        for i in vectorised(BLOCK):
            on_centre = own[i] == 0
            line[i] = where(on_centre, 1.0, least[i]) / where(on_centre, 1.0, own[i])
        if power == 1:
            for i in vectorised(BLOCK):
                total[i] += line[i]
                line[i] *= line[i]
        else:
            for i in vectorised(BLOCK):
                share = line[i] ** power
                total[i] += share
                line[i] *= share
    if power == 1:
        for i in vectorised(BLOCK):
            scales[i] /= total[i] * total[i]
    else:
        for i in vectorised(BLOCK):
            scales[i] /= total[i] ** fuzziness
    for j in range(len(terms)):
        for i in vectorised(BLOCK):
            weights[j, i] *= scales[i]


@subroutine
def _add_products(
    weights: Floats, block: Floats, terms: Floats, centres: Floats, lanes: Floats
) -> None:
    """Add a block to the totals in a fixed order of lanes, which the processor takes together.

    Each line of the first three arrays is cut into (parts, _LANES).
    """
    columns = len(block)
    for j in range(len(centres)):
        for column in range(columns):
            origin = centres[j, column]
            for i in vectorised(_LANES):
                total = 0.0
                for part in range(_PARTS):
                    total += weights[j, part, i] * (block[column, part, i] - origin)
                lanes[j, column, i] += total
        for i in vectorised(_LANES):
            mass = cost = 0.0
            for part in range(_PARTS):
                mass += weights[j, part, i]
                cost += weights[j, part, i] * terms[j, part, i]
            lanes[j, columns, i] += mass
            lanes[j, columns + 1, i] += cost


@subroutine
def _in_lanes(lines: Floats) -> Floats:
    return lines.reshape(len(lines), _PARTS, _LANES)


@kernel
def _add_weighted(
    start: int,
    stop: int,
    points: Floats,
    counts: Floats,
    centres: Floats,
    fuzziness: float,
    group: int,
    totals: Floats,
) -> None:
    """`totals` (groups, k, d + 2) takes Σ uᵐ(x − c), then Σ uᵐ, then Σ uᵐd²."""
    k, columns = centres.shape
    block, terms, weights, room = new_block(columns), new_block(k), new_block(k), new_block(3)
    scales = room[2]
    for begin in range(start, stop, group):
        lanes = aligned(k * (columns + 2) * _LANES, np.float64).reshape(k, columns + 2, _LANES)
        for first in range(begin, min(begin + group, stop), BLOCK):
            size = min(BLOCK, stop - first)
            load_block(points, first, size, block)
            for i in vectorised(BLOCK):
                scales[i] = 0.0
            given = counts[first:]
            for i in vectorised(size):
                scales[i] = given[i] if len(counts) else 1.0
            _measure_squares(block, centres, terms)
            _weigh(terms, fuzziness, weights, scales, room)
            _add_products(_in_lanes(weights), _in_lanes(block), _in_lanes(terms), centres, lanes)
        for j in range(k):
            for column in range(columns + 2):
                for lane in range(_LANES):
                    totals[begin // group, j, column] += lanes[j, column, lane]
