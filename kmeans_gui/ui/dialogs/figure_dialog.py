"""Exporting a figure: its size and wording, with a preview."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from kmeans_gui.export.figures.figure_catalogue import FIGURES
from kmeans_gui.export.figures.style import LEAST_CM, LEAST_DPI, MOST_CM, MOST_DPI, FigureStyle
from kmeans_gui.export.formats import suffixes_for
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.storage import exports
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs import file_dialogs
from kmeans_gui.ui.dialogs.dialog import Dialog, form
from kmeans_gui.ui.widgets.builders import (
    Choice,
    Decimal,
    Number,
    column,
    row,
    switch,
    with_accessible_name,
)

_PREVIEW = 620, 440
_TYPING_PAUSE_MS = 200


class FigureDialog(Dialog):
    def __init__(self, model: Workspace, parent: QWidget, finished: bool) -> None:
        super().__init__(parent, "figure_dialog", tr("Export a figure"))
        self._model, self._finished, style = model, finished, FigureStyle()
        self._snapshot = exports.chosen_snapshot(model, finished)
        self._pause = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._preview)
        figures = {
            name: tr(plot.title) for name, plot in FIGURES.items() if plot.available(self._snapshot)
        }
        self.figure = Choice("figure", tr("Figure"), self._switch, figures).fitted()
        self.texts = [self._text(title) for title in (tr("Title"), tr("X label"), tr("Y label"))]
        self.sides = [self._side(tr("Width"), style.width), self._side(tr("Height"), style.height)]
        self.dpi = Number("dpi", tr("Dots per inch"), LEAST_DPI, MOST_DPI, self._changed)
        self.dpi.select(style.dpi)
        self.legend = switch("legend", tr("Legend"), self._changed)
        self.legend.setChecked(style.legend)
        self.keys: list[QLineEdit] = []
        self._key_list = QScrollArea(widgetResizable=True)
        self._key_list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._key_list.setFrameShape(QScrollArea.Shape.NoFrame)
        self.legend.toggled.connect(self._key_list.setEnabled)
        self.print_style = switch(
            "print_style", tr("Print style: greys and markers"), self._changed
        )
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.picture.setAccessibleName(tr("Preview"))
        self.picture.setFixedSize(*_PREVIEW)
        self.finish_with(tr("Save…"))
        self.copy = self.buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.clicked.connect(
            lambda: exports.copy_figure(model, self.figure.value, self.style_chosen(), finished)
        )
        fields: list[QWidget] = [self.figure, *self.texts, *self.sides, self.dpi]
        settings = form(*((field.accessibleName(), field) for field in fields))
        settings.addRow(self.print_style)
        settings.addRow(self.legend)
        left = column(settings, (self._key_list, 1))
        self.setLayout(
            column(row(left, self.picture, spacing=12), self.problem, self.buttons, margin=12)
        )
        self._preview()

    def style_chosen(self) -> FigureStyle:
        title, x_label, y_label, *keys = (
            text.text() if text.isModified() else None for text in (*self.texts, *self.keys)
        )
        width, height = (side.value() for side in self.sides)
        legend, print_style = self.legend.isChecked(), self.print_style.isChecked()
        dpi = self.dpi.value()
        return FigureStyle(
            width, height, dpi, title, x_label, y_label, legend, print_style, tuple(keys)
        )

    def accept(self) -> None:
        figure = self.figure.value
        if path := file_dialogs.to_save(self, self._model, f" {figure}", *suffixes_for(FIGURES)):
            exports.export(self._model, path, figure, self.style_chosen(), self._finished)
            super().accept()

    def done(self, code: int) -> None:
        self._pause.stop()
        self._model.tasks.drop("figure")
        super().done(code)

    def _text(self, title: str) -> QLineEdit:
        text = with_accessible_name(QLineEdit(), "text", title)
        text.setMinimumWidth(220)
        text.textEdited.connect(self._changed)
        return text

    def _side(self, title: str, value: float) -> Decimal:
        side = with_accessible_name(
            Decimal(minimum=LEAST_CM, maximum=MOST_CM, decimals=1), "side", title
        )
        side.setSuffix(" cm")
        side.setValue(value)
        side.valueChanged.connect(self._changed)
        return side

    def _offer_keys(self, count: int) -> None:
        self.keys = [self._text(tr("Legend entry {number}", number=n + 1)) for n in range(count)]
        page = QWidget()
        page.setLayout(column(*self.keys, None, spacing=3))
        self._key_list.setWidget(page)
        # Made last, they would otherwise follow the buttons.
        for before, after in pairwise([self.legend, *self.keys]):
            self.setTabOrder(before, after)

    def _switch(self, _figure: str) -> None:
        for text in (*self.texts, *self.keys):
            text.setText("")
        self._preview()

    def _changed(self, _value: object) -> None:
        self._pause.start()

    def _preview(self) -> None:
        style = self.style_chosen()
        fit = min(pixels / inches for pixels, inches in zip(_PREVIEW, style.inches, strict=True))
        dpi = max(LEAST_DPI, int(fit * self.devicePixelRatioF()))
        self.problem.clear()
        if self.picture.pixmap().isNull():
            self.picture.setText(tr("Drawing…"))
        exports.draw_figure(
            self._model,
            self._snapshot,
            self.figure.value,
            replace(style, dpi=dpi),
            self._show,
            lambda refusal: self.problem.setText(str(refusal)),
        )

    def _show(self, image: QImage, own_texts: tuple[str, ...]) -> None:
        picture = QPixmap.fromImage(image)
        picture.setDevicePixelRatio(
            max(self.devicePixelRatioF(), image.width() / _PREVIEW[0], image.height() / _PREVIEW[1])
        )
        self.picture.setPixmap(picture)
        if (count := len(own_texts) - len(self.texts)) != len(self.keys):
            self._offer_keys(count)
        for text, own in zip((*self.texts, *self.keys), own_texts, strict=True):
            if not text.isModified() and text.text() != own:
                text.setText(own)
                text.setCursorPosition(0)
