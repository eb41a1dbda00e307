"""A result table that fits its columns to the room, so that the tests at its end stay in view."""

import numpy as np
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.ui.widgets.builders import plain_tip
from kmeans_gui.ui.widgets.table_view import DisplayTableView

_MARGIN, _MOST_PADDING, _SWATCH = 10, 28, 22
_NARROWEST_TEXT, _WIDEST_TEXT = 70, 320
_ROW_PADDING = 4
_MEASURED_CELLS = 1500


class FittedTableView(DisplayTableView):
    """Numbers are never cut. Names give way first, and a tooltip has the whole of them."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__(name, title)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self._wanted = self._least = np.zeros(0)
        self._table: DisplayTable | None = None
        self._heightened: set[int] = set()
        self.verticalScrollBar().valueChanged.connect(self._heighten_rows)

    def show_fitted(self, table: DisplayTable | None) -> None:
        """A cluster's column is headed by its colour and number alone."""
        headers = table.names if table else []
        for column, cluster in table.header_swatches.items() if table else ():
            headers[column] = str(cluster + 1)
        self._wrap(bool(table and table.prose))
        self._table, self._unmeasured = table, set(range(len(headers)))
        self._wanted = self._least = np.full(len(headers), _NARROWEST_TEXT)
        self.show_table(table, headers=headers)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()
        else:
            self._heighten_rows()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            index = self.indexAt(event.pos())
            cut = (
                index.isValid() and self.columnWidth(index.column()) < self._wanted[index.column()]
            )
            QToolTip.showText(event.globalPos(), plain_tip(index.data()) if cut else "", self)
            return True
        return super().viewportEvent(event)

    def _widen_columns(self) -> None:
        columns = sorted(self._newly_near())
        if not (self._table and columns):
            return
        self._wanted[columns] = self._widths(self._table, columns)
        numeric = [column.is_numeric for column in self._table.columns]
        self._least = np.where(numeric, self._wanted, np.minimum(self._wanted, _NARROWEST_TEXT))
        self._fit()

    def _widths(self, table: DisplayTable, columns: list[int]) -> list[int]:
        measure, headers = self.fontMetrics().horizontalAdvance, self.cells.headers
        rows = range(min(table.rows, 1 + _MEASURED_CELLS // len(headers)))

        def width(column: int) -> int:
            cells, lines = table.columns[column], [*rows]
            if cells.is_numeric and table.rows:
                finite = np.nan_to_num(cells.numbers)
                lines += [int(finite.argmin()), int(finite.argmax())]
            widest = max((measure(table.aligned(row, column)) for row in lines), default=0)
            widest += _SWATCH * (table.swatches is not None and column == table.swatch_column)
            header = measure(headers[column]) + _SWATCH * (column in table.header_swatches)
            return min(max(widest, header + 2) + _MARGIN, _WIDEST_TEXT)

        return [width(column) for column in columns]

    def _fit(self) -> None:
        wanted, slack = self._wanted, self._wanted - self._least
        if not len(wanted):
            return
        spare = self.viewport().width() - wanted.sum()
        if spare >= 0:
            widths = wanted + min(spare // len(wanted), _MOST_PADDING)
        elif slack.sum() >= -spare:
            widths = wanted + spare * slack / slack.sum()
        else:
            widths = np.minimum(wanted, np.maximum(self._least, 2 * _NARROWEST_TEXT))
        for column, width in enumerate(widths.tolist()):
            self.setColumnWidth(column, int(width))
        self._heighten_rows()

    def _wrap(self, wrapped: bool) -> None:
        """Give the last column the remaining width, and wrap its text."""
        self.setWordWrap(wrapped)
        self.horizontalHeader().setStretchLastSection(wrapped)
        while self._heightened:
            self.setRowHeight(self._heightened.pop(), self.verticalHeader().defaultSectionSize())

    def _heighten_rows(self) -> None:
        """Only those in view: Qt would measure every row at each change."""
        row = max(self.rowAt(0), 0)
        while self.wordWrap() and row < self.cells.rowCount():
            if self.rowViewportPosition(row) > self.viewport().height():
                break
            self.setRowHeight(row, self.sizeHintForRow(row) + _ROW_PADDING)
            self._heightened.add(row)
            row += 1
