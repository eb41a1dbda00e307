"""What the Working can write out, by name, and all that a report shows of it."""

import re

from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.row_lookup import rows_called
from kmeans_gui.engine.starts.start_rules import KMEANS_PLUS_PLUS
from kmeans_gui.explain.arithmetic import has_variation
from kmeans_gui.explain.worked_scores import (
    Worked,
    worked_davies_bouldin,
    worked_silhouette,
    worked_variation,
)
from kmeans_gui.explain.worked_start import own_draws, worked_plus_plus
from kmeans_gui.explain.worked_step import Passage, WorkedStep, worked_steps
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.progress import Progress, unwatched
from kmeans_gui.tables.paged import Pages

ABOUT_ROWS = ("plus_plus", "silhouette")
"""The topics for which the user may name rows."""


def topics(result: Result) -> dict[str, str]:
    """The titles of those that suit the method. The first is the usual one."""
    method = result.prepared.method
    found = {"options": tr(title)} if (title := method.explainer.options_title) else {}
    if result.prepared.problem.metric.squared:
        found |= {"terms": tr("Squared distances"), "roots": tr("Distances")}
    else:
        found["terms"] = tr("Distances")
    if has_variation(result):
        found["variation"] = tr("BCV and WCV")
    if KMEANS_PLUS_PLUS in method.start_rules:
        found["plus_plus"] = tr("k-means++")
    if "silhouette" in method.scores:
        found["silhouette"] = tr("Silhouette")
    if "davies_bouldin" in method.scores:
        found["davies_bouldin"] = tr("Davies–Bouldin")
    return found


def write_out(result: Result, topic: str, rows: str = "", progress: Progress = unwatched) -> Worked:
    """`rows` is what the user typed, for a topic in `ABOUT_ROWS`."""
    step = WorkedStep(result, roots=topic == "roots")
    result = step.result
    if topic in ABOUT_ROWS:
        if (points := _points_called(result, rows)) is None:
            return None, [tr("“{text}” names no row that is clustered.", text=quoted(rows))]
        if topic == "plus_plus":
            return worked_plus_plus(result, points, progress)
        each = [worked_silhouette(result, point, progress) for point in points or [0]]
        return each[0][0], [line for _, lines in each for line in lines]
    if topic == "variation":
        return worked_variation(result, progress)
    if topic == "davies_bouldin":
        return worked_davies_bouldin(result)
    pages = (topic == "options" and step.options()) or step.distances()
    return pages, [in_turn(step.assign_lines()), *step.update_lines()]


def reported_working(result: Result, roots: bool = False) -> list[Passage]:
    """The steps of a short run, after its draws by k-means++ and before BCV by iteration."""
    passages = worked_steps(result, roots)
    if passages and result.k > 1:
        if own_draws(result):
            passages.insert(0, _passage(tr("k-means++"), worked_plus_plus(result)))
        if has_variation(result):
            passages.append(_passage(tr("BCV and WCV"), worked_variation(result)))
    return passages


def _passage(heading: str, worked: Worked) -> Passage:
    table, lines = worked
    return Passage(heading, table.whole() if isinstance(table, Pages) else table, tuple(lines))


def _points_called(result: Result, text: str) -> list[int] | None:
    if not (words := [word for word in re.split(r"[,;，；、]", text) if word.strip()]):
        return []
    table, clustered = result.prepared.table, result.prepared.features.rows
    rows = rows_called(table, words) or rows_called(table, " ".join(words).split())
    if rows is None:
        return None
    points = clustered.searchsorted(rows).clip(max=len(clustered) - 1)
    return points.tolist() if (clustered[points] == rows).all() else None
