"""The two half-steps of fuzzy c-means: memberships from the centres, then centres from them."""

from dataclasses import replace

import numpy as np

from kmeans_gui.arrays import Floats, Labels, frozen
from kmeans_gui.engine.distances.memberships import membership_batches
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.methods.fuzzy.weighted_means import WeightedMeans, weighted_means
from kmeans_gui.engine.methods.manhattan_means import Means
from kmeans_gui.engine.methods.stepper import Stepper, fill_empty
from kmeans_gui.engine.starts.start_rules import all_differ
from kmeans_gui.progress import Progress

STILL = 1e-8
"""Centres have stopped once no coordinate moves by more than this share of √(J ÷ n)."""
# A total that has fallen by this factor has lost too many digits.
_STEEP_FALL = 1000.0


def is_still(before: Floats, after: Floats, mean_cost: float, tolerance: float = STILL) -> bool:
    allowed = tolerance * mean_cost**0.5 + 2 * np.spacing(abs(after))
    return bool((abs(after - before) <= allowed).all())


class CMeans(Stepper):
    """A frame's memberships are those of its `basis`. A row's label is its largest."""

    def __init__(self, space: MetricSpace, k: int) -> None:
        super().__init__(space, k)
        assert space.fuzziness is not None
        self._fuzziness = space.fuzziness
        self._weighed: tuple[Floats, WeightedMeans] | None = None

    def start(self, centres: Floats) -> Frame:
        if not all_differ(centres):  # Two centres in one place would never part.
            centres, _ = fill_empty(self.space, centres, self.space.nearest(centres))
        return super().start(centres)

    def assign(self, last: Frame, progress: Progress) -> Frame:
        centres = last.centres
        J = self._weigh(centres, progress).J
        labels = self.space.nearest(centres, progress=lambda _share: progress(1))
        changed = int(np.count_nonzero(labels != self.labels))
        self.labels = labels
        return Frame(Phase.ASSIGN, last.iteration + 1, centres, J, centres, changed)

    def update(self, last: Frame, progress: Progress) -> Frame:
        means, masses, before = self._weigh(last.basis, progress)
        J = before - float(masses @ np.square(means - last.basis).sum(axis=1))
        update = replace(last, phase=Phase.UPDATE, centres=means, J=J)
        if before > _STEEP_FALL * J:
            return replace(update, J=float(self.costs(update, self.labels).sum()))
        return update

    def settled(self, update: Frame) -> bool:
        return is_still(update.basis, update.centres, update.J / len(self.space.points))

    def costs(self, frame: Frame, labels: Labels, points: Floats | None = None) -> Floats:
        parts = [
            (shares**self._fuzziness * self.space.terms(rows, frame.centres)).sum(axis=1)
            for rows, shares in membership_batches(self.space, frame.basis, points)
        ]
        return np.concatenate(parts)

    def centres_of(self, labels: Labels) -> Floats:
        return frozen(Means(self.space, self.k).centres_of(labels))

    def _weigh(self, centres: Floats, progress: Progress) -> WeightedMeans:
        """Both half-steps need the same pass over the rows."""
        if self._weighed is None or self._weighed[0] is not centres:
            found = weighted_means(self.space.points, centres, self._fuzziness, progress)
            self._weighed = centres, found
        return self._weighed[1]
