"""The spaces in which a picture's colours can be clustered.

Colours are (n, 3) red, green and blue, or (n, 1) grey, in levels from 0 to 255.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.i18n.messages import mark

# From linear sRGB to XYZ (IEC 61966-2-1), with each row divided by the D65 white's value.
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
_TO_XYZ /= _TO_XYZ.sum(axis=1, keepdims=True)
_TO_LAB = np.array([[0.0, 116, 0], [500, -500, 0], [0, 200, -200]])
_LAB_OFFSET = np.array([16.0, 0, 0])
_KNEE = 6 / 29


@dataclass(frozen=True)
class ColourSpace:
    title: str
    channels: tuple[str, ...]
    grey_channel: str
    span: float
    """From black to white along one channel."""
    from_levels: Callable[[Floats], Floats]
    to_levels: Callable[[Floats], Floats]


@cache
def _linear_light() -> Floats:
    """For each of the 65,536 levels that a picture can hold."""
    shares = np.linspace(0, 1, 1 << 16)
    return np.where(shares > 0.04045, ((shares + 0.055) / 1.055) ** 2.4, shares / 12.92)


def _lab(levels: Floats) -> Floats:
    light = _linear_light().take(np.rint(levels * 257).astype(np.intp))
    xyz = _times(_TO_XYZ, np.broadcast_to(light, (len(levels), 3)))
    curved = np.where(xyz > _KNEE**3, np.cbrt(xyz), xyz / (3 * _KNEE**2) + 4 / 29)
    lab: Floats = _times(_TO_LAB, curved) - _LAB_OFFSET
    return lab[:, : levels.shape[1]]


def _srgb(lab: Floats) -> Floats:
    """A colour that a screen cannot show is clipped."""
    whole = np.pad(lab, ((0, 0), (0, 3 - lab.shape[1])))
    curved = _times(np.linalg.inv(_TO_LAB), whole + _LAB_OFFSET)
    xyz = np.where(curved > _KNEE, curved**3, 3 * _KNEE**2 * (curved - 4 / 29))
    light = _times(np.linalg.inv(_TO_XYZ), xyz).clip(0, 1)
    shares = np.where(light > 0.0031308, 1.055 * light ** (1 / 2.4) - 0.055, 12.92 * light)
    levels: Floats = 255 * shares
    return levels[:, : lab.shape[1]]


def _times(matrix: Floats, colours: Floats) -> Floats:
    """Unlike a BLAS product, this gives equal colours equal digits wherever they stand."""
    first, second, third = colours.T
    return np.array([a * first + b * second + c * third for a, b, c in matrix]).T


COLOUR_SPACES = {
    "rgb": ColourSpace(mark("RGB"), ("red", "green", "blue"), "grey", 255, np.asarray, np.asarray),
    "lab": ColourSpace(mark("CIELAB"), ("L*", "a*", "b*"), "L*", 100, _lab, _srgb),
}
