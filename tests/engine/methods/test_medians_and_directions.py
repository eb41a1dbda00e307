import numpy as np
import pytest

from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.search import search
from kmeans_gui.errors import Refusal


@pytest.mark.parametrize("rows", [1, 2, 7, 40])
def test_the_centre_is_the_median_of_each_column(rows):
    points = np.random.default_rng(rows).standard_cauchy((rows, 3))
    found = search(Problem(points, "kmedians"), 1)
    np.testing.assert_array_equal(found.centres, [np.median(points, axis=0)])


@pytest.mark.parametrize("name", ["a3", "unbalance"])
def test_medians_find_the_true_clusters(public_data, name):
    points = np.loadtxt(public_data / f"benchmark/{name}.data.gz")
    truth = np.loadtxt(public_data / f"benchmark/{name}-gt.txt")
    problem = Problem(points, "kmedians")
    for seed in range(3):
        centres = search(problem, len(truth), seed).centres
        assert len(set(problem.nearest(centres, truth))) == len(truth)


def test_a_long_row_counts_no_more_than_a_short_one():
    found = search(Problem([[1000, 0], [0, 0.001]], "spherical"), 1)
    np.testing.assert_allclose(found.centres, [[0.5**0.5, 0.5**0.5]])
    assert pytest.approx(2 - 2**0.5) == found.J


def test_opposite_directions_still_have_a_centre():
    found = search(Problem([[1, 2], [-1, -2]], "spherical"), 1)
    assert (np.linalg.norm(found.centres), found.J) == pytest.approx((1, 2))


def test_rows_in_proportion_are_one_point():
    with pytest.raises(Refusal, match="same direction"):
        Run(Problem([[1], [2], [5]], "spherical"), 2)
    with pytest.raises(Refusal, match="only 2 distinct directions"):
        Run(Problem([[1, 3], [0.1, 0.3], [7e100, 21e100], [1, 0]], "spherical"), 3)


@pytest.mark.parametrize("method", ["spherical", "kmedoids"])
def test_zeros_have_no_direction(method):
    with pytest.raises(Refusal, match="all zeros"):
        Problem([[1, 2], [0, 0]], method, distance="cosine")
    with pytest.raises(Refusal, match="all zeros"):
        Run(Problem([[1, 2], [2, 1]], method, distance="cosine"), 2, [[0, 0], [1, 1]])
