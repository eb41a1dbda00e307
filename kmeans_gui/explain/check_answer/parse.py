"""Parsing an answer, printed by a program or typed by hand: centres, labels or groups of rows.

The same text can mean several things, so each reading is tried until one fits the table and k.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.starts.partitions import (
    Sets,
    labels_of_sets,
    labels_of_words,
    stranger_among,
    written_sets,
)
from kmeans_gui.data.readers.typed.clipboard import parse_centres
from kmeans_gui.data.table import notation
from kmeans_gui.data.table.number_syntax import is_number
from kmeans_gui.data.table.row_lookup import rows_called
from kmeans_gui.data.value_kinds import Centres
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed, point
from kmeans_gui.i18n.messages import tr

Cells = list[str]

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
_WORD = re.compile(r"""[^\s,;|()\[\]{}'"]+""")
_LABEL_HEADER = re.compile(r"cluster|label|group|簇|类|類|群|标签|標籤", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Rounded:
    """(k, d) centres among the features, and the decimal places of each; a category has inf."""

    centres: Floats
    places: Floats
    rows: Sequence[int] = ()
    """The table's rows, if the centres were given as such."""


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


def understood(answer: Rounded | Labels, prepared: PreparedData) -> str:
    """How the text was read."""
    features = prepared.features
    if not isinstance(answer, Rounded):
        sets = written_sets(features, answer)
        return tr("A partition, with k = {k}: {sets}", k=int(answer.max()) + 1, sets=sets)
    k = len(answer.centres)
    if answer.rows:
        titles = [features.table.row_name(row) or str(row + 1) for row in answer.rows]
        return tr("Rows as centres, with k = {k}: {rows}", k=k, rows=listed(titles, 8))
    places = listed([point(centre) for centre in features.decode(answer.centres[:9])], 8)
    return tr("Centres, with k = {k}: {centres}", k=k, centres=places)


class _Reader:
    """Each reading returns None if the text has another shape, or refuses if its values are bad."""

    def __init__(self, text: str, prepared: PreparedData, k: int) -> None:
        self._features, self._k = prepared.features, k
        self._typed = notation.with_decimals(text, "{:.10f}".format)
        self._has_medoids = prepared.method.centres_are_rows
        plain = "\n".join(notation.with_ascii_punctuation(self._typed).splitlines())
        self.text = _PRINT_DECORATION.sub("", _SCALAR.sub(r"\1", plain))
        self._lines = [line.strip() for line in self.text.splitlines() if line.strip()]
        self._categories = {word for words in self._features.words for word in words or ()}

    def readings(self) -> Iterator[Callable[[], Rounded | Labels | None]]:
        """The ways to read the text, the likeliest first."""
        bracketed = [group for group in notation.GROUP.findall(self.text) if group.strip()]
        if len(sets := notation.sets_in(self.text)) > 1 or (sets and self._k == 1):
            yield partial(self._sets, sets)
        yield partial(self._centres, self._typed)
        points = [
            cells for cells in map(notation.cells, bracketed) if any(map(self._is_value, cells))
        ]
        yield partial(self._centres, _as_text(points))
        untitled = [rest for line in self._lines if (rest := _TITLE.sub("", line).strip())]
        yield partial(self._centres, "\n".join(untitled))
        yield partial(self._groups, bracketed)
        yield partial(self._groups, untitled)
        yield self._centres_in_table
        headed = bool(untitled) and not any(map(is_number, notation.cells(untitled[0])))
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
        listing = notation.cells(",".join(bracketed or untitled))
        yield partial(self._labels, listing)
        if self._has_medoids:
            yield partial(self._medoids, listing)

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
        return self._k_clusters(labels_of_words(self._features, given))

    def _k_clusters(self, labels: Labels | None) -> Labels | None:
        if labels is not None and (count := int(labels.max()) + 1) != self._k:
            raise Refusal(
                tr(
                    "k is {k}, but the number of different labels is {count}.",
                    k=self._k,
                    count=count,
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
        order = None if is_data else rows_called(features.table, firsts, from_zero=True)
        if order is not None and len(set(order)) == len(order):
            labels = [label for _, label in sorted(zip(order, labels, strict=True))]
        return self._labels(labels)

    def _sets(self, sets: Sets) -> Labels | None:
        if (labels := labels_of_sets(self._features, sets)) is None:
            raise stranger_among(self._features, sets)
        return self._k_clusters(labels)

    def _groups(self, texts: list[str]) -> Labels | None:
        """Without braces, texts count as groups only if they list every row exactly once."""
        if len(texts) != self._k:
            return None
        try:
            labels = labels_of_sets(self._features, list(map(notation.members, texts)))
        except Refusal:
            return None
        return self._k_clusters(labels)

    def _medoids(self, names: Cells) -> Rounded | None:
        """Centres that are rows, by name or number."""
        features = self._features
        rows = rows_called(features.table, names) if len(names) == self._k else None
        if rows is None or not np.isin(rows, features.rows).all():
            return None
        centres = features.points[features.rows.searchsorted(rows)]
        return Rounded(centres, np.full(centres.shape, np.inf), rows)

    def _table(self, count: int) -> tuple[Cells, list[Cells]] | None:
        """The header, if any, and the last `count` lines, provided only headings are above."""
        if not 0 <= len(self._lines) - count <= 3:
            return None
        above = [notation.cells(line) for line in self._lines[:-count] if not line.endswith(":")]
        rows = [notation.cells(_TITLE.sub(r"\g<0> ", line)) for line in self._lines[-count:]]
        for cells in above:
            # pandas numbers the columns that have no names, and heads its index with a blank.
            numbered = _counts(cells) and len(cells) < len(rows[0])
            if any(map(self._is_value, cells)) and not numbered:
                return None
        return (max(above, key=len, default=[]), rows) if all(rows) else None

    def _is_value(self, cell: str) -> bool:
        return is_number(cell) or cell in self._categories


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
