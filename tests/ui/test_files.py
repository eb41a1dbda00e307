import csv
import shutil
import sys
import threading

import numpy as np
import openpyxl
import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox

import kmeans_gui
from kmeans_gui.export import formats
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.model.background.tasks import Task
from kmeans_gui.model.excepthook import report_faults
from tests.export.figures.test_figures import svg_texts
from tests.export.report.test_reports import pdf_text
from tests.ui.user import LEFT, PLAIN, cells

Button = QMessageBox.StandardButton


def test_a_dropped_file_opens_with_no_dialog_and_says_how_it_was_read(user, write):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(write("t.csv", "w;h\n1,5;2\n2,5;4\n3;3\n"))])
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, LEFT, PLAIN))
    user.settle()
    assert user.result.prepared.features.points[0].tolist() == [1.5, 2]
    assert "decimal commas" in user.window.body.data.provenance.text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 4, "binary"),
        ("name\nAda\nBo\nCy\n", "numeric"),
        ("a,b\n1,2\n3,inf\n5,6\n", "infinite"),
        ("a,b\n1,2\n3,oops\n5,6\n", "oops"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_the_work(user, write, content, cause):
    user.trigger("step")
    before = user.result
    user.open(write("bad.csv", content))
    assert cause in user.banner.notice.text
    assert user.result is before


def test_a_stray_word_can_be_mended_in_the_table(user, write):
    user.open(write("t.csv", "a,b\n1,2\n3,oops\n5,6\n8,8\n"))
    user.remedy("Open it anyway")
    user.remedy("Show the row")
    assert user.model.selection.rows.tolist() == [1]
    user.type_cell(user.find("points"), 1, 1, "4")
    assert user.result is not None and user.banner is None


def test_ambiguous_numbers_are_asked_about(user, write):
    user.open(write("t.csv", "a;b\n1,234;2,345\n3,456;4,567\n5,678;6,789\n"))
    assert not user.dialog.confirm.isEnabled()
    user.choose("decimal", "Comma: 1.234,5")
    assert cells(user.dialog.table)[0] == ["1.234", "2.345"]
    user.confirm()
    assert user.result.prepared.features.points[0, 0] == 1.234


def test_import_options_choose_another_sheet(user, tmp_path):
    book = openpyxl.Workbook()
    for sheet, value in ((book.active, 1), (book.create_sheet("second"), 100)):
        for row in [["p", "q"], [value, 2], [7, 3], [4, 9]]:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    user.open(tmp_path / "book.xlsx")
    user.click("import_options_button")
    user.choose("sheet", "second")
    user.confirm()
    assert user.model.table.columns[0].numbers[0] == 100


def test_a_pasted_point_list_becomes_the_data(user):
    user.paste("x1(0, 0), x2(3,8), x3(2,2), x4(1,1)")
    assert user.result.prepared.features.points.tolist() == [[0, 0], [3, 8], [2, 2], [1, 1]]


def test_a_project_brings_back_the_run_names_and_view(new_user, answers, tmp_path):
    user = new_user()
    user.trigger("example_penguins", "finish", "back", "spokes")
    user.model.rename_cluster(1, "large")
    answers.path = tmp_path / "work"
    user.trigger("save")
    assert not user.window.isWindowModified()

    other = new_user()
    file_menu = other.window.menuBar().actions()[0].menu()
    file_menu.aboutToShow.emit()
    other.window.findChild(QMenu, "recent").actions()[0].trigger()
    other.settle()
    assert other.result.index == user.result.index and other.result.names[1] == "2 large"
    assert (
        np.array_equal(other.result.centres, user.result.centres)
        and other.model.scatter_options.spokes
    )
    user.trigger("finish")
    assert kmeans_gui.cluster(tmp_path / "work.kmeans").J == user.result.J


def test_unsaved_edits_prompt_before_they_are_discarded(user, answers, tmp_path):
    user.trigger("step", "example_lab")
    assert answers.questions == 0
    user.trigger("add_row")
    answers.button = Button.Cancel
    user.trigger("example_iris")
    assert not user.window.close() and user.model.table.rows == 9
    answers.button, answers.path = Button.Save, tmp_path / "absent" / "kept.kmeans"
    assert not user.window.close() and "Cannot write" in user.model.notice.text
    answers.path = tmp_path / "kept.kmeans"
    user.trigger("example_iris")
    assert user.model.table.rows == 150 and kmeans_gui.cluster(answers.path).rows == 9


def test_work_is_offered_back_after_a_crash_but_not_while_its_window_lives(new_user, home):
    user = new_user()
    user.trigger("add_row")
    user.wait(lambda: list(home.glob("recovery/*.kmeans")))
    other = new_user()
    other.model.files.recovery.offer()
    assert other.banner is None
    (copy,) = home.glob("recovery/*.kmeans")
    shutil.copy(copy, home / "recovery" / "crashed.kmeans")
    user.window.close()
    other.model.files.recovery.offer()
    other.remedy("Restore")
    assert other.model.table.rows == 11 and other.window.isWindowModified()
    other.window.close()
    assert not list(home.glob("recovery/*.kmeans"))


def test_the_layout_and_theme_persist(new_user):
    user = new_user()
    user.find("main").setSizes([350, 340])
    user.trigger("theme_dark")
    sizes = user.find("main").sizes()
    user.window.close()
    other = new_user()
    assert other.find("main").sizes() == sizes
    assert other.plot.grab().toImage().pixelColor(2, 2).lightness() < 60
    other.trigger("theme_light")
    assert other.plot.grab().toImage().pixelColor(2, 2).lightness() > 240


@pytest.mark.qt_no_exception_capture
def test_a_fault_is_logged_and_the_work_kept(user, home, monkeypatch, capsys):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_faults(user.model)
    user.trigger("add_row")
    user.model.tasks.start("faulty", Task("", lambda _: 1 / 0))
    user.settle()
    assert "ZeroDivisionError" in user.banner.notice.text
    assert "division by zero" in (home / "errors.log").read_text()
    assert list(home.glob("recovery/*.kmeans")) and user.model.table.rows == 11


def test_the_labelled_rows_are_saved_as_shown(user, answers, tmp_path):
    user.trigger("finish")
    answers.path = tmp_path / "rows.csv"
    user.trigger("export_points")
    rows = list(csv.DictReader(answers.path.read_text("utf-8-sig").splitlines()))
    assert [row["cluster"] for row in rows] == cells(user.find("points"), "cluster")


@pytest.mark.parametrize(
    ("action", "name", "start"),
    [
        ("export_report", "r.pdf", b"%PDF"),
        ("export_page", "r.html", b"<!"),
        ("export_animation", "r.gif", b"GIF8"),
        ("export_workbook", "r.xlsx", b"PK"),
        ("export_json", "r.json", b"{"),
        ("export_centres", "r.csv", b"\xef\xbb\xbfcluster"),
        ("export_history", "r.csv", b"\xef\xbb\xbfiteration"),
        ("export_history", "r.xlsx", b"PK"),
        ("export_sweep", "r.csv", b"\xef\xbb\xbfk,J"),
    ],
)
def test_each_export_writes_its_format(user, answers, tmp_path, action, name, start):
    user.trigger("finish")
    answers.path = tmp_path / name
    user.trigger(action)
    if action in ("export_report", "export_page"):
        user.confirm()
    assert answers.path.read_bytes().startswith(start)
    assert name in user.banner.notice.text


def test_a_report_has_its_title_and_runs_to_the_end(user, answers, tmp_path):
    user.trigger("step", "export_page")
    user.confirm()
    user.enter(user.dialog.title, "Lab 4")
    answers.path = tmp_path / "report"
    user.confirm()
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "Lab 4" in page and "has converged" in page and user.result.converged


def test_a_figure_has_the_size_and_words_chosen(user, answers, tmp_path):
    user.trigger("finish", "export_figure")
    dialog = user.dialog
    assert not dialog.picture.pixmap().isNull() and dialog.texts[1].text() == "x"
    user.enter(dialog.sides[0], "12.7")
    user.enter("dpi", 100)
    answers.path = tmp_path / "figure.png"
    user.confirm()
    assert QImage(str(answers.path)).width() == 500


def test_the_figure_script_and_tables_go_to_the_clipboard(user, capsys):
    clipboard = QApplication.clipboard()
    user.trigger("finish", "copy_figure")
    assert clipboard.image().width() > 1000
    user.trigger("copy_python")
    exec(clipboard.text(), {})
    assert "10.1" in capsys.readouterr().out
    user.click_cell(user.find("points"), 0, 0)
    user.press(Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert clipboard.text().splitlines()[2] == "3\t8\t2\t0.25"
    user.tab("working").table.copy("as_markdown")
    assert clipboard.text().count("\n|") == 11


def test_users_text_is_shown_literally(user):
    user.paste("<b>a</b>,b<5&c\n0,0\n0,1\n9,0\n")
    plain = [axis.label.toPlainText().strip() for axis in (user.plot._x, user.plot._y)]
    assert plain == ["<b>a</b>", "b<5&c"]


def test_show_returns_at_once_in_a_running_application(user):
    window = kmeans_gui.show(np.array([[0, 0], [0, 1], [9, 0], [9, 1.0]]), k=2)
    window.named["finish"].trigger()
    user.wait(lambda: window.model.run.converged and not window.model.busy)
    assert window.model.run.J == 1
    window.close()


@pytest.fixture
def slow_csv(monkeypatch):
    """A CSV export stalls after its last row, until `go_on` is set."""
    written, go_on, write_csv = threading.Event(), threading.Event(), formats.write_csv

    def stalling(*arguments):
        write_csv(*arguments)
        written.set()
        assert go_on.wait(30)

    monkeypatch.setattr(formats, "write_csv", stalling)
    return written, go_on


def test_cancel_work_stops_an_export_and_keeps_the_old_file(user, answers, write, slow_csv):
    written, go_on = slow_csv
    answers.path = write("rows.csv", "old")
    user.trigger("finish")
    user.window.named["export_points"].trigger()
    user.wait(written.is_set)
    user.window.named["cancel"].trigger()
    go_on.set()
    user.wait(lambda: not user.model.tasks.working)
    assert answers.path.read_text() == "old" and not list(answers.path.parent.glob(".*.tmp"))


def test_closing_waits_for_an_export(user, answers, write, slow_csv):
    written, go_on = slow_csv
    answers.path = write("rows.csv", "old")
    user.trigger("finish")
    user.window.named["export_points"].trigger()
    user.wait(written.is_set)
    threading.Timer(0.2, go_on.set).start()
    assert user.window.close()
    assert "cluster" in answers.path.read_text("utf-8-sig")


def save_figure(user, answers, title, path):
    user.trigger("export_figure")
    user.choose(user.dialog.figure, title)
    answers.path = path
    user.confirm()
    return path.read_text("utf-8")


def test_figures_show_a_dragged_centre_and_other_exports_say_they_do_not(user, answers, tmp_path):
    user.trigger("example_mean", "export_figure")
    assert user.dialog.figure.findText("J with the assignment held") < 0
    user.dialog.reject()
    mean = user.result.centres[0]
    user.drag(mean, mean + 1.5)
    trial, least = (f"J = {brief(result.J)}" for result in (user.result, user.model.run))
    assert trial != least
    for title in ("Scatter", "J with the assignment held"):
        assert trial in save_figure(user, answers, title, tmp_path / "figure.svg")
        assert "trial" not in user.banner.notice.text
    save_figure(user, answers, "J by iteration", tmp_path / "figure.svg")
    assert "not the trial position" in user.banner.notice.text
    answers.path = tmp_path / "centres.csv"
    for action in ("export_centres", "copy_python"):
        user.model.notify(None)
        user.trigger(action)
        assert "not the trial position" in user.banner.notice.text
    answers.path = tmp_path / "report.pdf"
    user.trigger("export_report")
    user.confirm()
    assert "not the trial position" in user.banner.notice.text
    assert least in pdf_text(answers.path) and trial not in pdf_text(answers.path)


def test_the_animation_and_the_storyboard_cover_a_run_not_yet_begun(user, answers, tmp_path):
    answers.path = tmp_path / "run.gif"
    user.trigger("export_animation")
    user.confirm()
    with Image.open(answers.path) as gif:
        assert gif.n_frames == 7
    assert save_figure(user, answers, "Storyboard", tmp_path / "steps.svg").count(": J = ") == 4
    assert user.result.converged


def test_a_report_of_the_run_so_far_shows_no_later_iteration(user, answers, tmp_path):
    user.trigger("step", "export_report")
    user.click(user.dialog.in_view)
    answers.path = tmp_path / "report.pdf"
    user.confirm()
    assert "Iteration 1" in pdf_text(answers.path) and "Iteration 2" not in pdf_text(answers.path)


def test_E_by_iteration_is_on_offer(user, answers, tmp_path):
    user.trigger("finish")
    assert ">8.589<" in save_figure(user, answers, "E by iteration", tmp_path / "E.svg")


def test_a_file_changed_since_it_was_opened_is_not_referred_to(user, write, answers, tmp_path):
    user.open(write("t.csv", "a,b\n0,0\n0,1\n9,0\n9,2\n5,5\n"))
    user.trigger("finish", "copy_python")
    assert "t.csv" in QApplication.clipboard().text()
    write("t.csv", "a,b\n0,0\n0,7\n9,0\n9,8\n5,5\n")
    user.trigger("copy_python", "export_page")
    exec(QApplication.clipboard().text(), names := {})
    assert names["result"].J == user.result.J
    answers.path = tmp_path / "report.html"
    user.confirm()
    page = answers.path.read_text("utf-8")
    assert "kmeans-gui run" not in page and "pd.DataFrame" in page


def test_the_legends_texts_can_be_edited(user, answers, tmp_path):
    user.trigger("finish", "export_figure")
    keys = user.dialog.keys
    assert [key.text() for key in keys] == ["1", "2", "3", "Centre", "Earlier position"]
    user.enter(keys[1], "<b>tall</b>")
    keys[3].selectAll()
    QTest.keyClick(keys[3], Qt.Key.Key_Delete)
    answers.path = tmp_path / "figure.svg"
    user.confirm()
    texts = svg_texts(answers.path)
    assert texts[-4:] == ["1", "<b>tall</b>", "3", "Earlier position"]


def test_another_figure_has_its_own_legend(user):
    user.trigger("finish", "export_figure")
    user.enter(user.dialog.keys[0], "mine")
    user.choose(user.dialog.figure, "Profile")
    assert [key.text() for key in user.dialog.keys] == ["1", "2", "3"]
