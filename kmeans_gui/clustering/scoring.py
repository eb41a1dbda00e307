"""The scores of one clustering, each computed when first asked for."""

import math
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.scores import indices
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, unwatched

CRITERIA = {
    "silhouette": mark("Silhouette"),
    "calinski_harabasz": mark("Calinski–Harabasz"),
    "davies_bouldin": mark("Davies–Bouldin"),
    "b_over_w": mark("b/w"),
}
"""The scores by which values of k are compared."""


class Scores:
    """`labels` is a function so that a sweep need not hold the labels of every k."""

    def __init__(
        self, problem: Problem, centres: Floats, J: float, labels: Callable[[], NDArray[np.int32]]
    ) -> None:
        self._problem, self._centres, self.J, self._labels = problem, centres, J, labels
        self._known: dict[str, float | None] = {}
        self._silhouettes: dict[bool, indices.Silhouette | None] = {}

    def get(self, name: str, progress: Progress = unwatched) -> float | None:
        """The score, or None where it is undefined or does not suit the method."""
        if name not in self._known:
            value = self._compute(name, progress) if name in self._problem.method.scores else None
            self._known[name] = value if value is not None and math.isfinite(value) else None
        return self._known[name]

    def silhouettes(
        self, progress: Progress = unwatched, every_row: bool = False
    ) -> indices.Silhouette | None:
        """A large table's estimate covers a sample of its rows, unless `every_row`."""
        if every_row not in self._silhouettes:
            self._silhouettes[every_row] = indices.silhouette(
                self._problem, self._labels(), len(self._centres), progress, every_row=every_row
            )
        if found := self._silhouettes[every_row]:
            found.values.setflags(write=False)
        return found

    def _compute(self, name: str, progress: Progress) -> float | None:
        if name == "b":
            return indices.between(self._centres)
        if name == "b_over_w":
            return indices.between(self._centres) / self.J if self.J else None
        if name == "silhouette":
            found = self.silhouettes(progress)
            return found.mean if found else None
        score = {
            "calinski_harabasz": indices.calinski_harabasz,
            "davies_bouldin": indices.davies_bouldin,
        }[name]
        return score(self._problem, self._labels(), len(self._centres))


def estimate_notes(scored: Iterable[Scores]) -> list[str]:
    found = (each.silhouettes() for each in scored if each.get("silhouette") is not None)
    estimated = any(silhouette and silhouette.estimated for silhouette in found)
    return [tr("The silhouette is an estimate from a sample of the rows.")] if estimated else []
