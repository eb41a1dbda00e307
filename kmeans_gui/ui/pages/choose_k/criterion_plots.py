"""A grid of small plots: J against k, then each criterion with its pick."""

from dataclasses import replace
from math import ceil, sqrt

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from kmeans_gui.charts.k_curves import small_chart
from kmeans_gui.charts.spec import Axis
from kmeans_gui.clustering.sweeps.criteria import ELBOW, criterion_meaning, criterion_title
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import Caption, column, label, row


class CriterionPlot(QFrame):
    def __init__(self, model: Workspace, criterion: str) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._criterion = criterion
        title = criterion_title(criterion)
        self.pick = label(kind="alert")
        self.view = ChartView(f"{criterion}_plot", title)
        self.view.setMinimumSize(110, 70)
        self.view.setToolTip(in_turn([criterion_meaning(criterion), tr("Click to take that k.")]))
        self.view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.view.clicked.connect(
            lambda at: model.on_demand.take_k(float(self.view.view.units(at)[0]))
        )
        bar = row((Caption(title, "heading"), 1), self.pick, spacing=2)
        bar.setContentsMargins(6, 3, 6, 0)
        self.setLayout(column(bar, (self.view, 1), margin=2, spacing=0))

    def show_sweep(self, sweep: Sweep, current: int) -> None:
        pick = sweep.pick(self._criterion)
        self.pick.setText(f"k = {pick}" if pick else "")
        chart = small_chart(sweep, self._criterion, current)
        # The card's heading names both axes.
        self.view.show_chart(replace(chart, x=Axis(whole=True), y=Axis()))


class CriterionPlots(QWidget):
    def __init__(self, model: Workspace) -> None:
        super().__init__()
        self._model = model
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        self.plots: dict[str, CriterionPlot] = {}

    def show_sweep(self, sweep: Sweep, current: int) -> None:
        if (names := [ELBOW, *sweep.plotted]) != list(self.plots):
            self._arrange(names)
        for plot in self.plots.values():
            plot.show_sweep(sweep, current)

    def _arrange(self, names: list[str]) -> None:
        for plot in self.plots.values():
            self._grid.removeWidget(plot)
            plot.hide()
            plot.deleteLater()
        self.plots = {name: CriterionPlot(self._model, name) for name in names}
        across = ceil(len(names) / ceil(sqrt(len(names))))
        # The first plot takes up any places that would be left empty.
        spare = -len(names) % across
        for place, plot in enumerate(self.plots.values()):
            line, side = divmod(place + spare if place else 0, across)
            self._grid.addWidget(plot, line, side, 1, 1 if place else 1 + spare)
        for side in range(self._grid.columnCount()):
            self._grid.setColumnStretch(side, int(side < across))
