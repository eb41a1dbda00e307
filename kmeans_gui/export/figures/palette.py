"""How clusters are told apart: by colour or, in the print style, by marker, grey and hatching."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from kmeans_gui.charts.colours import LIGHT_TONES, cluster_colour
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


@dataclass(frozen=True)
class Palette:
    print_style: bool

    @property
    def thinning(self) -> float:
        """Black lines weigh more than coloured ones."""
        return 0.6 if self.print_style else 1.0

    def stroke(self, colour: Colour) -> str:
        if isinstance(colour, str):
            return (_PRINT_TONES if self.print_style else LIGHT_TONES)[colour]
        return _PRINT_FILLS[0] if self.print_style else cluster_colour(colour)

    def fill(self, colour: Colour) -> str:
        if isinstance(colour, str) or not self.print_style:
            return self.stroke(colour)
        return _PRINT_FILLS[colour % len(_PRINT_FILLS)]

    def patch(self, colour: Colour) -> str:
        """For bars, on which hatching and lines must show."""
        if isinstance(colour, str) or not self.print_style:
            return self.stroke(colour)
        return _PRINT_PATCHES[colour % len(_PRINT_PATCHES)]

    def dot(self, cluster: int) -> str:
        """For points too many and too small to have a shape."""
        grey = _PRINT_DOTS[cluster % len(_PRINT_DOTS)]
        return grey if self.print_style else cluster_colour(cluster)

    def shape(self, colour: Colour, wanted: str) -> str:
        if isinstance(colour, str) or not self.print_style:
            return wanted
        return SHAPES[colour % len(SHAPES)]

    def hatch(self, colour: Colour) -> str:
        if isinstance(colour, str) or not self.print_style:
            return ""
        return _HATCHES[colour % len(_HATCHES)]


@cache
def outline(shape: str) -> Path:
    """One of SHAPES or "star", about one unit across."""
    if shape == "star":
        # Plumper than the usual star, to hold a number.
        turns = np.pi * (0.5 + np.arange(11) / 5)
        radii = np.resize([0.54, 0.3], 11)
        return Path(np.column_stack([radii * np.cos(turns), radii * np.sin(turns)]), closed=True)
    symbol, scale = _MARKERS[shape]
    marker = MarkerStyle(symbol)
    return marker.get_path().transformed(marker.get_transform() + Affine2D().scale(scale))
