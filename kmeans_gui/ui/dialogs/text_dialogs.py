"""The dialogs that take typed text: points, a start, an answer to check, a caption."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QWidget

from kmeans_gui.data.readers.typed.clipboard import category_text
from kmeans_gui.data.table.row_lookup import row_words
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.check_answer.parse import read_answer, understood
from kmeans_gui.explain.check_answer.verdict import Verdict, check_answer
from kmeans_gui.explain.pasted_summary import pasted_summary
from kmeans_gui.i18n.formatting import listed, up_to
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets.builders import Choice, column, label, row

_TYPING_PAUSE_MS = 150
_MOST_ITERATIONS = 100


class _TextDialog(Dialog):
    def __init__(
        self, model: Workspace, parent: QWidget, name: str, title: str, advice: str
    ) -> None:
        super().__init__(parent, name, title)
        self._model = model
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(title)
        self._parts = column(label(advice, wrap=True), (self.text, 1), margin=12)
        self._parts.addWidget(self.problem)
        self._parts.addWidget(self.buttons)
        self.setLayout(self._parts)
        self.resize(560, 360)


class _NotationDialog(_TextDialog):
    """Under the text, a line says how it is understood, whenever the typing pauses."""

    def __init__(
        self, model: Workspace, parent: QWidget, name: str, title: str, advice: str
    ) -> None:
        super().__init__(model, parent, name, title, advice)
        self.reading = label(kind="quiet", wrap=True)
        self._parts.insertWidget(2, self.reading)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._read)
        self.text.textChanged.connect(self._edited)

    def done(self, code: int) -> None:
        self._pause.stop()
        self._model.tasks.drop("notation")
        super().done(code)

    def _describer(self) -> Callable[[str], str]:
        """It runs in a worker, and may refuse."""
        raise NotImplementedError

    def _edited(self) -> None:
        self.problem.clear()
        self._pause.start()

    def _read(self) -> None:
        text, describe = self.text.toPlainText(), self._describer()
        task = Task("", lambda _: describe(text) if text.strip() else "", self._say)
        task.refused = lambda refusal: self._say("" if self.problem.text() else str(refusal))
        self._model.tasks.start("notation", task, GRACE)

    def _say(self, reading: str) -> None:
        self.reading.setText(reading)

    def _refuse(self, refusal: Refusal) -> None:
        self.reading.clear()
        self.problem.setText(str(refusal))


class PointsDialog(_NotationDialog):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        advice = tr("Type or paste points, a table or distances, as the exercise prints them.")
        super().__init__(model, parent, "points_dialog", tr("Type the data"), advice)
        self.text.setPlaceholderText(
            "A1(2,10) A2(2,5) A3(8,4)\n{2, 4, 10, 12}\nd12 = 0.10, d13 = 0.65, d23 = 0.70"
        )
        self.finish_with(tr("Use this data"))

    def accept(self) -> None:
        text = self.text.toPlainText()
        task = Task(
            tr("Reading"), lambda task: pasted_summary(text, task), lambda _: self._use(text)
        )
        task.refused = self._refuse
        self._pause.stop()
        self._model.tasks.start("notation", task, GRACE)

    def _use(self, text: str) -> None:
        super().accept()
        self._model.files.open(text)

    def _describer(self) -> Callable[[str], str]:
        return pasted_summary


class StartDialog(_NotationDialog):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        names = listed(model.projection.features.names) if model.projection else ""
        advice = tr(
            "Centres, in the data's units: {columns}. Or rows, such as “A1, B1” or “rows 1, 4”. "
            "Or a partition, such as “{{A, B}} {{C, D}}” or “labels 1, 1, 2, 2”. It sets k.",
            columns=names,
        )
        title, confirm = tr("Start"), tr("Start from these")
        if model.editor.held_result is not None:
            title, confirm = tr("Hold the assignment"), tr("Try these")
            advice = tr(
                "One centre to a line, in the data's units: {columns}. "
                "Each point keeps its cluster.",
                columns=names,
            )
        super().__init__(model, parent, "centres_dialog", title, advice)
        self.text.setPlainText(self._present_start())
        self.text.selectAll()
        self.finish_with(confirm)

    def accept(self) -> None:
        try:
            self._model.editor.type_start(self.text.toPlainText())
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            super().accept()

    def _describer(self) -> Callable[[str], str]:
        return self._model.editor.start_describer()

    def _present_start(self) -> str:
        if (result := self._model.result) is None:
            return ""
        rows = [] if result.medoids is None else result.medoids.tolist()
        if result.index == 0 and result.settings.start_rows:
            rows = [number - 1 for number in result.settings.start_rows]
        if rows:
            return "rows " + ", ".join(row_words(result.prepared.table, rows))
        return "\n".join(
            ", ".join(category_text(v) if isinstance(v, str) else up_to(v) for v in centre)
            for centre in result.centres.tolist()
        )


class CheckDialog(_NotationDialog):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        advice = tr(
            "Give your centres, a cluster label for each row, or the members of each cluster "
            "in braces, as you or your program wrote them. Order and numbering do not matter."
        )
        super().__init__(model, parent, "check_dialog", tr("Check my answer"), advice)
        self.outcome = label(wrap=True)
        self.iteration = Choice(
            "check_iteration", tr("Compare with"), lambda _: self.outcome.clear(), self._targets()
        ).fitted()
        self._parts.insertLayout(3, row(label(tr("Compare with")), self.iteration, None))
        self._parts.insertWidget(4, self.outcome)
        self.text.textChanged.connect(self.outcome.clear)
        self.finish_with_close()
        self.check = self.buttons.addButton(tr("Check"), QDialogButtonBox.ButtonRole.ActionRole)
        self.check.setDefault(True)
        self.check.clicked.connect(self._check)

    def done(self, code: int) -> None:
        self._model.tasks.drop("check")
        super().done(code)

    def _targets(self) -> dict[tuple[int | None, bool], str]:
        """By iteration, and whether the end is right too. How long the run is stays untold."""
        shown = self._model.settled_result
        targets: dict[tuple[int | None, bool], str] = {}
        if shown is not None and shown.index and not shown.stop:
            title = tr("Iteration {number}, in view, or the end", number=shown.iterations)
            targets[shown.iterations, True] = title
        last = min(max(10, shown.iterations if shown else 0), _MOST_ITERATIONS)
        return {
            **targets,
            (None, False): tr("The end of the run"),
            **{(n, False): tr("Iteration {number}", number=n) for n in range(1, last + 1)},
        }

    def _describer(self) -> Callable[[str], str]:
        if (shown := self._model.settled_result) is None:
            return lambda _: ""
        prepared, k, iteration = shown.prepared, shown.history.k, self.iteration.value[0]
        if prepared.method.grows and iteration is not None:
            k = min(k, len(shown.frames[0].centres) + iteration)
        return lambda text: understood(read_answer(text, prepared, k), prepared)

    def _check(self) -> None:
        run, text, target = self._model.run, self.text.toPlainText(), self.iteration.value
        self.problem.clear()
        self.outcome.clear()
        if run is not None:
            task = Task(
                tr("Checking"),
                lambda task: check_answer(text, run.end(task), task, *target),
                self._tell,
            )
            task.refused = self._refuse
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
