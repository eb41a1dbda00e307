"""Whether a table's columns are the pixels of small square pictures, one picture to a row."""

import math

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.progress import Progress, unwatched

_SIDES = range(6, 129)
_SAMPLED_CELLS = 200_000
_CLEARLY_LESS = 0.8


def picture_side(features: FeatureMatrix) -> int | None:
    """If each row is a picture, line by line, the number of pixels along its side."""
    return features.cached(_picture_side, unwatched)


def _picture_side(features: FeatureMatrix, _progress: Progress) -> int | None:
    count, width = features.points.shape
    side = math.isqrt(width)
    if side * side != width or side not in _SIDES or count < 2 or features.categorical.any():
        return None
    rows = features.to_units(features.points[:: 1 + count * width // _SAMPLED_CELLS])
    return side if _look_like_pixels(rows, side) else None


def _look_like_pixels(rows: Floats, side: int) -> bool:
    """A pixel is like its neighbours in the next column and in the next line, and less like the
    one half a line on. Unrelated columns fail the first test, and smooth curves the second."""
    centred = rows - rows.mean(axis=0)
    centred /= np.abs(centred).max() or 1

    def unlikeness(lag: int) -> float:
        return float(np.square(centred[:, lag:] - centred[:, :-lag]).mean())

    return max(unlikeness(1), unlikeness(side)) < _CLEARLY_LESS * unlikeness(side // 2)
