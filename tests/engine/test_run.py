"""The loop on cases that can be worked by hand."""

import threading

import numpy as np
import pytest
from pytest import approx

from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Phase, Run, Stop, StopRule
from kmeans_gui.errors import Refusal

HOMEWORK = [[0, 0], [3, 8], [2, 2], [1, 1], [5, 3], [4, 8], [6, 3], [5, 4], [6, 4], [7, 5]]
LAB = [[1, 1], [2, 1], [1, 2], [2, 2], [4, 3], [5, 3], [4, 4], [5, 4]]
LINE = np.array([0, 1, 2, 10, 11, 12.0])


def column(values):
    return np.array(values, float)[:, None]


def finished(points, k, init, **rule):
    run = Run(Problem(points), k, init, stop=StopRule(**rule))
    run.finish()
    return run


def test_the_homework_goes_as_by_hand():
    run = finished(HOMEWORK, 3, "first")
    assert [frame.phase for frame in run.frames] == [Phase.START] + 3 * [Phase.ASSIGN, Phase.UPDATE]
    assert run.frames[2].centres.tolist() == [[0.5, 0.5], [14 / 3, 7], [4.8, 3.2]]
    assert run.frames[-1].centres.tolist() == [[1, 1], [3.5, 8], [5.8, 3.8]]
    assert [frame.J for frame in run.frames[2::2]] == approx([29.266667, 10.1, 10.1])
    assert [frame.changed for frame in run.frames[2::2]] == [10, 2, 0]
    assert run.labels_at(1)[3] == 0, "a tie goes to the lowest cluster"
    assert (run.labels_at(-1) + 1).tolist() == [1, 2, 1, 1, 3, 2, 3, 3, 3, 3]
    assert run.E_at(-1) == approx(8.588939)
    assert (run.stopped, run.converged) == (Stop.UNCHANGED, True)


def test_the_lab_goes_as_by_hand():
    run = finished(LAB, 2, [[4, 3], [5, 3]], max_iter=100, tol=0.1, tol_on="E")
    assert run.frames[2].centres.tolist() == [[7 / 3, 13 / 6], [5, 3.5]]
    assert run.frames[-1].centres.tolist() == [[1.5, 1.5], [4.5, 3.5]]
    assert (run.E_at(-1), run.J_at(-1)) == approx((5.656854, 4))


@pytest.mark.parametrize("total", ["J", "E"])
def test_a_small_drop_stops_the_run(total):
    run = finished(np.random.default_rng(0).random((500, 2)), 6, "first", tol=0.2, tol_on=total)
    at = run.J_at if total == "J" else run.E_at
    drops = -np.diff([at(index) for index in range(2, len(run.frames), 2)])
    assert (run.stopped, run.converged) == (Stop.TOLERANCE, True)
    assert drops[-1] <= 0.2 < drops[:-1].min()


@pytest.mark.parametrize("copies", [1, 5000])
def test_a_large_offset_costs_no_digits(copies):
    run = finished(column(np.tile(LINE, copies) + 1e12), 2, "first")
    assert run.frames[-1].centres.ravel().tolist() == [1e12 + 1, 1e12 + 11]
    assert run.J_at(-1) == approx(4 * copies, rel=1e-12)


@pytest.mark.parametrize("copies", [3, 30_000])
def test_equal_values_have_exactly_that_mean(copies):
    run = finished(column([0.1, 0.7] * copies), 2, [[0], [1]])
    assert (run.frames[-1].centres.ravel().tolist(), run.J_at(-1)) == ([0.1, 0.7], 0)


def test_a_tie_survives_rounding():
    run = finished(column([0.1, 0.3, 0.2]), 2, "first")
    assert run.frames[-1].centres.ravel() == approx([0.15, 0.3])


def test_equal_starts_are_repaired_in_view():
    run = finished(column([4, 4, 9, 10]), 2, "first")
    assert run.frames[1].repairs == ((1, 3),)
    assert run.frames[1].centres.ravel().tolist() == [4, 10]
    assert run.labels_at(1).tolist() == [0, 0, 0, 1]
    assert (run.frames[-1].centres.ravel().tolist(), run.J_at(-1)) == ([4, 9.5], 0.5)


def test_no_hidden_assignment_follows_the_last_iteration():
    points, starts = column([0, 2, 3, 10, 11]), [[0], [2]]
    capped = finished(points, 2, starts, max_iter=1)
    assert capped.labels_at(-1).tolist() == [0, 1, 1, 1, 1]
    assert (capped.frames[-1].centres.ravel().tolist(), capped.J_at(-1)) == ([0, 6.5], 65)
    assert (capped.stopped, capped.converged) == (Stop.MAX_ITER, False)
    assert finished(points, 2, starts).J_at(-1) == approx(31 / 6)


def test_given_starts_are_used_and_copied():
    starts = column([0, 3])
    run = Run(Problem(column(LINE)), 2, starts)
    starts[:] = 99
    assert run.J_at(0) == 0 + 1 + 1 + 49 + 64 + 81
    run.step()
    assert run.labels_at(-1).tolist() == [0, 0, 1, 1, 1, 1]
    assert run.frames[-1].centres.ravel().tolist() == [0.5, 8.75]


def test_a_function_may_give_the_starts():
    run = Run(Problem(HOMEWORK), 2, lambda points, k, _rng: points[-k:])
    assert run.frames[0].centres.tolist() == HOMEWORK[-2:]


def test_a_step_completes_a_half_step_and_a_stopped_run_stays_put():
    run = Run(Problem(HOMEWORK), 3, "first")
    run.half_step()
    run.step()
    assert len(run.frames) == 3
    run.finish()
    run.half_step()
    run.step()
    assert len(run.frames) == 7


def test_a_run_replays_from_its_starts_and_remembers_every_labelling():
    problem = Problem(np.random.default_rng(0).random((20_000, 2)))
    first = Run(problem, 7, "box", seed=4, stop=StopRule(12))
    first.finish()
    again = Run(problem, 7, first.frames[0].centres, stop=StopRule(12))
    for index in range(1, len(first.frames)):
        again.half_step()
        assert again.J_at(-1) == first.J_at(index)
        np.testing.assert_array_equal(again.labels_at(-1), first.labels_at(index))


def test_labels_can_be_read_while_another_thread_steps():
    problem = Problem(np.random.default_rng(0).random((200_000, 2)))
    run = Run(problem, 12, stop=StopRule(60))
    run.step()
    worker = threading.Thread(target=run.finish)
    worker.start()
    seen = [(index := len(run.frames) - 1, run.labels_at(index)) for _ in range(25)]
    worker.join()
    for index, labels in seen:
        np.testing.assert_array_equal(labels, problem.nearest(run.frames[index].basis))


@pytest.mark.parametrize(
    ("values", "k", "options", "cause"),
    [
        ([3, 3, 3, 8, 8], 3, {}, "only 2 distinct"),
        ([7, 7, 7, 7], 2, {"init": [[7], [9]]}, "only 1 distinct"),
        ([0.0, -0.0], 2, {}, "only 1 distinct"),
        (LINE, 0, {}, "from 1 to 1000"),
        (LINE, 2.5, {}, "whole number"),
        (range(2000), 1001, {}, "from 1 to 1000"),
        (LINE, 2, {"init": [[1, 2], [3, 4]]}, "2 × 1 numbers"),
        (LINE, 2, {"init": [[1], [2, 3]]}, "one length"),
        (LINE, 2, {"init": [[1], [np.nan]]}, "missing or infinite"),
        (LINE, 2, {"init": "luck"}, "no start called"),
        (LINE, 2, {"seed": -1}, "seed"),
        ([0, 1e-300, 1], 3, {}, "too close"),
        ([0, 1e-300, 1], 3, {"init": "first"}, "too close"),
    ],
)
def test_an_impossible_run_is_refused_by_its_cause(values, k, options, cause):
    with pytest.raises(Refusal, match=cause):
        Run(Problem(column(values)), k, **options).finish()


@pytest.mark.parametrize(
    "rule", [{"max_iter": 0}, {"max_iter": 1.5}, {"tol": -1}, {"tol": np.nan}, {"tol_on": "b"}]
)
def test_a_bad_stop_rule_is_refused(rule):
    with pytest.raises(Refusal):
        StopRule(**rule)


def test_the_watermelons_go_as_in_the_book(public_data):
    points = np.loadtxt(public_data / "classic/watermelon4.txt", delimiter=",")[:, 1:]
    run = finished(points, 3, points[[5, 11, 23]])
    book = [[0.493, 0.207], [0.394, 0.066], [0.602, 0.396]]
    np.testing.assert_allclose(run.frames[2].centres, book, atol=6e-4)
    assert (run.frames[-1].iteration, run.J_at(-1)) == (5, approx(0.412567, abs=1e-6))
