"""Rows of totals and means under a table."""

import re
from collections.abc import Sequence

import numpy as np

from kmeans_gui.data.readers.records import Record
from kmeans_gui.data.table.column import Column
from kmeans_gui.data.table.column_types import with_numbers
from kmeans_gui.data.table.number_syntax import loose_number

_TOTAL = re.compile(
    r"(grand)?totals?|totalg[eé]n[eé]ral|sum|summe|gesamt(ergebnis)?|[合总總][计計和]"
)
_MEAN = re.compile(r"average|mean|mittelwert|durchschnitt|平均[值分数數]?|均值")


def is_summary(
    record: Record, above: Sequence[Record], numeric: list[int], earlier: Sequence[Sequence[Column]]
) -> bool:
    """Whether the row is called Total or Average, and its numbers agree with the rows above.

    Those are the blocks of columns in `earlier`, and then the records `above`.
    """
    total, mean = _is_called(record, _TOTAL), _is_called(record, _MEAN)
    if not (total or mean):
        return False
    rows = [row for row in above if not (_is_called(row, _TOTAL) or _is_called(row, _MEAN))]
    if mean and _is_called(above[-1], _TOTAL):
        return True

    blocks = [(columns, ~_summary_rows(columns)) for columns in earlier]
    count = len(rows) + sum(int(kept.sum()) for _, kept in blocks)

    def agrees(place: int) -> bool:
        value, added = _value(record, place), sum(_value(row, place) for row in rows)
        for columns, kept in blocks:
            added += np.nansum(with_numbers(columns[place], loose_number).numbers[kept])
        if total:
            return abs(value) >= 0.99 * abs(added)  # An excerpt may keep the whole table's total.
        return abs(value * count - added) <= 0.01 * abs(added)

    verdicts = [agrees(place) for place in numeric if _value(record, place)]
    return 2 * sum(verdicts) > len(verdicts)


def _summary_rows(columns: Sequence[Column]) -> np.ndarray:
    """Which rows are subtotals or means, and so are not added up."""
    found = np.zeros(len(columns[0]), bool)
    for column in columns:
        named = [_matches(word, _TOTAL) or _matches(word, _MEAN) for word in column.words]
        found |= np.array([*named, False])[column.word_codes]
    return found


def _is_called(record: Record, name: re.Pattern[str]) -> bool:
    return _matches(next(filter(None, record.cells)), name)


def _matches(label: str, name: re.Pattern[str]) -> bool:
    return name.fullmatch("".join(label.lower().split()).rstrip(":：")) is not None


def _value(row: Record, place: int) -> float:
    cell = "".join(row.cells[place : place + 1])
    return float(loose_number(cell) or 0)
