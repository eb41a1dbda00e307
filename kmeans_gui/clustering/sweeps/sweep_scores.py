"""The scores of one k in a sweep, which must be quick because there are many."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from kmeans_gui.arrays import Rows
from kmeans_gui.clustering.scoring import Scores
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.engine.scores.silhouette import Silhouette, silhouette
from kmeans_gui.progress import Progress, unwatched

_EXACT_ROWS, _SAMPLED_ROWS = 20_000, 2_000


class SweepScores(Scores):
    """A long table's silhouette is that of a sample, the same for every k so that they compare."""

    def silhouettes(
        self, progress: Progress = unwatched, every_row: bool = False
    ) -> Silhouette | None:
        if every_row or len(self.space.points) <= _EXACT_ROWS or callable(self.space.distance):
            return super().silhouettes(progress, every_row)
        return self._of_sample

    @cached_property
    def _of_sample(self) -> Silhouette | None:
        labels, k, rows = self.labels(), len(self.centres), self.space.cached(_sample)
        # One row stands for a cluster too small to be drawn.
        missed = [(labels == j).argmax() for j in np.setdiff1d(range(k), labels[rows])]
        rows = np.union1d(rows, np.array(missed, np.intp))
        found = silhouette(self.space.like(self.space.points[rows]), labels[rows], k)
        return found and replace(found, estimated=True)


def _sample(space: MetricSpace) -> Rows:
    return sample_rows(len(space.points), _SAMPLED_ROWS)
