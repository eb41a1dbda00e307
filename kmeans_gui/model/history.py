"""Undo and redo. A step holds the cells that it changed, never a copy of the table."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtGui import QUndoCommand

from kmeans_gui.analysis.naming import Names
from kmeans_gui.data.edits import Edit
from kmeans_gui.data.settings import Settings


@dataclass(frozen=True)
class State:
    """All that undo restores besides the table.

    `launch` is set when the run did not start as `settings` say: after an edit that kept the
    centres, or Find best. Reset drops it. `revision` tells one version of the table from another.
    """

    settings: Settings
    launch: Settings | None = None
    names: Names = field(default_factory=Names)
    caption: str = ""
    revision: int = 0

    @property
    def work(self) -> tuple[object, ...]:
        """The part that would be a loss if it went unsaved."""
        return self.revision, self.names, self.caption


Restore = Callable[[State, Edit | None, int], Edit | None]
"""Goes to a state, and a frame of its run, by way of an edit. Returns the edit that leads back."""


class Change(QUndoCommand):
    """A change that has been made already. Consecutive ones of one `gesture` are one step.

    `frame` was in view before it.
    """

    def __init__(
        self,
        title: str,
        restore: Restore,
        before: State,
        after: State,
        inverse: Edit | None = None,
        gesture: object = None,
        frame: int = 0,
    ) -> None:
        super().__init__(title)
        self._restore, self._before, self._after = restore, before, after
        self._edit, self._gesture, self._frame = inverse, gesture, frame
        self._made = True

    def undo(self) -> None:
        self._edit, self._made = self._restore(self._before, self._edit, self._frame), False

    def redo(self) -> None:
        if not self._made:
            self._edit, self._made = self._restore(self._after, self._edit, 0), True

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Change) or other._gesture != self._gesture:
            return False
        self._after = other._after
        return True
