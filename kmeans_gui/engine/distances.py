"""The distances beside the Euclidean: Manhattan, cosine, Gower's and a user's own function."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.kernels import CHUNK, Floats, Labels, frozen
from kmeans_gui.engine.metric import ABSOLUTE, MISMATCH, SQUARED, TIE, Metric
from kmeans_gui.messages import Refusal, tr
from kmeans_gui.progress import Progress, portion, unwatched

if TYPE_CHECKING:
    from kmeans_gui.engine.problem import Problem

FUNCTION_ROWS = 1000
"""The most rows of which a user's function is asked about every pair."""


def sample_rows(count: int, most: int) -> NDArray[np.intp]:
    """All rows or, of more than `most`, always the same random sample; in table order."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))


def euclidean(problem: Problem) -> Metric:
    return Metric.uniform(SQUARED, problem.points.shape[1], root=True)


def manhattan(problem: Problem) -> Metric:
    return Metric.uniform(ABSOLUTE, problem.points.shape[1])


def matching(problem: Problem) -> Metric:
    return MatchingMetric.uniform(MISMATCH, problem.points.shape[1])


class MatchingMetric(Metric):
    def costs(self, points: Floats, centres: Floats, labels: Labels) -> Floats:
        # Five times as fast as the general loop, which branches on every match.
        return (points != centres.take(labels, axis=0)) @ self.weights


def gower(problem: Problem) -> Metric:
    """The mean over the columns of a mismatch, or of a difference as a share of the range."""
    ranges = np.array([np.ptp(column) for column in problem.points.T])
    ranges[problem.categorical | (ranges < np.finfo(float).tiny)] = 1
    kinds = np.where(problem.categorical, MISMATCH, ABSOLUTE).astype(np.int8)
    return Metric(kinds, 1 / ranges / len(ranges))


def cosine(problem: Problem) -> Metric:
    """1 − cos, as half the squared distance between unit vectors, which keeps small angles."""
    _refuse_zeros(problem.points)
    columns = problem.points.shape[1]
    return DirectionMetric(np.full(columns, SQUARED, np.int8), np.full(columns, 0.5))


class DirectionMetric(Metric):
    by_direction = True

    def embed(self, points: Floats) -> Floats:
        _refuse_zeros(points)
        # Rounding the ratios makes (0.1, 0.3) and (1, 3) one direction, to the last bit.
        ratios = np.round(points / abs(points).max(axis=1, keepdims=True), 14)
        return ratios / np.linalg.norm(ratios, axis=1, keepdims=True)


def _refuse_zeros(points: Floats) -> None:
    if not points.any(axis=1).all():
        raise Refusal(
            tr(
                "A row or centre that is all zeros has no direction for the cosine distance. "
                "Remove it, or change the scaling or the distance."
            )
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class FunctionMetric(Metric):
    """A user's `function(row, centre)`. Its kinds and weights mean nothing."""

    function: Callable[..., float]
    points: Floats
    slots: NDArray[np.intp]
    """(n,) each row's place in `answers`; −1, the spare last place, if it has none."""
    answers: Floats
    """(centres, rows) what the function said of a sample of the rows; NaN until it is asked."""

    @classmethod
    def of(cls, function: Callable[..., float], points: Floats) -> FunctionMetric:
        remembered = sample_rows(len(points), FUNCTION_ROWS)
        slots = np.full(len(points), -1)
        slots[remembered] = np.arange(len(remembered))
        answers = np.full((len(remembered) + 1,) * 2, np.nan)
        form = Metric.uniform(SQUARED, points.shape[1]).form
        return cls(*form, function=function, points=points, slots=slots, answers=answers)

    def between(
        self, rows: NDArray[np.intp], centres: NDArray[np.intp], progress: Progress
    ) -> Floats:
        """(centres, rows) the distances between rows of the table."""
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

    def nearest(self, points: Floats, centres: Floats, progress: Progress = unwatched) -> Labels:
        terms = self.terms(points, centres, progress)
        return (terms <= terms.min(axis=1, keepdims=True) * TIE).argmax(axis=1).astype(np.int32)

    def costs(self, points: Floats, centres: Floats, labels: Labels) -> Floats:
        pairs = zip(points, labels, strict=True)
        return np.array([self._ask(point, centres[label]) for point, label in pairs])

    def approach(
        self, points: Floats, centres: Floats, closest: Floats, progress: Progress = unwatched
    ) -> Floats:
        terms = self.terms(points, centres, progress).T
        np.minimum(closest, terms[0], out=closest)
        return np.add.reduceat(np.minimum(closest, terms), range(0, len(points), CHUNK), axis=1)

    def _ask(self, point: Floats, centre: Floats) -> float:
        distance = self.function(point, centre)
        # Formulas such as 1 − cos come out a rounding error below zero.
        if not isinstance(distance, float | Real | np.bool_) or not -1e-12 <= distance < math.inf:
            raise Refusal(tr("The distance function must return one finite number, 0 or more."))
        return max(float(distance), 0.0)
