"""The Data page: advice, a row for each column, and views of the rows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.pages.data.advice_panel import AdvicePanel
from kmeans_gui.ui.pages.data.columns_panel import ColumnsPanel
from kmeans_gui.ui.pages.data.rows_tab import RowsTab
from kmeans_gui.ui.widgets.builders import Actions, column
from kmeans_gui.ui.widgets.splitter import KeptSplitter
from kmeans_gui.ui.widgets.tabs import LazyTabs, TabSpecs

VIEWS: TabSpecs = {"rows": (mark("Table"), RowsTab)}
"""What the lower part of the page can show."""


class DataPage(QWidget):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__()
        self.advice, self.columns = AdvicePanel(model), ColumnsPanel(model)
        self.views = LazyTabs("data_views", tr("Views of the rows"), VIEWS, model, actions)
        self.views.reveal("rows")
        parts = KeptSplitter("data", Qt.Orientation.Vertical, {self.columns: 370, self.views: 250})
        self.setLayout(column(self.advice, (parts, 1), spacing=0))
