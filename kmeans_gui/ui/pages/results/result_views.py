"""The page's one chart and its one table, each chosen from a list."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from kmeans_gui.charts.spec import Chart, Cloud, PointNames
from kmeans_gui.clustering.result import Result
from kmeans_gui.export.formats import TABLE_SUFFIXES
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.decimals import decimals_titles, preferred_decimals, use_decimals
from kmeans_gui.model.storage import exports
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.progress import Progress
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.result_tables import RESULT_TABLES, result_tables_of
from kmeans_gui.tables.run_tables import marked_if_unfinished
from kmeans_gui.ui.dialogs import file_dialogs
from kmeans_gui.ui.pages.results.chart_list import RESULT_CHARTS, ChartRequest, charts_of
from kmeans_gui.ui.pages.results.fitted_table import FittedTableView
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import (
    ActionButton,
    Actions,
    Caption,
    Choice,
    button,
    column,
    label,
    row,
    switch,
)

Value = TypeVar("Value")

_WIDEST_LIST = 260


class ResultView(Panel):
    """A view of the result, which follows the highlighted cluster."""

    def __init__(self, model: Workspace, card: bool = False) -> None:
        super().__init__(model, model.on_demand.changed, card=card)
        self._focus = model.selection.cluster
        self._last: dict[str, tuple[Hashable, Any]] = {}
        model.selection.changed.connect(self._follow_focus)

    @property
    def result(self) -> Result | None:
        """None until the rows have clusters."""
        result = self.model.result
        return result if result and result.index else None

    def computed(
        self, name: str, make: Callable[[Result, Progress], Value], which: Hashable, *how: Hashable
    ) -> Value | None:
        """While only the clusters' names or `how` have changed, the last value stays in view."""
        if (result := self.result) is None:
            self._last.pop(name, None)
            return None
        on_demand, subject = self.model.on_demand, (result.description, which)
        value = on_demand.about(name, make, which, *how)
        last_subject, last = self._last.get(name, (None, None))
        if value is None and on_demand.working_on(name) and subject == last_subject:
            value = last
        self._last[name] = subject, value
        return value

    def _follow_focus(self) -> None:
        if self.model.selection.cluster != self._focus:
            self._focus = self.model.selection.cluster
            self.invalidate()


class ChartBox(ResultView):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, card=True)
        self._chart: Chart | None = None
        self.choice = Choice("cluster_picture", tr("What to plot"), lambda _: self.refresh())
        self.choice.fitted().setMaximumWidth(_WIDEST_LIST)
        self.title = Caption(kind="quiet")
        self.view = ChartView("cluster_chart", tr("Cluster plot"))
        self.row_names = switch(
            "result_row_names",
            tr("Row names"),
            lambda shown: model.set_scatter_options(row_names=shown),
            tr("Write each row's name, or else its number, beside its point."),
        )
        export = ActionButton(actions["export_figure"])
        bar = row(self.choice, None, self.row_names, export, spacing=8)
        self.setLayout(column(bar, self.title, (self.view, 1), margin=6, spacing=2))

    @property
    def figure(self) -> str | None:
        """The name of the exported figure that shows the chart in view."""
        name = self.choice.value[0] if self.choice.value else None
        return name and (RESULT_CHARTS[name].figure or name)

    def refresh(self) -> None:
        options = self.model.scatter_options
        if self.result:
            self.choice.offer(charts_of(self.result))
        key, focus = self.choice.value, self.model.selection.cluster
        chart = key and self.computed(
            "picture",
            lambda result, task: RESULT_CHARTS[key[0]].build(
                ChartRequest(result, focus, key[1], task, options)
            ),
            key,
            focus,
            options,
        )
        working = self.model.on_demand.working_on("picture")
        if not chart:
            self.view.show_chart(None, tr("Calculating") if working else "")
        elif chart is not self._chart:
            self.view.show_chart(replace(chart, legend=()))  # The cards are the legend.
        self._chart = chart
        self.title.setText(chart.title if chart else "")
        kinds = {type(layer) for layer in chart.layers} if chart else set()
        self.row_names.setVisible(Cloud in kinds)
        self.row_names.setChecked(PointNames in kinds)


class TableBox(ResultView):
    def __init__(self, model: Workspace) -> None:
        super().__init__(model, card=True)
        self._table: DisplayTable | None = None
        self.choice = Choice("result_table", tr("Which table to show"), lambda _: self.refresh())
        self.choice.fitted().setMaximumWidth(_WIDEST_LIST)
        self.choice.setMaxVisibleItems(len(RESULT_TABLES))
        self.view = FittedTableView("clusters", tr("Clusters"))
        self.view.picked.connect(self._highlight)
        self.view.refused.connect(model.tasks.refused)
        self.note = label(kind="quiet", wrap=True)
        self.decimals = Choice(
            "decimals",
            tr("Decimals in the window and in reports. Files keep every digit."),
            lambda count: use_decimals(model, count),
            decimals_titles(),
        ).fitted()
        self.copy = button(
            tr("Copy"), self.view.copy, tr("Copy this table, to paste into Word or Excel.")
        )
        self.save = button(tr("Save…"), self._save, tr("Save this table, with every digit."))
        decimals = label(tr("Decimals"), "quiet"), self.decimals
        bar = row(self.choice, None, *decimals, self.copy, self.save)
        self.setLayout(column(bar, (self.view, 1), self.note, margin=6, spacing=4))

    def refresh(self) -> None:
        if names := self.computed("table names", lambda result, _: result_tables_of(result), None):
            self.choice.offer({name: tr(RESULT_TABLES[name].title) for name in names})
        name = self.choice.value
        table = self.computed("table", partial(_table_of, name), name) if names else None
        if table is not self._table:
            self._table = table
            self.view.show_fitted(table)
            self.note.setText(table.note if table else "")
            self.note.setVisible(bool(self.note.text()))
        self.view.spotlight(self.model.selection.cluster)
        self.view.viewport().update()
        self.decimals.select(preferred_decimals())
        for each in (self.copy, self.save):
            each.setEnabled(table is not None)

    def _highlight(self, rows: np.ndarray) -> None:
        if self._table and self._table.swatches is not None and len(rows) == 1:
            cluster = int(self._table.swatches[rows[0]])
            self.model.selection.highlight(cluster if cluster >= 0 else None)

    def _save(self) -> None:
        table, result, ending = self._table, self.result, f" {self.choice.value}"
        path = file_dialogs.to_save(self, self.model, ending, *TABLE_SUFFIXES)
        if table and result and path:
            exports.export_table(self.model, marked_if_unfinished(table, result), path)


def _table_of(name: str, result: Result, progress: Progress) -> DisplayTable:
    table = RESULT_TABLES[name].of(result, progress)
    _ = table.places  # Slow for many columns, so it is done in the worker.
    return table
