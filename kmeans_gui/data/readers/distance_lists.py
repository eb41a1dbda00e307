"""A distance matrix as it is printed: in full, as a triangle, or as pairs such as d12 = 0.1."""

import csv
import re
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.data.features.distance_matrix import is_symmetric_and_hollow
from kmeans_gui.data.read_options import Provenance, ReadOptions
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.notation import with_ascii_punctuation
from kmeans_gui.data.table.number_syntax import is_gap, loose_number
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

MOST_PRINTED = 500
"""A larger matrix comes from a program, in full, and is read as any table is."""
_FEWEST_ROWS = 3
_PAIR = re.compile(
    r"d_?(?:\( ?(\w+) ?, ?(\w+) ?\)|(\w)(\w)\b) ?[=:]?\s*(\d*\.?\d+)(?![\w.])", re.IGNORECASE
)
_LETTER_RANGE = re.compile(r"\s*(?:rows )?([a-z]) ?- ?([a-z]) ?:", re.IGNORECASE)


def distance_table(text: str, provenance: Provenance) -> Table | None:
    """None if the text is no such matrix."""
    if text.count("\n") > MOST_PRINTED**2 or not _detects(provenance.options):
        return None
    if _PAIR.match(with_ascii_punctuation(text[:80]).lstrip()):
        return _from_pairs(with_ascii_punctuation(text), provenance)
    if text.count("\n") > 2 * MOST_PRINTED:
        return None
    lines, names = [line for line in text.splitlines() if line.strip()], []
    if len(lines) == 1:
        line = with_ascii_punctuation(lines[0])
        if letters := _LETTER_RANGE.match(line):
            names = list(map(chr, range(ord(letters[1]), ord(letters[2]) + 1)))
        lines = re.split("[/;]", line[letters.end() if letters else 0 :])
    separator = next((mark for mark in "\t;," if any(mark in line for line in lines[:3])), None)
    try:
        rows = list(csv.reader(lines, delimiter=separator) if separator else map(str.split, lines))
    except csv.Error:
        return None
    return distances_in_cells([*([names] if names else []), *rows], provenance)


def distances_in_cells(rows: Sequence[Sequence[str]], provenance: Provenance) -> Table | None:
    """Blank cells do not count, since a row's length tells which part of the matrix it is."""
    if not (_detects(provenance.options) and _FEWEST_ROWS <= len(rows) <= MOST_PRINTED + 1):
        return None
    if not len(rows) - 2 <= max(map(len, rows)) <= len(rows) + 2:
        return None
    filled = [[cell.strip(' "') for cell in row if not is_gap(cell)] for row in rows]
    for header, body in (([], filled), (filled[0], filled[1:])):
        for named in (False, True):
            values = _square([row[named:] for row in body])
            if values is None or (named and not all(body)):
                continue
            names = _names(header, [row[0] for row in body] if named else [], len(values))
            if names is not None:
                return _table(values, names, provenance)
    return None


def _detects(options: ReadOptions) -> bool:
    return not (options.separator or options.transpose) and options.header is None


def _square(rows: list[list[str]]) -> Floats | None:
    """The whole matrix, from its full rows or from a triangle with or without the diagonal."""
    lengths = list(map(len, rows))
    upper = bool(rows) and lengths[0] > lengths[-1]
    full, rising = set(lengths) == {len(rows)}, lengths[:: -1 if upper else 1]
    if not full and rising not in (list(range(len(rows))), list(range(1, len(rows) + 1))):
        return None
    numbers = [loose_number(cell) for row in rows for cell in row]
    if None in numbers or len(rows) < _FEWEST_ROWS:
        return None
    flat = np.array(numbers, float)
    if not (flat.any() and (flat >= 0).all() and np.isfinite(flat).all()):
        return None
    if full:
        values = flat.reshape(len(rows), -1)
        return values if is_symmetric_and_hollow(values) else None
    size = max(lengths)
    places = np.triu_indices(size) if upper else np.tril_indices(size)
    values = np.zeros((size, size))
    values[places] = flat
    if values.diagonal().any() or 0 in lengths:  # It was printed without its diagonal.
        values = np.pad(values, ((0, 1), (1, 0)) if upper else ((1, 0), (0, 1)))
    return np.asarray(values + values.T)


def _names(header: list[str], firsts: list[str], size: int) -> list[str] | None:
    """None if the header and the rows' first cells are not two lists of the same objects."""
    if len(firsts) == size:
        names = firsts
    elif len(header) == size - 1 == len(firsts):  # R leaves out the first row and the last column.
        if header[1:] == firsts[:-1]:
            return [header[0], *firsts]
        return [firsts[0], *header] if firsts[1:] == header[:-1] else None
    elif firsts and firsts not in (header[1:], header[:-1]):
        return None
    else:
        names = header if header or firsts else [str(row + 1) for row in range(size)]
    fits = len(set(names)) == len(names) == size and len(header) in (0, size - 1, size, size + 1)
    return names if fits else None


def _from_pairs(text: str, provenance: Provenance) -> Table | None:
    if _PAIR.sub("", text).strip(",;. \t\r\n"):
        return None
    found = [(a or c, b or d, float(value)) for a, b, c, d, value in _PAIR.findall(text)]
    names = sorted({name for pair in found for name in pair[:2]}, key=lambda n: (len(n), n))
    limits.check_shape(len(names), len(names))
    given: dict[frozenset[str], float] = {}
    for first, second, value in found:
        if given.setdefault(frozenset((first, second)), value) != value:
            raise Refusal(
                tr("Two distances are given from {first} to {second}.", first=first, second=second)
            )
    values = np.zeros((len(names), len(names)))
    for (row, first), (column, second) in combinations(enumerate(names), 2):
        if (pair := frozenset((first, second))) not in given:
            raise Refusal(
                tr("The distance from {first} to {second} is missing.", first=first, second=second)
            )
        values[row, column] = values[column, row] = given[pair]
    return _table(values, names, provenance)


def _table(values: Floats, names: list[str], provenance: Provenance) -> Table:
    columns = [Column.of_numbers(*pair) for pair in zip(names, values.T.copy(), strict=True)]
    if names != [str(row + 1) for row in range(len(names))]:
        columns.insert(0, Column.of_text(tr("name"), names, Role.NAME))
    return Table(tuple(columns), provenance.name, provenance)
