"""Placing labels so that none overlaps another or leaves the plot."""

from collections.abc import Iterable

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
        (x - width / 2, y - height - gap),
        (left, above),
        (x + gap, y - height / 2),
        (left, below),
        (right, below),
        (x - width / 2, y + gap),
    )
    for spot in spots:
        box = (*spot, width, height)
        if _inside(box, frame) and not _overlaps(box, taken):
            taken.append(box)
            return box
    return None


def _inside(box: Box, frame: Box) -> bool:
    return all(frame[i] <= box[i] <= frame[i] + frame[i + 2] - box[i + 2] for i in (0, 1))


def _overlaps(box: Box, others: Iterable[Box]) -> bool:
    return any(
        all(other[i] - box[i + 2] < box[i] < other[i] + other[i + 2] for i in (0, 1))
        for other in others
    )
