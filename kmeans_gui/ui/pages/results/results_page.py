"""Each cluster's summary, beside a picture of how the clusters differ."""

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QStackedWidget, QWidget

from kmeans_gui.arrays import Rows
from kmeans_gui.charts.profiles import profile_chart, shares_chart, silhouette_chart
from kmeans_gui.charts.spec import Chart
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.table import Role
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.progress import Progress
from kmeans_gui.tables.cluster_tables import NAME_COLUMN, confusion, shown_clusters_table
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import (
    ActionButton,
    Actions,
    Caption,
    Choice,
    column,
    halves,
    row,
)
from kmeans_gui.ui.widgets.table_view import DisplayTableView

_Picture = str | int
""""silhouette", "profile", "classes", or the index of a categorical feature."""


class ResultsPage(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        self._focus: int | None = None
        model.selection.changed.connect(self._follow_focus)
        self.table = DisplayTableView("clusters", tr("Clusters"))
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.cells.editable = lambda column: column == NAME_COLUMN
        self.table.cells.write = lambda cluster, _, name: model.rename_cluster(cluster, name)
        self.table.picked.connect(self._highlight)
        self.picture = Choice("cluster_picture", tr("What to plot"), lambda _: self.refresh())
        self.summary = Caption(kind="quiet")
        self.chart = ChartView("cluster_chart", tr("Cluster plot"))
        self.classes = DisplayTableView("classes", tr("Known classes"))
        self._stack = QStackedWidget()
        self._stack.addWidget(self.chart)
        self._stack.addWidget(self.classes)
        left, right = QWidget(), QWidget()
        hint = Caption(tr("Double-click a name to edit it."), "quiet")
        left.setLayout(
            column(self.table, row((hint, 1), ActionButton(actions["assign"]), margin=3), spacing=0)
        )
        self.picture.fitted().setMaximumWidth(220)
        bar = row(self.picture, (self.summary, 1), margin=3)
        right.setLayout(column(bar, self._stack, spacing=0))
        self.setLayout(halves(left, right, 0.62))

    def refresh(self) -> None:
        model, on_demand = self.model, self.model.on_demand
        self._focus = focus = model.selection.cluster
        self.table.show_table(
            on_demand.about("clusters", lambda result, _: shown_clusters_table(result))
        )
        self.table.setColumnWidth(NAME_COLUMN, max(self.table.columnWidth(NAME_COLUMN), 90))
        self.table.tint(np.array([] if focus is None else [focus], np.intp))
        if model.result is not None:
            self.picture.offer(_pictures(model.result))
        if model.result is not None and model.result.index == 0:
            self._stack.setCurrentWidget(self.chart)
            self.chart.show_chart(None, tr("No point has a cluster yet. Press Step or Finish."))
            self.summary.setText("")
            return
        picture: _Picture = self.picture.value
        self._stack.setCurrentWidget(self.classes if picture == "classes" else self.chart)
        if picture == "classes":
            found = on_demand.about("classes", lambda result, _: confusion(result))
            self.classes.show_table(found[0] if found else None)
            text = tr("Adjusted Rand index: {value}", value=number(found[1])) if found else ""
            self.summary.setText(text)
            return
        chart = on_demand.about(
            "picture", lambda result, task: _chart(result, picture, focus, task), picture, focus
        )
        undefined = picture == "silhouette" and model.result and not on_demand.working_on("picture")
        why = tr("The silhouette needs at least two clusters, and fewer than there are points.")
        if chart is None:
            self.chart.show_chart(None, why if undefined else "")
        else:
            self.chart.show_chart(replace(chart, legend=()))  # The table beside it is the legend.
        self.summary.setText(chart.title if chart and isinstance(picture, str) else "")

    def _highlight(self, rows: Rows) -> None:
        self.model.selection.highlight(int(rows[0]) if len(rows) else None)

    def _follow_focus(self) -> None:
        if self.model.selection.cluster != self._focus:
            self.invalidate()


def _pictures(result: Result) -> dict[_Picture, str]:
    features = result.prepared.features
    categories = np.flatnonzero(features.categorical).tolist()
    pictures: dict[_Picture, str] = {
        feature: tr("Category shares: {column}", column=features.names[feature])
        for feature in categories
    }
    pictures["silhouette"] = tr("Silhouette")
    if len(categories) < len(features.columns):
        pictures["profile"] = tr("Profile")
    if features.table.with_role(Role.CLASS):
        pictures["classes"] = tr("Known classes")
    return pictures


def _chart(result: Result, picture: _Picture, focus: int | None, task: Progress) -> Chart | None:
    if isinstance(picture, int):
        return shares_chart(result, picture, focus)
    if picture == "profile":
        return profile_chart(result, focus)
    found = result.scores.silhouettes(task)
    return silhouette_chart(result, found, focus) if found else None
