"""Converting between the plot's units and pixels, and finding points under the pointer."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.spec import Bounds

_GRID_PIXELS = 22


class Viewport(NamedTuple):
    """The part of the plane in view, and the rectangle of the widget that shows it."""

    bounds: Bounds
    rect: QRectF

    @property
    def scale(self) -> Floats:
        """Pixels for each unit of x and y. y grows upwards, and pixels downwards."""
        return np.array(
            [self.rect.width() / self.bounds.width, -self.rect.height() / self.bounds.height]
        )

    def pixels(self, xy: Floats) -> Floats:
        corner = self.bounds.left, self.bounds.top
        return (xy - corner) * self.scale + (self.rect.left(), self.rect.top())

    def units(self, position: QPointF) -> Floats:
        inside = position - self.rect.topLeft()
        return (inside.x(), inside.y()) / self.scale + (self.bounds.left, self.bounds.top)

    @property
    def grid(self) -> Floats:
        """The spacing, 1, 2 or 5 times a power of ten, of the grid that points snap to."""
        least = _GRID_PIXELS / np.abs(self.scale)
        steps = 10 ** np.floor(np.log10(least))[:, None] * (1, 2, 5, 10)
        spacing: Floats = np.where(steps >= least[:, None], steps, np.inf).min(axis=1)
        return spacing

    def rounded(self, xy: Floats, snap: bool) -> Floats:
        """(m, 2) on the grid, or else rounded to the precision of one pixel."""
        if snap:
            xy = np.round(xy / self.grid) * self.grid
        digits = np.ceil(np.log10(np.abs(self.scale))).astype(int)
        return np.column_stack([xy[:, axis].round(digits[axis]) for axis in (0, 1)]) + 0.0

    def near(self, xy: Floats, position: QPointF, radius: float) -> NDArray[np.intp]:
        """The points within `radius` pixels, nearest first."""
        at, reach = self.units(position), radius / np.abs(self.scale)
        close = _within(xy, at - reach, at + reach)
        distances = np.hypot(*((xy[close] - at) * self.scale).T)
        order = np.argsort(distances)
        return close[order].compress(distances[order] <= radius)

    def enclosed(self, xy: Floats, outline: QPolygonF) -> NDArray[np.intp]:
        """The points in view that lie inside an outline drawn in pixels."""
        box = outline.boundingRect().intersected(self.rect).toAlignedRect()
        if box.isEmpty():
            return np.empty(0, np.intp)
        mask = QImage(box.size(), QImage.Format.Format_Grayscale8)
        mask.fill(0)
        with QPainter(mask) as painter:
            painter.translate(-box.topLeft())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawPolygon(outline, Qt.FillRule.WindingFill)
        filled = np.frombuffer(mask.constBits(), np.uint8).reshape(box.height(), -1)
        area = QRectF(box)
        close = _within(xy, self.units(area.bottomLeft()), self.units(area.topRight()))
        x, y = (self.pixels(xy[close]) - (box.left(), box.top())).astype(np.intp).T
        return close.compress(filled[y.clip(0, box.height() - 1), x.clip(0, box.width() - 1)] > 0)


def _within(xy: Floats, low: Floats, high: Floats) -> NDArray[np.intp]:
    column = np.flatnonzero((xy[:, 0] >= low[0]) & (xy[:, 0] <= high[0]))
    y = xy[column, 1]
    return column.compress((y >= low[1]) & (y <= high[1]))
