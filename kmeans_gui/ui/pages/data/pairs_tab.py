"""The pair plot. A click sends a pair to Steps, and a drag selects rows."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from kmeans_gui.charts.pair_plot import PairPlot, has_pairs
from kmeans_gui.charts.spec import Bounds, Cloud, Layer, Line, Markers
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import Actions, Caption, column, label, plain_tip, row

_EXTEND = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class PairsTab(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed, model.selection.changed)
        self._steps = actions["page_steps"]
        self.title = Caption()
        self.view = PairView(model, self._send)
        self._hint = label(tr("Click a plot to open it in Steps. Drag to select rows."), "quiet")
        bar = row((self.title, 1), self._hint)
        self.setLayout(column(bar, (self.view, 1), margin=6, spacing=2))

    def refresh(self) -> None:
        model, pairs, message = self.model, None, ""
        features = model.projection.features if model.projection and model.current else None
        if features is not None and has_pairs(features):
            result, focus = model.result, model.selection.cluster
            pairs = model.on_demand.derived(
                "pairs",
                (features, result, focus),
                lambda task: PairPlot.of(features, result, focus, task),
            )
            if pairs is None and model.on_demand.working_on("pairs"):
                last, message = self.view.pairs, tr("Calculating")
                pairs = last if last and last.features is features else None
        elif not model.busy:
            message = tr("A pair plot needs rows with two or more features.")
        self.view.show_pairs(pairs, message)
        self.title.setText(pairs.chart.title if pairs else "")
        self._hint.setVisible(pairs is not None)

    def _send(self, x: int, y: int) -> None:
        self.model.set_scatter_options(axes=(x, y))
        self._steps.trigger()


class PairView(ChartView):
    """`send` takes the features of the cell that was clicked."""

    def __init__(self, model: Workspace, send: Callable[[int, int], None]) -> None:
        super().__init__("pair_plot", tr("Pair plot"))
        self.pairs: PairPlot | None = None
        self._model, self._send = model, send
        self._pressed: QPointF | None = None
        self._dragged = False
        self._rows: object = None
        self._marks: list[Layer] = []

    def show_pairs(self, pairs: PairPlot | None, placeholder: str) -> None:
        model, rows = self._model, self._model.selection.rows
        if pairs is self.pairs is not None and rows is self._rows:
            return
        chart = replace(pairs.chart, legend=()) if pairs else None
        self.show_chart(chart, "" if pairs else placeholder)
        self.pairs, self._rows, self._marks = pairs, rows, []
        if pairs and model.projection and len(rows):
            cloud = Cloud(pairs.places_of(model.projection.points_of(rows)), tone="alert")
            self._marks = [cloud if cloud.dense else Markers(cloud.xy, "ink", size=8, hollow=True)]
        self.set_overlay(*self._marks)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, start = event.position(), self._pressed
        if start is not None:
            self._dragged |= QLineF(start, at).length() > QApplication.startDragDistance() / 2
        if self.pairs is None or (cell := self._cell_at(start or at)) is None:
            self.leaveEvent(event)
            return
        x, y = (self.pairs.features.names[self.pairs.shown[place]] for place in cell)
        self.setToolTip(plain_tip(f"X: {x}\nY: {y}"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        box = self._box(start, at) if start and self._dragged else self.pairs.cell_bounds(cell)
        self.set_overlay(*self._marks, Line(box.corners[[0, 1, 2, 3, 0]], "accent", 1.4))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, self._pressed = self._pressed, None
        pairs, selection = self.pairs, self._model.selection
        self.set_overlay(*self._marks)
        if start is None or pairs is None:
            return
        if (cell := self._cell_at(start)) is None:
            selection.select(())
        elif self._dragged:
            rows = pairs.rows_within(cell, self._box(start, event.position()))
            extend = event.modifiers() & _EXTEND
            selection.select(np.union1d(selection.rows, rows) if extend else rows)
        else:
            self._send(pairs.shown[cell[0]], pairs.shown[cell[1]])

    def leaveEvent(self, event: QEvent) -> None:
        self.unsetCursor()
        self.setToolTip("")
        self.set_overlay(*self._marks)

    def _cell_at(self, at: QPointF) -> tuple[int, int] | None:
        return self.pairs.cell_at(self.view.units(at)) if self.pairs else None

    def _box(self, start: QPointF, end: QPointF) -> Bounds:
        """Between two corners, but within the cell of the first."""
        first = self.view.units(start)
        corners = np.sort([first, self.view.units(end).clip(first // 1, first // 1 + 1)], axis=0)
        return Bounds(*corners.T.ravel().tolist())
