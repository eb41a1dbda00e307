"""What a clustering method is: its names, its distance and the parts that it plugs in."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from types import NoneType, UnionType
from typing import Literal

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.distances.metric import Metric
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Detail
from kmeans_gui.engine.methods.explainer import Explainer
from kmeans_gui.engine.methods.stepper import StepperFactory
from kmeans_gui.engine.scores.score_registry import ANY_DISTANCE_SCORES
from kmeans_gui.engine.starts.start_rules import Start
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress

Columns = Literal["numbers", "categories", "mixed"]

BATCH = "batch"
MOST_FUZZINESS = 100
"""Beyond it, the weights uᵐ of many clusters underflow."""


@dataclass(frozen=True, eq=False)
class Solution:
    """The best clustering that a search has found."""

    centres: Floats
    """(k, d)"""
    J: float
    labels: Labels | None = None
    """(n,) kept only if the rows do not simply belong to their nearest centres."""

    def labels_in(self, space: MetricSpace) -> Labels:
        return space.nearest(self.centres) if self.labels is None else self.labels


Improved = Callable[[Solution], None]
Search = Callable[[MetricSpace, int, int, Progress, Improved], Solution]
"""Called as `search(space, k, seed, progress, improved)`."""


def unreported(_found: Solution) -> None:
    """The `Improved` of a search that nobody watches."""


@dataclass(frozen=True, kw_only=True)
class Method:
    name: str
    title: str
    objective: str
    """What J is, in words."""
    formula: str
    term: str
    """One row's share of J, in words."""
    distances: tuple[str, ...]
    """The first is the default."""
    updates: tuple[str, ...] = (BATCH,)
    """When the centres may be updated. The first is the default."""
    start_rules: tuple[Start, ...]
    """The first is the default."""
    scores: tuple[str, ...] = ANY_DISTANCE_SCORES
    """The keys of `SCORES` that suit it, and "E" and "gap" if they do."""
    metric: Callable[[MetricSpace], Metric]
    """Called once the space has its points, categorical, distance and gamma."""
    stepper: StepperFactory
    search: Search
    explainer: Explainer
    detail: type[Detail | None] | UnionType = NoneType
    """The type of every frame's `detail`."""
    by_nearest_centre: bool = True
    """Whether a row belongs to its nearest centre, so that each centre has a region."""
    grows: bool = False
    """Whether a run begins with fewer than k clusters and adds the others."""
    takes_centres: bool = True
    """Whether the user may say where the centres start."""
    centres_are_rows: bool = False
    may_rise: bool = False
    """Whether an update can raise J, so that a run might go round in a circle."""
    can_hold: bool = False
    """Whether J is a sum of squares about the means, which holding the assignment demonstrates."""
    scale_free_distances: tuple[str, ...] = ()
    """The distances on which a column's units have no effect."""
    columns: Callable[[str | None], Columns] = lambda _distance: "numbers"
    """The kind of columns that it clusters with a given distance."""
    default_gamma: Callable[[MetricSpace], float] | None = None
    default_fuzziness: float | None = None
    takes_distance_function: bool = False
    caveat: Callable[[MetricSpace, int], str | None] = lambda _space, _k: None
    """A note for the reader, if the method takes a short cut on these points with this k."""

    @property
    def starts(self) -> tuple[str, ...]:
        return tuple(start.name for start in self.start_rules)

    @property
    def default_start(self) -> str:
        return self.start_rules[0].name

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

    def start_named(self, name: str) -> Start:
        for start in self.start_rules:
            if start.name == name:
                return start
        raise self.no_such_start(name, self.starts)

    def no_such_start(self, name: str, choices: tuple[str, ...]) -> Refusal:
        return Refusal(
            tr(
                "{method} has no start called “{name}”. Choose one of: {names}.",
                method=tr(self.title),
                name=name,
                names=", ".join(choices),
            )
        )

    def checked_fuzziness(self, fuzziness: float | None) -> float | None:
        if fuzziness is None:
            return self.default_fuzziness
        if self.default_fuzziness is None:
            raise Refusal(
                tr(
                    "{method} has no {name}. Leave it out.",
                    method=tr(self.title),
                    name=tr("Fuzziness m"),
                )
            )
        if not isinstance(fuzziness, Real) or not 1 < float(fuzziness) <= MOST_FUZZINESS:
            raise Refusal(
                tr("The fuzziness must be above 1, and at most {most}.", most=MOST_FUZZINESS)
            )
        return float(fuzziness)

    def checked_gamma(self, gamma: float | None, space: MetricSpace) -> float | None:
        if gamma is None:
            return self.default_gamma(space) if self.default_gamma else None
        if not self.has_gamma:
            raise Refusal(tr("{method} has no γ. Leave it out.", method=tr(self.title)))
        if not isinstance(gamma, Real) or not 0 < gamma < math.inf:
            raise Refusal(tr("γ must be a number above 0."))
        return float(gamma)
