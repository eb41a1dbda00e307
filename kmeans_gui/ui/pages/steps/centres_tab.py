"""The centres at every iteration."""

from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.run_tables import history_table
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import Actions, row
from kmeans_gui.ui.widgets.table_view import DisplayTableView


class CentresTab(Panel):
    def __init__(self, model: Workspace, _actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        self.table = DisplayTableView("centres", tr("Centres by iteration"))
        self.table.refused.connect(model.refuse)
        model.selection.changed.connect(self._spotlight)
        self.setLayout(row(self.table))

    def _spotlight(self) -> None:
        self.table.spotlight(self.model.selection.cluster)

    def refresh(self) -> None:
        self._spotlight()
        table = self.model.on_demand.about("centres", lambda result, _: history_table(result))
        grown = table is not None and table.rows != self.table.cells.rowCount()
        self.table.show_table(table)
        if grown:
            self.table.scrollToBottom()
