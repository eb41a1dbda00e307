"""Comparing someone's own centres or labels with a run."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.distances.metric import TIE
from kmeans_gui.engine.scores import indices
from kmeans_gui.explain.check_answer.parse import Rounded, read_answer
from kmeans_gui.explain.check_answer.rounding import Fit, Rounding
from kmeans_gui.i18n.formatting import listed, number
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, unwatched

_MATCHES = {
    Fit.EXACT: mark("It matches this run's result, with J = {J}."),
    Fit.ROUNDED: mark("It matches this run's result to the digits that you gave, with J = {J}."),
}


@dataclass(frozen=True, eq=False)
class Verdict:
    """`rows` are those of the table that the answer puts in another cluster."""

    matches: bool
    lines: tuple[str, ...]
    rows: NDArray[np.intp] = field(default_factory=lambda: np.empty(0, np.intp))


def check_answer(text: str, end: Result, progress: Progress = unwatched) -> Verdict:
    """`end` is the run's last frame. The answer is k centres, or the cluster of each row."""
    given = read_answer(text, end.prepared, end.k)
    answer = _CentresAnswer(end, given) if isinstance(given, Rounded) else _LabelsAnswer(end, given)
    fit = answer.fit_at(end.index)
    if fit in _MATCHES:
        return Verdict(True, (tr(_MATCHES[fit], J=number(end.J)),))
    if fit is Fit.VAGUE:
        return Verdict(False, (tr("These digits are too few to tell. Give more decimal places."),))

    J, labels = answer.J, answer.labels
    same_rows = tr("Every row is in the same cluster as in this run.")
    index = _earlier_frame(answer, end, progress)
    if index is not None:
        J, labels = end.history.J_at(index), end.history.labels_at(index)
        lines = _earlier_lines(answer, end, index)
    elif answer.is_stable(progress):
        lines = [
            tr("It is another valid stopping point: other starts, or another tie rule, lead there.")
        ]
    else:
        lines = [tr("It is not a stopping point: one more iteration would change it.")]
        if isinstance(answer, _CentresAnswer):
            same_rows = tr(
                "Every row is in the right cluster, so check how you computed the centres."
            )
    heading = tr(
        "It does not match. Your J is {yours}; this run ends at {ours}.",
        yours=number(J),
        ours=number(end.J),
    )
    rows = end.prepared.features.rows[_differing(labels, end.point_labels)]
    numbers = listed([str(row + 1) for row in rows[:21].tolist()], 20)
    others = tr("Rows in another cluster ({count}): {rows}", count=len(rows), rows=numbers)
    return Verdict(False, (heading, *lines, others if len(rows) else same_rows), rows)


def _earlier_frame(answer: "_Answer", end: Result, progress: Progress) -> int | None:
    """The start or the update that the answer equals. The start has centres, but no labels yet."""
    for index in range(0 if isinstance(answer, _CentresAnswer) else 2, end.index, 2):
        progress(index / end.index)
        if answer.fit_at(index) in _MATCHES:
            return index
    return None


def _earlier_lines(answer: "_Answer", end: Result, index: int) -> list[str]:
    if index == 0:
        return [tr("These are the starting centres. Keep iterating.")]
    iteration = end.frames[index].iteration
    lines = [tr("It is this run after iteration {number}. Keep iterating.", number=iteration)]
    reassigned = end.history.J_at(index + 1)
    if isinstance(answer, _CentresAnswer) and reassigned * TIE < end.history.J_at(index):
        lines.append(
            tr(
                "That J keeps the iteration's clusters. Assigning the points again, as some "
                "libraries do, gives {J}.",
                J=number(reassigned),
            )
        )
    return lines


class _CentresAnswer:
    def __init__(self, end: Result, given: Rounded) -> None:
        self._end, problem = end, end.prepared.problem
        self._centres, self._rounding = given.centres, Rounding(given, end.prepared.features)
        self.labels = problem.nearest(self._centres)
        self.J = float(problem.costs(self._centres, self.labels).sum())

    def fit_at(self, index: int) -> Fit:
        ours = self._end.places_in(self._end.frames[index])
        return self._rounding.fit(ours) if len(ours) == len(self._centres) else Fit.NONE

    def is_stable(self, progress: Progress) -> bool:
        if len(np.unique(self.labels)) < self._end.k:
            return False
        after = _updated(self._end, self._centres, self.labels, progress)
        return self._rounding.fit(after) in _MATCHES


class _LabelsAnswer:
    def __init__(self, end: Result, labels: Labels) -> None:
        self._end, self.labels = end, labels
        self._centres = end.history.new_stepper().centres_of(labels)
        self._costs = end.prepared.problem.costs(self._centres, labels)
        self.J = float(self._costs.sum())

    def fit_at(self, index: int) -> Fit:
        differs = _differing(self.labels, self._end.history.labels_at(index)).any()
        return Fit.NONE if differs else Fit.EXACT

    def is_stable(self, progress: Progress) -> bool:
        problem = self._end.prepared.problem
        least = problem.costs(self._centres, problem.nearest(self._centres))
        if (self._costs > least * TIE).any():
            return False
        after = _updated(self._end, self._centres, self.labels, progress)
        return bool(np.allclose(after, self._centres, rtol=1e-12, atol=0))


_Answer = _CentresAnswer | _LabelsAnswer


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
