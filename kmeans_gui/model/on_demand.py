"""What is worked out on demand about the data or the run: sweeps, comparisons and summaries."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Signal

from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.starts.start_comparison import Comparison, comparisons
from kmeans_gui.clustering.sweeps.k_sweep import Sweep, searching, sweeps
from kmeans_gui.data.declaration import Affects, with_defaults
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.project.start_choices import BEST
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.search import search
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.cache import BackgroundCache
from kmeans_gui.model.background.tasks import Task
from kmeans_gui.progress import Progress

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace

Value = TypeVar("Value")

_UNASKED_WORK = 25_000_000
"""Up to this many rows × columns × k, a sweep or a check against the best starts by itself."""
_CLEARLY_WORSE = 1.01
_BRIEF_WAIT = 0.015
_LULL = 0.12
"""Seconds before a sweep begins: the window paints first, and a run of edits starts only one."""


class OnDemandResults(QObject):
    """Nothing here is computed until a visible view asks. Until it is known, the answer is None."""

    changed = Signal()

    def __init__(self, model: "Workspace") -> None:
        super().__init__(model)
        self._model = model
        self._problem: Problem | None = None
        self.k_range = (1, 10)
        self.overlaid = False
        self.repeats = 50
        self.plain_distances = False
        """Whether the Working, and so a report's, shows distances unsquared."""
        self._sweep_asked = False
        self._comparison_asked: Hashable = None
        tasks, arrived = model.tasks, self.changed.emit
        self._sweep = BackgroundCache[Sweep](tasks, "sweep", arrived, keep=8)
        self._overlay = BackgroundCache[Sweep](tasks, "overlay", arrived, keep=8)
        self._comparison = BackgroundCache[Comparison](tasks, "comparison", arrived, keep=4)
        self._best = BackgroundCache[float](tasks, "best", arrived, keep=16)
        self._views: dict[str, BackgroundCache[Any]] = {}
        model.changed.connect(self._drop_stale)

    def about(
        self, name: str, make: Callable[[Result, Progress], Value], *variant: Hashable
    ) -> Value | None:
        """Something made from the result in view. `variant` is whatever else it depends on."""
        result = self._model.result
        if result is None:
            return None
        return self.derived(name, (result, variant), lambda task: make(result, task))

    def derived(self, name: str, key: Hashable, job: Callable[[Task], Value]) -> Value | None:
        if name not in self._views:
            self._views[name] = BackgroundCache(
                self._model.tasks, name, self.changed.emit, 1, _BRIEF_WAIT
            )
        return self._views[name].get(key, tr("Calculating"), job)

    def choose(self, **changes: Any) -> None:
        """Set `k_range`, `overlaid` or `repeats`."""
        for name, value in changes.items():
            setattr(self, name, value)
        self._sweep_asked = False
        self.changed.emit()

    def ask_for_sweep(self) -> None:
        self._sweep_asked = True
        for cache in (self._sweep, self._overlay):
            cache.retry()
        self.changed.emit()

    def take_k(self, near: float) -> None:
        """Use the k in the range that is nearest to a click."""
        low, high = self.k_range
        self._model.configure(k=min(max(round(near), low), high))

    def working_on(self, name: str) -> bool:
        return name in self._views and self._views[name].running

    def forget_views(self) -> None:
        for cache in self._views.values():
            cache.clear()

    @property
    def sweep_awaited(self) -> bool:
        """Whether the sweep is unfinished and will not go on until it is asked for."""
        unfinished = self.finished_sweeps()[0] is None
        return self._model.prepared is not None and unfinished and not self.sweeping

    @property
    def comparison_awaited(self) -> bool:
        done = self._comparison.finished(self._comparison_key())
        return done is None and not self._comparison.running

    @property
    def sweeping(self) -> bool:
        return self._sweep.running or self._overlay.running

    def sweep(self) -> Sweep | None:
        """The best J found at each k, with its scores."""
        return self._swept(self._sweep, self._sweep_settings(best=True), scored=True)

    def overlay(self) -> Sweep | None:
        """J at each k from the current start rule, if it is wanted."""
        if not self.overlaid or self._model.settings.init == BEST:
            return None
        return self._swept(self._overlay, self._sweep_settings(best=False), scored=False)

    def finished_sweeps(self) -> tuple[Sweep | None, Sweep | None]:
        """The sweep and its overlay if they are complete, for an export. It starts nothing."""
        sweep = self._sweep.finished((self._sweep_settings(best=True), self.k_range))
        overlay = self._overlay.finished((self._sweep_settings(best=False), self.k_range))
        if sweep and (prepared := self._model.prepared) and sweep.prepared is not prepared:
            sweep = replace(sweep, prepared=prepared)  # A column's name or role has changed since.
        return sweep, overlay if self.overlaid else None

    def ask_for_comparison(self) -> None:
        self._comparison_asked = self._comparison_key()
        self._comparison.retry()
        self.changed.emit()

    def comparison(self, start: bool = True) -> Comparison | None:
        """Many runs from each kind of start."""
        run, key, repeats = self._model.run, self._comparison_key(), self.repeats
        if not start or run is None:
            return self._comparison.peek(key)
        if key != self._comparison_asked and run.work * repeats > _UNASKED_WORK:
            return self._comparison.peek(key)
        prepared, settings = run.prepared, self._model.settings
        return self._comparison.get(
            key,
            tr("Trying starts"),
            lambda task: _last(comparisons(prepared, settings, repeats, task), task),
        )

    def better_J(self) -> float | None:
        """The J that the search finds, if the run in view has converged to a clearly worse one."""
        run = self._model.run
        if run is None or not run.result.converged or run.work > _UNASKED_WORK:
            return None
        problem, settings = run.prepared.problem, run.settings
        if settings.searches:
            return None
        key = settings.k, settings.seed
        best = self._best.get(key, "", lambda task: search(problem, *key, task).J)
        return best if best is not None and best * _CLEARLY_WORSE < run.result.J else None

    def _sweep_settings(self, best: bool) -> Settings:
        settings = replace(with_defaults(self._model.settings, Affects.GIVEN_START), k=1)
        return searching(settings) if best else settings

    def _swept(
        self, cache: BackgroundCache[Sweep], settings: Settings, scored: bool
    ) -> Sweep | None:
        prepared, (low, high) = self._model.prepared, self.k_range
        key = settings, self.k_range
        if prepared is None:
            return None
        if not self._sweep_asked and prepared.problem.points.size * high > _UNASKED_WORK / 4:
            return cache.peek(key)

        def job(task: Task) -> Sweep:
            task.linger(_LULL)
            growing = sweeps(prepared, settings, range(low, high + 1), task)
            if scored:
                growing = (sweep.score(lambda _: task(task.share)) for sweep in growing)
            return _last(growing, task)

        return cache.get(key, tr("Trying each k"), job)

    def _comparison_key(self) -> Hashable:
        return with_defaults(self._model.settings, Affects.START, Affects.GIVEN_START), self.repeats

    def _drop_stale(self) -> None:
        prepared = self._model.prepared
        if (problem := prepared.problem if prepared else None) is not self._problem:
            self._problem = problem
            self._sweep_asked, self._comparison_asked = False, None
            self.forget_views()
            for cache in (self._sweep, self._overlay, self._comparison, self._best):
                cache.clear()


def _last(growing: Iterable[Value], task: Task) -> Value:
    for value in growing:
        task.publish(value)
    return value
