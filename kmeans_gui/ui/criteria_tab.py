"""The criteria for choosing k, as a table and a plot."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from kmeans_gui.analysis.curves import GAP, criterion_chart, criterion_title
from kmeans_gui.analysis.sheets import Sheet, sweep_sheet
from kmeans_gui.messages import in_turn, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.chart_view import ChartView
from kmeans_gui.ui.panel import Panel
from kmeans_gui.ui.sheet_view import SheetView
from kmeans_gui.ui.widgets import Actions, Caption, Choice, column, halves, row, switch


class CriteriaTab(Panel):
    def __init__(self, model: Workspace, _actions: Actions) -> None:
        super().__init__(model, model.insights.changed)
        self.table = SheetView("criteria", tr("Choose k"))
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
        model, insights = self.model, self.model.insights
        sweep = insights.sweep()
        self.gaps.setVisible(model.study is not None and GAP in model.study.method.scores)
        self.gaps.setChecked(insights.with_gaps)
        self.table.show_sheet(sweep_sheet(sweep, insights.overlay()) if sweep else None)
        said = [sweep.reason] if sweep and sweep.complete else []
        if sweep and sweep.estimated:
            said.append(tr("The silhouette is an estimate from a sample of the rows."))
        self.reason.setText(in_turn(said))
        if sweep is None:
            waiting = model.study is not None and not insights.sweeping
            self.chart.show_chart(None, tr("Press Compute under Choose k.") if waiting else "")
            return
        names = [*sweep.criteria, GAP] if sweep.gaps else sweep.criteria
        arrived = GAP if sweep.gaps and self.criterion.count() < len(names) else None
        self.criterion.offer({name: criterion_title(name) for name in names}, arrived)
        self.chart.show_chart(criterion_chart(sweep, self.criterion.value, model.settings.k))

    def _want_gaps(self, wanted: bool) -> None:
        self.model.insights.choose(with_gaps=wanted)

    def _take_row(self, row: int) -> None:
        sheet = self.table.cells.source
        if isinstance(sheet, Sheet):
            self.model.configure(k=int(sheet.columns[0].numbers[row]))

    def _take_clicked(self, at: QPointF) -> None:
        self.model.insights.take_k(float(self.chart.view.units(at)[0]))
