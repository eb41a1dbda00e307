"""Another file's rows, each with its nearest centre, and their shares of the clusters."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.export.formats import TABLE_SUFFIXES
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.model.storage import exports
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs import file_dialogs
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets.builders import column, label, switch
from kmeans_gui.ui.widgets.table_view import DisplayTableView

_MOST_SHARES_IN_VIEW = 7


class AssignedDialog(Dialog):
    def __init__(self, model: Workspace, parent: QWidget, assigned: exports.AssignedFile) -> None:
        super().__init__(parent, "assigned_dialog", tr("Assigned rows"))
        self._model, self._assigned = model, assigned
        self.shares = DisplayTableView("shares", assigned.shares.title)
        self.shares.show_table(assigned.shares)
        lines = min(assigned.shares.rows, _MOST_SHARES_IN_VIEW)
        header = self.shares.horizontalHeader().sizeHint().height()
        self.shares.setFixedHeight(header + (2 * lines + 1) * self.shares.rowHeight(0) // 2)
        self.table = DisplayTableView("assigned", tr("Assigned rows"), numbered=True)
        self.table.show_table(assigned.rows)
        self.only_far = switch("only_far", tr("Show only the far rows"), self._filter)
        self.finish_with(tr("Save…"))
        advice = label(tr("Each row has its nearest centre, with the same scaling."), wrap=True)
        self.problem.setText(in_turn(assigned.notes))
        parts = advice, self.shares, self.problem, self.only_far, (self.table, 1), self.buttons
        self.setLayout(column(*parts, margin=12))
        self.problem.setVisible(bool(assigned.notes))
        self.only_far.setVisible(assigned.far.rows > 0)
        self.resize(820, 600)

    def accept(self) -> None:
        if path := file_dialogs.to_save(self, self._model, " assigned", *TABLE_SUFFIXES):
            exports.export_table(self._model, self._assigned.rows, path)
            super().accept()

    def _filter(self, only_far: bool) -> None:
        self.table.show_table(self._assigned.far if only_far else self._assigned.rows)
        self.table.verticalHeader().setVisible(not only_far)
