"""Each kind of start, tried many times."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from kmeans_gui.charts.starts_chart import comparison_chart
from kmeans_gui.clustering.starts.start_comparison import Comparison
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.starts_table import comparison_table
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import (
    Actions,
    Caption,
    Number,
    button,
    column,
    halves,
    label,
    row,
)
from kmeans_gui.ui.widgets.table_view import DisplayTableView

_CLICK_RADIUS = 14


class StartsTab(Panel):
    def __init__(self, model: Workspace, _actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        on_demand = model.on_demand
        self._comparison: Comparison | None = None
        self.table = DisplayTableView("starts", tr("Starts"))
        self.table.activated.connect(lambda index: self._replay_worst(index.row()))
        self.chart = ChartView("starts_chart", tr("Final J by start"))
        self.chart.clicked.connect(self._replay_clicked)
        title = tr("Runs of each")
        self.repeats = Number("repeats", title, 2, 1000, lambda n: on_demand.choose(repeats=n))
        self.compare = button(tr("Compare"), on_demand.ask_for_comparison)
        hint = Caption(tr("Click a dot to replay that run."), "quiet")
        left = QWidget()
        bar = row(label(title), self.repeats, self.compare, (hint, 1), margin=3)
        left.setLayout(column(self.table, bar, spacing=0))
        self.setLayout(halves(left, self.chart, 0.44))

    def refresh(self) -> None:
        on_demand = self.model.on_demand
        self._comparison = comparison = on_demand.comparison()
        self.repeats.select(on_demand.repeats)
        self.compare.setEnabled(self.model.run is not None and on_demand.comparison_awaited)
        self.table.show_table(comparison_table(comparison) if comparison else None)
        waiting = tr("Press Compare to try each kind of start.") if self.compare.isEnabled() else ""
        self.chart.show_chart(
            comparison_chart(comparison) if comparison else None, "" if comparison else waiting
        )

    def _replay_clicked(self, at: QPointF) -> None:
        if self._comparison is not None:
            for index in self.chart.view.near(self._comparison.xy, at, _CLICK_RADIUS)[:1]:
                trial = self._comparison.trials[index]
                self.model.player.replay(trial.start, trial.seed)

    def _replay_worst(self, place: int) -> None:
        if self._comparison is not None:
            trial = self._comparison.worst(place)
            self.model.player.replay(trial.start, trial.seed)
