"""The two live plots beside the scatter: J by iteration, and J against k."""

from PySide6.QtCore import QPointF

from kmeans_gui.charts.curves import history_chart
from kmeans_gui.charts.k_curves import elbow_chart
from kmeans_gui.charts.spec import Chart
from kmeans_gui.charts.split_tree import tree_chart
from kmeans_gui.explain.held_assignment import bowl_chart, is_held
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.k_range import KRange
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import (
    Actions,
    Caption,
    Choice,
    button,
    column,
    row,
    switch,
    tool_button,
)


def run_curve(model: Workspace, measure: str = "J") -> Chart | None:
    result, half, pinned = model.result, model.player.half, model.pinned
    if result is None:
        return None
    if is_held(result):
        return bowl_chart(result)
    if measure == "tree":
        return tree_chart(result)
    if measure == "J":
        return history_chart(result, measure, half, pinned)
    # Each frame's E takes a pass over the rows.
    return model.on_demand.about(
        "E", lambda result, task: history_chart(result, measure, half, pinned, task), half, pinned
    )


class HistoryPanel(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed, card=True)
        self.title = Caption(kind="heading")
        self.measure = Choice("measure", tr("What to plot"), lambda _: self.refresh())
        self._offered: list[str] = []
        self.measure.setMinimumContentsLength(1)
        self.chart = ChartView("history_chart", tr("J by iteration"))
        self.chart.clicked.connect(self._seek)
        bar = row((self.title, 1), self.measure.fitted(), tool_button(actions["pin"]), spacing=2)
        bar.setContentsMargins(6, 1, 1, 0)
        self.setLayout(column(bar, (self.chart, 1), margin=2, spacing=0))

    def refresh(self) -> None:
        method = self.model.method
        kinds = {"tree": tr("Tree")} if method.explainer.has_tree else {}
        kinds |= {"J": "J", "E": "E"} if "E" in method.scores else {"J": "J"}
        self.measure.offer(kinds, None if list(kinds) == self._offered else next(iter(kinds)))
        self._offered = list(kinds)
        self.measure.setVisible(len(kinds) > 1)
        chart = run_curve(self.model, self.measure.value)
        self.title.setText(chart.title if chart else tr("J by iteration"))
        self.chart.show_chart(chart)

    def _seek(self, at: QPointF) -> None:
        result, iteration = self.model.result, float(self.chart.view.units(at)[0])
        if result is not None and not is_held(result) and not result.found_by_search:
            half = self.model.player.half
            self.model.player.seek(round(2 * iteration) if half else 2 * round(iteration))


class ElbowPanel(Panel):
    def __init__(self, model: Workspace) -> None:
        super().__init__(model, model.on_demand.changed, card=True)
        on_demand = model.on_demand
        self.range = KRange(on_demand)
        self.overlaid = switch(
            "overlaid",
            tr("Overlay this start"),
            lambda on: on_demand.choose(overlaid=on),
            tr("Lay the curve from the current start rule over the best found."),
        )
        self.compute = button(
            tr("Compute"), on_demand.ask_for_sweep, tr("Try each k in the range.")
        )
        self.compute.setObjectName("compute")
        self.verdict = Caption(kind="quiet", lines=2)
        self.chart = ChartView("elbow_chart", tr("J against k"))
        self.chart.setToolTip(tr("Click to take that k."))
        self.chart.clicked.connect(lambda at: on_demand.take_k(float(self.chart.view.units(at)[0])))
        bar = row((Caption(tr("Choose k"), "heading"), 1), self.range)
        foot = row((self.verdict, 1), self.compute, self.overlaid)
        bar.setContentsMargins(6, 1, 1, 0)
        foot.setContentsMargins(6, 0, 1, 0)
        self.setLayout(column(bar, (self.chart, 1), foot, margin=2, spacing=0))

    def refresh(self) -> None:
        model, on_demand = self.model, self.model.on_demand
        sweep = on_demand.sweep()
        self.range.refresh()
        self.overlaid.setChecked(on_demand.overlaid)
        overlay = on_demand.overlay()
        self.compute.setVisible(on_demand.sweep_awaited)
        waiting = (
            tr("Press Compute to try each k.") if on_demand.sweep_awaited and not sweep else ""
        )
        self.chart.show_chart(
            elbow_chart(sweep, overlay, model.settings.k) if sweep else None, waiting
        )
        if sweep is not None and sweep.complete:
            choice = sweep.choice()
            best = tr("Best k: {first}.", first=choice.best_k[0])
            self.verdict.setText(f"{best}\n{choice.strength}", choice.reason)
        else:
            self.verdict.setText("")
