"""The one object that drives every view: the table, the settings and the run that they give."""

import random
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoStack

from kmeans_gui.analysis.naming import Names
from kmeans_gui.analysis.projection import Projection
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.run import Playback, adjusted, starting_at
from kmeans_gui.analysis.scatter import Look
from kmeans_gui.analysis.study import Study, fitting_methods
from kmeans_gui.data.edits import Edit, SetRole
from kmeans_gui.data.project import Project
from kmeans_gui.data.settings import Settings
from kmeans_gui.data.table import Table
from kmeans_gui.engine.methods import METHODS, Method, method_named
from kmeans_gui.engine.starts import STARTS
from kmeans_gui.engine.warm import warm_up
from kmeans_gui.messages import Refusal, tr
from kmeans_gui.model.editor import Editor
from kmeans_gui.model.files import Files
from kmeans_gui.model.history import Change, State
from kmeans_gui.model.insights import Insights
from kmeans_gui.model.notices import Notice
from kmeans_gui.model.player import Player
from kmeans_gui.model.selection import Selection
from kmeans_gui.model.stage import Stage, build_stage, projected
from kmeans_gui.model.tasks import GRACE, Task, Tasks

_WARM_UP_MS = 1000


class Workspace(QObject):
    """Views read its attributes after `changed`, and call its methods and those of its parts."""

    changed = Signal()
    restaging = Signal()
    """The run is about to be replaced."""
    noticed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.table: Table = Table.blank()
        self.state = State(Settings())
        self.stage = Stage()
        self.look = Look()
        self.pinned: Result | None = None
        self.notice: Notice | None = None
        self.document = 0
        """Counts the documents opened, so that views know when to start afresh."""
        self._shown: Result | None = None
        self._accepted = self.state, self.stage
        self._revisions = count(1)
        self._sketching = False
        self.undo: QUndoStack = QUndoStack(self)
        self.tasks: Tasks = Tasks(self)
        self.tasks.refused.connect(self.refuse)
        self.selection: Selection = Selection(self)
        self.player: Player = Player(self)
        self.editor: Editor = Editor(self)
        self.insights: Insights = Insights(self)
        self.files: Files = Files(self)

    @property
    def settings(self) -> Settings:
        return self.state.settings

    @property
    def method(self) -> Method:
        return method_named(self.settings.method)

    @property
    def methods(self) -> list[str]:
        """The current method and the others that fit the table's columns."""
        fitting = fitting_methods(self.table)
        return [name for name in METHODS if name in fitting or name == self.settings.method]

    @property
    def study(self) -> Study | None:
        return self.stage.study

    @property
    def projection(self) -> Projection | None:
        return self.stage.projection

    @property
    def run(self) -> Playback | None:
        return self.stage.run

    @property
    def result(self) -> Result | None:
        """What the views show: the run's current frame, or a passing variation on it."""
        self._shown = self._shown or self.settled_result
        return self._shown

    @property
    def settled_result(self) -> Result | None:
        """The run's current frame, whatever is being tried out on screen."""
        return self.state.names.on(self.run.result) if self.run else None

    @property
    def busy(self) -> bool:
        return len(self.tasks) > 0

    @property
    def current(self) -> bool:
        """Whether the plot shows the table as it is now, so that its points can be edited."""
        return self.projection is not None and self.projection.features.table is self.table

    def show(self, result: Result | None = None) -> None:
        """Show this in place of the run's current frame; without one, that frame."""
        self._shown = self.state.names.on(result) if result else None
        self.changed.emit()

    def notify(self, notice: Notice | None) -> None:
        if notice != self.notice or notice is not None:
            self.notice = notice
            self.noticed.emit()

    def refuse(self, refusal: Refusal) -> None:
        self.notify(Notice(str(refusal), problem=True))

    def adopt(self, project: Project, look: Look, stage: Stage) -> None:
        """Start on another document."""
        self.restaging.emit()
        self.tasks.drop("stage")
        self.tasks.drop("projection")
        self.document += 1
        self.table, self.stage, self._shown = project.table, stage, None
        self.look, self.pinned = look, None
        names = Names.given(project.cluster_names, stage.run.result if stage.run else None)
        revision = next(self._revisions)
        self.state = State(project.settings, None, names, project.caption, revision)
        self._sketching = not project.table.rows
        self.undo.clear()
        self.selection.clear()
        self.notify(None)
        self._accept(stage)

    def configure(self, gesture: object = None, **changes: Any) -> None:
        """Change settings. If they are refused, the work stays as it was."""
        settings = adjusted(self.settings, **changes)
        if settings != self.settings or self.state.launch:
            state = replace(self.state, settings=settings, launch=None)
            self.propose(state, tr("Change settings"), gesture or tuple(changes))

    def reroll(self) -> None:
        """Another seed, and a start rule that uses one."""
        settings = self.settings
        seeded = [name for name in self.method.starts if STARTS[name].seeded]
        init = settings.init if settings.init in seeded else seeded[0]
        self.configure(object(), init=init, seed=(settings.seed + random.randrange(1, 1000)) % 1000)

    def reset(self) -> None:
        """Back to the start that the settings give."""
        if self.state.launch or self.run is None:
            self.propose(replace(self.state, launch=None), tr("Reset"))
        else:
            self.player.rewind()

    def propose(
        self,
        state: State,
        title: str,
        gesture: object = None,
        build: Callable[[Task], Stage] | None = None,
        cancelled: Callable[[], None] | None = None,
    ) -> None:
        """Go to a state, as one undoable step, unless that would lose a run to a refusal."""

        def done(stage: Stage) -> None:
            before, previous = self._accepted
            if stage.refusal and previous.run:
                self.revert()
                self.refuse(stage.refusal)
                return
            if state != before:
                frame = _frame_in_view(previous)
                self.undo.push(Change(title, self._restore, before, state, None, gesture, frame))
            self._accept(stage)

        self.notify(None)
        self.state = state
        self._restage(done, build, cancelled)

    def edit(self, edit: Edit, title: str) -> bool:
        """Change the table, keeping the centres where they are. False if the edit is refused."""
        try:
            table, inverse = edit.apply(self.table)
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        after = replace(self._holding_centres(), revision=next(self._revisions))
        if isinstance(edit, SetRole):
            after = replace(after, settings=replace(self.settings, centres=None), launch=None)
            self.look = replace(self.look, axes=None)
        frame = _frame_in_view(self.stage)
        self.undo.push(Change(title, self._restore, self.state, after, inverse, frame=frame))
        self.notify(None)
        self._go(table, after)
        return True

    def annotate(self, title: str, **changes: Any) -> None:
        """Change the clusters' `names` or the `caption`, which leaves the run alone."""
        before = self.state
        if (after := replace(before, **changes)) != before:
            self.undo.push(Change(title, self._restore, before, after))
            self._restore(after, None)

    def set_look(self, **changes: Any) -> None:
        self.look = replace(self.look, **changes)
        if "axes" in changes:
            self._project()
        self.changed.emit()

    def pin(self, pinned: bool) -> None:
        self.pinned = self.result if pinned else None
        self.changed.emit()

    def retranslate(self) -> None:
        """Say again, in the language now set, whatever was put into words."""
        self.insights.forget_views()
        self.notify(None)
        self.files.retranslate()
        if self.stage.refusal:
            self._restage(self._accept)

    def warm_up_soon(self) -> None:
        """Compile the engine while the user looks around, not at the first large table."""
        QTimer.singleShot(_WARM_UP_MS, self, lambda: self.tasks.start("warm", Task("", warm_up)))

    def close(self) -> None:
        self.player.pause()
        self.tasks.close()
        self.files.close()
        self.undo.clear()

    def _holding_centres(self) -> State:
        """The state in which a new run starts from the centres now shown."""
        result = self.result
        if result is None:
            return self.state
        self._sketching &= result.index == 0
        follows_rule = self._sketching or not STARTS[result.settings.init].seeded
        # Before any step, "first k rows" still means the table's, and a sketch is not yet fixed.
        if result.index == 0 and (follows_rule or result.settings.centres is not None):
            return self.state
        return replace(self.state, launch=starting_at(self.settings, result.centres))

    def _restore(self, state: State, edit: Edit | None, frame: int = 0) -> Edit | None:
        if edit is not None:
            table, edit = edit.apply(self.table)
            if [c.role for c in table.columns] != [c.role for c in self.table.columns]:
                self.look = replace(self.look, axes=None)
            self._go(table, state)
        elif (state.settings, state.launch) != (self.settings, self.state.launch) or not self.run:
            self._go(self.table, state)
        else:
            self.state = state
            self._accepted = state, self.stage
            self.show()
        if frame:
            self.player.seek(frame)
        return edit

    def _go(self, table: Table, state: State) -> None:
        if table.rows != self.table.rows:
            self.selection.select(())
            self.selection.point_at(None)
        if table is not self.table:
            self.stage = Stage(self.projection)
        self.table, self.state = table, state
        self._accepted = state, Stage(self.projection, self.study)
        self._restage(self._accept)

    def _restage(
        self,
        done: Callable[[Stage], None],
        build: Callable[[Task], Stage] | None = None,
        cancelled: Callable[[], None] | None = None,
    ) -> None:
        self.restaging.emit()
        table, axes, before = self.table, self.look.axes, self.stage
        settings = self.state.launch or self.settings
        fits = before.study is not None and before.study.fits(table, settings)
        self.stage, self._shown = Stage(before.projection, before.study if fits else None), None
        task = Task(
            tr("Finding the best clustering") if settings.init == "best" else tr("Placing centres"),
            build or (lambda progress: build_stage(table, settings, axes, before, progress)),
            done,
            partial=self.show,
            abandoned=cancelled or self.revert,
        )
        self.tasks.start("stage", task, GRACE)
        if "stage" in self.tasks:
            self.changed.emit()

    def _accept(self, stage: Stage) -> None:
        self.stage = stage
        self._accepted = self.state, stage
        if self.pinned and self.pinned.study is not stage.study:
            self.pinned = None
        if (self.selection.cluster or 0) >= self.settings.k:
            self.selection.highlight(None)
        self._project()
        self.show()

    def revert(self) -> None:
        """Give up the state that was being built, for the one before it."""
        self.state, stage = self._accepted
        if stage.run is None and stage.refusal is None:
            stage = replace(
                stage, refusal=Refusal(tr("Cancelled. Reset places the centres again."))
            )
        self._accept(stage)

    def _project(self) -> None:
        """Bring the projection on to the chosen axes."""
        projection, axes = self.projection, self.look.axes
        self.tasks.drop("projection")
        if projection is None or Projection.of(projection.features, axes).axes == projection.axes:
            return

        def done(turned: Projection) -> None:
            if self.projection is projection:
                self.stage = replace(self.stage, projection=turned)
                self.changed.emit()

        task = Task(tr("Projecting"), lambda _: projected(projection, axes), done)
        self.tasks.start("projection", task, GRACE)


def _frame_in_view(stage: Stage) -> int:
    return stage.run.result.index if stage.run else 0
