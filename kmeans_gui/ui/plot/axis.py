"""A pyqtgraph axis that follows a chart's description."""

from html import escape
from math import ceil

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics

from kmeans_gui.charts.axes.tick_labels import tick_labels
from kmeans_gui.charts.spec import Axis
from kmeans_gui.ui.widgets.theme import Theme

_WIDEST_NAME = 110


class ChartAxis(pg.AxisItem):  # type: ignore[misc]  # pyqtgraph is untyped.
    def __init__(self, side: str) -> None:
        self._axis = Axis()
        self._font = QFont()
        super().__init__(side, maxTickLength=4)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, hideOverlappingLabels=False)

    def set_theme(self, theme: Theme, font: QFont) -> None:
        self._font = font
        self.setPen(theme.tones["muted"])
        self.setTextPen(theme.quiet)
        self.setTickFont(font)
        self.label.setFont(font)
        self.label.document().setDocumentMargin(5)
        self.fit()

    def set_axis(self, axis: Axis) -> None:
        if axis != self._axis:
            self._axis = axis
            self.setLabel(escape(axis.label))
            self.resizeEvent()
            self.fit()

    def fit(self) -> None:
        """Reserve room for the labels now. pyqtgraph would measure them only when it paints."""
        metrics = QFontMetrics(self._font)
        label = metrics.height() + 2 if self._axis.label else 0
        if self.orientation == "bottom":
            self.setHeight(self._name_lines * metrics.height() + 8 + label)
            return
        texts = [
            text
            for spacing, values in self.tickValues(
                self.range[0], self.range[1], max(self.height(), 60)
            )
            for text in self.tickStrings(values, 1, spacing)
        ]
        if self._upright:
            label = max(label, metrics.horizontalAdvance(self._axis.label) + 8)
        digit = metrics.horizontalAdvance("0")
        widest = max(map(metrics.horizontalAdvance, texts), default=0)
        # Changing only by a few digits at a time keeps the plot from shaking as it pans.
        width = max(3, ceil(widest / digit)) * digit + 12 + label
        if not 0 <= (self.fixedWidth or 0) - width <= 2 * digit:
            self.setWidth(width)

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        if not high > low:
            return []
        if self._axis.ticks is not None:
            named = [position for position, _ in self._axis.ticks if low <= position <= high]
            return [(1.0, named[:: 1 + int(len(named) * 18 / max(size, 1))])]
        levels: list[tuple[float, list[float]]] = super().tickValues(low, high, size)
        return levels

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        """The densest of pyqtgraph's spacings that leaves room for the labels."""
        metrics = QFontMetrics(self._font)
        # pyqtgraph gives more ticks to a longer axis, and knows nothing of their labels.
        for stretch in (32, 8, 2, 1, 0) if self._axis.whole else (6, 2, 1, 0):
            ((spacing, _),) = super().tickSpacing(low, high, stretch * size)
            spacing = max(spacing, 1) if self._axis.whole else spacing
            room = 2.0 * metrics.height()
            if self.orientation == "bottom":
                widest = max(map(metrics.horizontalAdvance, tick_labels([low, high], spacing)))
                room = widest + (0.4 if self._axis.whole else 2.0) * metrics.height()
            if spacing / (high - low) * size >= room:
                break
        return [(spacing, 0)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self._axis.ticks is not None:
            names = dict(self._axis.ticks)
            room = (
                _WIDEST_NAME if self.orientation == "left" else self.width() / max(len(values), 1)
            )
            return [self._fitted(names[value], int(room) - 2) for value in values]
        return tick_labels(values, spacing)

    def resizeEvent(self, event: object = None) -> None:
        self.label.setRotation(-90 if self.orientation == "left" and not self._upright else 0)
        super().resizeEvent(event)
        if self._upright:
            self.label.setPos(-2, (self.height() - self.label.boundingRect().height()) / 2)

    @property
    def _upright(self) -> bool:
        """A label such as J reads better upright."""
        return self.orientation == "left" and 0 < len(self._axis.label) <= 2

    @property
    def _name_lines(self) -> int:
        spaced = any(" " in name for _, name in self._axis.ticks or ())
        return 2 if spaced and self.orientation == "bottom" else 1

    def _fitted(self, name: str, room: int) -> str:
        metrics, lines = QFontMetrics(self._font), [name]
        if self._name_lines == 2 and " " in name and metrics.horizontalAdvance(name) > room:
            cut = min(
                (i for i, c in enumerate(name) if c == " "), key=lambda i: abs(2 * i - len(name))
            )
            lines = [name[:cut], name[cut + 1 :]]
        return "\n".join(metrics.elidedText(x, Qt.TextElideMode.ElideRight, room) for x in lines)
