"""A picture in the window."""

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kmeans_gui import repaint
from kmeans_gui.charts.colours import cluster_colour
from kmeans_gui.charts.spec import Markers
from kmeans_gui.ui.widgets import theme
from tests.ui.user import LEFT, PLAIN, cells, layers

BLOCKS = np.random.default_rng(0).integers(256, size=(4, 6, 3), dtype=np.uint8)


@pytest.fixture
def view(user, tmp_path):
    Image.fromarray(BLOCKS).save(tmp_path / "blocks.png")
    user.open(tmp_path / "blocks.png")
    return user.find("picture")


def shown(view, row):
    return view.grab().toImage().pixelColor(view.place_of(row).toPoint()).name()


def code(row):
    return "#" + BLOCKS.reshape(-1, 3)[row].tobytes().hex()


def copied():
    return QImage(BLOCKS.tobytes(), 6, 4, 18, QImage.Format.Format_RGB888).copy()


def test_each_step_repaints_the_picture_beyond_the_divider(user, view):
    for _ in range(2):
        reduced = repaint(user.result)
        assert (shown(view, 0), shown(view, 5)) == (
            code(0),
            reduced.hex_codes[reduced.labels[0, 5]],
        )
        assert cells(user.find("palette"), "hex code") == list(reduced.hex_codes)
        assert theme.current().colour(1).name() == reduced.hex_codes[1]
        user.trigger("step")
    grip = QPoint(round(view.frame.left() + view.frame.width() / 3), view.height() // 2)
    QTest.mousePress(view, LEFT, pos=grip)
    QTest.mouseMove(view, QPoint(view.width() + 30, grip.y()))
    QTest.mouseRelease(view, LEFT, pos=grip)
    assert shown(view, 5) == code(5) and user.find("divider").value() == 1000
    assert user.window.width() == 1280


def test_a_pixel_finds_its_point_and_a_cluster_masks_the_picture(user, view):
    user.trigger("finish")
    user.find("divider").setValue(0)
    at, none = view.place_of(9), Qt.MouseButton.NoButton
    QApplication.sendEvent(view, QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, PLAIN))
    user.settle()
    (ring,) = [each for each in layers(user.plot, Markers) if str(each.colour) == "accent"]
    assert np.array_equal(ring.xy[0], user.model.projection.xy[9])
    QTest.mouseClick(view, LEFT, pos=at.toPoint())
    user.settle()
    labels, codes = user.result.labels, repaint(user.result).hex_codes
    painted = [shown(view, row) == codes[labels[row]] for row in range(24)]
    assert painted == (labels == labels[9]).tolist()


def test_features_are_chosen_and_undone_but_pixels_are_not_edited(user, view):
    user.choose("colour_space", "CIELAB")
    user.choose("position", "× 1")
    assert user.result.columns == ["L*", "a*", "b*", "x", "y"]
    user.trigger("undo", "undo")
    assert user.result.columns == ["red", "green", "blue"]
    assert user.find("colour_space").currentText() == "RGB"
    user.type_cell(user.tab("points").table, 0, 0, "7")
    assert user.model.table.columns[0].numbers[0] == BLOCKS[0, 0, 0]
    assert "cannot be changed" in user.model.notice.text


def test_controls_for_pictures_go_with_the_picture(user, view):
    parts = view, user.find("colour_space"), user.window.named["export_picture"]
    assert all(part.isVisible() for part in parts) and not user.find("history_chart").isVisible()
    user.trigger("example_iris")
    assert not any(part.isVisible() for part in parts) and user.find("history_chart").isVisible()
    assert user.window.tabs.current == "points"
    assert theme.current().colour(0).name() == cluster_colour(0)


def test_export_and_project(user, view, answers, tmp_path):
    user.trigger("finish")
    expected = repaint(user.result).pixels
    answers.path = tmp_path / "work.kmeans"
    user.trigger("save_as", "example_iris")
    user.open(answers.path)
    answers.path = tmp_path / "out.png"
    user.trigger("export_picture")
    with Image.open(answers.path) as written:
        assert np.array_equal(written.convert("RGB"), expected)


def test_a_picture_is_pasted_unless_it_only_shows_copied_cells(user):
    for text, rows in (("", 24), ("a\tb\n1\t2\n3\t5\n4\t9\n", 3), ("https://example.org/a", 24)):
        content = QMimeData()
        content.setImageData(copied())
        content.setText(text)
        QApplication.clipboard().setMimeData(content)
        user.trigger("paste")
        assert user.model.table.rows == rows
    assert np.array_equal(user.model.table.picture.pixels, BLOCKS)


def test_a_picture_is_dropped(user):
    content = QMimeData()
    content.setImageData(copied())
    how = Qt.DropAction.CopyAction, content, LEFT, PLAIN
    for event in (QDragEnterEvent(QPointF(9, 9), *how), QDropEvent(QPointF(9, 9), *how)):
        QApplication.sendEvent(user.window, event)
    user.settle()
    assert np.array_equal(user.model.table.picture.pixels, BLOCKS)
