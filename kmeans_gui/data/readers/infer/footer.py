"""Rows of totals and means under a table."""

import re
from collections.abc import Sequence

from kmeans_gui.data.readers.text.records import Record
from kmeans_gui.data.table.number_syntax import loose_number

_TOTAL = re.compile(
    r"(grand)?totals?|totalg[eé]n[eé]ral|sum|summe|gesamt(ergebnis)?|[合总總][计計和]"
)
_MEAN = re.compile(r"average|mean|mittelwert|durchschnitt|平均[值分数數]?|均值")


def is_summary(record: Record, above: Sequence[Record], numeric: list[int]) -> bool:
    """A row called Total or Average is a real one unless its numbers bear the name out."""
    total, mean = _is_called(record, _TOTAL), _is_called(record, _MEAN)
    if not (total or mean):
        return False
    rows = [row for row in above if not (_is_called(row, _TOTAL) or _is_called(row, _MEAN))]
    if mean and _is_called(above[-1], _TOTAL):
        return True

    def agrees(place: int) -> bool:
        value, added = _value(record, place), sum(_value(row, place) for row in rows)
        if total:
            return abs(value) >= 0.99 * abs(added)  # Of a large file, these are only the last rows.
        return abs(value * len(rows) - added) <= 0.01 * abs(added)

    verdicts = [agrees(place) for place in numeric if _value(record, place)]
    return 2 * sum(verdicts) > len(verdicts)


def _is_called(record: Record, name: re.Pattern[str]) -> bool:
    label = next(filter(None, record.cells))
    return name.fullmatch("".join(label.lower().split()).rstrip(":：")) is not None


def _value(row: Record, place: int) -> float:
    cell = "".join(row.cells[place : place + 1])
    return float(loose_number(cell) or 0)
