"""What to ask before writing a report."""

from PySide6.QtWidgets import QLineEdit, QWidget

from kmeans_gui.explain.narration import report_title
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.storage import exports
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs import file_dialogs
from kmeans_gui.ui.dialogs.dialog import Dialog, form
from kmeans_gui.ui.widgets.builders import column, switch, with_accessible_name


class ReportDialog(Dialog):
    def __init__(self, model: Workspace, parent: QWidget, suffix: str, finished: bool) -> None:
        super().__init__(parent, "report_dialog", tr("Report"))
        self._model, self._suffix, self._finished = model, suffix, finished
        title = report_title(model.table.name, model.method)
        self.title = with_accessible_name(QLineEdit(title), "title", tr("Title"))
        self.title.setMinimumWidth(340)
        self.title.selectAll()
        self.print_style = switch("print_style", tr("Print style: greys and markers"))
        self.finish_with(tr("Save…"))
        fields = form((tr("Title"), self.title))
        self.setLayout(column(fields, self.print_style, self.buttons, margin=12))

    def accept(self) -> None:
        if path := file_dialogs.to_save(self, self._model, " report", self._suffix):
            style = FigureStyle(
                title=self.title.text() or None, print_style=self.print_style.isChecked()
            )
            exports.export(self._model, path, "report", style, self._finished)
            super().accept()
