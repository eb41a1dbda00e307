import itertools
import tracemalloc

import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.metrics import pairwise_distances

from kmeans_gui.engine.methods.kmedoids.pam import swap_costs
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.scores.indices import silhouette
from kmeans_gui.engine.search import search
from kmeans_gui.errors import Refusal


def pam(points, k, init="build", seed=0, **options):
    run = Run(Problem(np.c_[points], "kmedoids", **options), k, init, seed)
    run.finish()
    return run


def medoid_rows(run):
    return sorted(row + 1 for row in run.frames[-1].centre_rows)


def test_ruspini_agrees_with_r(public_data):
    points = np.loadtxt(public_data / "classic/ruspini.csv", delimiter=",", skiprows=1)[:, -2:]
    run = pam(points, 4)
    assert [run.J_at(0) / 75, run.J_at(-1) / 75] == pytest.approx([17.22898, 11.48637], abs=1e-5)
    assert medoid_rows(run) == [10, 32, 52, 70]
    assert silhouette(run.problem, run.labels_at(-1), 4).mean == pytest.approx(0.737657, abs=1e-6)
    assert medoid_rows(pam(points, 3)) == [17, 32, 52]
    assert medoid_rows(pam(points, 5)) == [10, 32, 47, 52, 70]


def test_swaps_escape_where_alternating_sticks():
    run = pam([0, 1, 2, 10, 11, 12, 30, 31, 32], 3, [[0], [2], [12]])
    assert sorted(run.frames[-1].centres.ravel()) == [1, 11, 31]
    assert run.J_at(-1) == 6
    assert [frame.detail.swap for frame in run.frames[2::2]] == [
        (0, 0, 7),
        (1, 2, 1),
        (2, 5, 4),
        None,
    ]


@pytest.mark.parametrize("start", ["build", "random", "kmeans++", "first", "farthest"])
def test_copies_never_become_two_medoids(start):
    for seed in range(100):
        run = pam([1, 1, 1, 5, 9], 3, start, seed)
        assert (sorted(run.frames[-1].centres.ravel()), run.J_at(-1)) == ([1, 5, 9], 0)


def test_given_centres_snap_to_the_nearest_distinct_rows():
    assert pam([0, 0, 3, 10], 3, [[0.4], [0.5], [99]]).frames[0].centre_rows == (0, 2, 3)


@pytest.mark.parametrize("rows", [25, 600])
def test_build_and_each_swap_are_the_best_that_brute_force_finds(rows):
    points = np.random.default_rng(1).random((rows, 2))
    matrix, run = np.linalg.norm(points[:, None] - points, axis=2), pam(points, 4)

    def with_each_row(medoids):
        return np.minimum(matrix, matrix[list(medoids)].min(axis=0, initial=np.inf)).sum(axis=1)

    built = run.frames[0].centre_rows
    assert built == tuple(with_each_row(built[:count]).argmin() for count in range(4))
    for before, after in zip(run.frames[1::2], run.frames[2::2], strict=True):
        costs = np.transpose([with_each_row(np.delete(before.centre_rows, j)) for j in range(4)])
        np.testing.assert_allclose(swap_costs(run.problem, before.centre_rows, range(rows)), costs)
        assert pytest.approx(costs.min()) == after.J


@pytest.mark.parametrize("seed", range(5))
def test_the_search_finds_the_best_of_all_choices(seed):
    points = np.random.default_rng(seed).random((16, 2))
    matrix = pairwise_distances(points)
    choices = np.array(list(itertools.combinations(range(16), 4)))
    least = matrix[choices].min(axis=1).sum(axis=1).min()
    assert pytest.approx(least) == search(Problem(points, "kmedoids"), 4).J


def test_a_step_finds_no_swap_after_a_search_that_began_on_a_sample():
    points = np.random.default_rng(0).random((2_500, 3))
    assert (
        pam(points, 7, search(Problem(points, "kmedoids"), 7).centres).frames[2].detail.swap is None
    )


def test_a_large_table_needs_no_matrix_and_says_that_it_was_sampled():
    points, truth = make_blobs(100_000, centers=[[0, 0], [30, 0], [0, 30]], random_state=0)
    problem = Problem(points, "kmedoids")
    search(problem, 3)
    tracemalloc.start()
    found = search(problem, 3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50e6
    assert len(set(zip(truth, problem.nearest(found.centres), strict=True))) == 3
    assert "5,000 rows" in problem.method.caveat(problem, 3)
    assert problem.method.caveat(Problem(points[:10_000], "kmedoids"), 3) is None


def test_a_far_row_that_the_sample_missed_still_gets_a_medoid():
    points = np.random.default_rng(0).random(20_000)
    points[1] = 1e6
    assert 2 in medoid_rows(pam(points, 2))


def test_a_function_gives_what_the_distance_of_that_name_gives():
    points = np.random.default_rng(0).random((40, 3))
    named = pam(points, 3, distance="manhattan")
    own = pam(points, 3, distance=lambda a, b: abs(a - b).sum())
    assert [frame.centre_rows for frame in own.frames] == [
        frame.centre_rows for frame in named.frames
    ]


def test_a_function_is_asked_about_a_sample_of_a_long_table(monkeypatch):
    for module in ("distances.function_metric", "methods.kmedoids.pam"):
        monkeypatch.setattr(f"kmeans_gui.engine.{module}.FUNCTION_ROWS", 30)
    calls = itertools.count()

    def gap(a, b):
        next(calls)
        return abs(a[0] - b[0])

    run = pam(np.r_[0:250, 5000:5250], 2, distance=gap)
    assert np.bincount(run.labels_at(-1)).tolist() == [250, 250]
    assert next(calls) < 500**2 / 4
    assert "30 rows" in run.problem.method.caveat(run.problem, 2)


def test_medoids_that_a_function_cannot_tell_apart_keep_a_row_each():
    run = pam([[0, 1], [0, 2], [5, 3]], 3, distance=lambda a, b: abs(a[0] - b[0]))
    assert sorted(run.labels_at(1)) == sorted(run.labels_at(-1)) == [0, 1, 2]


@pytest.mark.parametrize("answer", [-1, np.nan, np.inf, None, "1", [1, 2]])
def test_a_function_must_return_a_distance(answer):
    with pytest.raises(Refusal, match="one finite number"):
        pam([1, 2, 3], 2, distance=lambda a, b: answer)


def test_gower_averages_shares_of_the_range_and_mismatches():
    points = [[0, 7, 0], [10, 7, 2], [4, 7, 2]]
    problem = Problem(points, "kmedoids", distance="gower", categorical=[False, False, True])
    assert problem.terms(points, points[2:]).ravel() == pytest.approx([1.4 / 3, 0.6 / 3, 0])


@pytest.mark.parametrize("init", ["first", "build"])
def test_an_update_counts_the_rows_that_its_swap_moved(init):
    run = pam(make_blobs(60, centers=4, random_state=1)[0], 4, init)
    for index in range(2, len(run.frames), 2):
        moved = run.labels_at(index) != run.labels_at(index - 1)
        assert run.frames[index].changed == moved.sum()
