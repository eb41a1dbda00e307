"""Random actions on the real window. KMEANS_GUI_STRESS=20000 makes it a long run."""

import gc
import io
import json
import os
import random
import sys
import time
from contextlib import redirect_stdout
from functools import partial

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from kmeans_gui import cluster
from kmeans_gui.charts.spec import Cloud, Line
from kmeans_gui.cli import main
from kmeans_gui.data.project.project_file import load_project
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.data.table.table import Role
from kmeans_gui.model.background.tasks import Tasks
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.plot.gestures import TOOLS
from tests.ui.user import TABS, layers, pause

ACTIONS = int(os.environ.get("KMEANS_GUI_STRESS", "250"))
PLAIN_ACTIONS = """step step step back run finish rewind reset find_best cancel half_steps hold
reroll pin undo undo redo add_row delete deselect snap regions trails spokes classes equal_scales
zoom_in zoom_out fit save""".split()  # noqa: SIM905


class Monkey:
    def __init__(self, user, witness, seed, files):
        self.witness = witness
        self.user, self.model, self.files = user, user.model, files
        self.random = random.Random(seed)

    def act(self):
        moves = [self.command] * 8 + [self.gesture] * 3 + [self.setting] * 4
        moves += [self.scrub, self.cell, self.role, self.tab, self.sweep, self.axes, self.load]
        moves += [self.name, self.name, self.save, self.prepare, self.prepare]
        self.random.choice(moves)()

    def command(self):
        self.user.window.named[self.random.choice(PLAIN_ACTIONS)].trigger()

    def gesture(self):
        user, pick = self.user, self.random
        user.window.named[pick.choice(TOOLS)].trigger()
        if (projection := self.model.projection) is not None:
            view = user.plot.view.bounds
            places = [(pick.uniform(*view[:2]), pick.uniform(*view[2:])) for _ in range(4)]
            things = [*user.plot.stars, *projection.xy[:5], places[0]]
            user.drag(pick.choice(things), *places[: pick.randrange(4)], settle=False)

    def setting(self):
        name = self.random.choice(
            ["k", "k", "start", "method", "distance", "scale", "stop", "update"]
        )
        control = self.user.find(name)
        if name == "k":
            control.setValue(self.random.choice([1, 2, 3, 4, 5, 9, 14, 40]))
        else:
            # The last start asks for typed centres.
            control.setCurrentIndex(self.random.randrange(control.count() - (name == "start")))

    def scrub(self):
        timeline = self.user.find("timeline")
        timeline.setValue(self.random.randint(0, timeline.maximum()))

    def cell(self):
        table = self.model.table
        row, column = self.random.randint(0, table.rows), self.random.randrange(len(table.columns))
        text = self.random.choice(["1", "-2.5", "0", "", "word", "1e300", "1e-300", "1e9"])
        self.model.editor.type_cells([row], column, [[text]])

    def role(self):
        column = self.random.randrange(len(self.model.table.columns))
        self.model.editor.set_role(column, self.random.choice([*Role, Role.FEATURE]))

    def prepare(self):
        preparer, table, pick = self.model.preparer, self.model.table, self.random
        columns, on = [pick.randrange(len(table.columns))], pick.random() < 0.5
        rows = pick.sample(range(table.rows), min(table.rows, 2))
        pick.choice(
            [
                partial(preparer.set_log, columns, on),
                partial(preparer.recode, columns, ["1"] * on, ["word"] * on),
                partial(preparer.fill_gaps, pick.choice([None, "mean", "median"])),
                partial(preparer.exclude, rows, on),
                preparer.exclude_outliers,
            ]
        )()

    def name(self):
        self.model.rename_cluster(
            self.random.randrange(4), self.random.choice(["a", "乙", "c", ""])
        )

    def save(self):
        """At any moment. The project is then held against the window, once that has settled."""
        model, path = self.model, self.files[0].with_name("moment.kmeans")
        model.player.pause()
        document = model.document
        model.files.save(path)
        self.user.settle()
        if model.document == document:
            assert_project_agrees(self.user, self.witness, path)

    def tab(self):
        self.user.reveal(self.random.choice(list(TABS)))

    def sweep(self):
        self.user.find(self.random.choice(["k_low", "k_high"])).setValue(self.random.randint(1, 7))
        self.user.find(self.random.choice(["overlaid", "compute"])).click()

    def axes(self):
        axis = self.user.find(self.random.choice(["x_axis", "y_axis"]))
        axis.setCurrentIndex(self.random.randrange(max(axis.count(), 1)))

    def load(self):
        source = self.random.choice([*EXAMPLES, *self.files, *self.files, None])
        if source in self.files:
            self.model.files.open(source)
        elif source:
            self.model.files.open_example(source)
        else:
            self.user.window.named["new"].trigger()


def assert_nothing_is_stale(model):
    """This holds at every moment, even in the middle of work."""
    result = model.result
    if result is not None:
        assert result.prepared.table is model.table
        assert result.prepared.method is model.method
        still_growing = model.method.grows and result.stop is None
        assert result.k == model.settings.k or (still_growing and result.k < model.settings.k)
        assert result.prepared.features.scale == model.settings.scale
        problem, centres = result.prepared.problem, result.frame.centres
        if result.memberships is None:
            costs = problem.costs(centres, result.point_labels)
        else:
            shares = result.memberships[result.prepared.features.rows]
            costs = shares**problem.fuzziness * problem.terms(problem.points, centres)
        assert pytest.approx(costs.sum(), rel=1e-7, abs=1e-9) == result.J


def assert_views_agree(user):
    model, body = user.model, user.window.body
    result = model.result
    assert user.find("k").value() == model.settings.k
    shown = body.totals.lines[0][2].text()
    if result is None:
        assert shown == "–"
    else:
        # A large table's totals have four significant digits, or all their whole digits.
        assert float(shown.replace(",", "")) == pytest.approx(result.J, rel=5e-4, abs=1e-6)
    assert result is not None or model.derived.refusal is not None
    if user.find("points").isVisible():
        assert user.find("points").model().rowCount() == model.table.rows
    if not user.plot.isVisible():
        return
    if model.projection is not None:
        assert layers(user.plot, Cloud)[0].xy is model.projection.xy
    if result is not None:
        labels = layers(user.plot, Cloud)[0].labels
        assert labels is (result.point_labels if result.index else None)
        assert len(user.plot.stars) == result.k
    if body.steps.elbow.isVisible() and body.steps.elbow.chart.chart is not None:
        sweep = model.on_demand.sweep()
        assert sweep.prepared.problem is model.prepared.problem
        curve = next(
            line for line in layers(body.steps.elbow.chart, Line) if line.colour == "accent"
        )
        assert curve.xy[:, 1].tolist() == sweep.J


def assert_project_agrees(user, witness, path):
    """The window, the project reopened in another, and `kmeans-gui run` on it."""
    shown = user.model
    witness.files.load(partial(load_project, path), wary=False)
    user.wait(lambda: not witness.busy)
    assert witness.settings == shown.settings
    for ours, theirs in zip(shown.table.columns, witness.table.columns, strict=True):
        assert (ours.name, ours.role, ours.texts()) == (theirs.name, theirs.role, theirs.texts())
    if shown.run is None:
        assert shown.derived.refusal is not None
        return
    end = shown.run.end().named(shown.derived.names)
    reopened = witness.run.end().named(witness.derived.names)
    assert reopened.names == end.names and np.array_equal(reopened.labels, end.labels)
    with redirect_stdout(io.StringIO()) as output:
        assert main(["run", str(path), "--json"]) == 0
    printed = json.loads(output.getvalue())
    assert printed["rows"] == end.rows
    assert [(label or 0) - 1 for label in printed["labels"]] == end.labels.tolist()
    assert cluster(path).names == end.names


@pytest.fixture
def witness(qapp):
    model = Workspace()
    yield model
    model.close()


@pytest.fixture
def slow_workers(monkeypatch):
    """Some tasks outlast the wait of the gesture that started them."""
    work, pick = Tasks._work, random.Random(0)

    def slowed(tasks, task):
        time.sleep(pick.choice([0, 0, 0, 0.05, 0.1]))
        work(tasks, task)

    monkeypatch.setattr(Tasks, "_work", slowed)


@pytest.fixture
def files(write, tmp_path, answers):
    answers.path = tmp_path / "saved.kmeans"
    np.save(tmp_path / "many.npy", np.random.default_rng(1).normal(size=(4500, 2)))
    return [answers.path, tmp_path / "many.npy", write("one.txt", "5\n7\n"), write("bad.csv", "")]


def test_random_actions_leave_the_views_true(user, witness, files, slow_workers):
    monkey = Monkey(user, witness, int(os.environ.get("KMEANS_GUI_STRESS_SEED", "0")), files)
    user.model.on_demand.choose(repeats=2, k_range=(1, 5))
    blocks = []
    for count in range(1, ACTIONS + 1):
        monkey.act()
        assert_nothing_is_stale(user.model)
        pause(0)
        assert_nothing_is_stale(user.model)
        # Half the time the next action comes while work is still going on.
        if monkey.random.random() < 0.5:
            user.model.player.pause()
            user.settle()
            assert_views_agree(user)
        if count % 2000 == 0:
            user.trigger("example_homework")
            gc.collect()
            blocks.append(sys.getallocatedblocks())
            print(
                count, "actions:", blocks[-1], "blocks,", len(QApplication.allWidgets()), "widgets"
            )
    # The first stretches load modules and compile kernels.
    assert len(blocks) < 4 or blocks[-1] < 1.1 * blocks[len(blocks) // 2]


@pytest.mark.parametrize("work", ["finish", "find_best", "export_points"])
def test_closing_during_work_leaves_no_thread(user, large_file, answers, tmp_path, work):
    user.open(large_file)
    user.enter("k", 50)
    answers.path = tmp_path / "rows.csv"
    user.window.named[work].trigger()
    if work == "export_points":
        user.dialog.accept()
    assert user.model.busy
    assert user.window.close()
    assert not user.model.busy and not list(tmp_path.glob(".*.tmp"))
