"""The question that comes before any export of a run that has not finished."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.step_titles import step_title
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets.builders import column, label


def ask_to_finish(model: Workspace, parent: QWidget, then: Callable[[bool], object]) -> None:
    """`then` is told whether to use the run's end. A finished run needs no question."""
    model.player.pause()
    result = model.settled_result
    if result is None or result.stop:
        then(True)
    else:
        UnfinishedDialog(model, parent, result, then).open()


class UnfinishedDialog(Dialog):
    def __init__(
        self, model: Workspace, parent: QWidget, result: Result, then: Callable[[bool], object]
    ) -> None:
        super().__init__(parent, "unfinished_dialog", tr("Unfinished run"))
        self._model, self._then = model, then
        self.finish = self.finish_with(tr("Finish the run"))
        self.in_view = self.buttons.addButton(
            tr("Use the frame in view"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.in_view.clicked.connect(lambda: self._answer(finished=False))
        self.finish.setFocus()
        if result.index:
            where = tr("In view: {step}. The clusters may still change.", step=step_title(result))
        else:
            where = tr("No step has been taken, so each row has only its nearest starting centre.")
        advice = tr("Finish it to get the result. The frame in view is marked as unfinished.")
        heading = label(tr("The run has not finished."), "heading")
        texts = label(where, wrap=True), label(advice, wrap=True)
        self.setLayout(column(heading, *texts, self.buttons, margin=14, spacing=10))
        self.setMinimumWidth(480)

    def accept(self) -> None:
        self._answer(finished=True)

    def _answer(self, finished: bool) -> None:
        super().accept()
        if finished:
            self._model.player.finish()
        self._then(finished)
