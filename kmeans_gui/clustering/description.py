"""The clusters described column by column, by what was clustered and by what was not."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Ints, Labels
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.data.features.distance_matrix import DistanceMatrix
from kmeans_gui.data.readers.infer.doubtful import may_be_codes
from kmeans_gui.data.table.column import Column, Reason, Role
from kmeans_gui.data.table.column_types import is_counter
from kmeans_gui.data.table.number_syntax import is_gap
from kmeans_gui.engine.grouping import members
from kmeans_gui.engine.scores.indices import confusion
from kmeans_gui.engine.scores.variance import Anova, ChiSquared, square_weights
from kmeans_gui.progress import Progress, unwatched

MOST_CATEGORIES = 50
"""A column that was not clustered and has more is taken for names, and describes nothing."""
_IDENTIFYING = (Reason.COUNTER, Reason.KEY, Reason.DATE, Reason.RESULT)


@dataclass(frozen=True, eq=False)
class NumberSummary:
    """In the data's units. `quantiles` (k + 1, 3) holds the least, the median and the greatest
    value of each cluster, and then of all."""

    name: str
    anova: Anova
    quantiles: Floats


@dataclass(frozen=True, eq=False)
class CategorySummary:
    """`counts` is (words, k)."""

    name: str
    words: list[str]
    counts: NDArray[np.intp]

    @cached_property
    def test(self) -> ChiSquared:
        return ChiSquared.of(self.counts)

    @property
    def shares(self) -> Floats:
        """(words, k) of each cluster's rows."""
        sizes = self.counts.sum(axis=0)
        return np.asarray(self.counts / np.where(sizes > 0, sizes, np.nan))

    @property
    def overall_shares(self) -> Floats:
        return np.asarray(self.counts.sum(axis=1) / self.counts.sum())


class Description:
    """Each column is measured once, when first asked for. Features go by their place."""

    def __init__(self, prepared: PreparedData, labels: Labels, k: int) -> None:
        self._prepared, self._labels, self._k = prepared, labels, k
        self._anovas: dict[int, Anova] = {}
        self._numbers: dict[int, NumberSummary] = {}
        self._categories: dict[int, CategorySummary] = {}

    @property
    def has_columns(self) -> bool:
        """Whether the features describe the rows. Those of a distance matrix are only rows."""
        return not isinstance(self._prepared.features, DistanceMatrix)

    @cached_property
    def numeric(self) -> list[int]:
        """The features that are numbers."""
        if not self.has_columns:
            return []
        return list(map(int, np.flatnonzero(~self._prepared.features.categorical)))

    def anovas(self, progress: Progress = unwatched) -> dict[int, Anova]:
        """Of each numeric feature, on the values that were clustered."""
        points, numeric = self._prepared.problem.embedded, self.numeric
        for done, place in enumerate(numeric):
            if place not in self._anovas:
                progress(done / len(numeric))
                values = np.ascontiguousarray(points[:, place])
                self._anovas[place] = Anova.of(values, self._labels, self._k)
        return {place: self._anovas[place] for place in numeric}

    def sums_of_squares(self, progress: Progress = unwatched) -> tuple[Floats, float]:
        """Within each cluster (k,), and between the clusters."""
        weights, anovas = square_weights(self._prepared.problem), self.anovas(progress).items()
        within = sum((weights[place] * anova.squares for place, anova in anovas), np.zeros(self._k))
        return within, float(sum(weights[place] * anova.between for place, anova in anovas))

    def numbers(self, progress: Progress = unwatched) -> list[NumberSummary]:
        """Of the numeric features."""
        numeric, summaries = self.numeric, []
        for done, place in enumerate(numeric):
            progress(done / len(numeric))
            summaries.append(self.number(place))
        return summaries

    def number(self, place: int) -> NumberSummary:
        index = self._prepared.features.columns[place]
        if index not in self._numbers:
            self._numbers[index] = self._number_summary(index, self._in_units(place))
        return self._numbers[index]

    def categories(self, progress: Progress = unwatched) -> list[CategorySummary]:
        """Of the features that are categories. A blank was clustered as one of them."""
        features = self._prepared.features
        places = np.flatnonzero(features.categorical).tolist()
        for done, place in enumerate(places):
            progress(done / len(places))
            if (index := features.columns[place]) not in self._categories:
                codes, words = features.points[:, place].astype(np.intp), features.words[place]
                self._categories[index] = self._category_summary(index, codes, words or [])
        return [self._categories[features.columns[place]] for place in places]

    def other_numbers(self, progress: Progress = unwatched) -> list[NumberSummary]:
        """Of the numeric columns that were not clustered, each without its gaps."""
        indices = other_columns(self._prepared, numeric=True)
        for done, index in enumerate(indices):
            progress(done / len(indices))
            if index not in self._numbers:
                values = self._prepared.table.columns[index].treated.numbers[
                    self._prepared.features.rows
                ]
                self._numbers[index] = self._number_summary(index, values)
        return [self._numbers[index] for index in indices]

    def other_categories(self, progress: Progress = unwatched) -> list[CategorySummary]:
        indices = other_columns(self._prepared, numeric=False)
        for done, index in enumerate(indices):
            progress(done / len(indices))
            if index not in self._categories:
                codes, words = self._prepared.table.columns[index].treated.categories()
                known = np.array([not is_gap(word) for word in words])
                codes = np.where(known[codes], codes, -1)[self._prepared.features.rows]
                self._categories[index] = self._category_summary(index, codes, words)
        return [self._categories[index] for index in indices]

    def _in_units(self, place: int) -> Floats:
        features = self._prepared.features
        values = features.transforms[place].inverse(features.points[:, place])
        # Transforming back alters last digits, so a cell is taken as typed unless it was filled.
        typed = features.table.columns[features.columns[place]].treated.numbers[features.rows]
        return np.where(abs(typed - values) <= 1e-9 * abs(values).max(), typed, values)

    def _number_summary(self, index: int, values: Floats) -> NumberSummary:
        known = np.isfinite(values)
        values, labels = values[known], self._labels[known]
        groups = [*(values[rows] for rows in members(labels, self._k)), values]
        quantiles = [
            (group.min(), np.median(group), group.max()) if len(group) else (np.nan,) * 3
            for group in groups
        ]
        name = self._prepared.table.columns[index].name
        return NumberSummary(name, Anova.of(values, labels, self._k), np.array(quantiles))

    def _category_summary(self, index: int, codes: Ints, words: list[str]) -> CategorySummary:
        counts = confusion(codes, self._labels, len(words), self._k)
        used = sorted(np.flatnonzero(counts.any(axis=1)), key=lambda code: _order(words[code]))
        name = self._prepared.table.columns[index].name
        return CategorySummary(name, [words[code] for code in used], counts[used])


def other_columns(prepared: PreparedData, numeric: bool) -> list[int]:
    """The columns of numbers, or of categories, that were not clustered and only name no rows.

    A few whole numbers may be ratings or codes, so such a column is among both.
    """
    clustered = set(prepared.features.columns)
    return [
        index
        for index, column in enumerate(prepared.table.columns)
        if index not in clustered
        and column.role != Role.NAME
        and column.reason not in _IDENTIFYING
        and not (column.is_empty or is_counter(column))
        and (_holds_numbers(column) if numeric else _holds_categories(column))
    ]


def _holds_numbers(column: Column) -> bool:
    coded = column.role in (Role.CATEGORY, Role.CLASS) or column.reason == Reason.CODE
    return column.treated.is_numeric and not coded


def _holds_categories(column: Column) -> bool:
    if _holds_numbers(column) and not may_be_codes(column.treated):
        return False
    return len(column.treated.categories()[1]) <= min(MOST_CATEGORIES, len(column) - 1)


def _order(word: str) -> tuple[int, str]:
    """Codes by their number, then words by the alphabet."""
    return (len(word) if word.isdecimal() else 1 << 30), word.casefold()
