"""Ticks in the data's units for an axis whose positions are ln(1 + x)."""

import math

import numpy as np

from kmeans_gui.charts.axes.tick_labels import tick_labels
from kmeans_gui.i18n.formatting import brief

_ROUND = (1, 2, 5)


def log_ticks(low: float, high: float) -> tuple[tuple[float, str], ...]:
    """For values from `low` to `high`, and a little beyond: round numbers at their positions."""
    decades = math.log10((1 + high) / (1 + low))
    if decades < 1:
        step = round_step((high - low or 1 + high) / 6)
        first = max(math.floor(low / step) - 3, 0)
        values = (step * np.arange(first, math.ceil(high / step) + 4)).tolist()
        texts = tick_labels(values, step)
    else:
        powers = range(max(math.floor(math.log10(1 + low)) - 1, 0), int(math.log10(high)) + 3)
        steps = _ROUND if decades < 2.5 else _ROUND[:1]
        values = [0.0] * (low < 1) + [step * 10.0**power for power in powers for step in steps]
        texts = [f"{value:,.0f}" if value < 1e7 else brief(value) for value in values]
    return tuple(zip(map(math.log1p, values), texts, strict=True))


def round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(step * power for step in (*_ROUND, 10, 20) if step * power >= least)
