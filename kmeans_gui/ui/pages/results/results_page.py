"""The Results page: a card for each cluster, beside one chart and one table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QStackedWidget

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.step_titles import step_title
from kmeans_gui.clustering.summaries.portraits import Portrait, portraits
from kmeans_gui.clustering.summaries.stability_verdict import stability_method, stability_sentence
from kmeans_gui.export.formats import menu_entries
from kmeans_gui.i18n.formatting import proportion
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.progress import Progress
from kmeans_gui.ui.pages.results.card_list import CardList
from kmeans_gui.ui.pages.results.result_views import ChartBox, ResultView, TableBox
from kmeans_gui.ui.widgets.builders import (
    ActionButton,
    Actions,
    Caption,
    button,
    column,
    label,
    row,
    stacked,
)
from kmeans_gui.ui.widgets.splitter import KeptSplitter

_UNASKED_STABILITY = 500_000
"""Up to this many rows × columns × k, stability is measured without being asked for."""


class ResultsPage(ResultView):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model)
        self._portraits: list[Portrait] = []
        self._asked: object = None
        self._askings = 0
        self.cards, self.charts, self.tables = (
            CardList(model),
            ChartBox(model, actions),
            TableBox(model),
        )
        self.table, self.chart = self.tables.view, self.charts.view
        self.headline, self.verdict = label(kind="heading"), Caption(kind="quiet", lines=2)
        self.measure = button(
            tr("Measure stability"),
            self._ask_for_stability,
            tr("Stability, from 0 to 1: how well each cluster is found again in resampled data."),
        )
        self.name_all = button(
            tr("Use suggested names"),
            self._take_suggestions,
            tr("Give each cluster that has no name the one suggested by its data."),
        )
        self.resume = button(
            tr("Calculate"), self._resume, tr("Take up the calculations that were cancelled.")
        )
        self.export = _export_button(actions)
        self._progress_text = Caption()
        self.unfinished = QFrame()
        self.unfinished.setProperty("kind", "notice")
        self.finish = ActionButton(actions["finish"], primary=True)
        self.unfinished.setLayout(row((self._progress_text, 1), self.finish, margin=5))
        views = KeptSplitter(
            "result_views", Qt.Orientation.Vertical, {self.charts: 380, self.tables: 250}
        )
        body = KeptSplitter("results", Qt.Orientation.Horizontal, {self.cards: 335, views: 675})
        body.setStretchFactor(0, 0)
        bar = row(
            self.headline, (self.verdict, 1), self.resume, self.measure, self.name_all, self.export
        )
        bar.insertSpacing(1, 10)
        self._stack = QStackedWidget()
        self._stack.addWidget(stacked(bar, self.unfinished, (body, 1)))
        self._why_empty = label(kind="quiet")
        self._starters = [ActionButton(actions[name], name == "find_best") for name in _STARTERS]
        invitation = row(None, self._why_empty, None), row(None, *self._starters, None)
        self._stack.addWidget(stacked(None, *invitation, None, spacing=12))
        self.setLayout(column(self._stack))

    def refresh(self) -> None:
        result, on_demand = self.result, self.model.on_demand
        self._stack.setCurrentIndex(result is None)
        if result is None:
            self._portraits = []
            self.cards.show_clusters((), (), None)
            self._why_empty.setText(
                tr(
                    "There are no clusters yet. Find best searches for the best ones; "
                    "Finish completes a single run."
                )
                if self.model.result
                else tr("There is no result yet.")
            )
            return
        # Unlike the result, its description stays the same when a cluster is renamed.
        found = on_demand.derived(
            "portraits", result.description, lambda task: portraits(result, task)
        )
        self._portraits, stability = found or [], self._stability(result)
        self.cards.show_clusters(self._portraits, result.cluster_names, stability)
        self.headline.setText(self.computed("headline", _headline, None) or _counts(result))
        if stability is None:
            self.verdict.setText("")
        else:
            sentence = stability_sentence(result)
            self.verdict.setText(sentence, f"{sentence}\n{stability_method(result)}")
        measurable = bool(result.stop) and result.k > 1 and stability is None
        self.measure.setVisible(measurable and not on_demand.working_on("stability"))
        self.resume.setVisible(found is None and not on_demand.working_on("portraits"))
        self.name_all.setVisible(bool(self._suggestions()))
        self.unfinished.setVisible(not result.stop)
        self._progress_text.setText(
            tr(
                "The run has not finished. These are its clusters at: {step}.",
                step=step_title(result),
            )
        )

    def _stability(self, result: Result) -> Floats | None:
        run, subject = self.model.run, result.description
        quick = run is not None and run.work <= _UNASKED_STABILITY
        if result.stop and result.k > 1 and (quick or self._asked is subject):
            self.model.on_demand.derived(
                "stability", (subject, self._askings), result.measure_stability
            )
        return result.known_stability if result.k > 1 else None

    def _resume(self) -> None:
        self.model.on_demand.forget_views()
        self.model.on_demand.changed.emit()

    def _ask_for_stability(self) -> None:
        self._asked = self.result and self.result.description
        self._askings += 1  # Work that was cancelled starts again only under a new key.
        self.refresh()

    def _suggestions(self) -> dict[int, str]:
        """For the clusters that have no name."""
        names = self.result.cluster_names if self.result else ()
        pairs = enumerate(zip(self._portraits, names, strict=False))
        return {j: each.suggestion for j, (each, name) in pairs if each.suggestion and not name}

    def _take_suggestions(self) -> None:
        self.model.rename_clusters(self._suggestions())


_STARTERS = "find_best", "finish"


def _counts(result: Result) -> str:
    rows = f"{len(result.point_labels):,}"
    if result.k == 1:
        return tr("One cluster of {rows} rows", rows=rows)
    return tr("{k} clusters of {rows} rows", k=result.k, rows=rows)


def _headline(result: Result, progress: Progress) -> str:
    result.description.anovas(progress)  # R² needs them, and here they can be cancelled.
    scores = {"R²": result.r_squared, tr("silhouette"): result.scores.get("silhouette", progress)}
    if result.prepared.features.categorical.any():
        del scores["R²"]  # It would speak for the numbers alone.
    known = (f"{name} {proportion(value)}" for name, value in scores.items() if value is not None)
    return " · ".join([_counts(result), *known])


def _export_button(actions: Actions) -> QPushButton:
    made = button(tr("Export"), lambda: None, tr("Save a report, a figure or the tables."))
    made.setObjectName("export_results")
    made.setMenu(menu := QMenu(made))
    for group in ("report", "workbook", "table"):
        entries = (entry for entry, *_ in menu_entries() if entry.group == group)
        menu.addActions([actions[f"export_{entry.name}"] for entry in entries])
        menu.addSeparator()
    menu.addActions([actions["export_figure"], actions["assign"]])
    return made
