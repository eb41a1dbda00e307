"""k-medoids by PAM: BUILD, then the best swap of a row for a medoid in each step."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from kmeans_gui.arrays import Floats, Labels, Rows, frozen
from kmeans_gui.engine.distances import named
from kmeans_gui.engine.distances.function_metric import FUNCTION_ROWS, FunctionMetric
from kmeans_gui.engine.distances.matrix_metric import MATRIX, matrix_metric
from kmeans_gui.engine.distances.metric import TIE, Metric
from kmeans_gui.engine.distances.pairwise import first_least, nearest_distinct_rows
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.methods.kmedoids.medoids import Medoids
from kmeans_gui.engine.methods.kmedoids.swap_costs import MedoidSet
from kmeans_gui.engine.methods.stepper import Stepper
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.engine.starts.start_rules import Start
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, portion, unwatched

METRICS = {
    "euclidean": named.euclidean,
    "manhattan": named.manhattan,
    "cosine": named.cosine,
    "gower": named.gower,
    MATRIX: matrix_metric,
}
EXACT_ROWS = 10_000
SAMPLE_ROWS = 5_000
_MOST_PAIRS = 20_000_000


def local_optima(_space: MetricSpace) -> set[frozenset[int]]:
    """A cache of the medoids on which searches ended. No swap improves them, so none is tried."""
    return set()


def medoid_metric(space: MetricSpace) -> Metric:
    if callable(space.distance):
        return FunctionMetric.of(space.distance, space.points)
    return METRICS[space.distance](space)


def weighed_rows(space: MetricSpace) -> Rows:
    """The rows on which every swap is evaluated: all of them, or a large table's sample."""
    count = len(space.points)
    if callable(space.distance):
        return sample_rows(count, FUNCTION_ROWS)
    return sample_rows(count, count if count <= EXACT_ROWS else SAMPLE_ROWS)


def caveat(space: MetricSpace, k: int) -> str | None:
    weighed = len(weighed_rows(space))
    if weighed == len(space.points):
        return None
    return tr(
        "In the manner of CLARA, swaps were shortlisted on a sample of {count} rows. "
        "J and the clusters are those of all rows.",
        count=f"{weighed:,}",
    )


def swap_costs(
    space: MetricSpace,
    medoids: ArrayLike,
    candidate_rows: ArrayLike,
    progress: Progress = unwatched,
) -> Floats:
    """(candidates, k) J over all rows after swapping each candidate for each medoid."""
    medoid_set = MedoidSet(space, np.arange(len(space.points)), medoids)
    return medoid_set.costs(np.asarray(candidate_rows, np.intp), progress)[:, :-1]


def build(space: MetricSpace, k: int, seed: int, progress: Progress) -> Floats:
    """PAM's start: add one medoid at a time, each the row that lowers J most."""
    rows = built(space, weighed_rows(space), k, progress).medoids
    return space.points[nearest_distinct_rows(space, space.points[rows])]


BUILD = Start("build", mark("BUILD (greedy)"), False, build)


def built(space: MetricSpace, rows: Rows, k: int, progress: Progress) -> MedoidSet:
    """BUILD among `rows`. If they hold fewer than k distinct points, medoids repeat."""
    medoid_set = MedoidSet(space, rows, [])
    # A row's gain only shrinks as medoids are added, so most need not be evaluated again.
    gains = np.full(len(rows), np.inf)
    for index in range(k):
        J, costs = medoid_set.J, np.full(len(rows), np.inf)
        due = np.argsort(-gains, kind="stable")[: 256 if index > 1 else None]
        while len(due):
            costs[due] = medoid_set.costs(rows[due], portion(progress, index, k))[:, -1]
            gains[due] = J - costs[due]
            due = np.flatnonzero(np.isinf(costs) & (gains + J * (TIE - 1) >= J - costs.min()))
        medoid_set.add(rows[first_least(costs)])
    return medoid_set


def candidates_for(medoid_set: MedoidSet, progress: Progress) -> Rows:
    """The candidate rows that a step evaluates on the whole table, in table order."""
    space, sample = medoid_set.space, weighed_rows(medoid_set.space)
    if len(sample) == len(medoid_set.rows):
        return sample
    trial = MedoidSet(space, sample, medoid_set.medoids)
    promise = trial.costs(sample, progress)[:, :-1].min(axis=1)
    promise[trial.nearest == 0] = np.inf
    count = 16 if callable(space.distance) else max(120, 4 * len(trial.medoids))
    # A sample can miss a few far-off rows that deserve a medoid of their own.
    remote = medoid_set.nearest.argmax()
    return np.union1d(sample[promise.argsort(kind="stable")[:count]], [remote])


class Pam(Stepper):
    """An update swaps one medoid and reassigns the rows, since a swap is judged by J after both."""

    def start(self, centres: Floats) -> Frame:
        medoids = nearest_distinct_rows(self.space, centres)
        frame = super().start(frozen(self.space.points[medoids]))
        return replace(frame, detail=Medoids(tuple(medoids)))

    def assign(self, last: Frame, progress: Progress) -> Frame:
        if last.phase is Phase.UPDATE:
            iteration, detail = last.iteration + 1, Medoids(last.centre_rows)
            return replace(last, phase=Phase.ASSIGN, iteration=iteration, changed=0, detail=detail)
        frame = replace(last, phase=Phase.ASSIGN, iteration=1)
        frame, self.labels = self._assigned(frame, last.centre_rows, progress)
        return frame

    def update(self, last: Frame, progress: Progress) -> Frame:
        unchanged = replace(last, phase=Phase.UPDATE, changed=0)
        if frozenset(last.centre_rows) in self.space.cached(local_optima):
            return unchanged
        rows = np.arange(len(self.space.points))
        medoid_set = MedoidSet(self.space, rows, last.centre_rows, portion(progress, 0, 4))
        candidates = candidates_for(medoid_set, portion(progress, 1, 4))
        costs = medoid_set.costs(candidates, portion(progress, 2, 4))[:, :-1]
        place, cluster = divmod(first_least(costs), self.k)
        row, medoids = int(candidates[place]), list(last.centre_rows)
        swap = cluster, medoids[cluster], row
        medoids[cluster] = row
        if costs[place, cluster] * TIE >= last.J:
            return unchanged
        frame, labels = self._assigned(unchanged, tuple(medoids), portion(progress, 3, 4))
        if frame.J * TIE >= last.J:  # A user's d(x, x) may be above 0.
            return unchanged
        self.labels = labels
        return replace(frame, detail=Medoids(tuple(medoids), swap))

    def settled(self, update: Frame) -> bool:
        return Medoids.of(update).swap is None

    def centres_of(self, labels: Labels) -> Floats:
        return np.array([self._medoid(self.space.points[labels == j]) for j in range(self.k)])

    def updated(self, centres: Floats, labels: Labels, progress: Progress = unwatched) -> Frame:
        """A swap depends on the medoids alone, so the labels are not used."""
        return self.update(self.assign(self.start(frozen(centres)), progress), progress)

    def _medoid(self, members: Floats) -> Floats:
        """(d,) the member nearest to all the others; in a large cluster, the best of a sample."""
        candidates = members[:: 1 + len(members) ** 2 // _MOST_PAIRS]
        medoid: Floats = candidates[self.space.terms(members, candidates).sum(axis=0).argmin()]
        return medoid

    def _assigned(
        self, frame: Frame, medoids: tuple[int, ...], progress: Progress
    ) -> tuple[Frame, Labels]:
        centres = frozen(self.space.points[list(medoids)])
        labels = self.space.nearest(centres, progress=progress)
        # A user's function may put two medoids no distance apart; each keeps its own cluster.
        repairs = tuple((j, row) for j, row in enumerate(medoids) if labels[row] != j)
        labels[list(medoids)] = range(self.k)
        return replace(
            frame,
            centres=centres,
            basis=centres,
            J=float(self.space.costs(centres, labels).sum()),
            changed=int(np.count_nonzero(labels != self.labels)),
            repairs=repairs,
            detail=Medoids(medoids),
        ), labels
