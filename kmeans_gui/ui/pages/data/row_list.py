"""The item model of the table as it was read, with the skipped lines in their places."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor

from kmeans_gui.arrays import Rows
from kmeans_gui.data.skipped_lines import SKIP_TITLES, SkippedLine
from kmeans_gui.data.table.table import Role, Table
from kmeans_gui.i18n.messages import tr
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.builders import plain_tip
from kmeans_gui.ui.widgets.table_view import Index

_Item, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_ROOT = QModelIndex()

STATUS = 0
"""The column that says why a line is not clustered. The table's columns follow it."""


class RowList(QAbstractTableModel):
    """A place is a position in this list: either a row of the table or a skipped line."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table = Table.blank()
        self.clustered: Rows | None = None
        """The rows that have points, if that is known."""
        self.tinted: Rows = np.empty(0, np.intp)
        """The selected rows, rising."""
        self.skipped: dict[int, SkippedLine] = {}
        self._skipped_places: Rows = np.empty(0, np.intp)

    def show(self, table: Table, clustered: Rows | None) -> None:
        lines = table.provenance.skipped_lines if table.provenance else ()
        skipped = {min(line.row, table.rows) + above: line for above, line in enumerate(lines)}
        reshaped = (table.rows + len(skipped), len(table.columns) + 1) != (
            self.rowCount(),
            self.columnCount(),
        )
        if reshaped:
            self.beginResetModel()
        self.table, self.clustered, self.skipped = table, clustered, skipped
        self._skipped_places = np.array(sorted(skipped), np.intp)
        if reshaped:
            self.endResetModel()
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(table.columns))

    def rows_at(self, places: Rows) -> Rows:
        """The table's rows among these places."""
        places = places[~np.isin(places, self._skipped_places)]
        return places - self._skipped_places.searchsorted(places)

    def places_of(self, rows: Rows) -> Rows:
        rows_above = self._skipped_places - np.arange(len(self._skipped_places))
        return rows + rows_above.searchsorted(rows, "right")

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.table.rows + len(self.skipped)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns) + 1

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Item.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            numbered = role == _Item.DisplayRole and section not in self.skipped
            return self._row(section) + 1 if numbered else None
        if role in (_Item.DisplayRole, _Item.ToolTipRole):
            name = (
                tr("Not clustered") if section == STATUS else self.table.columns[section - 1].name
            )
            return name if role == _Item.DisplayRole else plain_tip(name)
        return self._alignment(section) if role == _Item.TextAlignmentRole else None

    def data(self, index: Index, role: int = _Item.DisplayRole) -> Any:
        place, section = index.row(), index.column()
        if role == _Item.DisplayRole:
            return self.text(place, section)
        if role == _Item.TextAlignmentRole:
            return self._alignment(section)
        if role == _Item.ToolTipRole and place in self.skipped:
            return plain_tip("  ".join(self.skipped[place].cells))
        if role == _Item.ForegroundRole and self._status(place):
            return QColor(theme.current().quiet)
        if role == _Item.BackgroundRole:
            if place not in self.skipped and _among(self._row(place), self.tinted):
                return QColor(theme.current().wash)
            if self._is_gap(place, section):
                return QColor(theme.current().warning_wash)
            return QColor(theme.current().window) if self._status(place) else None
        return None

    def text(self, place: int, section: int) -> str:
        if section == STATUS:
            return self._status(place)
        if line := self.skipped.get(place):
            return line.cells[section - 1] if section <= len(line.cells) else ""
        return self.table.columns[section - 1].text(self._row(place))

    def _row(self, place: int) -> int:
        return place - int(self._skipped_places.searchsorted(place))

    def _status(self, place: int) -> str:
        if line := self.skipped.get(place):
            return tr("Line {line}: {reason}", line=line.line, reason=tr(SKIP_TITLES[line.reason]))
        row, kept = self._row(place), self.clustered
        if self.table.excluded is not None and self.table.excluded[row]:
            return tr("Excluded")
        if kept is not None and not _among(row, kept):
            return tr("Has a gap")
        return ""

    def _is_gap(self, place: int, section: int) -> bool:
        if section == STATUS or place in self.skipped:
            return False
        column = self.table.columns[section - 1]
        return column.role == Role.FEATURE and bool(
            np.isnan(column.treated.numbers[self._row(place)])
        )

    def _alignment(self, section: int) -> Qt.AlignmentFlag:
        numeric = section != STATUS and self.table.columns[section - 1].is_numeric
        return (_Align.AlignRight if numeric else _Align.AlignLeft) | _Align.AlignVCenter


def _among(row: int, rising: Rows) -> bool:
    place = int(rising.searchsorted(row))
    return row in rising[place : place + 1]
