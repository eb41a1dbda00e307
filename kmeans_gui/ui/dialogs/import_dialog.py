"""How to read a file, with a preview."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from kmeans_gui.data.read_options import (
    ENCODINGS,
    MOST_HEADER_ROWS,
    SEPARATORS,
    Ambiguous,
    ReadOptions,
)
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.storage.documents import DataSource, preview
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.tables.column_overview import names_with_roles
from kmeans_gui.tables.run_tables import input_table
from kmeans_gui.ui.dialogs.dialog import Dialog, form
from kmeans_gui.ui.widgets.builders import Choice, Number, column, label, row, switch
from kmeans_gui.ui.widgets.table_view import DisplayTableView

_DETECT_HEADER = -1


class ImportDialog(Dialog):
    def __init__(
        self, model: Workspace, parent: QWidget, source: DataSource, options: ReadOptions
    ) -> None:
        super().__init__(parent, "import_dialog", tr("Import options"))
        self._model, self._source, self._options = model, source, options
        detect: dict[Any, str] = {None: tr("Detect")}

        def choice(name: str, title: str, titles: dict[str, str]) -> Choice:
            made = Choice(name, title, self._setter(name), detect | titles)
            made.select(getattr(options, name))
            return made

        separators = {value: tr(title) for value, title in SEPARATORS.items()}
        self.separator = choice("separator", tr("Separator"), separators)
        decimals = {".": tr("Point: 1,234.5"), ",": tr("Comma: 1.234,5")}
        self.decimal = choice("decimal", tr("Decimal mark"), decimals)
        encodings = {value: tr(title) for value, title in ENCODINGS.items()}
        self.encoding = choice("encoding", tr("Encoding"), encodings)
        self.sheet = choice(
            "sheet", tr("A sheet, a MAT variable, a file in a zip or a key in JSON"), {}
        )
        self.header = Number(
            "header", tr("0 means no header"), _DETECT_HEADER, 9999, self._set_header
        )
        self.header.setSpecialValueText(tr("Detect"))
        self.header.select(_DETECT_HEADER if options.header is None else options.header)
        self.header_rows = Number(
            "header_rows",
            tr("How many rows the column names take up"),
            0,
            MOST_HEADER_ROWS,
            lambda count: self._setter("header_rows")(count or None),
        )
        self.header_rows.setSpecialValueText(tr("Detect"))
        self.header_rows.select(options.header_rows or 0)
        self.transpose = switch(
            "transpose",
            tr("Swap rows and columns"),
            lambda on: self._setter("transpose")(on or None),
            tr("For a file that has a point in each column"),
        )
        self.transpose.setChecked(bool(options.transpose))
        self.table = DisplayTableView("preview", tr("Preview"), numbered=True)
        self.summary = label(kind="quiet", wrap=True)
        self.confirm = self.finish_with(tr("Open"))
        left = form(
            (tr("Separator"), self.separator),
            (tr("Decimal mark"), self.decimal),
            (tr("Encoding"), self.encoding),
        )
        right = form(
            (tr("Header line"), self.header),
            (tr("Header rows"), self.header_rows),
            (tr("Sheet or table"), self.sheet),
        )
        parts = (
            row(left, right, spacing=24),
            self.transpose,
            self.problem,
            (self.table, 1),
            self.summary,
            self.buttons,
        )
        self.setLayout(column(*parts, margin=12))
        self.resize(680, 520)
        self._read()

    def accept(self) -> None:
        source, options, files = self._source, self._options, self._model.files
        super().accept()
        files.open(source, options)

    def done(self, code: int) -> None:
        self._model.tasks.drop("preview")
        super().done(code)

    def _setter(self, name: str) -> Callable[[Any], None]:
        def choose(value: Any) -> None:
            self._options = replace(self._options, **{name: value})
            self._read()

        return choose

    def _set_header(self, line: int) -> None:
        self._setter("header")(None if line == _DETECT_HEADER else line)

    def _read(self) -> None:
        read = partial(preview, self._source, self._options)
        task = Task(tr("Reading"), lambda _: read(), self._show, refused=self._explain)
        self._model.tasks.start("preview", task, GRACE)

    def _show(self, table: Table) -> None:
        self.table.show_table(input_table(table), headers=names_with_roles(table))
        self.problem.clear()
        self.confirm.setEnabled(True)
        provenance = table.provenance
        sheets = provenance.sheets if provenance else ()
        self.summary.setText(provenance.describe() if provenance else "")
        self._offer_sheets(sheets)
        used = provenance.options if provenance else ReadOptions()
        is_pasted = isinstance(self._source, str)
        is_text = is_pasted or (used.encoding is not None and used.header is not None)
        self.separator.setEnabled(is_text)
        self.header.setEnabled(is_text or used.header is not None)
        self.header_rows.setEnabled(self.header.isEnabled() and self._options.header != 0)
        self.decimal.setEnabled(is_text or used.decimal is not None)
        self.encoding.setEnabled(used.encoding is not None and not is_pasted)

    def _explain(self, refusal: Refusal) -> None:
        self.table.show_table(None)
        self.summary.clear()
        self.problem.setText(str(refusal))
        self.confirm.setEnabled(False)
        if isinstance(refusal, Ambiguous):
            if refusal.option == "sheet":
                self._offer_sheets(tuple(map(str, refusal.choices)))
            control = getattr(self, refusal.option)
            control.setEnabled(True)
            control.setFocus()

    def _offer_sheets(self, sheets: tuple[str, ...]) -> None:
        self.sheet.offer(
            {None: tr("Detect")} | {name: name for name in sheets}, self._options.sheet
        )
        self.sheet.setEnabled(len(sheets) > 1)
