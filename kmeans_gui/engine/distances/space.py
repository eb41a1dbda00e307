"""Points and the metric between them: all that a method needs to know of a problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from numbers import Integral
from typing import TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kmeans_gui.arrays import Floats, Labels, frozen
from kmeans_gui.engine.distances.metric import Metric
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

MAX_K = 1000
# While the values' squares sum to between these, J neither overflows nor loses its digits.
_LARGEST, _SMALLEST = 1e280, 1e-280
_BATCH_VALUES = 1 << 17

T = TypeVar("T")


class MetricSpace(ABC):
    """Points (n, d) and their metric. They never change, so threads may share them.

    Categories are codes stored as floats; `categorical` (d,) marks their columns.
    `Problem` is the subclass that chooses the metric, from a method.
    """

    distance: str | Callable[..., float]
    gamma: float | None
    fuzziness: float | None
    """The exponent m, if a row belongs to every cluster by a share."""
    metric: Metric

    def __init__(self, points: ArrayLike, categorical: ArrayLike | None) -> None:
        self.points: Floats = _checked_points(points)
        columns = self.points.shape[1]
        self.categorical = np.zeros(columns, bool)
        if categorical is not None:
            self.categorical = np.array(categorical, bool)
        if self.categorical.shape != (columns,):
            raise Refusal(tr("Say for each column, once, whether it holds categories."))
        self._cache: dict[object, object] = {}

    @abstractmethod
    def like(self, points: ArrayLike) -> "MetricSpace":
        """The same kind of distance on other points (m, d)."""

    def cached(self, make: Callable[["MetricSpace"], T]) -> T:
        """`make(self)`, computed on first use and kept for as long as this object lives."""
        if make not in self._cache:
            self._cache.setdefault(make, make(self))
        return cast(T, self._cache[make])

    @cached_property
    def embedded(self) -> Floats:
        """(n, d) the points as the metric measures them; usually the points themselves."""
        return self.embed(self.points)

    def embed(self, points: ArrayLike | None) -> Floats:
        """Other points or centres (m, d) as the metric measures them; None means our own."""
        if points is None:
            return self.embedded
        rows = frozen(points)
        # Compiled loops check no bounds, so a wrong shape must not reach them.
        if rows.ndim != 2 or rows.shape[1] != self.points.shape[1]:
            raise Refusal(tr("Give one value for each clustered column."))
        return frozen(self.metric.embed(rows))

    def nearest(
        self, centres: ArrayLike, points: ArrayLike | None = None, progress: Progress = unwatched
    ) -> Labels:
        """(m,) each point's nearest centre. Of those that tie to 12 digits, the lowest wins."""
        targets = self.embed(centres)
        if not len(targets):
            raise Refusal(tr("Give at least one centre."))
        return self.metric.nearest(self.embed(points), targets, progress)

    def costs(
        self, centres: ArrayLike, labels: ArrayLike, points: ArrayLike | None = None
    ) -> Floats:
        """(m,) each point's term of J."""
        rows, targets = self.embed(points), self.embed(centres)
        own = np.require(labels, np.int32, ["C", "W"])
        if (
            own.shape != (len(rows),)
            or own.min(initial=0) < 0
            or own.max(initial=0) >= len(targets)
        ):
            raise Refusal(tr("Give each row the number of one of the centres."))
        return self.metric.costs(rows, targets, own)

    def terms(self, points: ArrayLike, centres: ArrayLike) -> Floats:
        """(m, k) the term of J that each point would have with each centre."""
        return self.metric.terms(self.embed(points), self.embed(centres))

    def as_distance(self, terms: Floats) -> Floats:
        """The distances that these terms of J stand for."""
        return np.sqrt(terms) if self.metric.squared else terms

    def distinct(self, limit: int) -> int:
        """The number of distinct rows, counting no further than `limit`."""
        return len(self.distinct_rows(limit))

    def distinct_rows(
        self, limit: int, batches: Iterable[NDArray[np.intp]] | None = None
    ) -> list[int]:
        """The first `limit` rows that repeat no earlier one, in the order of `batches` if given."""
        found: dict[bytes, int] = {}
        for rows in self._batches(limit) if batches is None else batches:
            values = self.embedded[rows] + 0.0  # Adding zero turns −0 into 0.
            keys = values.view(f"V{values[0].nbytes}").ravel().tolist()
            if found.keys() >= set(keys):
                continue
            for key, row in zip(keys, rows.tolist(), strict=True):
                if len(found) >= limit:
                    break
                found.setdefault(key, row)
            if len(found) >= limit:
                break
        return list(found.values())

    def check_k(self, k: int) -> None:
        """Refuse a number of clusters that these points cannot fill."""
        if not isinstance(k, Integral) or not 1 <= k <= MAX_K:
            raise Refusal(tr("k must be a whole number from 1 to {most}.", most=MAX_K))
        distinct = self.distinct(k)
        if distinct == 1 < k and self.metric.by_direction:
            raise Refusal(
                tr("Every row has the same direction, so the cosine distance cannot part them.")
            )
        if distinct < k and self.metric.by_direction:
            raise Refusal(
                tr(
                    "k is {k}, but there are only {count} distinct directions: to the cosine "
                    "distance, rows in proportion are one point. Lower k or change the distance.",
                    k=k,
                    count=distinct,
                )
            )
        if distinct == 1 < k:
            raise Refusal(
                tr("k is {k}, but there is only 1 distinct point. Add points or use k = 1.", k=k)
            )
        if distinct < k:
            raise Refusal(
                tr(
                    "k is {k}, but there are only {count} distinct points. Lower k to {count}.",
                    k=k,
                    count=distinct,
                )
            )

    def _batches(self, size: int) -> Iterator[NDArray[np.intp]]:
        rows, columns = self.points.shape
        start = 0
        while start < rows:
            size = max(1, min(2 * size, _BATCH_VALUES // columns))
            yield np.arange(start, min(start + size, rows))
            start += size


def checked_numbers(values: ArrayLike) -> tuple[Floats, float]:
    """`values` frozen, and the sum of their squares. Refuses what gives no finite distance."""
    try:
        numbers = frozen(values)
    except (TypeError, ValueError):
        raise Refusal(tr("Give the values as rows of numbers, all of one length.")) from None
    flat = numbers.ravel()
    squares = float(np.einsum("i,i", flat, flat))
    if squares <= _LARGEST:
        return numbers, squares
    if np.isfinite(flat).all():
        raise Refusal(tr("The values are too large to square. Scale them down."))
    raise Refusal(tr("Some values are missing or infinite. Remove or replace them."))


def _checked_points(values: ArrayLike) -> Floats:
    points, squares = checked_numbers(values)
    if points.ndim != 2 or points.size == 0:
        raise Refusal(tr("There is nothing to cluster. Give at least one row and one column."))
    if squares < _SMALLEST and points.any():
        raise Refusal(tr("The values are too small to square. Scale them up."))
    return points
