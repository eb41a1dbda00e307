"""A step as one would write it on paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.step_titles import step_title
from kmeans_gui.data.table.table import Column
from kmeans_gui.engine.distances.metric import TIE
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.methods.explainer import Measurements, Options
from kmeans_gui.explain.arithmetic import member_lines, total_lines, update_lines
from kmeans_gui.explain.held_assignment import is_held
from kmeans_gui.explain.narration import assignment, start_working, stop_reason, update
from kmeans_gui.i18n.formatting import number, point
from kmeans_gui.i18n.messages import in_turn, mark, tr
from kmeans_gui.tables.display_table import DisplayTable, Mark, numbers, words
from kmeans_gui.tables.paged import PAGE_ROWS, Pages

_MOST_COORDINATES = 6
# The most characters for one point's coordinates, and for all the centres' together, that still
# leave the distance and cluster columns in view.
_SHORT_POINT, _SHORT_CENTRES = 16, 32
_REPORTED_ROWS, _REPORTED_K, _REPORTED_ITERATIONS = 40, 10, 20


@dataclass(frozen=True)
class Passage:
    heading: str
    table: DisplayTable | None
    lines: tuple[str, ...]


class WorkedStep:
    """The iteration that `result` is in. At the start, the assignment that is about to be made.

    With `roots`, squared distances are shown unsquared.
    """

    def __init__(self, result: Result, roots: bool = False) -> None:
        if is_held(result):
            result = Result.at(result.prepared, result.settings, result.history, result.index)
        self.result = result
        self.roots = roots and result.prepared.problem.metric.squared
        self._index = result.assignment_index
        self._frame = result.frames[self._index]

    def distances(self) -> Pages:
        """Each point's distance to each centre."""
        if (found := self._measurements) is not None:
            return Pages(found.rows, partial(self._measured, found))
        return Pages(np.arange(len(self.result.point_labels)), self._distances)

    def options(self) -> Pages | None:
        """The alternatives that this update compared, such as swaps, if the method lists any."""
        result, prepared = self.result, self.result.prepared
        if result.frame.phase is not Phase.UPDATE:
            return None
        found = prepared.method.explainer.options(
            prepared.problem, result.frames, prepared.row_title
        )
        if found is None or not len(found.rows):
            return None
        return Pages(found.rows, partial(self._options, found))

    def assign_lines(self) -> list[str]:
        result = self.result
        if self._frame.phase is Phase.START:
            lines = [tr(result.prepared.method.explainer.start_sentence)]
        else:
            lines = assignment(result)
        if result.prepared.features.transformed:
            lines.append(
                tr("The table and J use the scaled values; the centres below are in data units.")
            )
        return lines

    def centre_lines(self) -> list[str]:
        """Lists the centres that the distances refer to, if the headers have no room for them."""
        if self._centres_fit or self._measurements is not None:
            return []
        centres = ", ".join(f"c{j + 1} = {centre}" for j, centre in enumerate(self._centres))
        return [tr("The distances are to {centres}.", centres=centres)]

    def update_lines(self) -> list[str]:
        result, prepared = self.result, self.result.prepared
        own = prepared.method.explainer.workings(
            prepared.problem, result.frames, prepared.row_title
        )
        if result.frame.phase is Phase.START:
            own = [*start_working(result), *own]
        sets = member_lines(result) if result.is_assigned else []
        if result.frame.phase is not Phase.UPDATE:
            return [*own, *sets, *total_lines(result)]
        return [
            *own,
            update(result),
            *sets,
            *update_lines(result),
            *total_lines(result),
            self._verdict(),
        ]

    def _verdict(self) -> str:
        result, settings = self.result, self.result.settings
        if not result.history.stepper.ends_iteration(result.frame):
            return tr("The pass goes on with the next row.")
        lines = []
        if settings.tol is not None and result.iterations > 1:
            measure = result.history.E_at if settings.tol_on == "E" else result.history.J_at
            before, now = (
                measure(result.history.end_of(result.iterations - 1)),
                measure(result.index),
            )
            change = (
                mark("{measure} rose by {now} − {before} = {drop}.")
                if now > before * TIE
                else mark("{measure} dropped by {before} − {now} = {drop}.")
            )
            lines.append(
                tr(
                    change,
                    measure=settings.tol_on,
                    before=number(before),
                    now=number(now),
                    drop=number(abs(before - now)),
                )
            )
        goes_on = tr("The clustering changed in this iteration, so the run goes on.")
        return in_turn([*lines, stop_reason(result) if result.stop else goes_on])

    @cached_property
    def _measurements(self) -> Measurements | None:
        prepared = self.result.prepared
        return prepared.method.explainer.measurements(prepared.problem, self.result.frames)

    @cached_property
    def _labels(self) -> tuple[NDArray[np.int32] | None, NDArray[np.int32]]:
        """The labels before and after the assignment."""
        history = self.result.history
        # Compare with the previous assignment, so that rows moved by an update show as changed.
        before = history.labels_at(self._index - 2) if self._frame.iteration > 1 else None
        return before, history.labels_at(self._index)

    @cached_property
    def _against(self) -> Frame:
        """The frame whose centres the points are measured against."""
        return self.result.frames[max(self._index - 1, 0)]

    @cached_property
    def _centres(self) -> list[str]:
        return self._written(self.result.places_in(self._against))

    @cached_property
    def _centres_fit(self) -> bool:
        return sum(map(len, self._centres)) <= _SHORT_CENTRES

    @cached_property
    def _points_fit(self) -> bool:
        first = self.result.prepared.features.points[:PAGE_ROWS]
        return first.shape[1] <= 2 or max(map(len, self._written(first))) <= _SHORT_POINT

    def _distances(self, points: Rows) -> DisplayTable:
        problem, (before, after) = self.result.prepared.problem, self._labels
        terms = problem.terms(problem.points[points], self._against.centres)
        least = terms <= terms.min(axis=1, keepdims=True) * TIE
        repaired = {row for _, row in self._frame.repairs}
        by_nearest = problem.method.by_nearest_centre
        notes = []
        for row, ties in zip(points.tolist(), least.sum(axis=1), strict=True):
            said = [tr("tie: lowest wins")] if ties > 1 and by_nearest else []
            if row in repaired:
                said.append(tr("taken by the empty cluster"))
            if before is not None and before[row] != after[row]:
                said.append(tr("changed from {cluster}", cluster=before[row] + 1))
            notes.append("; ".join(said))
        shown = problem.as_distance(terms) if self.roots else terms
        titles = [tr("{d} to c{j}", d=self._symbol, j=j + 1) for j in range(terms.shape[1])]
        in_full = [f"{title} {centre}" for title, centre in zip(titles, self._centres, strict=True)]
        left, right = self._identities(points)
        columns = (
            *left,
            *map(numbers, in_full if self._centres_fit else titles, shown.T),
            numbers(tr("cluster"), after[points] + 1),
            words(tr("note"), notes),
        )
        marks: dict[tuple[int, int], Mark] = {
            (i, len(left) + j): "best" for i, j in np.argwhere(least).tolist()
        }
        marks |= {(i, len(columns) - 1): "flag" for i, note in enumerate(notes) if note}
        tips = dict(enumerate(in_full, len(left)))
        return DisplayTable(
            tr("Distances"), (*columns, *right), 0, after[points], len(columns) - 2, marks, tips
        )

    def _measured(self, found: Measurements, points: Rows) -> DisplayTable:
        """The method's own table of distances."""
        problem, labels = self.result.prepared.problem, self.result.point_labels[points]
        terms = found.terms(points)
        shown = problem.as_distance(terms) if self.roots else terms
        titles = [tr("{d} to c{j}", d=self._symbol, j=j + 1) for j in found.clusters]
        left, right = self._identities(points)
        columns = [
            *left,
            *map(numbers, titles, shown.T),
            *(numbers(title, values) for title, values in found.extra(points).items()),
            numbers(tr("cluster"), labels + 1),
        ]
        swatch = len(columns) - 1
        least = np.argwhere(terms <= terms.min(axis=1, keepdims=True) * TIE).tolist()
        marks: dict[tuple[int, int], Mark] = {(i, len(left) + j): "best" for i, j in least}
        if found.notes:
            notes = found.notes(points)
            marks |= {(i, len(columns)): "flag" for i, note in enumerate(notes) if note}
            columns.append(words(tr("note"), notes))
        return DisplayTable(tr("Distances"), (*columns, *right), 0, labels, swatch, marks)

    @property
    def _symbol(self) -> str:
        return "d²" if self.result.prepared.problem.metric.squared and not self.roots else "d"

    def _options(self, options: Options, points: Rows) -> DisplayTable:
        left, right = self._identities(points)
        marks: dict[tuple[int, int], Mark] = {}
        if options.chosen is not None:
            row, column = options.chosen
            marks = {
                (i, len(left) + column): "best" for i in np.flatnonzero(points == row).tolist()
            }
        columns = (*left, *map(numbers, options.headers, options.values(points).T), *right)
        title = self.result.prepared.method.explainer.options_title
        return DisplayTable(tr(title) if title else "", columns, marks=marks)

    def _written(self, points: Floats) -> list[str]:
        """Scaled numbers, so that the distances can be checked, and categories by name."""
        features = self.result.prepared.features
        return list(map(_short, features.with_words(points)))

    def _identities(self, points: Rows) -> tuple[list[Column], list[Column]]:
        """The columns that go before the numbers, and those that go after them."""
        prepared = self.result.prepared
        rows = words(tr("row"), map(prepared.row_title, points.tolist()))
        places = words(tr("point"), self._written(prepared.features.points[points]))
        return ([rows, places], []) if self._points_fit else ([rows], [places])


def is_short(result: Result) -> bool:
    """Whether the table and the run are small enough to read through, step by step."""
    return (
        len(result.point_labels) <= _REPORTED_ROWS
        and result.k <= _REPORTED_K
        and result.iterations <= _REPORTED_ITERATIONS
    )


def worked_steps(result: Result, roots: bool = False) -> list[Passage]:
    """Every step up to `result`; none unless it `is_short`."""
    if not is_short(result):
        return []
    passages = []
    last = result.index
    if result.found_by_search:  # One iteration shows that nothing moves. The next only repeats it.
        last = min(last, result.history.end_of(1))
    for index in range(1, last + 1):
        # The last step of an iteration that takes several shows the work of them all.
        if (
            index < result.history.end_of(result.frames[index].iteration) - 1
            and index < result.index - 1
        ):
            continue
        then = Result.at(result.prepared, result.settings, result.history, index)
        worked, heading = WorkedStep(then, roots), step_title(then, half=True)
        if then.frame.phase is Phase.ASSIGN:
            lines = (*worked.centre_lines(), *worked.assign_lines())
            passages.append(Passage(heading, worked.distances().whole(), lines))
        else:
            options = worked.options()
            if result.prepared.method.explainer.has_tree:  # A split is measured once it is made.
                passages.pop()
                options = worked.distances()
            passages.append(
                Passage(heading, options.whole() if options else None, tuple(worked.update_lines()))
            )
    return passages


def _short(values: Sequence[float | str]) -> str:
    more = ["…"] if len(values) > _MOST_COORDINATES else []
    return point([*values[:_MOST_COORDINATES], *more], 4)
