"""Rules that place the first centres, for any method."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.compiled.kernel import CHUNK, SMALL_WORK
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.distances.pairwise import too_close
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.starts.kmeans_plus_plus import rough_plus_plus
from kmeans_gui.engine.starts.max_min import farthest_rows, max_min_working
from kmeans_gui.i18n.messages import mark
from kmeans_gui.progress import Progress, portion


@dataclass(frozen=True)
class Start:
    name: str
    title: str
    seeded: bool
    """Whether the seed changes the result."""
    centres: Callable[[MetricSpace, int, int, Progress], Floats]
    """Called as `centres(space, k, seed, progress)`; returns (k, d)."""
    working: Callable[[MetricSpace, int, float | None, Callable[[int], str]], list[str]] | None = (
        None
    )
    """Called as `working(space, k, theta, row_title)`; writes out how the centres were chosen."""


def first_rows(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    return space.points[:k]


def random_rows(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    rng, rows = np.random.default_rng(seed), len(space.points)

    def batches() -> Iterator[NDArray[np.intp]]:
        # A few draws nearly always do; only a table full of repeats needs shuffling.
        yield rng.integers(rows, size=4 * k)
        for batch in np.array_split(rng.permutation(rows), 1 + rows // CHUNK):
            progress(0)
            yield batch

    return space.points[space.distinct_rows(k, batches())]


def random_in_box(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    low = high = space.points[0]
    for first in range(0, len(space.points), CHUNK):
        progress(first / len(space.points))
        columns = space.points[first : first + CHUNK].T.copy()
        low, high = np.minimum(low, columns.min(axis=1)), np.maximum(high, columns.max(axis=1))
    centres = np.random.default_rng(seed).uniform(low, high, (k, len(low)))
    return centres if all_differ(centres) else random_rows(space, k, seed, progress)


class Draw(NamedTuple):
    """A centre that k-means++ chose."""

    row: int
    candidates: tuple[tuple[int, float], ...] = ()
    """Each row drawn, with the J that it would leave. A large table's are not recorded."""


def kmeans_plus_plus(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    return space.points[[draw.row for draw in plus_plus_draws(space, k, seed, progress)]]


def plus_plus_draws(space: MetricSpace, k: int, seed: int, progress: Progress) -> list[Draw]:
    """Greedy k-means++: draw a few rows in proportion to their terms of J, and keep the best."""
    rng, points, metric = np.random.default_rng(seed), space.embedded, space.metric
    rows, shares = [int(rng.integers(len(points)))], 1 - rng.random((k, 2 + int(np.log(k))))
    if metric.is_sum_of_squares and len(points) * row_work(k, points.shape[1]) > SMALL_WORK:
        rough = rough_plus_plus(points, rows[0], shares[1:], progress)
        if len(rough) == k:
            return [Draw(row) for row in rough]
    closest, draws = np.full(len(points), np.inf), [Draw(rows[0])]
    for index in range(1, k):
        report = portion(progress, index, k)
        report(0)
        totals = metric.approach(points, frozen(points[rows[-1:]]), closest, report)[0]
        drawn = _draw(closest, totals, shares[index])
        trials = metric.approach(points, frozen(points[rows[-1:] + drawn]), closest, report)
        left = trials[1:].sum(axis=1)
        rows.append(drawn[int(left.argmin())])
        draws.append(Draw(rows[-1], tuple(zip(drawn, left.tolist(), strict=True))))
    return draws


def farthest_first(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    first = int(np.random.default_rng(seed).integers(len(space.points)))
    return _farthest_from(space, first, k, progress)


def max_min(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    return _farthest_from(space, 0, k, progress)


def _farthest_from(space: MetricSpace, first: int, k: int, progress: Progress) -> Floats:
    rows = [first]
    for row, _ in islice(farthest_rows(space, first), k - 1):
        progress(len(rows) / k)
        rows.append(row)
    if len(rows) < k:
        raise too_close()
    return space.points[rows]


def all_differ(centres: Floats) -> bool:
    return len({centre.tobytes() for centre in centres + 0.0}) == len(centres)


def _draw(weights: Floats, totals: Floats, shares: Floats) -> list[int]:
    """The rows at `shares` of the way through `weights` (n,), which sum to `totals` by chunk."""
    ends = totals.cumsum()
    if ends[-1] <= 0:
        raise too_close()
    rows = []
    for target in shares * ends[-1]:
        chunk = int(ends.searchsorted(target))
        within = weights[chunk * CHUNK : (chunk + 1) * CHUNK].cumsum()
        rest = target - (ends[chunk - 1] if chunk else 0)
        rows.append(chunk * CHUNK + int(within.searchsorted(min(rest, within[-1]))))
    return rows


KMEANS_PLUS_PLUS = Start("kmeans++", mark("k-means++"), True, kmeans_plus_plus)
FIRST_ROWS = Start("first", mark("First k rows"), False, first_rows)
RANDOM_ROWS = Start("random", mark("Random rows"), True, random_rows)
RANDOM_IN_BOX = Start("box", mark("Random in the bounding box"), True, random_in_box)
FARTHEST_FIRST = Start("farthest", mark("Farthest first"), True, farthest_first)
MAX_MIN = Start("maxmin", mark("Max-min distance"), False, max_min, max_min_working)

ROW_STARTS = (KMEANS_PLUS_PLUS, FIRST_ROWS, RANDOM_ROWS, FARTHEST_FIRST, MAX_MIN)
"""These put the centres on rows, so they suit any kind of column."""
NUMERIC_STARTS = (KMEANS_PLUS_PLUS, FIRST_ROWS, RANDOM_ROWS, RANDOM_IN_BOX, FARTHEST_FIRST, MAX_MIN)
