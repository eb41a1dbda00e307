"""The elbow of the J curve, and the k that the evidence suggests."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.problem import Problem
from kmeans_gui.messages import tr


def elbow(ks: Sequence[int], J: Sequence[float]) -> int | None:
    """The k at which the curve bends most, if it bends twice as sharply as 1/k does there."""
    if len(ks) < 3:
        return None
    k, curve = np.array(ks, float), np.minimum.accumulate(J)
    falls = -np.diff(curve) / -np.diff(1 / k)
    later = np.maximum.accumulate((-np.diff(curve) / np.diff(k))[::-1])[::-1]
    after = later[1:] * k[1:-1] * k[2:]
    bends = falls[:-1] / np.maximum(after, 1e-12 * curve[0] + 1e-300)
    return int(ks[1 + bends.argmax()]) if bends.max() >= 2 else None


@dataclass(frozen=True)
class Suggestion:
    k: int | None

    def reason(self) -> str:
        if self.k is None:
            return tr("No clear clusters.")
        return tr("k = {k} has the highest silhouette.", k=self.k)


def suggest(
    problem: Problem, ks: Sequence[int], J: Sequence[float], silhouettes: Sequence[float | None]
) -> Suggestion:
    scored = {k: value for k, value in zip(ks, silhouettes, strict=True) if value is not None}
    best = max(scored, key=scored.__getitem__, default=None)
    return Suggestion(best if best and scored[best] > 0.5 else None)
