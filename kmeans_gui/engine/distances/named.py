"""The built-in distances: Euclidean, Manhattan, matching, cosine and Gower's."""

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.distances.metric import ABSOLUTE, MISMATCH, SQUARED, Metric
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr


def euclidean(space: MetricSpace) -> Metric:
    return Metric.uniform(SQUARED, space.points.shape[1], root=True)


def manhattan(space: MetricSpace) -> Metric:
    return Metric.uniform(ABSOLUTE, space.points.shape[1])


def matching(space: MetricSpace) -> Metric:
    return Metric.uniform(MISMATCH, space.points.shape[1])


def gower(space: MetricSpace) -> Metric:
    """The mean over the columns of a mismatch, or of a difference as a share of the range."""
    ranges = np.array([np.ptp(column) for column in space.points.T])
    ranges[space.categorical | (ranges < np.finfo(float).tiny)] = 1
    kinds = np.where(space.categorical, MISMATCH, ABSOLUTE).astype(np.int8)
    return Metric(kinds, 1 / ranges / len(ranges))


def cosine(space: MetricSpace) -> Metric:
    """1 − cos, as half the squared distance between unit vectors, which keeps small angles."""
    _refuse_zeros(space.points)
    columns = space.points.shape[1]
    return DirectionMetric(np.full(columns, SQUARED, np.int8), np.full(columns, 0.5))


class DirectionMetric(Metric):
    by_direction = True

    def embed(self, points: Floats) -> Floats:
        _refuse_zeros(points)
        # Rounding the ratios makes (0.1, 0.3) and (1, 3) one direction, to the last bit.
        ratios = np.round(points / abs(points).max(axis=1, keepdims=True), 14)
        directions: Floats = ratios / np.linalg.norm(ratios, axis=1, keepdims=True)
        return directions


def _refuse_zeros(points: Floats) -> None:
    if not points.any(axis=1).all():
        raise Refusal(
            tr(
                "A row or centre that is all zeros has no direction for the cosine distance. "
                "Remove it, or change the scaling or the distance."
            )
        )
