"""Comparing someone's own centres or labels with a run."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.distances.metric import TIE
from kmeans_gui.engine.methods.method import BATCH
from kmeans_gui.engine.scores import indices
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.check_answer.parse import Rounded, read_answer
from kmeans_gui.explain.check_answer.rounding import Fit, Rounding
from kmeans_gui.explain.check_answer.slips import likely_slip
from kmeans_gui.i18n.formatting import listed, number
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, unwatched

_MATCHES = (Fit.EXACT, Fit.ROUNDED, Fit.TRUNCATED)
_MATCH_SENTENCES = {
    (True, True): mark("It matches this run's result, with J = {J}."),
    (True, False): mark("It matches this run's result to the digits that you gave, with J = {J}."),
    (False, True): mark("It matches iteration {number}, with J = {J}."),
    (False, False): mark(
        "It matches iteration {number} to the digits that you gave, with J = {J}."
    ),
}
"""By whether the run has ended, and whether the answer is exact."""


@dataclass(frozen=True, eq=False)
class Verdict:
    """`rows` are those of the table that the answer puts in another cluster."""

    matches: bool
    lines: tuple[str, ...]
    rows: NDArray[np.intp] = field(default_factory=lambda: np.empty(0, np.intp))


def check_answer(
    text: str,
    end: Result,
    progress: Progress = unwatched,
    iteration: int | None = None,
    or_end: bool = False,
) -> Verdict:
    """Judge centres, or the cluster of each row, against `iteration` or else the run's `end`.

    With `or_end`, the final result is right too.
    """
    target = end if iteration is None else after_iteration(end, iteration)
    given = read_answer(text, end.prepared, target.k)
    answer = _CentresAnswer(end, given) if isinstance(given, Rounded) else _LabelsAnswer(end, given)
    for result in (target, end) if or_end else (target,):
        if (fit := answer.fit(result)) in _MATCHES:
            return Verdict(True, tuple(_match_lines(fit, result)))
    if answer.fit(target) is Fit.VAGUE:
        return Verdict(False, (tr("These digits are too few to tell. Give more decimal places."),))
    if (other := _other_iteration(answer, end, progress)) is not None:
        lines = [_heading(other.J, target), *_other_iteration_lines(answer, other, target)]
        return _with_rows(lines, other.point_labels, target)
    slip = likely_slip(target, lambda result: answer.fit(result) in _MATCHES, progress)
    return _mismatch(answer, target, slip, progress)


def after_iteration(end: Result, iteration: int) -> Result:
    """Iteration 0 is the start. Once a run has converged, later iterations repeat its last."""
    if iteration < 0 or (iteration > end.iterations and not end.converged):
        raise Refusal(tr("This run has iterations 0 to {last}.", last=end.iterations))
    return Result.at(end.prepared, end.settings, end.history, end.history.end_of(iteration))


def _match_lines(fit: Fit, result: Result) -> Iterator[str]:
    sentence = _MATCH_SENTENCES[bool(result.stop), fit is Fit.EXACT]
    yield tr(sentence, number=result.iterations, J=number(result.J))
    if fit is Fit.TRUNCATED:
        yield tr("Some decimals are truncated. Round them instead: 11/3 is 3.67, not 3.66.")


def _heading(J: float | None, target: Result) -> str:
    if J is None:
        return tr("It does not match.")
    if target.stop:
        sentence = mark("It does not match. Your J is {yours}; this run ends at {ours}.")
    else:
        sentence = mark("It does not match. Your J is {yours}; iteration {number} has {ours}.")
    return tr(sentence, yours=number(J), ours=number(target.J), number=target.iterations)


def _mismatch(answer: "_Answer", target: Result, slip: str | None, progress: Progress) -> Verdict:
    problem = target.prepared.problem
    # Otherwise centres do not settle the labels, or labels do not settle J.
    by_nearest = problem.method.by_nearest_centre and problem.fuzziness is None
    lines = [_heading(answer.J if by_nearest else None, target)]
    stable = by_nearest and bool(target.stop) and answer.is_stable(progress)
    if slip:
        lines.append(slip)
    elif stable:
        lines.append(
            tr("It is another valid stopping point: other starts, or another tie rule, lead there.")
        )
    elif by_nearest and target.stop:
        lines.append(tr("It is not a stopping point: one more iteration would change it."))
    if isinstance(answer, _LabelsAnswer) or stable:
        return _with_rows(lines, answer.labels, target)
    if not slip and (strays := answer.strays(target)):
        places = listed([str(place + 1) for place in strays])
        lines.append(tr("Your centres that differ, counting as you wrote them: {all}.", all=places))
    # Before the end, the rows need not be with their nearest centres yet.
    if not (by_nearest and target.stop):
        return Verdict(False, tuple(lines))
    if not (slip or _differing(answer.labels, target.point_labels).any()):
        lines.append(
            tr("Every row is in the right cluster, so check how you computed the centres.")
        )
        return Verdict(False, tuple(lines))
    return _with_rows(lines, answer.labels, target)


def _with_rows(lines: list[str], labels: Labels, target: Result) -> Verdict:
    points = np.flatnonzero(_differing(labels, target.point_labels))
    titles = listed(list(map(target.prepared.row_title, points[:21].tolist())), 20)
    last = tr("Rows in another cluster ({count}): {rows}", count=len(points), rows=titles)
    if not len(points):
        last = tr("Every row is in the same cluster as in this run.")
    return Verdict(False, (*lines, last), target.prepared.features.rows[points])


def _other_iteration(answer: "_Answer", end: Result, progress: Progress) -> Result | None:
    """The first iteration that the answer equals. A start has labels only if they were given."""
    from_start = isinstance(answer, _CentresAnswer) or end.history.partition is not None
    for iteration in range(0 if from_start else 1, end.iterations + 1):
        progress(iteration / (end.iterations + 1))
        if answer.fit_at(end, end.history.end_of(iteration)) in _MATCHES:
            return after_iteration(end, iteration)
    return None


def _other_iteration_lines(answer: "_Answer", other: Result, target: Result) -> Iterator[str]:
    by_centres, iteration = isinstance(answer, _CentresAnswer), other.iterations
    if other.index > target.index:
        yield tr("It is this run after iteration {number}, which is too far.", number=iteration)
    elif iteration == 0 and by_centres:
        yield tr("These are the starting centres. Keep iterating.")
    else:
        yield tr("It is this run after iteration {number}. Keep iterating.", number=iteration)
        reassigned = other.history.J_at(other.index + 1)
        plain = other.prepared.method.can_hold and other.prepared.problem.update == BATCH
        if by_centres and plain and reassigned * TIE < other.J:
            yield tr(
                "That J keeps the iteration's clusters. Assigning the points again, as some "
                "libraries do, gives {J}.",
                J=number(reassigned),
            )


class _Answer(ABC):
    labels: Labels
    J: float

    def fit(self, result: Result) -> Fit:
        return self.fit_at(result, result.index)

    @abstractmethod
    def fit_at(self, result: Result, index: int) -> Fit:
        """How well it matches a frame of the result's run."""

    @abstractmethod
    def is_stable(self, progress: Progress) -> bool:
        """Whether one more iteration would leave it as it is."""

    def strays(self, result: Result) -> list[int]:
        """Which of its centres, if it has any, match none of the result's."""
        return []


class _CentresAnswer(_Answer):
    def __init__(self, end: Result, given: Rounded) -> None:
        self._end, problem = end, end.prepared.problem
        self._centres, self._rounding = given.centres, Rounding(given, end.prepared.features)
        self.labels = problem.nearest(self._centres)
        self.J = _J_of(end, self._centres, self.labels)

    def fit_at(self, result: Result, index: int) -> Fit:
        ours = result.places_in(result.history.frames[index])
        return self._rounding.fit(ours) if len(ours) == len(self._centres) else Fit.NONE

    def strays(self, result: Result) -> list[int]:
        return self._rounding.strays(result.places_in(result.frame))

    def is_stable(self, progress: Progress) -> bool:
        if len(np.unique(self.labels)) < self._end.k:
            return False
        after = _updated(self._end, self._centres, self.labels, progress)
        return self._rounding.fit(after) in _MATCHES


class _LabelsAnswer(_Answer):
    def __init__(self, end: Result, labels: Labels) -> None:
        self._end, self.labels = end, labels
        if end.prepared.method.by_nearest_centre:
            self._centres = end.history.new_stepper().centres_of(labels)
            self._costs = end.prepared.problem.costs(self._centres, labels)
            self.J = _J_of(end, self._centres, labels)

    def fit_at(self, result: Result, index: int) -> Fit:
        differs = _differing(self.labels, result.history.labels_at(index)).any()
        return Fit.NONE if differs else Fit.EXACT

    def is_stable(self, progress: Progress) -> bool:
        problem = self._end.prepared.problem
        least = problem.costs(self._centres, problem.nearest(self._centres))
        if (self._costs > least * TIE).any():
            return False
        after = _updated(self._end, self._centres, self.labels, progress)
        return bool(np.allclose(after, self._centres, rtol=1e-12, atol=0))


def _J_of(end: Result, centres: Floats, labels: Labels) -> float:
    placed = replace(end.frame, centres=centres, basis=centres)
    return float(end.history.stepper.costs(placed, labels).sum())


def _updated(end: Result, centres: Floats, labels: Labels, progress: Progress) -> Floats:
    """Where one update of the run's method would move these centres."""
    return end.places_in(end.history.new_stepper().updated(centres, labels, progress))


def _differing(theirs: Labels, ours: Labels) -> NDArray[np.bool_]:
    """The rows that disagree after matching each cluster to the one that it overlaps most."""
    k = int(max(theirs.max(), ours.max())) + 1
    overlap, partner = indices.confusion(theirs, ours, k, k).copy(), np.zeros(k, np.int32)
    for _ in range(k):
        their, our = divmod(int(overlap.argmax()), k)
        partner[their], overlap[their], overlap[:, our] = our, -1, -1
    differs: NDArray[np.bool_] = partner[theirs] != ours
    return differs
