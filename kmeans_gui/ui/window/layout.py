"""How the panels are laid out in the window."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QScrollArea, QSplitter, QTabWidget, QWidget

from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.storage import preferences
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.pages.centres_tab import CentresTab
from kmeans_gui.ui.pages.clusters_tab import ClustersTab
from kmeans_gui.ui.pages.criteria_tab import CriteriaTab
from kmeans_gui.ui.pages.points_tab import PointsTab
from kmeans_gui.ui.pages.starts_tab import StartsTab
from kmeans_gui.ui.pages.working_tab import WorkingTab
from kmeans_gui.ui.panels.curve_panels import ElbowPanel, HistoryPanel
from kmeans_gui.ui.panels.data_panel import DataPanel, NotesPanel
from kmeans_gui.ui.panels.run_controls import RunControls, Timeline, TotalsPanel
from kmeans_gui.ui.panels.scatter_panel import ScatterPanel
from kmeans_gui.ui.panels.settings_panel import SettingsPanel
from kmeans_gui.ui.widgets.builders import Actions, Item, column, row, tool_button

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_USUAL_TABLES, _LARGE_TABLES = 0.28, 0.55

TABS: dict[str, tuple[str, Callable[[Workspace, Actions], QWidget]]] = {
    "points": (mark("Points"), PointsTab),
    "centres": (mark("Centres"), CentresTab),
    "working": (mark("Working"), WorkingTab),
    "clusters": (mark("Clusters"), ClustersTab),
    "criteria": (mark("Choose k"), CriteriaTab),
    "starts": (mark("Starts"), StartsTab),
}
"""Each is built when it is first shown."""


class Tabs(QTabWidget):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("tabs")
        self._model, self._actions = model, actions
        self._built: dict[str, QWidget] = {}
        self.tabBar().setAccessibleName(tr("Tables"))
        for title, _ in TABS.values():
            self.addTab(QWidget(), tr(title))
        self.setCornerWidget(tool_button(actions["enlarge"]))
        self.currentChanged.connect(lambda index: self.reveal(list(TABS)[index]))
        self.reveal("points")

    @property
    def shown(self) -> QWidget:
        return self.reveal(list(TABS)[self.currentIndex()])

    def reveal(self, name: str) -> QWidget:
        index = list(TABS).index(name)
        if name not in self._built:
            self._built[name] = TABS[name][1](self._model, self._actions)
            if page := self.widget(index):
                page.setLayout(row(self._built[name]))
        self.setCurrentIndex(index)
        return self._built[name]


class Body(QWidget):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__()
        self.data, self.notes = DataPanel(model, actions), NotesPanel(model)
        self.settings = SettingsPanel(model, actions)
        self.controls, self.totals = RunControls(model, actions), TotalsPanel(model)
        self.scatter = ScatterPanel(model, actions)
        self.history, self.elbow = HistoryPanel(model, actions), ElbowPanel(model)
        self.timeline, self.tabs = Timeline(model, actions), Tabs(model, actions)

        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setFrameShape(scroller.Shape.NoFrame)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scrolled = _stack(self.data, self.settings, self.notes, None, spacing=12)
        scrolled.setContentsMargins(2, 0, 3, 0)
        scroller.setWidget(scrolled)
        side = _stack((scroller, 1), self.controls, self.totals, spacing=8)
        side.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 30)
        self._splitters: list[QSplitter] = []
        curves = self._split("curves", _DOWN, {self.history: 200, self.elbow: 250})
        plots = self._split("plots", _ACROSS, {self.scatter: 690, curves: 320})
        stage = _stack((plots, 1), self.timeline, spacing=5)
        self._main = main = self._split("main", _DOWN, {stage: 500, self.tabs: 195})
        whole = self._split("whole", _ACROSS, {side: 250, main: 1015})
        whole.setStretchFactor(0, 0)
        self.setLayout(row(whole, margin=6))

    def toggle_large_tables(self) -> None:
        above, below = self._main.sizes()
        share = _USUAL_TABLES if below > 0.4 * (above + below) else _LARGE_TABLES
        self._main.setSizes([round((above + below) * part) for part in (1 - share, share)])

    def remember(self) -> None:
        store = preferences.store()
        for splitter in self._splitters:
            store.setValue(f"layout/{splitter.objectName()}", splitter.saveState())

    def _split(self, name: str, direction: Qt.Orientation, sizes: dict[QWidget, int]) -> QSplitter:
        splitter = QSplitter(direction, childrenCollapsible=False, handleWidth=6)
        splitter.setObjectName(name)
        for place, widget in enumerate(sizes):
            splitter.addWidget(widget)
            splitter.setStretchFactor(place, 1)
        splitter.setSizes(list(sizes.values()))
        if isinstance(saved := preferences.store().value(f"layout/{name}"), QByteArray):
            splitter.restoreState(saved)
        self._splitters.append(splitter)
        return splitter


def _stack(*items: Item, spacing: int) -> QWidget:
    holder = QWidget()
    holder.setLayout(column(*items, spacing=spacing))
    return holder
