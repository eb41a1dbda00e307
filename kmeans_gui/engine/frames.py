"""The record of a run: one small immutable frame for each half-step."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar

from kmeans_gui.arrays import Floats

Repairs = tuple[tuple[int, int], ...]


class Phase(StrEnum):
    START = "start"
    ASSIGN = "assign"
    UPDATE = "update"


class Detail:
    """What a method records in a frame beyond the centres and totals.

    A subclass is a frozen dataclass of numbers, tuples and small arrays. Projects store its fields.
    """

    stored_as: ClassVar[str]
    """Its name in a project file."""

    @property
    def centre_rows(self) -> tuple[int, ...]:
        """The rows that are the centres, if the centres are rows."""
        return ()

    def fits(self, k: int, rows: int) -> bool:
        """Whether every cluster and row that it names exists. Checked when a project is opened."""
        return True


@dataclass(frozen=True, eq=False, slots=True)
class Frame:
    """The state after a half-step. `Stepper.labels_for` derives its labels."""

    phase: Phase
    iteration: int
    centres: Floats
    """(k, d), read-only. If k grows during a run, new clusters take the next numbers."""
    J: float
    """NaN at the start, where `Run.J_at` works it out."""
    basis: Floats
    """(k, d) the centres that the rows were assigned against."""
    changed: int = 0
    """Rows that changed cluster in this iteration; all of them in the first.

    An update that reassigns rows itself counts only the rows that it moved.
    """
    repairs: Repairs = ()
    """(cluster, row) for each cluster that this iteration emptied, and the row it took."""
    detail: Detail | None = None

    @property
    def centre_rows(self) -> tuple[int, ...]:
        """The rows that are the centres; empty unless the method's centres are rows."""
        return self.detail.centre_rows if self.detail else ()

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, tuple(getattr(self, field.name) for field in fields(self))


def _unpickled(*values: Any) -> Frame:
    """Unpickled arrays are writable, so freeze them again."""
    frame = Frame(*values)
    frame.centres.setflags(write=False)
    frame.basis.setflags(write=False)
    return frame
