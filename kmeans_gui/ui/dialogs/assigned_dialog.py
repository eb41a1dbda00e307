"""Another file's rows, each with its nearest centre."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.export.formats import TABLE_SUFFIXES
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.storage import exports
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.ui.dialogs import file_dialogs
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets.builders import column, label
from kmeans_gui.ui.widgets.table_view import DisplayTableView


class AssignedDialog(Dialog):
    def __init__(self, model: Workspace, parent: QWidget, table: DisplayTable) -> None:
        super().__init__(parent, "assigned_dialog", tr("Assigned rows"))
        self._model, self._display_table = model, table
        self.table = DisplayTableView("assigned", tr("Assigned rows"), numbered=True)
        self.table.show_table(table)
        self.finish_with(tr("Save…"))
        advice = label(
            tr(
                "Each row has its nearest centre, with the same scaling. Rows with a gap have none."
            ),
            wrap=True,
        )
        self.setLayout(column(advice, (self.table, 1), self.buttons, margin=12))
        self.resize(760, 460)

    def accept(self) -> None:
        if path := file_dialogs.to_save(self, self._model, " assigned", *TABLE_SUFFIXES):
            exports.export_table(self._model, self._display_table, path)
            super().accept()
