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
    def linear(self) -> "LinearTransform":
        """The scaling alone, which follows the log if there is one."""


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

    @property
    def linear(self) -> "LinearTransform":
        return self


IDENTITY = LinearTransform()


@dataclass(frozen=True)
class LogTransform:
    """ln(1 + value), then a scaling."""

    linear: LinearTransform = IDENTITY

    def forward(self, values: Floats) -> Floats:
        return self.linear.forward(np.log1p(values))

    def inverse(self, values: Floats) -> Floats:
        return np.expm1(self.linear.inverse(values))


@dataclass(frozen=True)
class Scaling:
    title: str
    fit: Callable[[Floats], LinearTransform]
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


def _robust(values: Floats) -> LinearTransform:
    low, median, high = np.quantile(values, [0.25, 0.5, 0.75])
    return LinearTransform(median, high - low or _z_score(values).divisor)


SCALES = {
    "none": Scaling(mark("None"), lambda _values: IDENTITY),
    "zscore": Scaling(mark("z-score"), _z_score),
    "minmax": Scaling(mark("Min–max"), _min_max),
    "robust": Scaling(mark("Robust"), _robust),
}


def fitted_transform(values: Floats, scale: str, log: bool) -> ColumnTransform:
    linear = SCALES[scale].fit(np.log1p(values) if log else values) if len(values) else IDENTITY
    return LogTransform(linear) if log else linear
