"""The table of points: edit it, sort it, and see each row's cluster."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QInputDialog, QMenu

from kmeans_gui.arrays import Rows
from kmeans_gui.data.table.column import ROLE_TITLES
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.column_overview import names_with_roles
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.run_tables import input_table, points_table
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import ActionButton, Actions, add_command, column, row
from kmeans_gui.ui.widgets.start_menu import StartMenu
from kmeans_gui.ui.widgets.table_view import DisplayTableView


class PointsTab(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        self._sorting: tuple[int, bool] | None = None
        self._document = model.document
        self.table = DisplayTableView("points", tr("Points"), numbered=True)
        self.table.cells.editable = lambda column: column < len(model.table.columns)
        self.table.cells.write = lambda row, column, text: model.editor.type_cells(
            [row], column, [[text]]
        )
        self.table.picked.connect(model.selection.select)
        self.table.pointed.connect(model.selection.point_at)
        self.table.refused.connect(model.refuse)
        self.table.addActions(
            [actions["paste"], actions["add_row"], actions["delete"], actions["exclude"]]
        )
        self.table.addAction(StartMenu(model, self).menuAction())
        model.selection.changed.connect(self._show_selection)
        header = self.table.horizontalHeader()
        # A click on a header sorts; selecting a million cells with it would help nobody.
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        header.sectionClicked.connect(self._sort)
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(self._column_menu)
        buttons = column(
            *(ActionButton(actions[name]) for name in ("add_row", "delete")), None, margin=6
        )
        self.setLayout(row((self.table, 1), buttons, spacing=0))

    def refresh(self) -> None:
        model, table = self.model, self.model.table
        if model.document != self._document:
            self._document, self._sorting = model.document, None
            self.table.scrollToTop()
        display_table = None
        if model.result is not None and model.result.is_assigned:
            display_table = model.on_demand.about("points", lambda result, _: points_table(result))
        display_table = display_table or input_table(table)
        headers = names_with_roles(table) + display_table.names[display_table.typed :]
        order = self._order(display_table)
        if self._sorting and order is not None:
            headers[self._sorting[0]] += " ▼" if self._sorting[1] else " ▲"
        self.table.show_table(display_table, order, headers)
        self.table.mark_edited(table.row_states)
        self._show_selection()

    def paste(self, text: str) -> None:
        """From the current cell on, adding rows if it runs past the end."""
        from kmeans_gui.data.readers.typed.clipboard import parse_cells

        try:
            texts = parse_cells(text)
        except Refusal as refusal:
            self.model.refuse(refusal)
            return
        at, cells = self.table.currentIndex(), self.table.cells
        places = range(at.row(), at.row() + len(texts))
        rows = [cells.row_at(place) if place < cells.rowCount() else place for place in places]
        self.model.editor.type_cells(rows, at.column(), texts)

    def _show_selection(self) -> None:
        if self.isVisible():
            selection = self.model.selection
            self.table.tint(selection.rows)
            self.table.spotlight(selection.cluster)

    def _order(self, table: DisplayTable) -> Rows | None:
        if self._sorting is None or self._sorting[0] >= len(table.columns):
            return None
        cells, falling = table.columns[self._sorting[0]], self._sorting[1]
        order = self.model.on_demand.derived("order", cells, lambda _: cells.sort_order())
        if order is None or not falling:
            return order
        filled = np.count_nonzero(~np.isnan(cells.numbers)) if cells.is_numeric else len(order)
        return np.concatenate([order[:filled][::-1], order[filled:]])

    def _sort(self, column: int) -> None:
        """Rising, then falling, then as in the file."""
        turns = {(column, False): (column, True), (column, True): None}
        self._sorting = turns.get(self._sorting or (-1, False), (column, False))
        self.table.clearSelection()
        self.refresh()

    def _column_menu(self, at: QPoint) -> None:
        header, editor = self.table.horizontalHeader(), self.model.editor
        index = header.logicalIndexAt(at)
        if not 0 <= index < len(self.model.table.columns):
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for role, title in ROLE_TITLES.items():
            action = add_command(menu, tr(title), partial(editor.set_role, index, role))
            action.setCheckable(True)
            action.setChecked(role == self.model.table.columns[index].role)
        menu.addSeparator()
        menu.addAction(tr("Rename…"), lambda: self._rename(index))
        menu.popup(header.mapToGlobal(at))

    def _rename(self, index: int) -> None:
        old = self.model.table.columns[index].name
        name, accepted = QInputDialog.getText(self, tr("Rename column"), tr("Name"), text=old)
        if accepted:
            self.model.editor.rename_column(index, name)
