"""The dialogs that take typed text: starting centres, an answer to check, a caption."""

from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QWidget

from kmeans_gui.data.readers.typed.clipboard import category_text, parse_centres
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.check_answer.verdict import Verdict, check_answer
from kmeans_gui.i18n.formatting import listed, up_to
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets.builders import column, label


class _TextDialog(Dialog):
    def __init__(
        self, model: Workspace, parent: QWidget, name: str, title: str, advice: str
    ) -> None:
        super().__init__(parent, name, title)
        self._model = model
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(title)
        self.outcome = label(wrap=True)
        parts = label(advice, wrap=True), (self.text, 1), self.outcome, self.problem, self.buttons
        self.setLayout(column(*parts, margin=12))
        self.resize(480, 320)


class CentresDialog(_TextDialog):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        names = listed(model.projection.features.names) if model.projection else ""
        advice = tr(
            "One centre to a line, in the data's units: {columns}. The number of lines sets k.",
            columns=names,
        )
        title, confirm = tr("Starting centres"), tr("Start from these")
        if model.editor.held_result is not None:
            title, confirm = tr("Hold the assignment"), tr("Try these")
            advice = tr(
                "One centre to a line, in the data's units: {columns}. "
                "Each point keeps its cluster.",
                columns=names,
            )
        super().__init__(model, parent, "centres_dialog", title, advice)
        if model.result is not None:
            lines = (
                ", ".join(
                    category_text(value) if isinstance(value, str) else up_to(value)
                    for value in centre
                )
                for centre in model.result.centres.tolist()
            )
            self.text.setPlainText("\n".join(lines))
            self.text.selectAll()
        self.finish_with(confirm)

    def accept(self) -> None:
        try:
            self._model.editor.set_centres(parse_centres(self.text.toPlainText()))
        except Refusal as refusal:
            self.problem.setText(str(refusal))
        else:
            super().accept()


class CheckDialog(_TextDialog):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        advice = tr(
            "Paste your final centres, a cluster label for each row, or the rows of each cluster "
            "in braces, as you or your program wrote them. Order and numbering do not matter."
        )
        super().__init__(model, parent, "check_dialog", tr("Check my answer"), advice)
        self.finish_with_close()
        self.check = self.buttons.addButton(tr("Check"), QDialogButtonBox.ButtonRole.ActionRole)
        self.check.setDefault(True)
        self.check.clicked.connect(self._check)

    def done(self, code: int) -> None:
        self._model.tasks.drop("check")
        super().done(code)

    def _check(self) -> None:
        run, text = self._model.run, self.text.toPlainText()
        self.problem.clear()
        self.outcome.clear()
        if run is not None:
            task = Task(
                tr("Checking"), lambda task: check_answer(text, run.end(task), task), self._tell
            )
            task.refused = lambda refusal: self.problem.setText(str(refusal))
            self._model.tasks.start("check", task, GRACE)

    def _tell(self, verdict: Verdict) -> None:
        self.outcome.setText(("✓ " if verdict.matches else "✗ ") + "\n".join(verdict.lines))
        self._model.selection.select(verdict.rows)


class CaptionDialog(_TextDialog):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        advice = tr(
            "Say what to watch. Saved with a project, it makes a demonstration of your own."
        )
        super().__init__(model, parent, "caption_dialog", tr("Caption"), advice)
        self.text.setPlainText(model.state.caption)
        self.finish_with(tr("Set caption"))

    def accept(self) -> None:
        self._model.set_caption(self.text.toPlainText().strip())
        super().accept()
