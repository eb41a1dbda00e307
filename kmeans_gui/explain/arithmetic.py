"""Members, centres and totals written out term by term."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.grouping import members
from kmeans_gui.engine.methods.method import BATCH
from kmeans_gui.engine.methods.written_centre import MOST_COLUMNS, WrittenCluster, listed_rows
from kmeans_gui.engine.scores.indices import centre_gaps
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import tr

MOST_TERMS = 40
T = TypeVar("T")


def update_lines(result: Result) -> list[str]:
    """Such as c1 = ((0 + 2 + 1)/3, (0 + 2 + 1)/3) = (1, 1), for each centre."""
    problem, features = result.prepared.problem, result.prepared.features
    explainer = problem.method.explainer
    lines = []
    clusters = members(result.point_labels, result.k)
    for index, centre in enumerate(result.centres.tolist()):
        rows = explainer.written_rows(problem, clusters[index])
        columns = list(zip(*features.decode(features.points[listed_rows(rows)]), strict=True))
        cluster = WrittenCluster(index, rows, columns[:MOST_COLUMNS], centre)
        if steps := explainer.centre_steps(problem, result.frame, cluster):
            lines.append(" = ".join([f"c{index + 1}", *steps, cluster.point(centre)]))
    return lines


def member_lines(result: Result) -> list[str]:
    """Such as C1 = {x1, x5}, for each cluster."""
    prepared = result.prepared
    lines = [] if prepared.problem.fuzziness is None else [tr("By largest membership:")]
    for index, rows in enumerate(members(result.point_labels, result.k)):
        names = ", ".join(_abridged(rows, lambda row: member_name(prepared, row)))
        size = f", n = {len(rows):,}" * (len(rows) > MOST_TERMS)
        lines.append(f"C{index + 1} = {{{names}}}{size}")
    return lines


def member_name(prepared: PreparedData, point: int) -> str:
    """In a set, a bare row number would read as a value."""
    title = prepared.row_title(point)
    return f"x{title}" if title.isdigit() else title


def total_lines(result: Result) -> list[str]:
    """The totals in the frame, under a label. An update has those of its assignment first."""
    frame, used = result.frame, tr("To the centres used:")
    at_once = assigns_at_once(result, frame)
    if frame.phase is not Phase.UPDATE:
        return [used, *_totals(result)] if at_once else _totals(result)
    before = [used, *_assignment_totals(result)] if at_once else []
    return [*before, tr("After the update:"), *_totals(result), *_between_lines(result)]


def assigns_at_once(result: Result, frame: Frame) -> bool:
    """Whether the frame's iteration measures every row against one set of centres."""
    problem = result.prepared.problem
    return not problem.method.grows and (problem.update == BATCH or frame.iteration <= 1)


def has_variation(result: Result) -> bool:
    """Whether J is a sum of squares, to which the variation between centres can be compared."""
    return "b" in result.prepared.method.scores


def added(terms: Floats) -> str:
    return " + ".join(_abridged(terms, number))


def sum_line(head: str, terms: Floats, total: float) -> str:
    return " = ".join([head, *[added(terms)] * (len(terms) > 1), number(total)])


def _totals(result: Result) -> list[str]:
    lines = _cluster_sums(result)
    lines.append(sum_line(f"J = {result.prepared.method.formula}", result.costs, result.J))
    if result.E is not None:
        lines.append(sum_line("E = Σ‖x − c‖", np.sqrt(result.costs), result.E))
    return lines + _variation_lines(result, result.frame, result.J)


def _assignment_totals(result: Result) -> list[str]:
    index = result.assignment_index
    frame, J, terms = result.frames[index], result.history.J_at(index), np.empty(0)
    if len(result.point_labels) <= MOST_TERMS:  # A few terms are not worth a pass over many rows.
        terms = result.history.stepper.costs(frame, result.history.labels_at(index))
    head = f"J = {result.prepared.method.formula}"
    return [sum_line(head, terms, J), *_variation_lines(result, frame, J)]


def _cluster_sums(result: Result) -> list[str]:
    """A fuzzy row's term is shared among the clusters, so it belongs in no one cluster's sum."""
    if result.prepared.problem.fuzziness is not None or result.k == 1:
        return []
    symbol = "SSE" if has_variation(result) else "J"
    shares = (result.costs[rows] for rows in members(result.point_labels, result.k))
    return [sum_line(f"{symbol}(C{j})", own, float(own.sum())) for j, own in enumerate(shares, 1)]


def _variation_lines(result: Result, frame: Frame, J: float) -> list[str]:
    if not has_variation(result) or len(frame.centres) == 1:
        return []
    squares, lines = centre_gaps(frame.centres), []
    for name, power, terms in ("BCV", "", np.sqrt(squares)), ("b", "²", squares):
        total = float(terms.sum())
        line = sum_line(f"{name} = Σ‖cᵢ − cⱼ‖{power}", terms, total)
        ratio = f"; {name}/WCV = {number(total)} ÷ {number(J)} = {number(total / J)}" if J else ""
        lines.append(line + ratio)
    return lines


def _between_lines(result: Result) -> list[str]:
    """The total sum of squares splits in two only about the means."""
    if not result.prepared.method.can_hold or result.k == 1:
        return []
    between, total = number(result.between_ss), number(result.total_ss)
    return [
        f"SSB = Σ n‖c − x̄‖² = {between}; TSS = J + SSB = {number(result.J)} + {between} = {total}"
    ]


def _abridged(items: Sequence[T] | np.ndarray, written: Callable[[T], str]) -> list[str]:
    if len(items) > MOST_TERMS:
        return [*map(written, items[:5]), "…", written(items[-1])]
    return list(map(written, items))
