"""A run that can be stepped, and looked at in any frame."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.prepared_data import PreparedData, stop_rule
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.resuming import resumed
from kmeans_gui.clustering.starts.given_start import engine_start, given_partition
from kmeans_gui.data.project.project import SavedRun
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.engine import run as engine
from kmeans_gui.engine.frames import Phase
from kmeans_gui.engine.methods.method import Improved, Solution, unreported
from kmeans_gui.engine.search import search
from kmeans_gui.engine.starts.max_min import k_from_theta
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

StartFunction = Callable[[Floats, int, np.random.Generator], Floats]


class Playback:
    """The frames of a run, and the one in view as `result`.

    `at` and `end` leave `result` alone, so a worker may call them while the window reads it.
    `start`, in the engine's space, stands in for what the settings' start rule would give.
    A saved run in its place is taken up at its saved frame. If the settings ask for the
    best, the run starts from the centres that a search finds, and `improved` follows that search.
    With `to_end` the last frame is in view, which spares labelling the rows in the first.
    """

    def __init__(
        self,
        prepared: PreparedData,
        settings: Settings,
        start: Floats | StartFunction | SavedRun | None = None,
        progress: Progress = unwatched,
        improved: Improved = unreported,
        to_end: bool = False,
    ) -> None:
        method = prepared.method
        if settings.start_is_given and not method.takes_centres:
            raise Refusal(tr("{method} cannot start from given centres.", method=tr(method.title)))
        if settings.theta is not None:
            settings = replace(settings, k=k_from_theta(prepared.problem, settings.theta, progress))
        self.prepared, self.settings = prepared, settings
        first = engine_start(prepared.features, settings) if start is None else start
        init = settings.init if first is None else first
        self._by_rule = first is None or not method.takes_centres
        self._stepping = Lock()
        saved = start if isinstance(start, SavedRun) else None
        self._improvements = saved.improvements if saved else ()
        if saved and saved.frames:
            self._history: engine.Run = resumed(prepared, settings, saved)
        else:
            if isinstance(init, SavedRun):
                labels = given_partition(prepared.features, settings)
                init = init.start if labels is None else engine.Partition(labels)
            if start is None and settings.searches:
                init = self._searched(progress, improved)
            self._history = engine.Run(
                prepared.problem, settings.k, init, settings.seed, stop_rule(settings), progress
            )
        if saved:
            self._reach(saved.length - 1, progress)
        self.result = self.end(progress) if to_end else self.at(saved.cursor if saved else 0)

    def _searched(self, progress: Progress, improved: Improved) -> Floats:
        def note(found: Solution) -> None:
            self._improvements += (float(found.J),)
            improved(found)

        k, seed = self.settings.k, self.settings.seed
        return search(self.prepared.problem, k, seed, progress, note, self.settings.effort).centres

    def saved(self) -> SavedRun:
        return saved_run(self.result)

    def on(self, prepared: PreparedData) -> "Playback":
        """The same run and frame in view, for another table that gives the same problem."""
        if prepared.problem is not self.prepared.problem:
            raise ValueError("a run belongs to one problem")
        moved = copy(self)  # The two share the history, and the lock that guards it.
        moved.prepared, moved.result = prepared, replace(self.result, prepared=prepared)
        return moved

    @property
    def frame_count(self) -> int:
        """How many frames are known so far."""
        return len(self._history.frames)

    @property
    def complete(self) -> bool:
        """Whether every frame is known, whichever is in view."""
        return self._history.stopped is not None

    @property
    def work(self) -> int:
        """About how much one iteration costs: rows × columns × k."""
        return self.prepared.problem.points.size * self.settings.k

    def extend(self, progress: Progress = unwatched) -> None:
        """Work out the remaining frames, letting other callers in between them."""
        while not self.complete:
            progress(0)
            with self._stepping:
                self._history.half_step(progress)

    def at(self, index: int, progress: Progress = unwatched) -> Result:
        """The result at a frame, or at the last if the run stops before it."""
        with self._stepping:
            self._reach(index, progress)
            index = max(0, min(index, self.frame_count - 1))
            result = Result.at(self.prepared, self.settings, self._history, index)
            return replace(result, started_by_rule=self._by_rule, improvements=self._improvements)

    def _reach(self, index: int, progress: Progress) -> None:
        while self.frame_count <= index and not self._history.stopped:
            progress(self.frame_count / (index + 1))
            self._history.half_step(progress)

    def end(self, progress: Progress = unwatched) -> Result:
        with self._stepping:
            self._history.finish(progress)
        return self.at(self.frame_count - 1)

    def step(self) -> None:
        """Assign each point to its nearest centre, then update the centres."""
        self.result = self.at(following(self.result.index, half=False))

    def half_step(self) -> None:
        self.result = self.at(following(self.result.index, half=True))

    def back(self) -> None:
        self.result = self.at(preceding(self.result.index, half=False))

    def finish(self) -> Result:
        self.result = self.end()
        return self.result

    @property
    def iteration(self) -> int:
        return self.result.iterations

    @property
    def centres(self) -> NDArray[Any]:
        return self.result.centres

    @property
    def labels(self) -> NDArray[np.int32]:
        return self.result.labels

    @property
    def J(self) -> float:
        return self.result.J

    @property
    def converged(self) -> bool:
        return self.result.converged


def new_playback(
    prepared: PreparedData,
    settings: Settings,
    progress: Progress = unwatched,
    improved: Improved = unreported,
    to_end: bool = False,
) -> Playback:
    """The run that the settings give, shown at its start or, after a search, at its end."""
    return Playback(prepared, settings, None, progress, improved, to_end or settings.searches)


def saved_run(result: Result) -> SavedRun:
    """The result's run, with its frame in view. It waits for no worker, and copies no array."""
    stop = result.history.stopped
    frames = tuple(result.history.frames)
    if stop is None and len(frames) > len(result.frames) and frames[-1].phase is Phase.UPDATE:
        frames = frames[:-1]  # It may end the run, and a worker has yet to say so.
    start, labels = result.history.start, result.point_labels
    return SavedRun(start, len(frames), result.index, frames, stop, labels, result.improvements)


def following(index: int, half: bool) -> int:
    """Frames go start, assign, update, assign …, so whole iterations end on even ones."""
    return index + 1 if half else index + 2 - index % 2


def preceding(index: int, half: bool) -> int:
    return max(0, index - 1 if half else index - 2 + index % 2)
