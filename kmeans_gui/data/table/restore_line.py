"""The edit that makes a row of a line that the reader skipped."""

from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.data.read_options import Provenance
from kmeans_gui.data.table.column import Column
from kmeans_gui.data.table.column_types import as_read
from kmeans_gui.data.table.edits import Edit, _Insert
from kmeans_gui.data.table.number_syntax import plain_number
from kmeans_gui.data.table.table import RowState, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr


@dataclass(frozen=True)
class RestoreLine:
    """`line` is the number of one of `Provenance.skipped_lines`. Its row counts as read."""

    line: int

    def apply(self, table: Table) -> tuple[Table, Edit]:
        before, width = table.provenance, len(table.columns)
        lines = before.skipped_lines if before else ()
        found = next((each for each in lines if each.line == self.line), None)
        if before is None or found is None or not found.fits(width):
            raise Refusal(tr("Line {line} cannot be a row of this table.", line=self.line))
        texts = (*found.cells, *[""] * width)[:width]
        decimal = before.options.decimal or "."
        cells = tuple(_cell(*pair, decimal) for pair in zip(table.columns, texts, strict=True))
        row = np.array([min(found.row, table.rows)])
        longer, removal = _Insert(row, cells, np.array([RowState.AS_READ])).apply(table)
        kept = tuple(sorted({*(before.options.keep_lines or ()), self.line}))
        after = replace(
            before,
            options=replace(before.options, keep_lines=kept),
            skipped=before.skipped - 1,
            skipped_lines=tuple(
                replace(each, row=each.row + (each.line > self.line))
                for each in lines
                if each is not found
            ),
        )
        restored = replace(longer, provenance=after, deleted=table.deleted)
        return restored, _SkipAgain(self.line, removal, before)


@dataclass(frozen=True)
class _SkipAgain:
    line: int
    removal: Edit
    provenance: Provenance

    def apply(self, table: Table) -> tuple[Table, Edit]:
        shorter = self.removal.apply(table)[0]
        skipped = replace(shorter, provenance=self.provenance, deleted=table.deleted)
        return skipped, RestoreLine(self.line)


def with_lines_kept(table: Table) -> Table:
    """With the lines that `ReadOptions.keep_lines` names. Those that are rows already stay so."""
    if (provenance := table.provenance) is not None:
        for each in provenance.skipped_lines:
            if each.line in (provenance.options.keep_lines or ()):
                table = RestoreLine(each.line).apply(table)[0]
    return table


def _cell(column: Column, text: str, decimal: str) -> Column:
    cell = Column.of_text(column.name, [text])
    if not column.is_numeric:
        return cell
    return as_read(cell, decimal if plain_number(text, decimal) else ".")
