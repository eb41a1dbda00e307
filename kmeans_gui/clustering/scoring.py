"""The scores of one clustering, each computed when first asked for."""

import math
from collections.abc import Callable, Iterable

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.scores.score_registry import SCORES, Clustering
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

CRITERIA = {name: score for name, score in SCORES.items() if score.compares_k}
"""The scores by which values of k are compared."""


class Scores(Clustering):
    def __init__(
        self, problem: Problem, centres: Floats, J: float, labels: Callable[[], Labels]
    ) -> None:
        super().__init__(problem, centres, J, labels)
        self._suitable = problem.method.scores
        self._known: dict[str, float | None] = {}

    def get(self, name: str, progress: Progress = unwatched) -> float | None:
        """The score, or None where it is undefined or does not suit the method."""
        if name not in self._known:
            value = SCORES[name].compute(self, progress) if name in self._suitable else None
            self._known[name] = value if value is not None and math.isfinite(value) else None
        return self._known[name]


def estimate_notes(scored: Iterable[Scores]) -> list[str]:
    found = (each.silhouettes() for each in scored if each.get("silhouette") is not None)
    estimated = any(silhouette and silhouette.estimated for silhouette in found)
    return [tr("The silhouette is an estimate from a sample of the rows.")] if estimated else []
