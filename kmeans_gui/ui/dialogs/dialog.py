"""What the dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLayout, QPushButton, QWidget

from kmeans_gui.i18n.messages import tr
from kmeans_gui.ui.widgets.builders import label


class Dialog(QDialog):
    """Show it with `open`. It deletes itself when closed, and states problems inline."""

    def __init__(self, parent: QWidget, name: str, title: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = label(kind="alert", wrap=True)
        self.buttons = QDialogButtonBox()
        self.buttons.rejected.connect(self.reject)

    def finish_with(self, title: str) -> QPushButton:
        """Add Cancel, and the default button, which calls `accept`."""
        self.buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        confirm = self.buttons.addButton(title, QDialogButtonBox.ButtonRole.AcceptRole)
        confirm.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        return confirm

    def finish_with_close(self) -> None:
        self.buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    made = QFormLayout()
    made.setFieldGrowthPolicy(made.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for title, field in rows:
        made.addRow(title, field)
    return made
