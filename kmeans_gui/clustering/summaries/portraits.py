"""Each cluster in brief: what sets it apart, a name that says so, and its typical rows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.description import CategorySummary
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.typical_rows import centre_terms, row_names, typical_points
from kmeans_gui.data.features.distance_matrix import DistanceMatrix
from kmeans_gui.engine.grouping import members
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, portion, unwatched

MOST_TRAITS = 3
_TYPICAL_ROWS = 5
_NOTABLE, _EXTREME = 0.5, 1.5
"""In standard deviations: from the other rows, and from the overall mean."""
_WORDINGS = {
    (True, False): mark("high {column}"),
    (True, True): mark("very high {column}"),
    (False, False): mark("low {column}"),
    (False, True): mark("very low {column}"),
}
_JOINS = re.compile(r"_|(?<=[a-z])\.(?=[A-Za-z])")
_UNIT = re.compile(r"\s*[(\[（【].*[)\]）】]\s*$|_(?:[cmk]?m|[mk]?g|ml|pct)$")


@dataclass(frozen=True)
class Trait:
    """A cluster's mean in the data's units, or the share of its rows in its commonest category."""

    place: int
    column: str
    category: str | None
    value: float
    overall: float
    z: float
    contrast: float
    """How many standard deviations it lies from the other rows, which a large cluster's z hides."""
    logged: bool = False
    """If so, the means are of ln(1 + x), transformed back, as the centres are."""


@dataclass(frozen=True)
class Portrait:
    size: int
    share: float
    traits: tuple[Trait, ...]
    """The most telling first."""
    suggestion: str
    """Blank for an empty cluster, or the only one."""
    typical: tuple[str, ...]


def portraits(result: Result, progress: Progress = unwatched) -> list[Portrait]:
    traits, terms = _traits(result, progress), centre_terms(result)
    suggestions = _suggestions(traits, _sweeping_names(result)) if result.k > 1 else [""]
    if isinstance(result.prepared.features, DistanceMatrix) and result.k > 1:
        medoids = row_names(result, np.array(result.frame.centre_rows))
        suggestions = [tr("around {row}", row=name) for name in medoids]
    return [
        Portrait(
            len(points),
            len(points) / len(result.point_labels),
            own,
            suggestion,
            tuple(row_names(result, typical_points(terms, points, _TYPICAL_ROWS))),
        )
        for points, own, suggestion in zip(
            members(result.point_labels, result.k), traits, suggestions, strict=True
        )
    ]


def _traits(result: Result, progress: Progress) -> list[tuple[Trait, ...]]:
    description, names = result.description, result.columns
    if not description.has_columns:
        return [()] * result.k
    scores = np.zeros((len(names), result.k))
    for place, anova in description.anovas(portion(progress, 0, 3)).items():
        scores[place] = anova.z_scores(anova.means)
    places = np.flatnonzero(result.prepared.features.categorical).tolist()
    categories = dict(zip(places, description.categories(portion(progress, 1, 3)), strict=True))
    for place, summary in categories.items():
        scores[place] = _category_scores(summary)
    # A commonest category that is no commoner than elsewhere says nothing.
    strengths = np.where(result.prepared.features.categorical[:, None], scores, abs(scores))
    strengths = strengths.round(9)  # Rounding errors must not break ties.

    rest = _others_share(result)

    def trait(place: int, cluster: int) -> Trait:
        z = float(scores[place, cluster]), float(scores[place, cluster] / rest[cluster])
        if summary := categories.get(place):
            code = summary.counts[:, cluster].argmax()
            share, overall = summary.shares[code, cluster], summary.overall_shares[code]
            word = summary.words[code] or tr("(blank)")
            return Trait(place, names[place], word, float(share), float(overall), *z)
        if result.prepared.features.logged[place]:
            # A long tail drags a plain mean, which could then contradict the z-score beside it.
            logs, back = description.anovas()[place], result.prepared.features.transforms[place]
            mean, overall = back.inverse(np.array([logs.means[cluster], logs.mean])).tolist()
            return Trait(place, names[place], None, mean, overall, *z, logged=True)
        found = description.number(place).anova
        return Trait(place, names[place], None, float(found.means[cluster]), found.mean, *z)

    def of_cluster(cluster: int) -> Iterator[Trait]:
        for place in np.argsort(-strengths[:, cluster], kind="stable")[:MOST_TRAITS].tolist():
            portion(progress, 2, 3)(cluster / result.k)
            yield trait(place, cluster)

    return [tuple(of_cluster(j)) if size else () for j, size in enumerate(result.sizes)]


def _others_share(result: Result) -> Floats:
    """(k,) a z-score over this is the distance from the mean of the rows in other clusters."""
    rows = len(result.point_labels)
    return np.maximum(rows - result.sizes, 1) / rows


def _category_scores(summary: CategorySummary) -> Floats:
    """(k,) each cluster's commonest category as a column of 0 and 1, and its mean's z-score."""
    codes = summary.counts.argmax(axis=0)
    own, overall = summary.shares[codes, np.arange(len(codes))], summary.overall_shares[codes]
    deviations = np.sqrt(overall * (1 - overall))
    return np.asarray((own - overall) / np.where(deviations > 0, deviations, np.inf))


def _sweeping_names(result: Result) -> list[str]:
    """For a cluster that is high, or low, in each of many columns, of which two would mislead."""
    anovas = result.description.anovas().values()
    if len(anovas) < max(len(result.columns), 3):
        return [""] * result.k
    scores = np.array([anova.z_scores(anova.means) for anova in anovas]) / _others_share(result)
    kinds = [scores.min(axis=0) >= _NOTABLE, scores.max(axis=0) <= -_NOTABLE]
    names = np.select(kinds, [tr("high in every column"), tr("low in every column")], "")
    return list(map(str, names))


def _suggestions(traits: Sequence[Sequence[Trait]], sweeping: Sequence[str]) -> list[str]:
    """Two traits each. Clusters that would share a name get a fuller one."""
    names = [
        name or _name(own[:2], graded=False) for name, own in zip(sweeping, traits, strict=True)
    ]
    for count in (2, MOST_TRAITS):
        uses = Counter(names)
        names = [
            _name(own[:count], graded=True) if uses[name] > 1 else name
            for name, own in zip(names, traits, strict=True)
        ]
    return names


def _name(traits: Sequence[Trait], graded: bool) -> str:
    def words(trait: Trait) -> str:
        column = _short(trait.column)
        if trait.category is not None:
            return f"{column}: {quoted(trait.category)}"
        return tr(_WORDINGS[trait.z > 0, graded and abs(trait.z) >= _EXTREME], column=column)

    notable = [t for t in traits if (t.contrast if t.category else abs(t.contrast)) >= _NOTABLE]
    if traits and not notable:
        return tr("near the average")
    separator = tr("{one}, {other}", one="", other="")
    return separator.join(words(trait) for trait in sorted(notable, key=lambda trait: trait.place))


def _short(column: str) -> str:
    """“Annual Income (k$)” becomes “annual income”. GDP and UrbanPop keep their capitals."""
    parts = _JOINS.sub(" ", _UNIT.sub("", column) or column).split()
    return quoted(" ".join(p.lower() if p.istitle() and len(p) > 2 else p for p in parts))
