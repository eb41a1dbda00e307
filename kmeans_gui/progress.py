"""How long work reports its progress and learns that it should stop."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

Progress = Callable[[float], None]
"""Called often with the share done, 0 to 1. It raises `Cancelled` to stop the work."""


class Cancelled(Exception):
    """The user no longer wants this work."""


def unwatched(_share: float) -> None:
    """The progress of work that nobody watches."""


def portion(progress: Progress, index: int, count: int) -> Progress:
    """The progress of part `index` of `count` equal parts."""
    return lambda share: progress((index + share) / count)


def watched(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    """The items, with a report before each."""
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item
