"""What the user has picked out, shared by the plot and the tables."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QObject, Signal


class Selection(QObject):
    """`rows` are selected table rows, `cluster` is highlighted, `pointed` is a hovered row."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: NDArray[np.intp] = np.empty(0, np.intp)
        self.cluster: int | None = None
        self.pointed: int | None = None

    def select(self, rows: ArrayLike) -> None:
        """`rows` must not repeat."""
        rising = np.sort(np.asarray(rows, np.intp))
        if not np.array_equal(rising, self.rows):
            self.rows = rising
            self.changed.emit()

    def highlight(self, cluster: int | None) -> None:
        if cluster != self.cluster:
            self.cluster = cluster
            self.changed.emit()

    def point_at(self, row: int | None) -> None:
        if row != self.pointed:
            self.pointed = row
            self.changed.emit()

    def clear(self) -> None:
        self.select(())
        self.highlight(None)
        self.point_at(None)
