"""Paints the overview's cells: text, histograms, bars and the role's arrow."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from kmeans_gui.data.features.column_summary import ColumnSummary
from kmeans_gui.data.table.column_lookup import USED
from kmeans_gui.ui.pages.data.column_list import ColumnList, Field
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.table_view import Index

_PADDING = 6
_WIDEST_BAR = 18


class ColumnDelegate(QStyledItemDelegate):
    def __init__(self, columns: ColumnList, parent: QWidget) -> None:
        super().__init__(parent)
        self._columns = columns

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, row, field = theme.current(), index.row(), index.column()
        cell, plain = QRectF(option.rect), QStyleOptionViewItem(option)
        # A pale wash, unlike the palette's highlight, leaves the bars readable.
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, QColor(look.wash))
        plain.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        painter.fillRect(
            QRectF(cell.left(), cell.bottom() - 1, cell.width(), 1), QColor(look.window)
        )
        used = self._columns.table.columns[row].role in USED
        colour = look.colour("accent", 0.85) if used else QColor(look.faint)
        inner = cell.adjusted(_PADDING, 4, -_PADDING, -4)
        painter.save()
        if field == Field.DISTRIBUTION and (summary := self._columns.summaries.of(row)):
            _bars(painter, inner, summary, colour)
        elif (
            field == Field.SHARE and (share := self._columns.summaries.shares.get(row)) is not None
        ):
            room = option.fontMetrics.horizontalAdvance("100.0%") + _PADDING
            inner.adjust(_PADDING, 0, 0, 0)
            track = QRectF(inner.left() + room, cell.center().y() - 3, inner.width() - room, 6)
            track.setWidth(track.width() * share / self._columns.largest_share)
            painter.fillRect(track, colour)
            inner.setWidth(room - _PADDING)
            painter.setPen(look.colour("ink"))
            flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(inner.adjusted(0, 0, 0, -1), flags, index.data())
        else:
            if field == Field.ROLE:
                _arrow(painter, QPointF(inner.right() - 8, cell.center().y()), QColor(look.quiet))
                plain.rect = option.rect.adjusted(0, 0, -20, 0)
            super().paint(painter, plain, index)
            if (state := index.data(Qt.ItemDataRole.CheckStateRole)) is not None:
                self.initStyleOption(plain, index)
                part = QStyle.SubElement.SE_ItemViewItemCheckIndicator
                box = option.widget.style().subElementRect(part, plain, option.widget)
                _tick_box(painter, QRectF(box), Qt.CheckState(state) == Qt.CheckState.Checked)
        painter.restore()


def _bars(painter: QPainter, area: QRectF, summary: ColumnSummary, colour: QColor) -> None:
    counts = summary.counts.tolist()
    if not counts:
        return
    width, tallest = min(int(area.width()) // len(counts), _WIDEST_BAR) or 1, max(counts)
    gap = 3 if summary.categories and width > 6 else int(width > 2)
    for place, count in enumerate(counts):
        if count:  # A single far value must show.
            height = max(1.5, area.height() * count / tallest)
            bar = QRectF(area.left() + place * width, area.bottom() - height, width - gap, height)
            painter.fillRect(bar, colour)


def _tick_box(painter: QPainter, box: QRectF, ticked: bool) -> None:
    """Over the style's own, which is hardly visible in the dark theme."""
    look, centre = theme.current(), box.center()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(look.colour("accent" if ticked else "muted"))
    painter.setBrush(look.colour("accent") if ticked else QColor(look.paper))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2)
    if ticked:
        painter.setPen(QPen(QColor(look.paper), 1.7))
        painter.drawPolyline([centre + QPointF(*at) for at in ((-3.5, 0), (-1, 2.7), (3.7, -3))])


def _arrow(painter: QPainter, tip: QPointF, colour: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 1.3))
    painter.drawPolyline([tip + QPointF(-3.5, -2), tip + QPointF(0, 1.5), tip + QPointF(3.5, -2)])
