"""From a table to the matrix of points that the engine clusters, and back."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from numbers import Real
from typing import Literal, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.data.features.cell_values import LARGEST, BadCell, feature_values
from kmeans_gui.data.features.transforms import (
    IDENTITY,
    ColumnTransform,
    LogTransform,
    fitted_transform,
)
from kmeans_gui.data.features.treatment_notes import treatment_notes
from kmeans_gui.data.table.column_lookup import USED, matching_columns
from kmeans_gui.data.table.number_syntax import is_gap, number_text, typed_number
from kmeans_gui.data.table.pixel_table import with_pixel_features
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed, quoted
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, unwatched, watched

__all__ = [
    "FILLINGS",
    "UNSEEN",
    "BadCell",
    "FeatureMatrix",
    "Takes",
    "build_features",
    "same_features",
    "used_columns",
]

FILLINGS = {"mean": mark("Mean"), "median": mark("Median")}

Takes = Literal["numbers", "categories", "mixed"]
T = TypeVar("T")

UNSEEN = -1
"""The code of a category that the clustered table did not have."""

_DOMINANT_RATIO = 5
_FEWEST_TO_DOMINATE = 5
_BLOCK_CELLS = 1 << 15


@dataclass(frozen=True, eq=False)
class FeatureMatrix:
    """`points` (n, d) holds each column after its transform, or a category's index in `words`.

    `rows` (n,) is the table row of each point. `fill` (d,) stands in for gaps if they are filled.
    """

    table: Table
    columns: list[int]
    words: list[list[str] | None]
    points: Floats
    rows: Rows
    scale: str
    transforms: tuple[ColumnTransform, ...]
    fill: Floats | None
    filled: int
    gaps: Rows
    """(d,) how many gaps each column had, excluded rows apart."""
    fill_with: str = "mean"
    _cache: dict[object, object] = field(default_factory=dict, init=False, repr=False)

    @property
    def names(self) -> list[str]:
        return [self.table.columns[index].name for index in self.columns]

    @property
    def categorical(self) -> NDArray[np.bool_]:
        return np.array([words is not None for words in self.words], dtype=bool)

    @cached_property
    def transformed(self) -> bool:
        """Whether the points are in other units than the table."""
        return self.transforms.count(IDENTITY) < len(self.transforms)

    @property
    def logged(self) -> NDArray[np.bool_]:
        return np.array([isinstance(each, LogTransform) for each in self.transforms], dtype=bool)

    @property
    def left_out(self) -> int:
        """How many rows have no point, because they have a gap or are excluded."""
        return self.table.rows - len(self.rows)

    @property
    def lost_to_gaps(self) -> int:
        return self.left_out - len(self.table.excluded_rows)

    def on(self, table: Table) -> "FeatureMatrix":
        """The same points, with another version of the table that has the `same_features`."""
        moved = copy(self)  # Unlike `replace`, this keeps what has been computed.
        object.__setattr__(moved, "table", table)
        return moved

    def cached(self, make: Callable[["FeatureMatrix", Progress], T], progress: Progress) -> T:
        """`make(self, progress)`, computed once for these points. Copies made by `on` share it."""
        if make not in self._cache:
            self._cache[make] = make(self, progress)
        return cast(T, self._cache[make])

    def to_units(self, points: ArrayLike) -> Floats:
        """(..., d) points in the data's units."""
        return _by_column(points, [each.inverse for each in self.transforms if self.transformed])

    def from_units(self, points: ArrayLike) -> Floats:
        return _by_column(points, [each.forward for each in self.transforms if self.transformed])

    def encode(self, rows: Sequence[Sequence[float | str]] | np.ndarray) -> Floats:
        """(m, d) points from rows of numbers in the data's units and of category names."""
        width = len(self.columns)
        if any(not hasattr(row, "__len__") or len(row) != width for row in rows):
            raise Refusal(
                tr(
                    "Each centre needs one value for each of these columns: {names}.",
                    names=listed(self.names),
                )
            )
        plain = not self.categorical.any() and {*map(type, chain(*rows))} <= {float, np.float64}
        if not plain or not (abs(values := np.array(rows, float)) <= LARGEST).all():
            layout = list(zip(self.names, self.words, strict=True))
            values = np.array(
                [[_encoded(row[i], *layout[i]) for i in range(width)] for row in rows]
            )
        values = values.reshape(len(rows), width)
        for row, place in np.argwhere((values <= -1) & self.logged)[:1]:
            raise Refusal(
                tr(
                    "Column “{name}” is logged, so a centre cannot be at {value}.",
                    name=self.names[place],
                    value=number_text(values[row, place]),
                )
            )
        return self.from_units(values)

    def decode(self, points: ArrayLike) -> list[list[float | str]]:
        """Rows of numbers in the data's units and of category names."""
        return self.with_words(self.to_units(points))

    def with_words(self, points: Floats) -> list[list[float | str]]:
        """The numbers as they are, and each category's name in place of its code."""

        def cell(value: float, words: list[str] | None) -> float | str:
            if words is None:
                return value
            return "" if value == UNSEEN else words[round(value)]

        return [list(map(cell, row, self.words)) for row in points.tolist()]

    def apply_to(self, other: Table) -> "FeatureMatrix":
        """The rows of another table, with this one's treatments, transforms and category codes."""
        if other.picture and (picture := self.table.picture):
            other = with_pixel_features(other, picture.colour_space, picture.position)
        columns = matching_columns(self.names, self.columns, self.table, other)
        ours = (self.table.columns[index] for index in self.columns)
        alike = {
            index: replace(other.columns[index], role=own.role, treatment=own.treatment)
            for index, own in zip(columns, ours, strict=True)
        }
        transparent = other.excluded if other.picture else None
        other = replace(other.with_columns(alike), excluded=transparent)
        arrays = [
            feature_values(other, index) if words is None else _codes(alike[index].treated, words)
            for index, words in zip(columns, self.words, strict=True)
        ]
        arrays, rows, filled, gaps = _without_gaps(arrays, self.fill, transparent)
        points = _stacked(arrays, self.transforms, unwatched)
        return replace(
            self, table=other, columns=columns, points=points, rows=rows, filled=filled, gaps=gaps
        )

    def dominant(self) -> str | None:
        """The unscaled column whose spread is so large that the others hardly count."""
        # Columns named x and y are a drawing or a map, whose axes share their units.
        drawn = [name.lower() for name in self.names] == ["x", "y"]
        if self.scale != "none" or drawn or len(self.rows) < _FEWEST_TO_DOMINATE:
            return None
        varying = np.flatnonzero(~self.categorical & ~self._constant)
        if len(varying) < 2:
            return None
        spread = self._spread[varying]
        second, first = np.argsort(spread)[-2:]
        dominates = spread[first] >= _DOMINANT_RATIO * spread[second]
        return self.names[varying[first]] if dominates else None

    def notes(self, constants: bool = True) -> list[str]:
        numeric = [self.columns[place] for place in np.flatnonzero(~self.categorical)]
        notes, lost = treatment_notes(self.table, self.columns, numeric), self.lost_to_gaps
        if lost == 1:
            notes.append(tr("One row has a gap in a feature and is left out."))
        elif lost:
            notes.append(tr("{count} rows have a gap in a feature and are left out.", count=lost))
        if self.filled and self.fill_with == "median":
            notes.append(
                tr("Rows with gaps filled with the column's median: {count}.", count=self.filled)
            )
        elif self.filled == 1:
            notes.append(tr("One row has a gap, filled with the column's mean."))
        elif self.filled:
            notes.append(
                tr("{count} rows have gaps, filled with the column's mean.", count=self.filled)
            )
        names = self.names
        constant = [names[i] for i in np.flatnonzero(self._constant)]
        if constants and constant and len(self.rows) > 1:
            notes.append(tr("The same in every row: {names}.", names=listed(constant)))
        unused = sorted(set(self.table.with_role(Role.CATEGORY)) - set(self.columns))
        if unused:
            notes.append(
                tr(
                    "This method leaves out categories: {names}. k-prototypes would use them.",
                    names=listed([self.table.columns[index].name for index in unused]),
                )
            )
        return notes

    @cached_property
    def _constant(self) -> NDArray[np.bool_]:
        constant: NDArray[np.bool_] = (self.points[:100] == self.points[:1]).all(axis=0)
        for index in np.flatnonzero(constant):
            constant[index] = (self.points[:, index] == self.points[:1, index]).all()
        return constant

    @cached_property
    def _spread(self) -> Floats:
        stride = 1 + self.points.size // 40_000
        return np.asarray(np.ascontiguousarray(self.points[::stride].T).std(axis=1))


def build_features(
    table: Table,
    takes: Takes,
    scale: str = "none",
    fill_gaps: bool = False,
    fill_with: str = "mean",
    progress: Progress = unwatched,
) -> FeatureMatrix:
    columns = _usable_columns(table, takes)
    arrays, words = [], []
    for index in watched(columns, progress):
        column = table.columns[index]
        as_category = takes == "categories" or column.role == Role.CATEGORY
        array, names = (
            column.treated.categories() if as_category else (feature_values(table, index), None)
        )
        arrays.append(array)
        words.append(names)
    fillings = (_filling(array, fill_with) for array in watched(arrays, progress))
    fill = np.array(list(fillings)) if fill_gaps else None
    arrays, rows, filled, gaps = _without_gaps(arrays, fill, table.excluded)
    transforms = tuple(
        fitted_transform(array, scale, table.columns[index].treatment.log)
        if names is None
        else IDENTITY
        for index, array, names in zip(watched(columns, progress), arrays, words, strict=True)
    )
    points = _stacked(arrays, transforms, progress)
    return FeatureMatrix(
        table, columns, words, points, rows, scale, transforms, fill, filled, gaps, fill_with
    )


def used_columns(table: Table, takes: Takes) -> list[int]:
    roles = (Role.FEATURE,) if takes == "numbers" else USED
    return [index for index, column in enumerate(table.columns) if column.role in roles]


def same_features(one: Table, other: Table, takes: Takes) -> bool:
    """Whether two versions of a table differ only in what is not clustered. It reads no cell."""
    if one is other:
        return True
    used = used_columns(one, takes)
    pairs = ((one.columns[index], other.columns[index]) for index in used)
    return (
        used == used_columns(other, takes)
        and one.excluded is other.excluded
        and all(
            (a.role, a.treatment) == (b.role, b.treatment)
            and a.values is b.values
            and a.codes is b.codes
            for a, b in pairs
        )
    )


def _usable_columns(table: Table, takes: Takes) -> list[int]:
    if columns := used_columns(table, takes):
        return columns
    if table.with_role(Role.CATEGORY):
        raise Refusal(
            tr("No numeric column is a feature. To cluster categories, choose the method k-modes.")
        )
    raise Refusal(tr("No numeric column is a feature. Choose the columns to cluster."))


def _codes(column: Column, known: list[str]) -> np.ndarray:
    codes, words = column.categories()
    code_of = {word: code for code, word in enumerate(known)}
    return np.array([code_of.get(word, UNSEEN) for word in words], dtype=np.int32).take(codes)


def _filling(values: np.ndarray, fill_with: str) -> float:
    known = values[~np.isnan(values)]
    if not len(known):
        return np.nan
    # Clipping keeps a constant column exactly constant.
    middle = np.median(known) if fill_with == "median" else known.mean()
    return float(np.clip(middle, known.min(), known.max()))


def _without_gaps(
    arrays: list[np.ndarray], fill: np.ndarray | None, excluded: np.ndarray | None = None
) -> tuple[list[np.ndarray], np.ndarray, int, Rows]:
    """The columns without gaps and excluded rows, the table rows that remain, how many of them
    were filled, and each column's count of gaps."""
    rows = np.arange(len(arrays[0]))
    if excluded is not None:
        rows = rows[~excluded]
        arrays = [array[rows] for array in arrays]
    gaps, counts = np.zeros(len(rows), dtype=bool), np.zeros(len(arrays), np.intp)
    for place, array in enumerate(arrays):
        gaps |= (own := np.isnan(array))
        counts[place] = np.count_nonzero(own)
    if not gaps.any():
        return arrays, rows, 0, counts
    if fill is not None and not np.isnan(fill).any():
        arrays = [np.where(np.isnan(a), value, a) for a, value in zip(arrays, fill, strict=True)]
        return arrays, rows, int(np.count_nonzero(gaps)), counts
    whole = np.flatnonzero(~gaps)
    return [array[whole] for array in arrays], rows[whole], 0, counts


def _by_column(points: ArrayLike, maps: Sequence[Callable[[Floats], Floats]]) -> Floats:
    mapped = np.asarray(points, dtype=np.float64) + 0.0  # A copy, in which -0 becomes 0.
    for index, apply in enumerate(maps):
        mapped[..., index] = apply(mapped[..., index])
    return mapped


def _stacked(
    arrays: list[np.ndarray], transforms: Sequence[ColumnTransform], progress: Progress
) -> Floats:
    points = np.empty((len(arrays[0]), len(arrays)))
    # Filling a block of rows at a time keeps the strided writes in the cache.
    step = max(_BLOCK_CELLS // len(arrays), 1024)
    for start in watched(range(0, len(points), step), progress):
        block = slice(start, start + step)
        for index, (array, transform) in enumerate(zip(arrays, transforms, strict=True)):
            points[block, index] = transform.forward(array[block])
    return points


def _encoded(cell: float | str, name: str, words: list[str] | None) -> float:
    text = number_text(float(cell)) if isinstance(cell, Real | np.bool_) else str(cell).strip()
    if words is not None and text in words:
        return words.index(text)
    value = float(typed_number(text) or "nan")
    if words is None:
        if abs(value) <= LARGEST:
            return value
        raise Refusal(
            tr("Column “{name}” needs a finite number, not “{word}”.", name=name, word=quoted(text))
        )
    # A typed 7 also finds the category 007, and NA the blank one.
    for code, word in enumerate(words):
        same_number = word.isdecimal() and float(word) == value
        if same_number or word == number_text(value) != "" or (is_gap(word) and is_gap(text)):
            return code
    raise Refusal(
        tr(
            "Column “{name}” has no category “{word}”. Use one of: {words}.",
            name=name,
            word=quoted(text),
            words=listed(words),
        )
    )
