"""Changes are made, undone and saved in order, whether or not work is still being computed."""

import threading

import numpy as np
import pytest
from PySide6.QtWidgets import QMessageBox

from kmeans_gui import cluster
from kmeans_gui.data.table.table import Role
from kmeans_gui.model.background.tasks import Tasks

SPECIES = {50: "setosa", 62: "versicolor", 38: "virginica"}


@pytest.fixture
def gate(monkeypatch):
    """While it is cleared, no run is built, so the test decides what is still pending."""
    opened, work = threading.Event(), Tasks._work

    def held_back(tasks, task):
        if threading.current_thread().name == "task derived":
            opened.wait(20)
        work(tasks, task)

    opened.set()
    monkeypatch.setattr(Tasks, "_work", held_back)
    yield opened
    opened.set()


@pytest.fixture
def iris(user):
    user.trigger("example_iris", "find_best")
    for number, size in enumerate(user.result.sizes):
        user.model.rename_cluster(number, SPECIES[size])
    user.settle()
    return user


def by_size(result):
    return dict(zip(result.sizes.tolist(), result.given_names, strict=True))


def saved(user, tmp_path):
    path = tmp_path / "work.kmeans"
    user.model.files.save(path)
    user.settle()
    return path


def test_a_role_that_is_not_clustered_changes_nothing_else(user, public_data):
    user.open(public_data / "analysis" / "mall.csv")
    model, names = user.model, user.model.table.names
    model.editor.set_role(names.index("Age"), Role.IGNORED)
    model.configure(k=5)
    user.trigger("find_best")
    for number in range(5):
        model.rename_cluster(number, f"segment {number}")
    user.settle()
    before, sweep = user.result, model.on_demand.sweep()
    model.editor.set_role(names.index("Gender"), Role.CLASS)
    assert user.result.frames == before.frames and user.result.names == before.names
    assert pytest.approx(44448.455448) == user.result.J
    assert user.result.prepared.table is model.table and model.on_demand.sweep() is sweep
    user.trigger("undo")
    assert user.result.frames == before.frames and user.result.names == before.names


def test_renaming_a_feature_keeps_the_run_and_relabels_the_axis(user):
    user.trigger("step")
    frames = user.result.frames
    user.model.editor.rename_column(0, "height")
    user.settle()
    assert user.result.frames == frames and user.result.columns[0] == "height"
    assert user.plot.chart.x.label == "height"


def test_names_survive_rewinding_saving_and_reopening(iris, tmp_path):
    iris.trigger("rewind")
    iris.open(saved(iris, tmp_path))
    assert iris.result.iterations == 0
    iris.trigger("finish")
    assert by_size(iris.result) == SPECIES


def test_names_survive_a_save_at_another_k(iris, tmp_path):
    iris.enter("k", 4)
    iris.model.rename_cluster(0, "of four")
    iris.open(saved(iris, tmp_path))
    assert iris.result.given_names == ("of four", "", "", "")
    iris.enter("k", 3)
    iris.trigger("find_best")
    assert by_size(iris.result) == SPECIES


def test_within_a_run_a_name_stays_with_its_number(user):
    user.trigger("example_iris")
    for seed in range(20):
        user.model.configure(init="random", seed=seed)
        user.settle()
        names = tuple(f"{letter}{seed}" for letter in "abc")
        for number, name in enumerate(names):
            user.model.rename_cluster(number, name)
        for action in ("step", "finish", "rewind"):
            user.trigger(action)
            assert user.result.given_names == names


@pytest.mark.parametrize("work", ["search", "edit", "refused k"])
def test_a_save_during_work_holds_what_the_window_comes_to_show(iris, gate, tmp_path, work):
    model = iris.model
    if work == "search":
        model.configure(init="random", seed=5)
        iris.settle()
    gate.clear()
    {
        "search": model.find_best,
        "edit": lambda: model.editor.type_cells([0], 0, [["5.2"]]),
        "refused k": lambda: model.configure(k=999),
    }[work]()
    assert model.run is None
    model.files.save(tmp_path / "work.kmeans", wait=True)
    gate.set()
    iris.settle()
    assert not model.files.unsaved
    model.player.finish()
    iris.settle()
    reopened = cluster(tmp_path / "work.kmeans")
    assert np.array_equal(reopened.labels, iris.result.labels)
    assert by_size(reopened) == by_size(iris.result) == SPECIES


def test_a_pending_k_and_a_later_point_are_both_undone(user, gate):
    model = user.model
    gate.clear()
    model.configure(k=5)
    model.editor.add_points(np.array([[8.0, 1.0]]))
    gate.set()
    user.settle()
    assert (user.result.k, user.result.rows) == (5, 11)
    user.trigger("undo")
    assert (user.result.k, user.result.rows) == (5, 10)
    user.trigger("undo")
    assert (user.result.k, user.result.rows) == (3, 10)
    assert not user.window.named["undo"].isEnabled()


def test_a_pending_change_is_the_one_that_undo_takes_back(user, gate):
    user.model.set_caption("kept")
    user.trigger("step")
    before = user.result
    gate.clear()
    user.model.configure(k=5)
    user.model.undo()
    gate.set()
    user.settle()
    assert user.result.frames == before.frames and user.model.state.caption == "kept"


def test_a_refused_k_is_withdrawn_from_under_later_changes(user, gate):
    model = user.model
    user.trigger("finish")
    before = user.result
    gate.clear()
    model.configure(k=11)
    model.rename_cluster(1, "top")
    gate.set()
    user.settle()
    assert "only 10 distinct" in user.banner.notice.text
    assert user.result.frames == before.frames and user.result.names == ["1", "2 top", "3"]
    user.trigger("undo")
    assert user.result.names == ["1", "2", "3"] and not user.window.named["undo"].isEnabled()


@pytest.mark.parametrize("order", [1, -1])
def test_only_the_refused_one_of_two_pending_settings_is_withdrawn(user, gate, order):
    gate.clear()
    for changes in [{"k": 11}, {"scale": "zscore"}][::order]:
        user.model.configure(**changes)
    gate.set()
    user.settle()
    assert (user.result.k, user.result.settings.scale) == (3, "zscore")


def test_a_refused_change_leaves_what_there_was_to_redo(user):
    user.enter("k", 4)
    user.trigger("undo")
    user.enter("k", 11)
    user.trigger("redo")
    assert user.result.k == 4


def test_settings_are_unsaved_work_in_a_project_but_not_in_an_example(new_user, answers, tmp_path):
    user = new_user()
    user.enter("k", 4)
    user.trigger("find_best")
    assert not user.window.isWindowModified()
    saved(user, tmp_path)
    user.model.configure(k=2, scale="zscore", init="random")
    user.trigger("find_best")
    answers.button = QMessageBox.StandardButton.Cancel
    assert not user.window.close() and answers.questions == 1

    recovery = user.model.files.recovery
    recovery.keep()
    user.settle()
    recovery._lock.unlock()  # As when its process is killed.
    other = new_user()
    other.model.files.recovery.offer()
    other.settle()
    other.remedy("Restore")
    assert other.model.settings == user.model.settings and other.result.J == user.result.J


def test_a_project_that_another_window_saved_is_not_overwritten_unasked(new_user, tmp_path):
    first, second = new_user(), new_user()
    path = saved(first, tmp_path)
    second.open(path)
    first.model.configure(k=2)
    first.trigger("save")
    second.model.configure(k=4)
    second.trigger("save")
    assert cluster(path).k == 2 and second.window.isWindowModified()
    second.remedy("Overwrite")
    assert cluster(path).k == 4 and not second.window.isWindowModified()


def test_an_export_that_fails_while_closing_keeps_the_window_open_to_say_so(user, tmp_path):
    from kmeans_gui.model.storage.exports import export

    user.trigger("finish")
    export(user.model, tmp_path / "no such folder" / "rows.csv")
    assert not user.window.close()
    user.settle()
    assert "Cannot write" in user.banner.notice.text
