"""k-medians: Manhattan distances, and the median of each column as the centre."""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.methods.centre_update import PerClusterUpdate


class Medians(PerClusterUpdate):
    def centre(self, rows: Rows) -> Floats:
        columns = self.problem.points.take(rows, axis=0).T.copy()
        half = len(rows) // 2
        # One partition and a maximum are several times as fast as np.median's two partitions.
        columns.partition(half)
        upper = columns[:, half]
        return upper if len(rows) % 2 else np.add(columns[:, :half].max(axis=1), upper) / 2
