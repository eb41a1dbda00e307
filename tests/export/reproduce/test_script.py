import json
import shlex
from contextlib import chdir
from dataclasses import replace

import numpy as np
import pytest

from kmeans_gui import Refusal, Run, cluster, save, sweep
from kmeans_gui.cli import main
from kmeans_gui.export.reproduce.script import command_line, python_script
from kmeans_gui.export.snapshot import ExportSnapshot

SETTINGS = [
    {"init": "random", "seed": 7, "scale": "zscore", "columns": ["weight", "height"]},
    {"init": "box", "seed": 3, "max_iter": 1},
    {"init": [[-4, 3, 0], [1e-7, 30, 1], [20, 20.5, 2]], "tol": 50.0, "tol_on": "E"},
    {"method": "kmedians", "scale": "minmax"},
    {"method": "spherical", "init": "farthest"},
    {"method": "kmedoids", "distance": "gower", "init": "first"},
    {"method": "kmodes", "columns": ["grade", "colour"], "init": "random"},
    {"method": "kprototypes", "gamma": 40.0, "categories": ["grade"], "init": "first"},
    {
        "method": "kprototypes",
        "columns": ["height", "colour"],
        "init": [[1, "red"], [15, "blue"], [30, "red"]],
    },
]


def executed(snapshot):
    names = {}
    exec(python_script(snapshot), names)
    return names["result"]


def commanded(snapshot, capsys):
    capsys.readouterr()
    with chdir(snapshot.source.parent):
        assert main([*shlex.split(command_line(snapshot))[1:], "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def assert_script_agrees(snapshot):
    again, result = executed(snapshot), snapshot.result
    assert again.labels.tolist() == result.labels.tolist()
    assert (again.J, again.index) == (pytest.approx(result.J, rel=1e-12), result.index)
    assert (again.columns, again.names) == (result.columns, result.names)


def assert_all_agree(result, capsys):
    """The script with the file, the script that holds the data, and the command."""
    snapshot = ExportSnapshot.of(result)
    assert_script_agrees(snapshot)
    assert_script_agrees(replace(snapshot, source=None))
    record = commanded(snapshot, capsys)
    assert [(label or 0) - 1 for label in record["labels"]] == result.labels.tolist()
    assert record["J"] == pytest.approx(result.J, rel=1e-12)


@pytest.mark.parametrize("options", SETTINGS)
def test_every_setting_is_reproduced(options, mixed_file, capsys):
    assert_all_agree(cluster(mixed_file, 3, **options), capsys)


def test_awkward_names_and_gaps_are_reproduced(awkward, capsys):
    assert_all_agree(awkward, capsys)


def test_read_options_and_filled_gaps_are_reproduced(tmp_path, capsys):
    path = tmp_path / "odd.txt"
    path.write_text("1\t2\n-a, b\t收入\n1,250\t2\n2,500\t\n9,000\t7\n8,125\t6\n", encoding="gbk")
    reading = {"separator": "\t", "decimal": ",", "encoding": "gbk", "header": 2}
    result = cluster(path, 2, "first", fill_gaps=True, **reading)
    assert result.columns == ["-a, b", "收入"]
    assert_all_agree(result, capsys)


def test_a_start_that_no_rule_gave_is_spelt_out(mixed_file, capsys):
    result = cluster(mixed_file, 3, lambda points, k, rng: points[[0, 3, 6]], scale="zscore")
    assert_all_agree(result, capsys)


@pytest.mark.parametrize("half_steps", range(5))
def test_a_run_stopped_part_way_is_reproduced(half_steps, homework_file, capsys):
    run = Run(homework_file, 3, "first")
    for _ in range(half_steps):
        run.half_step()
    if half_steps in (2, 4):
        assert_all_agree(run.result, capsys)
    else:
        assert_script_agrees(ExportSnapshot.of(run.result))
        assert command_line(ExportSnapshot.of(run.result)) is None


def test_data_from_no_file_is_in_the_script_and_has_no_command(crowd):
    assert_script_agrees(ExportSnapshot.of(crowd))
    assert command_line(ExportSnapshot.of(crowd)) is None


def test_a_projects_own_settings_do_not_leak_in(mixed_file, tmp_path, capsys):
    path = tmp_path / "work.kmeans"
    save(cluster(mixed_file, 3, "random", scale="zscore", tol=1e9), path)
    assert_all_agree(cluster(path), capsys)
    assert_all_agree(cluster(path, 4, scale="none", seed=2), capsys)
    without_tolerance = ExportSnapshot(cluster(mixed_file, 5, "first"), source=path)
    assert_script_agrees(without_tolerance)
    assert command_line(without_tolerance) is None


@pytest.mark.parametrize("ks", [range(2, 6), [2, 4, 7], [3]])
def test_a_sweep_is_reproduced(ks, mixed_file, capsys):
    swept = sweep(mixed_file, ks, "random", seed=5)
    assert (
        executed(ExportSnapshot.of(swept)).J
        == commanded(ExportSnapshot.of(swept), capsys)["J"]
        == swept.J
    )


def test_the_saved_script_prints_the_result(homework, tmp_path, capsys):
    save(homework, path := tmp_path / "out.py")
    exec(path.read_text(encoding="utf-8"), {})
    assert capsys.readouterr().out.startswith(f"J = {homework.J}")


def test_a_distance_function_is_refused_not_dropped(homework_file):
    def distance(a, b):
        return float(np.abs(a - b).max())

    snapshot = ExportSnapshot.of(
        cluster(homework_file, 2, "first", method="kmedoids", distance=distance)
    )
    assert command_line(snapshot) is None
    with pytest.raises(Refusal, match="distance function"):
        python_script(snapshot)


def test_the_command_leaves_out_only_what_detection_gives(homework, homework_file, tmp_path):
    assert command_line(ExportSnapshot.of(homework)).endswith(".csv -k 3 --init first --seed 0")
    swapped = cluster(homework_file, 3, "first", columns=["y", "x"])
    assert command_line(ExportSnapshot.of(swapped)).endswith("--seed 0 --columns y,x")
    (path := tmp_path / "plain.csv").write_text("1,2\n3,4\n5,7\n9,9\n")
    assert "--header 1" in command_line(ExportSnapshot.of(cluster(path, 2, "first", header=1)))


@pytest.mark.parametrize(
    "change",
    [
        lambda path: path.write_text(path.read_text().replace("7,5", "9,5")),
        lambda path: path.write_text(path.read_text() + "1,\n"),
        lambda path: path.write_text("a,b\n1,2\n"),
        lambda path: path.unlink(),
    ],
)
def test_a_file_that_has_changed_counts_as_edited_data(change, homework, homework_file):
    change(homework_file)
    assert_script_agrees(ExportSnapshot.of(homework))
    assert command_line(ExportSnapshot.of(homework)) is None


def test_a_project_saved_over_with_other_data_is_not_referred_to(homework, mixed_file, tmp_path):
    save(homework, path := tmp_path / "work.kmeans")
    opened = cluster(path)
    save(cluster(mixed_file, 3, "first"), path)
    assert_script_agrees(ExportSnapshot.of(opened))
