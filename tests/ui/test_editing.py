import tracemalloc

import numpy as np
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kmeans_gui.charts.spec import Regions
from kmeans_gui.model.notices import Notice
from tests.ui.user import LEFT, cells, layers

CONTROL = Qt.KeyboardModifier.ControlModifier


def points(user):
    return np.column_stack([column.numbers for column in user.model.table.columns]).tolist()


def test_points_are_added_moved_and_deleted_on_the_plot_and_each_undoes(user):
    original = points(user)
    user.trigger("snap", "point")
    user.drag((8.1, 0.9))
    assert points(user)[-1] == [8, 1]
    user.trigger("select")
    user.drag((8, 1), (9, 2))
    assert points(user)[-1] == [9, 2]
    user.drag((7, 5))
    user.press(Qt.Key.Key_Delete)
    edited = points(user)
    assert [7, 5] not in edited and len(edited) == 10
    user.trigger("undo", "undo", "undo")
    assert points(user) == original and not user.window.isWindowModified()
    user.trigger("redo", "redo", "redo")
    assert points(user) == edited and user.window.isWindowModified()


def test_an_outlier_pulls_the_centre_that_was_there(user):
    user.trigger("finish", "snap", "point")
    centres = user.result.centres
    user.drag((10, 0))
    assert np.array_equal(user.result.centres, centres)
    user.trigger("step")
    assert np.allclose(user.result.centres[2], [39 / 6, 19 / 6])
    user.trigger("reset")
    assert user.result.centres.tolist() == [[0, 0], [3, 8], [2, 2]]


def test_a_new_canvas_clusters_once_it_has_enough_points(user):
    user.trigger("new")
    assert user.result is None and user.plot.tool == "point"
    user.drag((2, 2))
    assert "only 1 distinct" in user.banner.notice.text
    user.trigger("brush")
    user.drag((3, 3), (4, 4), (6, 6), (8, 8))
    assert user.model.table.rows > 20 and user.banner is None
    user.trigger("finish")
    assert user.result.converged
    user.trigger("undo")
    assert user.model.table.rows == 1


def test_the_eraser_deletes_what_it_passes_over(user):
    user.trigger("erase")
    user.drag((5, 3), (6, 3))
    assert user.model.table.rows == 8 and [5, 3] not in points(user)


def test_a_lasso_selects_in_the_table_too_and_moves_together(user):
    user.trigger("lasso", "snap")
    user.drag((4.5, 2), (8, 2), (8, 3.5), (4.5, 3.5))
    assert user.find("points").cells.tinted.tolist() == [4, 6]
    user.drag((5, 3), (5, 1))
    assert [points(user)[row] for row in (4, 6)] == [[5, 1], [6, 1]]
    user.trigger("delete")
    assert user.model.table.rows == 8


def test_a_row_picked_in_the_table_is_ringed_on_the_plot(user):
    user.click_cell(user.find("points"), 1, 0)
    assert user.plot.overlay[0].xy.tolist() == [[3, 8]]


def test_cells_are_typed_and_a_word_is_refused(user):
    table = user.find("points")
    user.type_cell(table, 0, 1, "2.5")
    assert user.result.centres[0].tolist() == [0, 2.5]
    user.type_cell(table, 0, 1, "abc")
    assert "abc" in user.banner.notice.text and points(user)[0] == [0, 2.5]


def test_a_sorted_table_edits_and_pastes_into_the_rows_shown(user):
    table = user.find("points")
    header = table.horizontalHeader()
    for _ in range(2):
        QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(20, 8))
        user.settle()
    assert [row[0] for row in cells(table)[:3]] == ["7", "6", "6"]
    user.type_cell(table, 0, 1, "50")
    assert points(user)[9] == [7, 50]
    user.click_cell(table, 9, 0)
    QApplication.clipboard().setText("-1\t-2\n20\t21\n")
    user.press(Qt.Key.Key_V, CONTROL)
    assert (points(user)[0], points(user)[10]) == ([-1, -2], [20, 21])


def test_a_blank_row_is_left_out_until_it_is_filled(user):
    user.click("add_row_button")
    assert user.result.labels[-1] == -1 and "left out" in user.window.body.notes.notes.text()
    user.click("more")
    user.choose("fill_gaps", "Fill with the mean")
    assert user.result.labels[-1] >= 0


def test_undo_steps_hold_no_copies_of_a_large_table(user, large_file):
    user.open(large_file)
    user.trigger("edit_points", "point")
    tracemalloc.start()
    held = []
    for place in range(7):
        user.drag((place / 7, 0))
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert user.model.table.rows == 1_000_007
    assert held[-1] - held[1] < 16_000_000


def test_roles_change_the_features_and_undo(user):
    user.trigger("example_iris")
    assert "Component 1 (92.5%" in user.plot.chart.x.label and not layers(user.plot, Regions)
    user.click("columns_button")
    for row, role in ((0, "ignored"), (1, "ignored"), (4, "feature")):
        user.click_cell(user.find("columns_view"), row, 3)
        user.choose("role", role)
    assert "holds text" in user.banner.notice.text
    user.tab("steps")
    assert len(user.result.columns) == 2 and layers(user.plot, Regions)
    user.trigger("undo", "undo")
    assert len(user.result.columns) == 4


def test_any_pair_of_columns_shows_with_its_centres(user):
    user.trigger("example_iris", "finish")
    user.choose("x_axis", user.result.columns[2])
    user.choose("y_axis", user.result.columns[0])
    assert np.allclose(user.plot.stars, user.result.centres[:, [2, 0]])


def test_a_dominant_column_is_standardised_in_one_click(user):
    user.paste("age,income\n" + "".join(f"{20 + i * 7 % 30},{i * i * 900}\n" for i in range(12)))
    (box,) = user.window.body.notes.boxes
    assert "income" in box.notice.text
    user.click(box.buttons[0])
    assert user.model.settings.scale == "zscore" and not user.window.body.notes.boxes


def test_the_generator_previews_what_it_makes(user):
    user.trigger("generate")
    user.choose("shape", user.find("shape").itemText(3))
    user.enter("count", 120)
    preview = user.dialog.chart.chart.layers[0].xy
    user.confirm()
    assert preview.shape == (120, 2) and np.array_equal(user.model.projection.xy, preview)


def test_undo_brings_back_the_run_as_it_stood(user):
    user.trigger("step", "step", "point")
    trail = user.result.trail.tolist()
    user.drag((8, 1))
    user.trigger("undo")
    assert user.result.trail.tolist() == trail and user.result.settings.init == "first"
    user.enter("k", 2)
    user.trigger("undo")
    assert user.result.trail.tolist() == trail


def test_a_column_from_a_spreadsheet_is_pasted_whole(user):
    content = QMimeData()
    content.setText("1,75\r\n2,5\r\n")
    content.setHtml("<table><tr><td>1,75</td></tr><tr><td>2,5</td></tr></table>")
    QApplication.clipboard().setMimeData(content)
    user.click_cell(user.find("points"), 0, 0)
    user.trigger("paste")
    assert points(user)[:2] == [[1.75, 0], [2.5, 8]]
    user.trigger("paste_as_new")
    assert points(user) == [[1.75], [2.5]]


def test_stray_words_become_gaps_in_one_step(user):
    user.paste("a,b\n1,ND\n2,3\n4,ND\n5,6\n7,8\n9,1\n")
    assert "2 such cells" in user.banner.notice.text
    user.remedy("Open it anyway")
    user.remedy("Make the words gaps")
    assert user.result.prepared.features.left_out == 2


def test_a_bad_cell_is_forgotten_with_its_table(user):
    user.paste("a,b,c\n1,2,ND\n2,3,4\n4,5,6\n")
    user.remedy("Open it anyway")
    user.model.notify(Notice("Something to dismiss"))
    user.trigger("example_homework")
    assert user.banner is None and user.result.rows == 10
