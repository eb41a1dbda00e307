"""Scores written out: a row's silhouette, Davies–Bouldin, and BCV against WCV by iteration."""

import numpy as np

from kmeans_gui.arrays import Rows
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.distances.pairwise import pair_terms
from kmeans_gui.engine.frames import Phase
from kmeans_gui.engine.grouping import members
from kmeans_gui.engine.scores.indices import centre_gaps
from kmeans_gui.explain.arithmetic import MOST_TERMS, added, assigns_at_once, member_name
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched
from kmeans_gui.tables.display_table import DisplayTable, Mark, numbers, words
from kmeans_gui.tables.paged import Pages

Worked = tuple[Pages | DisplayTable | None, list[str]]
"""A table, and the lines that go with it."""


def worked_silhouette(result: Result, point: int, progress: Progress = unwatched) -> Worked:
    """One point's a, b and s, from its distance to every other."""
    prepared, labels = result.prepared, result.point_labels
    if not result.is_assigned:
        return _not_yet()
    if not 1 < np.count_nonzero(result.sizes) < len(labels):
        return _undefined()
    everyone, problem, own = np.arange(len(labels)), prepared.problem, int(labels[point])
    distances = problem.as_distance(pair_terms(problem, everyone, np.array([point]), progress)[0])
    name = member_name(prepared, point)

    def page(points: Rows) -> DisplayTable:
        columns = (
            words(tr("row"), map(prepared.row_title, points.tolist())),
            numbers(tr("cluster"), labels[points] + 1),
            numbers(tr("d to {row}", row=name), distances[points]),
        )
        return DisplayTable(tr("Silhouette"), columns, 0, labels[points], 1)

    table = Pages(everyone, page)
    if result.sizes[own] == 1:
        return table, [tr("{row} is alone in its cluster, so s = 0.", row=name)]
    means, written = {}, {}
    for cluster, rows in enumerate(members(labels, result.k)):
        if len(terms := distances[rows[rows != point]]):
            means[cluster] = float(terms.mean())
            written[cluster] = f"({added(terms)})/{len(terms)} = {number(means[cluster])}"
    a, b = means.pop(own), min(means.values())
    s = (b - a) / max(a, b) if max(a, b) else 0.0
    least = f"min({', '.join(map(number, means.values()))}) = " * (len(means) > 1)
    quotient = f"({number(b)} − {number(a)}) ÷ {number(max(a, b))} = " * bool(max(a, b))
    lines = [
        tr(
            "{row} is in C{cluster}. a is its mean distance to the rest of that cluster, and b "
            "its least mean distance to another.",
            row=name,
            cluster=own + 1,
        ),
        f"a = {written[own]}",
        *(tr("To cluster {cluster}: {mean}", cluster=j + 1, mean=written[j]) for j in means),
        f"b = {least}{number(b)}",
        f"s = (b − a) ÷ max(a, b) = {quotient}{number(s)}",
    ]
    return table, lines


def worked_davies_bouldin(result: Result) -> Worked:
    if not result.is_assigned:
        return _not_yet()
    if (index := result.davies_bouldin) is None:
        return _undefined()
    spread, clusters = result.scores.spread, np.flatnonzero(result.sizes)
    radii, apart, names = spread.radii, spread.separations(), (clusters + 1).tolist()
    ratios = (radii[:, None] + radii) / apart
    worst = ratios.argmax(axis=1).tolist()
    lines = [
        tr(
            "S is the mean distance of a cluster's points from their mean, and M the distance "
            "between two means. Each cluster takes its largest R = (Sᵢ + Sⱼ) ÷ Mᵢⱼ."
        )
    ]
    for i, rows in enumerate(rows for rows in members(result.point_labels, result.k) if len(rows)):
        own = result.prepared.problem.points[rows]
        terms = added(np.linalg.norm(own - own.mean(axis=0), axis=1))
        lines.append(f"S{names[i]} = ({terms})/{len(rows)} = {number(radii[i])}")
    lines += [
        f"R({names[i]}, {names[j]}) = ({number(radii[i])} + {number(radii[j])}) ÷ "
        f"{number(apart[i, j])} = {number(ratios[i, j])}"
        for i, j in enumerate(worst)
    ]
    lines.append(f"DB = ({added(ratios.max(axis=1))})/{len(names)} = {number(index)}")
    columns = [numbers(tr("cluster"), names), numbers("S", radii)]
    marks: dict[tuple[int, int], Mark] = {}
    if len(names) <= MOST_TERMS:
        for symbol, values in ("M", apart), ("R", ratios):
            shown = np.where(np.isinf(apart), np.nan, values)
            columns += map(numbers, (f"{symbol}(i, {name})" for name in names), shown.T)
        marks = {(i, 2 + len(names) + j): "best" for i, j in enumerate(worst)}
    return DisplayTable(tr("Davies–Bouldin"), tuple(columns), 0, clusters, 0, marks), lines


def worked_variation(result: Result, progress: Progress = unwatched) -> Worked:
    """A line for the centres that each iteration used, and one for those that it left."""
    frames, stages, sums = [], [], []
    for index, frame in enumerate(result.frames):
        progress(index / len(result.frames))
        if frame.phase is Phase.ASSIGN and assigns_at_once(result, frame):
            stages.append(tr("used"))
        elif frame.phase is Phase.UPDATE and result.history.stepper.ends_iteration(frame):
            stages.append(tr("updated"))
        else:
            continue
        squares = centre_gaps(frame.centres)
        frames.append(frame)
        sums.append((result.history.J_at(index), np.sqrt(squares).sum(), squares.sum()))
    if not frames:
        return _not_yet()
    within, plain, squared = np.array(sums).T
    divisor = np.where(within > 0, within, np.nan)
    columns = (
        numbers(tr("iteration"), [frame.iteration for frame in frames]),
        words(tr("centres"), stages),
        numbers("WCV", within),
        numbers("BCV", plain),
        numbers("BCV/WCV", plain / divisor),
        numbers("b", squared),
        numbers("b/WCV", squared / divisor),
    )
    meaning = tr(
        "WCV, the variation within clusters, is J. BCV, the variation between them, sums the "
        "plain distances between all pairs of centres; b sums their squares. Courses differ on "
        "which of the two they call BCV."
    )
    return DisplayTable(tr("BCV and WCV"), columns), [meaning]


def _not_yet() -> Worked:
    return None, [tr("Take a step first, so that there are clusters to measure.")]


def _undefined() -> Worked:
    return None, [tr("This score needs two or more distinct clusters, and fewer than the rows.")]
