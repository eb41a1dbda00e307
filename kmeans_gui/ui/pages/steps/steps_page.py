"""The Steps page: the scatter, the curves beside it, the timeline and the run's tables."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.pages.steps.centres_tab import CentresTab
from kmeans_gui.ui.pages.steps.palette_tab import PaletteTab
from kmeans_gui.ui.pages.steps.picture_panel import PicturePanel
from kmeans_gui.ui.pages.steps.points_tab import PointsTab
from kmeans_gui.ui.pages.steps.starts_tab import StartsTab
from kmeans_gui.ui.pages.steps.working_tab import WorkingTab
from kmeans_gui.ui.panels.curve_panels import ElbowPanel, HistoryPanel
from kmeans_gui.ui.panels.run_controls import Timeline
from kmeans_gui.ui.panels.scatter_panel import ScatterPanel
from kmeans_gui.ui.widgets.builders import Actions, row, stacked, tool_button
from kmeans_gui.ui.widgets.splitter import KeptSplitter
from kmeans_gui.ui.widgets.tabs import LazyTabs, TabSpecs

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_NARROWEST_VIEW = 300
_USUAL_TABLES, _LARGE_TABLES = 0.28, 0.55

TABS: TabSpecs = {
    "points": (mark("Points"), PointsTab),
    "centres": (mark("Centres"), CentresTab),
    "working": (mark("Working"), WorkingTab),
    "starts": (mark("Starts"), StartsTab),
    "palette": (mark("Palette"), PaletteTab),
}


class StepsPage(QWidget):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__()
        self.scatter = ScatterPanel(model, actions)
        self.history, self.elbow = HistoryPanel(model, actions), ElbowPanel(model)
        self.timeline = Timeline(model, actions)
        self.tabs = LazyTabs("tabs", tr("Tables"), TABS, model, actions)
        self.tabs.setCornerWidget(tool_button(actions["enlarge"]))
        self.tabs.reveal("points")
        self._curves = curves = KeptSplitter("curves", _DOWN, {self.history: 200, self.elbow: 250})
        self.picture = PicturePanel(model, actions, curves.setVisible)
        self._views = views = QSplitter(childrenCollapsible=False, handleWidth=6)
        for view in (self.picture, self.scatter):
            views.addWidget(view)
        views.setSizes([530, 470])
        plots = KeptSplitter("plots", _ACROSS, {views: 690, curves: 320})
        above = stacked((plots, 1), self.timeline, spacing=5)
        self._halves = KeptSplitter("main", _DOWN, {above: 490, self.tabs: 180})
        self.setLayout(row(self._halves))
        self._model = model
        self._has_picture: bool | None = None
        model.changed.connect(self._follow_data)
        self._follow_data()

    def _follow_data(self) -> None:
        """A picture takes the curves' room, and has a tab of its own."""
        has_picture = self._model.table.picture is not None
        if has_picture == self._has_picture:
            return
        self._has_picture = has_picture
        # Side by side, their tools would otherwise widen the window.
        for view in (self.picture, self.scatter):
            view.setMinimumWidth(_NARROWEST_VIEW if has_picture else 0)
        self._views.refresh()
        self.picture.view.forget()
        self.picture.setVisible(has_picture)
        self._curves.setVisible(not has_picture or self.picture.curves.isChecked())
        if has_picture or self.tabs.current == "palette":
            self.tabs.reveal("palette" if has_picture else "points")
        self.tabs.setTabVisible(list(TABS).index("palette"), has_picture)

    def toggle_large_tables(self) -> None:
        above, below = self._halves.sizes()
        share = _USUAL_TABLES if below > 0.4 * (above + below) else _LARGE_TABLES
        self._halves.setSizes([round((above + below) * part) for part in (1 - share, share)])
