"""The tables of a run: its points, centres, history and totals, and a sweep's criteria."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.step_titles import step_title
from kmeans_gui.clustering.sweeps.criteria import ABOVE_NOISE, GAP, criterion_title
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.display_table import (
    DisplayTable,
    Mark,
    coordinates,
    distinct,
    numbers,
    words,
)


def input_table(table: Table) -> DisplayTable:
    return DisplayTable(tr("Points"), table.columns, len(table.columns))


def labelled_table(
    table: Table, labels: Ints, costs: Floats, result: Result, extra: Sequence[Column] = ()
) -> DisplayTable:
    """A table's rows, each with its label (-1 for none) and its term of J, by `result`."""
    counted = np.add(labels, 1, dtype=float)
    counted[labels < 0] = np.nan
    added = [numbers(tr("cluster"), counted)]
    if any(result.given_names):
        names = result.cluster_names
        added.append(Column.of_codes(tr("cluster name"), labels, names, Role.IGNORED))
    added += [numbers(tr(result.prepared.method.term), costs), *extra]
    typed = len(table.columns)
    columns = (*table.columns, *distinct([*table.columns, *added])[typed:])
    return DisplayTable(tr("Points"), columns, typed, labels, typed)


def points_table(result: Result, silhouettes: Floats | None = None) -> DisplayTable:
    """The original rows, in order, with what the run says of each."""
    prepared = result.prepared
    own = prepared.method.explainer.point_columns(prepared.problem, result.frame)
    extra = [numbers(title, prepared.per_row(values, np.nan)) for title, values in own.items()]
    if silhouettes is not None:
        extra.append(numbers(tr("silhouette"), prepared.per_row(silhouettes, np.nan)))
    costs = prepared.per_row(result.costs, np.nan)
    return labelled_table(prepared.table, result.labels, costs, result, extra)


def marked_if_unfinished(table: DisplayTable, result: Result) -> DisplayTable:
    """With a last column that names the frame, if the run goes on beyond it.

    Unlike a line of comment, a column leaves a CSV readable by any program.
    """
    if result.stop:
        return table
    codes = np.zeros(table.rows, np.int32)
    frame = Column.of_codes(tr("unfinished run"), codes, (step_title(result),), Role.IGNORED)
    return replace(table, columns=(*table.columns, distinct([*table.columns, frame])[-1]))


def method_columns(result: Result, frames: Sequence[Frame]) -> list[Column]:
    """The method's own columns, such as the medoid's row, for each centre of these frames."""
    explainer, row_title = result.prepared.method.explainer, result.prepared.row_title
    parts = [explainer.centre_columns(frame, row_title) for frame in frames]
    return [words(title, (text for part in parts for text in part[title])) for title in parts[0]]


def history_table(result: Result) -> DisplayTable:
    """A row for each centre at the start and after each iteration, with that iteration's totals."""
    prepared = result.prepared
    # Of an iteration's several steps, only those that move a centre are listed, and the last.
    shown = [
        index
        for index, frame in enumerate(result.frames)
        if frame.phase is not Phase.ASSIGN
        and (
            result.history.stepper.ends_iteration(frame)
            or frame.centres is not result.frames[index - 1].centres
        )
    ]
    if result.found_by_search:
        shown = shown[-1:]  # The iterations only confirm the search's centres.
    frames = [result.frames[index] for index in shown]
    ks = [len(frame.centres) for frame in frames]
    clusters = np.concatenate([np.arange(k) for k in ks])
    columns = [
        numbers(tr("iteration"), np.repeat([frame.iteration for frame in frames], ks)),
        numbers(tr("cluster"), clusters + 1),
        *method_columns(result, frames),
    ]
    visited = [prepared.method.explainer.visited_row(frame) for frame in frames]
    if any(row is not None for row in visited):
        titles = ["" if row is None else prepared.row_title(row) for row in visited]
        columns.append(words(tr("after row"), np.repeat(titles, ks).tolist()))
    columns += coordinates(result.columns, np.vstack([result.centres_in(f) for f in frames]))
    changed = [frame.changed if frame.iteration else np.nan for frame in frames]
    columns.append(numbers(tr(prepared.method.explainer.changed_title), np.repeat(changed, ks)))
    columns.append(numbers("J", np.repeat([result.history.J_at(index) for index in shown], ks)))
    if "E" in prepared.method.scores:
        columns.append(numbers("E", np.repeat([result.history.E_at(index) for index in shown], ks)))
    return DisplayTable(tr("Centres by iteration"), distinct(columns), 0, clusters, 1)


def sweep_table(sweep: Sweep, other: Sweep | None = None) -> DisplayTable:
    columns = [numbers("k", sweep.k), numbers("J", sweep.J)]
    blanks = [np.nan] * len(sweep.k)
    if other is not None:
        columns.append(numbers(f"J ({other.start_title})", [*other.J, *blanks][: len(blanks)]))
    columns += [numbers(criterion_title(name), sweep.values(name)) for name in sweep.criteria]
    columns.append(numbers(criterion_title(ABOVE_NOISE), sweep.values(ABOVE_NOISE)))
    if sweep.gaps:
        gaps, errors = zip(*sweep.gaps, strict=True)
        columns += [numbers(criterion_title(GAP), gaps), numbers(tr("Standard error"), errors)]
    marks: dict[tuple[int, int], Mark] = {}
    if sweep.complete:
        marks[sweep.k.index(sweep.best_k[0]), 0] = "best"
    return DisplayTable(tr("Choose k"), tuple(columns), marks=marks)


@dataclass(frozen=True)
class Total:
    """One of the headline numbers, with its formula and its meaning."""

    symbol: str
    formula: str
    meaning: str
    value: float | None


def totals(result: Result | None, method: Method | None = None) -> list[Total]:
    """Without a result, those of `method` with no values."""
    method = result.prepared.method if result else method
    assert method is not None
    shown = [Total("J", method.formula, tr(method.objective), result.J if result else None)]
    if "E" in method.scores:
        shown.append(
            Total("E", "Σ‖x − c‖", tr("sum of unsquared distances"), result.E if result else None)
        )
    if "partition_coefficient" in method.scores:
        meaning = tr("partition coefficient: 1 for sharp clusters, 1 ÷ k for none")
        shown.append(
            Total("PC", "Σu² ÷ n", meaning, result.partition_coefficient if result else None)
        )
    if "b" in method.scores:
        meaning = tr("sum of squared distances between all pairs of centres")
        shown.append(Total("b", "Σ‖cᵢ − cⱼ‖²", meaning, result.b if result else None))
    if "b_over_w" in method.scores:
        meaning = tr("b over w, where w is J. It has no upper limit, and is not R²")
        shown.append(
            Total("b/w", tr("b ÷ J, not R²"), meaning, result.b_over_w if result else None)
        )
        # Before the first assignment there are no clusters to explain anything.
        share = result.r_squared if result and result.is_assigned else None
        meaning = tr("share of the total sum of squares that lies between clusters")
        shown.append(Total("R²", tr("between ÷ total"), meaning, share))
    return shown
