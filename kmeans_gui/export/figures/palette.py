"""How clusters are told apart: by colour or, in the print style, by marker, grey and hatching."""

from dataclasses import dataclass

import numpy as np
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from matplotlib.patches import Polygon
from matplotlib.path import Path

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.annotations import STAR_RADII
from kmeans_gui.charts.colours import LIGHT_TONES, blend, cluster_colour, heat_colour
from kmeans_gui.charts.spec import SHAPES, Colour

INK, WHITE = LIGHT_TONES["ink"], "#ffffff"
FAINT, RULE, SOFT = "#eceff3", "#aab3bf", "#4d5866"
"""For grids, for frames, and for lesser text."""

_PRINT_TONES = {"ink": "#000000", "muted": "#777777", "accent": "#000000", "alert": "#000000"}
_PRINT_FILLS = ("#222222", "#ffffff", "#a0a0a0")
"""Three fills by eight shapes make 24 markers."""
_PRINT_PATCHES = ("#858585", "#ffffff", "#d4d4d4")
_PRINT_DOTS = (
    "#303030",
    "#b4b4b4",
    "#787878",
    "#d2d2d2",
    "#555555",
    "#969696",
    "#c3c3c3",
    "#666666",
)
_HATCHES = ("", "////", "", "....", "\\\\\\\\", "xxxx", "----")
# Each with the scale at which it looks as large as a circle.
_MARKERS = {
    "circle": ("o", 1.0),
    "square": ("s", 0.88),
    "triangle": ("^", 1.08),
    "diamond": ("D", 0.82),
    "down": ("v", 1.08),
    "plus": ("P", 1.1),
    "cross": ("X", 1.1),
    "pentagon": ("p", 1.1),
}
_TURNS, _RADII = np.pi * (0.5 + np.arange(11) / 5), np.resize(STAR_RADII, 11)
_STAR = Path(np.column_stack([_RADII * np.cos(_TURNS), _RADII * np.sin(_TURNS)]), closed=True)


@dataclass(frozen=True)
class Palette:
    print_style: bool
    own_colours: tuple[str, ...] = ()

    @property
    def _line_scale(self) -> float:
        """Black lines look heavier than coloured ones, so they are drawn thinner."""
        return 0.6 if self.print_style else 1.0

    def stroke(self, colour: Colour) -> str:
        if isinstance(colour, str):
            return (_PRINT_TONES if self.print_style else LIGHT_TONES)[colour]
        return _PRINT_FILLS[0] if self.print_style else cluster_colour(colour, self.own_colours)

    def fill(self, colour: Colour) -> str:
        if isinstance(colour, str) or not self.print_style:
            return self.stroke(colour)
        return _PRINT_FILLS[colour % len(_PRINT_FILLS)]

    def star(self, cluster: int) -> str:
        return WHITE if self.print_style else self.fill(cluster)

    def dot(self, cluster: int) -> str:
        """For points too many and too small to have a shape."""
        grey = _PRINT_DOTS[cluster % len(_PRINT_DOTS)]
        return grey if self.print_style else cluster_colour(cluster, self.own_colours)

    def heat(self, heat: float) -> str:
        """Greys cannot part two ways from the middle, so they darken from low to high."""
        if self.print_style:
            return blend(WHITE, "#404040", (1 + min(max(heat, -1), 1)) / 2)
        return heat_colour(heat, WHITE)

    def line(self, colour: Colour, width: float, dashed: bool) -> Line2D:
        """This and the markers below have no data yet. They serve the plot and its legend."""
        line = Line2D([], [], color=self.stroke(colour), linewidth=width * self._line_scale)
        line.set(linestyle=(0, (3, 2.2)) if dashed else "-", solid_capstyle="round")
        return line

    def marker(self, colour: Colour, shape: str, size: float) -> Line2D:
        if self.print_style and isinstance(colour, int):
            shape = SHAPES[colour % len(SHAPES)]
        edge = self.stroke(colour) if self.print_style else WHITE
        return marker_style(shape, size, self.fill(colour), edge, size / 12)

    def ring(self, colour: Colour, shape: str, size: float) -> Line2D:
        width = (size / 14 + 0.35) * self._line_scale
        return marker_style(shape, size, "none", self.stroke(colour), width)

    def patch(self, colour: Colour, corners: Floats) -> Polygon:
        patch = Polygon(corners, facecolor=self.stroke(colour), linewidth=0)
        if self.print_style and isinstance(colour, int):
            patch.set(
                facecolor=_PRINT_PATCHES[colour % len(_PRINT_PATCHES)],
                hatch=_HATCHES[colour % len(_HATCHES)],
                edgecolor=self.stroke(colour),
                linewidth=0.5,
            )
        return patch


def marker_style(shape: str, size: float, fill: str, edge: str, edge_width: float) -> Line2D:
    """Markers with no data yet. `shape` is one of SHAPES or "star", and `size` is in points."""
    symbol, scale = (_STAR, 1.0) if shape == "star" else _MARKERS[shape]
    return Line2D(
        [],
        [],
        linestyle="none",
        marker=MarkerStyle(symbol, joinstyle="round"),
        markersize=size * scale,
        markerfacecolor=fill,
        markeredgecolor=edge,
        markeredgewidth=edge_width,
    )
