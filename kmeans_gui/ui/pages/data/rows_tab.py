"""The table as read, with the buttons that take rows out of the clustering and bring them back."""

import numpy as np
from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QTableView

from kmeans_gui.arrays import Rows
from kmeans_gui.data.table.edits import InTurn
from kmeans_gui.data.table.restore_line import RestoreLine
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.pages.data.row_list import STATUS, RowList
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import ActionButton, Actions, Caption, button, column, row

_MEASURED_COLUMNS = 200


class RowsTab(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.selection.changed)
        self.rows, self.view = RowList(self), QTableView()
        self._showing, self._measured = False, (-1, -1)
        view = self.view
        view.setObjectName("rows_view")
        view.setAccessibleName(tr("Table"))
        view.setModel(self.rows)
        view.setSelectionBehavior(view.SelectionBehavior.SelectRows)
        view.setHorizontalScrollMode(view.ScrollMode.ScrollPerPixel)
        view.setFrameShape(view.Shape.NoFrame)
        view.setWordWrap(False)
        view.setTabKeyNavigation(False)
        view.horizontalHeader().setSectionsClickable(False)
        view.horizontalHeader().setHighlightSections(False)
        side, height = view.verticalHeader(), self.fontMetrics().height() + 5
        side.setHighlightSections(False)
        side.setMinimumSectionSize(height)
        side.setDefaultSectionSize(height)
        for header in (side, view.horizontalHeader()):
            # Otherwise each repaint asks, cell by cell, whether a whole column is selected.
            header.setSelectionModel(QItemSelectionModel(self.rows, self))
        view.selectionModel().selectionChanged.connect(self._report_selection)
        self.status = Caption(kind="quiet")
        self.restore = button(
            tr("Bring back"), self._restore, tr("Make the selected skipped lines rows of the table")
        )
        self.include_all = ActionButton(actions["include_all"])
        self._excluding = [ActionButton(actions[name]) for name in ("exclude", "exclude_outliers")]
        tools = row((self.status, 1), self.restore, self.include_all, *self._excluding)
        tools.setContentsMargins(9, 5, 6, 5)
        self.setLayout(column(tools, (view, 1), spacing=0))

    def refresh(self) -> None:
        model, table = self.model, self.model.table
        features = model.projection.features if model.current and model.projection else None
        self._showing = True
        self.rows.show(table, features.rows if features else None)
        self._show_selection(model.selection.rows)
        self._showing = False
        counts = (
            (tr("Clustered: {count}"), len(features.rows) if features else 0),
            (tr("With gaps, left out: {count}"), features.lost_to_gaps if features else 0),
            (tr("Excluded: {count}"), len(table.excluded_rows)),
            (tr("Lines skipped: {count}"), len(self.rows.skipped)),
        )
        self.status.setText(" · ".join(text.format(count=f"{n:,}") for text, n in counts if n))
        self.view.setColumnHidden(STATUS, not any(count for _, count in counts[1:]))
        self.include_all.setVisible(table.excluded is not None and not table.picture)
        for excluding in self._excluding:
            excluding.setVisible(not table.picture)
        self.restore.setVisible(bool(self.rows.skipped))
        self.restore.setEnabled(bool(self._selected_lines()))
        self._fit_columns()
        self.view.viewport().update()
        self.view.verticalHeader().viewport().update()

    def _selected_places(self) -> Rows:
        chosen = np.zeros(self.rows.rowCount(), bool)
        for block in self.view.selectionModel().selection():  # type: ignore[attr-defined]
            chosen[block.top() : block.bottom() + 1] = True
        return np.flatnonzero(chosen)

    def _selected_lines(self) -> list[int]:
        """The numbers of the selected skipped lines that could be rows."""
        if not (skipped := self.rows.skipped):
            return []
        places = np.intersect1d(list(skipped), self._selected_places(), assume_unique=True)
        lines = (skipped[place] for place in places.tolist())
        return [each.line for each in lines if each.fits(len(self.rows.table.columns))]

    def _report_selection(self) -> None:
        if not self._showing:
            self.model.selection.select(self.rows.rows_at(self._selected_places()))
            self.invalidate()

    def _show_selection(self, rows: Rows) -> None:
        """Rows that were selected elsewhere are tinted: Qt's selections slow with each block."""
        if rows is self.rows.tinted:
            return
        self.rows.tinted = rows
        if not np.array_equal(rows, self.rows.rows_at(self._selected_places())):
            self.view.clearSelection()
            for place in self.rows.places_of(rows[:1]).tolist():
                self.view.scrollTo(self.rows.index(place, max(self.view.columnAt(0), 0)))

    def _restore(self) -> None:
        self.model.edit(InTurn(tuple(map(RestoreLine, self._selected_lines()))))

    def _fit_columns(self) -> None:
        """By the first rows, and once for each document, so that the user's widths stay."""
        if (shape := (self.model.document, self.rows.columnCount())) == self._measured:
            return
        self._measured, measure = shape, self.fontMetrics().horizontalAdvance
        self.view.scrollToTop()
        statuses = [self.rows.text(place, STATUS) for place in self.rows.skipped]
        widest = max(map(measure, [tr("Not clustered"), *statuses]))
        self.view.setColumnWidth(STATUS, widest + 20)
        for section, cells in enumerate(self.model.table.columns[:_MEASURED_COLUMNS], 1):
            widest = max(map(measure, [cells.name, *cells.texts(slice(20))]))
            self.view.setColumnWidth(section, min(max(widest + 20, 56), 260))
