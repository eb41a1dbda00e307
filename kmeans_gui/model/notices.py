"""Messages that appear inline, each with what can be done about it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple


class Remedy(NamedTuple):
    title: str
    act: Callable[[], object]


@dataclass(frozen=True)
class Notice:
    """A `passing` notice only confirms something, and fades by itself."""

    text: str
    remedies: tuple[Remedy, ...] = ()
    problem: bool = False
    passing: bool = False

    @property
    def words(self) -> list[str]:
        return [self.text, *(remedy.title for remedy in self.remedies)]
