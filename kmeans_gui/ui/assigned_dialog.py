"""Another file's rows, each with its nearest centre."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.analysis.sheets import Sheet
from kmeans_gui.messages import tr
from kmeans_gui.model import exports
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui import file_dialogs
from kmeans_gui.ui.dialog import Dialog
from kmeans_gui.ui.sheet_view import SheetView
from kmeans_gui.ui.widgets import column, label


class AssignedDialog(Dialog):
    def __init__(self, model: Workspace, parent: QWidget, sheet: Sheet) -> None:
        super().__init__(parent, "assigned_dialog", tr("Assigned rows"))
        self._model, self._sheet = model, sheet
        self.table = SheetView("assigned", tr("Assigned rows"), numbered=True)
        self.table.show_sheet(sheet)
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
        if path := file_dialogs.to_save(self, self._model, " assigned", ".csv", ".xlsx"):
            exports.export_sheet(self._model, self._sheet, path)
            super().accept()
