"""The item model with one row for each of the table's columns."""

from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor

from kmeans_gui.data.table.column import ROLE_TITLES
from kmeans_gui.data.table.column_lookup import USED
from kmeans_gui.data.table.table import Role
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.column_summaries import ColumnSummaries
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.column_overview import recoding_text, values_text
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.builders import plain_tip
from kmeans_gui.ui.widgets.table_view import Index

_Item, _Flag, _Align = Qt.ItemDataRole, Qt.ItemFlag, Qt.AlignmentFlag
_ROOT = QModelIndex()


class Field(IntEnum):
    NAME = 0
    ROLE = 1
    DISTRIBUTION = 2
    VALUES = 3
    GAPS = 4
    SHARE = 5
    LOG = 6
    RECODING = 7


_HEADERS = {
    Field.NAME: (mark("Column"), mark("Tick the columns to cluster. Double-click to rename one.")),
    Field.ROLE: (
        mark("Role"),
        mark("Only features are clustered. A known class is compared with the result."),
    ),
    Field.DISTRIBUTION: (
        mark("Distribution"),
        mark("A histogram, after any log, or the size of each category"),
    ),
    Field.VALUES: (mark("Values"), mark("The range, or the commonest categories")),
    Field.GAPS: (mark("Gaps"), mark("Blank cells, and values treated as missing")),
    Field.SHARE: (
        mark("Share of variance"),
        mark("How much the column counts in the distances, after its log and scaling"),
    ),
    Field.LOG: (mark("Log"), mark("Cluster ln(1 + x), so that a few large values count for less")),
    Field.RECODING: (mark("Recoded"), mark("Values treated as missing, and marks read as 0")),
}


class ColumnList(QAbstractTableModel):
    """A change to a row that is among the `selected` goes to all of them."""

    def __init__(self, model: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self.table = model, model.table
        self.summaries = ColumnSummaries(model)
        self.selected: list[int] = []
        self.largest_share = 1.0
        self._document = model.document

    def refresh(self) -> None:
        table, document = self._model.table, self._model.document
        self.summaries.update()
        self.largest_share = max(self.summaries.shares.values(), default=0.0) or 1.0
        if (document, len(table.columns)) != (self._document, len(self.table.columns)):
            self.beginResetModel()
            self.table, self._document, self.selected = table, document, []
            self.endResetModel()
        self.table = table

    def with_companions(self, row: int) -> list[int]:
        return self.selected if row in self.selected else [row]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Field)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Item.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role in (_Item.DisplayRole, _Item.ToolTipRole):
            return tr(_HEADERS[Field(section)][role == _Item.ToolTipRole])
        return _alignment(section) if role == _Item.TextAlignmentRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable
        if index.column() == Field.NAME:
            return flags | _Flag.ItemIsEditable | _Flag.ItemIsUserCheckable
        return flags | _Flag.ItemIsUserCheckable if index.column() == Field.LOG else flags

    def data(self, index: Index, role: int = _Item.DisplayRole) -> Any:
        row, field = index.row(), index.column()
        column = self.table.columns[row]
        if role in (_Item.DisplayRole, _Item.EditRole):
            return self._text(row, field)
        if role == _Item.ToolTipRole:
            return plain_tip(
                self._text(row, Field.VALUES if field == Field.DISTRIBUTION else field)
            )
        if role == _Item.TextAlignmentRole:
            return _alignment(field)
        if role == _Item.ForegroundRole and (column.role not in USED or field == Field.SHARE):
            return QColor(theme.current().quiet)
        if role == _Item.CheckStateRole and field == Field.NAME:
            return _state(column.role in USED)
        if role == _Item.CheckStateRole and field == Field.LOG and column.role == Role.FEATURE:
            return _state(column.treatment.log)
        return None

    def setData(self, index: Index, value: Any, role: int = _Item.EditRole) -> bool:
        row, model = index.row(), self._model
        if role == _Item.EditRole:
            if value != self.table.columns[row].name:
                model.editor.rename_column(row, str(value))
            return True
        ticked = Qt.CheckState(value) == Qt.CheckState.Checked
        if index.column() == Field.LOG:
            model.preparer.set_log(self.with_companions(row), ticked)
        else:
            model.preparer.use(self.with_companions(row), ticked)
        return True

    @property
    def _leaves_out_categories(self) -> bool:
        return self._model.method.columns(self._model.settings.distance) == "numbers"

    def _text(self, row: int, field: int) -> str:
        column, summary = self.table.columns[row], self.summaries.of(row)
        match field:
            case Field.NAME:
                return column.name
            case Field.ROLE:
                return tr(ROLE_TITLES[column.role])
            case Field.VALUES if summary:
                return values_text(summary)
            case Field.GAPS if summary and summary.gaps:
                return f"{summary.gaps:,}"
            case Field.SHARE if row in self.summaries.shares:
                return f"{self.summaries.shares[row]:.1%}"
            case Field.SHARE if column.role == Role.CATEGORY and self._leaves_out_categories:
                return tr("not used by {method}", method=tr(self._model.method.title))
            case Field.RECODING:
                return recoding_text(column)
        return ""


def _alignment(field: int) -> Qt.AlignmentFlag:
    return (_Align.AlignRight if field == Field.GAPS else _Align.AlignLeft) | _Align.AlignVCenter


def _state(ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
