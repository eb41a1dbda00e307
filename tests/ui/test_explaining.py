import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QMenu,
    QScrollBar,
    QTableView,
)

from kmeans_gui.charts.spec import Bars, Cloud, Line, Regions
from kmeans_gui.engine.methods.method_registry import METHODS
from tests.ui.user import TABS, cells, layers

FIRST_K = [112.5, 42.857143, 10.1, 7.1, 6.1, 5.6, 3.166667, 1.5, 1, 0]
BEST = [112.5, 42.857143, 10.1, 6.5, 3.5, 2.5, 1.5, 1, 0.5, 0]
PETS = "colour,size,coat\n" + "red,small,soft\nred,small,hard\nblue,big,hard\nblue,big,wiry\n" * 2


def test_a_poor_run_offers_the_better_one(user):
    user.enter("k", 5)
    user.trigger("finish")
    assert "6.1" in user.banner.notice.text and "43% lower" in user.banner.notice.text
    user.remedy("Show it")
    assert pytest.approx(3.5) == user.result.J and user.result.converged and user.banner is None
    assert user.find("start").currentText() == "Best found"
    user.trigger("reset")
    assert user.result.settings.init == "first"


def test_a_cancelled_search_keeps_the_best_so_far(user, large_file):
    user.open(large_file)
    user.enter("k", 150)
    user.window.named["find_best"].trigger()
    user.wait(lambda: user.result is not None and user.model.run is None)
    shown = user.result.J
    user.trigger("cancel")
    assert shown >= user.result.J and "best found so far" in user.banner.notice.text


def test_the_current_start_is_laid_over_the_best_curve(user):
    user.click("overlaid")
    tab = user.tab("choose_k")
    assert list(map(float, cells(tab.table, "J"))) == BEST
    assert list(map(float, cells(tab.table, "J (First k rows)"))) == FIRST_K
    assert tab.verdict.headline.text().startswith("Best k: 3")


def test_a_sweep_is_cached_and_hidden_tabs_compute_nothing(user):
    sweep = user.model.on_demand.sweep()
    user.enter("k_high", 6)
    assert user.model.on_demand.sweep().k == [1, 2, 3, 4, 5, 6]
    user.enter("k_high", 10)
    assert user.model.on_demand.sweep() is sweep
    user.tab("starts")
    user.tab("points")
    user.enter("k", 4)
    assert user.model.on_demand.comparison(start=False) is None


def test_a_click_on_a_start_replays_that_run(user):
    tab = user.tab("starts")
    comparison = user.model.on_demand.comparison()
    worst = int(comparison.xy[:, 1].argmax())
    runs = dict(zip(cells(tab.table, "start"), cells(tab.table, "runs"), strict=True))
    assert list(runs.values()) == ["50", "1", "50", "50", "50", "1", "50"], runs
    user.model.player.set_speed(40.0)
    user.drag(comparison.xy[worst], chart=tab.chart)
    user.wait(lambda: user.model.run.converged)
    assert pytest.approx(comparison.trials[worst].J) == user.result.J


def test_a_pinned_run_stays_beside_the_next(user):
    user.trigger("finish", "pin", "reroll", "finish")
    assert [key.text for key in user.find("history_chart").chart.legend] == [
        "This run",
        "Pinned run",
    ]
    assert any(line.colour == "muted" for line in layers(user.plot, Line))
    user.trigger("add_row")
    assert user.model.pinned is None


def test_clusters_are_summarised_named_and_highlighted_everywhere(user):
    user.trigger("finish")
    tab = user.tab("results")
    user.choose("result_table", "Clusters")
    user.choose("cluster_picture", "Silhouette")
    assert cells(tab.table)[0] == ["1", "", "3", "1.000", "1.000", "39.60", "1.414", "4", "1"]
    user.enter("cluster_name_3", "east")
    user.click(tab.cards.cards[2])
    assert [bars.opacity for bars in layers(tab.chart, Bars)] == [0.2, 0.2, 1]
    assert cells(user.tab("points").table, "cluster name")[4] == "east"
    assert layers(user.plot, Cloud)[0].focus == 2
    assert user.find("points").cells.spotlit == 2 and user.result.converged


def test_names_follow_their_clusters_to_another_start(user):
    user.trigger("finish")
    for cluster, name in enumerate(["low", "top", "east"]):
        user.model.rename_cluster(cluster, name)
    user.model.editor.type_start("(7, 5) (0, 0) (4, 8)")
    user.trigger("finish")
    assert user.result.names == ["1 east", "2 low", "3 top"]
    user.model.editor.type_start("(0, 0) (3, 8)")
    user.settle()
    assert user.result.names == ["1", "2"]


def test_a_column_of_years_is_pointed_out(user):
    user.paste("a,b,year\n1,9,2007\n4,2,2008\n2,5,2007\n8,1,2009\n")
    user.click(user.window.body.notes.boxes[-1].buttons[0])
    assert user.result.columns == ["a", "b"]


def test_known_classes_show_as_shapes_and_a_confusion_table(user):
    user.trigger("example_iris", "find_best")
    assert len(np.unique(layers(user.plot, Cloud)[0].shapes)) == 3
    tab = user.tab("results")
    user.choose("result_table", "Known classes")
    assert tab.tables.note.text() == "The adjusted Rand index is 0.730."
    assert sorted(cells(tab.table, "setosa")) == ["0", "0", "50"]
    user.choose("cluster_picture", "Profile")
    assert [name for _, name in tab.chart.chart.x.ticks] == user.result.columns


def test_another_file_is_assigned_with_the_same_scaling(user, answers, write):
    user.paste("a,b\n0,0\n0,100\n1,900\n1,1000\n")
    user.model.configure(k=2, scale="minmax")
    user.trigger("find_best")
    answers.path = write("new.csv", "B,A\n600,0\n400,1\n,1\n")
    user.trigger("assign")
    assert cells(user.dialog.table, "cluster") == ["1", "2", ""]


@pytest.mark.parametrize("method", METHODS)
def test_every_method_works_in_every_tab(user, method):
    user.trigger("example_penguins")
    user.click("more")
    user.choose("method", METHODS[method].title)
    user.trigger("step")
    stepped = user.result.J
    user.model.on_demand.choose(repeats=2)
    for name in sorted(set(TABS) - {"steps", "palette"}):
        tables = user.tab(name).findChildren(QTableView)
        assert tables and all(t.model().rowCount() for t in tables if t.isVisible()), name
    user.tab("points")
    user.trigger("find_best", "back")
    assert user.result.prepared.method.name == method and stepped >= user.result.J
    assert user.find("measure").isVisible() == (method in ("kmeans", "bisecting"))
    assert user.find("gamma").isVisible() == (method == "kprototypes")


def test_only_methods_that_fit_the_columns_are_offered(user):
    user.trigger("example_iris")
    assert user.find("method").findText("k-modes") < 0 <= user.find("method").findText("k-medians")


def test_a_table_of_categories_points_to_k_modes(user):
    user.paste(PETS)
    user.remedy("Use k-modes")
    user.enter("k", 2)
    user.trigger("finish")
    tab = user.tab("results")
    assert sorted(cells(tab.table, "colour")) == ["blue", "red"]
    user.choose("cluster_picture", "Category shares: colour")
    assert layers(tab.chart, Bars) and not layers(user.plot, Regions)


def test_pointing_at_a_working_row_lights_its_spokes(user):
    user.trigger("step")
    tab = user.tab("working")
    assert cells(tab.table)[3] == ["4", "(1, 1)", "2", "53", "2", "1", "tie: lowest wins"]
    user.click_cell(tab.table, 3, 0)
    assert user.plot.overlay[1].xy.tolist() == [[1, 1], [0, 0]]
    assert "c2 = ((3 + 4 + 7)/3, (8 + 8 + 5)/3) = (14/3, 7)" in tab.text.toPlainText()


def test_the_working_of_a_million_rows_scrolls(user, large_file):
    user.open(large_file)
    user.trigger("step")
    table = user.tab("working").table
    table.scrollToBottom()
    assert table.model().index(999_999, 5).data() == str(user.result.labels[-1] + 1)
    assert table.columnWidth(0) > table.fontMetrics().horizontalAdvance("1000000") + 8


@pytest.mark.parametrize(
    ("example", "method"),
    [("wine", "kmeans"), ("iris", "kmeans"), ("penguins", "kmeans"), ("penguins", "kprototypes")],
)
def test_distances_cluster_and_note_are_in_sight_with_many_features(user, example, method):
    user.trigger(f"example_{example}")
    user.model.configure(method=method, k=3)
    user.settle()
    user.trigger("step", "step")
    table = user.tab("working").table
    note = table.cells.headers.index("note")
    assert table.columnViewportPosition(note) + table.columnWidth(note) <= table.viewport().width()
    tip = table.cells.headerData(1, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole.value)
    assert "to c1 (" in tip


def test_pam_opens_on_the_swaps_and_a_choice_outlasts_a_step(user):
    tab = user.tab("working")
    user.click("more")
    user.choose("method", METHODS["kmedoids"].title)
    user.trigger("step")
    assert tab.kind.currentText() == "Swaps weighed" and "replaces" in tab.table.cells.headers[2]
    user.choose(tab.kind, "Distances")
    user.trigger("step")
    assert tab.kind.currentText() == "Distances"


def test_shift_f10_opens_a_tables_menu(user):
    table = user.tab("points").table
    user.click_cell(table, 1, 0)
    user.press(Qt.Key.Key_F10, Qt.KeyboardModifier.ShiftModifier)
    (menu,) = table.findChildren(QMenu)
    assert menu.isVisible() and menu.actions()[0].text() == "Copy"
    menu.close()


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
def test_help_fits_its_text_and_draws_the_arrow_keys(user, language):
    user.trigger(f"language_{language}", "guide")
    assert user.dialog.page.verticalScrollBar().maximum() == 0 or user.dialog.height() == 640
    user.dialog.close()
    user.trigger("shortcuts")
    assert "→ / F8" in user.dialog.page.toPlainText() and "← / F7" in user.dialog.page.toPlainText()
    assert "(→)" in user.window.named["step"].toolTip()


def test_an_answer_is_checked_and_its_wrong_rows_selected(user):
    user.trigger("check_answer")
    user.dialog.text.setPlainText("(0.5, 0.5) (4.67, 7) (4.8, 3.2)")
    user.click(user.dialog.check)
    assert "after iteration 1" in user.dialog.outcome.text()
    user.dialog.text.setPlainText("1 2 3 1 3 2 3 3 3 2")
    user.click(user.dialog.check)
    assert user.model.selection.rows.tolist() == [2, 9]


def test_holding_the_assignment_shows_that_the_mean_is_best(user):
    user.trigger("finish", "hold", "snap")
    labels = user.result.labels
    user.drag((1, 1), (5, 4))
    assert np.array_equal(user.result.labels, labels)
    assert "J = 10.1 + 75 = 85.1" in user.sentence
    assert layers(user.find("history_chart"), Line)[0].xy[:, 1].min() == pytest.approx(10.1)


def test_typed_centres_are_tried_out_while_the_assignment_is_held(user):
    user.trigger("finish", "hold", "type_centres")
    labels = user.result.labels
    user.dialog.text.setPlainText("5, 4\n3.5, 8")
    user.confirm()
    assert "k stays 3" in user.dialog.problem.text()
    user.dialog.text.setPlainText("5, 4\n3.5, 8\n5.8, 3.8")
    user.confirm()
    assert np.array_equal(user.result.labels, labels) and user.model.settings.centres is None
    assert "J = 10.1 + 75 = 85.1" in user.sentence
    assert layers(user.find("history_chart"), Line)[0].xy[:, 1].min() == pytest.approx(10.1)


def test_a_clicker_drives_the_presentation(user):
    user.trigger("presentation")
    shown = user.find("presentation_window")
    assert shown.isFullScreen()
    for key in (Qt.Key.Key_PageDown, Qt.Key.Key_Space, Qt.Key.Key_Right, Qt.Key.Key_PageUp):
        QTest.keyClick(shown.windowHandle(), key)
        user.settle()
    assert shown.sentence.text().startswith("Iteration 2")
    QTest.keyClick(shown.windowHandle(), Qt.Key.Key_Escape)
    user.settle()
    assert user.window.findChild(type(shown)) is None


def test_every_control_has_a_name_and_takes_the_keyboard(user):
    for name in TABS:
        user.tab(name)
    kinds = (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QTableView)
    for control in (found for kind in kinds for found in user.window.body.findChildren(kind)):
        ours = not isinstance(control, QScrollBar) and not control.parent().inherits("QTabBar")
        if ours and not control.inherits("QTableCornerButton"):
            text = control.text() if isinstance(control, QAbstractButton) else ""
            assert control.accessibleName() or text, control
            assert control.focusPolicy() & Qt.FocusPolicy.TabFocus, control


def test_every_action_is_in_a_menu_and_no_shortcut_is_used_twice(user):
    actions = user.window.named.values()
    assert all(any(o.inherits("QMenu") for o in action.associatedObjects()) for action in actions)
    keys = [keys.toString() for action in actions for keys in action.shortcuts()]
    assert all(keys) and len(keys) == len(set(keys))
    user.trigger("shortcuts")
    assert "Ctrl+B" in user.dialog.page.toPlainText()
