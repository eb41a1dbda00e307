import numpy as np
import pytest

from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.search import search


def every_start(problem):
    """The names of the method's starts, and None for the centres that a search finds."""
    return [*(start.name for start in problem.method.start_rules), None]


def finished(problem, k, init, seed=0):
    run = Run(problem, k, search(problem, k, seed).centres if init is None else init, seed)
    run.finish()
    return run


def test_soybean_reaches_the_known_cost(public_data):
    points = np.loadtxt(public_data / "classic/soybean-small.csv", delimiter=",", usecols=range(35))
    assert all(search(Problem(points, "kmodes"), 4, seed).J <= 199 for seed in range(5))


@pytest.mark.parametrize("codes", [[0, 1, 2], [-4, 0.5, 1e9]])
def test_the_lowest_code_wins_a_tie_between_modes(codes):
    points = np.take(codes, [[0, 0], [1, 1], [2, 1], [2, 0], [1, 2]])
    run = finished(Problem(points, "kmodes"), 1, points[2:3])
    assert run.frames[-1].centres.tolist() == [[codes[1], codes[0]]]
    assert run.J_at(-1) == 6


def test_cao_starts_on_the_densest_row_and_then_weighs_density_by_distance():
    # The rows' categories occur 8, 9, 8, 6, 8 and 3 times in all; row 4 then scores 6 × 3.
    points = [[0, 0, 1], [0, 0, 0], [0, 1, 0], [1, 1, 1], [1, 0, 0], [2, 2, 2]]
    assert Run(Problem(points, "kmodes"), 2, "cao").frames[0].centres.tolist() == [
        [0, 0, 0],
        [1, 1, 1],
    ]


def test_huang_starts_on_distinct_rows_that_vary_with_the_seed():
    points = np.random.default_rng(0).integers(3, size=(40, 4))
    problem, rows = Problem(points, "kmodes"), set(map(tuple, points))
    starts = [Run(problem, 5, "huang", seed).frames[0].centres for seed in range(10)]
    assert all(len(set(map(tuple, centres)) & rows) == 5 for centres in starts)
    assert len({centres.tobytes() for centres in starts}) == 10


def test_no_change_of_one_value_in_one_mode_betters_the_search():
    points = np.random.default_rng(0).integers(3, size=(2_500, 8))
    found = search(Problem(points, "kmodes"), 4)
    for cluster, column, code in np.ndindex(4, 8, 3):
        modes = found.centres.copy()
        modes[cluster, column] = code
        assert (points[:, None] != modes).sum(axis=2).min(axis=1).sum() >= found.J


def test_gamma_defaults_to_half_the_mean_deviation_of_the_numbers():
    points = [[0, 0, 0], [2, 6, 1]]
    assert Problem(points, "kprototypes", categorical=[0, 0, 1]).gamma == (1 + 3) / 2 / 2
    assert Problem(points, "kprototypes", categorical=[1, 1, 1]).gamma == 1
    assert Problem([[0.1, 0], [0.1, 1], [0.1, 1]], "kprototypes", categorical=[0, 1]).gamma == 1


@pytest.mark.parametrize(
    ("gamma", "centres", "J"), [(1, [[1, 0], [11, 0]], 6), (200, [[5, 0], [7, 1]], 100)]
)
def test_gamma_decides_between_the_numbers_and_the_categories(gamma, centres, J):
    points = [[0, 0], [2, 1], [10, 0], [12, 1]]
    found = search(Problem(points, "kprototypes", categorical=[0, 1], gamma=gamma), 2)
    assert (found.centres.tolist(), found.J) == (centres, J)


def test_prototypes_start_for_every_k_up_to_the_distinct_rows():
    points = np.random.default_rng(0).integers(2, size=(30, 3))
    problem = Problem(points, "kprototypes", categorical=[0, 1, 1])
    for start in every_start(problem):
        for k in range(1, problem.distinct(30) + 1):
            assert len(set(finished(problem, k, start).labels_at(-1))) == k
