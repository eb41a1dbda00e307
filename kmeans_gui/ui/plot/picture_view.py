"""A picture before and after, on either side of a divider."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from kmeans_gui.clustering.summaries.reduction import repainted_rows
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.plot.painter import Memo, draw_pixels
from kmeans_gui.ui.widgets import theme

NOTCHES = 1000
"""The divider's places across the picture."""
_GRIP = 11
_SQUARE = 8
_MASKED_OPACITY = 0.12
_WHITE, _SHADOW = QColor("#ffffff"), QColor(0, 0, 0, 150)


class PictureView(QWidget):
    """Its owner calls `refresh` when the model changes.

    `original` and `repainted` are (lines, columns, 4) RGBA, with a place for each row of the table.
    """

    divided = Signal(int)

    def __init__(self, model: Workspace, name: str = "picture") -> None:
        super().__init__()
        self._model, self._memo = model, Memo[NDArray[np.uint8]]()
        self.setObjectName(name)
        self.setAccessibleName(tr("Reduced picture"))
        self.setMouseTracking(True)
        self.setMinimumSize(160, 90)
        self.original: NDArray[np.uint8] | None = None
        self.repainted: NDArray[np.uint8] | None = None
        self.masked = False
        self.divider = NOTCHES // 3
        self.ringed: int | None = None
        self._dragging = False

    def refresh(self) -> None:
        model, selection = self._model, self._model.selection
        picture, result = model.table.picture, model.result
        self.original, self.repainted = picture.row_colours if picture else None, None
        if picture and result:
            self.repainted = self._memo.get(
                (result, selection.rows),
                selection.cluster,
                lambda: repainted_rows(result, selection.cluster, selection.rows),
            )
        self.masked = selection.cluster is not None or len(selection.rows) > 0
        self.ringed = selection.pointed
        self.update()

    def forget(self) -> None:
        """Let go of a picture that is no longer open."""
        self.original, self.repainted, self._memo = None, None, Memo()

    def divide(self, notch: int) -> None:
        self.divider = min(max(notch, 0), NOTCHES)
        self.divided.emit(self.divider)
        self.update()

    @property
    def frame(self) -> QRectF:
        """Where the picture is drawn."""
        height, width = (1, 1) if self.original is None else self.original.shape[:2]
        size = QSizeF(width, height).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        frame = QRectF(QPointF(), size)
        frame.moveCenter(QRectF(self.rect()).center())
        return frame

    def row_at(self, at: QPointF) -> int | None:
        frame = self.frame
        if self.original is None or not frame.contains(at):
            return None
        height, width, _ = self.original.shape
        x = min(int((at.x() - frame.left()) / frame.width() * width), width - 1)
        y = min(int((at.y() - frame.top()) / frame.height() * height), height - 1)
        return int(y * width + x)

    def place_of(self, row: int) -> QPointF:
        assert self.original is not None
        (height, width, _), frame = self.original.shape, self.frame
        y, x = divmod(row, width)
        across, down = (x + 0.5) / width * frame.width(), (y + 0.5) / height * frame.height()
        return frame.topLeft() + QPointF(across, down)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.original is None:
            return
        frame = self.frame
        before, after = QRectF(frame), QRectF(frame)
        before.setRight(self._divider_x)
        after.setLeft(self._divider_x)
        with QPainter(self) as painter:
            painter.fillRect(frame, _chequers())
            painter.setClipRect(frame if self.repainted is None else before)
            draw_pixels(painter, frame, self.original)
            if self.repainted is None:
                return
            painter.setClipRect(after)
            if self.masked:
                painter.fillRect(frame, theme.current().backdrop)
                painter.setOpacity(_MASKED_OPACITY)
                draw_pixels(painter, frame, self.original)
                painter.setOpacity(1)
            draw_pixels(painter, frame, self.repainted)
            painter.setClipping(False)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_marks(painter, frame)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._dragging = self._is_on_divider(event.position())
        if not self._dragging:
            result, row = self._model.result, self.row_at(event.position())
            toggle_cluster(
                self._model, int(result.labels[row]) if result and row is not None else -1
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, frame = event.position(), self.frame
        if self._dragging:
            self.divide(round(NOTCHES * (at.x() - frame.left()) / frame.width()))
            return
        on_divider = self._is_on_divider(at)
        self.setCursor(Qt.CursorShape.SplitHCursor if on_divider else Qt.CursorShape.CrossCursor)
        self._model.selection.point_at(None if on_divider else self.row_at(at))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragging = False

    def leaveEvent(self, event: QEvent) -> None:
        self._model.selection.point_at(None)

    @property
    def _divider_x(self) -> float:
        return self.frame.left() + self.divider / NOTCHES * self.frame.width()

    def _is_on_divider(self, at: QPointF) -> bool:
        return abs(at.x() - self._divider_x) <= _GRIP

    def _draw_marks(self, painter: QPainter, frame: QRectF) -> None:
        """White within black shows on any picture."""
        x, y = self._divider_x, frame.center().y()
        for pen in (QPen(_SHADOW, 3.5), QPen(_WHITE, 1.5)):
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.setPen(pen)
            painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()))
            if self.ringed is not None:
                painter.drawEllipse(self.place_of(self.ringed), 6, 6)
        painter.setPen(QPen(_SHADOW, 1))
        painter.setBrush(_WHITE)
        painter.drawEllipse(QPointF(x, y), _GRIP, _GRIP)
        painter.setPen(QPen(_SHADOW, 1.6))
        for side in (-1, 1):
            tip = QPointF(x + 7 * side, y)
            painter.drawPolyline([QPointF(x + 3 * side, y - 4), tip, QPointF(x + 3 * side, y + 4)])


def toggle_cluster(model: Workspace, cluster: int) -> None:
    """Show this cluster alone or, if it is so already or is -1, all of them."""
    model.selection.highlight(None if cluster in (-1, model.selection.cluster) else cluster)


def _chequers() -> QBrush:
    look, tile = theme.current(), QPixmap(2 * _SQUARE, 2 * _SQUARE)
    tile.fill(QColor(look.paper))
    with QPainter(tile) as painter:
        for corner in (0, _SQUARE):
            painter.fillRect(corner, corner, _SQUARE, _SQUARE, QColor(look.window))
    return QBrush(tile)
