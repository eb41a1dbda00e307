"""Everything that follows from a table and a state, built in a worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from threading import Lock
from time import monotonic

from kmeans_gui.charts.projections.projection import Axes, Projection
from kmeans_gui.clustering.cluster_names import names_for
from kmeans_gui.clustering.notes import data_notes
from kmeans_gui.clustering.playback import Playback, new_playback
from kmeans_gui.clustering.prepared_data import PreparedData, features_for
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.settings_rules import starting_at
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.table.table import Table
from kmeans_gui.engine.methods.method import Solution
from kmeans_gui.errors import Refusal
from kmeans_gui.model.background.tasks import Task
from kmeans_gui.model.undo import Change, Transition, UndoState, without
from kmeans_gui.progress import Progress
from kmeans_gui.tables.run_tables import totals

_PREVIEW_SECONDS = 0.1


@dataclass(frozen=True, eq=False)
class DerivedState:
    """As far as the building got; `refusal` says why it got no further.

    `names` are those of the run's clusters, by number.
    """

    projection: Projection | None = None
    prepared: PreparedData | None = None
    run: Playback | None = None
    refusal: Refusal | None = None
    names: tuple[str, ...] = ()

    @property
    def result(self) -> Result | None:
        return self.run.result.named(self.names) if self.run else None

    def carried_to(self, table: Table, settings: Settings) -> "DerivedState":
        """What still holds for this table and these settings. It computes nothing."""
        if not (self.prepared and self.projection and self.prepared.fits(table, settings)):
            return DerivedState()
        prepared = self.prepared.on(table)
        derived = DerivedState(self.projection.on(prepared.features), prepared)
        if self.run is None or self.run.settings != settings:
            return derived
        run = self.run if prepared is self.prepared else self.run.on(prepared)
        return replace(derived, run=run, names=self.names)


@dataclass(frozen=True, eq=False)
class Built:
    """The `derived` of a `state`, from which the `withdrawn` changes were taken for a `refusal`."""

    state: UndoState
    derived: DerivedState
    withdrawn: tuple[Transition | None, ...] = ()
    refusal: Refusal | None = None


class Build:
    """The work from a table and a state to their derived state.

    The window and a save may both call it. It is done once, so both get the same answer.
    """

    def __init__(
        self,
        table: Table,
        state: UndoState,
        axes: Axes | None,
        before: DerivedState,
        unconfirmed: Sequence[Change] = (),
    ) -> None:
        self.table, self.state = table, state
        self.best_so_far: Settings | None = None
        """While a search goes on, the settings that start from its best centres."""
        self._axes, self._before, self._unconfirmed = axes, before, unconfirmed
        self._built: Built | None = None
        self._lock = Lock()

    def __call__(self, task: Task) -> Built:
        with self._lock:
            self._built = self._built or self._build(task)
            return self._built

    def _build(self, task: Task) -> Built:
        def works(state: UndoState) -> bool:
            return self._derived(state.run_settings, task).refusal is None

        state, changes = self.state, self._unconfirmed
        withdrawn: list[Transition | None] = []
        derived, refusal = self._derived(state.run_settings, task), None
        while derived.refusal:
            # A change that turns working settings into refused ones does not take place.
            spoilers = (
                change
                for change in changes
                if change.provisional and works(change.before) and not works(change.after)
            )
            if (spoiler := next(spoilers, None)) is None:
                break
            withdrawn.append(spoiler.transition)
            refusal = derived.refusal
            changes, state = without(changes, withdrawn)
            derived = self._derived(state.run_settings, task)
        if derived.run:
            derived = replace(derived, names=state.names.of(derived.run, task))
        return Built(state, derived, tuple(withdrawn), refusal)

    def _derived(self, settings: Settings, task: Task) -> DerivedState:
        start = partial(self._playback, settings, task)
        return derive_state(self.table, settings, self._axes, self._before, task, start)

    def _playback(
        self, settings: Settings, task: Task, prepared: PreparedData, projection: Projection
    ) -> Playback:
        """The settings' run. A search for the best shows its improvements as it goes."""
        shown_at = task.began
        namings = self.state.names.namings(task) if settings.searches else ()

        def improved(found: Solution) -> None:
            nonlocal shown_at
            if settings == self.state.run_settings:
                self.best_so_far = starting_at(settings, prepared.features.decode(found.centres))
            if monotonic() - shown_at > _PREVIEW_SECONDS:
                run = Playback(prepared, settings, found.centres)
                run.result = ready(run.at(2))
                task.publish(
                    DerivedState(projection, prepared, run, names=names_for(namings, run.result))
                )
                shown_at = monotonic()

        return new_playback(prepared, settings, task, improved)


def derive_state(
    table: Table,
    settings: Settings,
    axes: Axes | None,
    before: DerivedState,
    progress: Progress,
    start: Callable[[PreparedData, Projection], Playback],
) -> DerivedState:
    """Whatever still holds of the derived state `before` is kept. `start` makes the run
    otherwise."""
    derived = before.carried_to(table, settings)
    try:
        projection = derived.projection or Projection.of(_features(table, settings, progress), axes)
        projection = projected(projection, axes, progress)
        derived = replace(derived, projection=projection)
        progress(0)
        prepared = derived.prepared or PreparedData.of(table, settings, projection.features)
        derived = replace(derived, prepared=prepared)
        run = derived.run or start(prepared, projection)
        ready(run.result)
        return replace(derived, run=run)
    except Refusal as refusal:
        return replace(derived, refusal=refusal.with_traceback(None))


def _features(table: Table, settings: Settings, progress: Progress) -> FeatureMatrix:
    features = features_for(table, settings, lambda _share: progress(0))
    data_notes(features, settings)  # Their sums are cached for the GUI thread.
    return features


def projected(projection: Projection, axes: Axes | None, progress: Progress) -> Projection:
    """On these axes, with the costly part done."""
    wanted = Projection.of(projection.features, axes)
    chosen = projection if wanted.axes == projection.axes else wanted
    chosen.prepare(progress)
    return chosen


def ready(result: Result) -> Result:
    """With the numbers that the window always shows already computed."""
    _ = totals(result), result.costs, result.moves, result.partition_coefficient
    return result
