"""Results can be handed to other code and other processes."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest

from kmeans_gui import Refusal, Run, assign, cluster, sweep
from kmeans_gui.data.features.matrix import BadCell
from kmeans_gui.data.read_options import Ambiguous
from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.export.console import result_record, sweep_record


def mixed(rows=30):
    rng = np.random.default_rng(0)
    a, b = rng.normal(size=(2, rows)).round(2)
    return pd.DataFrame({"a": a, "b": b + 4, "colour": rng.choice(list("rgb"), rows)})


def unseeded_start(method):
    return "first" if "first" in METHODS[method].starts else METHODS[method].default_start


def pickled(value):
    return pickle.loads(pickle.dumps(value, protocol=4))


def scribble(value):
    """Overwrite every array and list that the value offers."""
    for name in dir(value):
        if name.startswith("_"):
            continue
        found = getattr(value, name)
        if isinstance(found, list):
            found.clear()
        elif isinstance(found, np.ndarray):
            with suppress(ValueError):
                found[...] = 1


@pytest.mark.parametrize("passed", [lambda value: value, pickled])
@pytest.mark.parametrize("gap", [False, True])
@pytest.mark.parametrize("method", METHODS)
def test_changing_what_a_result_gives_changes_nothing(method, gap, passed):
    data = mixed()
    data.loc[3, "a"] = np.nan if gap else 0
    expected = cluster(data, 3, unseeded_start(method), method=method)
    run = Run(data, 3, unseeded_start(method), method=method)
    run.step()
    run = passed(run)
    scribble(run)
    result = passed(run.finish())
    for part in (result, result.frame, result.scores.silhouettes()):
        scribble(part)
    assign(result, data)[:] = 0
    _ = expected.stability  # A record has it once it has been asked for, as `scribble` did.
    assert result_record(result) == result_record(expected)
    assert result.costs.tolist() == expected.costs.tolist()
    assert result.calinski_harabasz == expected.calinski_harabasz


@pytest.mark.parametrize("method", METHODS)
def test_a_sweep_pickles_and_cannot_be_changed(method):
    expected, found = (sweep(mixed(), 3, unseeded_start(method), method=method) for _ in range(2))
    found = pickled(found)
    scribble(found)
    assert sweep_record(found) == sweep_record(pickled(found)) == sweep_record(expected)


def test_a_large_run_goes_on_after_pickling():
    run = Run(np.random.default_rng(0).normal(size=(30_000, 2)), 4, "first", max_iter=6)
    run.step()
    assert pickled(run).finish().labels.tolist() == run.finish().labels.tolist()


@pytest.mark.parametrize("form", [np.asarray, lambda array: pd.DataFrame(array, copy=False)])
@pytest.mark.parametrize("width", [1, 2])
def test_changing_the_input_afterwards_changes_nothing(form, width):
    points = np.random.default_rng(0).normal(size=(20, width))
    start = points[:2].copy()
    expected, result = cluster(points.copy(), 2, start.copy()), cluster(form(points), 2, start)
    points[:] = start[:] = 0
    assert result_record(result) == result_record(expected)


def test_a_frame_of_centres_is_matched_by_name():
    data = mixed()
    start = pd.DataFrame({"colour": ["r", "g"], "b": [3, 5], "a": [-1, 1]}, index=["low", "high"])
    assert Run(data, init=start).centres.tolist() == [[-1, 3], [1, 5]]
    assert Run(data, init=start, columns=["b", "a"]).centres.tolist() == [[3, -1], [5, 1]]
    assert Run(data, init=start, method="kprototypes").centres[0].tolist() == [-1, 3, "r"]
    assert Run(data, init=pd.DataFrame([[0, 3], [1, 5]])).centres.tolist() == [[0, 3], [1, 5]]
    with pytest.raises(Refusal, match="a, b"):
        cluster(data, init=start.rename(columns={"a": "c"}))


@pytest.mark.parametrize(
    "refusal", [Refusal("No."), BadCell("No.", 2, 1), Ambiguous("No.", "decimal", ".,")]
)
def test_refusals_pickle(refusal):
    again = pickled(refusal)
    assert (type(again), str(again), vars(again)) == (type(refusal), "No.", vars(refusal))


def test_results_and_refusals_cross_a_process_pool():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        with pytest.raises(BadCell) as refused:
            pool.submit(cluster, [[0.0], [np.inf]], 1).result(60)
        result = pool.submit(cluster, [0, 1, 9], 2, "first").result(60)
    assert (refused.value.row, result.labels.tolist()) == (1, [0, 0, 1])
