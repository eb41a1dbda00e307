"""One description of a plot. The window draws it with pyqtgraph, the exports with matplotlib.

Positions are in the axes' units, (m, 2) arrays of x and y. Sizes are in screen pixels.
All text is plain text.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Ints

Tone = Literal["ink", "muted", "accent", "alert"]
Colour = int | Tone
"""A cluster, counted from 0, or one of the theme's tones."""

SHAPES = ("circle", "triangle", "square", "diamond", "down", "plus", "cross", "pentagon")


class Bounds(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def around(cls, *clouds: Floats) -> "Bounds":
        """The box around some points, widened where they have no extent."""
        clouds = tuple(cloud for cloud in clouds if len(cloud))
        if not clouds:
            return cls(0.0, 10.0, 0.0, 10.0)
        edges: list[float] = []
        for axis in (0, 1):
            low = min(float(cloud[:, axis].min()) for cloud in clouds)
            high = max(float(cloud[:, axis].max()) for cloud in clouds)
            margin = 0.0 if high > low else max(1.0, abs(high) * 1e-3)
            edges += [low - margin, high + margin]
        return cls(*edges)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def corners(self) -> Floats:
        left, right, bottom, top = self
        return np.array([[left, bottom], [right, bottom], [right, top], [left, top]])

    def padded(self, x: float, below: float, above: float) -> "Bounds":
        """Widened by fractions of its own width and height."""
        return Bounds(
            self.left - x * self.width,
            self.right + x * self.width,
            self.bottom - below * self.height,
            self.top + above * self.height,
        )


@dataclass(frozen=True, eq=False)
class Line:
    """A polyline, broken at rows of NaN."""

    xy: Floats
    colour: Colour
    width: float = 2.0
    dashed: bool = False
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Markers:
    """A few markers, `size` pixels across, one colour for all or a cluster for each."""

    xy: Floats
    colour: Tone | Ints
    shape: str = "circle"
    size: float = 7.0
    hollow: bool = False
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Stars:
    """The centres, numbered from 1, each in its cluster's colour."""

    xy: Floats

    @property
    def size(self) -> float:
        return 30.0 if len(self.xy) <= 12 else 26.0 if len(self.xy) <= 30 else 12.0


@dataclass(frozen=True, eq=False)
class Cloud:
    """The data, however many rows. Without `labels` they are unassigned, and all in one `tone`.

    `shapes` indexes SHAPES. With a `focus`, every other cluster is faded. `opacities` (m,) shows
    how firmly each point belongs to its cluster.
    """

    xy: Floats
    labels: Ints | None = None
    shapes: Ints | None = None
    focus: int | None = None
    tone: Tone = "muted"
    fixed_size: float | None = None
    opacities: Floats | None = None
    colours: NDArray[np.uint8] | None = None
    """(m, 4) RGBA, where the points are pixels. A dense cloud has them until it is assigned."""
    depths: Floats | None = None
    """(m,) from 0 at the back to 1 at the front. In a dense cloud, nearer points hide others."""

    @property
    def size(self) -> float:
        return self.fixed_size or float(np.clip(26 / max(len(self.xy), 1) ** 0.24, 1.0, 12.0))

    @property
    def dense(self) -> bool:
        """Whether to draw it as one image (see `raster`) and not marker by marker."""
        return len(self.xy) > 4000

    def subset(self, chosen: NDArray[np.bool_]) -> "Cloud":
        """Some of the points, drawn as they are among the rest."""
        labels, shapes = (None if a is None else a[chosen] for a in (self.labels, self.shapes))
        opacities = None if self.opacities is None else self.opacities[chosen]
        part = replace(self, xy=self.xy[chosen], labels=labels, shapes=shapes, opacities=opacities)
        colours = None if self.colours is None else self.colours[chosen]
        return replace(part, fixed_size=self.size, colours=colours, depths=None)

    def by_opacity(self) -> list[tuple[float, "Cloud"]]:
        """The points in groups of one opacity, the faintest first."""
        if self.opacities is None:
            return [(1.0, self)]
        levels = np.unique(self.opacities).tolist()
        return [(level, self.subset(self.opacities == level)) for level in levels]


@dataclass(frozen=True, eq=False)
class Regions:
    """Where each site is the nearest, once x and y are multiplied by `stretch`."""

    sites: Floats
    stretch: tuple[float, float]
    manhattan: bool = False
    fuzziness: float | None = None
    """With one, the regions have no edges, and are shaded by membership."""


@dataclass(frozen=True, eq=False)
class Bars:
    """Rectangles, (m, 4) of left, right, bottom and top."""

    boxes: Floats
    colour: Tone | Ints
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class TextLabels:
    """Text beside points, the most important first. See `annotations`."""

    xy: Floats
    texts: Sequence[str]
    colour: Tone = "ink"
    bold: bool = False
    towards: tuple[float, float] | None = None
    """The side of its point on which each text must lie, as for the ticks of an axis."""
    essential: bool = False
    """With `towards`, whether a text with no room moves further out, and is never left out."""


@dataclass(frozen=True, eq=False)
class PointNames:
    """Small text for many points, led back to its point by a line where it must stand apart."""

    xy: Floats
    texts: Sequence[str]
    unnamed: int = 0
    """How many more points the plot has."""


@dataclass(frozen=True, eq=False)
class Area:
    """A filled polygon with no edge."""

    xy: Floats
    colour: Colour
    opacity: float


@dataclass(frozen=True, eq=False)
class Tiles:
    """Rectangles as in `Bars`, shaded by `heat` from -1 to 1, with their texts if these fit."""

    boxes: Floats
    heat: Floats
    texts: Sequence[str]
    fills: Sequence[str] = ()
    """Hex codes, to stand in for the shades."""


@dataclass(frozen=True, eq=False)
class Bitmap:
    """(height, width, 4) contiguous RGBA, top row first, stretched over `bounds`."""

    colours: NDArray[np.uint8]
    bounds: Bounds


Layer = (
    Line
    | Markers
    | Stars
    | Cloud
    | Regions
    | Bars
    | TextLabels
    | PointNames
    | Area
    | Tiles
    | Bitmap
)


class LegendEntry(NamedTuple):
    """One entry of the legend. `shape` is one of SHAPES, "star", "ring", "line" or "dashed"."""

    text: str
    colour: Colour
    shape: str = "circle"


@dataclass(frozen=True)
class Axis:
    """`ticks` gives named positions in place of numbers. `whole` allows only whole numbers."""

    label: str = ""
    ticks: tuple[tuple[float, str], ...] | None = None
    whole: bool = False
    logged: bool = False
    """Whether a value x lies at ln(1 + x)."""


@dataclass(frozen=True, eq=False)
class Chart:
    """Layers are drawn in order. With an `aspect`, a unit of y is that many units of x long."""

    title: str
    x: Axis
    y: Axis
    bounds: Bounds
    layers: tuple[Layer, ...]
    legend: tuple[LegendEntry, ...] = ()
    aspect: float | None = None
    grid_title: str = ""
    """The title of a figure in which this is the first of several panels."""
    colours: tuple[str, ...] = ()
    """Hex codes, where the clusters have colours of their own, as a picture's do."""

    @property
    def shows_only_cells(self) -> bool:
        """Whether tiles or pictures fill it, so that it needs no frame or grid."""
        return any(isinstance(layer, Tiles | Bitmap) for layer in self.layers)

    @property
    def is_bare(self) -> bool:
        """Whether neither axis says anything, so that they are not drawn."""
        return self.x.ticks == self.y.ticks == ()

    @property
    def needs_backdrop(self) -> bool:
        """Whether it has marks in the clusters' colours, which may be the paper's."""
        return any(_is_by_cluster(layer) for layer in self.layers)


def _is_by_cluster(layer: Layer) -> bool:
    coloured = isinstance(layer, Line | Markers | Bars | Area) and not isinstance(layer.colour, str)
    return coloured or isinstance(layer, Cloud | Stars)
