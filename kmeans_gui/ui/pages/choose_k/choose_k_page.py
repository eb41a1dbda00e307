"""The criteria for choosing k, as a table and a plot."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from kmeans_gui.charts.curves import criterion_chart
from kmeans_gui.clustering.criteria import GAP, criterion_title
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.run_tables import sweep_table
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import Actions, Caption, Choice, column, halves, row, switch
from kmeans_gui.ui.widgets.table_view import DisplayTableView


class ChooseKPage(Panel):
    def __init__(self, model: Workspace, _actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        self.table = DisplayTableView("criteria", tr("Choose k"))
        self.table.activated.connect(lambda index: self._take_row(index.row()))
        self.reason = Caption()
        self.criterion = Choice("criterion", tr("What to plot"), lambda _: self.refresh())
        self.gaps = switch(
            "gaps",
            tr("Gap statistic"),
            self._want_gaps,
            tr("Compare with structureless data. This takes several times as long."),
        )
        self.chart = ChartView("criterion_chart", tr("Criterion against k"))
        self.chart.clicked.connect(self._take_clicked)
        left, right = QWidget(), QWidget()
        left.setLayout(column(self.table, row(self.reason, margin=5), spacing=0))
        bar = row(self.criterion.fitted(), None, self.gaps, margin=3)
        right.setLayout(column(bar, self.chart, spacing=0))
        self.setLayout(halves(left, right, 0.58))

    def refresh(self) -> None:
        model, on_demand = self.model, self.model.on_demand
        sweep = on_demand.sweep()
        self.gaps.setVisible(model.prepared is not None and GAP in model.prepared.method.scores)
        self.gaps.setChecked(on_demand.with_gaps)
        self.table.show_table(sweep_table(sweep, on_demand.overlay()) if sweep else None)
        said = [sweep.reason] if sweep and sweep.complete else []
        if sweep and sweep.estimated:
            said.append(tr("The silhouette is an estimate from a sample of the rows."))
        self.reason.setText(in_turn(said))
        if sweep is None:
            waiting = model.prepared is not None and not on_demand.sweeping
            self.chart.show_chart(None, tr("Press Compute under Choose k.") if waiting else "")
            return
        names = [*sweep.criteria, GAP] if sweep.gaps else sweep.criteria
        arrived = GAP if sweep.gaps and self.criterion.count() < len(names) else None
        self.criterion.offer({name: criterion_title(name) for name in names}, arrived)
        self.chart.show_chart(criterion_chart(sweep, self.criterion.value, model.settings.k))

    def _want_gaps(self, wanted: bool) -> None:
        self.model.on_demand.choose(with_gaps=wanted)

    def _take_row(self, row: int) -> None:
        table = self.table.cells.source
        if isinstance(table, DisplayTable):
            self.model.configure(k=int(table.columns[0].numbers[row]))

    def _take_clicked(self, at: QPointF) -> None:
        self.model.on_demand.take_k(float(self.chart.view.units(at)[0]))
