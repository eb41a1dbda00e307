"""The best values of k and the evidence for clusters, as numbers and in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.scoring import CRITERIA
from kmeans_gui.clustering.sweeps.criteria import ABOVE_NOISE, BELOW_CHORD, FALL_RATIO, GAP
from kmeans_gui.engine.choose_k import ranking
from kmeans_gui.engine.choose_k.elbow import below_chord, fall_ratios
from kmeans_gui.engine.choose_k.evidence import FEWEST_TO_TEST, Evidence, compare_with_noise
from kmeans_gui.engine.choose_k.gap import gap_merits, gap_statistic
from kmeans_gui.engine.problem import MAX_K, Problem
from kmeans_gui.i18n.messages import in_turn, mark, tr
from kmeans_gui.progress import Progress, portion

_BEST = (
    mark("Best k: {first}."),
    mark("Best k: {first}, then {second}."),
    mark("Best k: {first}, then {second} and {third}."),
)
_STRENGTHS = {
    Evidence.STRONG: mark("Strong evidence"),
    Evidence.MODERATE: mark("Moderate evidence"),
    Evidence.WEAK: mark("Weak evidence"),
    Evidence.NONE: mark("No evidence of clusters"),
}
_FINDINGS = {
    Evidence.STRONG: mark("The evidence is strong: the clusters stand well apart."),
    Evidence.MODERATE: mark(
        "The evidence is moderate: the groups are clearer than in noise, but they overlap."
    ),
    Evidence.WEAK: mark(
        "The evidence is weak: the groups are only a little clearer than in noise."
    ),
    Evidence.NONE: mark(
        "There is no evidence of clusters with gaps between them: noise like this data divides "
        "about as well. The groups can still serve as segments of one cloud."
    ),
}
_FINDINGS_FROM_FEW_ROWS = {
    Evidence.WEAK: mark("The evidence is weak: so few rows could fall into groups by chance."),
    Evidence.NONE: mark(
        "There is no evidence of clusters: the rows are too few to tell from noise."
    ),
}


@dataclass(frozen=True, eq=False)
class KChoice:
    best_k: tuple[int, ...]
    """Up to three, best first, and never empty."""
    evidence: Evidence
    rankings: Mapping[str, list[int]]
    """By criterion, its values of k from the best down."""
    curves: Mapping[str, Floats]
    """By criterion, its value at each k, for those that are no score. NaN where undefined."""
    gaps: tuple[tuple[float, float], ...]
    """The gap statistic and its standard error, if the method has one."""
    few_rows: bool
    last_k: int
    wider: int | None
    """A larger last k to try, if the best may lie beyond the range."""

    @property
    def headline(self) -> str:
        places = dict(zip(("first", "second", "third"), self.best_k, strict=False))
        return tr(_BEST[len(places) - 1], **places)

    @property
    def strength(self) -> str:
        return tr(_STRENGTHS[self.evidence])

    @property
    def finding(self) -> str:
        findings = _FINDINGS | _FINDINGS_FROM_FEW_ROWS if self.few_rows else _FINDINGS
        return tr(findings[self.evidence])

    @property
    def caution(self) -> str:
        at_end = self.wider and self.best_k[0] == self.last_k
        return tr("The best k may lie beyond this range. Widen it.") if at_end else ""

    @property
    def reason(self) -> str:
        return in_turn([said for said in (self.headline, self.finding, self.caution) if said])


def choose_k(
    problem: Problem,
    ks: Sequence[int],
    J: Sequence[float],
    scores: Mapping[str, Sequence[float | None]],
    seed: int,
    progress: Progress,
) -> KChoice:
    """`scores` has the values of each of `CRITERIA` that suits the method."""
    rows = len(problem.points)
    noise = compare_with_noise(problem, ks, portion(progress, 0, 2))
    curves = {BELOW_CHORD: below_chord(ks, J), FALL_RATIO: fall_ratios(ks, J)}
    merits = dict(curves)
    for name, values in scores.items():
        if direction := CRITERIA[name].direction:
            merits[name] = np.array(values, float) * (1 if direction == "higher" else -1)
    merits[ABOVE_NOISE] = curves[ABOVE_NOISE] = noise.excess
    among, gaps = ranking.candidates(ks, rows), []
    if GAP in problem.method.scores:
        gaps = gap_statistic(problem, ks, J, seed, portion(progress, 1, 2))
        curves[GAP] = np.array([gap for gap, _ in gaps])
        merits[GAP] = gap_merits(gaps, np.isin(ks, among))
    rankings = {name: ranking.ranked(ks, values, among) for name, values in merits.items()}
    best_k = tuple(ranking.most_voted(ranking.votes(rankings.values(), among)))

    last, evidence = ks[-1], noise.evidence
    most = problem.distinct(min(max(2 * last, 10), MAX_K, rows // 2))
    # The bends of J cannot vote for an end, so the silhouette's word is enough.
    rising = evidence is not Evidence.NONE and rankings.get("silhouette", [])[:1] == [last]
    wider = most if most > last and (rising or best_k[0] == last) else None
    few_rows = rows < FEWEST_TO_TEST
    return KChoice(best_k, evidence, rankings, curves, tuple(gaps), few_rows, last, wider)
