"""The one object that drives every view: the table, the settings and the run that they give."""

import random
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from numpy.typing import NDArray
from PySide6.QtCore import QObject, QTimer, Signal

from kmeans_gui.charts.geometry.rotation import Rotation
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.charts.scatter import ScatterOptions
from kmeans_gui.clustering.playback import Playback
from kmeans_gui.clustering.prepared_data import PreparedData, fitting_methods
from kmeans_gui.clustering.result import Result, with_texts
from kmeans_gui.clustering.settings_rules import adjusted, starting_at, without_given_start
from kmeans_gui.data.declaration import Affects, with_defaults
from kmeans_gui.data.features.matrix import Takes, same_features, used_columns
from kmeans_gui.data.project.settings import MOST_EFFORT, Settings
from kmeans_gui.data.project.start_choices import BEST, STARTS, starts_for
from kmeans_gui.data.table.edits import Edit
from kmeans_gui.data.table.pixel_table import check_edit
from kmeans_gui.data.table.table import Table
from kmeans_gui.data.value_kinds import Centres
from kmeans_gui.engine.distances.matrix_metric import MATRIX
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.method_registry import METHODS, method_named
from kmeans_gui.engine.warm_up import warm_up
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task, Tasks
from kmeans_gui.model.derived import Build, Built, DerivedState, projected
from kmeans_gui.model.editor import Editor
from kmeans_gui.model.notices import Notice
from kmeans_gui.model.on_demand import OnDemandResults
from kmeans_gui.model.player import Player
from kmeans_gui.model.preparer import Preparer
from kmeans_gui.model.selection import Selection
from kmeans_gui.model.storage.documents import Files
from kmeans_gui.model.undo import Change, History, Transition, UndoState

_WARM_UP_MS = 1000

_LONGER = 4


class Workspace(QObject):
    """Views read its attributes after `changed`, and call its methods and those of its parts.

    Every change goes through `_change`: it takes effect on `table` and `state` at once, and joins
    the history in the order made. The `derived` follows from those two, in a worker if need be.
    """

    changed = Signal()
    restaging = Signal()
    """The run is about to be replaced."""
    noticed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.table: Table = Table.blank()
        self.state = UndoState(Settings())
        self.derived = DerivedState()
        self.scatter_options = ScatterOptions()
        self.pinned: Result | None = None
        self.notice: Notice | None = None
        self.document = 0
        """Counts the documents opened, so that views know when to start afresh."""
        self._shown: Result | None = None
        self._build: Build | None = None
        self._settled = self.derived
        """The last derived state that was complete, to come back to if a change is refused."""
        self._preview: DerivedState | None = None
        self._revisions = count(1)
        self._sketching = False
        self.history: History = History()
        self.tasks: Tasks = Tasks(self)
        self.tasks.refused.connect(self.refuse)
        self.selection: Selection = Selection(self)
        self.player: Player = Player(self)
        self.editor: Editor = Editor(self)
        self.preparer: Preparer = Preparer(self)
        self.on_demand: OnDemandResults = OnDemandResults(self)
        self.files: Files = Files(self)

    @property
    def settings(self) -> Settings:
        return self.state.settings

    @property
    def method(self) -> Method:
        settings = self.settings
        return method_named(settings.method, settings.distance, settings.update)

    @property
    def methods(self) -> list[str]:
        """The current method and the others that fit the table's columns."""
        fitting = fitting_methods(self.table)
        return [name for name in METHODS if name in fitting or name == self.settings.method]

    @property
    def prepared(self) -> PreparedData | None:
        return self.derived.prepared

    @property
    def projection(self) -> Projection | None:
        projection = self.derived.projection
        return projection and projection.rotated(self.scatter_options.rotation)

    @property
    def run(self) -> Playback | None:
        return self.derived.run

    @property
    def result(self) -> Result | None:
        """What the views show: the run's current frame, or a passing variation on it."""
        self._shown = self._shown or (self._preview or self.derived).result
        return self._shown

    @property
    def settled_result(self) -> Result | None:
        """The run's current frame, whatever is being tried out on screen."""
        return self.derived.result

    @property
    def busy(self) -> bool:
        return len(self.tasks) > 0

    @property
    def current(self) -> bool:
        """Whether the plot shows the table as it is now, so that its points can be edited."""
        return self.projection is not None and self.projection.features.table is self.table

    def show(self, result: Result | None = None) -> None:
        """Show this in place of the run's current frame; without one, that frame."""
        self._shown = result.named(self.derived.names) if result else None
        self.changed.emit()

    def notify(self, notice: Notice | None) -> None:
        if notice != self.notice or notice is not None:
            self.notice = notice
            self.noticed.emit()

    def refuse(self, refusal: Refusal) -> None:
        self.notify(Notice(str(refusal), problem=True))

    def adopt(
        self, table: Table, state: UndoState, scatter_options: ScatterOptions, derived: DerivedState
    ) -> None:
        """Start on another document."""
        self._stop_building()
        self.document += 1
        self.table, self.state = table, replace(state, revision=next(self._revisions))
        self.derived, self._shown = derived, None
        self.scatter_options, self.pinned = scatter_options, None
        self.history = History()
        self._sketching = not table.rows
        self.selection.clear()
        self.notify(None)
        self._accept(derived)

    def configure(self, gesture: object = None, **changes: Any) -> None:
        """Change settings. If they are refused, the work stays as it was."""
        self._change(
            lambda state: replace(
                state, settings=adjusted(state.settings, **changes), start_override=None
            ),
            gesture=gesture or tuple(changes),
        )

    def reroll(self) -> None:
        """Another seed, and a start rule that uses one."""
        settings = self.settings
        seeded = [name for name in starts_for(self.method) if STARTS[name].seeded]
        init = settings.init if settings.init in seeded else seeded[0]
        self.configure(object(), init=init, seed=(settings.seed + random.randrange(1, 1000)) % 1000)

    def reset(self) -> None:
        """Back to the start that the settings give."""
        self._change(lambda state: replace(state, start_override=None))
        if self.run is not None:
            self.player.rewind()
        elif self._build is None:
            self._restage()

    @property
    def can_search_longer(self) -> bool:
        settings = self.run.settings if self.run else None
        return settings is not None and settings.searches and settings.effort < MOST_EFFORT

    def search_longer(self) -> None:
        """Find best again, with several times the effort that gave the run in view."""
        if self.run is not None:
            self._search(effort=min(_LONGER * self.run.settings.effort, MOST_EFFORT))

    def find_best(self) -> None:
        """Search, showing each improvement. Cancel keeps the best so far."""
        self._search()

    def _search(self, **changes: Any) -> None:
        def searching(state: UndoState) -> UndoState:
            unfixed = with_defaults(state.settings, Affects.GIVEN_START)
            return replace(state, start_override=replace(unfixed, init=BEST, **changes))

        self._change(searching, gesture="best")
        if self.run is not None:
            self.player.finish()
        elif self._build is None:
            self._restage()

    def edit(self, edit: Edit, afresh: bool = False, **changes: Any) -> bool:
        """Change the table, and any settings in the same step. False if the edit is refused.

        The centres stay where they are, unless the run is to start `afresh`.
        """
        try:
            check_edit(self.table, edit)
            table, inverse = edit.apply(self.table)
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        revision, other_columns = next(self._revisions), self._uses_other_columns(table)
        same_points = same_features(self.table, table, self._takes)
        kept = None if same_points or afresh else self._centres_to_keep()
        renumbered = table.rows != self.table.rows
        given = self._centres_of_given_rows() if renumbered else None

        def edited(state: UndoState) -> UndoState:
            if changes or (afresh and not same_points):
                settings = adjusted(state.settings, **changes)
                state = replace(state, settings=settings, start_override=None)
            if renumbered and (state.settings.start_rows or state.settings.start_labels):
                settings = without_given_start(state.settings)
                state = replace(state, settings=replace(settings, centres=given))
            if other_columns:
                state = replace(
                    state, settings=replace(state.settings, centres=None), start_override=None
                )
            elif kept is not None:
                state = replace(state, start_override=starting_at(state.settings, kept))
            return replace(state, revision=revision)

        self._change(edited, table, inverse)
        return True

    def rename_cluster(self, cluster: int, name: str) -> None:
        self.rename_clusters({cluster: name})

    def rename_clusters(self, given: Mapping[int, str]) -> None:
        """Name clusters of the run that is shown, or that was until its successor was begun."""
        shown = self._preview or self._settled
        run, texts = shown.run, {cluster: " ".join(name.split()) for cluster, name in given.items()}
        if run is None or not all(0 <= cluster < run.result.k for cluster in texts):
            return
        names = with_texts(shown.names, run.result.k, texts)
        if shown is self.derived:
            if names == with_texts(shown.names, run.result.k, {}):
                return
            # It shows at once, although a long run must end before the name has its place.
            self._amend_derived(names=names)
        self._change(lambda state: replace(state, names=state.names.renamed(run, texts)))

    def set_caption(self, caption: str) -> None:
        self._change(lambda state: replace(state, caption=caption))

    def undo(self) -> None:
        if self.history.done:
            change = self.history.done.pop()
            self._cross(change, change.before, self.history.undone)

    def redo(self) -> None:
        if self.history.undone:
            change = self.history.undone.pop()
            self._cross(change, change.after, self.history.done)

    def pending(self) -> Build:
        """The work that gives the derived state for the state as it is now, whether it is done or
        not."""
        return self._build or Build(self.table, self.state, self.scatter_options.axes, self.derived)

    def set_scatter_options(self, **changes: Any) -> None:
        self.scatter_options = replace(self.scatter_options, **changes)
        if "axes" in changes:
            self._project()
        self.changed.emit()

    def hold_rotation(self, rotation: Rotation) -> None:
        """In mid-drag. No view is told, since only the one being dragged need redraw."""
        self.scatter_options = replace(self.scatter_options, rotation=rotation)

    def rotate(self, right: float, down: float) -> None:
        self.set_scatter_options(rotation=self.scatter_options.rotation.by(right, down))

    def pin(self, pinned: bool) -> None:
        self.pinned = self.result if pinned else None
        self.changed.emit()

    def retranslate(self) -> None:
        """Say again, in the language now set, whatever was put into words."""
        self.on_demand.forget_views()
        self.notify(None)
        self.files.retranslate()
        if self.derived.refusal:
            self._restage()

    def warm_up_soon(self) -> None:
        """Compile the engine while the user looks around, not at the first large table."""
        QTimer.singleShot(_WARM_UP_MS, self, lambda: self.tasks.start("warm", Task("", warm_up)))

    def close(self) -> None:
        self.player.pause()
        self.tasks.close()
        self.files.close()
        self.history = History()

    def _change(
        self,
        transition: Transition,
        table: Table | None = None,
        inverse: Edit | None = None,
        gesture: object = None,
    ) -> None:
        before, after = self.state, transition(self.state)
        if after != before:
            provisional = table is None and _how_to_run(after) != _how_to_run(before)
            self.history.push(
                Change(transition, before, after, inverse, self._frame, gesture, provisional)
            )
            self.notify(None)
            self._go(table or self.table, after)

    def _cross(self, change: Change, state: UndoState, side: list[Change]) -> None:
        """Undo or redo a change, and file it on the other side of the present."""
        table, inverse = change.edit.apply(self.table) if change.edit else (self.table, None)
        side.append(replace(change, edit=inverse, frame=self._frame))
        if self._go(table, state) and change.frame:
            self.player.seek(change.frame)

    def _go(self, table: Table, state: UndoState) -> bool:
        """Make the derived state follow. Returns whether that takes another run."""
        same_run = _how_to_run(state) == _how_to_run(self.state) and same_features(
            self.table, table, self._takes
        )
        if self._uses_other_columns(table):
            self.scatter_options = replace(self.scatter_options, axes=None)
        if table.rows != self.table.rows:
            self.selection.select(())
            self.selection.point_at(None)
        if table is not self.table:
            self._preview = None
        renamed = state.names is not self.state.names
        self.table, self.state = table, state
        if same_run and self._build is not None:
            self.derived = self._points_only(self.derived)  # The work under way still serves.
            self.show()
        elif same_run and self.run is not None:
            self._accept(self.derived.carried_to(table, state.run_settings))
            if renamed:
                self._name_clusters()
        else:
            self._restage()
        return not same_run

    def _restage(self) -> None:
        self.derived, self._shown = self._points_only(self._settled), None
        self._stop_building()
        settings = self.state.run_settings
        build = Build(
            self.table,
            self.state,
            self.scatter_options.axes,
            self._settled,
            self.history.unconfirmed,
        )

        def preview(derived: DerivedState) -> None:
            if self.table is build.table:
                self._preview, self.derived = (
                    derived,
                    DerivedState(derived.projection, derived.prepared),
                )
                self.show()

        task = Task(
            tr("Finding the best clustering") if settings.init == BEST else tr("Placing centres"),
            build,
            lambda built: self._arrive(build, built),
            preview,
            lambda: self._give_up(build),
        )
        self._build = build
        self.tasks.start("derived", task, GRACE)
        if self._build is build:
            self.changed.emit()

    def _points_only(self, before: DerivedState) -> DerivedState:
        """What to show until the run is built: nothing that may be out of date but the points."""
        kept = before.carried_to(self.table, self.state.run_settings)
        return DerivedState(kept.projection or self.projection, kept.prepared)

    def _arrive(self, build: Build, built: Built) -> None:
        self._build = self._preview = None
        if built.withdrawn:
            self.state = self.history.withdraw(built.withdrawn)
        derived, settings = built.derived, self.state.run_settings
        if self.table is not build.table:
            if derived.run is None:  # Its refusal may name a cell or a column that has changed.
                self._restage()
                return
            derived = derived.carried_to(self.table, settings)
        self._accept(derived)
        if self.state.names is not built.state.names:
            self._name_clusters()
        if built.refusal:
            self.refuse(built.refusal)

    def _give_up(self, build: Build) -> None:
        """After Cancel: keep a search's best so far, or else go back to the earlier settings."""
        self._build = self._preview = None
        if best := build.best_so_far:
            self._change(lambda state: replace(state, start_override=best), gesture="best")
            self.player.finish()
            self.notify(Notice(tr("Search cancelled. This is the best found so far.")))
            return
        if provisional := [c.transition for c in self.history.unconfirmed if c.provisional]:
            self.state = self.history.withdraw(provisional)
        derived = self._settled.carried_to(self.table, self.state.run_settings)
        if derived.run is None:
            cancelled = Refusal(tr("Cancelled. Reset places the centres again."))
            derived = DerivedState(
                derived.projection or self.projection, derived.prepared, refusal=cancelled
            )
        self._accept(derived)
        self._name_clusters()

    def _stop_building(self) -> None:
        self.restaging.emit()
        self.tasks.drop("derived")
        self.tasks.drop("names")
        self._build = self._preview = None

    def _accept(self, derived: DerivedState) -> None:
        self.derived = self._settled = derived
        if derived.run and self.state.run_settings.theta is not None:  # θ has set k.
            self.state = replace(self.state, settings=derived.run.settings)
        self.history.confirm()
        if self.pinned and not (
            derived.prepared and self.pinned.prepared.problem is derived.prepared.problem
        ):
            self.pinned = None
        if (self.selection.cluster or 0) >= self.settings.k:
            self.selection.highlight(None)
        self._project()
        self.show()

    def _amend_derived(self, **changes: Any) -> None:
        self.derived = replace(self.derived, **changes)
        if self._build is None:
            self._settled = self.derived

    def _name_clusters(self) -> None:
        def done(texts: tuple[str, ...]) -> None:
            self._amend_derived(names=texts)
            self.show()

        if self.run is not None:
            job = partial(self.state.names.of, self.run)
            self.tasks.start("names", Task("", job, done, survives_cancel=True), GRACE)

    def _uses_other_columns(self, table: Table) -> bool:
        return used_columns(table, self._takes) != used_columns(self.table, self._takes)

    @property
    def _takes(self) -> Takes:
        return self.method.columns(self.settings.distance)

    def _centres_of_given_rows(self) -> Centres | None:
        """Once rows come or go, a start from rows or a partition lives on as its centres."""
        settings, prepared = self.settings, self.prepared
        by_rows = settings.start_rows or settings.start_labels
        if by_rows and prepared is not None and settings.distance != MATRIX:
            with suppress(Refusal):
                start = Playback(prepared, settings).result.start_centres
                return starting_at(settings, start).centres
        return None

    def _centres_to_keep(self) -> NDArray[Any] | None:
        """The centres now shown, if the run after an edit should start from them."""
        result = self.result
        if result is None or not self.method.takes_centres or self.settings.distance == MATRIX:
            return None
        self._sketching &= result.index == 0
        follows_rule = self._sketching or not STARTS[result.settings.init].seeded
        # Before any step, "first k rows" still means the table's, and a sketch is not yet fixed.
        if result.index == 0 and (follows_rule or result.settings.start_is_given):
            return None
        return result.centres

    @property
    def _frame(self) -> int:
        return self.run.result.index if self.run else 0

    def _project(self) -> None:
        """Bring the projection on to the chosen axes."""
        projection, axes = self.derived.projection, self.scatter_options.axes
        self.tasks.drop("projection")
        if projection is None or Projection.of(projection.features, axes).axes == projection.axes:
            return

        def done(turned: Projection) -> None:
            if self.derived.projection is projection:
                self._amend_derived(projection=turned)
                self.changed.emit()

        task = Task(tr("Projecting"), partial(projected, projection, axes), done)
        self.tasks.start("projection", task, GRACE)


def _how_to_run(state: UndoState) -> tuple[Settings, Settings | None]:
    return state.settings, state.start_override
