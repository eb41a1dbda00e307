"""The window's body: the left panel, and the pages that share it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.pages.steps.steps_page import StepsPage
from kmeans_gui.ui.panels.data_panel import DataPanel, NotesPanel
from kmeans_gui.ui.panels.message_panel import MessagePanel
from kmeans_gui.ui.panels.run_controls import RunControls, TotalsPanel
from kmeans_gui.ui.panels.settings_panel import SettingsPanel
from kmeans_gui.ui.widgets.banners import ProgressBox
from kmeans_gui.ui.widgets.builders import Actions, row, stacked
from kmeans_gui.ui.widgets.splitter import KeptSplitter
from kmeans_gui.ui.widgets.tabs import LazyTabs, TabSpecs


# The pages that the window does not open on are imported on first use, for a quick start.
def _data_page(model: Workspace, actions: Actions) -> QWidget:
    from kmeans_gui.ui.pages.data.data_page import DataPage

    return DataPage(model, actions)


def _choose_k_page(model: Workspace, actions: Actions) -> QWidget:
    from kmeans_gui.ui.pages.choose_k.choose_k_page import ChooseKPage

    return ChooseKPage(model, actions)


def _results_page(model: Workspace, actions: Actions) -> QWidget:
    from kmeans_gui.ui.pages.results.results_page import ResultsPage

    return ResultsPage(model, actions)


PAGES: TabSpecs = {
    "data": (mark("Data"), _data_page),
    "steps": (mark("Steps"), StepsPage),
    "choose_k": (mark("Choose k"), _choose_k_page),
    "results": (mark("Results"), _results_page),
}


class Body(QWidget):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__()
        self.data, self.notes = DataPanel(model, actions), NotesPanel(model, actions)
        self.settings = SettingsPanel(model, actions)
        self.controls, self.totals = RunControls(model, actions), TotalsPanel(model)
        self.pages: LazyTabs = LazyTabs("pages", tr("Pages"), PAGES, model, actions)
        steps = self.pages.reveal("steps")
        assert isinstance(steps, StepsPage)
        self.steps: StepsPage = steps
        self.pages.setCornerWidget(ProgressBox(model))

        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setFrameShape(scroller.Shape.NoFrame)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scrolled = stacked(self.data, self.settings, self.notes, None, spacing=12)
        scrolled.setContentsMargins(2, 0, 3, 0)
        scroller.setWidget(scrolled)
        side = stacked((scroller, 1), self.controls, self.totals, spacing=8)
        side.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 30)
        whole = KeptSplitter("whole", Qt.Orientation.Horizontal, {side: 250, self.pages: 1015})
        whole.setStretchFactor(0, 0)
        self.setLayout(row(whole, margin=6))
        self.messages = MessagePanel(model, self, steps.scatter.plot, self.pages)

    def remember(self) -> None:
        for splitter in self.findChildren(KeptSplitter):
            splitter.remember()
