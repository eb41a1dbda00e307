"""The Choose k page: the verdict, each criterion with its pick, and how the clusters split."""

from PySide6.QtCore import QModelIndex, QPointF, Qt
from PySide6.QtWidgets import QFrame, QHeaderView, QStackedWidget, QWidget

from kmeans_gui.charts.splits import splits_chart
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.picks_table import picks_table
from kmeans_gui.tables.run_tables import sweep_table
from kmeans_gui.ui.pages.choose_k.criterion_plots import CriterionPlots
from kmeans_gui.ui.pages.choose_k.verdict_card import VerdictCard
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import Actions, Caption, column, row, stacked, switch
from kmeans_gui.ui.widgets.splitter import KeptSplitter
from kmeans_gui.ui.widgets.table_view import DisplayTableView


class ChooseKPage(Panel):
    def __init__(self, model: Workspace, _actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        self.verdict, self.plots = VerdictCard(model), CriterionPlots(model)
        self.table = DisplayTableView("criteria", tr("Choose k"))
        self.table.clicked.connect(lambda index: self._take(self.table, index.siblingAtColumn(0)))
        self.table.activated.connect(self.table.clicked)
        self.picks = DisplayTableView("picks", tr("Each criterion's picks"))
        self.picks.clicked.connect(lambda index: self._take(self.picks, index))
        self.picks.activated.connect(self.picks.clicked)
        self.picks.setFrameShape(QFrame.Shape.NoFrame)
        self.splits = ChartView("splits_chart", tr("How the clusters split as k grows"))
        how = tr("Each bar is a cluster. The ribbons follow its rows from one k to the next.")
        self.splits.setToolTip(in_turn([how, tr("Click to take that k.")]))
        self.splits.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.splits.clicked.connect(self._take_split)
        self.note = Caption(kind="quiet")
        self.as_table = switch(
            "criteria_as_table",
            tr("Show as a table"),
            lambda _: self.refresh(),
            tr("Every criterion's value at each k."),
        )
        self._criteria = QStackedWidget()
        self._criteria.addWidget(self.plots)
        self._criteria.addWidget(self.table)
        left = stacked((self._criteria, 1), row((self.note, 1), self.as_table), spacing=3)
        right = stacked((_card(self.splits), 1), _card(self.picks))
        self._body = KeptSplitter("choose_k", Qt.Orientation.Horizontal, {left: 630, right: 380})
        policy = self._body.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._body.setSizePolicy(policy)
        self.setLayout(column(self.verdict, (self._body, 1)))

    def refresh(self) -> None:
        sweep = self.model.on_demand.sweep()
        done = sweep if sweep and sweep.complete else None
        self.verdict.show_choice(done.choice() if done else None)
        self._body.setVisible(sweep is not None)
        if sweep is None:
            return
        self._criteria.setCurrentIndex(self.as_table.isChecked())
        self.plots.show_sweep(sweep, self.model.settings.k)
        self.table.show_table(sweep_table(sweep, self.model.on_demand.overlay()))
        self.note.setText(
            tr("The silhouette is an estimate from a sample of the rows.")
            if sweep.estimated
            else tr("Orange is each plot's pick, and the ring is the k in use. Click to take a k.")
        )
        self._show_picks(done)
        self._show_splits(done)

    def _show_picks(self, sweep: Sweep | None) -> None:
        self.picks.show_table(picks_table(sweep) if sweep else None)
        if sweep:
            header = self.picks.horizontalHeader()
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
            self.picks.setFixedHeight(
                header.sizeHint().height() + self.picks.verticalHeader().length()
            )

    def _show_splits(self, sweep: Sweep | None) -> None:
        result, chart = self.model.result, None
        if sweep:
            chart = self.model.on_demand.derived(
                "splits", (sweep, result), lambda task: splits_chart(sweep, result, task)
            )
        self.splits.show_chart(chart)

    def _take(self, view: DisplayTableView, index: QModelIndex) -> None:
        table = view.cells.source
        if isinstance(table, DisplayTable) and (cells := table.columns[index.column()]).is_numeric:
            k = cells.numbers[view.cells.row_at(index.row())]
            if k > 0:  # A blank is NaN.
                self.model.configure(k=int(k))

    def _take_split(self, at: QPointF) -> None:
        if self.splits.chart and (ticks := self.splits.chart.x.ticks):
            x = float(self.splits.view.units(at)[0])
            self.model.configure(k=int(min(ticks, key=lambda tick: abs(tick[0] - x))[1]))


def _card(content: QWidget) -> QFrame:
    card = QFrame()
    card.setProperty("kind", "card")
    heading = row(Caption(content.accessibleName(), "heading"))
    heading.setContentsMargins(6, 3, 6, 3)
    card.setLayout(column(heading, (content, 1), margin=2, spacing=0))
    return card
