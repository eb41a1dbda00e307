"""What a clustering method is: its names, its distance and the parts that it plugs in."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Literal

from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

if TYPE_CHECKING:
    from kmeans_gui.arrays import Floats
    from kmeans_gui.engine.distances.metric import Metric
    from kmeans_gui.engine.methods.stepper import Stepper
    from kmeans_gui.engine.problem import Problem
    from kmeans_gui.progress import Progress

Columns = Literal["numbers", "categories", "mixed"]
CentreKind = Literal["mean", "median", "direction", "medoid", "mode", "prototype"]


@dataclass(frozen=True, eq=False)
class Solution:
    """The best clustering that a search has met."""

    centres: Floats
    """(k, d)"""
    J: float


Improved = Callable[[Solution], None]
Search = Callable[["Problem", int, int, "Progress", Improved], Solution]
"""Called as `search(problem, k, seed, progress, improved)`."""


@dataclass(frozen=True, kw_only=True)
class Method:
    name: str
    title: str
    objective: str
    """What J is, in words."""
    formula: str
    term: str
    """One row's share of J, in words."""
    centre_kind: CentreKind
    distances: tuple[str, ...]
    """The first is the default."""
    starts: tuple[str, ...]
    scores: tuple[str, ...]
    metric: Callable[[Problem], Metric]
    """Called once the problem has its points, categorical, distance and gamma."""
    stepper: Callable[[Problem, int], Stepper]
    search: Search
    default_start: str = "kmeans++"
    columns: Callable[[str | None], Columns] = lambda _distance: "numbers"
    """The kind of columns that it clusters with a given distance."""
    default_gamma: Callable[[Problem], float] | None = None
    takes_distance_function: bool = False
    caveat: Callable[[Problem, int], str | None] = lambda _problem, _k: None
    """A note for the reader, if the method takes a short cut on this problem with this k."""

    @property
    def has_gamma(self) -> bool:
        return self.default_gamma is not None

    def checked_distance(
        self, distance: str | Callable[..., float] | None
    ) -> str | Callable[..., float]:
        if distance is None:
            return self.distances[0]
        if distance in self.distances or (callable(distance) and self.takes_distance_function):
            return distance
        raise Refusal(
            tr(
                "{method} cannot use that distance. Choose one of: {names}.",
                method=tr(self.title),
                names=", ".join(self.distances),
            )
        )

    def checked_start(self, start: str) -> str:
        if start in self.starts:
            return start
        raise Refusal(
            tr(
                "{method} has no start called “{name}”. Choose one of: {names}.",
                method=tr(self.title),
                name=start,
                names=", ".join(self.starts),
            )
        )

    def checked_gamma(self, gamma: float | None, problem: Problem) -> float | None:
        if gamma is None:
            return self.default_gamma(problem) if self.default_gamma else None
        if not self.has_gamma:
            raise Refusal(tr("{method} has no γ. Leave it out.", method=tr(self.title)))
        if not isinstance(gamma, Real) or not 0 < gamma < math.inf:
            raise Refusal(tr("γ must be a number above 0."))
        return float(gamma)
