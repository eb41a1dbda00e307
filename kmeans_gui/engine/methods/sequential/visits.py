"""What a frame of sequential updates records, and the labels that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Labels
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Detail, Frame

NO_MOVES: Labels = np.empty((0, 3), np.int32)


@dataclass(frozen=True, eq=False)
class Visits(Detail):
    """This step visited the rows from `first` up to `stop`. Before the first pass both are n."""

    stored_as = "visits"

    first: int
    stop: int
    moves: Labels
    """(m, 3) the row, its old cluster and its new one, for each move so far in this pass."""
    given: Labels | None = None
    """(n,) in the first frame, the partition that the run starts from, if one was given."""

    @staticmethod
    def of(frame: Frame) -> "Visits":
        assert isinstance(frame.detail, Visits)
        return frame.detail

    @property
    def moved(self) -> bool:
        """Whether a row moved in this step."""
        return bool(len(self.moves) and self.moves[-1, 0] >= self.first)

    def fits(self, k: int, rows: int) -> bool:
        given = self.given
        return (
            0 <= self.first <= self.stop <= rows
            and self.moves.shape[1:] == (3,)
            and bool(((self.moves >= 0) & (self.moves < (rows, k, k))).all())
            and (given is None or (given.shape == (rows,) and 0 <= given.min() <= given.max() < k))
        )


def labels_after(space: MetricSpace, frames: Sequence[Frame]) -> Labels:
    """(n,) the first assignment, with every move since."""
    given = Visits.of(frames[0]).given
    labels = space.nearest(frames[0].centres) if given is None else given.copy()
    for cluster, row in frames[1].repairs if len(frames) > 1 else ():
        labels[row] = cluster
    done = NO_MOVES
    for frame in frames:
        if (moves := Visits.of(frame).moves) is not done:
            labels[moves[:, 0]], done = moves[:, 2], moves
    return labels
