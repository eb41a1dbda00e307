"""Spherical k-means: cosine distances, and the mean direction as the centre."""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances.pairwise import gather
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.methods.centre_update import PerClusterUpdate, mean


class Directions(PerClusterUpdate):
    def start(self, centres: Floats) -> Frame:
        self.problem.embed(centres)  # Refuses a centre without a direction before the run begins.
        return super().start(centres)

    def centre(self, rows: Rows) -> Floats:
        directions = gather(self.problem, rows)
        middle = mean(directions)
        length = np.linalg.norm(middle)
        # Where the directions cancel out, every direction is as good as any other.
        return middle / length if length > 1e-14 else directions[0]
