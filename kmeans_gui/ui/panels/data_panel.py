"""What the data is, how it was read, and what was made of its columns."""

from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.hints import data_hints
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.banners import NoticeBox
from kmeans_gui.ui.widgets.builders import (
    ActionButton,
    Actions,
    Caption,
    button,
    column,
    label,
    row,
)

_MOST_NOTES = 4


class DataPanel(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model)
        self.name = Caption(kind="heading")
        self.shape = label(wrap=True)
        self.provenance = label(kind="quiet", wrap=True)
        self.options = ActionButton(actions["import_options"])
        self.columns = ActionButton(actions["columns"])
        buttons = row(ActionButton(actions["open"]), self.columns, spacing=4)
        self.setLayout(
            column(self.name, self.shape, self.provenance, buttons, self.options, spacing=4)
        )

    def refresh(self) -> None:
        table, projection = self.model.table, self.model.projection
        self.name.setText(table.name or tr("Data"))
        self.shape.setText(
            tr(
                "Rows: {rows} · Columns used: {used} of {columns}",
                rows=f"{table.rows:,}",
                used=len(projection.features.columns) if projection else 0,
                columns=len(table.columns),
            )
        )
        self.columns.setVisible(table.picture is None)
        if picture := table.picture:
            self.shape.setText(
                tr("{width} × {height} pixels", width=picture.width, height=picture.height)
            )
        self.provenance.setText(
            table.provenance.describe(with_skipped=False) if table.provenance else ""
        )
        self.provenance.setVisible(bool(self.provenance.text()))
        self.options.setVisible(self.model.files.read_from is not None)


class NotesPanel(Panel):
    """The caption, and whatever the reader should know of the data.

    Of the advice it shows only the most pressing piece. The Data page has all of it.
    """

    def __init__(self, model: Workspace, actions: Actions) -> None:
        self._data_page = actions["page_data"]
        super().__init__(model, self._data_page.toggled)
        self.more = button("", self._data_page.trigger, tr("Go to the Data page"))
        self.more.setProperty("kind", "small")
        self.caption = label(wrap=True)
        self.notes = label(kind="quiet", wrap=True)
        self.boxes: list[NoticeBox] = []
        self._column = column(self.more, self.caption, self.notes)
        self.setLayout(self._column)

    def refresh(self) -> None:
        model = self.model
        if "derived" in model.tasks and not model.current:
            return  # An edit is under way; the notes would only blink.
        hints = data_hints(model)
        advice = [] if self._data_page.isChecked() else [hint for hint in hints if hint.remedies]
        urgent = advice[:1]
        self.more.setText(tr("More advice: {count}", count=len(advice) - 1))
        self.more.setVisible(len(advice) > 1)
        if [hint.text for hint in urgent] != [box.notice.text for box in self.boxes]:
            for box in self.boxes:
                box.hide()
                box.deleteLater()
            self.boxes = [NoticeBox(hint, narrow=True) for hint in urgent]
            for place, box in enumerate(self.boxes):
                self._column.insertWidget(place, box)
        notes = [hint.text for hint in hints if not hint.remedies]
        if len(notes) > 2 * _MOST_NOTES:
            notes[_MOST_NOTES:-_MOST_NOTES] = ["…"]
        for shown, text in (
            (self.caption, model.state.caption),
            (self.notes, "\n".join(f"• {note}" for note in notes)),
        ):
            shown.setText(text)
            shown.setVisible(bool(text))
