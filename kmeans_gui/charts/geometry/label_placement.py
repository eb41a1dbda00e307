"""Placing labels so that none overlaps another or leaves the plot."""

import math
from collections.abc import Iterable

import numpy as np

from kmeans_gui.arrays import Floats

LabelBox = tuple[float, float, float, float]
"""Left, top, width and height, with y growing downwards."""

_MOST_RIVALS = 50
"""Among more marks than this, no spot is nearest to its own."""


def place(
    anchor: tuple[float, float],
    size: tuple[float, float],
    frame: LabelBox,
    taken: list[LabelBox],
    gap: float,
    others: Floats | None = None,
) -> LabelBox | None:
    """A free box of `size` beside `anchor`, which joins `taken`; None if there is no room.

    It is never nearer to one of the `others` (m, 2), whose label it would then seem to be.
    """
    (x, y), (width, height) = anchor, size
    rivals = others if others is not None and len(others) <= _MOST_RIVALS else np.empty((0, 2))
    right, left, above, below = x + gap / 2, x - width - gap / 2, y - height - gap / 2, y + gap / 2
    spots = (
        (x - width / 2, y - height - gap * 0.8),
        (right, above),
        (x - width / 2, y + gap * 0.8),
        (left, above),
        (left, below),
        (right, below),
        (x + gap, y - height / 2),
    )
    for spot in spots:
        box = (*spot, width, height)
        middle = spot[0] + width / 2, spot[1] + height / 2
        reach = 0.999 * math.dist(middle, anchor)
        misleading = (np.hypot(*(rivals - middle).T) < reach).any()
        if _inside(box, frame) and not misleading and not _overlaps(box, taken):
            taken.append(box)
            return box
    return None


def along(line: Floats) -> list[LabelBox]:
    """Specks along a line (m, 2), which keep labels off it once they are among those taken."""
    lengths = np.concatenate([[0], np.nan_to_num(np.hypot(*np.diff(line, axis=0).T)).cumsum()])
    stops = np.linspace(0, lengths[-1], int(min(lengths[-1] / 4, 200)) + 1)
    x, y = (np.interp(stops, lengths, values).tolist() for values in line.T)
    return [(*speck, 0.0, 0.0) for speck in zip(x, y, strict=True)]


def _inside(box: LabelBox, frame: LabelBox) -> bool:
    return all(frame[i] <= box[i] <= frame[i] + frame[i + 2] - box[i + 2] for i in (0, 1))


def _overlaps(box: LabelBox, others: Iterable[LabelBox]) -> bool:
    x, y, width, height = box
    return any(
        left - width < x < left + across and top - height < y < top + down
        for left, top, across, down in others
    )
