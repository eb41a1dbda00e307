"""A column's cells as numbers that can be clustered, or the cell that prevents it."""

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.data.table.column_types import with_numbers
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import in_turn, mark, tr

LARGEST = 1e140  # Sums of squares of anything larger may overflow.


class BadCell(Refusal):
    """A cell that keeps its column from being a feature; `row` and `column` count from 0."""

    def __init__(self, message: str, row: int, column: int) -> None:
        super().__init__(message)
        self.row = row
        self.column = column


def feature_values(table: Table, index: int) -> Floats:
    """(rows,) a column's numbers before any log, with NaN in gaps and in excluded rows."""
    source = table.columns[index]
    column = source.treated
    if not column.is_numeric:
        column = with_numbers(column)
    values, strays = column.numbers, column.stray_rows
    if table.excluded is not None:
        values, strays = np.where(table.excluded, np.nan, values), strays[~table.excluded[strays]]
    lowest = np.fmin.reduce(values, initial=0)
    if len(strays) and source.is_ordered:
        row = strays[0]
        message = mark(
            "Row {row} of column “{name}” holds “{word}”, which has no place in its order. "
            "Add it to the order, or treat it as missing."
        )
    elif len(strays):
        row = strays[0]
        message = mark(
            "Row {row} of column “{name}” holds “{word}”, which is not a number. "
            "Correct or clear the cell, or leave the column out."
        )
    elif max(np.fmax.reduce(values, initial=0), -lowest) > LARGEST:
        row = np.argmax(np.abs(values) > LARGEST)
        message = mark(
            "Row {row} of column “{name}” holds “{word}”, which is infinite or too large to "
            "square. Correct or clear the cell, or leave the column out."
        )
    elif source.treatment.log and lowest < 0:
        row = np.argmax(values < 0)
        message = mark(
            "Row {row} of column “{name}” holds “{word}”, and a log needs 0 or more. "
            "Treat that value as missing, or leave the log off."
        )
    else:
        return values
    text = tr(message, row=row + 1, name=column.name, word=quoted(column.text(row)))
    if len(strays) > 1:
        text = in_turn([text, tr("It has {count} such cells.", count=len(strays))])
    raise BadCell(text, int(row), index)
