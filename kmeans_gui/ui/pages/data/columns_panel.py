"""The overview of the columns, with the controls that change the selected ones."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from kmeans_gui.data.features.column_summary import MOST_CATEGORIES
from kmeans_gui.data.table.column import ROLE_TITLES
from kmeans_gui.data.table.table import Role
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.pages.data.column_delegate import ColumnDelegate
from kmeans_gui.ui.pages.data.column_list import ColumnList, Field
from kmeans_gui.ui.pages.data.recoding_dialogs import MissingDialog, OrderDialog
from kmeans_gui.ui.panels.gap_choice import GapChoice
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import (
    Caption,
    Choice,
    add_command,
    button,
    column,
    label,
    row,
    switch,
)

_DIGITS_WIDE = {
    Field.ROLE: 17,
    Field.DISTRIBUTION: 20,
    Field.GAPS: 9,
    Field.SHARE: 20,
    Field.LOG: 6,
    Field.RECODING: 15,
}


class ColumnsView(QTableView):
    def __init__(self, model: Workspace) -> None:
        super().__init__()
        self.setObjectName("columns_view")
        self.setAccessibleName(tr("Columns"))
        self._model, self.columns = model, ColumnList(model, self)
        self.setModel(self.columns)
        self.setItemDelegate(ColumnDelegate(self.columns, self))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setFrameShape(self.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 13)
        header, digit = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        header.setSectionsClickable(False)
        # Otherwise each repaint asks, cell by cell, whether a whole field is selected.
        header.setSelectionModel(QItemSelectionModel(self.columns, self))
        for field in Field:
            if field in _DIGITS_WIDE:
                header.resizeSection(field, _DIGITS_WIDE[field] * digit)
            else:
                header.setSectionResizeMode(field, QHeaderView.ResizeMode.Stretch)

    def selected_columns(self) -> list[int]:
        blocks = self.selectionModel().selection()
        return sorted({row for b in blocks for row in range(b.top(), b.bottom() + 1)})  # type: ignore[attr-defined]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A role opens its menu at the first click, and keeps the other rows selected."""
        index = self.indexAt(event.position().toPoint())
        if index.column() != Field.ROLE or event.modifiers() != Qt.KeyboardModifier.NoModifier:
            super().mousePressEvent(event)
            return
        if index.row() not in self.columns.selected:
            self.selectRow(index.row())
        chosen, menu = self.columns.selected, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for role, title in roles_for(chosen).items():
            action = add_command(menu, title, partial(self._model.preparer.set_role, chosen, role))
            action.setCheckable(True)
            action.setChecked(role == self.columns.table.columns[index.row()].role)
        menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))


def roles_for(columns: list[int]) -> dict[Role, str]:
    """A table has only one row name and one known class."""
    barred = (Role.NAME, Role.CLASS) if len(columns) > 1 else ()
    return {role: tr(title) for role, title in ROLE_TITLES.items() if role not in barred}


class ColumnsPanel(Panel):
    def __init__(self, model: Workspace) -> None:
        super().__init__(model, model.on_demand.changed, model.noticed, card=True)
        self.view = ColumnsView(model)
        self.columns = self.view.columns
        self.view.selectionModel().selectionChanged.connect(self._show_selected)
        self.status = Caption(kind="quiet")
        self.role = Choice("role", tr("The role of the selected columns"), self._set_role).fitted()
        self.log = switch(
            "log",
            tr("Log"),
            lambda log: model.preparer.set_log(self.columns.selected, log),
            tr("Cluster ln(1 + x), so that a few large values count for less"),
        )
        self.missing = button(
            tr("Missing values…"),
            lambda: MissingDialog(model, self.columns.selected, self).open(),
            tr("Values treated as missing, and marks read as 0"),
        )
        self.order = button(
            tr("Order…"),
            lambda: OrderDialog(model, self.columns.selected, self._categories(), self).open(),
            tr("Put the categories in order, to use them as numbers"),
        )
        self.gaps, self._gaps_title = GapChoice("gaps", model), label(tr("Gaps"))
        self.gaps.fitted()
        tools = row(
            label(tr("Columns"), "heading"),
            (self.status, 1),
            self.role,
            self.log,
            self.missing,
            self.order,
            self._gaps_title,
            self.gaps,
            spacing=8,
        )
        tools.setContentsMargins(9, 5, 6, 5)
        self.setLayout(column(tools, (self.view, 1), margin=1, spacing=0))

    def refresh(self) -> None:
        model, columns = self.model, self.model.table.columns
        self.columns.refresh()
        recoded = any(each.treatment.missing or each.treatment.zero for each in columns)
        self.view.setColumnHidden(Field.RECODING, not recoded)
        self.view.viewport().update()
        if model.current and model.projection:
            for widget in (self.gaps, self._gaps_title):
                widget.setVisible(bool(model.projection.features.gaps.any()))
        self.gaps.show_settings(model.settings)
        self._show_selected()

    def full_height(self) -> int:
        """The height at which no column needs scrolling to."""
        rows = len(self.model.table.columns) * self.view.verticalHeader().defaultSectionSize()
        return self.view.y() + self.view.horizontalHeader().sizeHint().height() + rows + 8

    def _show_selected(self) -> None:
        indices = self.columns.selected = self.view.selected_columns()
        chosen = [self.columns.table.columns[index] for index in indices]
        self.status.setText(
            tr("Selected: {count}", count=f"{len(chosen):,}")
            if chosen
            else tr("Select one or several to change them.")
        )
        roles = {each.role for each in chosen}
        offered: dict[Role | None, str] = {} if len(roles) == 1 else {None: tr("Role")}
        offered.update(roles_for(indices).items())
        self.role.offer(offered, next(iter(roles)) if len(roles) == 1 else None)
        features = [each for each in chosen if each.role == Role.FEATURE]
        self.log.setChecked(bool(features) and all(each.treatment.log for each in features))
        self.log.setEnabled(bool(features))
        self.role.setEnabled(bool(chosen))
        self.missing.setEnabled(bool(chosen))
        self.order.setVisible(any(not each.is_numeric for each in self.columns.table.columns))
        self.order.setEnabled(1 < len(self._categories()) <= MOST_CATEGORIES)

    def _set_role(self, role: Role | None) -> None:
        if role is not None:
            self.model.preparer.set_role(self.columns.selected, role)
        self.invalidate()

    def _categories(self) -> list[str]:
        """Those of the selected columns, any order first; none unless all can be ordered."""
        found: list[str] = []
        for index in self.columns.selected:
            summary, cells = self.columns.summaries.of(index), self.columns.table.columns[index]
            if summary is None or cells.is_numeric or summary.distinct > MOST_CATEGORIES:
                return []
            found += [*cells.treatment.order, *sorted(summary.categories, key=str.casefold)]
        return list(dict.fromkeys(found))
