"""What might serve the data better, each with the button that does it."""

from PySide6.QtWidgets import QFrame, QWidget

from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.hints import data_hints
from kmeans_gui.model.notices import Notice
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import Caption, button, column, row

_MOST_AT_FIRST = 4
_MOST = 10


class AdviceLine(QWidget):
    def __init__(self, notice: Notice) -> None:
        super().__init__()
        self.notice = notice
        self.buttons = [button(remedy.title, remedy.act) for remedy in notice.remedies]
        for each in self.buttons:
            each.setProperty("kind", "small")
        self.setLayout(row((Caption(notice.text), 1), *self.buttons, spacing=4))


class AdvicePanel(Panel):
    """It takes no room while there is nothing to advise."""

    def __init__(self, model: Workspace) -> None:
        super().__init__(model)
        self.lines: list[AdviceLine] = []
        self._unfolded = False
        self.more = button("", self._unfold, tr("Show the rest of the advice"))
        self.more.setProperty("kind", "small")
        self._list = column(row(self.more, None), spacing=4)
        self._list.setContentsMargins(10, 6, 6, 6)
        self._box = QFrame()
        self._box.setProperty("kind", "notice")
        self._box.setLayout(self._list)
        self._outer = column(self._box)
        self.setLayout(self._outer)

    def refresh(self) -> None:
        if "derived" in self.model.tasks and not self.model.current:
            self._box.setEnabled(False)  # It may be out of date, but removing it would blink.
            return
        advice = [hint for hint in data_hints(self.model) if hint.remedies]
        shown = advice[: _MOST if self._unfolded else _MOST_AT_FIRST]
        for line in self.lines:
            line.hide()
            line.deleteLater()
        self.lines = [AdviceLine(hint) for hint in shown]
        for place, line in enumerate(self.lines):
            self._list.insertWidget(place, line)
            line.show()
        self.more.setText(tr("{count} more", count=len(advice) - len(shown)))
        self.more.setVisible(len(advice) > len(shown) and not self._unfolded)
        self._box.setEnabled(True)
        self._box.setVisible(bool(advice))
        self._outer.setContentsMargins(0, 0, 0, 6 if advice else 0)

    def _unfold(self) -> None:
        self._unfolded = True
        self.refresh()
