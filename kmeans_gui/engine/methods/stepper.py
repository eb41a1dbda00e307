"""The two half-steps, which a method supplies to the one loop in `Run`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.arrays import Floats, Labels, frozen
from kmeans_gui.engine.distances.pairwise import farthest_row
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame, Phase, Repairs
from kmeans_gui.progress import Progress, unwatched


class Stepper(ABC):
    """Turns the last frame into the next. Most methods need only supply `update`.

    If `progress` raises, the same call must be able to start again. A saved run is resumed by
    setting `labels` and passing its last frame, so all other state must follow from those two.
    """

    def __init__(self, space: MetricSpace, k: int) -> None:
        self.space = space
        self.k = k
        self.labels: Labels = np.full(len(space.points), -1, np.int32)
        """(n,) the labels of the last frame returned; −1 before the first assignment."""

    def start(self, centres: Floats) -> Frame:
        """The first frame, from the starting centres (k, d)."""
        return Frame(Phase.START, 0, centres, np.nan, centres)

    def start_from(self, labels: Labels, centres: Floats) -> Frame:
        """The first frame, from a partition (n,) and its centres. Most methods need only those."""
        return self.start(centres)

    def assign(self, last: Frame, progress: Progress) -> Frame:
        """Give each row to its nearest centre, and a row to each cluster left empty."""
        labels = self.space.nearest(last.centres, progress=progress)
        centres, repairs = fill_empty(self.space, last.centres, labels)
        J = float(self.space.costs(centres, labels).sum())
        changed = int(np.count_nonzero(labels != self.labels))
        self.labels = labels
        return Frame(Phase.ASSIGN, last.iteration + 1, centres, J, last.centres, changed, repairs)

    @abstractmethod
    def update(self, last: Frame, progress: Progress) -> Frame:
        """Move the centres. An update that relabels sets `labels`, and gives a new `basis`."""

    def moved_to(self, centres: Floats, last: Frame) -> Frame:
        """The update frame in which the rows keep their clusters and the centres (k, d) move."""
        J = float(self.space.costs(centres, self.labels).sum())
        return replace(last, phase=Phase.UPDATE, centres=frozen(centres), J=J)

    def ends_iteration(self, update: Frame) -> bool:
        """False if the iteration takes further steps, as when rows are visited one by one."""
        return True

    def settled(self, update: Frame) -> bool:
        """Whether a further iteration would change nothing."""
        return update.changed == 0

    def final(self, update: Frame) -> Frame:
        """The frame on which the run stops, without the rounding errors of running totals."""
        return update

    def labels_for(self, frames: Sequence[Frame]) -> Labels:
        """(n,) a fresh array of the labels in the last of `frames`, which begin at the start.

        Frames with the same `basis` array and `repairs` must have the same labels. This method,
        `classify` and `costs` may be called during a step, so they must not use its state.
        """
        labels = self.space.nearest(frames[-1].basis)
        for cluster, row in frames[-1].repairs:
            labels[row] = cluster
        return labels

    def classify(
        self, frames: Sequence[Frame], points: Floats, progress: Progress = unwatched
    ) -> Labels:
        """(m,) the clusters that new points (m, d) would join after `frames`."""
        return self.space.nearest(frames[-1].centres, points, progress)

    def costs(self, frame: Frame, labels: Labels, points: Floats | None = None) -> Floats:
        """(n,) each row's term of J in a frame that has these labels; or that of new `points`."""
        return self.space.costs(frame.centres, labels, points)

    def centres_of(self, labels: Labels) -> Floats:
        """(k, d) the centres of these k clusters. It may change the stepper's state."""
        firsts = self.space.points[np.unique(labels, return_index=True)[1]]
        return self.updated(firsts, labels).centres

    def updated(self, centres: Floats, labels: Labels, progress: Progress = unwatched) -> Frame:
        """One update from these centres and labels, on a stepper that no run is using."""
        frame = self.start(frozen(centres))
        self.labels = labels.copy()
        return self.update(replace(frame, phase=Phase.ASSIGN), progress)


StepperFactory = Callable[[MetricSpace, int], Stepper]
"""Called as `new_stepper(space, k)`; usually a subclass of `Stepper`."""


def fill_empty(space: MetricSpace, centres: Floats, labels: Labels) -> tuple[Floats, Repairs]:
    """Give each empty cluster the row farthest from its own centre, emptying no other.

    Changes `labels` (n,) in place. Returns the centres (k, d), each repaired one on its row.
    """
    sizes = np.bincount(labels, minlength=len(centres))
    if sizes.all():
        return centres, ()
    costs = space.costs(centres, labels)
    moved, repairs = centres.copy(), []
    for cluster in np.flatnonzero(sizes == 0).tolist():
        row = farthest_row(costs)
        while sizes[labels[row]] == 1:
            costs[row] = 0
            row = farthest_row(costs)
        sizes[labels[row]] -= 1
        sizes[cluster], labels[row], moved[cluster] = 1, cluster, space.points[row]
        repairs.append((cluster, row))
        # Exclude its duplicates too: two centres on one point would leave one empty again.
        equally_far = np.flatnonzero(costs == costs[row])
        copies = (space.embedded[equally_far] == space.embedded[row]).all(axis=1)
        costs[equally_far[copies]] = 0
    return frozen(moved), tuple(repairs)
