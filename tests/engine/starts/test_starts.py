"""Where the centres begin."""

from collections import Counter

import numpy as np
import pytest

from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.search import search
from kmeans_gui.engine.start_trials import try_starts
from kmeans_gui.engine.starts.kmeans_plus_plus import rough_plus_plus
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import unwatched

SEEDED = [start.name for start in METHODS["kmeans"].start_rules if start.seeded]
CORNERS = [[x + dx, y + dy] for x in (0, 9) for y in (0, 9) for dx, dy in ((0, 0), (1, 0), (0, 1))]


def starts(points, k, name, seed=0):
    problem = Problem(points)
    return Run(problem, k, name or search(problem, k, seed).centres, seed).frames[0].centres


@pytest.mark.parametrize("name", [*SEEDED, None])
@pytest.mark.parametrize("copies", [5, 20_000])
def test_drawn_starts_are_distinct_among_many_repeats(name, copies):
    points = np.array([1.0] * copies + [5, 9])[:, None]
    for seed in range(8):
        assert len(np.unique(starts(points, 3, name, seed))) == 3


@pytest.mark.parametrize("name", SEEDED)
def test_the_seed_decides_the_starts(name):
    points = np.random.default_rng(0).random((300, 2))
    assert starts(points, 4, name, 1).tolist() == starts(points, 4, name, 1).tolist()
    assert starts(points, 4, name, 1).tolist() != starts(points, 4, name, 2).tolist()


def test_farthest_first_takes_the_farthest_row():
    points = np.random.default_rng(0).random((50, 2))
    centres = starts(points, 5, "farthest")
    for count in range(1, 5):
        nearest = ((points[:, None] - centres[:count]) ** 2).sum(axis=2).min(axis=1)
        assert centres[count].tolist() == points[nearest.argmax()].tolist()


def test_starts_in_the_box_often_empty_a_cluster_and_always_recover():
    runs = [Run(Problem(CORNERS), 4, "box", seed) for seed in range(100)]
    for run in runs:
        run.finish()
        assert ((run.frames[0].centres >= 0) & (run.frames[0].centres <= 10)).all()
        assert np.bincount(run.labels_at(-1), minlength=4).all()
    assert sum(bool(run.frames[1].repairs) for run in runs) > 40


@pytest.mark.parametrize("columns", [1, 2, 31])
def test_large_tables_draw_rows_in_proportion_to_squared_distance(columns):
    points = np.zeros((5003, columns))
    points[[300, 301, 5002], -1] = 1, 2, -3
    frozen = Problem(points).points
    shares = (np.arange(140) + 0.5) / 140
    drawn = Counter(rough_plus_plus(frozen, 0, np.array([[s]]), unwatched)[1] for s in shares)
    assert drawn == {300: 10, 301: 40, 5002: 90}


@pytest.mark.parametrize("values", [[0, 1, 1 + 1e-12], [0, 1, 1e60]])
def test_rows_beyond_float32_are_still_drawn(values):
    points = np.array(values[:2] * 9000 + values[2:])[:, None]
    assert sorted(starts(points, 3, "kmeans++").ravel()) == values


@pytest.mark.parametrize("rows", [200, 40_000])
def test_kmeans_plus_plus_puts_a_start_in_each_distant_blob(rows):
    rng = np.random.default_rng(0)
    points = rng.standard_normal((rows, 3)) + 1000 * rng.integers(8, size=(rows, 1))
    assert sorted(np.round(starts(points, 8, "kmeans++")[:, 0] / 1000)) == list(range(8))


def test_trials_can_be_replayed_and_unseeded_starts_run_once():
    problem = Problem(CORNERS)
    trials = list(try_starts(problem, 4, ["first", "random"], 5))
    assert Counter(trial.start for trial in trials) == {"first": 1, "random": 5}
    for trial in trials:
        run = Run(problem, 4, trial.start, trial.seed)
        run.finish()
        assert (run.J_at(-1), run.frames[-1].iteration) == (trial.J, trial.iterations)
    with pytest.raises(Refusal):
        list(try_starts(problem, 4, ["luck"], 5))
