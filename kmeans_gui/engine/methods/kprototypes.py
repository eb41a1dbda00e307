"""k-prototypes: k-means on the numbers and k-modes on the categories, weighed by γ."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances.metric import MISMATCH, SQUARED, Metric
from kmeans_gui.engine.distances.pairwise import gather
from kmeans_gui.engine.methods.centre_update import PerClusterUpdate, mean
from kmeans_gui.engine.methods.kmodes.modes import categories_of

if TYPE_CHECKING:
    from kmeans_gui.engine.problem import Problem


def default_gamma(problem: Problem) -> float:
    """Half the mean standard deviation of the numbers; 1 if there are none, or none varies."""
    numbers = problem.points[:, ~problem.categorical]
    spread = float((numbers - numbers[0]).std(axis=0).mean()) if numbers.size else 0
    return spread / 2 or 1.0


def mixed_metric(problem: Problem) -> Metric:
    assert problem.gamma is not None
    kinds = np.where(problem.categorical, MISMATCH, SQUARED).astype(np.int8)
    return Metric(kinds, np.where(problem.categorical, problem.gamma, 1.0), squared=True)


class Prototypes(PerClusterUpdate):
    def centre(self, rows: Rows) -> Floats:
        categories = categories_of(self.problem)
        prototype = mean(gather(self.problem, rows))
        prototype[categories.columns] = categories.modes(rows)
        return prototype
