"""The elbow of the J curve, and the k that the evidence suggests."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.choose_k.cluster_tendency import categories_go_together, valleys
from kmeans_gui.engine.problem import MAX_K, Problem
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, portion, unwatched

_FEWEST_TO_TEST = 20
_REASONABLE = 0.5
"""Kaufman and Rousseeuw call a structure reasonable when its silhouette is above this."""
_SURE, _LIKELY = 0.01, 0.05
_MOST_PEAKS = 3
_PROBE_REACH, _PROBE_CLUSTER_ROWS = 4, 30

_HIGHEST = mark("k = {k} has the highest silhouette ({silhouette:.2f}).")
_AT_ELBOW = mark("k = {k} has the highest silhouette ({silhouette:.2f}), and is the elbow.")
_FAINT = mark(
    "k = {k} has the highest silhouette ({silhouette:.2f}), but its clusters barely part."
)
_FINER = mark("The silhouette is highest at k = {highest}, but all {k} clusters stand apart.")
_AT_END = mark("The silhouette is highest at k = {k}, where the range ends. Widen it to be sure.")
_TOO_SHORT = mark("At least {groups} groups stand apart. Widen the range of k.")
_NONE = mark("No clear clusters for k from {first} to {last}.")
_UNSCORED = mark(
    "No k in this range has a silhouette, which needs 2 clusters and more rows than k."
)


@dataclass(frozen=True)
class Suggestion:
    k: int | None
    wording: str
    figures: dict[str, float]

    @property
    def no_clusters(self) -> bool:
        return self.wording == _NONE

    def reason(self) -> str:
        return tr(self.wording, k=self.k, **self.figures)


def elbow(ks: Sequence[int], J: Sequence[float]) -> int | None:
    """The k after which J's fall slows most, if it slows twice as much as that of 1/k does."""
    if len(ks) < 3 or J[0] <= 0:
        return None
    k, curve = np.array(ks, float), np.minimum.accumulate(J) / J[0]
    falls, usual = -np.diff(curve) / np.diff(k), 1 / (k[:-1] * k[1:])
    # The steepest fall still to come, so that one flat step of a poor run makes no elbow.
    later = np.maximum.accumulate(falls[::-1])[::-1]
    bends = falls[:-1] / np.maximum(later[1:], 1e-12) * usual[1:] / usual[:-1]
    # Even noise has mild bends, as at k = 4 in a square, but there J has fallen no faster than 1/k.
    bends[(bends < 4) & (curve[1:-1] * k[1:-1] > 0.8 * k[0])] = 0
    # A fall that is slight for its k is noise, however much slighter the next.
    bends[falls[:-1] * k[1:-1] < curve[1:-1] / 4] = 0
    return int(ks[1 + bends.argmax()]) if bends.max() >= 2 else None


def suggest(
    problem: Problem,
    ks: Sequence[int],
    J: Sequence[float],
    silhouettes: Sequence[float | None],
    progress: Progress = unwatched,
) -> Suggestion:
    """The k with the best silhouette, or a larger one if all its clusters separate, or None."""
    scored = {int(k): value for k, value in zip(ks, silhouettes, strict=True) if value is not None}
    if not scored:
        return Suggestion(None, _UNSCORED, {})
    highest, bend, last = max(scored, key=scored.__getitem__), elbow(ks, J), int(ks[-1])
    wording = _AT_ELBOW if highest == bend else _HIGHEST
    if highest == last and problem.distinct(last + 1) > last:
        wording = _AT_END
    plain = Suggestion(highest, wording, {"silhouette": scored[highest]})
    nothing = Suggestion(None, _NONE, {"first": ks[0], "last": last})
    if len(problem.points) < _FEWEST_TO_TEST or scored[highest] == 1:
        return plain if scored[highest] > _REASONABLE else nothing

    probe = min(_PROBE_REACH * last, len(problem.points) // _PROBE_CLUSTER_ROWS, MAX_K)
    if (
        probe > last
        and (groups := _groups(valleys(problem, probe, portion(progress, 0, 2), pieces=True)))
        > last
    ):
        return Suggestion(None, _TOO_SHORT, {"groups": groups})
    clustered, fallback = categories_go_together(problem), nothing
    candidates = sorted({*_candidate_ks(scored), bend if bend in scored else highest}, reverse=True)
    for index, k in enumerate(candidates):
        p_values = valleys(problem, k, portion(portion(progress, 1, 2), index, len(candidates)))
        # Weak valleys between all the clusters are together strong evidence.
        all_apart = p_values.max() < _LIKELY and p_values.prod() < _SURE**2
        if all_apart and k > highest and p_values.max() < _SURE:
            return Suggestion(k, _FINER, {"highest": highest})
        clustered |= all_apart or _groups(p_values) > 1
        if k == highest and _groups(p_values, _LIKELY) > 1:
            fallback = Suggestion(k, _FAINT, plain.figures)
    return plain if clustered else fallback


def _groups(p_values: Floats, level: float = _SURE) -> int:
    """How many groups the significant valleys separate, with the Bonferroni correction."""
    return 1 + int(np.count_nonzero(p_values < level / len(p_values)))


def _candidate_ks(scored: dict[int, float]) -> list[int]:
    """The silhouette's best few peaks, and the k after which it drops most."""
    values = [-1.0, *scored.values(), -1.0]
    peaks = [k for place, k in enumerate(scored) if scored[k] == max(values[place : place + 3])]
    before_drop = list(scored)[np.diff([*scored.values(), 1]).argmin()]
    return [*sorted(peaks, key=scored.__getitem__, reverse=True)[:_MOST_PEAKS], before_drop]
