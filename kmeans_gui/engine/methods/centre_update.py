"""The update shared by methods that find each centre from its own cluster's rows alone."""

from abc import abstractmethod

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.grouping import members
from kmeans_gui.engine.methods.stepper import Stepper
from kmeans_gui.progress import Progress


class PerClusterUpdate(Stepper):
    def __init__(self, space: MetricSpace, k: int) -> None:
        super().__init__(space, k)
        self._centred = self.labels.copy()
        self._centres = np.empty((k, space.points.shape[1]))

    @abstractmethod
    def centre(self, rows: Rows) -> Floats:
        """(d,) the point that minimises these rows' share of J."""

    def update(self, last: Frame, progress: Progress) -> Frame:
        moved = np.flatnonzero(self.labels != self._centred)
        touched = np.zeros(self.k + 1, bool)  # The extra entry is for unassigned rows (−1).
        touched[self.labels[moved]] = touched[self._centred[moved]] = True
        centres = self._centres.copy()
        for cluster, rows in enumerate(members(self.labels, self.k)):
            if touched[cluster]:
                progress(cluster / self.k)
                centres[cluster] = self.centre(rows)
        self._centred, self._centres = self.labels.copy(), centres
        return self.moved_to(centres, last)
