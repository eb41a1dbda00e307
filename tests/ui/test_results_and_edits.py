"""A result is a finished clustering, and a file's values change only on purpose."""

import csv
import json

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from kmeans_gui.model.storage import exports
from tests.ui.user import cells

FILE = "a,b\n0,0\n0,1\n1,0\n9,9\n9,8\n5,2\n"


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def marked(user):
    model = user.find("points").model()
    titles = (model.headerData(row, Qt.Orientation.Vertical) for row in range(model.rowCount()))
    return [row for row, title in enumerate(titles) if "*" in str(title)]


def test_enter_finishes_the_run_for_the_file_and_the_window(user, answers, tmp_path):
    answers.path = tmp_path / "rows.csv"
    user.trigger("export_points")
    assert not answers.path.exists() and user.dialog.finish.isDefault()
    user.confirm()
    rows = rows_of(answers.path)
    assert user.result.converged and "unfinished run" not in rows[0]
    assert [row["cluster"] for row in rows] == cells(user.find("points"), "cluster")


def test_cancelling_the_question_writes_and_moves_nothing(user, answers, tmp_path):
    answers.path = tmp_path / "rows.csv"
    user.trigger("export_points")
    user.dialog.reject()
    user.settle()
    assert not answers.path.exists() and user.result.index == 0


def test_the_model_finishes_when_given_no_choice(user, tmp_path):
    exports.export(user.model, tmp_path / "result.json")
    user.settle()
    saved = json.loads((tmp_path / "result.json").read_text())
    assert saved["converged"] and saved["J"] == user.result.J


@pytest.mark.parametrize("action", ["export_points", "export_centres", "export_history"])
def test_a_table_of_the_frame_in_view_says_so(user, answers, tmp_path, action):
    answers.path = tmp_path / "table.csv"
    user.trigger("step", action)
    user.click(user.dialog.in_view)
    assert {row["unfinished run"] for row in rows_of(answers.path)} == {"Iteration 1"}
    assert user.result.iterations == 1


def test_unfinished_rows_reopen_with_the_same_features(user, tmp_path):
    exports.export(user.model, tmp_path / "rows.csv", finished=False)
    user.settle()
    user.open(tmp_path / "rows.csv")
    assert user.model.table.names[-1] == "unfinished run" and user.result.columns == ["x", "y"]


@pytest.mark.parametrize("suffix", [".json", ".py", ".html"])
def test_other_formats_say_that_a_run_is_unfinished(user, tmp_path, suffix):
    user.trigger("step")
    for finished in (False, True):
        exports.export(user.model, tmp_path / f"out{suffix}", finished=finished)
        user.settle()
        assert ("has not finished" in (tmp_path / f"out{suffix}").read_text("utf-8")) != finished


def test_a_figure_of_the_frame_in_view_says_so(user, answers, tmp_path):
    answers.path = tmp_path / "figure.svg"
    user.trigger("step", "export_figure")
    user.click(user.dialog.in_view)
    user.confirm()
    assert "(unfinished run)" in answers.path.read_text("utf-8")


def test_a_copied_script_gives_the_finished_run(user):
    user.trigger("copy_python")
    user.confirm()
    exec(QApplication.clipboard().text(), names := {})
    assert names["result"].converged and names["result"].J == user.result.J


def test_assigning_uses_the_final_centres_unless_told_otherwise(user, answers, write):
    table = user.model.table
    points = np.column_stack([column.numbers for column in table.columns[-2:]])
    answers.path = write("new.csv", "x,y\n" + "".join(f"{x},{y}\n" for x, y in points))
    user.trigger("assign")
    user.click(user.dialog.in_view)
    assert set(cells(user.dialog.table, "unfinished run")) == {"Start"}
    early = cells(user.dialog.table, "cluster")
    user.dialog.reject()
    user.trigger("assign")
    user.confirm()
    assert early != cells(user.dialog.table, "cluster") == cells(user.find("points"), "cluster")


def test_the_sweep_needs_no_finished_run(user, answers, tmp_path):
    answers.path = tmp_path / "sweep.csv"
    user.trigger("export_sweep")
    assert rows_of(answers.path) and user.result.index == 0


def test_tables_show_no_clusters_before_the_first_assignment(user):
    assert "cluster" not in user.find("points").model().headers
    tab = user.tab("results")
    assert not tab.table.isVisible() and not tab.cards.cards
    user.trigger("step")
    assert sum(map(int, cells(tab.table, "size"))) == 10 and tab.chart.chart is not None


def test_a_drag_on_a_files_point_pans(user, write):
    assert not user.find("edit_points_button").isVisible()
    user.open(write("t.csv", FILE))
    user.trigger("finish")
    table, view = user.model.table, user.plot.view.bounds
    user.model.selection.select([0])
    user.drag((0, 0), (2, 2))
    assert user.model.table is table and user.plot.view.bounds != view
    assert not any(user.window.named[tool].isEnabled() for tool in ("point", "brush", "erase"))


def test_edited_rows_are_marked_and_counted_until_undone(user, write):
    user.open(write("t.csv", FILE))
    user.trigger("finish")
    user.click("edit_points_button")
    user.drag((0, 1), (2, 4))
    user.trigger("point")
    user.drag((3, 6))
    user.trigger("erase")
    user.drag((0, 0))
    assert marked(user) == [0, 5]
    notes = " ".join(user.result.notes)
    assert "edited since the data was read: 2." in notes
    assert "deleted since the data was read: 1." in notes
    for left in ([1, 6], [1], []):
        user.trigger("undo")
        assert marked(user) == left
    assert "since the data" not in " ".join(user.result.notes)
    user.trigger("redo")
    assert marked(user) == [1]


def test_marks_survive_in_a_project_and_reach_the_report(user, write, answers, tmp_path):
    user.open(write("t.csv", FILE))
    user.type_cell(user.find("points"), 3, 0, "7")
    answers.path = tmp_path / "work.kmeans"
    user.trigger("save", "example_lab")
    user.open(answers.path)
    assert marked(user) == [3] and user.model.editor.locked
    exports.export(user.model, tmp_path / "report.html")
    user.settle()
    assert "edited since the data was read: 1." in (tmp_path / "report.html").read_text("utf-8")


def test_editing_ends_with_its_switch_or_the_next_file(user, write):
    user.open(write("t.csv", FILE))
    user.press(Qt.Key.Key_U)
    user.trigger("erase")
    user.press(Qt.Key.Key_U)
    assert user.plot.tool == "select"
    user.press(Qt.Key.Key_U)
    user.paste(FILE)
    assert user.model.editor.locked and not user.find("edit_points_button").isChecked()


@pytest.mark.parametrize(
    ("text", "value", "said"),
    [("1,250", 0.1, "1250 or 1.250"), ("0,25", 0.25, ""), ("1e999", 0.1, "not a number")],
)
def test_a_typed_tolerance_is_a_number_or_a_question(user, text, value, said):
    user.click("more")
    user.choose("stop", "J drops by ≤ ε")
    user.enter("tol", text)
    assert user.model.settings.tol == value == float(user.find("tol").text())
    assert said in (user.banner.notice.text if user.banner else "")


def test_a_spin_box_takes_a_decimal_comma(user):
    user.trigger("generate")
    user.enter("spread", "1,5")
    assert user.dialog.spread.value() == 1.5


@pytest.mark.parametrize("word", ["red, dark", "a;b", "红，深", "(0, 5]", 'say "hi"', "1,5 kg"])
def test_the_centres_dialog_accepts_its_own_text(user, write, word):
    cell = '"' + word.replace('"', '""') + '"'
    lines = f"{cell}\tround\n" * 3 + "green\tlong\n" * 3 + "blue\tlong\n" * 2
    user.open(write("t.tsv", "colour\tshape\n" + lines))
    user.remedy("Use k-modes")
    user.trigger("finish", "type_centres")
    centres = user.result.centres.tolist()
    assert [word, "round"] in centres
    user.confirm()
    assert user.result.index == 0 and user.result.centres.tolist() == centres
