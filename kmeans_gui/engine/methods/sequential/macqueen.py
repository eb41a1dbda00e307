"""MacQueen's k-means, as R has it: one assignment and update, then passes over the rows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels, frozen
from kmeans_gui.engine.compiled.kernel import kernel, subroutine
from kmeans_gui.engine.distances.metric import TIE, row_work
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.methods.manhattan_means import Means
from kmeans_gui.engine.methods.sequential.visits import NO_MOVES, Visits, labels_after
from kmeans_gui.progress import Progress

MOST_STEPPED_ROWS = 200
"""In a longer table a step is a whole pass, so that the run has few frames."""
_PIECE_WORK = 20_000_000
_ROUNDING = 1e-9


class MacQueen(Means):
    """The first half of a step relabels the rows that it visits; the second settles the means."""

    def __init__(self, space: MetricSpace, k: int) -> None:
        super().__init__(space, k)
        self._rows = len(space.points)
        self._before_passes = Visits(self._rows, self._rows, NO_MOVES)
        # Hamerly's bound: a row is not measured until the centres have drifted by its allowance.
        self._allowances = np.full(self._rows, -np.inf)
        self._drift = 0.0
        self._drifted_to: Floats | None = None

    def start(self, centres: Floats) -> Frame:
        return replace(super().start(centres), detail=self._before_passes)

    def start_from(self, labels: Labels, centres: Floats) -> Frame:
        return replace(self.start(centres), detail=replace(self._before_passes, given=labels))

    def assign(self, last: Frame, progress: Progress) -> Frame:
        if last.phase is Phase.START:
            return replace(self._first_assignment(last, progress), detail=self._before_passes)
        before = Visits.of(last)
        first = before.stop % self._rows
        stop = self._rows if self._rows > MOST_STEPPED_ROWS else first + 1
        labels, running, moves = self._visit(last.centres, first, stop, progress)
        so_far, centres, J, basis = before.moves if first else NO_MOVES, last.centres, last.J, None
        if len(moves):
            so_far = np.concatenate([so_far, moves])
            # The rows of a whole pass met the centres on their way, not where they began.
            centres = running if stop > first + 1 else centres
            self.labels, basis = labels, frozen(centres)
            J = float(self.space.costs(centres, labels).sum())
        return Frame(
            Phase.ASSIGN,
            last.iteration + (first == 0),
            centres,
            J,
            last.basis if basis is None else basis,
            len(so_far),
            detail=Visits(first, stop, so_far),
        )

    def update(self, last: Frame, progress: Progress) -> Frame:
        if last.iteration <= 1 or Visits.of(last).moved:
            return super().update(last, progress)
        return replace(last, phase=Phase.UPDATE)

    def ends_iteration(self, update: Frame) -> bool:
        return Visits.of(update).stop == self._rows

    def settled(self, update: Frame) -> bool:
        return self.ends_iteration(update) and update.changed == 0

    def labels_for(self, frames: Sequence[Frame]) -> Labels:
        return labels_after(self.space, frames)

    def _first_assignment(self, start: Frame, progress: Progress) -> Frame:
        if (given := Visits.of(start).given) is None:
            return super().assign(start, progress)
        self.labels = given.copy()
        J = float(self.costs(start, given).sum())
        return replace(start, phase=Phase.ASSIGN, iteration=1, J=J, changed=self._rows)

    def _visit(
        self, centres: Floats, first: int, stop: int, progress: Progress
    ) -> tuple[Labels, Floats, Labels]:
        """The labels (n,), the running means (k, d) and the moves (m, 3) after these rows."""
        space = self.space
        if self._drifted_to is not None and centres is not self._drifted_to:
            shifts = space.costs(centres, np.arange(self.k), self._drifted_to)
            self._drift += float(space.as_distance(shifts).max())
        self._drifted_to = centres
        labels, running = self.labels.copy(), centres.T.copy()
        sizes, reach = np.bincount(labels, minlength=self.k), np.zeros(1)
        work = row_work(*centres.shape)
        visit, piece = _visit_rows.sized(self._rows * work), 1 + _PIECE_WORK // work
        bounds = (self._allowances, self._drift, reach)
        for begin in range(first, stop, piece):
            progress(begin / self._rows)
            arguments = (space.points, space.metric.squared, centres, running, sizes, labels)
            visit(begin, min(begin + piece, stop), *arguments, *bounds)
        rows = np.flatnonzero(labels != self.labels)
        moves = np.column_stack([rows, self.labels[rows], labels[rows]]).astype(np.int32)
        return labels, frozen(running.T), moves


@subroutine
def _shift_mean(point: Floats, share: float, mean: Floats, origin: Floats, squared: bool) -> float:
    """Move a mean by `share` of the way to `point`. Returns its distance from `origin`."""
    total = 0.0
    for column in range(len(point)):
        mean[column] += (point[column] - mean[column]) * share
        difference = mean[column] - origin[column]
        total += difference * difference if squared else abs(difference)
    return total**0.5 if squared else total


@kernel
def _visit_rows(
    first: int,
    stop: int,
    points: Floats,
    squared: bool,
    origins: Floats,
    running: Floats,
    sizes: NDArray[np.intp],
    labels: Labels,
    allowances: Floats,
    drift: float,
    reach: Floats,
) -> None:
    """`running` (d, k) holds the means, and `reach` the farthest that one has been from `origins`.

    `drift` bounds how far any centre had travelled before it came to `origins` (k, d).
    """
    k = len(sizes)
    terms = np.empty(k)
    for row in range(first, stop):
        own = labels[row]
        if allowances[row] > (drift + reach[0]) * (1 + _ROUNDING) or sizes[own] == 1:
            continue
        terms[:] = 0.0
        for column in range(points.shape[1]):
            value = points[row, column]
            for j in range(k):
                difference = value - running[column, j]
                terms[j] += difference * difference if squared else abs(difference)
        least, second, nearest = np.inf, np.inf, 0
        for j in range(k - 1, -1, -1):
            if terms[j] <= least * TIE:
                nearest = j
            second = min(second, max(least, terms[j]))
            least = min(least, terms[j])
        if nearest == own:
            if squared:
                least, second = np.sqrt(least), np.sqrt(second)
            allowances[row] = (second * (1 - _ROUNDING) - least) / 2 + drift - reach[0]
            continue
        labels[row], allowances[row] = nearest, -np.inf
        for cluster, change in ((np.int64(own), -1), (np.int64(nearest), 1)):
            sizes[cluster] += change
            share = change / sizes[cluster]
            away = _shift_mean(points[row], share, running[:, cluster], origins[cluster], squared)
            reach[0] = max(reach[0], away)
