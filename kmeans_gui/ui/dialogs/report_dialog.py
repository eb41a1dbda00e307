"""What to ask before writing a report."""

from PySide6.QtWidgets import QGridLayout, QGroupBox, QLineEdit, QWidget

from kmeans_gui.explain.narration import report_title
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.report.options import (
    DEFAULT_REPORT,
    SECTIONS,
    ReportOptions,
    offered_sections,
)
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
        self.author = with_accessible_name(QLineEdit(), "author", tr("Author"))
        self.student_number = with_accessible_name(
            QLineEdit(), "student_number", tr("Student number")
        )
        for field in (self.author, self.student_number):
            field.setPlaceholderText(tr("optional"))

        snapshot = exports.chosen_snapshot(model, finished)
        usual = DEFAULT_REPORT.sections_for(snapshot)
        self.sections = {
            name: switch(f"section_{name}", tr(SECTIONS[name].title), self._offer_save)
            for name in offered_sections(snapshot)
        }
        group, rows = QGroupBox(tr("Sections")), (len(self.sections) + 1) // 2
        grid = QGridLayout(group)
        self.print_style = switch("print_style", tr("Print style: greys and markers"))
        self._save = self.finish_with(tr("Save…"))
        for place, (name, box) in enumerate(self.sections.items()):
            box.setChecked(name in usual)
            grid.addWidget(box, place % rows, place // rows)
        texts = self.title, self.author, self.student_number
        fields = form(*((text.accessibleName(), text) for text in texts))
        self.setLayout(column(fields, group, self.print_style, self.buttons, margin=12, spacing=10))

    def accept(self) -> None:
        if path := file_dialogs.to_save(self, self._model, " report", self._suffix):
            style = FigureStyle(
                title=self.title.text() or None, print_style=self.print_style.isChecked()
            )
            whose = self.author.text().strip(), self.student_number.text().strip()
            report = ReportOptions(self._chosen(), *whose)
            exports.export(self._model, path, "report", style, self._finished, report=report)
            super().accept()

    def _chosen(self) -> list[str]:
        return [name for name, box in self.sections.items() if box.isChecked()]

    def _offer_save(self, _checked: bool) -> None:
        self._save.setEnabled(bool(self._chosen()))
