"""A costly value that is computed in the background, only when a view asks for it."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from kmeans_gui.model.background.tasks import Task, Tasks

Value = TypeVar("Value")


class BackgroundCache(Generic[Value]):
    """`get` answers for its own key alone, so a view can never be handed a stale value."""

    def __init__(
        self, tasks: Tasks, lane: str, arrived: Callable[[], None], keep: int = 1, grace: float = 0
    ) -> None:
        self._tasks, self._lane, self._arrived = tasks, lane, arrived
        self._keep, self._grace = keep, grace
        self._known: dict[Hashable, Value] = {}
        self._key: Hashable = None
        self._so_far: Value | None = None

    @property
    def running(self) -> bool:
        return self._lane in self._tasks

    def get(self, key: Hashable, title: str, job: Callable[[Task], Value]) -> Value | None:
        """The value, or what there is of it so far. Work that was cancelled waits for `retry`."""
        if key not in self._known and key != self._key:
            self._key, self._so_far = key, None

            def done(value: Value) -> None:
                self._known = dict([*self._known.items(), (key, value)][-self._keep :])
                self.stop()
                self._arrived()

            task = Task(title, job, done, self._progressed, self._arrived)
            self._tasks.start(self._lane, task, self._grace)
        return self.peek(key)

    def peek(self, key: Hashable) -> Value | None:
        return self._known.get(key, self._so_far if key == self._key else None)

    def finished(self, key: Hashable) -> Value | None:
        return self._known.get(key)

    def retry(self) -> None:
        if not self.running:
            self._key = None

    def stop(self) -> None:
        self._tasks.drop(self._lane)
        self._key = self._so_far = None

    def clear(self) -> None:
        self.stop()
        self._known = {}

    def _progressed(self, value: Value) -> None:
        self._so_far = value
        self._arrived()
