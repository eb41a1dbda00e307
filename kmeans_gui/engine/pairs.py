"""Distances between rows, for work that needs every pair."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.kernels import Floats, frozen
from kmeans_gui.engine.metric import ABSOLUTE, SQUARED, Metric
from kmeans_gui.progress import Progress, unwatched

if TYPE_CHECKING:
    from kmeans_gui.engine.problem import Problem

Rows = NDArray[np.intp]

BROADCAST_WORK = 2_000_000
"""Up to this many differences NumPy takes milliseconds, so nobody waits for the compiler."""


def pair_terms(
    problem: Problem, rows: Rows, centres: Rows, progress: Progress = unwatched
) -> Floats:
    """(centres, rows) the term of J that each of `rows` would have with each of `centres`."""
    points, targets = frozen(problem.embedded[rows]), frozen(problem.embedded[centres])
    metric = problem.metric
    if not is_columnwise(metric) or points.size * len(targets) > BROADCAST_WORK:
        return metric.terms(points, targets, progress).T
    terms = np.zeros((len(targets), len(points)))
    for column, (kind, weight) in enumerate(zip(metric.kinds, metric.weights, strict=True)):
        gaps = abs(targets[:, column, None] - points[:, column])
        terms += weight * (gaps**2 if kind == SQUARED else gaps if kind == ABSOLUTE else gaps != 0)
    return np.sqrt(terms) if metric.root else terms


def is_columnwise(metric: Metric) -> bool:
    """Whether `metric.form` says all there is to it. A user's function has no such form."""
    return type(metric).terms is Metric.terms
