"""Distances between the rows of a space, for work that needs every pair."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Rows, frozen
from kmeans_gui.engine.distances.function_metric import FunctionMetric
from kmeans_gui.engine.distances.metric import ABSOLUTE, SQUARED, TIE
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_COLUMN_WORK = 4_000
_BROADCAST_WORK = 400_000
"""Up to this many differences NumPy takes a millisecond, so nobody waits for the compiler."""


def is_compiled(space: MetricSpace) -> bool:
    """Whether its pairs are measured by kernels: not a small table's, nor a user's function's."""
    rows, columns = space.points.shape
    work = columns * (rows * rows + _COLUMN_WORK)
    return work > _BROADCAST_WORK and not isinstance(space.metric, FunctionMetric)


def pair_terms(
    space: MetricSpace, rows: Rows, centres: Rows, progress: Progress = unwatched
) -> Floats:
    """(centres, rows) the term of J that each of `rows` would have with each of `centres`."""
    metric = space.metric
    if isinstance(metric, FunctionMetric):
        return metric.between(rows, centres, progress)
    points, targets = gather(space, rows), gather(space, centres)
    if is_compiled(space):
        return metric.terms(points, targets, progress).T
    terms = np.zeros((len(targets), len(points)))
    for column, (kind, weight) in enumerate(zip(metric.kinds, metric.weights, strict=True)):
        gaps = abs(targets[:, column, None] - points[:, column])
        terms += weight * (gaps**2 if kind == SQUARED else gaps if kind == ABSOLUTE else gaps != 0)
    return np.sqrt(terms) if metric.root else terms


def gather(space: MetricSpace, rows: Rows) -> Floats:
    """These rows as kernels take them."""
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
    equal = points[:, 0] == point[0]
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
