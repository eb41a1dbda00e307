"""Lloyd's iteration against a naive reference, on both sides of the size at which it compiles."""

import pickle

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from kmeans_gui.engine.compiled import kernel
from kmeans_gui.engine.methods.kmeans import tile_bounds
from kmeans_gui.engine.methods.kmeans.lloyd import Lloyd
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Phase, Run, StopRule
from kmeans_gui.progress import Cancelled


def naive_assignment(points, centres):
    terms = ((points[:, None] - centres) ** 2).sum(axis=2)
    labels = (terms <= terms.min(axis=1, keepdims=True) * (1 + 1e-12)).argmax(axis=1)
    costs = terms[np.arange(len(points)), labels]
    for cluster in range(len(centres)):
        if cluster not in labels:
            free = np.where(np.bincount(labels)[labels] > 1, costs, 0)
            row = np.argmax(free >= free.max() / (1 + 1e-12))
            labels[row] = cluster
            costs[(points == points[row]).all(axis=1)] = 0
    return labels


def check_every_iteration(points, starts, max_iter=25):
    run = Run(Problem(points), len(starts), starts, stop=StopRule(max_iter))
    size, before = np.abs(points).max(), np.full(len(points), -1)
    while not run.stopped:
        expected = naive_assignment(points, run.frames[-1].centres)
        run.step()
        frame = run.frames[-1]
        np.testing.assert_array_equal(run.labels_at(-1), expected)
        assert frame.changed == np.count_nonzero(expected != before)
        groups = [points[expected == j] for j in range(len(starts))]
        means = [group[0] + (group - group[0]).mean(axis=0) for group in groups]
        np.testing.assert_allclose(frame.centres, means, rtol=0, atol=1e-13 * size)
        for each in run.frames[-2:]:
            J = ((points - each.centres[expected]) ** 2).sum()
            assert pytest.approx(J, rel=1e-10, abs=0) == each.J
        before = expected
    history = np.array([run.J_at(index) for index in range(len(run.frames))])
    assert (history[1:] <= history[:-1] * (1 + 1e-11)).all()
    return run


@st.composite
def tables(draw):
    columns, k = draw(st.integers(1, 7)), draw(st.integers(1, 6))
    tenths = st.integers(-30, 30).map(lambda value: value / 10)
    points = draw(arrays(float, (draw(st.integers(k, 30)), columns), elements=tenths))
    assume(len(np.unique(points, axis=0)) >= k)
    return points, draw(arrays(float, (k, columns), elements=tenths))


@given(tables())
def test_small_tables_follow_the_reference(table):
    check_every_iteration(*table)


@given(tables())
def test_large_tables_full_of_ties_follow_the_reference(table):
    points, starts = table
    run = check_every_iteration(np.tile(points, (1 + 9000 // len(points), 1)), starts)
    assert isinstance(run.stepper, Lloyd)


AWKWARD = {
    "plain": lambda x: x,
    "whole numbers": lambda x: np.round(3 * x),
    "large offset": lambda x: x + 1e9,
    "huge": lambda x: x * 1e130,
    "tiny": lambda x: x * 1e-130,
    "unlike columns": lambda x: x * np.logspace(-8, 8, x.shape[1]),
    "heavy tails": lambda x: x**9,
    "outliers beyond float32": lambda x: np.vstack([x, x[:2] * 1e60]),
    "far apart halves": lambda x: x + 1e8 * (x[:, :1] > 0),
}


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize(("columns", "k"), [(1, 5), (2, 13), (11, 8)])
def test_awkward_data_follow_the_reference(name, columns, k):
    points = AWKWARD[name](np.random.default_rng(k).standard_normal((7001, columns)))
    check_every_iteration(points, points[:k])


@pytest.mark.parametrize("name", AWKWARD)
def test_wide_tables_with_many_clusters_follow_the_reference(name):
    rng = np.random.default_rng(0)
    points = AWKWARD[name](rng.standard_normal((1203, 3)) @ rng.standard_normal((3, 45)))
    check_every_iteration(points, points[:35], max_iter=12)
    np.testing.assert_array_equal(
        Problem(points).nearest(points[:35]), naive_assignment(points, points[:35])
    )


def test_bounds_that_would_take_too_much_memory_give_way_to_one_for_each_row(monkeypatch):
    monkeypatch.setattr(tile_bounds, "_MOST_BYTES", 1000)
    monkeypatch.delattr(tile_bounds, "neighbour_tiles")
    points = np.round(3 * np.random.default_rng(0).standard_normal((3001, 9)))
    check_every_iteration(points, points[:19])


@pytest.mark.parametrize("columns", [2, 4])
def test_starts_far_from_the_data_are_repaired(columns):
    points = np.random.default_rng(0).random((9000, columns))
    starts = np.tile([[0.5, 0.5], [1e90, 0], [9, 9], [9, 9]], columns // 2)
    run = check_every_iteration(points, starts)
    assert len(run.frames[1].repairs) == 3


def history(points):
    run = Run(Problem(points), 9, seed=3, stop=StopRule(30))
    run.finish()
    frames = [(frame.centres.tolist(), frame.J) for frame in run.frames[1:]]
    return frames, run.labels_at(-1).tolist()


def test_the_thread_count_changes_nothing(monkeypatch):
    points = np.random.default_rng(1).standard_normal((150_000, 5))
    monkeypatch.setenv("KMEANS_GUI_THREADS", "1")
    alone = history(points)
    monkeypatch.setenv("KMEANS_GUI_THREADS", "4")
    assert history(points) == alone


def test_compiling_changes_nothing(monkeypatch):
    points = np.random.default_rng(1).standard_normal((200, 3))
    monkeypatch.setattr(kernel.Kernel, "sized", lambda kernel, _work: kernel.source)
    uncompiled = history(points)
    monkeypatch.setattr(kernel.Kernel, "sized", lambda kernel, _work: kernel._compile())
    assert history(points) == uncompiled


def test_a_run_cancelled_within_a_step_carries_on_to_the_same_end(monkeypatch):
    monkeypatch.setenv("KMEANS_GUI_THREADS", "1")
    monkeypatch.setattr(kernel, "_PIECE_WORK", 100_000)
    problem = Problem(np.random.default_rng(2).random((100_000, 3)))
    whole, interrupted = (Run(problem, 20, stop=StopRule(8)) for _ in range(2))
    whole.finish()

    def cancel_halfway(share):
        if share > 0.5:
            raise Cancelled

    for _ in range(3):
        with pytest.raises(Cancelled):
            interrupted.step(cancel_halfway)
        assert interrupted.frames[-1].phase is not Phase.ASSIGN
        interrupted.step()
    interrupted.finish()
    assert [f.J for f in interrupted.frames[1:]] == [f.J for f in whole.frames[1:]]
    np.testing.assert_array_equal(interrupted.labels_at(-1), whole.labels_at(-1))


def test_a_finished_run_keeps_little_more_than_its_labels():
    run = Run(Problem(np.random.default_rng(0).random((20_000, 2))), 5)
    run.finish()
    problem_and_labels = len(pickle.dumps(run.problem)) + run.labels_at(-1).nbytes
    frames = len(pickle.dumps(run.frames))
    assert len(pickle.dumps(run)) < problem_and_labels + frames + 20_000
