import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest

from kmeans_gui.charts.spec import Cloud, Line, Markers, Regions, Stars, TextLabels
from kmeans_gui.export.reproduce.arguments import RerunArguments
from kmeans_gui.model.storage.exports import take_snapshot
from tests.ui.user import cells, layers


def totals(user):
    return {symbol.text(): value.text() for symbol, _, value in user.window.body.totals.lines}


def test_the_homework_matches_the_hand_calculation(user):
    assert user.result.centres.tolist() == [[0, 0], [3, 8], [2, 2]]
    user.click("step_button")
    assert np.allclose(user.result.centres, [[0.5, 0.5], [14 / 3, 7], [4.8, 3.2]])
    assert totals(user)["J"] == "29.266667"
    user.click("step_button")
    assert "2 points changed" in user.sentence
    assert not user.model.run.converged
    user.click("step_button")
    assert user.model.run.converged and user.model.run.iteration == 3
    assert "converged" in user.sentence
    assert not user.find("step_button").isEnabled()
    assert totals(user) == {
        "J": "10.1",
        "E": "8.588939",
        "b": "109.06",
        "b/w": "10.79802",
        "R²": "0.910222",
    }
    assert "".join(cells(user.find("points"), "cluster")) == "1211323333"
    history = cells(user.tab("centres").table)
    assert [row[2:4] for row in history[6:9]] == [["1", "1"], ["3.5", "8"], ["5.8", "3.8"]]


def test_the_lab_stops_on_its_own_rule(user):
    user.trigger("example_lab", "step")
    assert user.result.columns == ["Attr1", "Attr2"]
    assert np.allclose(user.result.centres, [[7 / 3, 13 / 6], [5, 3.5]])
    user.trigger("finish")
    assert totals(user) == {"J": "4", "E": "5.656854", "b": "13", "b/w": "3.25", "R²": "0.866667"}


def test_the_corners_end_with_four_clusters_from_any_seed(user):
    user.trigger("example_corners")
    user.click("more")
    for seed in range(8):
        user.enter("seed", seed)
        user.trigger("finish")
        assert user.result.settings.seed == seed
        assert user.result.sizes.min() > 0
    user.click("find_best_button")
    assert totals(user)["J"] == "1.466667"


def test_half_steps_name_the_next_action(user):
    user.click("half")
    assert user.find("step_button").text() == "Assign"
    user.click("step_button")
    assert user.result.centres.tolist() == [[0, 0], [3, 8], [2, 2]]
    assert user.find("step_button").text() == "Update"
    user.click("step_button")
    assert user.result.centres[0].tolist() == [0.5, 0.5]


def test_back_and_the_timeline_revisit_the_same_frames(user):
    user.trigger("finish", "back", "back")
    assert pytest.approx(29.266667) == user.result.J
    timeline = user.find("timeline")
    assert (timeline.value(), timeline.maximum()) == (1, 3)
    QTest.keyClick(timeline, Qt.Key.Key_Home)
    user.settle()
    assert user.result.iterations == 0


def test_the_timeline_spans_a_run_before_it_is_stepped(user):
    user.wait(lambda: user.find("timeline").maximum() == 3)
    assert user.result.iterations == 0


def test_run_plays_to_the_end_and_can_be_paused(user):
    user.click("run_button")
    assert user.find("run_button").text() == "Pause"
    user.click("run_button")
    assert not user.model.player.playing
    QTest.keyClick(user.find("speed"), Qt.Key.Key_End)
    user.click("run_button")
    user.wait(lambda: user.model.run.converged)
    assert user.find("run_button").text() == "Run"


def test_arrows_step_on_the_plot_but_move_the_cursor_in_a_table(user):
    user.press(Qt.Key.Key_Right)
    assert user.result.iterations == 1
    user.click_cell(user.find("points"), 0, 0)
    user.press(Qt.Key.Key_Right)
    assert (user.result.iterations, user.find("points").currentIndex().column()) == (1, 1)
    user.press(Qt.Key.Key_Escape)
    user.press(Qt.Key.Key_Left)
    assert user.result.iterations == 0


def test_stars_glide_and_leave_a_ring_at_each_past_position(user):
    user.trigger("step")
    user.wait(lambda: not user.plot.gliding)
    user.window.named["step"].trigger()
    user.wait(lambda: user.plot.gliding)
    user.wait(lambda: not user.plot.gliding)
    assert np.array_equal(layers(user.plot, Stars)[0].xy, user.result.centres)
    (rings,) = [markers for markers in layers(user.plot, Markers) if markers.hollow]
    assert np.allclose(rings.xy, user.result.trail[:2].reshape(-1, 2))


def test_view_switches_change_what_is_drawn(user):
    user.trigger("step", "trails")
    assert layers(user.plot, Regions) and not layers(user.plot, Line)
    user.trigger("regions", "spokes")
    assert not layers(user.plot, Regions) and len(layers(user.plot, Line)) == 3


def test_dragged_starts_are_those_used(user, write):
    user.open(write("line.txt", "0\n1\n2\n10\n11\n12\n"))
    user.enter("k", 2)
    user.choose("start", "First k rows")
    user.trigger("snap")
    user.drag((1, 0), (2, 0), (3, 0))
    user.trigger("step")
    assert user.result.labels.tolist() == [0, 0, 1, 1, 1, 1]
    assert user.result.centres.ravel().tolist() == [0.5, 8.75]


def test_regions_and_J_follow_a_drag_which_undoes_as_one(user):
    user.trigger("snap")
    user.drag((2, 2), (4, 3), (6, 4), drop=False)
    assert layers(user.plot, Regions)[0].sites[2].tolist() == [6, 4]
    assert totals(user)["J"] == "17"
    user.mouse(QEvent.Type.MouseButtonRelease, user.pixel((6, 4)))
    user.trigger("undo")
    assert user.result.centres[2].tolist() == [2, 2]
    assert user.find("start").currentText() == "First k rows"


def test_typed_centres_set_the_start_and_k(user):
    user.trigger("type_centres")
    user.dialog.text.setPlainText("(1, 2, 3)")
    user.confirm()
    assert "one value for each" in user.dialog.problem.text()
    user.dialog.text.setPlainText("4,3; 5,3")
    user.confirm()
    assert user.result.centres.tolist() == [[4, 3], [5, 3]]
    assert (user.find("k").value(), user.find("start").currentText()) == (2, "Given centres")


def test_a_k_that_is_still_being_typed_counts_for_step(user):
    k = user.find("k")
    k.setFocus()
    k.selectAll()
    QTest.keyClicks(k, "4")
    user.click("step_button")
    assert (user.result.k, user.result.iterations) == (4, 1)


def test_too_large_a_k_is_refused_and_the_run_stays(user):
    user.trigger("step")
    before = user.result
    user.enter("k", 11)
    assert "only 10 distinct" in user.banner.notice.text
    assert user.result is before and user.find("k").value() == 3


def test_the_stop_rule_and_cap_come_from_the_panel(user):
    user.click("more")
    user.enter("max_iter", 1)
    user.trigger("finish")
    assert "not converged" in user.sentence
    user.enter("max_iter", 50)
    user.choose("stop", "J drops by ≤ ε")
    user.enter("tol", "20")
    user.trigger("finish")
    assert user.result.iterations == 2 and "J dropped by at most 20" in user.sentence


def test_a_new_seed_draws_another_start(user):
    user.trigger("reroll")
    assert user.model.settings.seed != 0
    assert user.find("start").currentText() == "k-means++"


def test_the_curve_plots_J_or_E(user):
    user.trigger("finish")
    assert layers(user.find("history_chart"), Line)[0].xy[1:, 1] == pytest.approx(
        [29.266667, 10.1, 10.1]
    )
    user.choose("measure", "E")
    assert layers(user.find("history_chart"), Line)[0].xy[-1, 1] == pytest.approx(8.588939)


def test_the_elbow_is_marked_and_a_click_takes_that_k(user):
    chart = user.find("elbow_chart")
    assert any("k = 3" in labels.texts[0] for labels in layers(chart, TextLabels))
    user.drag((5.2, 30), chart=chart)
    assert user.result.k == 5


def test_hovering_tells_of_points_and_centres(user):
    user.trigger("finish")
    user.wait(lambda: not user.plot.gliding)
    assert user.plot.details(user.pixel((7, 5))).splitlines() == [
        "Row 10", "x: 7", "y: 5", "Cluster 3", "squared distance: 2.88",
    ]  # fmt: skip
    assert user.plot.details(user.pixel((3.5, 8))).startswith("Centre 2")


def test_zoom_and_pan_move_the_view_and_fit_restores_it(user):
    fitted = user.plot.view.bounds
    user.trigger("zoom_in")
    assert user.plot.view.bounds.width < fitted.width
    left = user.plot.view.bounds.left
    user.drag((1, 5), (3, 5))
    assert user.plot.view.bounds.left == pytest.approx(left - 2)
    user.trigger("fit")
    assert user.plot.view.bounds == pytest.approx(fitted, abs=0.2)
    assert abs(user.plot.view.scale[0] / user.plot.view.scale[1]) == pytest.approx(1)


def test_quick_clicks_on_a_million_points_are_each_a_step(user, large_file):
    user.open(large_file)
    for _ in range(3):
        user.window.named["step"].trigger()
    user.settle()
    assert user.result.iterations == 3
    assert len(layers(user.plot, Cloud)[0].xy) == user.find("points").model().rowCount() == 10**6


def test_a_superseded_run_never_shows(user, large_file):
    user.open(large_file)
    user.enter("k", 60)
    user.window.named["finish"].trigger()
    seen = []
    user.model.changed.connect(lambda: seen.append(user.result and user.result.k))
    user.enter("k", 2)
    assert set(seen) <= {None, 2} and user.result.iterations == 0


def test_long_work_shows_progress_and_can_be_cancelled(user, large_file):
    user.open(large_file)
    user.enter("k", 400)
    user.window.named["finish"].trigger()
    progress = user.find("progress")
    user.wait(progress.isVisible)
    user.click(progress.cancel)
    assert not progress.isVisible() and user.result.iterations == 0
    user.trigger("step")
    assert user.result.iterations == 1


def test_find_best_reproduces_as_the_start_best(user):
    user.click("find_best_button")
    assert RerunArguments.of(take_snapshot(user.model)).init == "best"


def test_a_k_that_is_still_being_typed_counts_for_find_best_on_any_page(user):
    user.tab("results")
    field = user.find("k")
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "4")
    user.click("find_best_button")
    assert (user.result.k, user.result.J) == (4, pytest.approx(6.5))
