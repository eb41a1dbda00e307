"""Comparing someone's own centres or labels with a run."""

import re
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.analysis.chart import Floats
from kmeans_gui.analysis.numerals import number
from kmeans_gui.analysis.result import Result
from kmeans_gui.data.pasted import parse_centres
from kmeans_gui.data.selection import listed
from kmeans_gui.data.settings import Centres
from kmeans_gui.engine import scores
from kmeans_gui.engine.frames import Phase
from kmeans_gui.engine.kernels import frozen
from kmeans_gui.engine.metric import TIE
from kmeans_gui.messages import Refusal, tr
from kmeans_gui.progress import Progress, unwatched

Labels = NDArray[np.int32]

_FRACTION = re.compile(r"(?<![\d.])(\d{1,15}(?:\.\d+)?)\s*/\s*([1-9]\d{0,14})(?![\d.])")
_DECIMAL = re.compile(r"\d*\.(\d+)(?:[eE]([-+]?\d{1,3}))?")


@dataclass(frozen=True, eq=False)
class Verdict:
    """`rows` are those of the table that the answer puts in another cluster."""

    matches: bool
    lines: tuple[str, ...]
    rows: NDArray[np.intp] = field(default_factory=lambda: np.empty(0, np.intp))


def check_answer(text: str, end: Result, progress: Progress = unwatched) -> Verdict:
    """`end` is the run's last frame. The answer is k centres, or a label for each row."""
    text = _FRACTION.sub(lambda match: f"{float(match[1]) / int(match[2]):.10f}", text)
    given = parse_centres(text)
    flat = [value for row in given for value in row]
    width, points = len(end.columns), len(end.point_labels)
    if width == 1 and len(flat) == end.k < points:
        given = tuple((value,) for value in flat)
    if len(given) == end.k and all(len(row) == width for row in given):
        answer: _CentresAnswer | _LabelsAnswer = _CentresAnswer(end, given, text)
    elif len(flat) in (points, end.rows) and (len(given) == len(flat) or _are_labels(flat)):
        answer = _LabelsAnswer(end, flat)
    else:
        raise Refusal(
            tr(
                "Give the centres ({k} × {columns} values) or one label for each row ({rows}).",
                k=end.k,
                columns=width,
                rows=points,
            )
        )
    if answer.is_at(end.index):
        return Verdict(True, (tr("It matches this run's result, with J = {J}.", J=number(end.J)),))

    lines = [
        tr(
            "It does not match. Your J is {yours}; this run ends at {ours}.",
            yours=number(answer.J),
            ours=number(end.J),
        )
    ]
    for index in range(0, end.index, 2):
        progress(index / end.index)
        if answer.is_at(index) and (index or isinstance(answer, _CentresAnswer)):
            lines.append(
                tr("It is this run after iteration {number}. Keep iterating.", number=index // 2)
                if index
                else tr("These are the starting centres. Keep iterating.")
            )
            break
    else:
        lines.append(
            tr("It is another valid stopping point: other starts, or another tie rule, lead there.")
            if answer.is_stable(progress)
            else tr("It is not a stopping point: one more iteration would change it.")
        )
    rows = end.study.features.rows[_differing(answer.labels, end.point_labels)]
    if len(rows):
        numbers = listed([str(row + 1) for row in rows[:21].tolist()], 20)
        lines.append(tr("Rows in another cluster ({count}): {rows}", count=len(rows), rows=numbers))
    else:
        lines.append(
            tr("Every row is in the right cluster, so check how you computed the centres.")
        )
    return Verdict(False, tuple(lines), rows)


class _CentresAnswer:
    def __init__(self, end: Result, given: Centres, text: str) -> None:
        self._end, study = end, end.study
        self._centres = study.features.encode(given)
        self._slack = _half_last_digit(given, text) / study.features.divisor
        self.labels = study.problem.nearest(self._centres)
        self.J = float(study.problem.costs(self._centres, self.labels).sum())

    def is_at(self, index: int) -> bool:
        return self._agrees(self._end.places_in(self._end.frames[index]))

    def is_stable(self, progress: Progress) -> bool:
        filled = len(np.unique(self.labels)) == self._end.k
        return filled and self._agrees(_centres_of(self._end, self.labels, progress, self._centres))

    def _agrees(self, centres: Floats) -> bool:
        """Whether each centre has its own match among ours, to the digits given."""
        free = np.ones(len(centres), bool)
        for own in np.argsort(self._slack.sum(axis=1)):
            gaps = np.abs(centres - self._centres[own])
            fits = free & (gaps <= self._slack[own] + 1e-12 * np.abs(centres)).all(axis=1)
            if not fits.any():
                return False
            free[np.where(fits, gaps.sum(axis=1), np.inf).argmin()] = False
        return True


class _LabelsAnswer:
    def __init__(self, end: Result, given: list[float | str]) -> None:
        self._end, problem = end, end.study.problem
        if len(given) > len(end.point_labels):
            given = [given[row] for row in end.study.features.rows]
        codes: dict[float | str, int] = {}
        self.labels = np.array([codes.setdefault(label, len(codes)) for label in given], np.int32)
        if len(codes) != end.k:
            raise Refusal(
                tr(
                    "k is {k}, but the number of different labels is {count}.",
                    k=end.k,
                    count=len(codes),
                )
            )
        self._centres = _centres_of(end, self.labels, unwatched)
        self._costs = problem.costs(self._centres, self.labels)
        self.J = float(self._costs.sum())

    def is_at(self, index: int) -> bool:
        return not _differing(self.labels, self._end.history.labels_at(index)).any()

    def is_stable(self, progress: Progress) -> bool:
        problem = self._end.study.problem
        least = problem.costs(self._centres, problem.nearest(self._centres))
        if (self._costs > least * TIE).any():
            return False
        after = _centres_of(self._end, self.labels, progress, self._centres)
        return bool(np.allclose(after, self._centres, rtol=1e-12, atol=0))


def _centres_of(
    end: Result, labels: Labels, progress: Progress, now: Floats | None = None
) -> Floats:
    """Where the method's own update puts the centres of these clusters, from `now` if known."""
    problem = end.study.problem
    if now is None:
        now = problem.points[np.unique(labels, return_index=True)[1]]
        if end.frame.medoids is not None:
            return np.array([_medoid(end, problem.points[labels == j]) for j in range(end.k)])
    stepper = problem.method.stepper(problem, end.k)
    frame = stepper.start(frozen(now))
    if frame.medoids is not None:
        return end.places_in(stepper.update(stepper.assign(frame, progress), progress))
    stepper.labels = labels.copy()
    return stepper.update(replace(frame, phase=Phase.ASSIGN), progress).centres


def _medoid(end: Result, members: Floats) -> Floats:
    candidates = members[:: 1 + len(members) ** 2 // 20_000_000]
    return candidates[end.study.problem.terms(members, candidates).sum(axis=0).argmin()]


def _are_labels(values: list[float | str]) -> bool:
    return all(isinstance(value, str) or float(value).is_integer() for value in values)


def _half_last_digit(given: Centres, text: str) -> Floats:
    """(k, d) how far rounding may have moved each value. Categories are exact."""
    places: dict[float, int] = {}
    for match in _DECIMAL.finditer(text):
        places[float(match[0])] = len(match[1]) - int(match[2] or 0)

    def digits(value: float) -> int:
        return places.get(abs(value), len(f"{value:.12f}".rstrip("0").partition(".")[2]))

    counts = np.array(
        [[np.inf if isinstance(v, str) else digits(v) for v in row] for row in given], float
    )
    # Beside 3.5, a plain 8 means 8.0.
    fewest = counts[(counts > 0) & np.isfinite(counts)].min(initial=np.inf)
    counts[counts == 0] = fewest if np.isfinite(fewest) else 0
    return 0.5 * 10.0 ** -counts.clip(min=-100) * (1 + 1e-9)


def _differing(theirs: Labels, ours: Labels) -> NDArray[np.bool_]:
    """The rows that disagree once the clusters that overlap most are paired off."""
    k = int(max(theirs.max(), ours.max())) + 1
    overlap, partner = scores.confusion(theirs, ours, k, k).copy(), np.zeros(k, np.int32)
    for _ in range(k):
        their, our = divmod(int(overlap.argmax()), k)
        partner[their], overlap[their], overlap[:, our] = our, -1, -1
    return partner[theirs] != ours
