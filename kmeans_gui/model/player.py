"""Moving through a run: stepping, playing, scrubbing and rewinding."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from kmeans_gui.clustering.playback import Playback, following, preceding
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.frames import Phase
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.derived import ready
from kmeans_gui.progress import Progress

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace

SPEEDS = (0.5, 1.0, 2.0, 5.0, 12.0, 40.0)
"""Steps a second."""
_LOOK_AHEAD_WORK = 25_000_000
"""Up to this many rows × columns × k, a run is worked out ahead, so the timeline has its end."""

_Move = Callable[[Playback, Progress], Result]


class Player(QObject):
    changed = Signal()

    def __init__(self, model: "Workspace") -> None:
        super().__init__(model)
        self._model = model
        self.half: bool = False
        self.stepped = False
        """Whether Step was pressed in this run."""
        self.speed = SPEEDS[1]
        self._moves: deque[_Move] = deque()
        self._beat = QTimer(self, interval=round(1000 / self.speed))
        self._beat.timeout.connect(self._play_on)
        # The pause lets a drag or a held key pass without a run for each of its moments.
        self._lull = QTimer(self, interval=150, singleShot=True)
        self._lull.timeout.connect(self._look_ahead)
        model.restaging.connect(self._forget)
        model.changed.connect(self._next_move)

    @property
    def playing(self) -> bool:
        return self._beat.isActive()

    @property
    def at_end(self) -> bool:
        run = self._model.run
        return run is not None and run.result.stop is not None

    @property
    def updates_next(self) -> bool:
        run = self._model.run
        return run is not None and run.result.frame.phase is Phase.ASSIGN

    def set_half(self, half: bool) -> None:
        self.half = half
        self._model.changed.emit()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self._beat.setInterval(round(1000 / speed))
        self.changed.emit()

    def step(self) -> None:
        self.stepped = True
        self.pause()
        self._step()

    def back(self) -> None:
        self.pause()
        half = self.half
        self._move(lambda run, progress: run.at(preceding(run.result.index, half), progress))

    def seek(self, index: int) -> None:
        self.pause()
        self._moves.clear()
        self._move(lambda run, progress: run.at(index, progress))

    def rewind(self) -> None:
        self._model.tasks.drop("move")
        self.seek(0)

    def finish(self) -> None:
        self.pause()
        self._move(Playback.end)

    def toggle(self) -> None:
        """Run or pause. A finished run plays again from its start."""
        if self.playing:
            self.pause()
            return
        if self.at_end:
            self.rewind()
        else:
            self._step()
        if not self.at_end or "move" in self._model.tasks:
            self._beat.start()
        self.changed.emit()

    def pause(self) -> None:
        if self.playing:
            self._beat.stop()
            self.changed.emit()

    def replay(self, start: str, seed: int) -> None:
        """Play the run of one start rule and seed."""
        self._model.configure(init=start, seed=seed)
        self.rewind()
        self._beat.start()
        self.changed.emit()

    def _step(self) -> None:
        half = self.half
        self._move(lambda run, progress: run.at(following(run.result.index, half), progress))

    def _move(self, move: _Move) -> None:
        # Moves queue, so that three quick clicks on Step are three steps on any size of table.
        self._moves.append(move)
        self._next_move()

    def _next_move(self) -> None:
        model = self._model
        run = model.run
        if "derived" in model.tasks or "move" in model.tasks:
            return
        if run is None:
            self._halt()
        elif self._moves:
            move = self._moves.popleft()

            def done(result: Result) -> None:
                if (current := model.run) is None:
                    return
                # Meanwhile the run may have been carried to a table with the same features.
                current.result = (
                    result if current is run else replace(result, prepared=current.prepared)
                )
                if result.stop:
                    self.pause()
                model.show()

            task = Task(tr("Running"), lambda task: ready(move(run, task)), done)
            task.abandoned = self._halt
            model.tasks.start("move", task, GRACE)
        elif not run.complete and run.work <= _LOOK_AHEAD_WORK and "ahead" not in model.tasks:
            self._lull.start()

    def _play_on(self) -> None:
        if not self._moves and "move" not in self._model.tasks:
            self._step()

    def _look_ahead(self) -> None:
        if (run := self._model.run) and not run.complete:
            self._model.tasks.start("ahead", Task("", run.extend, lambda _: self.changed.emit()))

    def _halt(self) -> None:
        self._moves.clear()
        self.pause()
        self.changed.emit()

    def _forget(self) -> None:
        self.stepped = False
        self._lull.stop()
        self._model.tasks.drop("move")
        self._model.tasks.drop("ahead")
        self._halt()
