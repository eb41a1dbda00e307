"""Distances between the rows of a space, for work that needs every pair."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Rows, frozen
from kmeans_gui.engine.compiled.kernel import in_large_job
from kmeans_gui.engine.distances.function_metric import LookedUpMetric
from kmeans_gui.engine.distances.metric import TIE, measure_block
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_COLUMN_WORK = 4_000
_INTERPRETED_WORK = 400_000
"""Up to this many differences, plain Python takes less time than loading the compiler."""


def is_compiled(space: MetricSpace) -> bool:
    """Whether loops over all pairs are compiled: not for a small table or a user's function."""
    rows, columns = space.points.shape
    work = columns * (rows * rows + _COLUMN_WORK)
    return work > _INTERPRETED_WORK and not isinstance(space.metric, LookedUpMetric)


def pair_terms(
    space: MetricSpace, rows: Rows, centres: Rows, progress: Progress = unwatched
) -> Floats:
    """(centres, rows) the term of J that each of `rows` would have with each of `centres`."""
    metric = space.metric
    if isinstance(metric, LookedUpMetric):
        return metric.between(rows, centres, progress)
    points, targets = gather(space, rows), gather(space, centres)
    return metric.terms(points, targets, progress).T


def precomputed_terms(space: MetricSpace, rows: Rows, centres: Rows, progress: Progress) -> Floats:
    """`pair_terms` for a kernel that cannot measure them, or only slowly; otherwise empty.

    A kernel cannot call a user's function, and as plain Python it is quicker to be given them all.
    """
    if isinstance(space.metric, LookedUpMetric):
        return space.metric.between(rows, centres, progress)
    if is_compiled(space) or in_large_job():
        return np.empty((0, 0))
    # One long block that holds every pair.
    block = np.tile(space.embedded[rows].T, len(centres))
    targets, terms = space.embedded[centres].T.repeat(len(rows), axis=1), np.empty(block.shape[1])
    measure_block(block, len(terms), targets, *space.metric.form, terms)
    return terms.reshape(len(centres), len(rows))


def gather(space: MetricSpace, rows: Rows) -> Floats:
    """These rows of `space.embedded`, read-only, for passing to a kernel."""
    return frozen(space.embedded.take(rows, axis=0))


def nearest_distinct_rows(
    space: MetricSpace, centres: Floats, progress: Progress = unwatched
) -> list[int]:
    """For each centre (k, d) in turn, the nearest row that repeats none chosen before it."""
    points = space.embedded
    chosen: list[int] = []
    free = np.ones(len(points), bool)
    for centre in space.embed(centres):
        progress(len(chosen) / len(centres))
        equal = _copies(points, centre)
        if not (equal & free).any():
            terms = np.where(free, space.metric.terms(points, frozen([centre]))[:, 0], np.inf)
            equal = _copies(points, points[first_least(terms)])
        chosen.append(int(equal.argmax()))
        free &= ~equal
    return chosen


def first_least(values: Floats) -> int:
    """The flat index of the first value that ties with the least."""
    return int(np.argmax(values <= values.min() * TIE))


def _copies(points: Floats, point: Floats) -> NDArray[np.bool_]:
    equal: NDArray[np.bool_] = points[:, 0] == point[0]
    equal[equal] = (points[equal] == point).all(axis=1)
    return equal


def farthest_row(costs: Floats) -> int:
    """The first row whose cost (n,) ties with the greatest."""
    greatest = costs.max()
    if greatest <= 0:
        raise too_close()
    return int(np.argmax(costs >= greatest / TIE))


def too_close() -> Refusal:
    return Refusal(tr("Some points are too close together to tell apart. Lower k."))
