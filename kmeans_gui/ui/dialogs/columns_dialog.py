"""Each column's role, to see and to change."""

from functools import partial

from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from kmeans_gui.data.table.column import ROLE_TITLES
from kmeans_gui.data.table.table import Role, Table
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets.builders import Choice, column, label

_SAMPLE_ROWS = 4


def names_with_roles(table: Table) -> list[str]:
    """Headers that say so wherever a column is not a plain feature."""
    return [
        cells.name
        if cells.role == Role.FEATURE
        else f"{cells.name} ({tr(ROLE_TITLES[cells.role])})"
        for cells in table.columns
    ]


class ColumnsDialog(Dialog):
    """Changes apply at once, and can be undone."""

    def __init__(self, model: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "columns_dialog", tr("Columns"))
        self._model, columns = model, model.table.columns
        table = QTableWidget(len(columns), 3)
        table.setAccessibleName(tr("Columns"))
        table.setHorizontalHeaderLabels([tr("Column"), tr("Role"), tr("First values")])
        table.setEditTriggers(table.EditTrigger.NoEditTriggers)
        table.setSelectionMode(table.SelectionMode.NoSelection)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.setWordWrap(False)
        titles = {role: tr(title) for role, title in ROLE_TITLES.items()}
        self.roles = []
        for index, cells in enumerate(columns):
            role = Choice(f"role_{index}", tr("Role"), partial(self._choose, index), titles)
            self.roles.append(role)
            table.setItem(index, 0, QTableWidgetItem(cells.name))
            table.setCellWidget(index, 1, role)
            table.setItem(index, 2, QTableWidgetItem(", ".join(cells.texts(slice(_SAMPLE_ROWS)))))
        self.finish_with_close()
        advice = label(
            tr("Only features are clustered. A known class is compared with the result.")
        )
        self.setLayout(column(advice, table, self.problem, self.buttons, margin=12))
        self.resize(600, min(560, 170 + 31 * len(columns)))
        self._show_roles()

    def _choose(self, index: int, role: Role) -> None:
        self._model.editor.set_role(index, role)
        notice = self._model.notice
        self.problem.setText(notice.text if notice and notice.problem else "")
        self._show_roles()

    def _show_roles(self) -> None:
        for role, cells in zip(self.roles, self._model.table.columns, strict=False):
            role.select(cells.role)
