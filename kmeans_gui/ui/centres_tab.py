"""The centres at every iteration."""

from kmeans_gui.analysis.sheets import history_sheet
from kmeans_gui.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panel import Panel
from kmeans_gui.ui.sheet_view import SheetView
from kmeans_gui.ui.widgets import Actions, row


class CentresTab(Panel):
    def __init__(self, model: Workspace, _actions: Actions) -> None:
        super().__init__(model, model.insights.changed)
        self.table = SheetView("centres", tr("Centres by iteration"))
        self.table.refused.connect(model.refuse)
        model.selection.changed.connect(self._spotlight)
        self.setLayout(row(self.table))

    def _spotlight(self) -> None:
        self.table.spotlight(self.model.selection.cluster)

    def refresh(self) -> None:
        self._spotlight()
        sheet = self.model.insights.about("centres", lambda result, _: history_sheet(result))
        grown = sheet is not None and sheet.rows != self.table.cells.rowCount()
        self.table.show_sheet(sheet)
        if grown:
            self.table.scrollToBottom()
