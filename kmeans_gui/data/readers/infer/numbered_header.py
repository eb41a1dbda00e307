"""Headers that are numbers: years, wavelengths, months, or the 0, 1, 2 that pandas writes."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kmeans_gui.data.readers.options import Ambiguous
from kmeans_gui.data.readers.text.records import Record
from kmeans_gui.data.table.number_syntax import is_gap, is_number, loose_number
from kmeans_gui.i18n.messages import tr

_YEARS = range(1900, 2101)


def is_numbered_header(records: Sequence[Record], numeric: list[int]) -> bool:
    """Whether the first record names the columns. Asks if it may as well be a row."""
    first, *rest = records
    places = [i for i in numeric if is_number(first.cells[i])]
    values = _ordered(first, places)
    rest = [row for row in rest if len(row.cells) == len(first.cells)]
    if not values or not rest:
        return False
    cells = [row.cells[i] for row in rest for i in places if is_number(row.cells[i])]
    below = [float(loose_number(cell) or 0) for cell in cells]
    fractions = not any(map(str.isdecimal, cells))
    even = len({b - a for a, b in pairwise(values)}) == 1
    if all(value in _YEARS for value in values):
        if even and (len(values) > 2 or abs(values[0] - values[1]) == 1):
            return not all(_YEARS[0] <= value <= _YEARS[-1] for value in below)
        return not any(cell.isdecimal() and len(cell) == 4 for cell in rest[0].cells[1:])
    label = first.cells[0]
    if values[0] > values[1] or any(
        not is_gap(first.cells[i]) for i in numeric[1:] if i not in places
    ):
        return False
    if is_number(label):
        return values == list(range(len(values))) and fractions and len(rest) >= 10
    if 0 in numeric:
        return True
    labels = [row.cells[0] for row in rest]
    if not (even and below) or _alike(label, labels[0]):
        return False
    outside = sum(not min(below) <= value <= max(below) for value in values)
    apart = len(values) > 2 and 2 * outside > len(values)
    odd_label = len(labels) > 2 and all(_alike(labels[0], other) for other in labels)
    if apart and fractions:
        return True
    if apart or odd_label:
        raise Ambiguous(
            tr("Line {line} may be a header of numbers, or a row. Say which.", line=first.line),
            "header",
            (first.line, 0),
        )
    return False


def _ordered(record: Record, places: list[int]) -> list[int]:
    """The cells at `places` if they are several whole numbers that rise or fall; else none."""
    cells = [record.cells[i] for i in places]
    if not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return []
    values = [int(cell) for cell in cells]
    ways = {(b > a) - (b < a) for a, b in pairwise(values)}
    return values if ways in ({1}, {-1}) else []


def _alike(label: str, other: str) -> bool:
    """Whether both name rows in one style, as A and B or x1 and x2 do."""
    return len(label) == len(other) == 1 or re.sub(r"\d", "", label) == re.sub(r"\d", "", other)
