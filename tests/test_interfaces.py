"""The command line and the Python API."""

import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import kmeans_gui
from kmeans_gui import Refusal, Run, cluster, sweep
from kmeans_gui.cli import main

HOMEWORK = "0,0\n3,8\n2,2\n1,1\n5,3\n4,8\n6,3\n5,4\n6,4\n7,5\n"
LAB = (
    "Index\tAttr1\tAttr2\n1\t1\t1\n2\t2\t1\n3\t1\t2\n4\t2\t2\n5\t4\t3\n6\t5\t3\n7\t4\t4\n8\t5\t4\n"
)
POINTS = np.array([line.split(",") for line in HOMEWORK.split()], float)


@pytest.fixture
def command(tmp_path, capsys):
    def run(verb, content, *options):
        (tmp_path / "data.txt").write_text(content)
        status = main([verb, str(tmp_path / "data.txt"), *options])
        printed = capsys.readouterr()
        if status:
            assert status == 2 and not printed.out and printed.err.count("\n") == 1
            return printed.err
        return json.loads(printed.out) if "--json" in options else printed.out

    return run


def python(script, *arguments, **environment):
    inherited = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "QPA" not in k}
    line = [sys.executable, "-c", script, *arguments]
    return subprocess.run(line, env=inherited | environment, capture_output=True, text=True)


def test_run_prints_the_homework(command):
    found = command("run", HOMEWORK, "-k", "3", "--init", "first", "--json")
    assert found["labels"] == [1, 2, 1, 1, 3, 2, 3, 3, 3, 3]
    assert (found["iterations"], found["converged"], found["sizes"]) == (3, True, [3, 2, 5])
    assert [found[name] for name in ("J", "E", "b", "b_over_w")] == pytest.approx(
        [10.1, 8.588939, 109.06, 10.798020]
    )
    first = [[0.5, 0.5], [14 / 3, 7], [4.8, 3.2]]
    assert found["trail"] == [POINTS[:3].tolist(), first, found["centres"]]
    assert "10.79802" in command("run", HOMEWORK, "-k", "3")


def test_run_takes_the_labs_starts_and_stop_rule(command):
    options = ("--centres", "4,3;5,3", "--tol", "0.1", "--tol-on", "E", "--max-iter", "100")
    found = command("run", LAB, "-k", "2", *options, "--json")
    assert found["columns"] == ["Attr1", "Attr2"] and "Index" in found["notes"][0]
    assert (found["centres"], found["J"], found["b"]) == ([[1.5, 1.5], [4.5, 3.5]], 4, 13)


def test_negative_centres_are_a_value(command):
    assert command("run", HOMEWORK, "--centres", "-1,0;5,5", "--json")["trail"][0][0] == [-1, 0]


def test_undefined_values_and_left_out_rows_are_null(command):
    found = command("run", "a,b\n0,0\n1,\n0,2\n", "-k", "1", "--json")
    assert (found["labels"], found["rows"], found["silhouette"]) == ([1, None, 1], 3, None)


def test_sweep_prints_either_curve(command):
    first = command("sweep", HOMEWORK, "--k", "1..10", "--init", "first", "--json")
    assert first["J"] == pytest.approx([112.5, 42.857143, 10.1, 7.1, 6.1, 5.6, 19 / 6, 1.5, 1, 0])
    best = command("sweep", HOMEWORK, "--json")
    assert best["J"] == pytest.approx([112.5, 42.857143, 10.1, 6.5, 3.5, 2.5, 1.5, 1, 0.5, 0])
    assert first["elbow_k"] == best["elbow_k"] == best["suggested_k"] == 3
    assert command("sweep", LAB, "--k", "1..999999999", "--json")["k"] == list(range(1, 9))


@pytest.mark.parametrize(
    ("verb", "content", "options", "cause"),
    [
        ("run", "", "-k 2", "empty"),
        ("run", "3\n3\n3\n8\n8\n", "-k 3", "2 distinct"),
        ("run", "1\ninf\n3\n", "-k 2", "infinite"),
        ("run", HOMEWORK, "", "how many"),
        ("run", HOMEWORK, "-k 0", "whole number"),
        ("run", HOMEWORK, "-k two", "invalid int"),
        ("run", HOMEWORK, "-k 3 --centres 1,1;2,2", "number of centres"),
        ("run", HOMEWORK, "--centres 1,1,1;2,2,2", "one value for each"),
        ("run", HOMEWORK, "-k 3 --columns z", "no column"),
        ("run", HOMEWORK, "-k 3 --init build", "no start"),
        ("run", HOMEWORK, "-k 3 --out x.doc", ".doc"),
        ("sweep", HOMEWORK, "--k 5..2", "empty"),
        ("sweep", HOMEWORK, "--k 11..12", "10 distinct"),
        ("sweep", HOMEWORK, "--centres 1,1", "fix k"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(command, verb, content, options, cause):
    assert cause in command(verb, content, *options.split())


def test_a_small_run_loads_no_heavy_library(tmp_path):
    (tmp_path / "h.txt").write_text(HOMEWORK)
    script = "import sys; from kmeans_gui.cli import main; main(); print(*sys.modules)"
    loaded = set(python(script, "run", str(tmp_path / "h.txt"), "-k", "3").stdout.split())
    assert "numpy" in loaded and not loaded & {"numba", "pandas", "PySide6", "matplotlib"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_a_message_not_an_abort():
    done = python("import kmeans_gui.__main__")
    assert done.returncode == 2 and "no display" in done.stderr


def test_arrays_frames_and_paths_give_one_result(tmp_path):
    (tmp_path / "h.txt").write_text(HOMEWORK)
    for data in (POINTS, POINTS.tolist(), pd.DataFrame(POINTS), tmp_path / "h.txt"):
        result = cluster(data, 3, init="first")
        assert result.labels.tolist() == [0, 1, 0, 0, 2, 1, 2, 2, 2, 2]
        assert result.centres.tolist() == [[1, 1], [3.5, 8], [5.8, 3.8]]


def test_a_run_steps_by_hand():
    run = Run([0, 2, 3, 10, 11], 2, init=[0, 2])
    run.step()
    assert (run.iteration, run.J, run.converged) == (1, 65, False)
    assert (run.labels.tolist(), run.centres.tolist()) == ([0, 1, 1, 1, 1], [[0], [6.5]])
    while not run.converged:
        run.step()
    assert pytest.approx(31 / 6) == run.J


def test_a_result_does_not_change_with_the_callers_array():
    points = POINTS.copy()
    result = cluster(points, 3, "first")
    points[:] = 0
    assert pytest.approx(8.588939) == result.E and result.study.table.columns[0].numbers[1] == 3


def test_centres_are_in_data_units_and_J_is_scaled():
    result = cluster([[0, 0], [0, 10], [8, 90], [8, 100]], init=[[0, 0], [8, 99]], scale="minmax")
    assert np.allclose(result.centres, [[0, 5], [8, 95]]) and pytest.approx(0.01) == result.J
    assert "scaled space" in result.notes[0]


def test_the_start_and_a_medoid_distance_may_be_functions():
    assert cluster(POINTS, 3, lambda points, k, rng: points[:k]).iterations == 3
    chebyshev = cluster(POINTS, 3, method="kmedoids", distance=lambda a, b: abs(a - b).max())
    assert chebyshev.J == 7 and len(chebyshev.medoids) == 3


def test_other_rows_are_assigned_to_a_result():
    result = cluster(POINTS, 3, "first")
    assert kmeans_gui.assign(result, [[9, 4], [np.nan, 1], [0, 1]]).tolist() == [2, -1, 0]


def test_the_api_refuses_with_a_value_error():
    with pytest.raises(ValueError, match="10 distinct"):
        cluster(POINTS, 11)
    with pytest.raises(Refusal, match="empty"):
        sweep(POINTS, [])


@pytest.mark.parametrize("factor", [1e-300, 1e-130, 1e130, 1e300])
@pytest.mark.parametrize("scale", ["none", "zscore"])
def test_extreme_values_give_the_right_labels_or_a_refusal(factor, scale):
    try:
        labels = cluster(POINTS * factor, 3, scale=scale).labels
    except Refusal as refusal:
        assert "to square" in str(refusal) and not 1e-140 < factor < 1e140
    else:
        assert labels.tolist() == [0, 1, 0, 0, 2, 1, 2, 2, 2, 2]
