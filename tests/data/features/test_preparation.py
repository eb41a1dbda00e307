"""Logs, missing values, orders and exclusions, from Python and the command line."""

import json
import runpy

import numpy as np
import pandas as pd
import pytest

from kmeans_gui import assign, cluster, save
from kmeans_gui.cli import main
from kmeans_gui.data.features.outliers import outlying_rows
from kmeans_gui.data.readers.reader_registry import table_from
from kmeans_gui.data.table.edits import AppendRows, ExcludeRows, RemoveRows
from kmeans_gui.errors import Refusal

SURVEY = """name,spend,visits,mood
Ann,0,-,low
Bo,9,99,high
Cy,99,2,mid
Di,999,3,low
Ed,9999,40,high
Flo,3,5,mid
"""
PREPARED = {
    "log": ["spend"],
    "missing": {"visits": [99]},
    "zero": "-",
    "order": {"mood": ["low", "mid", "high"]},
    "exclude": ["Ed"],
    "fill_with": "median",
}
AMOUNTS = ["Fresh", "Milk", "Grocery", "Frozen", "Detergents_Paper", "Delicassen"]


@pytest.fixture
def survey(tmp_path):
    (path := tmp_path / "survey.csv").write_text(SURVEY)
    return path


def test_each_treatment_gives_the_hand_calculated_points(survey):
    result = cluster(survey, 2, **PREPARED)
    spend = np.log([1, 10, 100, 1000, 4])
    expected = np.column_stack([spend, [0, 2.5, 2, 3, 5], [1, 3, 2, 1, 2]])
    assert result.prepared.features.points == pytest.approx(expected)
    assert result.labels[4] == -1 and len(result.labels) == 6
    own = result.point_labels == 0
    assert result.centres[0, 0] == pytest.approx(np.exp(spend[own].mean()) - 1)
    notes = " ".join(result.notes)
    for stated in ("99 (in visits)", "Read as 0: -", "low < mid < high", "x): spend", "1 (5)"):
        assert stated in notes
    assert "left out" not in notes


def test_assigned_rows_and_given_centres_are_in_the_data_s_units(survey):
    result = cluster(survey, 2, scale="robust", **PREPARED)
    labels = assign(result, survey)
    assert np.delete(labels, 4).tolist() == result.point_labels.tolist() and labels[4] >= 0
    again = cluster(survey, init=result.centres, scale="robust", **PREPARED)
    assert pytest.approx(result.J) == again.J and again.trail[0] == pytest.approx(result.centres)


def test_a_project_keeps_the_preparation_and_options_replace_it(survey, tmp_path):
    result = cluster(survey, 2, **PREPARED)
    save(result, project := tmp_path / "survey.kmeans")
    opened = cluster(project)
    assert (opened.J, opened.labels.tolist()) == (result.J, result.labels.tolist())
    assert opened.notes == result.notes
    plain = cluster(survey, 2, **PREPARED | {"log": [], "exclude": []})
    assert pytest.approx(plain.J) == cluster(project, log=[], exclude=[]).J


@pytest.mark.parametrize("in_file", [True, False])
def test_a_script_repeats_the_preparation(survey, tmp_path, in_file):
    result = cluster(survey, 2, **PREPARED)
    if not in_file:
        survey.unlink()
    save(result, script := tmp_path / "again.py")
    assert ("survey.csv" in script.read_text()) == in_file and "log=" in script.read_text()
    again = runpy.run_path(str(script))["result"]
    assert (again.J, again.labels.tolist()) == (result.J, result.labels.tolist())


def test_exports_keep_an_excluded_row_and_the_report_states_the_preparation(survey, tmp_path):
    result = cluster(survey, 2, **PREPARED)
    save(result, tmp_path / "rows.csv")
    rows = pd.read_csv(tmp_path / "rows.csv")
    assert rows["cluster"].isna().tolist() == [0, 0, 0, 0, 1, 0] and rows["visits"][1] == "99"
    save(result, tmp_path / "report.html")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    for stated in ("ln(1 + x)", "Treated as missing: 99", "Rows excluded: 1 (5)", "median"):
        assert stated in report


def test_a_dash_read_as_zero_keeps_its_rows(tmp_path):
    (path := tmp_path / "dash.csv").write_text(
        "area,floods,quakes\nA,12,-\nB,14,1\nC,-,-\nD,52,8\nE,55,9\nF,50,7\n"
    )
    assert "Gaps in column “quakes” cost 2 of 6 rows." in cluster(path, 2).notes
    centres = cluster(path, 2, "first", zero="-").centres
    assert np.sort(centres, axis=0) == pytest.approx(np.array([[26, 1], [157, 24]]) / 3)


def test_the_command_line_takes_the_same_options(survey, capsys):
    words = "-k 2 --log spend --missing visits=99 --zero - --order low<mid<high --exclude 5"
    assert not main(["run", str(survey), *words.split(), "--fill-with", "median", "--json"])
    assert json.loads(capsys.readouterr().out)["J"] == cluster(survey, 2, **PREPARED).J


def test_robust_scaling_falls_back_on_the_standard_deviation():
    data = pd.DataFrame({"a": [1, 3, 4, 5, 100], "b": [7, 7, 7, 7, 2]})
    points = cluster(data, 1, scale="robust").prepared.features.points
    assert points[:, 0].tolist() == [-1.5, -0.5, 0, 0.5, 48]
    assert points[:, 1] == pytest.approx([0, 0, 0, 0, -(5**0.5)])


def test_a_negative_value_refuses_a_log_unless_it_is_missing_or_excluded():
    data = pd.DataFrame({"a": [5, -1, 3, 8]})
    with pytest.raises(Refusal, match="Row 2 of column “a”"):
        cluster(data, 2, log="a")
    for way in ({"missing": [99, -1]}, {"exclude": [2]}):
        assert cluster(data, 2, log="a", **way).labels[1] == -1
    with pytest.raises(Refusal, match="logged"):
        cluster(data, init=[[-2], [4]], log="a", missing=-1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"log": "mood"}, "holds text"),
        ({"missing": "visit=99"}, "no column “visit”"),
        ({"order": "mood=low<high"}, "“mid”, which has no place"),
        ({"order": "a<b"}, "No column has"),
        ({"exclude": [7]}, "no row “7”"),
        ({"exclude": range(1, 7)}, "Every row is excluded"),
    ],
)
def test_a_mistaken_option_is_refused_by_its_cause(survey, options, cause):
    with pytest.raises(Refusal, match=cause):
        cluster(survey, 2, **options)


def test_exclusions_follow_their_rows_through_edits_and_undo():
    table = ExcludeRows([1, 3]).apply(table_from(np.arange(10.0).reshape(5, 2)))[0]
    shorter, undo = RemoveRows([0, 1]).apply(table)
    assert shorter.excluded_rows.tolist() == [1]
    assert undo.apply(shorter)[0].excluded_rows.tolist() == [1, 3]
    assert AppendRows([0], [[1.0]]).apply(shorter)[0].excluded.tolist() == [0, 1, 0, 0]


def test_outliers_lie_beyond_three_interquartile_ranges():
    # The quartiles are 3 and 7, so the upper fence is at 19.
    for last, found in ((19, []), (20, [8])):
        data = pd.DataFrame({"a": [8, 2, 3, 4, 5, 6, 7, 1, last], "flag": [1] + [0] * 8})
        assert outlying_rows(table_from(data)).tolist() == found
    assert cluster(data, 2, exclude="outliers").labels[8] == -1


def test_most_of_the_rows_cannot_be_outliers():
    data = np.arange(8.0)[:, None] + 100 * np.eye(8)
    with pytest.raises(Refusal, match="Most rows"):
        cluster(data, 2, exclude="outliers")


def test_the_column_that_costs_the_rows_is_named(tmp_path):
    (path := tmp_path / "sparse.csv").write_text("area,a,b\nA,5,12\nB,,14\nC,,11\nD,,52\n")
    named = "Gaps in column “a” cost 3 of 4 rows."
    assert named in cluster(path, 1).notes
    with pytest.raises(Refusal, match=named):
        cluster(path, 2)


def test_wholesale_logged_and_standardised(public_data):
    path = public_data / "analysis/wholesale.csv"
    assert any("Skewed" in note for note in cluster(path, 1, columns=AMOUNTS).notes)
    result = cluster(path, 2, columns=AMOUNTS, log=AMOUNTS, scale="zscore")
    order = np.argsort(result.sizes)
    assert pytest.approx(1839.873014, abs=1e-6) == result.J
    assert result.sizes[order].tolist() == [188, 252]
    by_channel = pd.crosstab(pd.read_csv(path)["Channel"], result.labels).to_numpy()[:, order]
    assert by_channel.T.tolist() == [[54, 134], [244, 8]]
    assert result.centres[order, 0] == pytest.approx([4013.9, 8580.6], abs=0.05)


def test_bfi_is_complete_in_2436_rows_and_can_be_filled(public_data):
    path = public_data / "analysis/bfi.csv"
    items = [f"{trait}{number}" for trait in "ACENO" for number in range(1, 6)]
    assert "X" not in cluster(path, 1).columns
    result = cluster(path, 1, columns=items)
    assert (result.rows, result.sizes.sum()) == (2800, 2436)
    filled, answers = cluster(path, 1, columns=items, fill_with="median"), pd.read_csv(path)[items]
    assert filled.centres[0] == pytest.approx(answers.fillna(answers.median()).mean().to_numpy())
