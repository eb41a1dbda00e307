"""What a problem accepts, and the distances that it measures."""

import numpy as np
import pytest

from kmeans_gui.arrays import frozen
from kmeans_gui.engine.distances.metric import ABSOLUTE, MISMATCH, SQUARED, Metric
from kmeans_gui.engine.problem import Problem
from kmeans_gui.errors import Refusal


@pytest.mark.parametrize(
    ("points", "options", "cause"),
    [
        ([[1], [np.nan]], {}, "missing or infinite"),
        ([[1], [-np.inf]], {}, "missing or infinite"),
        ([[1e300], [2e300]], {}, "too large"),
        ([[1e-300], [2e-300]], {}, "too small"),
        (np.empty((0, 2)), {}, "nothing to cluster"),
        ([["a"]], {}, "numbers"),
        ([[1]], {"method": "magic"}, "no method"),
        ([[1]], {"distance": "cosine"}, "cannot use that distance"),
        ([[1]], {"gamma": 1}, "no γ"),
        ([[1]], {"categorical": [True, False]}, "each column"),
    ],
)
def test_unusable_input_is_refused_by_its_cause(points, options, cause):
    with pytest.raises(Refusal, match=cause):
        Problem(points, **options)


def test_the_points_are_neither_copied_nor_locked():
    points = np.zeros((4, 2))
    problem = Problem(points)
    assert np.shares_memory(problem.points, points)
    assert points.flags.writeable
    assert not problem.points.flags.writeable


def test_distinct_rows_are_counted_up_to_the_limit():
    points = np.zeros((300_000, 2))
    points[[7, 150_000, -1], 1] = 1, 2, 3
    assert [Problem(points).distinct(limit) for limit in (1, 3, 4, 50)] == [1, 3, 4, 4]


def test_shapes_that_do_not_fit_never_reach_the_compiled_loops():
    problem = Problem(np.eye(2))
    with pytest.raises(Refusal):
        problem.nearest([[1, 2, 3]])
    with pytest.raises(Refusal):
        problem.nearest(np.empty((0, 2)))
    with pytest.raises(Refusal):
        problem.costs([[1, 2]], [0, 1])


@pytest.mark.parametrize("rows", [30, 70_001])
@pytest.mark.parametrize("root", [False, True])
def test_mixed_columns_are_measured_as_defined(rows, root):
    rng = np.random.default_rng(0)
    points, centres = (frozen(rng.integers(4, size=(count, 3))) for count in (rows, 5))
    metric = Metric(np.array([SQUARED, ABSOLUTE, MISMATCH], np.int8), np.array([1, 2, 0.5]), root)
    a, b, c = (points[:, None] - centres).transpose(2, 0, 1)
    terms = (a**2 + 2 * abs(b) + 0.5 * (c != 0)) ** (0.5 if root else 1)
    labels = metric.nearest(points, centres)
    np.testing.assert_array_equal(metric.terms(points, centres), terms)
    np.testing.assert_array_equal(labels, terms.argmin(axis=1))
    np.testing.assert_array_equal(metric.costs(points, centres, labels), terms.min(axis=1))
    totals = metric.approach(points, centres, np.full(rows, np.inf))
    np.testing.assert_allclose(totals.sum(axis=1), np.minimum(terms, terms[:, :1]).sum(axis=0))
