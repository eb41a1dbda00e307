"""A table widget for any table, however many rows."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QKeyCombination,
    QMimeData,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPixmap,
)
from PySide6.QtWidgets import QMenu, QTableView

from kmeans_gui.arrays import Rows
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.paged import Pages
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.builders import add_command, plain_tip
from kmeans_gui.ui.widgets.markers import stamp

Index = QModelIndex | QPersistentModelIndex

_Role = Qt.ItemDataRole
_DISPLAY, _EDIT, _ALIGN, _SWATCH, _WASH, _TIP = (
    role.value
    for role in (
        _Role.DisplayRole,
        _Role.EditRole,
        _Role.TextAlignmentRole,
        _Role.DecorationRole,
        _Role.BackgroundRole,
        _Role.ToolTipRole,
    )
)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ACROSS = Qt.Orientation.Horizontal
_READABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_WRITABLE = _READABLE | Qt.ItemFlag.ItemIsEditable
_MENU_KEYS = QKeyCombination(Qt.KeyboardModifier.ShiftModifier, Qt.Key.Key_F10)
_ROOT = QModelIndex()
_NEAR_COLUMNS = 60
"""Columns farther from the view than this are measured when they are scrolled to."""
_NOTHING = DisplayTable("", ())
_MOST_COPIED_CELLS = 1_000_000
_MOST_HTML_CELLS = 20_000
"""More than this is for a spreadsheet, which takes the plain text."""
_FORMATS = {
    "as_tsv": mark("Copy"),
    "as_markdown": mark("Copy as Markdown"),
    "as_latex": mark("Copy as LaTeX"),
}


def _swatch(cluster: int) -> QPixmap:
    look = theme.current()
    edge = (look.colour("muted").rgba(), 1.0) if look.own_colours else (0, 0.0)
    return stamp("circle", 10, look.colour(cluster).rgba(), *edge, 2.0)


class DisplayTableModel(QAbstractTableModel):
    """`order` gives the table's row at each place; `tinted` are its selected rows, rising."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.source: DisplayTable | Pages = _NOTHING
        self.order: Rows | None = None
        self.tinted: Rows = np.empty(0, np.intp)
        self.spotlit: int | None = None
        self.edited: Callable[[int], bool] = lambda _row: False
        self.headers: list[str] = []
        self.editable: Callable[[int], bool] = lambda _column: False
        self.write: Callable[[int, int, str], object] = lambda _row, _column, _text: None
        self._rows = 0

    def show(self, source: DisplayTable | Pages, order: Rows | None, headers: list[str]) -> None:
        """Rows and columns come and go at the end, which keeps the scrolling and the cursor."""
        rows, columns = source.rows, len(headers)
        if rows < self._rows:
            self.beginRemoveRows(_ROOT, rows, self._rows - 1)
            self._rows = rows
            self.endRemoveRows()
        if columns < len(self.headers):
            self.beginRemoveColumns(_ROOT, columns, len(self.headers) - 1)
            self.headers = self.headers[:columns]
            self.endRemoveColumns()
        self.source, self.order = source, order
        if columns > len(self.headers):
            self.beginInsertColumns(_ROOT, len(self.headers), columns - 1)
            self.headers = headers
            self.endInsertColumns()
        if rows > self._rows:
            self.beginInsertRows(_ROOT, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        if headers != self.headers:
            self.headers = headers
            self.headerDataChanged.emit(_ACROSS, 0, columns - 1)

    def row_at(self, place: int) -> int:
        return place if self.order is None else int(self.order[place])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _EDIT, _ALIGN, _SWATCH, _WASH):
            return None
        row, column = self.row_at(index.row()), index.column()
        table, line = self.source.locate(row)
        if role == _ALIGN:
            return _RIGHT if table.columns[column].is_numeric else None
        if role == _SWATCH:
            if table.swatches is None or column != table.swatch_column or table.swatches[line] < 0:
                return None
            return _swatch(int(table.swatches[line]))
        if role == _WASH:
            marked = table.marks.get((line, column))
            place = self.tinted.searchsorted(row)
            if marked == "flag":
                return QColor(theme.current().warning_wash)
            lit = table.swatches is not None and table.swatches[line] == self.spotlit
            if lit and self.spotlit is not None:
                return theme.current().colour(self.spotlit, 0.22)
            if marked or (place < len(self.tinted) and self.tinted[place] == row):
                return QColor(theme.current().wash)
            if column < table.typed and self.edited(row):
                return QColor(theme.current().warning_wash)
            return None
        return table.aligned(line, column) if role == _DISPLAY else table.text(line, column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != _ACROSS:
            if role not in (_DISPLAY, _TIP) or section >= self._rows:
                return None
            row = self.row_at(section)
            if self.edited(row):
                return f"{row + 1} *" if role == _DISPLAY else tr("Edited since the data was read")
            return row + 1 if role == _DISPLAY else None
        if role == _SWATCH:
            cluster = self.source.locate(0)[0].header_swatches.get(section)
            return None if cluster is None else _swatch(cluster)
        if role == _ALIGN and (table := self.source.locate(0)[0]).brief:
            numeric = section < len(table.columns) and table.columns[section].is_numeric
            return _RIGHT if numeric else _LEFT
        if role in (_DISPLAY, _TIP) and section < len(self.headers):
            header = self.headers[section]
            if role == _DISPLAY:
                return header
            table = self.source.locate(0)[0]
            whole = table.columns[section].name if section in table.header_swatches else header
            return plain_tip(table.tips.get(section, whole))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _WRITABLE if self.editable(index.column()) else _READABLE

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if value != self.data(index):
            self.write(self.row_at(index.row()), index.column(), str(value))
        return True


class DisplayTableView(QTableView):
    """`picked` carries the table's rows that the user has selected; `pointed` the hovered one."""

    picked = Signal(object)
    pointed = Signal(object)
    refused = Signal(object)

    def __init__(self, name: str, title: str, numbered: bool = False) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.cells = DisplayTableModel(self)
        self.setModel(self.cells)
        self._showing = False
        self._measured: object = None
        self._unmeasured: set[int] = set()
        self.setFrameShape(self.Shape.NoFrame)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        side, height = self.verticalHeader(), self.fontMetrics().height() + 5
        side.setMinimumSectionSize(height)
        side.setDefaultSectionSize(height)
        side.setHighlightSections(False)
        side.setVisible(numbered)
        self.entered.connect(lambda index: self.pointed.emit(self.cells.row_at(index.row())))
        self.selectionModel().selectionChanged.connect(self._report_selection)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.valueChanged.connect(self._widen_on_scroll)

    def show_table(
        self,
        source: DisplayTable | Pages | None,
        order: Rows | None = None,
        headers: list[str] | None = None,
    ) -> None:
        source = source or _NOTHING
        headers = headers or source.locate(0)[0].names
        self._showing = True
        self.cells.show(source, order, headers)
        self._showing = False
        self._widen_columns()
        self.viewport().update()
        self.verticalHeader().viewport().update()

    def mark_edited(self, edited: NDArray[np.int8] | None) -> None:
        """Mark the rows whose entry is not 0."""
        self.cells.edited = lambda row: edited is not None and bool(edited[row : row + 1].any())
        # The header measures only some rows, which may have no mark.
        widest = self.fontMetrics().horizontalAdvance(f"{self.cells.rowCount()} *") + 14
        self.verticalHeader().setMinimumWidth(0 if edited is None else widest)
        self.updateGeometries()

    def tint(self, rows: Rows) -> None:
        """Show a selection that was made elsewhere."""
        if rows is not self.cells.tinted:
            self.cells.tinted = rows
            if not np.array_equal(rows, self.selected_rows()):
                self._showing = True
                self.clearSelection()
                self._showing = False
                if len(rows):
                    order = self.cells.order
                    first = rows[0] if order is None else np.isin(order, rows).argmax()
                    self.scrollTo(self.cells.index(int(first), max(self.columnAt(0), 0)))
            self.viewport().update()

    def spotlight(self, cluster: int | None) -> None:
        """Wash one cluster's rows in its colour."""
        if cluster != self.cells.spotlit:
            self.cells.spotlit = cluster
            self.viewport().update()

    def selected_rows(self) -> Rows:
        """The table's rows that have a selected cell, rising."""
        chosen = np.zeros(self.cells.rowCount(), bool)
        for block in self.selectionModel().selection():  # type: ignore[attr-defined]
            chosen[block.top() : block.bottom() + 1] = True
        order = self.cells.order
        return np.flatnonzero(chosen) if order is None else np.sort(order[chosen])

    def copy(self, form: str = "as_tsv") -> None:
        """The selected rows under their headers; the whole table unless several are selected."""
        from kmeans_gui.export.tabular import markup

        source, order, rows = self.cells.source, self.cells.order, self.selected_rows()
        rows = rows if len(rows) > 1 else np.arange(source.rows)
        if order is not None:
            rows = order[np.isin(order, rows)]
        if len(rows) * self.cells.columnCount() > _MOST_COPIED_CELLS:
            self.refused.emit(
                Refusal(tr("That is too much to copy. Select fewer rows, or export."))
            )
        elif len(rows):
            arguments = (source.part(rows),) if isinstance(source, Pages) else (source, rows)
            content = QMimeData()
            content.setText(getattr(markup, form)(*arguments))
            if form == "as_tsv" and len(rows) * self.cells.columnCount() <= _MOST_HTML_CELLS:
                content.setHtml(markup.as_html(*arguments))
            QGuiApplication.clipboard().setMimeData(content)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._open_menu(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.keyCombination() == _MENU_KEYS:
            cursor = self.visualRect(self.currentIndex()) & self.viewport().rect()
            self._open_menu(self.viewport().mapToGlobal(cursor.center()))
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def _open_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for form, title in _FORMATS.items():
            add_command(menu, tr(title), partial(self.copy, form))
        menu.addSeparator()
        menu.addActions(self.actions())
        menu.popup(at)

    def _report_selection(self) -> None:
        if not self._showing:
            self.picked.emit(self.selected_rows())

    def _widen_on_scroll(self) -> None:
        if (self._unmeasured or isinstance(self.cells.source, Pages)) and not self._showing:
            self._widen_columns()

    def _newly_near(self) -> set[int]:
        """The unmeasured columns around those in view. The caller is to measure them."""
        left = max(self.columnAt(0), 0)
        near = self._unmeasured.intersection(range(left - _NEAR_COLUMNS, left + _NEAR_COLUMNS))
        self._unmeasured -= near
        return near

    def _widen_columns(self) -> None:
        """By the first rows, or a paged table's rows in sight, whose numbers and notes grow.

        They narrow only for new headers, so steps do not shake them.
        """
        source, headers = self.cells.source, self.cells.headers
        table, measure = source.locate(0)[0], self.fontMetrics().horizontalAdvance
        if headers != self._measured:
            self._measured, self._unmeasured = headers, set(range(len(headers)))
        top, count, left, afresh = 0, 12, 0, self._newly_near()
        if isinstance(source, Pages):
            top, left = max(self.rowAt(0), 0), max(self.columnAt(0), 0)
            count = max(count, self.height() // self.verticalHeader().defaultSectionSize())
        lines = [source.locate(row) for row in range(top, min(top + count, source.rows))]
        for column in afresh.union(range(len(headers))[left : left + 12]):
            cells = max((measure(page.aligned(line, column)) for page, line in lines), default=0)
            swatch = 22 if table.swatches is not None and column == table.swatch_column else 0
            width = min(
                max(
                    measure(headers[column]) + 18,
                    cells + swatch + 16,
                    64 if column < table.typed else 40,
                ),
                320,
            )
            if column in afresh or width > self.columnWidth(column):
                self.setColumnWidth(column, width)
