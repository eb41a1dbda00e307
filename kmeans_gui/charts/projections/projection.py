"""Which two or three directions of the data the scatter shows."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol, cast

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.axes.axis_box import AxisBox
from kmeans_gui.charts.axes.log_ticks import log_ticks
from kmeans_gui.charts.geometry.rotation import DEFAULT_ROTATION, Rotation
from kmeans_gui.charts.projections.classical_scaling import ClassicalScaling, scaling_of
from kmeans_gui.charts.projections.pca import Components, components_of
from kmeans_gui.charts.spec import Axis, Bounds
from kmeans_gui.data.features.distance_matrix import DistanceMatrix
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress

COMPONENT_1, COMPONENT_2, COMPONENT_3, STRIP = -1, -2, -3, -4
Axes = tuple[int, ...]
"""For x, y and perhaps z: the index of a feature, or one of the codes above."""

_MOST_TICKS = 30
_LARGEST_LOG = 300
_PIXELS_ACROSS = 500
_SHARED_UNITS = 4
"""Ranges within this factor of each other are drawn to one scale."""


class _Direction(Protocol):
    def axis(self) -> Axis: ...

    def of(self, points: Floats) -> Floats:
        """(m,) positions along the axis of (m, d) points among the scaled features."""

    @property
    def jitter(self) -> float:
        """How far to scatter the points, where many would otherwise coincide."""

    @property
    def stride(self) -> Floats | None:
        """(d,) the move among the features for one unit along the axis, if that is constant."""


@dataclass(frozen=True)
class FeatureDirection:
    features: FeatureMatrix
    index: int

    def axis(self) -> Axis:
        return self._axis

    @cached_property
    def _axis(self) -> Axis:
        name, words = self.features.names[self.index], self.features.words[self.index]
        column = self.features.table.columns[self.features.columns[self.index]]
        if self.features.logged[self.index]:
            values = np.expm1(self.of(self.features.points))
            ticks = log_ticks(float(values.min()), float(values.max())) if len(values) else None
            return Axis(tr("{name} (log scale)", name=name), ticks, logged=True)
        if words is None and column.is_ordered:
            return Axis(
                name, tuple((rank + 1.0, word) for rank, word in enumerate(column.treatment.order))
            )
        if words is None or len(words) > _MOST_TICKS:
            return Axis(name)
        return Axis(name, tuple((float(code), word) for code, word in enumerate(words)))

    def of(self, points: Floats) -> Floats:
        """A log stays, so that the plot has the distances that were clustered."""
        return self.features.transforms[self.index].linear.inverse(points[:, self.index])

    @property
    def jitter(self) -> float:
        return 0.25 if self.features.categorical[self.index] else 0.0

    @property
    def stride(self) -> Floats | None:
        slope = self.features.transforms[self.index].linear.slope
        if self.jitter:
            return None
        return np.where(np.arange(len(self.features.columns)) == self.index, slope, 0.0)


@dataclass(frozen=True)
class _Component:
    components: Components
    index: int

    def axis(self) -> Axis:
        share = f"{self.components.shares[self.index]:.1%}"
        return Axis(
            tr("Component {number} ({share} of variance)", number=self.index + 1, share=share)
        )

    def of(self, points: Floats) -> Floats:
        return self.components.project(points, self.index)

    @property
    def jitter(self) -> float:
        return 0.0 if self.components.numeric else 0.15 * self.components.spread

    @property
    def stride(self) -> Floats | None:
        return self.components.directions[self.index] if self.components.numeric else None


@dataclass(frozen=True)
class _Coordinate:
    """An axis of classical scaling, in the units of the distances."""

    scaling: ClassicalScaling
    index: int
    jitter = 0.0

    def axis(self) -> Axis:
        return Axis(tr("Coordinate {number} (classical scaling)", number=self.index + 1))

    def of(self, points: Floats) -> Floats:
        return self.scaling.project(points, self.index)

    @property
    def stride(self) -> Floats:
        return np.ones(1)  # Only its length is used, since nothing moves along it.


@dataclass(frozen=True)
class _Strip:
    width: int
    jitter: float

    def axis(self) -> Axis:
        return Axis(ticks=())

    def of(self, points: Floats) -> Floats:
        return np.zeros(len(points))

    @property
    def stride(self) -> Floats:
        return np.zeros(self.width)


def jittered(direction: _Direction, points: Floats, seed: int) -> Floats:
    """(m,) where points are drawn along a direction."""
    values = direction.of(points)
    if not direction.jitter:
        return values
    return values + direction.jitter * np.random.default_rng(seed).uniform(-1, 1, len(values))


@dataclass(frozen=True, eq=False)
class Projection:
    """Points, centres and trails all go through `place`, so they are projected alike.

    With three axes, positions are those in the `box` as seen from `rotation`.
    """

    features: FeatureMatrix
    axes: Axes
    rotation: Rotation = DEFAULT_ROTATION

    @classmethod
    def of(cls, features: FeatureMatrix, wanted: Axes | None = None) -> "Projection":
        """On the wanted axes if the features have them, else on the default ones."""
        count = len(features.columns)
        if isinstance(features, DistanceMatrix):
            swapped = wanted == (COMPONENT_2, COMPONENT_1)
            return cls(features, wanted if wanted and swapped else (COMPONENT_1, COMPONENT_2))
        if count == 1:
            return cls(features, (0, STRIP))
        if wanted and len(wanted) <= count and all(-min(count, 3) <= a < count for a in wanted):
            return cls(features, wanted)
        return cls(features, (0, 1) if count == 2 else (COMPONENT_1, COMPONENT_2))

    def on(self, features: FeatureMatrix) -> "Projection":
        """The same projection after columns were renamed, keeping the computed positions."""
        if features is self.features:
            return self
        return self._lend(replace(self, features=features), "xy", "bounds", "_seen")

    def rotated(self, rotation: Rotation) -> "Projection":
        """Seen from there. Asked again, it gives the same object, so that views redraw nothing."""
        if not self.is_3d or rotation == self.rotation:
            return self
        last: Projection | None = vars(self).get("_last_rotated")
        if last is None or last.rotation != rotation:
            _ = self._boxed
            last = self._lend(replace(self, rotation=rotation), "_directions")
            vars(self)["_last_rotated"] = last
        return last

    def _lend(self, other: "Projection", *also: str) -> "Projection":
        computed = {"_components", "_boxed", *also} & set(vars(self))
        vars(other).update({name: vars(self)[name] for name in computed})
        return other

    @property
    def is_3d(self) -> bool:
        return len(self.axes) == 3

    @property
    def allows_3d(self) -> bool:
        return len(self.features.columns) > 2 and not self._of_distances

    @property
    def toggled_axes(self) -> Axes:
        """Without z, or with one. Three features are shown as they are, not as components."""
        count, (x, y, *_) = len(self.features.columns), self.axes
        if self.is_3d:
            return x, y
        if max(x, y) >= 0:
            return x, y, next(z for z in range(count) if z not in (x, y))
        return (0, 1, 2) if count == 3 else (x, y, max({-1, -2, -3} - {x, y}))

    def prepare(self, progress: Progress) -> None:
        """Do the costly part now, where it can be cancelled."""
        if self._of_distances:
            scaling_of(self.features, progress)
        elif {COMPONENT_1, COMPONENT_2, COMPONENT_3} & set(self.axes):
            components_of(self.features, progress, COMPONENT_3 in self.axes)
        _ = self.bounds

    def choices(self) -> dict[int, str]:
        """What an axis may show."""
        if self._of_distances:
            return {-n: tr("Coordinate {number}", number=n) for n in (1, 2)}
        names = dict(enumerate(self.features.names))
        if len(names) == 1:
            return names
        numbers = (1, 2, 3) if self.is_3d or COMPONENT_3 in self.axes else (1, 2)
        return names | {-n: tr("Component {number}", number=n) for n in numbers}

    @property
    def x(self) -> Axis:
        return Axis(ticks=()) if self.is_3d else self._directions[0].axis()

    @property
    def y(self) -> Axis:
        return Axis(ticks=()) if self.is_3d else self._directions[1].axis()

    @property
    def box(self) -> AxisBox:
        return self._boxed[0]

    @property
    def box_axes(self) -> list[Axis]:
        return [direction.axis() for direction in self._directions]

    @property
    def depths(self) -> Floats | None:
        """(n,) as `Cloud.depths`, in three dimensions."""
        return self._seen[1] if self.is_3d else None

    def points_of(self, rows: NDArray[np.intp]) -> NDArray[np.intp]:
        """The points that these rows of the table are; a row that was left out has none."""
        kept = self.features.rows
        places = kept.searchsorted(rows)
        inside = places < len(kept)
        return places[inside].compress(kept[places[inside]] == rows[inside])

    def place(self, points: Floats) -> Floats:
        """(m, 2) positions of (m, d) points among the scaled features."""
        values = np.column_stack([direction.of(points) for direction in self._directions])
        return self.box.inside(values) @ self.rotation.matrix[:2].T if self.is_3d else values

    def to_units(self, xy: Floats) -> Floats:
        """(m, columns) the values in `columns` that these positions stand for."""
        values = np.array(xy[:, : len(self.columns)], np.float64)
        for axis in np.flatnonzero(self.logged[: len(self.columns)]):
            exact = np.expm1(values[:, axis].clip(0, _LARGEST_LOG))
            # A hand places a point to about a pixel, which is more units the larger the value.
            pixel = (1 + exact) * (self.bounds.width, self.bounds.height)[axis] / _PIXELS_ACROSS
            decimals = np.ceil(-np.log10(pixel)).astype(int)
            values[:, axis] = list(map(round, exact.tolist(), decimals.tolist()))
        return values

    @property
    def logged(self) -> list[bool]:
        """Whether positions along x, and along y, are ln(1 + value)."""
        return [axis >= 0 and bool(self.features.logged[axis]) for axis in self.axes]

    @cached_property
    def xy(self) -> Floats:
        """(n, 2) where each point is drawn."""
        features = self.features
        if self.is_3d:
            return self._seen[0]
        if self.axes == (0, 1) and self.faithful and not features.transformed:
            return features.points
        return np.column_stack(self._drawn_values())

    def _drawn_values(self) -> list[Floats]:
        points = self.features.points
        return [jittered(each, points, axis) for axis, each in enumerate(self._directions)]

    @cached_property
    def _boxed(self) -> tuple[AxisBox, NDArray[np.float32]]:
        """The box, and (3, n) the points in it. Single precision halves the time of a rotation."""
        values = np.array(self._drawn_values())
        low, high = (values.min(1), values.max(1)) if values.size else (np.zeros(3),) * 2
        stretch = np.array(self._stretches)
        sides = (high - low) * stretch
        shared = sides.max() <= _SHARED_UNITS * sides.min() or max(self.axes) < 0
        box = AxisBox.around(low, high, stretch if shared and stretch.all() else None)
        return box, box.inside(values.T).T.astype(np.float32, order="C")

    @cached_property
    def _seen(self) -> tuple[Floats, Floats]:
        box, points = self._boxed
        matrix = self.rotation.matrix / [[1], [1], [2 * box.radius]]
        seen = matrix.astype(np.float32) @ points
        seen[2] += 0.5
        return cast(Floats, seen[:2].T), seen[2]

    @cached_property
    def bounds(self) -> Bounds:
        if self.is_3d:
            return self.box.bounds(self.rotation)
        bounds = Bounds.around(self.xy)
        return bounds._replace(bottom=-1.5, top=1.5) if self.axes[1] == STRIP else bounds

    @property
    def columns(self) -> list[int]:
        """The table's columns on the axes if points can be moved along them, else none."""
        if self.is_3d:
            return []
        shown = [axis for axis in self.axes if axis != STRIP]
        if min(shown) < 0 or len(set(shown)) < len(shown) or self.features.categorical[shown].any():
            return []
        columns = [self.features.columns[axis] for axis in shown]
        # Between two ordered categories there is no value for a cell to take.
        return [] if any(self.features.table.columns[i].is_ordered for i in columns) else columns

    @property
    def faithful(self) -> bool:
        """Whether the plot shows every feature, so that a position on it gives every coordinate."""
        return len(self.columns) == len(self.features.columns)

    @property
    def movable(self) -> bool:
        """Whether a move on the plot stands for one move among the features."""
        if self._of_distances:
            return False
        return bool(self.columns) or (
            sorted(self.axes) == [COMPONENT_2, COMPONENT_1] and self._components.numeric
        )

    @property
    def stretch(self) -> tuple[float, float]:
        """The length among the scaled features of one unit along x, and along y.

        It is 0 for an axis with no such length, as one of categories.
        """
        x, y = (1.0, 1.0) if self.is_3d else self._stretches
        return x, y

    @property
    def _stretches(self) -> list[float]:
        return [0.0 if d.stride is None else math.hypot(*d.stride) for d in self._directions]

    def aspect(self, always: bool = False) -> float | None:
        """The aspect at which distances look right; None if the plot would be a sliver."""
        x, y = self.stretch
        if not (x and y):
            return None
        shape = self.bounds.height * y / (self.bounds.width * x)
        shared = 1 / _SHARED_UNITS <= shape <= _SHARED_UNITS or max(self.axes) < 0
        return (
            y / x if always or shared or self.is_3d or self.features.names == ["x", "y"] else None
        )

    def moved(self, centre: list[float | str], to: tuple[float, float]) -> list[float | str]:
        """A centre, in the data's units, after a drag to a position on the plot."""
        if self.columns:
            positions = dict(
                zip(self.axes, self.to_units(np.array([to]))[0].tolist(), strict=False)
            )
            return [positions.get(index, value) for index, value in enumerate(centre)]
        point = self.features.encode([centre])
        strides = np.array([direction.stride for direction in self._directions])
        return self.features.decode(point + (to - self.place(point)) @ strides)[0]

    @property
    def _of_distances(self) -> bool:
        return isinstance(self.features, DistanceMatrix)

    @cached_property
    def _components(self) -> Components:
        return components_of(self.features, third=COMPONENT_3 in self.axes)

    @cached_property
    def _directions(self) -> list[_Direction]:
        return [self._direction(axis) for axis in self.axes]

    def _direction(self, axis: int) -> _Direction:
        if self._of_distances:
            return _Coordinate(scaling_of(self.features), -1 - axis)
        if axis == STRIP:
            values = self.features.points[:41, 0]
            apart = len(values) <= 40 and len(set(values.tolist())) == len(values)
            return _Strip(1, jitter=0.0 if apart else 0.8)
        return (
            FeatureDirection(self.features, axis)
            if axis >= 0
            else _Component(self._components, -1 - axis)
        )
