"""The commands that need to ask the user something before the model can act."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QMessageBox

from kmeans_gui.data.read_options import ReadOptions
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.errors import Refusal
from kmeans_gui.export.table_catalogue import TABLES
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.storage import exports
from kmeans_gui.model.storage.documents import PROJECT_SUFFIX, DataSource
from kmeans_gui.ui.dialogs import file_dialogs
from kmeans_gui.ui.pages.steps.points_tab import PointsTab

if TYPE_CHECKING:
    from kmeans_gui.ui.window.main_window import MainWindow

_Button = QMessageBox.StandardButton


class Commands:
    """Dialogs are imported as they are needed, which keeps them out of the start-up."""

    def __init__(self, window: "MainWindow") -> None:
        self._window, self._model = window, window.model

    def open(self) -> None:
        if path := file_dialogs.to_open(self._window):
            self._model.files.open(path)

    def open_with_options(self) -> None:
        if path := file_dialogs.to_open(self._window):
            self.ask_how_to_read(path, ReadOptions())

    def import_options(self) -> None:
        if (source := self._model.files.read_from) is not None:
            self.ask_how_to_read(*source)

    def ask_how_to_read(self, source: DataSource, options: ReadOptions) -> None:
        from kmeans_gui.ui.dialogs.import_dialog import ImportDialog

        ImportDialog(self._model, self._window, source, options).open()

    def paste(self) -> None:
        """Into the table if a cell there has the keyboard; otherwise as new data."""
        tab = self._window.tabs.shown
        if (
            isinstance(tab, PointsTab)
            and not self._model.table.picture
            and tab.table.hasFocus()
            and tab.table.currentIndex().isValid()
        ):
            tab.paste(_text_in(QGuiApplication.clipboard().mimeData()))
        else:
            self.paste_as_new()

    def paste_as_new(self) -> None:
        content = QGuiApplication.clipboard().mimeData()
        if source := content and self.source_in(content):
            self._model.files.open(source)
        else:
            self._model.refuse(
                Refusal(tr("There is no text to paste. Copy a table or points first."))
            )

    @staticmethod
    def source_in(content: QMimeData) -> DataSource:
        """The file, or else the text or the picture, that was dropped or copied."""
        files = [url.toLocalFile() for url in content.urls() if url.isLocalFile()]
        if files:
            return Path(files[0])
        # Copied cells come with a picture of them, and a browser's picture with its address.
        text = _text_in(content)
        is_address = re.fullmatch(r"((https?|data|blob|file):\S+)?", text.strip())
        return (_picture_in(content) if is_address else None) or text

    def save(self, wait: bool = False) -> None:
        if path := self._model.files.project_path:
            self._model.files.save(path, wait)
        else:
            self.save_as(wait)

    def save_as(self, wait: bool = False) -> None:
        if path := file_dialogs.to_save(self._window, self._model, "", PROJECT_SUFFIX):
            self._model.files.save(path, wait)

    def may_discard(self) -> bool:
        """Ask what to do with unsaved work. False means stay with it."""
        answer = QMessageBox.question(
            self._window,
            tr("Unsaved work"),
            tr("Save your changes as a project first?"),
            _Button.Save | _Button.Discard | _Button.Cancel,
            _Button.Save,
        )
        if answer == _Button.Save:
            self.save(wait=True)
            return not self._model.files.unsaved
        return answer == _Button.Discard

    def export(self, ending: str, what: str | None, *suffixes: str) -> None:
        model = self._model
        if path := file_dialogs.to_save(self._window, model, ending, *suffixes):
            # A workbook has every table, the one asked for among them.
            what = None if path.suffix.lower() == ".xlsx" else what
            if what in TABLES and not TABLES[what].of_run:
                exports.export(model, path, what, finished=False)
            else:
                self._with_result(lambda end: exports.export(model, path, what, finished=end))

    def copy_figure(self) -> None:
        self._with_result(lambda end: exports.copy_figure(self._model, finished=end))

    def copy_script(self) -> None:
        self._with_result(lambda end: exports.copy_script(self._model, end))

    def export_report(self, suffix: str) -> None:
        from kmeans_gui.ui.dialogs.report_dialog import ReportDialog

        self._with_result(lambda end: ReportDialog(self._model, self._window, suffix, end).open())

    def export_figure(self) -> None:
        from kmeans_gui.ui.dialogs.figure_dialog import FigureDialog
        from kmeans_gui.ui.pages.results.results_page import ResultsPage

        page = self._window.body.pages.shown
        figure = page.charts.figure if isinstance(page, ResultsPage) else None
        self._with_result(lambda end: FigureDialog(self._model, self._window, end, figure).open())

    def set_exercise(self) -> None:
        from kmeans_gui.ui.dialogs.exercise_dialog import ExerciseDialog

        ExerciseDialog(self._model, self._window).open()

    def generate(self) -> None:
        from kmeans_gui.ui.dialogs.generator_dialog import GeneratorDialog

        GeneratorDialog(self._model, self._window).open()

    def type_centres(self) -> None:
        from kmeans_gui.ui.dialogs.text_dialogs import StartDialog

        StartDialog(self._model, self._window).open()

    def type_points(self) -> None:
        from kmeans_gui.ui.dialogs.text_dialogs import PointsDialog

        PointsDialog(self._model, self._window).open()

    def check_answer(self) -> None:
        from kmeans_gui.ui.dialogs.text_dialogs import CheckDialog

        CheckDialog(self._model, self._window).open()

    def caption(self) -> None:
        from kmeans_gui.ui.dialogs.text_dialogs import CaptionDialog

        CaptionDialog(self._model, self._window).open()

    def assign(self) -> None:
        from kmeans_gui.ui.dialogs.assigned_dialog import AssignedDialog

        model, window = self._model, self._window

        def show(assigned: exports.AssignedFile) -> None:
            AssignedDialog(model, window, assigned).open()

        if path := file_dialogs.to_open(window):
            self._with_result(lambda end: exports.assign_file(model, path, show, end))

    def guide(self) -> None:
        from kmeans_gui.ui.dialogs.help_dialog import PageDialog, guide

        PageDialog(self._window, tr("How k-means works"), guide()).show()

    def shortcuts(self) -> None:
        from kmeans_gui.ui.dialogs.help_dialog import PageDialog, shortcuts

        PageDialog(self._window, tr("Shortcuts"), shortcuts(self._window.named.values())).show()

    def about(self) -> None:
        from kmeans_gui.ui.dialogs.help_dialog import PageDialog, about

        PageDialog(self._window, tr("About"), about()).show()

    def _with_result(self, act: Callable[[bool], object]) -> None:
        from kmeans_gui.ui.dialogs.unfinished_dialog import ask_to_finish

        ask_to_finish(self._model, self._window, act)


def _picture_in(content: QMimeData) -> SourcePicture | None:
    from kmeans_gui.data.readers.picture_file import picture_of

    if not content.hasImage() or (image := QImage(content.imageData())).isNull():
        return None
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    cells = np.frombuffer(image.constBits(), np.uint8)
    return picture_of(cells.reshape(image.height(), image.width(), 4))


def _text_in(content: QMimeData | None) -> str:
    from kmeans_gui.data.readers.typed.clipboard import with_whole_numbers

    if content is None:
        return ""
    # A spreadsheet offers its cells as a web table too.
    from_sheet = "<table" in content.html().lower()
    return with_whole_numbers(content.text()) if from_sheet else content.text()
