"""Inline messages and progress."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QToolButton

from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.notices import Notice
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.widgets import theme
from kmeans_gui.ui.widgets.builders import button, column, label, row, with_accessible_name

_PASSING_MS = 4000


class NoticeBox(QFrame):
    """A notice with a button for each remedy, beside its text or, if `narrow`, below it."""

    def __init__(self, notice: Notice, narrow: bool = False) -> None:
        super().__init__()
        self.notice = notice
        self.setProperty("kind", "problem" if notice.problem else "notice")
        self.text = label(notice.text, wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons = [button(remedy.title, remedy.act) for remedy in notice.remedies]
        if narrow:
            self.setLayout(column(self.text, row(*self.buttons, None), margin=6, spacing=4))
        else:
            self.setLayout(row((self.text, 1), *self.buttons, margin=6))


class Banner(NoticeBox):
    """A notice that floats over the page until it is closed, acted on, or has passed."""

    def __init__(self, notice: Notice, model: Workspace) -> None:
        super().__init__(notice)
        self.setObjectName("banner")
        self._model = model
        close = with_accessible_name(QToolButton(autoRaise=True), "close", tr("Close"))
        close.setIcon(theme.icon("close"))
        if layout := self.layout():
            layout.addWidget(close)
        for pressed in (*self.buttons, close):
            pressed.clicked.connect(self._dismiss)
        if notice.passing:
            QTimer.singleShot(_PASSING_MS, self, self._dismiss)

    def _dismiss(self) -> None:
        self.hide()
        if self._model.notice is self.notice:
            self._model.notify(None)


class ProgressBox(QFrame):
    """The newest slow task, with its Cancel."""

    def __init__(self, model: Workspace) -> None:
        super().__init__()
        self.setObjectName("progress")
        self._tasks = model.tasks
        self.title = label()
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setFixedSize(110, 10)
        self.cancel = button(tr("Cancel"), lambda: model.tasks.cancel(model.tasks.foremost))
        self.setLayout(row(self.title, self.bar, self.cancel, spacing=8))
        self.cancel.setProperty("kind", "small")
        model.tasks.changed.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        task = self._tasks.foremost
        if task is not None:
            self.title.setText(task.title)
            self.bar.setValue(round(1000 * task.share))
        self.setVisible(task is not None)
