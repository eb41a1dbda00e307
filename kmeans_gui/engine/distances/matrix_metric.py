"""Distances that are given as a matrix."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats, Labels, Rows
from kmeans_gui.engine.distances.function_metric import LookedUpMetric
from kmeans_gui.engine.distances.metric import SQUARED, Metric
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

MATRIX = "matrix"


@dataclass(frozen=True, eq=False, kw_only=True)
class MatrixMetric(LookedUpMetric):
    """A point is a row of the matrix, and a centre is the object in whose column it has its 0.

    So some of the rows, or new rows with their distances to the objects, are measured alike.
    """

    points: Floats

    def between(self, rows: Rows, centres: Rows, progress: Progress) -> Floats:
        objects = self.points[centres].argmin(axis=1)
        return np.ascontiguousarray(self.points[np.ix_(rows, objects)].T)

    def terms(self, points: Floats, centres: Floats, progress: Progress = unwatched) -> Floats:
        return points[:, centres.argmin(axis=1)]

    def costs(self, points: Floats, centres: Floats, labels: Labels) -> Floats:
        return np.asarray(points[np.arange(len(points)), centres.argmin(axis=1)[labels]])


def matrix_metric(space: MetricSpace) -> Metric:
    # Swaps would go round for ever if a medoid could be away from itself.
    if space.points.min(axis=1).any():
        raise Refusal(tr("In a distance matrix each row has a 0, and no value is below it."))
    return MatrixMetric(*Metric.uniform(SQUARED, space.points.shape[1]).form, points=space.points)
