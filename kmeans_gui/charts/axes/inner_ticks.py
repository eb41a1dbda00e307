"""Ticks for an axis that lies inside a chart, where the renderers cannot choose them."""

import math

import numpy as np

from kmeans_gui.charts.axes.log_ticks import round_step
from kmeans_gui.charts.axes.tick_labels import tick_labels
from kmeans_gui.charts.spec import Axis


def ticks_between(axis: Axis, low: float, high: float, most: int) -> list[tuple[float, str]]:
    """Up to about `most` positions with their labels: the axis's own, or round numbers."""
    if axis.ticks is not None:
        named = [(position, text) for position, text in axis.ticks if low <= position <= high]
        return named[:: 1 + len(named) // (most + 2)]
    step = round_step((high - low) / most)
    values = (step * (math.ceil(low / step) + np.arange(most + 1.0))).tolist()
    values = [value for value in values if low <= value <= high]
    return list(zip(values, tick_labels(values, step), strict=True))
