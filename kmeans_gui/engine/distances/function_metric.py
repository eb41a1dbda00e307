"""A distance that the user gives as a Python function."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels, Rows, frozen
from kmeans_gui.engine.compiled.kernel import CHUNK
from kmeans_gui.engine.distances.metric import SQUARED, TIE, Metric
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion, unwatched

FUNCTION_ROWS = 1000
"""A user's function is called for every pair among at most this many rows."""


class LookedUpMetric(Metric, ABC):
    """Distances that no kernel can compute from columns. Its kinds and weights mean nothing."""

    @abstractmethod
    def between(self, rows: Rows, centres: Rows, progress: Progress) -> Floats:
        """(centres, rows) the distances between rows of the table."""

    @property
    def geometry(self) -> None:
        return None

    def nearest(self, points: Floats, centres: Floats, progress: Progress = unwatched) -> Labels:
        terms = self.terms(points, centres, progress)
        labels: Labels = (
            (terms <= terms.min(axis=1, keepdims=True) * TIE).argmax(axis=1).astype(np.int32)
        )
        return labels

    def approach(
        self, points: Floats, centres: Floats, closest: Floats, progress: Progress = unwatched
    ) -> Floats:
        terms = self.terms(points, centres, progress).T
        np.minimum(closest, terms[0], out=closest)
        return np.add.reduceat(np.minimum(closest, terms), range(0, len(points), CHUNK), axis=1)


@dataclass(frozen=True, eq=False, kw_only=True)
class FunctionMetric(LookedUpMetric):
    """A user's `function(row, centre)`."""

    function: Callable[..., float]
    points: Floats
    slots: NDArray[np.intp]
    """(n,) each row's place in `answers`; −1, the spare last place, if it has none."""
    answers: Floats
    """(centres, rows) the cached distances within a sample of the rows; NaN until computed."""

    @classmethod
    def of(cls, function: Callable[..., float], points: Floats) -> FunctionMetric:
        remembered = sample_rows(len(points), FUNCTION_ROWS)
        slots = np.full(len(points), -1)
        slots[remembered] = np.arange(len(remembered))
        answers = np.full((len(remembered) + 1,) * 2, np.nan)
        form = Metric.uniform(SQUARED, points.shape[1]).form
        return cls(*form, function=function, points=points, slots=slots, answers=answers)

    def between(self, rows: Rows, centres: Rows, progress: Progress) -> Floats:
        slots = self.slots[rows]
        terms = self.answers[np.ix_(self.slots[centres], slots)]
        for index in np.flatnonzero(np.isnan(terms).any(axis=1)).tolist():
            line, centre = terms[index], centres[index]
            unknown = np.isnan(line)
            points, report = (
                frozen(self.points[rows[unknown]]),
                portion(progress, index, len(terms)),
            )
            line[unknown] = self.terms(points, self.points[centre : centre + 1], report)[:, 0]
            if self.slots[centre] >= 0:
                self.answers[self.slots[centre], slots[slots >= 0]] = line[slots >= 0]
        return terms

    def terms(self, points: Floats, centres: Floats, progress: Progress = unwatched) -> Floats:
        terms, targets = np.empty((len(points), len(centres))), list(centres)
        for row, point in enumerate(points):
            if row % 16 == 0:
                progress(row / len(points))
            terms[row] = [self._ask(point, centre) for centre in targets]
        return terms

    def costs(self, points: Floats, centres: Floats, labels: Labels) -> Floats:
        pairs = zip(points, labels, strict=True)
        return np.array([self._ask(point, centres[label]) for point, label in pairs])

    def _ask(self, point: Floats, centre: Floats) -> float:
        distance = self.function(point, centre)
        # Formulas such as 1 − cos come out a rounding error below zero.
        if not isinstance(distance, float | Real | np.bool_) or not -1e-12 <= distance < math.inf:
            raise Refusal(tr("The distance function must return one finite number, 0 or more."))
        return max(float(distance), 0.0)
