"""The Data page: advice, a row for each column, and views of the rows."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSplitter

from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.pages.data.advice_panel import AdvicePanel
from kmeans_gui.ui.pages.data.columns_panel import ColumnsPanel
from kmeans_gui.ui.pages.data.pairs_tab import PairsTab
from kmeans_gui.ui.pages.data.rows_tab import RowsTab
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import Actions, column
from kmeans_gui.ui.widgets.tabs import LazyTabs, TabSpecs

_MOST_FOR_COLUMNS = 0.6

VIEWS: TabSpecs = {"rows": (mark("Table"), RowsTab), "pairs": (mark("Pair plot"), PairsTab)}
"""What the lower part of the page can show."""


class DataPage(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model)
        self._shared_for: tuple[int, str] | None = None
        self.advice, self.columns = AdvicePanel(model), ColumnsPanel(model)
        self.views = LazyTabs("data_views", tr("Views of the rows"), VIEWS, model, actions)
        self.views.reveal("rows")
        self.views.currentChanged.connect(lambda _: self._share_height())
        self._parts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=6)
        for part in (self.columns, self.views):
            self._parts.addWidget(part)
        self.setLayout(column(self.advice, (self._parts, 1), spacing=0))

    def refresh(self) -> None:
        self.columns.setVisible(self.model.table.picture is None)
        QTimer.singleShot(0, self, self._share_height)  # Once the advice has taken its room.

    def _share_height(self) -> None:
        """A table of few columns leaves the more room for its rows. The pair plot takes most."""
        if self._shared_for != (shown := (self.model.document, self.views.current)):
            self._shared_for, height = shown, self._parts.height()
            upper = min(self.columns.full_height(), round(_MOST_FOR_COLUMNS * height))
            upper = 1 if self.views.current == "pairs" else upper
            self._parts.setStretchFactor(0, int(upper < self.columns.full_height()))
            self._parts.setStretchFactor(1, 1)
            self._parts.setSizes([upper, max(self._parts.height() - upper, 1)])
