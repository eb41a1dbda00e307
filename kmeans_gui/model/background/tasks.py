"""Long work, off the GUI thread. A task that is cancelled or superseded delivers nothing."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic, sleep
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Cancelled

GRACE = 0.035
"""Seconds for which a gesture waits for its result before the window shows work in progress."""
_POLL_MS = 80


def _nothing(*_: object) -> None:
    pass


@dataclass(eq=False)
class Task:
    """`job` runs in a worker and gets the task as its `Progress`; the rest run in the GUI thread.

    `abandoned` follows the user's Cancel, a refusal or an error. A task without a `title` shows
    no progress. One with `finish_on_close` is waited for, not cancelled, when the window closes.
    One with `survives_cancel` goes on when the user cancels all work.
    """

    title: str
    job: Callable[["Task"], Any]
    done: Callable[[Any], None] = _nothing
    partial: Callable[[Any], None] = _nothing
    abandoned: Callable[[], None] = _nothing
    refused: Callable[[Refusal], None] | None = None
    finish_on_close: bool = False
    survives_cancel: bool = False
    share: float = field(default=0.0, init=False)
    cancelled: bool = field(default=False, init=False)
    began: float = field(default_factory=monotonic, init=False)
    outcome: tuple[Any, Exception | None] | None = field(default=None, init=False)
    news: Any = field(default=None, init=False)

    def __call__(self, share: float) -> None:
        if self.cancelled:
            raise Cancelled
        self.share = share

    def linger(self, seconds: float) -> None:
        """Wait, in case the task is superseded before it has cost anything."""
        sleep(seconds)
        self(0)

    def publish(self, value: Any) -> None:
        """Offer a result so far. Of those that come in a rush, `partial` gets the last."""
        self.news = value


class Tasks(QObject):
    """Each lane holds one task; starting another there supersedes it."""

    changed = Signal()
    refused = Signal(object)
    _ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lanes: dict[str, Task] = {}
        self._threads: list[threading.Thread] = []
        self._closed = False
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._deliver)
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def __contains__(self, lane: str) -> bool:
        return lane in self._lanes

    def __len__(self) -> int:
        return len(self._lanes)

    @property
    def working(self) -> bool:
        """Whether any worker is still running, if only until it sees that it was cancelled."""
        return any(thread.is_alive() for thread in self._threads)

    @property
    def foremost(self) -> Task | None:
        """The newest task that has gone on long enough for its progress to be worth showing."""
        slow = [t for t in self._lanes.values() if t.title and monotonic() - t.began > 0.2]
        return slow[-1] if slow else None

    def start(self, lane: str, task: Task, grace: float = 0.0) -> None:
        """A task that ends within `grace` seconds delivers at once, so it never flickers."""
        if self._closed:
            return
        self.drop(lane)
        self._lanes[lane] = task
        thread = threading.Thread(target=self._work, args=(task,), name=f"task {lane}", daemon=True)
        self._threads = [*(other for other in self._threads if other.is_alive()), thread]
        thread.start()
        thread.join(grace)
        if grace and task.outcome is not None:
            self._finish(lane, task)
        elif not self._poll.isActive():
            self._poll.start()

    def drop(self, lane: str) -> None:
        """Stop a lane's task without a word."""
        if task := self._lanes.pop(lane, None):
            task.cancelled = True

    def cancel(self, task: Task | None = None) -> None:
        """The user's Cancel, for one task or for all that are not marked `survives_cancel`."""
        for lane, running in list(self._lanes.items()):
            chosen = running is task if task else not running.survives_cancel
            if chosen and self._lanes.get(lane) is running:
                self.drop(lane)
                running.abandoned()
        self.changed.emit()

    def wait(self, lane: str) -> None:
        """Block until a lane's task has ended and delivered."""
        self._join(lane)
        self._deliver()

    def finish_vital(self) -> bool:
        """Wait for the tasks that must not be cut short. False if one failed, which is reported."""
        finish_on_close = {lane: task for lane, task in self._lanes.items() if task.finish_on_close}
        for lane in finish_on_close:
            self._join(lane)
        failed = any(task.outcome and task.outcome[1] for task in finish_on_close.values())
        self._deliver()
        return not failed

    def close(self) -> None:
        self._closed = True
        self._poll.stop()
        for task in self._lanes.values():
            task.cancelled = not task.finish_on_close
        self._lanes.clear()
        for thread in self._threads:
            thread.join()

    def _join(self, lane: str) -> None:
        for thread in self._threads:
            if thread.name == f"task {lane}":
                thread.join()

    def _work(self, task: Task) -> None:
        try:
            task.outcome = task.job(task), None
        except MemoryError:
            task.outcome = (
                None,
                Refusal(tr("There is not enough memory. Use fewer rows or columns.")),
            )
        except Exception as error:
            task.outcome = None, error
        if not (task.cancelled or self._closed):
            self._ended.emit()

    def _deliver(self) -> None:
        for lane, task in list(self._lanes.items()):
            if self._lanes.get(lane) is not task:
                continue  # An earlier delivery superseded it.
            if task.outcome is not None:
                self._finish(lane, task)
            elif (news := task.news) is not None:
                task.news = None
                task.partial(news)
        if not self._lanes:
            self._poll.stop()
        self.changed.emit()

    def _finish(self, lane: str, task: Task) -> None:
        del self._lanes[lane]
        value, error = task.outcome or (None, None)
        task.outcome = task.news = None
        if error is None:
            task.done(value)
            return
        task.abandoned()
        if not isinstance(error, Refusal):
            raise error
        (task.refused or self.refused.emit)(error)
