"""Each kind of start, tried many times."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from kmeans_gui.analysis.comparison import Comparison
from kmeans_gui.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.chart_view import ChartView
from kmeans_gui.ui.panel import Panel
from kmeans_gui.ui.sheet_view import SheetView
from kmeans_gui.ui.widgets import Actions, Caption, Number, button, column, halves, label, row

_CLICK_RADIUS = 14


class StartsTab(Panel):
    def __init__(self, model: Workspace, _actions: Actions) -> None:
        super().__init__(model, model.insights.changed)
        insights = model.insights
        self._comparison: Comparison | None = None
        self.table = SheetView("starts", tr("Starts"))
        self.table.activated.connect(lambda index: self._replay_worst(index.row()))
        self.chart = ChartView("starts_chart", tr("Final J by start"))
        self.chart.clicked.connect(self._replay_clicked)
        title = tr("Runs of each")
        self.repeats = Number("repeats", title, 2, 1000, lambda n: insights.choose(repeats=n))
        self.compare = button(tr("Compare"), insights.ask_for_comparison)
        hint = Caption(tr("Click a dot to replay that run."), "quiet")
        left = QWidget()
        bar = row(label(title), self.repeats, self.compare, (hint, 1), margin=3)
        left.setLayout(column(self.table, bar, spacing=0))
        self.setLayout(halves(left, self.chart, 0.44))

    def refresh(self) -> None:
        insights = self.model.insights
        self._comparison = comparison = insights.comparison()
        self.repeats.select(insights.repeats)
        self.compare.setEnabled(self.model.run is not None and insights.comparison_awaited)
        self.table.show_sheet(comparison.sheet() if comparison else None)
        waiting = tr("Press Compare to try each kind of start.") if self.compare.isEnabled() else ""
        self.chart.show_chart(
            comparison.chart() if comparison else None, "" if comparison else waiting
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
