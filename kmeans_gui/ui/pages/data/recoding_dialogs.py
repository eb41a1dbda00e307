"""Saying which values are missing or 0, and putting categories in order."""

from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QListWidget, QWidget

from kmeans_gui.data.value_kinds import AnyText, ListOf
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs.dialog import Dialog, form
from kmeans_gui.ui.widgets.builders import button, column, label, row, switch, with_accessible_name

_MARKS = ListOf(AnyText())


def _names(model: Workspace, columns: list[int]) -> QWidget:
    return label(listed([model.table.columns[i].name for i in columns], 8), "heading", wrap=True)


class MissingDialog(Dialog):
    def __init__(self, model: Workspace, columns: list[int], parent: QWidget) -> None:
        super().__init__(parent, "missing_dialog", tr("Missing values"))
        self._model, self._columns = model, columns
        treatments = [model.table.columns[index].treatment for index in columns]
        zero = [text for each in treatments for text in each.zero]
        missing = [text for each in treatments for text in each.missing]
        self.missing = _field("missing", tr("Treat as missing"), missing, "99, -1")
        self.zero = _field("zero", tr("Read as 0"), zero, "-")
        self.blank = switch("blank_is_zero", tr("Read blank cells as 0"))
        self.blank.setChecked("" in zero)
        fields = form((tr("Treat as missing"), self.missing), (tr("Read as 0"), self.zero))
        fields.addRow("", self.blank)
        about = tr("Separate values with commas. The cells themselves stay as they are.")
        self.finish_with(tr("Apply"))
        parts = _names(model, columns), fields, label(about, "quiet", wrap=True), self.buttons
        self.setLayout(column(*parts, margin=12, spacing=10))
        self.setMinimumWidth(460)

    def accept(self) -> None:
        zero = _typed(self.zero) + [""] * self.blank.isChecked()
        self._model.preparer.recode(self._columns, _typed(self.missing), zero)
        super().accept()


def _field(name: str, title: str, marks: list[str], example: str) -> QLineEdit:
    field = with_accessible_name(QLineEdit(), name, title)
    field.setText(_MARKS.text(dict.fromkeys(filter(None, marks))))
    field.setPlaceholderText(tr("such as {example}", example=example))
    return field


def _typed(field: QLineEdit) -> list[str]:
    texts = (str(item).strip() for item in _MARKS.parse(field.text()))
    return list(dict.fromkeys(filter(None, texts)))


class OrderDialog(Dialog):
    def __init__(
        self, model: Workspace, columns: list[int], categories: list[str], parent: QWidget
    ) -> None:
        super().__init__(parent, "order_dialog", tr("Order of categories"))
        self._model, self._columns = model, columns
        self.categories = with_accessible_name(QListWidget(), "order", tr("Order of categories"))
        self.categories.addItems(categories)
        self.categories.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.categories.setSpacing(2)
        self.categories.setCurrentRow(0)
        self.up = button(tr("Move up"), lambda: self._move(-1))
        self.down = button(tr("Move down"), lambda: self._move(1))
        self.finish_with(tr("Use as numbers"))
        if any(model.table.columns[index].is_ordered for index in columns):
            undo = button(tr("Use as categories"), self._unorder)
            self.buttons.addButton(undo, QDialogButtonBox.ButtonRole.ResetRole)
        about = tr("Put the lowest first. They count as 1, 2, 3 and so on.")
        middle = row((self.categories, 1), column(self.up, self.down, None))
        parts = _names(model, columns), label(about, "quiet", wrap=True), middle, self.buttons
        self.setLayout(column(*parts, margin=12, spacing=8))
        self.resize(420, 340)

    def accept(self) -> None:
        order = [self.categories.item(place).text() for place in range(self.categories.count())]
        self._model.preparer.set_order(self._columns, order)
        super().accept()

    def _unorder(self) -> None:
        self._model.preparer.set_order(self._columns, ())
        super().accept()

    def _move(self, by: int) -> None:
        place = self.categories.currentRow()
        if 0 <= place + by < self.categories.count():
            self.categories.insertItem(place + by, self.categories.takeItem(place))
            self.categories.setCurrentRow(place + by)
