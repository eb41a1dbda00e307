"""A start that the user gives: centres, rows or a partition, typed as an exercise prints it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.clustering.starts.partitions import (
    labels_of_sets,
    labels_of_words,
    stranger_among,
    written_sets,
)
from kmeans_gui.data.features.distance_matrix import DistanceMatrix
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.table import notation
from kmeans_gui.data.table.number_syntax import is_number
from kmeans_gui.data.table.row_lookup import rows_called
from kmeans_gui.data.table.table import Table
from kmeans_gui.data.value_kinds import Centres
from kmeans_gui.engine.run import Partition
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed, point
from kmeans_gui.i18n.messages import tr

_ROWS = re.compile(r"\s*(?:rows?\b|行|列)\s*[:：]?", re.IGNORECASE)
_LABELS = re.compile(r"\s*(?:labels?\b|标签|標籤)\s*[:：=]?", re.IGNORECASE)
_POINT_MARKS = re.compile(r"[(（;；]|\d\.\d|[,，].*\n.*[,，]")
_AND = re.compile(r"\n| and |(?<=\d)[和与與]")


@dataclass(frozen=True)
class GivenStart:
    """The fields of `Settings` that it sets. One of the last three is not None."""

    k: int
    centres: Centres | None = None
    start_rows: tuple[int, ...] | None = None
    start_labels: tuple[int, ...] | None = None

    def describe(self, features: FeatureMatrix) -> str:
        """How the text was understood."""
        if self.start_labels:
            sets = written_sets(features, _labels(features, self.start_labels))
            return tr("A partition, with k = {k}: {sets}", k=self.k, sets=sets)
        if self.start_rows:
            titles = [_located(features, number - 1) for number in self.start_rows[:9]]
            return tr("Rows as centres, with k = {k}: {rows}", k=self.k, rows=listed(titles, 8))
        places = listed([point(centre) for centre in (self.centres or ())[:9]], 8)
        return tr("Centres, with k = {k}: {centres}", k=self.k, centres=places)


def read_start(text: str, features: FeatureMatrix) -> GivenStart:
    """Bare numbers are centres if they can be. "rows" or "labels" before them says otherwise."""
    if word := _ROWS.match(text):
        return rows_start(text[word.end() :], features)
    if word := _LABELS.match(text):
        return partition_start(text[word.end() :], features)
    sets, words = notation.sets_in(text), _words(text)
    if len(sets) > 1:
        return partition_start(text, features)
    fits_labels = len(set(words)) < len(words) and labels_of_words(features, words) is not None
    try:
        start = centres_start(text, features)
        if not (fits_labels and len(features.columns) == 1):
            return start
    except Refusal:
        in_points = notation.named_values(text) or _POINT_MARKS.search(text)
        if not words or (in_points and any(map(is_number, words))):
            raise
        if (
            not fits_labels
            and features.categorical.any()
            and not rows_called(features.table, words)
        ):
            raise
    return partition_start(words, features) if fits_labels else rows_start(words, features)


def centres_start(text: str, features: FeatureMatrix) -> GivenStart:
    # Imported here, which keeps the text reader out of the window's start-up.
    from kmeans_gui.data.readers.typed.clipboard import parse_centres

    if isinstance(features, DistanceMatrix):
        raise Refusal(tr("Name the starting rows, such as A1, B1 or 1, 4."))
    centres = parse_centres(text)
    if len(features.columns) == 1 == len(centres):
        centres = tuple((value,) for value in centres[0])
    features.encode(centres)
    return GivenStart(len(centres), centres=centres)


def rows_start(given: str | Sequence[Any], features: FeatureMatrix) -> GivenStart:
    """From names, or numbers from 1. An int is a number even where rows have numbers as names."""
    items = _words(given) if isinstance(given, str) else given
    words = [f"#{item}" if isinstance(item, Integral) else str(item) for item in items]
    if not words:
        raise Refusal(tr("Name the starting rows, such as A1, B1 or 1, 4."))
    if (rows := rows_called(features.table, words)) is None:
        raise _no_such_row(features.table, words)
    if len(set(rows)) < len(rows):
        twice = next(row for place, row in enumerate(rows) if row in rows[:place])
        raise Refusal(tr("Row {row} is given twice.", row=twice + 1))
    numbers = tuple(row + 1 for row in rows)
    points_of_rows(features, numbers)
    return GivenStart(len(rows), start_rows=numbers)


def partition_start(given: str | Sequence[Any], features: FeatureMatrix) -> GivenStart:
    """From the members of each cluster in braces, or from a label for each row."""
    sets = notation.sets_in(given) if isinstance(given, str) else []
    if len(sets) > 1:
        if (labels := labels_of_sets(features, sets)) is None:
            raise stranger_among(features, sets)
    else:
        words = _words(given) if isinstance(given, str) else list(map(str, given))
        if (labels := labels_of_words(features, words)) is None:
            raise _wrong_count(features, len(words))
    return GivenStart(int(labels.max()) + 1, start_labels=tuple((labels + 1).tolist()))


def given_partition(features: FeatureMatrix, settings: Settings) -> Labels | None:
    """(n,) the labels that the settings start from, if they do."""
    if settings.start_labels is None:
        return None
    labels = _labels(features, settings.start_labels)
    if not np.array_equal(np.unique(labels), np.arange(settings.k)):
        raise Refusal(
            tr("Give each row a cluster, and each of the {k} clusters a row.", k=settings.k)
        )
    return labels


def engine_start(features: FeatureMatrix, settings: Settings) -> Floats | Partition | None:
    """The settings' given start, as the engine takes it."""
    if (labels := given_partition(features, settings)) is not None:
        return Partition(labels)
    if settings.start_rows is not None:
        return features.points[points_of_rows(features, settings.start_rows)]
    return None if settings.centres is None else features.encode(settings.centres)


def _words(text: str) -> list[str]:
    """The items of a list such as "A1, B1 and C1." or "m1 = A1, m2 = B1"."""
    listing = _AND.sub(",", notation.with_ascii_punctuation(text).strip().rstrip(".。"))
    return [cell.rpartition("=")[2].strip() for cell in notation.cells(listing.replace(";", ","))]


def points_of_rows(features: FeatureMatrix, numbers: Sequence[int]) -> list[int]:
    points = features.rows.searchsorted(np.subtract(numbers, 1)).tolist()
    for place, number in zip(points, numbers, strict=True):
        if place == len(features.rows) or features.rows[place] != number - 1:
            raise Refusal(
                tr("Row {row} is not clustered, so it cannot be a starting centre.", row=number)
            )
    return list(points)


def _labels(features: FeatureMatrix, numbers: Sequence[int]) -> Labels:
    labels = np.array(numbers, np.int32) - 1
    if len(labels) == features.table.rows:
        return labels[features.rows]
    if len(labels) != len(features.rows):
        raise _wrong_count(features, len(labels))
    return labels


def _located(features: FeatureMatrix, row: int) -> str:
    """Such as A1 (2, 10). A long row has only its name."""
    title = features.table.row_name(row) or str(row + 1)
    if len(features.columns) > 3 or isinstance(features, DistanceMatrix):
        return title
    return (
        f"{title} {point(features.decode(features.points[points_of_rows(features, [row + 1])])[0])}"
    )


def _no_such_row(table: Table, words: list[str]) -> Refusal:
    for word in words[:200]:
        if rows_called(table, [word]) is None:
            return Refusal(tr("There is no row “{name}”.", name=word.lstrip("#")[:40]))
    return Refusal(tr("Give all the rows by name, or all by number."))


def _wrong_count(features: FeatureMatrix, count: int) -> Refusal:
    return Refusal(
        tr(
            "The starting partition needs a label for each of the {rows} rows, but has {count}.",
            rows=len(features.rows),
            count=count,
        )
    )
