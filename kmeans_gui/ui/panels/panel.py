"""The base of every view of the model."""

from PySide6.QtCore import QTimer, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from kmeans_gui.model.workspace import Workspace


class Panel(QFrame):
    """Redraws once after any number of changes, and not at all while it is hidden."""

    def __init__(self, model: Workspace, *also: SignalInstance, card: bool = False) -> None:
        super().__init__()
        self.model = model
        self.setProperty("kind", "card" if card else "")
        self._outdated = True
        self._soon = QTimer(self, interval=0, singleShot=True)
        self._soon.timeout.connect(self._catch_up)
        for signal in (model.changed, *also):
            signal.connect(self.invalidate)

    def refresh(self) -> None:
        """Show the model as it is now."""
        raise NotImplementedError

    def invalidate(self) -> None:
        self._outdated = True
        if self.isVisible():
            self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def _catch_up(self) -> None:
        if self._outdated and self.isVisible():
            self._outdated = False
            self.refresh()
