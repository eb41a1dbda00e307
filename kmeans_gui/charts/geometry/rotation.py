"""The direction from which three dimensions are seen, in an orthographic projection."""

import math
from typing import NamedTuple

import numpy as np

from kmeans_gui.arrays import Floats


class Rotation(NamedTuple):
    """In degrees. At 0 and 0, x runs to the right, y away from the viewer and z upwards."""

    azimuth: float = -30.0
    elevation: float = 22.0

    def by(self, right: float, down: float) -> "Rotation":
        """After the near side has been pulled so many degrees."""
        azimuth = math.remainder(self.azimuth + right, 360)
        return Rotation(azimuth, min(max(self.elevation + down, -90.0), 90.0))

    @property
    def matrix(self) -> Floats:
        """(3, 3). Its rows point to the right, upwards and towards the viewer."""
        (sin, rise), (cos, level) = np.sin(np.radians(self)), np.cos(np.radians(self))
        right, away, up = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
        return np.array([right, rise * away + level * up, rise * up - level * away])


DEFAULT_ROTATION = Rotation()
