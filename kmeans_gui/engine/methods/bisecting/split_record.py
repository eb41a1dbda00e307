"""What a frame of bisecting k-means records, and the labels that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Detail, Frame
from kmeans_gui.progress import Progress, unwatched


@dataclass(frozen=True, eq=False)
class Split(Detail):
    """The half with the cluster's first row keeps its number; the other takes the next free one."""

    stored_as = "split"

    cluster: int
    pivots: Floats
    """(2, d) a row of the cluster joins the half whose pivot is nearer."""
    sizes: tuple[int, int]
    SSE: float
    """The cluster's sum of squares before the split."""
    halves: tuple[float, float]
    """The two sums of squares after it."""
    gains: Floats
    """(k,) the fall in J that each cluster's split offered; NaN for one that could not win."""

    def fits(self, k: int, rows: int) -> bool:
        return (
            0 <= self.cluster < k - 1
            and self.gains.shape == (k - 1,)
            and self.pivots.shape[:-1] == (2,)
        )


def splits_in(frames: Sequence[Frame]) -> list[Split]:
    """In order, so that split i made cluster i + 1."""
    return [frame.detail for frame in frames if isinstance(frame.detail, Split)]


def follow_splits(
    space: MetricSpace, splits: Sequence[Split], points: Floats, progress: Progress = unwatched
) -> Labels:
    """(m,) where each of the points (m, d) ends, going down the tree."""
    members = [np.arange(len(points))]
    labels = np.zeros(len(points), np.int32)
    for new, split in enumerate(splits, 1):
        progress(new / (len(splits) + 1))
        rows = members[split.cluster]
        leaving = space.nearest(split.pivots, points.take(rows, axis=0)) == 1
        members[split.cluster] = rows[~leaving]
        members.append(rows[leaving])
        labels[members[-1]] = new
    return labels
