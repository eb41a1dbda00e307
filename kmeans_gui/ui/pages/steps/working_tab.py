"""The current step, written out as on paper."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from kmeans_gui.explain.working_topics import ABOUT_ROWS, topics, write_out
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.paged import Pages
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import (
    ActionButton,
    Actions,
    Choice,
    column,
    halves,
    row,
    with_accessible_name,
)
from kmeans_gui.ui.widgets.table_view import DisplayTableView

_DISTANCES = ("terms", "roots")


class WorkingTab(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.on_demand.changed)
        self.table = DisplayTableView("working", tr("Working"))
        self.table.pointed.connect(self._point_at)
        self.table.selectionModel().currentRowChanged.connect(
            lambda index, _: self._point_at(index.row() if index.isValid() else None)
        )
        self.table.refused.connect(model.refuse)
        self.kind = Choice("working_kind", tr("What the table shows"), self._choose)
        self.kind.setToolTip(tr("What the table shows"))
        self.rows = with_accessible_name(QLineEdit(), "working_rows", tr("Rows to write out"))
        self.rows.setToolTip(tr("Rows by name or number, such as 6 or A1, B1"))
        self.rows.textEdited.connect(self.invalidate)
        self.check = ActionButton(actions["check_answer"])
        self._offered: list[str] = []
        self._rows_shown = self._first_line = 0
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(tr("The step written out"))
        self.text.setFrameShape(self.Shape.NoFrame)
        notes = QWidget()
        bar = row(self.kind.fitted(), self.rows, None, self.check, margin=3)
        notes.setLayout(column(bar, self.text, spacing=0))
        self.setLayout(halves(self.table, notes, 0.65))

    def refresh(self) -> None:
        result = self.model.result
        on_demand = self.model.on_demand
        if result is not None:
            offered = topics(result)
            topic = self.kind.value if list(offered) == self._offered else next(iter(offered))
            if topic in _DISTANCES and "roots" in offered:
                topic = "roots" if on_demand.plain_distances else "terms"
            self.kind.offer(offered, topic)
            self._offered = list(offered)
        topic = self.kind.value
        self.rows.setVisible(topic in ABOUT_ROWS)
        self.check.setVisible(topic not in ABOUT_ROWS)
        self.rows.setPlaceholderText(tr("Row") if topic == "silhouette" else tr("First centre"))
        rows = self.rows.text() if topic in ABOUT_ROWS else ""
        worked = on_demand.about(
            "working", lambda shown, task: write_out(shown, topic, rows, task), topic, rows
        )
        pages, lines = worked or (None, [])
        text = "\n".join(lines)
        # A pass adds a line for each row that it visits, and the newest is the one to see.
        grown = pages is not None and pages.rows == self._rows_shown + 1
        self._rows_shown = pages.rows if pages else self._rows_shown
        self.table.show_table(pages)
        if grown:
            self.table.scrollToBottom()
        if text != self.text.toPlainText():
            # The lines being read stay in view from step to step.
            bar = self.text.verticalScrollBar()
            if bar.maximum():
                self._first_line = self.text.firstVisibleBlock().blockNumber()
            self.text.setPlainText(text)
            block = self.text.document().findBlockByNumber(self._first_line)
            bar.setValue(block.firstLineNumber() if block.isValid() else 0)

    def _choose(self, topic: str) -> None:
        if topic in _DISTANCES and "roots" in self._offered:
            self.model.on_demand.plain_distances = topic == "roots"
        self.rows.clear()
        self.text.clear()
        self._first_line = 0
        self.refresh()

    def _point_at(self, place: int | None) -> None:
        pages, prepared = self.table.cells.source, self.model.prepared
        if place is not None and prepared is not None and isinstance(pages, Pages):
            self.model.selection.point_at(int(prepared.features.rows[pages.points[place]]))
        else:
            self.model.selection.point_at(None)
