import numpy as np
import pytest

from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.scores.score_registry import SCORES, Clustering
from kmeans_gui.progress import unwatched


@pytest.mark.parametrize("name", [name for name, score in SCORES.items() if score.direction])
def test_the_true_groups_score_better_in_the_stated_direction(name):
    problem = Problem(
        [[0.0], [1], [2], [10], [11], [12]], "fuzzy" if SCORES[name].of_memberships else "kmeans"
    )

    def value(labels):
        labels = np.array(labels, np.int32)
        centres = np.array([problem.points[labels == j].mean(axis=0) for j in (0, 1)])
        J = problem.costs(centres, labels).sum()
        return SCORES[name].compute(Clustering(problem, centres, J, lambda: labels), unwatched)

    true, mixed = value([0, 0, 0, 1, 1, 1]), value([0, 0, 1, 1, 1, 0])
    assert (true > mixed) == (SCORES[name].direction == "higher")
