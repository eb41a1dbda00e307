"""A picture's palette, beside its error and its compression."""

from PySide6.QtCore import QModelIndex

from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.reduction import is_picture
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.progress import Progress
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.palette_tables import compression_table, palette_table
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.picture_view import toggle_cluster
from kmeans_gui.ui.widgets.builders import Actions, halves
from kmeans_gui.ui.widgets.table_view import DisplayTableView


class PaletteTab(Panel):
    def __init__(self, model: Workspace, _actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        self.colours = DisplayTableView("palette", tr("Palette"))
        self.measures = DisplayTableView("compression", tr("Error and compression"))
        for table in (self.colours, self.measures):
            table.refused.connect(model.refuse)
        self.colours.clicked.connect(self._choose)
        model.selection.changed.connect(self._spotlight)
        self.setLayout(halves(self.colours, self.measures, 0.44))

    def refresh(self) -> None:
        self._spotlight()
        result, on_demand = self.model.result, self.model.on_demand
        tables = on_demand.about("palette", _tables) if result and is_picture(result) else None
        # While a run plays, the last numbers stay until the next are known, so as not to blink.
        if tables or not (self.model.player.playing and on_demand.working_on("palette")):
            colours, measures = tables or (None, None)
            self.colours.show_table(colours)
            self.measures.show_table(measures)

    def _spotlight(self) -> None:
        self.colours.spotlight(self.model.selection.cluster)

    def _choose(self, cell: QModelIndex) -> None:
        toggle_cluster(self.model, cell.row())


def _tables(result: Result, progress: Progress) -> tuple[DisplayTable, DisplayTable]:
    return palette_table(result, progress), compression_table(result, progress)
