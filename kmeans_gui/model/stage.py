"""Everything that follows from a table and a state, built in a worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from threading import Lock
from time import monotonic

from kmeans_gui.analysis.naming import names_for
from kmeans_gui.analysis.projection import Axes, Projection
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.run import Playback, starting_at
from kmeans_gui.analysis.study import Study, features_for
from kmeans_gui.data.features import Features
from kmeans_gui.data.settings import Settings
from kmeans_gui.data.table import Table
from kmeans_gui.engine.method import Found
from kmeans_gui.engine.search import search
from kmeans_gui.messages import Refusal
from kmeans_gui.model.history import Change, State, Transition, without
from kmeans_gui.model.tasks import Task
from kmeans_gui.progress import Progress

_PREVIEW_SECONDS = 0.1


@dataclass(frozen=True, eq=False)
class Stage:
    """As far as the building got; `refusal` says why it got no further.

    `names` are those of the run's clusters, by number.
    """

    projection: Projection | None = None
    study: Study | None = None
    run: Playback | None = None
    refusal: Refusal | None = None
    names: tuple[str, ...] = ()

    @property
    def result(self) -> Result | None:
        return self.run.result.named(self.names) if self.run else None

    def carried_to(self, table: Table, settings: Settings) -> "Stage":
        """What still holds for this table and these settings. It computes nothing."""
        if not (self.study and self.projection and self.study.fits(table, settings)):
            return Stage()
        study = self.study.on(table)
        stage = Stage(self.projection.on(study.features), study)
        if self.run is None or self.run.settings != settings:
            return stage
        run = self.run if study is self.study else self.run.on(study)
        return replace(stage, run=run, names=self.names)


@dataclass(frozen=True, eq=False)
class Built:
    """The `stage` of a `state`, from which the `withdrawn` changes were taken for a `refusal`."""

    state: State
    stage: Stage
    withdrawn: tuple[Transition | None, ...] = ()
    refusal: Refusal | None = None


class Build:
    """The work from a table and a state to their stage.

    The window and a save may both call it. It is done once, so both get the same answer.
    """

    def __init__(
        self,
        table: Table,
        state: State,
        axes: Axes | None,
        before: Stage,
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
        def works(state: State) -> bool:
            return self._stage(state.run_settings, task).refusal is None

        state, changes = self.state, self._unconfirmed
        withdrawn: list[Transition | None] = []
        stage, refusal = self._stage(state.run_settings, task), None
        while stage.refusal:
            # A change that turns working settings into refused ones does not take place.
            spoilers = (
                change
                for change in changes
                if change.provisional and works(change.before) and not works(change.after)
            )
            if (spoiler := next(spoilers, None)) is None:
                break
            withdrawn.append(spoiler.transition)
            refusal = stage.refusal
            changes, state = without(changes, withdrawn)
            stage = self._stage(state.run_settings, task)
        if stage.run:
            stage = replace(stage, names=state.names.of(stage.run, task))
        return Built(state, stage, tuple(withdrawn), refusal)

    def _stage(self, settings: Settings, task: Task) -> Stage:
        def start(study: Study, projection: Projection) -> Playback:
            if settings.init == "best" and settings.centres is None:
                return self._search(study, projection, settings, task)
            return Playback(study, settings, progress=task)

        return build_stage(self.table, settings, self._axes, self._before, task, start)

    def _search(
        self, study: Study, projection: Projection, settings: Settings, task: Task
    ) -> Playback:
        """Find best, showing its improvements as it goes."""
        shown_at, namings = task.began, self.state.names.namings(task)

        def improved(found: Found) -> None:
            nonlocal shown_at
            if settings == self.state.run_settings:
                self.best_so_far = starting_at(settings, study.features.decode(found.centres))
            if monotonic() - shown_at > _PREVIEW_SECONDS:
                run = Playback(study, settings, found.centres)
                run.result = ready(run.at(2))
                task.publish(Stage(projection, study, run, names=names_for(namings, run.result)))
                shown_at = monotonic()

        found = search(study.problem, settings.k, settings.seed, task, improved)
        run = Playback(study, settings, found.centres)
        run.result = run.end(task)
        return run


def build_stage(
    table: Table,
    settings: Settings,
    axes: Axes | None,
    before: Stage,
    progress: Progress,
    start: Callable[[Study, Projection], Playback],
) -> Stage:
    """Whatever still holds of the stage `before` is kept. `start` makes the run otherwise."""
    stage = before.carried_to(table, settings)
    try:
        projection = stage.projection or Projection.of(_features(table, settings), axes)
        projection = projected(projection, axes, progress)
        stage = replace(stage, projection=projection)
        progress(0)
        study = stage.study or Study.of(table, settings, projection.features)
        stage = replace(stage, study=study)
        run = stage.run or start(study, projection)
        ready(run.result)
        return replace(stage, run=run)
    except Refusal as refusal:
        return replace(stage, refusal=refusal.with_traceback(None))


def _features(table: Table, settings: Settings) -> Features:
    features = features_for(table, settings)
    features.notes(), features.dominant()  # Their sums are cached for the GUI thread.
    return features


def projected(projection: Projection, axes: Axes | None, progress: Progress) -> Projection:
    """On these axes, with the costly part done."""
    wanted = Projection.of(projection.features, axes)
    chosen = projection if wanted.axes == projection.axes else wanted
    chosen.prepare(progress)
    return chosen


def ready(result: Result) -> Result:
    """With the numbers that the window always shows already computed."""
    _ = result.costs, result.b, result.b_over_w, result.moves
    return result
