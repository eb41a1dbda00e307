"""The variants of k-means against worked exercises, and against plain versions of their rules."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_iris

from kmeans_gui.engine.distances.memberships import memberships, softness
from kmeans_gui.engine.methods.manhattan_means import Means
from kmeans_gui.engine.methods.sequential.macqueen import MOST_STEPPED_ROWS
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Partition, Run, Stop, StopRule
from kmeans_gui.engine.search import search
from kmeans_gui.engine.starts.max_min import k_from_theta
from kmeans_gui.engine.sweep import sweep
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import unwatched

IRIS = load_iris().data
HOMEWORK = [[0, 0], [3, 8], [2, 2], [1, 1], [5, 3], [4, 8], [6, 3], [5, 4], [6, 4], [7, 5]]


def finished(*arguments, **named):
    run = Run(*arguments, **named)
    run.finish()
    return run


def test_han_and_kamber_with_the_manhattan_distance():
    points = np.array([[2, 10], [2, 5], [8, 4], [5, 8], [7, 5], [6, 4], [1, 2], [4, 9]])
    problem = Problem(points, distance="manhattan")
    run = finished(problem, 3, points[[0, 3, 6]])
    assert problem.terms(points[1:3], run.start).tolist() == [[5, 6, 4], [12, 7, 9]]
    assert run.frames[2].centres.tolist() == [[2, 10], [6, 6], [1.5, 3.5]]
    assert run.frames[4].centres.tolist() == [[3, 9.5], [6.5, 5.25], [1.5, 3.5]]
    assert_allclose([frame.J for frame in run.frames[2:7:2]], [20, 16.5, 38 / 3])


def test_a_rise_in_J_is_not_taken_for_convergence():
    points = [[7, 2], [5, 0], [7, 3], [9, 0], [4, 4], [9, 1], [3, 2]]
    run = finished(Problem(points, distance="manhattan"), 2, "first", stop=StopRule(tol=0.1))
    assert_allclose([frame.J for frame in run.frames[2::2]], [18, 18.4, 50 / 3, 44 / 3, 44 / 3])


def test_a_repeated_state_stops_the_run():
    class Swapping(Means):
        def update(self, last, progress):
            return self.moved_to(last.centres[::-1], last)

    problem = Problem([[0], [1], [5]], distance="manhattan")
    problem.method = replace(problem.method, stepper=Swapping)
    run = finished(problem, 2, "first")
    assert (run.stopped, run.converged, run.frames[-1].iteration) == (Stop.REPEATED, False, 3)


def test_johnson_and_wichern_from_their_partition():
    problem = Problem([[5, 3], [-1, 1], [1, -2], [-3, -2]], update="sequential")
    run = finished(problem, 2, Partition([0, 0, 1, 1]))
    first_pass = problem.method.explainer.measurements(problem, run.frames[: run.end_of(2) + 1])
    assert_allclose(first_pass.terms(first_pass.rows), [[10, 61], [10, 9], [41, 5], [89, 5]])
    assert first_pass.notes(first_pass.rows) == ["", "changed from 1", "", ""]
    assert run.frames[4].centres.tolist() == [[2, 2], [-1, -2]]
    assert run.frames[6].centres.tolist() == [[5, 3], [-1, -1]]
    assert (run.J_at(-1), run.labels_at(-1).tolist()) == (14, [0, 1, 1, 1])


def test_a_batch_run_starts_from_a_partitions_means():
    problem = Problem([[1, 4], [1, 3], [0, 4], [5, 1], [6, 2], [4, 0]])
    assert_allclose(Run(problem, 2, Partition([0, 0, 1, 1, 0, 1])).start, [[8 / 3, 3], [3, 5 / 3]])
    with pytest.raises(Refusal, match="each of the 2 clusters a row"):
        Run(problem, 2, Partition([0] * 6))


def test_macqueen_as_in_r():
    run = finished(Problem(IRIS, update="sequential"), 3, "first")
    assert run.J_at(-1) == pytest.approx(78.8556658, abs=1e-7)
    assert np.bincount(run.labels_at(-1)).tolist() == [39, 61, 50]


@pytest.mark.parametrize(("distance", "power"), [("euclidean", 2), ("manhattan", 1)])
@pytest.mark.parametrize("rows", [40, 3 * MOST_STEPPED_ROWS])
def test_every_pass_is_that_of_a_plain_loop(distance, power, rows):
    points = np.random.default_rng(rows).random((rows, 2))
    problem = Problem(points, distance=distance, update="sequential")
    run = finished(problem, 5, "first")
    labels = run.labels_at(2)
    for iteration in range(2, run.frames[-1].iteration + 1):
        met = []
        for row, point in enumerate(points):
            means = np.array([points[labels == j].mean(axis=0) for j in range(5)])
            met.append((abs(point - means) ** power).sum(axis=1))
            labels[row] = met[-1].argmin()
        frames = run.frames[: run.end_of(iteration) + 1]
        assert run.stepper.labels_for(frames).tolist() == labels.tolist()
        shown = problem.method.explainer.measurements(problem, frames)
        assert_allclose(shown.terms(shown.rows[::-1])[::-1], met, atol=1e-12)
    steps_per_pass = rows if rows <= MOST_STEPPED_ROWS else 1
    assert len(run.frames) == 3 + 2 * steps_per_pass * (iteration - 1)


def test_the_stop_rules_wait_for_the_end_of_a_pass():
    problem = Problem(IRIS, update="sequential")
    capped = finished(problem, 3, "first", stop=StopRule(max_iter=2))
    assert (capped.stopped, len(capped.frames)) == (Stop.MAX_ITER, 3 + 2 * 150)
    run = finished(problem, 3, "first", stop=StopRule(tol=1))
    drops = -np.diff([run.J_at(run.end_of(i + 1)) for i in range(run.frames[-1].iteration)])
    assert run.stopped is Stop.TOLERANCE and drops[-1] <= 1 < drops[:-1].min()


def test_max_min_on_the_homework():
    problem = Problem(HOMEWORK)
    assert k_from_theta(problem, 0.5, unwatched) == 3
    assert Run(problem, 3, "maxmin").start.tolist() == [HOMEWORK[row] for row in (0, 5, 6)]
    assert k_from_theta(Problem([[0], [8], [4]]), 0.5, unwatched) == 2, "at the limit is too near"
    assert k_from_theta(Problem([[1], [1]]), 0.5, unwatched) == 1


def test_fuzzy_c_means_by_hand():
    points = np.array([[1, 3], [2, 5], [4, 8], [7, 9]])
    problem = Problem(points, "fuzzy")
    run = finished(problem, 2, points[[0, 3]])
    assert_allclose(memberships(problem, run.start)[:, 0], [1, 0.891304, 0.227273, 0], atol=5e-7)
    assert run.frames[2].centres.round(6).tolist() == [[1.51427, 4.000561], [5.849916, 8.599504]]
    assert run.frames[-1].centres.round(6).tolist() == [[1.511234, 4.01085], [5.623724, 8.537084]]


def test_cmeans_as_in_r():
    problem = Problem(IRIS, "fuzzy")
    found = search(problem, 3)
    assert pytest.approx(60.50571, abs=5e-6) == found.J
    assert sorted(np.bincount(found.labels_in(problem))) == [40, 50, 60]
    assert softness(problem, found.centres)[1] == pytest.approx(0.783397, abs=1e-6)


@pytest.mark.parametrize(("rows", "m"), [(20, 1.3), (20, 3.5), (5000, 1.3), (5000, 2)])
def test_a_fuzzy_iteration_follows_its_formulas(rows, m):
    points = np.random.default_rng(0).random((rows, 5))
    run = Run(Problem(points, "fuzzy", fuzziness=m), 3, "box")
    run.step()
    before, after = (((points[:, None] - f.centres) ** 2).sum(axis=2) for f in run.frames[::2])
    weights = (1 / ((before[:, :, None] / before[:, None]) ** (1 / (m - 1))).sum(axis=2)) ** m
    assert_allclose(run.frames[2].centres, weights.T @ points / weights.sum(axis=0)[:, None])
    assert_allclose([f.J for f in run.frames[1:]], [(weights * d).sum() for d in (before, after)])


def test_fuzzy_centres_that_start_together_are_parted():
    run = finished(Problem([[0], [0], [1], [9], [10]], "fuzzy"), 2, "first")
    assert run.labels_at(-1).tolist() == [0, 0, 0, 1, 1]


def test_bisecting_iris():
    curve = dict(sweep(Problem(IRIS, "bisecting"), range(1, 5)))
    expected = [681.3706, 152.347952, 84.203753, 69.599432]
    assert_allclose([found.J for found in curve.values()], expected, atol=5e-7, rtol=0)
    assert sorted(np.bincount(curve[3].labels)) == [38, 53, 59]


@pytest.mark.parametrize("seed", range(12))
def test_a_small_table_gets_its_best_split(seed):
    points = np.random.default_rng(seed).normal(size=(9, 2))
    cuts = np.array(list(product([False, True], repeat=9))[1:256])
    least = min(sum(len(p) * p.var(axis=0).sum() for p in (points[c], points[~c])) for c in cuts)
    assert pytest.approx(least) == search(Problem(points, "bisecting"), 2).J


def test_the_usual_cap_leaves_no_split_unmade():
    run = finished(Problem(np.arange(1100.0)[:, None], "bisecting"), 310, "whole")
    assert run.converged and len(run.frames[-1].centres) == 310
