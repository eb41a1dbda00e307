"""Placing labels so that none overlaps another or leaves the plot."""

from collections.abc import Iterable

import numpy as np

from kmeans_gui.analysis.chart import Floats

Box = tuple[float, float, float, float]
"""Left, top, width and height, with y growing downwards."""


def place(
    anchor: tuple[float, float], size: tuple[float, float], frame: Box, taken: list[Box], gap: float
) -> Box | None:
    """A free box of `size` beside `anchor`, which joins `taken`; None if there is no room."""
    (x, y), (width, height) = anchor, size
    right, left, above, below = x + gap / 2, x - width - gap / 2, y - height - gap / 2, y + gap / 2
    spots = (
        (right, above),
        (x - width / 2, y - height - gap * 0.7),
        (left, above),
        (x - width / 2, y + gap * 0.7),
        (left, below),
        (right, below),
        (x + gap, y - height / 2),
    )
    for spot in spots:
        box = (*spot, width, height)
        if _inside(box, frame) and not _overlaps(box, taken):
            taken.append(box)
            return box
    return None


def along(line: Floats) -> list[Box]:
    """Specks along a line (m, 2), which keep labels off it once they are among those taken."""
    lengths = np.concatenate([[0], np.nan_to_num(np.hypot(*np.diff(line, axis=0).T)).cumsum()])
    stops = np.linspace(0, lengths[-1], int(min(lengths[-1] / 4, 200)) + 1)
    x, y = (np.interp(stops, lengths, values).tolist() for values in line.T)
    return [(*speck, 0.0, 0.0) for speck in zip(x, y, strict=True)]


def _inside(box: Box, frame: Box) -> bool:
    return all(frame[i] <= box[i] <= frame[i] + frame[i + 2] - box[i + 2] for i in (0, 1))


def _overlaps(box: Box, others: Iterable[Box]) -> bool:
    x, y, width, height = box
    return any(
        left - width < x < left + across and top - height < y < top + down
        for left, top, across, down in others
    )
