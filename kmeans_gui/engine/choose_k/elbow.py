"""Two ways to read a bend in the curve of J against k."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Floats

_ROUNDING = 1e-9


def below_chord(ks: Sequence[int], J: Sequence[float]) -> Floats:
    """How far each J lies below the line between the curve's ends, as a share of the first J.

    NaN at the ends, and wherever the curve is not below the line.
    """
    curve = _falling(J)
    depths = np.interp(ks, [ks[0], ks[-1]], curve[[0, -1]]) - curve
    return np.where(depths > _ROUNDING, depths, np.nan)


def elbow(ks: Sequence[int], J: Sequence[float]) -> int | None:
    """The k farthest below the chord, which is where people see the elbow."""
    depths = below_chord(ks, J)
    return None if np.isnan(depths).all() else int(ks[int(np.nanargmax(depths))])


def fall_ratios(ks: Sequence[int], J: Sequence[float]) -> Floats:
    """J's fall on the way to each k, over the steepest fall still to come. NaN at the ends.

    With many clusters the chord's elbow comes too early, and this ratio peaks at the right k.
    """
    ratios = np.full(len(ks), np.nan)
    falls = -np.diff(_falling(J)) / np.diff(ks)
    # Not merely the next fall, so that one flat step makes no bend.
    later = np.maximum.accumulate(falls[::-1])[::-1]
    ratios[1:-1] = falls[:-1] / np.maximum(later[1:], _ROUNDING)
    return ratios


def _falling(J: Sequence[float]) -> Floats:
    """As shares of the first J, and level where a poor run made J rise."""
    curve: Floats = np.minimum.accumulate(J) / (J[0] or 1.0)
    return curve
