"""Headers of several rows: which rows belong to one, and the names that they give."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest

from kmeans_gui.data.read_options import MOST_HEADER_ROWS
from kmeans_gui.data.readers.records import Record
from kmeans_gui.data.table.number_syntax import is_gap, is_number

NO_VALUE = re.compile(r"#[A-Z/0]+[!?]|[<>] ?[\d.,]+|absent|n\.d\.|缺考|未检出")
"""What stands in a row in place of a number."""

_YEAR = re.compile(r"(19|20)\d\d")
_SERIAL_NAME = re.compile(r"[A-Za-z]{1,3}_?\d[\w.]*")


def header_span(
    records: Sequence[Record],
    found: int,
    width: int,
    numeric: Sequence[int],
    count: int | None,
    is_units: Callable[[Record], bool],
) -> tuple[int, int]:
    """The first record of the header that includes record `found`, and the one after its last."""
    first, stop = found, found + 1
    most = count or MOST_HEADER_ROWS

    def adjoin(upper: int) -> bool:
        if not 0 <= upper < len(records) - 2 or stop - first == most:
            return False
        above, below = records[upper : upper + 2]
        whole = all(len(r.cells) == width and not r.is_comment(width) for r in (above, below))
        return whole and below.line == above.line + 1 + "".join(above.cells).count("\n")

    while adjoin(stop - 1) and not is_units(records[stop]):
        names = joined_names([record.cells for record in records[first:stop]])
        labels = [record.cells[0] for record in records[stop + 1 : stop + 6]]
        # Under several rows of names, pandas writes that of its index on a line of its own.
        names_index = stop - first > 1 and not names[0] and not any(records[stop].cells[1:])
        if not names_index and not _continues(
            records[found].cells, names, records[stop].cells, numeric, labels
        ):
            break
        stop += 1
    while adjoin(first - 1):
        lacking = count is not None and records[first - 1].filled > 1
        if not (lacking or _heads(records[first - 1].cells, records[first].cells, numeric)):
            break
        first -= 1
    return first, first + count if count else stop


def joined_names(rows: Sequence[Sequence[str]]) -> list[str]:
    """Each column's names from the top down. A name spans the blanks to its right."""
    rows = [row for row in rows if not _is_for_machines(row)] or rows
    if len(rows) == 1:
        return list(rows[0])
    names, left = [], [""] * len(rows)
    for cells in zip_longest(*rows, fillvalue=""):
        own = next((level for level, cell in enumerate(cells) if cell), 0)
        left = [*left[:own], *cells[own:]]
        names.append(" ".join(dict.fromkeys(filter(None, left))))
    return names


def alike(label: str, other: str) -> bool:
    """Whether both name rows in one style, as A and B or x1 and x2 do."""
    return len(label) == len(other) == 1 or re.sub(r"\d", "", label) == re.sub(r"\d", "", other)


def _continues(
    header: Sequence[str],
    names: Sequence[str],
    cells: Sequence[str],
    numeric: Sequence[int],
    labels: Sequence[str],
) -> bool:
    """Whether `cells` are more names, rather than a row with words in place of its numbers."""
    over = [cells[i] for i in numeric if cells[i]]
    if not over or any(is_gap(cell) or NO_VALUE.fullmatch(cell) for cell in over):
        return False
    completes = _is_incomplete(names, numeric)
    if any(map(is_number, over)):
        return completes and not cells[0] and all(labels) and all(map(_YEAR.fullmatch, over))
    if completes or _is_for_machines(cells):
        return True
    if len(set(over)) < len(numeric):
        return False
    styled = len(labels) > 1 and all(alike(labels[0], label) for label in labels)
    odd_label = not cells[0] or (styled and not alike(cells[0], labels[0]))
    return len(over) > 2 or (len(over) == 2 and (odd_label or _are_serial(header, numeric)))


def _heads(above: Sequence[str], names: Sequence[str], numeric: Sequence[int]) -> bool:
    """Whether `above` groups, completes or numbers the `names`, rather than being a title."""
    over = [above[i] for i in numeric if above[i]]
    if not over or (above[0] and not any(above[1:])):
        return False
    if _is_for_machines(names) or _are_serial(above, numeric):
        return True
    repeated = len(set(filter(None, names))) < len(list(filter(None, names)))
    fills = any(cell and not name for cell, name in zip(above, names, strict=True))
    return repeated or (fills and len(over) < len(numeric))


def _is_incomplete(names: Sequence[str], numeric: Sequence[int]) -> bool:
    """Whether some columns of numbers, other than a first one of row numbers, lack own names."""
    own = [names[i] for i in numeric if i or names[i]]
    return "" in own or len(set(own)) < len(own)


def _are_serial(names: Sequence[str], numeric: Sequence[int]) -> bool:
    """Names such as Q1, Q2 or C01, C02, which a second row often spells out."""
    return len(numeric) > 1 and all(_SERIAL_NAME.fullmatch(names[i]) for i in numeric)


def _is_for_machines(cells: Sequence[str]) -> bool:
    """Survey tools write a row of JSON under the questions."""
    return all(cell.startswith('{"') for cell in cells)
