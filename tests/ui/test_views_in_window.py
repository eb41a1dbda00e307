"""Rotating the scatter, the pair plot and the centres as pictures, in the window."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from kmeans_gui.charts.spec import Bitmap, Cloud, Markers
from kmeans_gui.export.figures.figure_catalogue import FIGURES
from kmeans_gui.model.storage import exports
from tests.ui.user import layers


def test_the_third_axis_is_offered_only_with_three_features(user):
    user.trigger("example_homework")
    assert not user.find("three_d_button").isVisible()
    user.trigger("example_iris")
    assert not user.find("z_axis").isVisible()
    user.click("three_d_button")
    user.choose("z_axis", "Component 1")
    assert user.model.projection.axes == (-3, -2, -1)
    user.click("three_d_button")
    assert user.model.projection.axes == (-3, -2)


def test_a_rotation_changes_no_result_and_is_exported_and_saved_as_seen(user, tmp_path):
    user.trigger("example_iris", "finish", "three_d")
    result, before = user.result, user.model.projection.rotation
    user.drag(user.plot.stars[0], (0.8, 0.5))
    dragged = user.model.projection.rotation
    user.press(Qt.Key.Key_Right, Qt.KeyboardModifier.AltModifier)
    assert dragged != before and user.model.projection.rotation == dragged.by(10, 0)
    assert user.result is result and not user.plot.gliding
    seen = layers(user.plot, Cloud)[0].xy
    (chart,) = FIGURES["scatter"].charts(exports.take_snapshot(user.model))
    assert next(c for c in chart.layers if isinstance(c, Cloud)).xy == pytest.approx(seen)
    user.model.files.save(tmp_path / "seen.kmeans")
    user.settle()
    user.trigger("example_homework")
    user.open(tmp_path / "seen.kmeans")
    assert layers(user.plot, Cloud)[0].xy == pytest.approx(seen)


def test_the_pair_plot_shares_the_selection_and_sends_a_pair_to_steps(user):
    user.trigger("example_iris", "finish")
    view = user.tab("data").views.reveal("pairs").view
    user.settle()
    user.drag((2.03, 0.03), (2.3, 0.5), chart=view)  # Short and narrow petals: the setosas.
    assert np.array_equal(user.model.selection.rows, np.arange(50))
    assert len(layers(view, Markers)[0].xy) == 50 * 12
    user.drag((2.5, 2.5), chart=view)
    assert user.window.body.pages.current == "steps" and user.model.projection.axes == (2, 1)


def test_results_shows_the_digits_as_pictures(user):
    user.trigger("example_digits", "step")
    user.tab("results")
    assert len(layers(user.find("cluster_chart"), Bitmap)) == 50
