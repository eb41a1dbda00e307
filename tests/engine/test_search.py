"""Find best, and the sweep over k."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from kmeans_gui.engine import sweep as sweeping
from kmeans_gui.engine.methods.kmeans.repeats import without_repeats
from kmeans_gui.engine.methods.relocation import RelocationSearch
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.search import Solution, search
from kmeans_gui.engine.sweep import sweep
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import Cancelled

HOMEWORK = [[0, 0], [3, 8], [2, 2], [1, 1], [5, 3], [4, 8], [6, 3], [5, 4], [6, 4], [7, 5]]
HOMEWORK_BEST = [112.5, 42.857143, 10.1, 6.5, 3.5, 2.5, 1.5, 1, 0.5, 0]
IRIS_BEST = [
    152.347952, 78.851441, 57.228473, 46.446182, 39.039987, 34.298230, 29.988944, 27.786092,
    25.834055,
]  # fmt: skip


def curve(problem, ks, *options):
    return [found.J for _, found in sweep(problem, ks, *options)]


def unpaired(found, true):
    """The centroid index: how many centres are nobody's nearest, on the worse side."""
    distances = ((found[:, None] - true) ** 2).sum(axis=2)
    return len(true) - min(len(set(distances.argmin(axis))) for axis in (0, 1))


@pytest.mark.parametrize("seed", range(5))
def test_the_homework_reaches_every_exact_optimum(seed):
    assert curve(Problem(HOMEWORK), range(1, 11), None, seed) == approx(HOMEWORK_BEST)


def test_a_sweep_can_follow_another_start():
    first_k = [112.5, 42.857143, 10.1, 7.1, 6.1, 5.6, 3.166667, 1.5, 1, 0]
    assert curve(Problem(HOMEWORK), range(1, 11), "first") == approx(first_k)


def test_a_sweep_refuses_a_bad_range_before_any_work():
    with pytest.raises(Refusal, match="only 10 distinct"):
        next(sweep(Problem(HOMEWORK), range(1, 12)))


def test_the_curve_never_rises_even_if_a_search_fails(monkeypatch):
    def unlucky(problem, k, *options, **named):
        return Solution(problem.points[:k], 999) if k == 5 else search(problem, k, *options)

    monkeypatch.setattr(sweeping, "search", unlucky)
    three, five = curve(Problem(HOMEWORK), [3, 5])
    assert five < three


@pytest.mark.parametrize("offset", [0, 1e12])
def test_a_line_reaches_every_exact_optimum(offset):
    line = Problem(np.array([[0], [1], [2], [10], [11], [12]]) + offset)
    assert curve(line, range(1, 7)) == approx([154, 4, 2.5, 1, 0.5, 0])


def test_the_general_search_reaches_the_same_optima():
    problem = Problem(HOMEWORK)
    problem.method = replace(problem.method, search=RelocationSearch(problem.method.stepper))
    assert curve(problem, range(1, 11)) == approx(HOMEWORK_BEST)


@pytest.mark.parametrize("seed", range(3))
def test_iris_reaches_the_published_optima(public_data, seed):
    iris = np.loadtxt(
        public_data / "classic/iris.csv", delimiter=",", skiprows=1, usecols=range(1, 5)
    )
    assert curve(Problem(iris), range(2, 11), None, seed) == approx(IRIS_BEST, abs=1e-6)


@pytest.mark.parametrize("name", ["a1", "a3", "s1", "s2", "s4", "unbalance", "birch1"])
def test_the_true_centres_of_the_benchmark_sets_are_found(public_data, name):
    problem = Problem(np.loadtxt(public_data / f"benchmark/{name}.data.gz"))
    true = np.loadtxt(public_data / f"benchmark/{name}-gt.txt")
    assert [unpaired(search(problem, len(true), seed).centres, true) for seed in range(3)] == [
        0
    ] * 3


@pytest.mark.parametrize("columns", [2, 7, 40])
def test_blobs_of_very_unequal_size_are_found(columns):
    rng = np.random.default_rng(columns)
    true = rng.uniform(0, 3000, (20, columns))
    sizes = np.geomspace(5, 15_000, 20).astype(int)
    points = true.repeat(sizes, axis=0) + rng.standard_normal((sizes.sum(), columns))
    assert unpaired(search(Problem(points), 20).centres, true) == 0


def test_lone_outliers_of_every_size_get_their_own_centres():
    outliers = 10.0 ** np.arange(3, 19, 3)
    points = np.concatenate([np.random.default_rng(0).random(80_000), outliers])
    assert sorted(search(Problem(points[:, None]), 7).centres.ravel())[1:] == approx(outliers)


@pytest.mark.parametrize("rows", [40, 2000, 60_000])
@pytest.mark.parametrize("levels", [3, 10**9])
def test_the_result_is_settled_numbered_by_first_row_and_reported_last(rows, levels):
    problem = Problem(np.random.default_rng(0).integers(levels, size=(rows, 3)))
    reports, shares = [], []
    found = search(problem, 6, 1, shares.append, reports.append)
    run = Run(problem, 6, search(problem, 6, seed=1).centres)
    run.finish()
    assert run.frames[0].centres.tolist() == found.centres.tolist()
    assert run.frames[-1].centres.tolist() == found.centres.tolist()
    assert (run.frames[-1].iteration, run.J_at(-1)) == (2, approx(found.J, rel=1e-12))
    assert list(dict.fromkeys(run.labels_at(-1).tolist())) == list(range(6))
    assert reports[-1] is found
    assert (np.diff([report.J for report in reports]) <= 1e-9 * found.J).all()
    assert 0 <= min(shares) <= max(shares) <= 1


def test_the_thread_count_does_not_change_a_search(monkeypatch):
    points, found = np.random.default_rng(0).standard_normal((4000, 24)), []
    for threads in "1", "3":
        monkeypatch.setenv("KMEANS_GUI_THREADS", threads)
        found.append(search(Problem(points), 7).centres.tolist())
    assert found[0] == found[1]


def test_more_effort_lowers_J_on_noise_and_never_raises_it():
    problem = Problem(np.random.default_rng(0).standard_normal((1500, 30)))
    Js = [search(problem, 12, effort=effort).J for effort in (1, 2, 8)]
    assert Js[0] >= Js[1] >= Js[2] and Js[0] > Js[2]


def test_repeated_rows_become_weights():
    points = np.random.default_rng(0).integers(9, size=(5000, 3)) / 4
    distinct, counts = np.unique(points, axis=0, return_counts=True)
    weighted = without_repeats(Problem(points))
    order = np.lexsort(weighted.points.T[::-1])
    assert weighted.points[order].tolist() == distinct.tolist()
    assert weighted.weights[order].tolist() == counts.tolist()


def test_a_cancelled_search_has_reported_a_usable_clustering():
    problem, reports = Problem(np.random.default_rng(0).random((30_000, 2))), []

    def cancel(_share):
        if len(reports) >= 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        search(problem, 20, 0, cancel, reports.append)
    assert Run(problem, 20, reports[-1].centres).J_at(0) <= reports[-1].J
