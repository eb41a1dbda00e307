"""A toy method whose k grows and whose labels are not the nearest centres'.

Each iteration cuts the largest cluster in two at the mean of its first column.
"""

from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.arrays import frozen
from kmeans_gui.engine.frames import Detail, Frame, Phase
from kmeans_gui.engine.methods.explainer import Explainer
from kmeans_gui.engine.methods.kmeans import KMEANS
from kmeans_gui.engine.methods.method import Solution
from kmeans_gui.engine.methods.stepper import Stepper

# The first cut, at x = 7, leaves x = 8 with the far group although the other centre is nearer.
POINTS = [[0, 0], [1, 1], [2, 0], [3, 1], [6, 0], [8, 1], [14, 0], [22, 1]]


@dataclass(frozen=True)
class Cuts(Detail):
    stored_as = "cuts"

    made: tuple[tuple[int, float], ...] = ()
    """(cluster, x) for each cut so far."""

    def labels(self, points):
        labels = np.zeros(len(points), np.int32)
        for new, (cluster, x) in enumerate(self.made, 1):
            labels[(labels == cluster) & (points[:, 0] > x)] = new
        return labels


class Cutter(Stepper):
    def start(self, centres):
        middle = frozen([self.space.points.mean(axis=0)])
        return Frame(Phase.START, 0, middle, np.nan, middle, detail=Cuts())

    def assign(self, last, progress):
        self.labels = self.labels_for([last])
        J = float(self.costs(last, self.labels).sum())
        return replace(last, phase=Phase.ASSIGN, iteration=last.iteration + 1, J=J, changed=0)

    def update(self, last, progress):
        if len(last.centres) == self.k:
            return replace(last, phase=Phase.UPDATE)
        largest = int(np.bincount(self.labels).argmax())
        cuts = Cuts((*last.detail.made, (largest, float(last.centres[largest, 0]))))
        before, self.labels = self.labels, cuts.labels(self.space.points)
        moved = self.moved_to(self.centres_of(self.labels), last)
        changed = int((before != self.labels).sum())
        return replace(moved, basis=moved.centres, changed=changed, detail=cuts)

    def settled(self, update):
        return len(update.centres) == self.k

    def labels_for(self, frames):
        return self.classify(frames, self.space.points)

    def classify(self, frames, points, progress=None):
        return frames[-1].detail.labels(points)

    def centres_of(self, labels):
        return np.array([self.space.points[labels == j].mean(axis=0) for j in np.unique(labels)])

    def updated(self, centres, labels, progress=None):
        return replace(self.start(centres), centres=self.centres_of(labels))


class CutExplainer(Explainer):
    converged_sentence = "There are k clusters."

    def mentions_assignment(self, update):
        return False

    def update(self, frames, row_title):
        made = frames[-1].detail.made
        return f"Cluster {made[-1][0] + 1} was cut at {made[-1][1]:g}." if made else "No cut."

    def centre_columns(self, frame, row_title):
        return {"cut from": ["", *(str(cluster + 1) for cluster, _ in frame.detail.made)]}

    def point_columns(self, space, frame):
        return {"nearest": space.nearest(frame.centres) + 1.0}


CUTS = replace(
    KMEANS,
    name="cuts",
    title="Cuts",
    stepper=Cutter,
    search=lambda space, k, *_: Solution(space.points[:k], np.inf),
    explainer=CutExplainer(),
    detail=Cuts,
    by_nearest_centre=False,
    grows=True,
    can_hold=False,
)
