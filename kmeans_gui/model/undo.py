"""Undo and redo. A change holds the cells that it touched, never a copy of the table."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from kmeans_gui.clustering.cluster_names import ClusterNames
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.table.edits import Edit


@dataclass(frozen=True)
class UndoState:
    """All that undo restores besides the table.

    `start_override` is set when the run did not start as `settings` say: after an edit that kept
    the centres, or Find best. Reset drops it. `revision` tells one version of the table from
    another.
    """

    settings: Settings
    start_override: Settings | None = None
    names: ClusterNames = field(default_factory=ClusterNames)
    caption: str = ""
    revision: int = 0

    @property
    def run_settings(self) -> Settings:
        return self.start_override or self.settings


Transition = Callable[[UndoState], UndoState]


@dataclass(frozen=True, eq=False)
class Change:
    """One step of the history.

    A change of settings is `provisional` until a run has been built with it, and is withdrawn if
    that is refused or cancelled. Consecutive changes of one `gesture` then become one. `edit` and
    `frame` lead to the table and the frame in view on the step's other side. The `transition` is
    kept until then too, to make the change again should an earlier one be withdrawn.
    """

    transition: Transition | None
    before: UndoState
    after: UndoState
    edit: Edit | None = None
    frame: int = 0
    gesture: object = None
    provisional: bool = False


class History:
    """Unlike QUndoStack, it can take a change out from under later ones."""

    def __init__(self) -> None:
        self.done: list[Change] = []
        self.undone: list[Change] = []
        self._displaced: list[Change] = []

    @property
    def unconfirmed(self) -> tuple[Change, ...]:
        """The changes made since the last derived state was complete."""
        return tuple(takewhile(lambda change: change.transition, reversed(self.done)))[::-1]

    def push(self, change: Change) -> None:
        # A change that comes to nothing must not cost the user what there was to redo.
        self._displaced = self.undone if change.provisional else []
        self.done.append(change)
        self.undone = []

    def withdraw(self, transitions: Collection[Transition | None]) -> UndoState:
        """Take out provisional changes. Returns the state that the others give."""
        changes = self.unconfirmed
        kept, state = without(changes, transitions)
        self.done[-len(changes) :] = kept
        self.undone, self._displaced = [] if kept else self._displaced, []
        return state

    def confirm(self) -> None:
        changes = self.unconfirmed
        del self.done[len(self.done) - len(changes) :]
        for change in changes:
            if change.gesture is not None and self.done and self.done[-1].gesture == change.gesture:
                change = replace(self.done.pop(), after=change.after)
            if change.after != change.before:
                self.done.append(replace(change, transition=None, provisional=False))
        self._displaced = []


def without(
    changes: Sequence[Change], transitions: Collection[Transition | None]
) -> tuple[list[Change], UndoState]:
    """The changes as they would have gone without some of them, and the state at their end."""
    kept, state = [], changes[0].before
    for change in changes:
        if change.transition and change.transition not in transitions:
            kept.append(replace(change, before=state, after=(state := change.transition(state))))
    return kept, state
