"""The box around a scatter of three dimensions: its far walls, their grid and its labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.axes.inner_ticks import ticks_between
from kmeans_gui.charts.geometry.rotation import Rotation
from kmeans_gui.charts.spec import Area, Axis, Bounds, Layer, Line, TextLabels

_MARGIN = 1.06
_THINNEST = 0.45
"""A side's least share of the longest, which leaves room for its ticks."""
_MOST_TICKS = 7
_END_ON = 0.12
"""An edge that looks shorter than this has no labels."""
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])


@dataclass(frozen=True, eq=False)
class AxisBox:
    """Each array is (3,). In the box a value lies at (value − `middle`) ÷ `unit`, which is
    between −`half` and `half`. The longest side runs from −1 to 1."""

    middle: Floats
    unit: Floats
    half: Floats

    @classmethod
    def around(cls, low: Floats, high: Floats, stretch: Floats | None) -> "AxisBox":
        """A cube, unless `stretch` gives the true length of a unit along each axis."""
        reach = _MARGIN * (high - low) / 2
        if stretch is None or not reach.any():
            unit = np.where(reach > 0, reach, np.maximum(1, abs(high) * 1e-3))
            return cls((low + high) / 2, unit, np.ones(3))
        unit = (reach * stretch).max() / stretch
        return cls((low + high) / 2, unit, np.maximum(reach / unit, _THINNEST))

    def inside(self, values: Floats) -> Floats:
        """(m, 3) places in the box, of (m, 3) values along the axes."""
        return (values - self.middle) / self.unit

    @property
    def radius(self) -> float:
        return float(np.linalg.norm(self.half))

    def bounds(self, rotation: Rotation) -> Bounds:
        """What it sweeps in a whole turn about its upright axis, so that turning does not zoom."""
        across, tilt = float(np.hypot(*self.half[:2])), np.radians(rotation.elevation)
        up = float(self.half[2] * np.cos(tilt) + across * abs(np.sin(tilt)))
        return Bounds(-across, across, -up, up)

    def walls(self, axes: Sequence[Axis], rotation: Rotation) -> list[Layer]:
        """The three that lie behind the points."""
        plane, far = rotation.matrix[:2].T, self._far_corner(rotation)
        layers: list[Layer] = []
        edges, grid = [], []
        for normal in range(3):
            wall = np.insert(_SQUARE * np.delete(self.half, normal), normal, far[normal], axis=1)
            layers.append(Area(wall @ plane, "muted", 0.13 if normal == 2 else 0.06))
            edges += [*wall, np.full(3, np.nan)]
            marked, along = (normal + 1) % 3, (normal + 2) % 3
            for one, other in ((marked, along), (along, marked)):
                for place in self._ticks(axes, one)[0]:
                    ends = np.array([far, far, np.full(3, np.nan)])
                    ends[:2, one], ends[1, other] = place, -far[other]
                    grid += [*ends]
        layers.append(Line(np.reshape(grid, (-1, 3)) @ plane, "muted", 1.0, opacity=0.28))
        return [*layers, Line(np.array(edges) @ plane, "muted", 1.0, opacity=0.9)]

    def labels(self, axes: Sequence[Axis], rotation: Rotation) -> list[Layer]:
        """Each axis's ticks and name, along an edge of the box's outline."""
        plane = rotation.matrix[:2].T
        ticks: list[Layer] = []
        names: list[Layer] = []
        for index, axis in enumerate(axes):
            along = plane[index]
            if (length := np.hypot(*along)) * self.half[index] < _END_ON:
                continue
            outward = np.array([along[1], -along[0]]) / length
            outward *= 1 if outward @ (-0.01, -1) > 0 else -1  # Downwards, or else to the left.
            edges = np.insert(np.array([*product((-1, 1), repeat=2)]), index, 0, axis=1)
            middles = edges * self.half @ plane
            middle = middles[(middles @ outward).argmax()]
            places, texts = self._ticks(axes, index)
            towards = outward[0], outward[1]
            ticks.append(TextLabels(middle + places[:, None] * along, texts, towards=towards))
            if index == 2:  # A name cannot stand upright, so it goes above its axis.
                middle, towards = middle + self.half[2] * along, (-0.7, 0.7)
            names.append(TextLabels(middle[None], [axis.label], towards=towards, essential=True))
        return ticks + names

    def _far_corner(self, rotation: Rotation) -> Floats:
        return np.where(rotation.matrix[2] >= 0, -self.half, self.half)

    def _ticks(self, axes: Sequence[Axis], index: int) -> tuple[Floats, list[str]]:
        middle, unit, half = self.middle[index], self.unit[index], self.half[index]
        most = max(4, round(_MOST_TICKS * half))
        ticks = ticks_between(axes[index], middle - half * unit, middle + half * unit, most)
        return (np.array([at for at, _ in ticks]) - middle) / unit, [text for _, text in ticks]
