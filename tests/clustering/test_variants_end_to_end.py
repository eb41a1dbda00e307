"""The variants through the API, the command line, projects, scripts and the Working."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from kmeans_gui import Refusal, Run, assign, cluster, save, sweep
from kmeans_gui.cli import main
from kmeans_gui.explain.worked_step import WorkedStep, worked_steps
from kmeans_gui.export.reproduce.script import command, python_script
from kmeans_gui.export.snapshot import ExportSnapshot

HOMEWORK = [[0, 0], [3, 8], [2, 2], [1, 1], [5, 3], [4, 8], [6, 3], [5, 4], [6, 4], [7, 5]]
VARIANTS = {
    "manhattan": {"k": 3, "init": "first", "distance": "manhattan"},
    "sequential": {"k": 3, "init": "first", "update": "sequential"},
    "fuzzy": {"k": 3, "init": "first", "method": "fuzzy", "fuzziness": 1.5},
    "bisecting": {"k": 4, "method": "bisecting"},
    "maxmin": {"init": "maxmin", "theta": 0.25},
}
every_variant = pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pd.DataFrame(HOMEWORK, columns=["x", "y"]).to_csv("points.csv", index=False)
    return "points.csv"


def printed(capsys, *words):
    assert main([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@every_variant
def test_a_project_saved_in_any_frame_goes_on_to_the_same_end(file, options):
    end = Run(file, **options).finish()
    for index in range(min(end.index + 1, 9)):
        run = Run(file, **options)
        for _ in range(index):
            run.half_step()
        save(run, "saved.kmeans")
        again = Run("saved.kmeans")
        assert (again.result.index, again.labels.tolist()) == (index, run.labels.tolist())
        assert again.finish().labels.tolist() == end.labels.tolist()
        assert (again.result.index, again.J) == (end.index, pytest.approx(end.J))


@every_variant
def test_the_script_and_the_command_repeat_the_run(file, options, capsys):
    result = cluster(file, **options)
    save(result, "saved.kmeans")
    for snapshot in map(ExportSnapshot.of, (result, cluster("saved.kmeans"))):
        record = printed(capsys, *[word for group in command(snapshot) for word in group][1:])
        exec(python_script(snapshot), script := {})
        capsys.readouterr()
        assert record["J"] == pytest.approx(result.J) == script["result"].J


@every_variant
def test_every_step_is_written_out_and_new_rows_follow_the_rule(file, options):
    run = Run(file, **options)
    while not run.result.stop:
        worked = WorkedStep(run.result)
        assert worked.distances().whole().rows and worked.update_lines() and worked.assign_lines()
        run.half_step()
    assert assign(run.result, file).tolist() == run.labels.tolist()
    assert all(passage.lines for passage in worked_steps(run.result))


def test_theta_sets_k_and_shows_its_working(file, capsys):
    assert len(printed(capsys, "run", file, "--init", "maxmin", "--theta", "0.5")["sizes"]) == 3
    lines = WorkedStep(Run(file, theta=0.5).result).update_lines()
    assert "Row 6" in lines[1] and "8.944272" in lines[1] and "= 4.472136" in lines[2]
    assert "Row 7" in lines[3] and "5.385165" in lines[3]
    assert "2.828427" in lines[4] and "k = 3" in lines[4]


def test_memberships_reach_json_and_tables_and_skip_a_row_with_a_gap(file, capsys):
    with Path(file).open("a") as text:
        text.write("1,\n")
    record = printed(capsys, "run", file, "-k", "2", "--method", "fuzzy", "--out", "rows.csv")
    *rows, gap = record["memberships"]
    shares = np.array(rows)
    assert gap is None and np.allclose(shares.sum(axis=1), 1)
    assert (shares.argmax(axis=1) + 1).tolist() == record["labels"][:-1]
    assert record["partition_coefficient"] == pytest.approx((shares**2).sum() / 10)
    assert np.allclose(pd.read_csv("rows.csv")[["membership 1", "membership 2"]][:-1], shares)
    assert sweep(file, 3, method="fuzzy").values("partition_coefficient")[1] == pytest.approx(
        record["partition_coefficient"]
    )


def test_the_tree_is_exported(file, capsys):
    words = "run", file, "-k", "3", "--method", "bisecting"
    first, second = printed(capsys, *words, "--figure", "tree", "--out", "tree.svg")["splits"]
    assert (first["cluster"], first["new"], first["sizes"]) == (1, 2, [3, 7])
    assert (second["cluster"], second["new"], second["sizes"]) == (2, 3, [2, 5])
    assert second["SSE"] == pytest.approx(first["halves"][1])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"k": 2, "fuzziness": 2}, "has no Fuzziness"),
        ({"k": 2, "method": "fuzzy", "fuzziness": 1}, "above 1"),
        ({"k": 2, "method": "fuzzy", "fuzziness": 101}, "at most 100"),
        ({"k": 2, "method": "kmedians", "update": "sequential"}, "has no Mean update"),
        ({"method": "bisecting", "init": [[0, 0], [5, 5]]}, "cannot start from given centres"),
        ({"k": 2, "init": "maxmin", "theta": 0.5}, "θ sets k"),
        ({"init": "first", "theta": 0.5}, "belongs to the start maxmin"),
    ],
)
def test_a_setting_that_does_not_fit_is_refused(options, cause):
    with pytest.raises(Refusal, match=cause):
        cluster(HOMEWORK, **options)
