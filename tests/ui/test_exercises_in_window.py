"""Exercises done in the window, from the text as it is printed."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytest import approx

from kmeans_gui.charts.spec import PointNames
from tests.printed_exercises import DUNHAM, HAN, ISLR, JOHNSON, LI_HANG, PAIRS, PAM
from tests.ui.user import layers


def typed(user, action, text):
    """Returns the line that says how the text is understood."""
    user.trigger(action)
    dialog = user.dialog
    dialog.reading.clear()
    dialog.text.setPlainText(text)
    user.wait(dialog.reading.text)
    return dialog.reading.text()


def start(user, text):
    reading = typed(user, "type_centres", text)
    user.confirm()
    return reading


def checked(user, text):
    typed(user, "check_answer", text)
    user.click(user.dialog.check)
    outcome = user.dialog.outcome.text()
    user.dialog.reject()
    return outcome


def right_click(user, xy, title):
    user.wait(lambda: not user.plot.gliding)
    at = user.pixel(xy).toPoint()
    QTest.mouseClick(user.plot.viewport(), Qt.MouseButton.RightButton, pos=at)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == title).trigger()
    menu.close()
    user.settle()


def test_han_and_kamber(user):
    user.paste(HAN)
    assert "no row “D1”" in typed(user, "type_centres", "A1, D1")
    user.dialog.reject()
    assert "k = 3: A1 (2, 10), B1 (5, 8), C1 (1, 2)" in start(user, "A1, B1, C1")
    assert "Rows A1, B1, C1" in user.sentence and "J = 67" in user.sentence
    user.trigger("step")
    assert checked(user, "(2,10) (6,6) (1.5,3.5)") == "✓ It matches iteration 1, with J = 37."
    assert checked(user, "(1) {A1, C2, B1}, (2) {A3, B2, B3}, (3) {C1, A2}").startswith("✓")


def test_li_hang_by_right_click(user):
    assert "Points (5): x1(0, 2), x2(0, 0)" in typed(user, "type_points", LI_HANG)
    user.confirm()
    user.model.selection.select([0, 4])
    right_click(user, (5, 2), "Start from the selected rows (k = 2)")
    right_click(user, (0, 0), "Start centre 2 at row x2")
    assert user.model.settings.start_rows == (1, 2)
    user.trigger("finish")
    assert approx(26.5) == user.result.J
    user.trigger("undo")
    assert user.model.settings.start_rows == (1, 5)
    user.model.editor.remove_rows([1])
    user.settle()
    assert user.result.centres.tolist() == [[0, 2], [5, 2]]


def test_islr(user):
    user.paste(ISLR)
    assert list(layers(user.plot, PointNames)[0].texts) == list("123456")
    assert "{1, 2, 5} {3, 4, 6}" in start(user, "1,1,2,2,1,2")
    assert user.find("start").currentText() == "Given partition"
    user.trigger("finish", "row_names")
    assert approx(16 / 3) == user.result.J and not layers(user.plot, PointNames)


def test_a_row_of_the_table_offers_itself_as_a_start(user):
    user.paste(HAN)
    start(user, "A1, B1, C1")
    table = user.tab("points").table
    user.click_cell(table, 1, 1)
    (menu,) = [action.menu() for action in table.actions() if action.menu()]
    menu.aboutToShow.emit()
    menu.actions()[2].trigger()
    user.settle()
    assert "Rows A1, B1, A2" in user.sentence


def test_johnson_and_wichern(user):
    user.paste(JOHNSON)
    start(user, "{A,B} {C,D}")
    user.click("more")
    user.choose("update", "Sequential")
    user.trigger("finish")
    assert checked(user, "(5,3) (−1,−1)") == "✓ It matches this run's result, with J = 14."


def test_dunham(user):
    user.paste(DUNHAM)
    start(user, "m1 = 2, m2 = 4")
    assert checked(user, "m1 = 7, m2 = 25") == "✓ It matches this run's result, with J = 150."


def test_pam_and_the_silhouette_from_matrices(user, tmp_path):
    user.paste(PAM)
    user.remedy("Distances")
    start(user, "A, B")
    assert user.result.J == 7 and "classical scaling" in user.plot.chart.x.label
    user.trigger("finish")
    assert user.result.J == 5
    for page in ("results", "choose_k", "data", "steps"):
        user.tab(page)
    user.paste(PAIRS)
    user.remedy("Distances")
    start(user, "{1,2} {3,4}")
    assert "Mean silhouette: 0.678326" in user.sentence
    user.model.files.save(tmp_path / "pairs.kmeans", wait=True)
    user.trigger("undo", "undo")
    assert user.model.settings.method == "kmeans" and user.banner is not None
    user.open(tmp_path / "pairs.kmeans")
    assert "Mean silhouette: 0.678326" in user.sentence
