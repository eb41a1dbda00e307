"""A method that is only put in the registry works everywhere, even if its k grows."""

import json

import pytest

import kmeans_gui
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.charts.scatter import ScatterOptions, point_spokes, scatter_chart
from kmeans_gui.charts.spec import Regions, Stars
from kmeans_gui.clustering.assign import assign_rows
from kmeans_gui.clustering.cluster_names import ClusterNames
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.restore import restore
from kmeans_gui.data.project.project_file import load_project
from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.explain.check_answer.verdict import check_answer
from kmeans_gui.explain.narration import sentence
from kmeans_gui.explain.worked_step import worked_steps
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.report.content import describe
from kmeans_gui.export.report.options import ReportOptions
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.progress import unwatched
from kmeans_gui.tables.cluster_tables import clusters_table
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.run_tables import history_table, points_table
from tests.growing_method import CUTS, POINTS

LABELS = [[0] * 8, [0, 0, 0, 0, 0, 1, 1, 1], [0, 0, 0, 2, 2, 1, 1, 1]]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(METHODS, CUTS.name, CUTS)


@pytest.fixture
def run():
    return kmeans_gui.Run(POINTS, 3, init="first", method="cuts")


def column(table, name):
    return [table.text(row, table.names.index(name)) for row in range(table.rows)]


def test_each_frame_has_its_own_k_and_the_methods_labels(run):
    end = run.finish()
    assert [run.at(index).labels.tolist() for index in (0, 2, 4)] == LABELS
    assert [run.at(index).k for index in range(5)] == [1, 1, 2, 2, 3]
    assert end.trail[:, :, 0].round(1).T.tolist() == [[7, 2.4, 1], [14.7] * 3, [4.5] * 3]
    assert assign_rows(end, end.prepared.table)[0].tolist() == LABELS[2]


def test_the_tables_follow_k_and_show_the_methods_columns(run):
    end = run.finish()
    history = history_table(end)
    assert column(history, "iteration") == ["0", "1", "1", "2", "2", "2"]
    assert column(history, "cluster") == ["1", "1", "2", "1", "2", "3"]
    assert column(history, "cut from") == ["", "", "1", "", "1", "1"]
    assert column(clusters_table(end), "size") == ["3", "3", "2"]
    points = points_table(end)
    assert (column(points, "cluster")[5], column(points, "nearest")[5]) == ("2", "3")


def test_the_method_words_its_steps(run):
    end = run.finish()
    assert "Cluster 1 was cut at 2.4. There are k clusters." in sentence(end)
    passages = worked_steps(end)
    assert [name.startswith("d² to") for name in passages[2].table.names].count(True) == 2
    assert "c3 = ((3 + 6)/2, (1 + 0)/2) = (4.5, 0.5)" in passages[3].lines


def test_answers_are_checked_against_frames_of_any_k(run):
    end = run.finish()
    assert check_answer("a a a c c b b b", end).matches
    assert check_answer("a a a c c c b b", end).rows.tolist() == [5]
    assert not check_answer("(1, 0.3) (7, 0.5) (18, 0.5)", end).matches


def test_the_scatter_has_a_star_for_each_cluster_so_far_and_no_regions(run):
    projection = Projection.of(run.prepared.features)
    for index, k in enumerate([1, 1, 2, 2, 3]):
        result = run.at(index)
        chart = scatter_chart(projection, result, ScatterOptions(spokes=True), pinned=run.end())
        assert [len(layer.xy) for layer in chart.layers if isinstance(layer, Stars)] == [k]
        assert not any(isinstance(layer, Regions) for layer in chart.layers)
        spokes, _ = point_spokes(projection, result, 7)  # Two ends and a break for each spoke.
        assert len(spokes.xy) == 3 * [1, 1, 1, 2, 2][index]


@pytest.mark.parametrize("init", ["first", "best"])
def test_a_sweep_scores_the_methods_labels(init):
    swept = kmeans_gui.sweep(POINTS, range(2, 4), init, method="cuts")
    ends = [kmeans_gui.cluster(POINTS, k, "first", method="cuts") for k in (2, 3)]
    assert [end.labels.tolist() for end in ends] == LABELS[1:]
    assert swept.silhouette == [end.silhouette for end in ends]


def test_names_given_at_the_end_hold_in_earlier_frames(run):
    assert ClusterNames().renamed(run, {2: "middle"}).of(run) == ("", "", "middle")
    assert run.result.named(("low", "", "middle")).names == ["1 low"]


def test_a_project_saved_midway_goes_on_to_the_same_end(run, tmp_path):
    run.step()
    kmeans_gui.save(run.result, tmp_path / "p.kmeans")
    project = load_project(tmp_path / "p.kmeans")
    opened, _ = restore(project, PreparedData.of(project.table, project.run_settings))
    assert opened.result.frame.detail == run.result.frame.detail
    assert opened.labels.tolist() == LABELS[1]
    assert opened.finish().labels.tolist() == LABELS[2]


def test_every_frame_reaches_the_exports(run, tmp_path):
    end = run.finish()
    for name in ("report.html", "all.json", "all.xlsx", "script.py"):
        kmeans_gui.save(end, tmp_path / name)
    assert "cut at 2.4" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert json.loads((tmp_path / "all.json").read_bytes())["sizes"] == [3, 3, 2]


def test_a_report_shortens_a_long_history_to_its_first_and_last_centres():
    end = kmeans_gui.cluster([[x * x, x % 2] for x in range(24)], 12, "first", method="cuts")
    blocks = describe(ExportSnapshot.of(end), FigureStyle(), ReportOptions(), unwatched).blocks
    tables = {block.title: block for block in blocks if isinstance(block, DisplayTable)}
    totals, centres = tables["J by iteration"], tables["Centres by iteration"]
    assert column(totals, "iteration") == [str(number) for number in range(12)]
    assert column(centres, "iteration") == ["0", *["11"] * 12]
