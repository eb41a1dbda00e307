"""Centres and totals written out term by term."""

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.methods.written_centre import MOST_COLUMNS, WrittenCluster, listed_rows
from kmeans_gui.i18n.formatting import number

_MOST_TERMS = 40


def update_lines(result: Result) -> list[str]:
    """Such as c1 = ((0+2+1)/3, (0+2+1)/3) = (1, 1), for each centre."""
    problem, features = result.prepared.problem, result.prepared.features
    explainer = problem.method.explainer
    lines = []
    for index, centre in enumerate(result.centres.tolist()):
        rows = explainer.written_rows(problem, np.flatnonzero(result.point_labels == index))
        columns = list(zip(*features.decode(features.points[listed_rows(rows)]), strict=True))
        cluster = WrittenCluster(index, rows, columns[:MOST_COLUMNS], centre)
        if steps := explainer.centre_steps(problem, result.frame, cluster):
            lines.append(" = ".join([f"c{index + 1}", *steps, cluster.point(centre)]))
    return lines


def total_lines(result: Result) -> list[str]:
    method = result.prepared.method
    lines = [_sum_line(f"J = {method.formula}", result.costs, result.J)]
    if result.E is not None:
        lines.append(_sum_line("E = Σ‖x − c‖", np.sqrt(result.costs), result.E))
    return lines


def _sum_line(head: str, terms: Floats, total: float) -> str:
    if len(terms) > _MOST_TERMS:
        written = [*map(number, terms[:5].tolist()), "…", number(float(terms[-1]))]
    else:
        written = list(map(number, terms.tolist()))
    return f"{head} = {' + '.join(written)} = {number(total)}"
