"""A widget that shows a chart: pyqtgraph's axes and view box around our own layers."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QWheelEvent

from kmeans_gui.charts.spec import Bounds, Chart, Layer
from kmeans_gui.ui.plot.axis import ChartAxis
from kmeans_gui.ui.plot.painter import ChartPainter, CloudCache
from kmeans_gui.ui.plot.viewport import Viewport
from kmeans_gui.ui.widgets import theme


class ChartView(pg.GraphicsView):  # type: ignore[misc]  # pyqtgraph is untyped.
    """`overlay` is drawn over the chart. `zoom` enlarges everything for a projector."""

    clicked = Signal(QPointF)

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.scene().contextMenu.clear()  # Its SVG exporter crashes; ours are in the Export menu.
        self.setMinimumSize(160, 90)
        self.chart: Chart | None = None
        self.overlay: tuple[Layer, ...] = ()
        self.zoom = 1.0
        self._placeholder = ""
        self._caches: list[CloudCache] = []
        self.box = pg.ViewBox(enableMenu=False, enableMouse=False, defaultPadding=0)
        self.box.disableAutoRange()
        self._x, self._y = ChartAxis("bottom"), ChartAxis("left")
        self._grid = pg.GraphicsLayout()
        self._grid.setContentsMargins(4, 8, 12, 2)
        self._grid.setSpacing(0)
        self._grid.addItem(self._y, 0, 0)
        self._grid.addItem(self.box, 0, 1)
        self._grid.addItem(self._x, 1, 1)
        self.setCentralItem(self._grid)
        self._x.linkToView(self.box)
        self._y.linkToView(self.box)
        self._grid.hide()
        self._apply_theme()

    @property
    def view(self) -> Viewport:
        (left, right), (bottom, top) = self.box.viewRange()
        rect = self.box.mapRectToScene(self.box.rect())
        rect.setSize(rect.size().expandedTo(QRectF(0, 0, 1, 1).size()))
        return Viewport(Bounds(left, right, bottom, top), rect)

    def show_chart(self, chart: Chart | None, placeholder: str = "", fit: bool = True) -> None:
        if chart is self.chart is None and placeholder == self._placeholder:
            return
        self.chart, self._placeholder = chart, placeholder
        self._grid.setVisible(chart is not None)
        if chart is None:
            self._caches.clear()
        else:
            self.setAccessibleDescription(chart.title)
            self._x.set_axis(chart.x)
            self._y.set_axis(chart.y)
            for axis in (self._x, self._y):
                axis.setOpacity(0 if chart.is_bare else 1)
            if fit:
                self.fit()
        self.viewport().update()

    def set_zoom(self, zoom: float) -> None:
        self.zoom = zoom
        self._apply_theme()

    def set_overlay(self, *layers: Layer) -> None:
        if layers or self.overlay:
            self.overlay = layers
            self.viewport().update()

    def fit(self) -> None:
        if self.chart is not None:
            aspect = self.chart.aspect
            self.box.setAspectLocked(aspect is not None, 1 / (aspect or 1))
            self.look_at(self.chart.bounds)

    def look_at(self, bounds: Bounds) -> None:
        self.box.setRange(xRange=bounds[:2], yRange=bounds[2:])
        self._y.fit()
        self._grid.layout.activate()
        self.viewport().update()

    def drawForeground(self, painter: QPainter, _exposed: QRectF | QRect) -> None:
        painter.save()
        painter.setFont(self._font())
        if self.chart is not None:
            ChartPainter(
                painter, self.chart, self.view, theme.current(), self.zoom, self._caches
            ).draw(self.overlay)
        if self._placeholder:
            painter.setFont(self.font())
            painter.setPen(QColor(theme.current().quiet))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(24, 0, -24, 0), flags, self._placeholder)
        painter.restore()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "_grid"):
            self._apply_theme()

    def resizeEvent(self, event: QEvent | None) -> None:
        super().resizeEvent(event)
        if hasattr(self, "_grid"):
            self._y.fit()

    # pyqtgraph's own mouse handling is not wanted: a chart takes clicks and nothing else.
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.chart is not None and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _font(self) -> QFont:
        font = QFont(self.font())
        font.setPointSizeF(max(font.pointSizeF(), 9) * 0.92 * self.zoom)
        return font

    def _apply_theme(self) -> None:
        self.setBackground(theme.current().paper)
        for axis in (self._x, self._y):
            axis.set_theme(theme.current(), self._font())
