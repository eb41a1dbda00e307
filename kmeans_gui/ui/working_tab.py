"""The current step, written out as on paper."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.working import Pages, Working
from kmeans_gui.messages import in_turn, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.progress import Progress
from kmeans_gui.ui.panel import Panel
from kmeans_gui.ui.sheet_view import SheetView
from kmeans_gui.ui.widgets import ActionButton, Actions, Choice, column, halves, row


class WorkingTab(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.insights.changed)
        self.table = SheetView("working", tr("Working"))
        self.table.pointed.connect(self._point_at)
        self.table.selectionModel().currentRowChanged.connect(
            lambda index, _: self._point_at(index.row() if index.isValid() else None)
        )
        self.table.refused.connect(model.refuse)
        self.kind = Choice("working_kind", tr("What the table shows"), lambda _: self.refresh())
        self._offered: list[str] = []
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
            if result.study.problem.metric.squared:
                kinds = {"terms": tr("Squared distances"), "roots": tr("Distances")}
            if result.frame.medoids is not None:
                kinds = {"swaps": tr("Swaps weighed")} | kinds
            self.kind.offer(kinds, None if list(kinds) == self._offered else next(iter(kinds)))
            self._offered = list(kinds)
        kind = self.kind.value
        pages, text = self.model.insights.about("working", partial(_work, kind), kind) or (None, "")
        self.table.show_sheet(pages)
        if text != self.text.toPlainText():
            self.text.setPlainText(text)

    def _point_at(self, place: int | None) -> None:
        pages, study = self.table.cells.source, self.model.study
        if place is not None and study is not None and isinstance(pages, Pages):
            self.model.selection.point_at(int(study.features.rows[pages.points[place]]))
        else:
            self.model.selection.point_at(None)


def _work(kind: str, result: Result, _progress: Progress) -> tuple[Pages, str]:
    working = Working(result, roots=kind == "roots")
    pages = (kind == "swaps" and working.swaps()) or working.distances()
    return pages, "\n".join([in_turn(working.assign_lines()), *working.update_lines()])
