"""Parsing an answer, printed by a program or typed by hand: centres, labels or groups of rows.

The same text can mean several things, so each reading is tried until one fits the table and k.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.data.readers.text.point_lists import GROUP, with_ascii_punctuation
from kmeans_gui.data.readers.typed.clipboard import parse_centres
from kmeans_gui.data.table.number_syntax import is_number
from kmeans_gui.data.table.table import Role
from kmeans_gui.data.value_kinds import Centres
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

Cells = list[str]

_FRACTION = re.compile(r"(?<![\d.])(\d{1,15}(?:\.\d+)?)\s*/\s*([1-9]\d{0,14})(?![\d.])")
_DECIMAL = re.compile(r"(?<!\d)\d*\.(\d+)(?:[eE]([-+]?\d{1,3}))?")
_SCALAR = re.compile(r"\b(?:np|numpy)\.(?:u?int|float|str_)\d*\(([^()]*)\)")
_PRINT_DECORATION = re.compile(
    r"""
      ^\ *(?:Name|Length|dtype|Levels|Categories\ \(.*\)):.*  # Under a Series or a factor
    | ^\[\d+\ rows\ x\ \d+\ columns\]
    | ^Out\[\d+\]:
    | ^\ *\[\d+,?\](?=\ +[-\w".]) | \[,\d+\]                  # R's indices in a vector or matrix
    | (?:,\s*)?\b(?:dtype=[\w.'<>|]+|shape=\([\d,\ ]*\))
    | \b(?:(?:np|numpy)\.)?(?:array|matrix|tensor)(?=\()
    | ^[-+|:\ ]{3,}$                                          # The rule under a header
    """,
    re.MULTILINE | re.VERBOSE,
)
_TITLE = re.compile(r"^[^:=()\[\]{}]{1,60}(?:[:=]|<- ?c?)")
_BRACED = re.compile(r"\{[^()\[\]{}]*\}")
_TRAILING_ZEROS = re.compile(r"(?<=\d)\.0*$")
_WORD = re.compile(r"""[^\s,;|()\[\]{}'"]+""")
_ROW_NUMBER = re.compile(r"(?:[^\W\d]{1,8} ?)?(\d{1,9})")
_LABEL_HEADER = re.compile(r"cluster|label|group|簇|类|類|群|标签|標籤", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Rounded:
    """(k, d) centres among the features, and the decimal places of each; a category has inf."""

    centres: Floats
    places: Floats


def read_answer(text: str, prepared: PreparedData, k: int) -> Rounded | Labels:
    """k centres, or a label from 0 to k − 1 for each point."""
    reader, first_refusal = _Reader(text, prepared, k), None
    for reading in reader.readings():
        try:
            if (answer := reading()) is not None:
                return answer
        except Refusal as refusal:
            first_refusal = first_refusal or refusal
    if ".." in reader.text:
        raise Refusal(tr("“...” stands for values that were not printed. Print them all."))
    raise first_refusal or Refusal(
        tr(
            "Give the centres ({k} × {columns} values) or one label for each row ({rows}).",
            k=k,
            columns=len(prepared.features.columns),
            rows=len(prepared.features.rows),
        )
    )


class _Reader:
    """Each reading returns None if the text has another shape, or refuses if its values are bad."""

    def __init__(self, text: str, prepared: PreparedData, k: int) -> None:
        self._features, self._k = prepared.features, k
        self._typed = _FRACTION.sub(lambda match: f"{float(match[1]) / int(match[2]):.10f}", text)
        plain = "\n".join(with_ascii_punctuation(self._typed).splitlines())
        self.text = _PRINT_DECORATION.sub("", _SCALAR.sub(r"\1", plain))
        self._lines = [line.strip() for line in self.text.splitlines() if line.strip()]
        self._categories = {word for words in self._features.words for word in words or ()}

    def readings(self) -> Iterator[Callable[[], Rounded | Labels | None]]:
        """The ways to read the text, the likeliest first."""
        bracketed = [group for group in GROUP.findall(self.text) if group.strip()]
        if _BRACED.search(self.text):
            yield partial(self._groups, bracketed, certain=True)
        yield partial(self._centres, self._typed)
        points = [cells for cells in map(_cells, bracketed) if any(map(self._is_value, cells))]
        yield partial(self._centres, _as_text(points))
        untitled = [rest for line in self._lines if (rest := _TITLE.sub("", line).strip())]
        yield partial(self._centres, "\n".join(untitled))
        yield partial(self._groups, bracketed)
        yield partial(self._groups, untitled)
        yield self._centres_in_table
        headed = bool(untitled) and not any(map(is_number, _cells(untitled[0])))
        bodies = [untitled, untitled[1:]] if headed else [untitled]
        for lines in bodies:
            yield partial(self._labels, _words(lines))
        yield self._labels_in_table
        # R prints a named vector as lines of names and of values in turn.
        names = _words(untitled[::2])
        if len(set(names)) > self._k:
            yield partial(self._labels, _words(untitled[1::2]))
        for lines in bodies:  # Labels with spaces in them
            yield partial(self._labels, lines)
        yield partial(self._labels, _cells(",".join(bracketed or untitled)))

    def _centres(self, text: str) -> Rounded | None:
        try:
            given = parse_centres(text)
        except Refusal:
            return None
        width = len(self._features.columns)
        if width == 1 == len(given) and self._k < len(self._features.rows):
            given = tuple((value,) for value in given[0])
        if len(given) != self._k or len(given[0]) != width:
            return None
        centres, places = self._features.encode(given), _places(given, self.text)
        places[:, self._features.categorical] = np.inf
        return Rounded(centres, places)

    def _centres_in_table(self) -> Rounded | None:
        if (table := self._table(self._k)) is None:
            return None
        (header, rows), names = table, self._features.names
        if all(name in header for name in names) and len(header) <= min(map(len, rows)):
            # Counted from the right, since an index has no header.
            places = [header.index(name) - len(header) for name in names]
            return self._centres(_as_text([[row[place] for place in places] for row in rows]))
        # Cells before the values may only be names, or numbers that count the centres.
        indexes = [list(filter(self._is_value, row[: -len(names)])) for row in rows]
        if any(indexes) and not _counts([" ".join(index) for index in indexes]):
            return None
        return self._centres(_as_text([row[-len(names) :] for row in rows]))

    def _labels(self, given: Sequence[str]) -> Labels | None:
        rows = self._features.rows
        if len(given) == self._features.table.rows:
            given = [given[row] for row in rows.tolist()]
        if len(given) != len(rows):
            return None
        codes: dict[str, int] = {}
        plain = (_TRAILING_ZEROS.sub("", label) for label in given)
        labels = np.array([codes.setdefault(label, len(codes)) for label in plain], np.int32)
        if len(codes) != self._k:
            raise Refusal(
                tr(
                    "k is {k}, but the number of different labels is {count}.",
                    k=self._k,
                    count=len(codes),
                )
            )
        return labels

    def _labels_in_table(self) -> Labels | None:
        features = self._features
        if (table := self._table(features.table.rows) or self._table(len(features.rows))) is None:
            return None
        header, rows = table
        named = [i - len(header) for i, name in enumerate(header) if _LABEL_HEADER.search(name)]
        place = named[-1] if named and len(header) <= min(map(len, rows)) else -1
        labels, firsts = [row[place] for row in rows], [row[0] for row in rows]
        # If the table was sorted by cluster, its index gives the rows' original order.
        feature = features.table.columns[features.columns[0]]
        is_data = all(first == feature.text(row) for row, first in enumerate(firsts))
        order = None if is_data else self._rows_called(firsts)
        if order is not None and len(set(order)) == len(order):
            labels = [label for _, label in sorted(zip(order, labels, strict=True))]
        return self._labels(labels)

    def _groups(self, texts: list[str], certain: bool = False) -> Labels | None:
        """Unless `certain`, the texts count as groups only if they list every row exactly once."""
        if len(texts) != self._k and not certain:
            return None
        groups = list(map(_cells, texts))
        rows = self._rows_called([member for group in groups for member in group])
        if not rows:
            return None
        times = np.bincount(rows, minlength=self._features.table.rows)[self._features.rows]
        if (times != 1).any():
            if not certain:
                return None
            row = self._features.rows[(times != 1).argmax()] + 1
            raise Refusal(tr("Row {row} must be in exactly one group.", row=row))
        labels = np.zeros(self._features.table.rows, np.int32)
        labels[rows] = np.repeat(np.arange(len(groups)), list(map(len, groups)))
        return self._labels(list(map(str, labels.tolist())))

    def _table(self, count: int) -> tuple[Cells, list[Cells]] | None:
        """The header, if any, and the last `count` lines, provided only headings are above."""
        if not 0 <= len(self._lines) - count <= 3:
            return None
        above = [_cells(line) for line in self._lines[:-count] if not line.endswith(":")]
        rows = [_cells(_TITLE.sub(r"\g<0> ", line)) for line in self._lines[-count:]]
        for cells in above:
            # pandas numbers the columns that have no names, and heads its index with a blank.
            numbered = _counts(cells) and len(cells) < len(rows[0])
            if any(map(self._is_value, cells)) and not numbered:
                return None
        return (max(above, key=len, default=[]), rows) if all(rows) else None

    def _rows_called(self, names: Cells) -> list[int] | None:
        """The table's rows by their names, or by numbers such as 3 and x3."""
        if all(name in self._row_names for name in names):
            return [self._row_names[name] for name in names]
        numbers = [int(match[1]) for name in names if (match := _ROW_NUMBER.fullmatch(name))]
        if len(numbers) < len(names):
            return None
        first = min(1, *numbers)  # Programs count from 0.
        rows = [number - first for number in numbers]
        return rows if max(rows) < self._features.table.rows else None

    @cached_property
    def _row_names(self) -> dict[str, int]:
        table = self._features.table
        rows = range(table.rows if table.with_role(Role.NAME) else 0)
        return {with_ascii_punctuation(table.row_name(row)): row for row in rows}

    def _is_value(self, cell: str) -> bool:
        return is_number(cell) or cell in self._categories


def _cells(line: str) -> Cells:
    """Split at the strongest separator that the line has, without brackets and quotes."""
    separator = next((mark for mark in "\t|;," if mark in line), None)
    cells = (cell.strip(" \n()[]{}'\"") for cell in line.split(separator))
    return [cell for cell in cells if cell]


def _words(lines: list[str]) -> Cells:
    return _WORD.findall(" ".join(lines))


def _as_text(rows: list[Cells]) -> str:
    return "\n".join(map("\t".join, rows))


def _counts(cells: Cells) -> bool:
    """Whether the cells are 0, 1, 2, … or 1, 2, 3, …"""
    return any(cells == [str(first + i) for i in range(len(cells))] for first in (0, 1))


def _places(given: Centres, text: str) -> Floats:
    """(k, d) the decimal places to which each value is written."""
    written = {
        float(match[0]): len(match[1]) - int(match[2] or 0) for match in _DECIMAL.finditer(text)
    }

    def places(value: float) -> int:
        return written.get(abs(value), len(f"{value:.12f}".rstrip("0").partition(".")[2]))

    counts = np.array(
        [[np.inf if isinstance(v, str) else places(v) for v in row] for row in given], float
    )
    # Beside 3.5, a plain 8 means 8.0.
    fewest = counts[(counts > 0) & np.isfinite(counts)].min(initial=np.inf)
    counts[counts == 0] = fewest if np.isfinite(fewest) else 0
    return counts
