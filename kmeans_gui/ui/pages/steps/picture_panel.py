"""The picture in its centres' colours, over a bar of those colours."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QToolTip, QWidget

from kmeans_gui.charts.annotations import text_colour_on
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.picture_view import NOTCHES, PictureView, toggle_cluster
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.builders import (
    ActionButton,
    Actions,
    column,
    label,
    plain_tip,
    row,
    switch,
    with_accessible_name,
)


class PicturePanel(Panel):
    def __init__(
        self, model: Workspace, actions: Actions, show_curves: Callable[[bool], object]
    ) -> None:
        super().__init__(model, model.selection.changed, card=True)
        self.view, self.bar = PictureView(model), PaletteBar(model)
        self.divider = with_accessible_name(
            QSlider(Qt.Orientation.Horizontal),
            "divider",
            tr("The divider between the original and the reduced picture"),
        )
        self.divider.setMaximum(NOTCHES)
        self.divider.setSingleStep(NOTCHES // 50)
        self.divider.setPageStep(NOTCHES // 4)
        self.divider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.divider.setValue(self.view.divider)
        self.divider.valueChanged.connect(self.view.divide)
        self.view.divided.connect(self.divider.setValue)
        self.curves = switch(
            "show_curves", tr("Curves"), show_curves, tr("Show J by iteration and against k")
        )
        sides = label(tr("Original")), (self.divider, 1), label(tr("Reduced"))
        export = ActionButton(actions["export_picture"])
        top = row(*sides, self.curves, spacing=8)
        bottom = row((self.bar, 1), export)
        self.setLayout(column(top, (self.view, 1), bottom, margin=6, spacing=4))

    def refresh(self) -> None:
        self.view.refresh()
        self.bar.update()


class PaletteBar(QWidget):
    """Each cluster's colour, as wide as its share."""

    def __init__(self, model: Workspace) -> None:
        super().__init__()
        with_accessible_name(self, "palette_bar", tr("Palette"))
        self._model = model
        self.setFixedHeight(self.fontMetrics().height() + 8)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def boxes(self) -> list[QRectF]:
        if (result := self._model.result) is None:
            return []
        widths = result.sizes * (self.width() / result.sizes.sum())
        spans = zip((widths.cumsum() - widths).tolist(), widths.tolist(), strict=True)
        return [QRectF(left, 0, width, self.height()) for left, width in spans]

    def paintEvent(self, event: QPaintEvent) -> None:
        look, boxes, focus = theme.current(), self.boxes(), self._model.selection.cluster
        with QPainter(self) as painter:
            for cluster, box in enumerate(boxes):
                painter.fillRect(box, look.colour(cluster))
                if self.fontMetrics().horizontalAdvance(text := str(cluster + 1)) + 4 < box.width():
                    painter.setPen(QColor(text_colour_on(look.cluster(cluster))))
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            painter.setPen(QColor(look.line))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            if focus is not None and focus < len(boxes):
                painter.setPen(QPen(look.colour("accent"), 3))
                painter.drawRect(boxes[focus].adjusted(1, 1, -2, -2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        toggle_cluster(self._model, self._cluster_at(event.position()))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().event(event)
        result, cluster = self._model.result, self._cluster_at(QPointF(event.pos()))
        if result and cluster >= 0:
            text = tr(
                "Cluster {name}: {code}, {share} of the pixels. Click to show it alone.",
                name=result.names[cluster],
                code=theme.current().cluster(cluster),
                share=f"{result.sizes[cluster] / result.sizes.sum():.1%}",
            )
            QToolTip.showText(event.globalPos(), plain_tip(text), self)
        return True

    def _cluster_at(self, at: QPointF) -> int:
        return next((j for j, box in enumerate(self.boxes()) if box.contains(at)), -1)
