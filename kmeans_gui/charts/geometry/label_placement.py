"""Placing labels so that none overlaps another or leaves the plot.

Lengths are in the renderer's own unit, with y growing downwards.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats

_MOST_OBSTACLES = 600
"""For each layer, which keeps placement quick."""
_MOST_NEIGHBOURS = 50
"""Among more markers than this, every position is close to some other marker."""
_GAP_FACTORS = np.array([1.0, 1.4, 1.9])
# The positions to try, best first: a label's direction from its anchor, and its share of the gap.
_DIRECTIONS = np.array([(0, -1), (1, -1), (0, 1), (-1, -1), (-1, 1), (1, 1), (1, 0)])
_GAP_SHARES = np.array([0.8, 0.5, 0.8, 0.5, 0.5, 0.5, 1.0])
_TURNS = np.radians([90, 270, 0, 180, 45, 135, 315, 225, 68, 112, 292, 248, 22, 158, 338, 202])
_AROUND = np.column_stack([np.cos(_TURNS), -np.sin(_TURNS)])
_NAME_GAPS = np.array([1.0, 2.6, 4.2, 6.0, 8.5])
_LEADER_STOPS = np.linspace(0.3, 0.9, 5)


class LabelBox(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2


class LabelPlacer:
    """Finds room for labels inside `frame`, one at a time."""

    def __init__(self, frame: LabelBox) -> None:
        self._middle, self._size = np.array(frame.middle), np.array(frame[2:])
        # Each obstacle is a row of x, y (its middle), width and height.
        self._solid: Floats = np.empty((0, 4))
        self._soft: Floats = np.empty((0, 4))
        self._markers: Floats = np.empty((0, 2))

    def avoid(self, xy: Floats, size: float | tuple[float, float], soft: bool = False) -> None:
        """Keep labels off boxes centred on `xy`. An important label may cover a `soft` one."""
        xy = xy[:_MOST_OBSTACLES]
        boxes = np.hstack([xy, np.broadcast_to(size, xy.shape)])
        if soft:
            self._soft = np.vstack([self._soft, boxes])[: 2 * _MOST_OBSTACLES]
        else:
            self._solid = np.vstack([self._solid, boxes])

    def avoid_line(self, line: Floats) -> None:
        """A polyline (m, 2), broken at rows of NaN, is a soft obstacle."""
        steps = np.nan_to_num(np.hypot(*np.diff(line, axis=0).T))
        lengths = np.concatenate([[0], steps.cumsum()])
        stops = np.linspace(0, lengths[-1], int(min(lengths[-1] / 4, 200)) + 1)
        self.avoid(np.column_stack([np.interp(stops, lengths, v) for v in line.T]), 0, soft=True)

    def add_markers(self, xy: Floats) -> None:
        """A label nearer to one of these than to its own anchor would seem to belong to it."""
        self._markers = np.vstack([self._markers, xy])

    def place(
        self, anchor: Floats, size: tuple[float, float], gap: float, important: bool
    ) -> tuple[LabelBox, bool] | None:
        """A free box beside `anchor` and whether it covers a soft obstacle, or None."""
        gaps = gap * _GAP_FACTORS[:, None, None] * _GAP_SHARES[:, None]
        middles = (anchor + _DIRECTIONS * (np.divide(size, 2) + gaps)).reshape(-1, 2)
        allowed = (2 * np.abs(middles - self._middle) <= self._size - size).all(axis=1)
        reach = np.add(size, gap * _GAP_FACTORS[-1])
        allowed &= ~_overlapping(middles, size, _near(self._solid, anchor, reach))
        if not allowed.any():
            return None
        if not important and len(self._markers) <= _MOST_NEIGHBOURS:
            own = 0.999 * np.linalg.norm(middles - anchor, axis=1, keepdims=True)
            allowed &= (np.linalg.norm(middles[:, None] - self._markers, axis=2) >= own).all(axis=1)
        clear = allowed & ~_overlapping(middles, size, _near(self._soft, anchor, reach))
        choices = middles[allowed if important and not clear.any() else clear]
        if not len(choices):
            return None
        self.avoid(choices[:1], size)
        left, top = (choices[0] - np.divide(size, 2)).tolist()
        return LabelBox(left, top, *size), not clear.any()

    def place_name(
        self, anchor: Floats, size: tuple[float, float], gap: float, points: Floats
    ) -> tuple[LabelBox, Floats | None] | None:
        """A free box for the name of one of `points`, or None.

        Unless the box is plainly that point's, it comes with the (2, 2) ends of a leader line.
        """
        half = np.divide(size, 2)
        ends = (anchor + gap * _NAME_GAPS[:, None, None] * _AROUND).reshape(-1, 2)
        sides = np.tile((2 * _AROUND).clip(-1, 1), (len(_NAME_GAPS), 1))
        middles = ends + sides * half
        solid = _near(self._solid, anchor, _NAME_GAPS[-1] * gap + 2 * half)
        free = (2 * np.abs(middles - self._middle) <= self._size - size).all(axis=1)
        free &= ~_overlapping(middles, size, solid)
        apart = np.linalg.norm((np.abs(middles[:, None] - points) - half).clip(0), axis=2)
        plain = ((apart < 1.5 * gap).sum(axis=1) == 1) & (np.arange(len(ends)) < len(_AROUND))
        leaders = anchor + _LEADER_STOPS[:, None, None] * (ends - anchor)
        others = solid[(2 * np.abs(solid[:, :2] - anchor) > solid[:, 2:]).any(axis=1)]
        crossing = _overlapping(leaders.reshape(-1, 2), (0, 0), others).reshape(len(leaders), -1)
        led = ~crossing.any(axis=0) & (np.arange(len(ends)) >= len(_AROUND))
        choices = np.flatnonzero(free & (plain | led))
        if not len(choices):
            return None
        clear = choices[~_overlapping(middles[choices], size, self._soft)]
        best = (clear if len(clear) else choices)[0]
        self.avoid(middles[best, None], size)
        left, top = (middles[best] - half).tolist()
        box = LabelBox(left, top, *size)
        if plain[best]:
            return box, None
        self.avoid(leaders[:, best], 0)
        outwards = _AROUND[best % len(_AROUND)]
        return box, np.array([anchor + 0.7 * gap * outwards, ends[best]])


def _near(boxes: Floats, anchor: Floats, reach: Floats) -> Floats:
    """The obstacles that come within `reach` of the anchor along both axes."""
    x, y = (
        np.abs(boxes[:, axis] - anchor[axis]) < reach[axis] + boxes[:, axis + 2] / 2
        for axis in (0, 1)
    )
    return boxes.compress(x & y, axis=0)


def _overlapping(middles: Floats, size: tuple[float, float], boxes: Floats) -> NDArray[np.bool_]:
    """For a box of `size` at each of `middles`, whether it overlaps one of the obstacles."""
    x, y = (
        2 * np.abs(middles[:, axis, None] - boxes[:, axis]) < boxes[:, axis + 2] + size[axis]
        for axis in (0, 1)
    )
    return np.asarray((x & y).any(axis=1))
