"""A splitter whose handles stay where the user left them."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from kmeans_gui.model.storage import preferences


class KeptSplitter(QSplitter):
    """The window calls `remember` on each of these as it closes."""

    def __init__(self, name: str, direction: Qt.Orientation, sizes: dict[QWidget, int]) -> None:
        super().__init__(direction, childrenCollapsible=False, handleWidth=6)
        self.setObjectName(name)
        for place, widget in enumerate(sizes):
            self.addWidget(widget)
            self.setStretchFactor(place, 1)
        self.setSizes(list(sizes.values()))
        if isinstance(saved := preferences.store().value(f"layout/{name}"), QByteArray):
            self.restoreState(saved)

    def remember(self) -> None:
        preferences.store().setValue(f"layout/{self.objectName()}", self.saveState())
