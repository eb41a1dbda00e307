"""Lloyd's iteration for k-means."""

import numpy as np

from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.stepper import Stepper
from kmeans_gui.progress import Progress


class Lloyd(Stepper):
    def update(self, last: Frame, progress: Progress) -> Frame:
        points = self.problem.points
        origin = np.where(abs(points[0]) > 1024 * np.ptp(points[:256], axis=0), points[0], 0)
        sums = [np.bincount(self.labels, column) for column in (points - origin).T]
        return self.moved_to(origin + (sums / np.bincount(self.labels)).T, last)
