"""The current step, written out as on paper."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from kmeans_gui.clustering.result import Result
from kmeans_gui.explain.worked_step import WorkedStep
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.progress import Progress
from kmeans_gui.tables.paged import Pages
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import ActionButton, Actions, Choice, column, halves, row
from kmeans_gui.ui.widgets.table_view import DisplayTableView


class WorkingTab(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        self.table = DisplayTableView("working", tr("Working"))
        self.table.pointed.connect(self._point_at)
        self.table.selectionModel().currentRowChanged.connect(
            lambda index, _: self._point_at(index.row() if index.isValid() else None)
        )
        self.table.refused.connect(model.refuse)
        self.kind = Choice("working_kind", tr("What the table shows"), lambda _: self.refresh())
        self._offered: list[str] = []
        self._rows_shown = 0
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(tr("The step written out"))
        self.text.setFrameShape(self.Shape.NoFrame)
        notes = QWidget()
        bar = row(self.kind.fitted(), None, ActionButton(actions["check_answer"]), margin=3)
        notes.setLayout(column(bar, self.text, spacing=0))
        self.setLayout(halves(self.table, notes, 0.65))

    def refresh(self) -> None:
        result = self.model.result
        if result is not None:
            kinds = {"terms": tr("Distances")}
            if result.prepared.problem.metric.squared:
                kinds = {"terms": tr("Squared distances"), "roots": tr("Distances")}
            if title := result.prepared.method.explainer.options_title:
                kinds = {"options": tr(title)} | kinds
            self.kind.offer(kinds, None if list(kinds) == self._offered else next(iter(kinds)))
            self._offered = list(kinds)
        kind = self.kind.value
        pages, text = self.model.on_demand.about("working", partial(_work, kind), kind) or (
            None,
            "",
        )
        # A pass adds a line for each row that it visits, and the newest is the one to see.
        grown = pages is not None and pages.rows == self._rows_shown + 1
        self._rows_shown = pages.rows if pages else self._rows_shown
        self.table.show_table(pages)
        if grown:
            self.table.scrollToBottom()
        if text != self.text.toPlainText():
            self.text.setPlainText(text)

    def _point_at(self, place: int | None) -> None:
        pages, prepared = self.table.cells.source, self.model.prepared
        if place is not None and prepared is not None and isinstance(pages, Pages):
            self.model.selection.point_at(int(prepared.features.rows[pages.points[place]]))
        else:
            self.model.selection.point_at(None)


def _work(kind: str, result: Result, _progress: Progress) -> tuple[Pages, str]:
    worked = WorkedStep(result, roots=kind == "roots")
    pages = (kind == "options" and worked.options()) or worked.distances()
    return pages, "\n".join([in_turn(worked.assign_lines()), *worked.update_lines()])
