"""Tables as an Excel workbook, in which text is always text."""

import io
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import numpy as np
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from kmeans_gui.data.table.column import NO_WORD, Column
from kmeans_gui.data.table.number_syntax import is_code
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.worked_step import Passage
from kmeans_gui.explain.working_topics import reported_working
from kmeans_gui.export.console import text_width
from kmeans_gui.export.report import facts
from kmeans_gui.export.report.blocks import MARK_FILLS
from kmeans_gui.export.reproduce.script import command_line
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.table_catalogue import TABLES, tables_of
from kmeans_gui.export.tabular.number_format import format_like
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion, unwatched
from kmeans_gui.tables.display_table import DisplayTable

MOST_ROWS, _MOST_COLUMNS, _LONGEST_TEXT = 1_048_575, 16_384, 32_767
_BLOCK_CELLS = 4000
_WIDEST, _WIDEST_ROUNDED = 60, 12
_HEADING = {"bold": True, "bottom": 1, "bg_color": "#eceff3"}

Cell = str | float | None


def write_workbook(snapshot: ExportSnapshot, file: BinaryIO, progress: Progress) -> None:
    """A sheet for each table, the working of a small run, and the settings."""
    if snapshot.result:
        _check_size(snapshot.result.rows, 0)
    names = tables_of(snapshot)
    gathering = portion(progress, 0, 4)
    tables = [
        TABLES[n].table(snapshot, portion(gathering, i, len(names))) for i, n in enumerate(names)
    ]
    with _book(file, progress) as book:
        book.add_tables(tables, lambda share: progress(0.25 + 0.65 * share))
        if snapshot.result and (
            passages := reported_working(snapshot.result, snapshot.plain_distances)
        ):
            book.add_working(passages)
        book.add_facts(_settings(snapshot, lambda _: progress(0.9)))


def write_one_sheet(table: DisplayTable, file: BinaryIO, progress: Progress) -> None:
    with _book(file, progress) as book:
        book.add_tables([table], lambda share: progress(0.9 * share))


class _Book:
    def __init__(self, book: xlsxwriter.Workbook) -> None:
        self._book = book
        self._formats: dict[tuple[object, ...], Any] = {}

    def add_tables(self, tables: Sequence[DisplayTable], progress: Progress) -> None:
        for table in tables:
            _check_size(table.rows, len(table.columns))
        total, done = sum(table.rows for table in tables) or 1, 0
        for table in tables:
            sheet = self._add_sheet(table.title, [table])
            sheet.freeze_panes(1, 0)
            for rows in self._table(sheet, table, 0):
                progress((done + rows) / total)
            if table.note:
                _write(sheet, table.rows + 2, 0, table.note, self._format(italic=True))
            done += table.rows

    def add_working(self, passages: Sequence[Passage]) -> None:
        sheet, row = self._add_sheet(tr("Working"), [p.table for p in passages if p.table]), 0
        for passage in passages:
            _write(sheet, row, 0, passage.heading, self._format(bold=True))
            row += 1
            if passage.table:
                list(self._table(sheet, passage.table, row))
                row += 1 + passage.table.rows
            for line in passage.lines:
                _write(sheet, row, 0, line)
                row += 1
            row += 1

    def add_facts(self, pairs: Sequence[facts.Fact]) -> None:
        sheet = self._add_sheet(tr("Settings"), [])
        sheet.set_column(0, 0, 22)
        sheet.set_column(1, 1, 100)
        for row, (name, value) in enumerate(pairs):
            _write(sheet, row, 0, name, self._format(bold=True))
            if not isinstance(value, str) or len(value) <= _LONGEST_TEXT:
                _write(
                    sheet, row, 1, value, self._format(align="left", num_format=_rounding(value))
                )

    def _format(self, **properties: object) -> Any:
        """The format with those properties that are set, made once."""
        key = tuple(properties.items())
        if key not in self._formats:
            given = {name: value for name, value in properties.items() if value}
            self._formats[key] = self._book.add_format(given) if given else None
        return self._formats[key]

    def _add_sheet(self, title: str, tables: Sequence[DisplayTable]) -> Any:
        """A worksheet with columns wide enough for these tables."""
        sheet = self._book.add_worksheet(
            re.sub(r"[\[\]:*?/\\]", " ", title)[:31].strip(" '") or None
        )
        widths: dict[int, int] = {}
        for table in tables:
            for index, name in enumerate(table.names):
                texts = [name, *(table.text(row, index) for row in range(min(table.rows, 50)))]
                # Excel shows #### for a rounded number that is wider than its column.
                values = table.columns[index].numbers
                rounded = index >= table.typed and (np.floor(values) < values).any()
                least = _WIDEST_ROUNDED if rounded else 8
                widths[index] = max(widths.get(index, 0), least, *map(text_width, texts))
        for index, width in widths.items():
            sheet.set_column(index, index, min(width + 3, _WIDEST))
        return sheet

    def _table(self, sheet: Any, table: DisplayTable, top: int) -> Iterator[int]:
        """Write a table from row `top`, yielding now and then how many rows are done."""
        numeric = [column.is_numeric for column in table.columns]
        # Text would touch the numbers to its left.
        indents = [0, *(int(before and not own) for before, own in pairwise(numeric))]
        for index, name in enumerate(table.names):
            side = "right" if numeric[index] else "left"
            _write(
                sheet, top, index, name, self._format(**_HEADING, align=side, indent=indents[index])
            )
        fills = {place: MARK_FILLS[mark] for place, mark in table.marks.items()}
        plain = [self._format(indent=indent) for indent in indents]
        step = 1 + _BLOCK_CELLS // max(1, len(table.columns))
        for start in range(0, table.rows, step):
            yield start
            block = [_cells(column, slice(start, start + step)) for column in table.columns]
            for row, cells in enumerate(zip(*block, strict=True), start):
                for index, cell in enumerate(cells):
                    cell_format, fill = plain[index], fills.get((row, index))
                    rounding = _rounding(cell) if index >= table.typed else None
                    if table.brief and isinstance(cell, float):
                        rounding = format_like(table.text(row, index))
                    if fill or rounding:
                        cell_format = self._format(
                            indent=indents[index], bg_color=fill, num_format=rounding
                        )
                    _write(sheet, top + 1 + row, index, cell, cell_format)


class _ProgressBuffer(io.BytesIO):
    """Reports progress while the workbook is zipped.

    Once Cancel has raised it reports no more, so that the zip can still be closed.
    """

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress, self._written = progress, 0

    def write(self, data: Any) -> int:
        progress, self._progress = self._progress, unwatched
        self._written += len(data)
        progress(0.9 + 0.1 * self._written / (self._written + 2e7))
        self._progress = progress
        return super().write(data)


@contextmanager
def _book(file: BinaryIO, progress: Progress) -> Iterator[_Book]:
    packed = _ProgressBuffer(progress)
    with TemporaryDirectory() as folder:
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        book = xlsxwriter.Workbook(packed, options)
        try:
            yield _Book(book)
            book.close()
        except FileCreateError as error:
            raise error.args[0] from error
        finally:
            for sheet in book.worksheets():
                sheet.row_data_fh.close()
    file.write(packed.getvalue())


def _settings(snapshot: ExportSnapshot, progress: Progress) -> list[facts.Fact]:
    pairs = [*facts.data_facts(snapshot), *facts.method_facts(snapshot)]
    pairs += [*facts.outcome_facts(snapshot), facts.version_fact()]
    if command := command_line(snapshot, progress):
        pairs.append((tr("Command line"), command))
    return pairs + [(tr("Note"), note) for note in facts.notes_of(snapshot)]


def _cells(column: Column, rows: slice) -> list[Cell]:
    def cell(code: int, value: float) -> Cell:
        if code == NO_WORD:
            return value
        word = column.words[code]
        # Excel would round a long number to 15 digits, and drop leading zeros.
        return value if math.isfinite(value) and not is_code(word) else word

    return list(map(cell, column.word_codes[rows].tolist(), column.numbers[rows].tolist()))


def _rounding(cell: Cell) -> str | None:
    """The number format that shows a computed value with the window's digits."""
    if not isinstance(cell, float) or not math.isfinite(cell) or cell.is_integer():
        return None
    return format_like(number(cell))


def _write(sheet: Any, row: int, column: int, cell: Cell, cell_format: Any = None) -> None:
    if isinstance(cell, str):
        if len(cell) > _LONGEST_TEXT:
            raise Refusal(
                tr(
                    "A cell is longer than the {most} characters that Excel holds. Save as CSV.",
                    most=f"{_LONGEST_TEXT:,}",
                )
            )
        sheet.write_string(row, column, cell, cell_format)
    elif cell is not None and math.isfinite(cell):
        sheet.write_number(row, column, cell, cell_format)
    elif cell is not None and math.isinf(cell):
        sheet.write_string(row, column, str(cell), cell_format)


def _check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > _MOST_COLUMNS:
        raise Refusal(
            tr(
                "An Excel sheet holds at most {rows} rows and {columns} columns. Save as CSV.",
                rows=f"{MOST_ROWS:,}",
                columns=f"{_MOST_COLUMNS:,}",
            )
        )
