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

from kmeans_gui.data.table.number_syntax import typed_number
from kmeans_gui.errors import Refusal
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
    label,
    row,
    switch,
    with_accessible_name,
)

_PREVIEW = 620, 440
_TYPING_PAUSE_MS = 200


class FigureDialog(Dialog):
    def __init__(
        self, model: Workspace, parent: QWidget, finished: bool, figure: str | None = None
    ) -> None:
        super().__init__(parent, "figure_dialog", tr("Export a figure"))
        self._model, self._finished, style = model, finished, FigureStyle()
        self._snapshot = exports.chosen_snapshot(model, finished)
        self._pause = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._preview)
        figures = {
            name: tr(plot.title) for name, plot in FIGURES.items() if plot.available(self._snapshot)
        }
        self.figure = Choice("figure", tr("Figure"), self._switch, figures).fitted()
        self.figure.select(figure)
        self.figure.setMaxVisibleItems(len(figures))
        self.texts = [self._text(title) for title in (tr("Title"), tr("X label"), tr("Y label"))]
        self.limits = [
            self._limit(title)
            for title in (tr("Least X"), tr("Greatest X"), tr("Least Y"), tr("Greatest Y"))
        ]
        naming = {None: tr("In a small table"), True: tr("Show"), False: tr("Hide")}
        self.row_names = Choice("row_names", tr("Row names"), self._name_rows)
        if model.scatter_options.row_names is not None:
            del naming[None]
        self.row_names.offer(naming, model.scatter_options.row_names)
        self._named = self._snapshot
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
        self.copy.clicked.connect(self._copy)
        self._form = settings = form(*((f.accessibleName(), f) for f in (self.figure, *self.texts)))
        for title, (low, high) in (
            (tr("X limits"), self.limits[:2]),
            (tr("Y limits"), self.limits[2:]),
        ):
            settings.addRow(title, row(low, label("–"), high))
        for field in (self.row_names, *self.sides, self.dpi):
            settings.addRow(field.accessibleName(), field)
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
        style = FigureStyle(
            width, height, dpi, title, x_label, y_label, legend, print_style, tuple(keys)
        )
        limits = [_number_in(limit) for limit in self.limits]
        return replace(style, x_limits=limits[:2], y_limits=limits[2:])

    def accept(self) -> None:
        figure, model, names = self.figure.value, self._model, self.row_names.value
        if not self._is_valid():
            return
        if path := file_dialogs.to_save(self, model, f" {figure}", *suffixes_for(FIGURES)):
            exports.export(
                model, path, figure, self.style_chosen(), self._finished, row_names=names
            )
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

    def _limit(self, title: str) -> QLineEdit:
        limit = with_accessible_name(QLineEdit(placeholderText=tr("auto")), "limit", title)
        limit.setToolTip(tr("Leave it empty to fit the data."))
        limit.setMaximumWidth(100)
        limit.textEdited.connect(self._changed)
        return limit

    def _is_valid(self) -> bool:
        try:
            self.style_chosen().check()
        except Refusal as refusal:
            self.problem.setText(str(refusal))
            return False
        return True

    def _copy(self) -> None:
        if self._is_valid():
            figure, names = self.figure.value, self.row_names.value
            exports.copy_figure(self._model, figure, self.style_chosen(), self._finished, names)

    def _name_rows(self, wanted: bool | None) -> None:
        self._named = self._snapshot.naming_rows(wanted)
        self._preview()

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
        for text in (*self.texts, *self.keys, *self.limits):
            text.setText("")
        self._preview()

    def _changed(self, _value: object) -> None:
        self._pause.start()

    def _preview(self) -> None:
        self._form.setRowVisible(self.row_names, FIGURES[self.figure.value].shows_rows)
        if not self._is_valid():
            return
        style = self.style_chosen()
        fit = min(pixels / inches for pixels, inches in zip(_PREVIEW, style.inches, strict=True))
        dpi = max(LEAST_DPI, int(fit * self.devicePixelRatioF()))
        self.problem.clear()
        if self.picture.pixmap().isNull():
            self.picture.setText(tr("Drawing…"))
        exports.draw_figure(
            self._model,
            self._named,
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


def _number_in(field: QLineEdit) -> float | None:
    """None if it is empty, and NaN, which the style refuses, if it is no number."""
    text = field.text().strip()
    return float(typed_number(text) or "nan") if text else None
