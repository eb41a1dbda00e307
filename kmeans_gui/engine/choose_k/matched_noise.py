"""A sample of the rows in Euclidean coordinates, and noise like it but without clusters."""

from statistics import NormalDist

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.distances.function_metric import FUNCTION_ROWS, LookedUpMetric
from kmeans_gui.engine.distances.metric import MISMATCH, SQUARED
from kmeans_gui.engine.distances.pairwise import pair_terms
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.progress import Progress

_MOST_AXES = 24
_COMMONEST = 12
_ROUNDING = 1e-9
_SHAPES = np.linspace(0, 3, 31)


class MatchedNoise:
    """Noise with the sample's size, means, covariances, rounding and category counts."""

    def __init__(self, space: MetricSpace, most_rows: int, progress: Progress) -> None:
        numbers, self._categories = _coordinates(space, most_rows, progress)
        self._on_sphere = space.metric.by_direction
        self.sample = np.hstack([numbers, *self._categories])
        if numbers.shape[1] > _MOST_AXES:
            # Among many columns, clusters show on the first principal axes.
            left, lengths, _ = np.linalg.svd(numbers - numbers.mean(axis=0), full_matrices=False)
            numbers, self._on_sphere = (left * lengths)[:, :_MOST_AXES], False
            self.sample = np.hstack([numbers, *self._categories])
        self._mean, self._least = numbers.mean(axis=0), numbers.min(axis=0)
        centred = numbers - self._mean
        _, lengths, axes = np.linalg.svd(centred, full_matrices=False)
        self._loadings = (lengths[:, None] * axes)[lengths > _ROUNDING * lengths.max(initial=0)]
        # Where the spread is alike in all directions, the principal axes are arbitrary.
        upright = (
            np.square(np.ptp(centred, axis=0)).sum()
            <= np.square(np.ptp(centred @ axes.T, axis=0)).sum()
        )
        if upright and len(self._loadings) == len(self._mean):
            self._loadings = axes.T @ self._loadings
        self._skews = _lognormal_shapes(centred)
        self._steps = np.array([_step(column) for column in numbers.T])
        self._binary = [j for j, column in enumerate(numbers.T) if len(np.unique(column)) == 2]

    def uniform(self, rng: np.random.Generator) -> Floats:
        """Spread evenly over the smaller box: along the columns, or the principal axes."""
        return self._finished(self._spread(rng.random(self._shape)), rng)

    def normal(self, rng: np.random.Generator) -> Floats:
        """One normal cloud, with each column as skewed as the sample's.

        Without the skew, the long tail of incomes or sales would pass for a cluster.
        """
        cloud = self._spread(rng.standard_normal(self._shape))
        deviations = cloud.std(axis=0)
        skewed = np.expm1(self._skews * _divided(cloud, deviations)) / self._skews
        skewed -= skewed.mean(axis=0)
        return self._finished(_divided(skewed, skewed.std(axis=0)) * deviations, rng)

    @property
    def _shape(self) -> tuple[int, int]:
        return len(self.sample), len(self._loadings)

    def _spread(self, draws: Floats) -> Floats:
        """Independent columns, changed as little as gives them exactly the sample's covariances."""
        left, _, right = np.linalg.svd(draws - draws.mean(axis=0), full_matrices=False)
        spread: Floats = left @ right @ self._loadings
        return spread

    def _finished(self, centred: Floats, rng: np.random.Generator) -> Floats:
        numbers = centred + self._mean
        if self._on_sphere:
            lengths = np.linalg.norm(numbers, axis=1, keepdims=True)
            numbers = _divided(numbers, lengths) * np.linalg.norm(self.sample[0])
        else:
            # Or the steps between answers on a scale of 1 to 5 would pass for clusters.
            whole = _divided(numbers - self._least, self._steps).round()
            numbers = self._least + whole * self._steps
            # A column of yes and no can have no third value, and keeps its count of each.
            for j in self._binary:
                numbers[centred[:, j].argsort(), j] = np.sort(self.sample[:, j])
        return np.hstack([numbers, *(rng.permutation(block) for block in self._categories)])


def _coordinates(
    space: MetricSpace, most_rows: int, progress: Progress
) -> tuple[Floats, list[Floats]]:
    """The numeric columns, and indicators for each column of categories, as the metric weighs."""
    metric = space.metric
    if isinstance(metric, LookedUpMetric):
        rows = sample_rows(len(space.points), min(most_rows, FUNCTION_ROWS))
        return _principal_coordinates(pair_terms(space, rows, rows, progress)), []
    points = space.embedded[sample_rows(len(space.points), most_rows)]
    scales = np.sqrt(metric.weights) if SQUARED in metric.kinds else metric.weights
    named = metric.kinds == MISMATCH
    # A large offset would cost the distances their digits. Directions must keep their origin.
    numbers = (points - points[0] * (not metric.by_direction))[:, ~named] * scales[~named]
    blocks = [
        _indicators(codes) * scale / np.sqrt(2)
        for codes, scale in zip(points.T[named], scales[named], strict=True)
    ]
    unit = max(float(abs(part).max(initial=0)) for part in (numbers, *blocks)) or 1.0
    return numbers / unit, [block / unit for block in blocks]


def _principal_coordinates(distances: Floats) -> Floats:
    """Classical scaling: points whose Euclidean distances come closest to these."""
    squares = np.square(distances / (distances.max() or 1.0))
    squares -= squares.mean(axis=0)
    values, vectors = np.linalg.eigh((squares.mean(axis=1, keepdims=True) - squares) / 2)
    # Sibson's rule: an axis no longer than the longest imaginary one is only distortion.
    real = values >= min(abs(values[0]), values[-1])
    points: Floats = (vectors * np.sqrt(values.clip(0)))[:, real][:, -_MOST_AXES:]
    return points


def _indicators(codes: Floats) -> Floats:
    values, counts = np.unique(codes, return_counts=True)
    commonest = values[np.argsort(-counts, kind="stable")[:_COMMONEST]]
    indicators: Floats = (codes[:, None] == commonest) * 1.0
    return indicators


def _lognormal_shapes(columns: Floats) -> Floats:
    """For each column, the σ of the lognormal that is as skewed; negative for a left tail.

    The match is with an ideal sample of the same size, which is less skewed than its population.
    """
    normal = [NormalDist().inv_cdf((rank + 0.5) / len(columns)) for rank in range(len(columns))]
    ideal, skewness = _skewness(np.exp(np.outer(normal, _SHAPES))), _skewness(columns)
    shapes: Floats = np.copysign(np.interp(abs(skewness), ideal, _SHAPES) + _ROUNDING, skewness)
    return shapes


def _skewness(columns: Floats) -> Floats:
    scores = _divided(columns - columns.mean(axis=0), columns.std(axis=0))
    skewness: Floats = (scores * scores * scores).mean(axis=0)
    return skewness


def _step(column: Floats) -> float:
    """The least difference between two values, to which they may have been rounded."""
    steps = np.diff(np.unique(column))
    return max(float(steps.min()), _ROUNDING) if len(steps) else 0.0


def _divided(values: Floats, by: Floats) -> Floats:
    return values / np.where(by > 0, by, 1.0)
