"""How strong the evidence for clusters is: the silhouette, against that of matched noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.batch_kmeans import batch_kmeans
from kmeans_gui.engine.choose_k.matched_noise import MatchedNoise
from kmeans_gui.engine.compiled.kernel import kernel, vectorised
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.progress import Progress, portion, unwatched

FEWEST_TO_TEST = 20
"""Noise of fewer rows often looks as clustered as any table, so the test has little power."""
SIGNIFICANT = 3
"""The excess, in standard deviations, that noise seldom reaches at any k."""

_SETS = 10
_RESTARTS = 2
_USUAL_ROWS, _MOST_ROWS, _ROWS_PER_CLUSTER = 400, 1000, 20
_MOST_ANCHORS = 12
_LEAST_DEVIATION = 0.005
_REASONABLE = 0.5
"""Kaufman and Rousseeuw call a structure reasonable when its silhouette is above this."""


class Evidence(StrEnum):
    STRONG = "strong"
    MODERATE = "moderate"
    WEAK = "weak"
    NONE = "none"


@dataclass(frozen=True, eq=False)
class NoiseComparison:
    """For each k; NaN where k is 1, or more than half the rows."""

    rows: int
    silhouettes: Floats
    """Of the sample, clustered as the noise is."""
    excess: Floats
    """Over the silhouette of the noise that comes closest, in that noise's standard deviations."""

    @property
    def evidence(self) -> Evidence:
        apart = self.silhouettes > _REASONABLE
        if (clear := self.excess >= 2 * SIGNIFICANT).any():
            return Evidence.STRONG if (clear & apart).any() else Evidence.MODERATE
        hinted = self.rows < FEWEST_TO_TEST and (apart & (self.excess >= 1)).any()
        return Evidence.WEAK if hinted or (self.excess >= SIGNIFICANT).any() else Evidence.NONE


def compare_with_noise(
    space: MetricSpace, ks: Sequence[int], progress: Progress = unwatched
) -> NoiseComparison:
    """A Monte Carlo test: a sample of the rows and each set of noise get the same treatment.

    That is k-means in Euclidean coordinates whatever the method, because the question is about
    the data.
    """
    most = min(max(_USUAL_ROWS, _ROWS_PER_CLUSTER * ks[-1]), _MOST_ROWS)
    noise = MatchedNoise(space, most, lambda _share: progress(0))
    rows, rng = len(noise.sample), np.random.default_rng(0)
    silhouettes, excess = np.full((2, len(ks)), np.nan)
    testable = np.array([1 < k <= rows / 2 for k in ks])
    if testable.any():
        tested = np.array(ks)[testable].tolist()
        own = _silhouettes([noise.sample], tested, rng, portion(progress, 0, 5))[0]
        sets = [make(rng) for make in (noise.uniform, noise.normal) for _ in range(_SETS)]
        some = anchors(tested)
        found = _silhouettes(sets, some, rng, lambda share: progress(0.2 + 0.8 * share))
        excesses = [
            (own - np.interp(tested, some, kind.mean(axis=0)))
            / np.interp(tested, some, kind.std(axis=0, ddof=1).clip(_LEAST_DEVIATION))
            for kind in np.split(found, 2)
        ]
        silhouettes[testable], excess[testable] = own, np.min(excesses, axis=0)
    return NoiseComparison(rows, silhouettes, excess)


def anchors(ks: Sequence[int]) -> list[int]:
    """The values of k at which noise is clustered. Its curves are smooth enough to interpolate."""
    if len(ks) <= _MOST_ANCHORS:
        return list(ks)
    places = np.geomspace(1, len(ks), _MOST_ANCHORS).round().astype(int) - 1
    return [ks[place] for place in np.unique(places)]


def _silhouettes(
    sets: list[Floats], ks: list[int], rng: np.random.Generator, progress: Progress
) -> Floats:
    """(sets, ks) the mean silhouette of each set of points, clustered at each k."""
    points = np.vstack(sets)
    samples = np.split(np.arange(len(points)), len(sets))
    labels = []
    for place, k in enumerate(ks):
        report = portion(portion(progress, 0, 2), place, len(ks))
        report(0)
        labels.append(batch_kmeans(points, samples, k, _RESTARTS, rng, report))
    found = np.empty((len(sets), len(ks)))
    for index, each in enumerate(sets):
        distances = _distances(each)
        for place, by_set in enumerate(labels):
            progress(0.5 + 0.5 * index / len(sets))
            found[index, place] = _mean_silhouette(distances, by_set[index])
    return found


def _distances(points: Floats) -> Floats:
    centred = points - points.mean(axis=0)
    squares = centred @ (-2 * centred.T)
    lengths = squares.diagonal() / -2
    squares += lengths
    squares += lengths[:, None]
    distances: Floats = np.sqrt(np.abs(squares, out=squares), out=squares)
    return distances


def _mean_silhouette(distances: Floats, labels: Labels) -> float:
    """From the (m, m) distances, which a small set can afford and every k shares."""
    sizes, each = np.bincount(labels), np.arange(len(labels))
    if np.count_nonzero(sizes) < 2:
        return 0.0
    sums = np.zeros((len(sizes), len(labels)))
    _add_by_cluster.sized(distances.size)(distances, labels, sums)
    others = sizes[labels] - 1
    within = sums[labels, each] / np.maximum(others, 1)
    sums[labels, each] = np.inf
    outside = (sums[sizes > 0] / sizes[sizes > 0, None]).min(axis=0)
    scale = np.maximum(within, outside)
    defined = (others > 0) & (scale > 0)
    return float(((outside - within)[defined] / scale[defined]).sum() / len(labels))


@kernel
def _add_by_cluster(distances: Floats, labels: Labels, sums: Floats) -> None:
    """As a product of matrices, this would spend longer waking threads than adding."""
    for row in range(len(labels)):
        total, line = sums[labels[row]], distances[row]
        for i in vectorised(len(line)):
            total[i] += line[i]
