"""The command line and the Python API."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import kmeans_gui
from kmeans_gui import Refusal, Run, cluster, save, sweep
from kmeans_gui.cli import main
from kmeans_gui.data.project.project import SavedRun
from kmeans_gui.data.project.project_file import load_project, save_project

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
        ("run", "a;b\n1,234;5\n2,500;6\n", "-k 2", '--decimal one of: "." ","'),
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
    assert pytest.approx(8.588939) == result.E and result.prepared.table.columns[0].numbers[1] == 3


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
@pytest.mark.parametrize("scale", ["none", "zscore", "minmax"])
def test_extreme_values_give_the_right_labels_or_a_refusal(factor, scale):
    try:
        labels = cluster(POINTS * factor, 3, scale=scale).labels
    except Refusal as refusal:
        assert "to square" in str(refusal) and (
            factor > 1e140 or (factor, scale) == (1e-300, "none")
        )
    else:
        assert labels.tolist() == [0, 1, 0, 0, 2, 1, 2, 2, 2, 2]


def test_a_tiny_column_counts_once_it_is_standardised():
    tiny = cluster(POINTS * [1, 1e-300], 3, scale="zscore")
    assert pytest.approx(cluster(POINTS, 3, scale="zscore").J) == tiny.J


def test_the_text_says_how_the_file_was_read_and_what_dominates(command):
    text = command("run", "Title\nage;pay\n1;900\n2;100\n3;500\n2;700\n1;0\n", "-k", "2")
    assert "Semicolons" in text and "skipped: 1" in text and "“pay” dominates" in text


@pytest.mark.parametrize(
    "form",
    [
        lambda: {"a": POINTS[:, 0], "b": POINTS[:, 1]},
        lambda: [{"a": a, "b": b} for a, b in POINTS],
        lambda: zip(*POINTS.T, strict=True),
        lambda: POINTS.astype(object),
        lambda: pytest.importorskip("scipy.sparse").csr_matrix(POINTS),
    ],
)
def test_other_python_containers_give_the_same_result(form):
    assert pytest.approx(10.1) == cluster(form(), 3).J


def test_truth_values_are_numbers_in_any_array():
    assert cluster((POINTS > 3).astype(object), 2).J == cluster(POINTS > 3, 2).J


def test_numpy_values_serve_as_options(tmp_path):
    options = {"seed": np.int32(1), "fill_gaps": 1, "columns": np.array([2, 1])}
    save(cluster(POINTS, np.int64(3), **options), path := tmp_path / "work.kmeans")
    assert (cluster(path).columns, cluster(path).settings.seed) == (["x2", "x1"], 1)
    assert sweep(POINTS, np.int64(3)).k == sweep(POINTS, np.arange(1, 4)).k == [1, 2, 3]
    assert sweep(POINTS, range(10**12, 8, -1)).k == [9, 10]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cluster(POINTS, n_clusters=3), "no option “n_clusters”"),
        (lambda: cluster(POINTS, 3, centres=POINTS[:2]), "number of centres"),
        (lambda: cluster(POINTS, init=[[0, None], [3, 8]]), "finite number"),
        (lambda: cluster(POINTS, 3, header="infer"), "line number"),
        (lambda: cluster({"a": [1, 2], "b": [1]}, 1), "equal length"),
        (lambda: sweep(POINTS, "1..3"), "range or a list"),
        (lambda: save(cluster(POINTS, 3), "a.png", colour="red"), "no option “colour”"),
    ],
)
def test_a_wrong_argument_is_refused_by_name(call, cause):
    with pytest.raises(Refusal, match=cause):
        call()


@pytest.fixture
def project(tmp_path):
    """Saves a result, with any of its settings or its run then changed."""

    def saved(result, run=None, **settings):
        save(result, path := tmp_path / "work.kmeans")
        kept = load_project(path)
        changed = replace(kept, settings=replace(kept.settings, **settings), run=run or kept.run)
        save_project(changed, path)
        return path

    return saved


def test_a_project_saved_part_way_goes_on_from_its_own_start(project):
    run = Run(POINTS, 3, lambda points, k, rng: points[-k:])
    run.half_step()
    path, start = project(run), POINTS[-3:].tolist()
    assert cluster(path).converged and Run(path).centres.tolist() == start
    assert cluster(path).trail[0].tolist() == cluster(path, max_iter=1).trail[0].tolist() == start
    assert np.array_equal(
        cluster(path, init="kmeans++").trail, cluster(POINTS, 3, "kmeans++").trail
    )
    assert cluster(project(run, SavedRun(POINTS[:3], 10**400, 0))).iterations == 3


def test_options_drop_the_saved_settings_that_they_outdate(project):
    path = project(cluster(POINTS, 3, method="kmedoids", distance="manhattan"))
    assert pytest.approx(10.1) == cluster(path, method="kmeans").J
    path = project(cluster(POINTS, init=POINTS[:3]).named(("a", "b", "c")))
    assert cluster(path, columns=["x1", "x2"]).names[0] == "1 a"
    assert cluster(path, columns="x2").centres.shape == (3, 1)
    assert cluster(path, 2).names == ["1", "2"]


@pytest.mark.parametrize(("name", "known"), [("method", "kmeans"), ("init", "first")])
def test_a_projects_unknown_method_or_start_is_refused_unless_overridden(project, name, known):
    path = project(cluster(POINTS, 3), **{name: "magic"})
    with pytest.raises(Refusal, match="magic"):
        cluster(path)
    assert pytest.approx(10.1) == cluster(path, **{name: known}).J
