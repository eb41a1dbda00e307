"""Distances between the rows of a problem, for work that needs every pair."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Rows, frozen
from kmeans_gui.engine.distances.function_metric import FunctionMetric
from kmeans_gui.engine.distances.metric import ABSOLUTE, SQUARED, TIE
from kmeans_gui.progress import Progress, unwatched

if TYPE_CHECKING:
    from kmeans_gui.engine.problem import Problem


_COLUMN_WORK = 4_000
_BROADCAST_WORK = 400_000
"""Up to this many differences NumPy takes a millisecond, so nobody waits for the compiler."""


def is_compiled(problem: Problem) -> bool:
    """Whether its pairs are measured by kernels: not a small table's, nor a user's function's."""
    rows, columns = problem.points.shape
    work = columns * (rows * rows + _COLUMN_WORK)
    return work > _BROADCAST_WORK and not isinstance(problem.metric, FunctionMetric)


def pair_terms(
    problem: Problem, rows: Rows, centres: Rows, progress: Progress = unwatched
) -> Floats:
    """(centres, rows) the term of J that each of `rows` would have with each of `centres`."""
    metric = problem.metric
    if isinstance(metric, FunctionMetric):
        return metric.between(rows, centres, progress)
    points, targets = gather(problem, rows), gather(problem, centres)
    if is_compiled(problem):
        return metric.terms(points, targets, progress).T
    terms = np.zeros((len(targets), len(points)))
    for column, (kind, weight) in enumerate(zip(metric.kinds, metric.weights, strict=True)):
        gaps = abs(targets[:, column, None] - points[:, column])
        terms += weight * (gaps**2 if kind == SQUARED else gaps if kind == ABSOLUTE else gaps != 0)
    return np.sqrt(terms) if metric.root else terms


def gather(problem: Problem, rows: Rows) -> Floats:
    """These rows as kernels take them."""
    return frozen(problem.embedded.take(rows, axis=0))


def nearest_distinct_rows(
    problem: Problem, centres: Floats, progress: Progress = unwatched
) -> list[int]:
    """For each centre (k, d) in turn, the nearest row that repeats none chosen before it."""
    points = problem.embedded
    chosen: list[int] = []
    free = np.ones(len(points), bool)
    for centre in problem.embed(centres):
        progress(len(chosen) / len(centres))
        equal = _copies(points, centre)
        if not (equal & free).any():
            terms = np.where(free, problem.metric.terms(points, frozen([centre]))[:, 0], np.inf)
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
