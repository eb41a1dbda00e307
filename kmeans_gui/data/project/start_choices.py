"""The values of the setting `init`: the methods' start rules, and the search for the best."""

from typing import NamedTuple

from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.i18n.messages import mark

BEST = "best"


class StartChoice(NamedTuple):
    title: str
    seeded: bool
    """Whether the seed changes the result."""


STARTS = {
    start.name: StartChoice(start.title, start.seeded)
    for method in METHODS.values()
    for start in method.start_rules
} | {BEST: StartChoice(mark("Best found"), True)}


def starts_for(method: Method) -> tuple[str, ...]:
    return (*method.starts, BEST)
