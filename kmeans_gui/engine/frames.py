"""The record of a run: one small immutable frame for each half-step."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from kmeans_gui.arrays import Floats

Repairs = tuple[tuple[int, int], ...]


class Phase(StrEnum):
    START = "start"
    ASSIGN = "assign"
    UPDATE = "update"


@dataclass(frozen=True, eq=False, slots=True)
class Frame:
    """The state after a half-step. Its labels are the nearest of `basis`, then `repairs`."""

    phase: Phase
    iteration: int
    centres: Floats
    """(k, d), read-only."""
    J: float
    """NaN at the start, where `Run.J_at` works it out."""
    basis: Floats
    """(k, d) the centres that the rows were assigned against."""
    changed: int = 0
    """Rows that changed cluster in this iteration; all of them in the first.

    With medoids, an update counts the rows that its swap moved, and no others.
    """
    repairs: Repairs = ()
    """(cluster, row) for each cluster that this iteration emptied, and the row it took."""
    medoids: tuple[int, ...] | None = None
    """The rows that are the centres, in methods whose centres are rows."""
    swap: tuple[int, int, int] | None = None
    """(cluster, old row, new row) if this update swapped a medoid."""

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, tuple(getattr(self, field.name) for field in fields(self))


def _unpickled(*values: Any) -> Frame:
    """Pickling makes arrays writable."""
    frame = Frame(*values)
    frame.centres.setflags(write=False)
    frame.basis.setflags(write=False)
    return frame
