"""k-means++ written out: each row's D², and its probability of being drawn."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Rows
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.distances.pairwise import pair_terms
from kmeans_gui.engine.starts.start_rules import KMEANS_PLUS_PLUS, Draw, plus_plus_draws
from kmeans_gui.explain.arithmetic import member_name, sum_line
from kmeans_gui.explain.worked_scores import Worked
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched
from kmeans_gui.tables.display_table import DisplayTable, Mark, numbers, words
from kmeans_gui.tables.paged import Pages

_MOST_DRAWS = 10


def own_draws(result: Result, progress: Progress = unwatched) -> list[Draw]:
    """The draws that gave the run its first centres; none if it started in another way."""
    problem, settings, start = result.prepared.problem, result.settings, result.history.start
    if settings.init != KMEANS_PLUS_PLUS.name or settings.start_is_given:
        return []
    if KMEANS_PLUS_PLUS not in problem.method.start_rules:
        return []
    draws = plus_plus_draws(problem, len(start), settings.seed, progress)
    # A search, a function or an edit may have given the run another start than its settings'.
    drawn = problem.points[[draw.row for draw in draws]]
    is_own = any(np.array_equal(start, each) for each in (drawn, problem.embed(drawn)))
    return draws if is_own else []


def worked_plus_plus(
    result: Result, chosen: Sequence[int] = (), progress: Progress = unwatched
) -> Worked:
    """The run's own draws or, given the points `chosen` as centres so far, the draws after them."""
    prepared = result.prepared
    if chosen:
        intro = tr("With the centres that you typed. The run's own start is unchanged.")
        table, lines = _written(prepared, [Draw(row) for row in chosen], len(chosen), progress)
    elif draws := own_draws(result, progress):
        intro = tr(
            "The first centre is drawn evenly. This is greedy k-means++: for each further centre "
            "it draws a few rows with the probabilities P, and keeps the one that leaves the "
            "least sum."
        )
        table, lines = _written(prepared, draws, len(draws) - 1, progress)
    else:
        return None, [tr("This run did not start by k-means++. Type a first centre's row above.")]
    return table, [intro, *lines]


def _written(
    prepared: PreparedData, draws: list[Draw], steps: int, progress: Progress
) -> tuple[Pages, list[str]]:
    problem, rows = prepared.problem, np.array([draw.row for draw in draws])
    everyone, symbol = np.arange(len(problem.points)), "D²" if problem.metric.squared else "D"
    names = [member_name(prepared, row) for row in rows.tolist()]
    lines = [
        tr("D is a row's distance to the nearest centre so far, and P = {D} ÷ Σ{D}.", D=symbol),
        f"c1 = {names[0]}",
    ]
    closest, totals = np.full(len(everyone), np.inf), []
    for step in range(1, min(steps, _MOST_DRAWS) + 1):
        newest = pair_terms(problem, everyone, rows[step - 1 : step], progress)[0]
        closest = np.minimum(closest, newest)
        totals.append(float(closest.sum()))
        lines.append(sum_line(f"Σ{symbol}", closest, totals[-1]))
        if step < len(draws):
            if tried := draws[step].candidates:
                sums = (f"{member_name(prepared, row)} ({number(left)})" for row, left in tried)
                lines.append(tr("Drawn, with the sum each leaves: {rows}", rows=", ".join(sums)))
            lines.append(f"c{step + 1} = {names[step]}")
    if steps > _MOST_DRAWS:
        lines.append(tr("Only the first {count} draws are written out.", count=_MOST_DRAWS))

    def page(points: Rows) -> DisplayTable:
        columns = [words(tr("row"), map(prepared.row_title, points.tolist()))]
        marks: dict[tuple[int, int], Mark] = {}
        terms = np.minimum.accumulate(pair_terms(problem, points, rows[: len(totals) or 1]))
        for step, (weights, total) in enumerate(zip(terms, totals, strict=False), 1):
            columns.append(numbers(tr("{D} for c{j}", D=symbol, j=step + 1), weights))
            columns.append(
                numbers(tr("{D} for c{j}", D="P", j=step + 1), weights / (total or np.nan))
            )
            taken = np.flatnonzero(np.isin(points, rows[step : step + 1])).tolist()
            marks |= {(i, len(columns) - 1): "best" for i in taken}
        return DisplayTable(tr("k-means++"), tuple(columns), marks=marks)

    return Pages(everyone, page), lines
