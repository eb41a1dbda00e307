"""Transforms of one column, each with its inverse, and the registry of scalings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.i18n.messages import mark


class ColumnTransform(Protocol):
    """An increasing map from a column's units to the space that is clustered.

    Equal transforms must compare equal, as frozen dataclasses do.
    """

    def forward(self, values: Floats) -> Floats: ...

    def inverse(self, values: Floats) -> Floats: ...

    @property
    def slope(self) -> float | None:
        """The clustered length of one of the column's units; None unless the map is linear."""


@dataclass(frozen=True)
class LinearTransform:
    """(value - offset) / divisor. The identity returns the array that it is given."""

    offset: float = 0.0
    divisor: float = 1.0

    def forward(self, values: Floats) -> Floats:
        return values if self == IDENTITY else (values - self.offset) / self.divisor

    def inverse(self, values: Floats) -> Floats:
        return values if self == IDENTITY else values * self.divisor + self.offset

    @property
    def slope(self) -> float:
        return 1 / self.divisor


IDENTITY = LinearTransform()


@dataclass(frozen=True)
class Scaling:
    title: str
    fit: Callable[[Floats], ColumnTransform]
    """Gets a numeric column's values: at least one, and no gaps."""


def _min_max(values: Floats) -> LinearTransform:
    low, high = values.min(), values.max()
    return LinearTransform(low, high - low or 1.0)


def _z_score(values: Floats) -> LinearTransform:
    low, high = values.min(), values.max()
    if low == high:
        return LinearTransform(low)
    # Squares of tiny values vanish; dividing by a power of two first changes no digit.
    unit = np.ldexp(1.0, np.frexp(high - low)[1])
    return LinearTransform(values.mean(), (values / unit).std(ddof=1) * unit or high - low)


SCALES = {
    "none": Scaling(mark("None"), lambda _values: IDENTITY),
    "zscore": Scaling(mark("z-score"), _z_score),
    "minmax": Scaling(mark("Min–max"), _min_max),
}
