"""Getting a table ready to cluster, through the Data page's widgets."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from kmeans_gui.charts.spec import Regions
from kmeans_gui.ui.pages.data.column_list import Field
from tests.ui.user import LEFT, PLAIN, cells, layers

CONTROL = Qt.KeyboardModifier.ControlModifier
SURVEY = "spend,age,mood\n0,31,low\n9,99,high\n99,45,mid\n999,52,low\n40,-1,high\n3,28,mid\n"


def page_with(user, text):
    user.paste(text)
    return user.tab("data")


def click_in(user, view, row, column, modifier=PLAIN, x=10):
    """At the cell's left, where its tick box is."""
    view.scrollTo(index := view.model().index(row, column))
    cell = view.visualRect(index)
    QTest.mouseClick(view.viewport(), LEFT, modifier, QPoint(cell.left() + x, cell.center().y()))
    user.settle()


def select(user, page, *rows):
    for place, row in enumerate(rows):
        click_in(user, page.columns.view, row, Field.VALUES, CONTROL if place else PLAIN)


def shown(page, field):
    return [row[field] for row in cells(page.columns.view)]


def take_advice(user, page, title):
    user.click(next(b for line in page.advice.lines for b in line.buttons if b.text() == title))


def test_wholesale_is_logged_standardised_and_clustered_in_six_clicks(user, public_data):
    user.open(path := public_data / "analysis/wholesale.csv")
    user.click("columns_button")
    page = user.window.body.pages.shown
    click_in(user, page.columns.view, 1, Field.NAME)
    click_in(user, page.columns.view, 2, Field.NAME)
    take_advice(user, page, "Log and standardise")
    k = user.find("k")
    QTest.mouseClick(k, LEFT, pos=QPoint(k.width() - 6, k.height() - 5))
    user.settle()
    user.click("find_best_button")
    assert pytest.approx(1839.873014, abs=1e-6) == user.result.J
    by_channel = pd.crosstab(user.result.labels, pd.read_csv(path)["Channel"])
    assert sorted(by_channel.to_numpy().tolist()) == [[54, 134], [244, 8]]
    assert shown(page, Field.SHARE)[3:] == ["16.7%"] * 6


def test_each_column_has_its_range_gaps_and_share(user):
    page = page_with(user, "a,b,kind\n1,10,x\n2,,y\n3,13,x\n5,16,x\n")
    assert shown(page, Field.VALUES) == ["1 to 5", "10 to 16", "x, y"]
    assert shown(page, Field.GAPS) == ["", "1", ""]
    assert shown(page, Field.SHARE) == ["30.8%", "69.2%", "not used by k-means"]  # Of 8 + 18.
    user.choose("gaps", "Fill with the median")
    assert user.model.prepared.features.points[1].tolist() == [2, 13]


def test_selected_columns_change_together_and_undo_as_one(user):
    page = page_with(user, SURVEY)
    select(user, page, 0, 1)
    user.click("log")
    assert "Row 5 of column “age”" in user.banner.notice.text and not page.columns.log.isChecked()
    user.click(page.columns.missing)
    user.dialog.missing.setText("99, -1")
    user.confirm()
    assert shown(page, Field.GAPS) == ["1", "2", ""]
    click_in(user, page.columns.view, 0, Field.LOG)
    assert user.model.prepared.features.logged.tolist() == [True, True]
    user.trigger("undo")
    assert not user.model.prepared.features.logged.any() and user.result.sizes.sum() == 3
    user.trigger("undo")
    assert user.result.sizes.sum() == 6


def test_a_click_on_a_role_offers_the_roles_for_all_selected_columns(user):
    page = page_with(user, SURVEY)
    select(user, page, 1, 2)
    click_in(user, page.columns.view, 1, Field.ROLE)
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[-1]).center())
    user.settle()
    assert shown(page, Field.ROLE) == ["feature", "ignored", "ignored"]


def test_ordered_categories_become_numbers_and_label_their_axis(user):
    page = page_with(user, SURVEY)
    select(user, page, 2)
    user.click(page.columns.order)
    for _ in range(2):  # From high, low, mid.
        user.click(user.dialog.down)
    user.confirm()
    assert user.model.prepared.features.points[:, 2].tolist() == [1, 3, 2, 1, 3, 2]
    user.tab("steps")
    user.choose("x_axis", "mood")
    assert user.plot.chart.x.ticks == ((1, "low"), (2, "mid"), (3, "high"))


def test_choices_follow_a_renamed_column_and_moved_rows_into_a_project(user, answers, tmp_path):
    page = page_with(user, SURVEY)
    click_in(user, page.columns.view, 0, Field.LOG)
    rows = user.find("rows_view")
    click_in(user, rows, 3, 1)
    user.click("exclude_button")
    user.type_cell(page.columns.view, 0, Field.NAME, "cost")
    click_in(user, rows, 0, 1)
    user.trigger("delete", "add_row", "finish")
    answers.path = tmp_path / "survey.kmeans"
    user.trigger("save", "example_iris")
    user.open(answers.path)
    assert user.result.columns[0] == "cost" and user.model.prepared.features.logged[0]
    assert [row[0] for row in cells(rows)] == ["", "", "Excluded", "", "", "Has a gap"]
    assert (user.result.labels < 0).tolist() == [0, 0, 1, 0, 0, 1]
    user.click("include_all_button")
    assert user.result.labels[2] >= 0


def test_a_logged_axis_reads_and_drags_in_the_data_s_units(user):
    page = page_with(user, "spend,age\n0,1\n9,5\n99,2\n999,7\n40,3\n3,6\n")
    click_in(user, page.columns.view, 0, Field.LOG)
    user.tab("steps")
    user.trigger("finish")
    assert (np.log1p(100), "100") in user.plot.chart.x.ticks and layers(user.plot, Regions)
    user.wait(lambda: not user.plot.gliding)
    user.drag(user.plot.stars[0], (np.log1p(200), 4))
    assert user.result.centres[0] == pytest.approx([200, 4], rel=0.02)
    user.trigger("edit_points", "point", "snap")
    user.drag((np.log1p(20), 6))
    assert [column.numbers[6] for column in user.model.table.columns] == [20, 6]


def test_a_skipped_line_is_shown_with_its_reason_and_comes_back(user, tmp_path):
    rows = "".join(f"{name},{a},{a * a}\n" for a, name in enumerate("ABCDEFGH", 3))
    (path := tmp_path / "areas.csv").write_text(f"area,a,b\n{rows}Total,52,380\n")
    user.open(path)
    tab = user.tab("data").views.shown
    assert cells(tab.view)[8][0].startswith("Line 10: ") and user.result.rows == 8
    click_in(user, tab.view, 8, 1)
    user.click(tab.restore)
    assert user.result.rows == 9 and cells(tab.view)[8] == ["", "Total", "52", "380"]
    user.trigger("undo")
    assert user.result.rows == 8 and len(cells(tab.view)) == 9


@pytest.mark.parametrize(
    ("gap", "remedy", "first"),
    [("-", "Read “-” as 0", [0, 14]), ("", "Ignore it", [14]), ("", "Fill gaps", [5, 14])],
)
def test_gaps_that_cost_most_rows_are_mended_in_one_click(user, gap, remedy, first):
    page = page_with(user, f"area,a,b\nA,5,12\nB,{gap},14\nC,{gap},11\nD,{gap},52\n")
    take_advice(user, page, remedy)
    assert user.result.rows == 4 and user.model.prepared.features.points[1].tolist() == first


def test_an_outlier_is_excluded_by_advice_or_by_the_button(user):
    lines = "".join(f"{i * 7 % 11},{i * 5 % 13}\n" for i in range(40))
    page = page_with(user, f"u,v\n{lines}-900,-700\n")
    user.trigger("find_best")
    take_advice(user, page, "Exclude")
    assert user.model.table.excluded_rows.tolist() == [40] and not page.advice.lines
    user.trigger("undo")
    user.click("exclude_outliers_button")
    assert user.model.table.excluded_rows.tolist() == [40]
    assert user.find("exclude_button").text() == "Include rows"


def test_the_left_panel_shows_one_piece_of_advice_and_leads_to_the_rest(user):
    user.paste("a,b,year\n" + "".join(f"{i % 4},{i * i * 900},{2007 + i % 3}\n" for i in range(12)))
    notes = user.window.body.notes
    assert len(notes.boxes) == 1
    user.click(notes.more)
    assert len(user.window.body.pages.shown.advice.lines) >= 2
    assert not [each for each in notes.findChildren(QPushButton) if each.isVisible()]
