"""Whether a table has clusters at all: density valleys, or associated categories."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.distances.metric import ABSOLUTE, MISMATCH
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.engine.search import search
from kmeans_gui.progress import Progress

_SAMPLE_ROWS = 4_000
_ROWS_PER_CLUSTER = 300
_MOST_AXES = 16
_SHUFFLES = 20
_SHUFFLED_VALUES = 200_000
_COMMONEST = 8
_NEIGHBOURS = 8


def valleys(problem: Problem, k: int, progress: Progress, pieces: bool = False) -> Floats:
    """Split the numeric columns in k, and count the points between neighbouring centres.

    Returns (k − 1,) a p-value for each edge of the centres' minimum spanning tree: the chance of
    so few points there if both ends are in one cloud. With `pieces`, k is meant to exceed the
    number of groups, and the tree prefers edges without a valley, because a long group's pieces
    may lie nearer to those of the next group than to each other.
    """
    points = _numbers(problem, max(_SAMPLE_ROWS, _ROWS_PER_CLUSTER * k))
    if not points.any():
        return np.ones(k - 1)
    on_sphere = problem.distance == "cosine" and points.shape[1] > 1
    # Among many columns a clustering finds gaps in anything, and k centres span few directions.
    if not on_sphere:
        points -= points.mean(axis=0)
    axes = np.linalg.svd(points, full_matrices=False).Vh[: min(k - 1 + on_sphere, _MOST_AXES)]
    plain = Problem(points @ axes.T / abs(points).max())
    if plain.distinct(k) < k:
        return np.ones(k - 1)
    centres = search(plain, k, progress=progress).centres
    labels = plain.nearest(centres)
    lengths = np.linalg.norm(centres[:, None] - centres, axis=2)
    links = {*_spanning_tree(lengths), *(_neighbours(lengths) if pieces else ())}
    p_values = np.full((k, k), -1.0)
    for one, other in sorted(links):
        progress(1)
        line = (_angles if on_sphere else _lengths)(plain.points, centres[one], centres[other])
        p_values[one, other] = p_values[other, one] = _valley_p_value(
            *line, labels == one, labels == other
        )
    return np.array([p_values[link] for link in _spanning_tree(-p_values)])


def categories_go_together(problem: Problem) -> bool:
    """Whether the columns are more correlated than when each one of categories is shuffled."""
    categorical = problem.metric.kinds == MISMATCH
    if not categorical.any():
        return False
    most = max(200, _SHUFFLED_VALUES // (_COMMONEST * len(categorical)))
    sample = problem.points[sample_rows(len(problem.points), most)]
    numbers = _standardised(sample[:, ~categorical])
    indicators = [_standardised(_indicators(column)) for column in sample[:, categorical].T]

    def correlation(blocks: list[Floats]) -> float:
        columns = np.hstack([numbers, *blocks])
        return float(np.square(columns.T @ columns).sum())

    rng = np.random.default_rng(0)
    shuffled = [
        correlation([rng.permutation(block) for block in indicators]) for _ in range(_SHUFFLES)
    ]
    # Five deviations, because this statistic has a long upper tail where columns are few.
    return bool(correlation(indicators) > np.mean(shuffled) * (1 + 1e-9) + 5 * np.std(shuffled))


def _indicators(codes: Floats) -> Floats:
    values, counts = np.unique(codes, return_counts=True)
    indicators: Floats = (
        codes[:, None] == values[np.argsort(-counts, kind="stable")[:_COMMONEST]]
    ) * 1.0
    return indicators


def _standardised(columns: Floats) -> Floats:
    centred = columns - columns[0]
    centred -= centred.mean(axis=0)
    lengths = np.linalg.norm(centred, axis=0)
    standardised: Floats = centred[:, lengths > 0] / lengths[lengths > 0]
    return standardised


def _numbers(problem: Problem, most: int) -> Floats:
    """A shuffled sample of the numeric columns, weighed as the method weighs them."""
    rng, metric = np.random.default_rng(0), problem.metric
    points = problem.points[rng.permutation(sample_rows(len(problem.points), most))]
    for column in points.T:
        # The steps between rounded values are no valleys, so spread each value over its step.
        steps = np.diff(np.unique(column))
        if len(steps) > 1:
            column += steps.min() * rng.uniform(-0.5, 0.5, len(column))
    scales = np.where(metric.kinds == ABSOLUTE, metric.weights, 1)
    return (problem.embed(points) * scales)[:, metric.kinds != MISMATCH]


def _neighbours(lengths: Floats) -> Iterator[tuple[int, int]]:
    """Each centre's few nearest, where no third centre lies between the two."""
    squares = lengths**2
    for one, row in enumerate(squares):
        for other in np.argsort(row)[1 : 1 + _NEIGHBOURS].tolist():
            if (row + squares[other] >= row[other]).all():
                yield min(one, other), max(one, other)


def _spanning_tree(lengths: Floats) -> Iterator[tuple[int, int]]:
    """Prim's algorithm, on the (k, k) lengths of the links."""
    outside = np.ones(len(lengths), bool)
    reach, links, newest = np.full(len(lengths), np.inf), np.zeros(len(lengths), int), 0
    for _ in lengths[1:]:
        outside[newest] = False
        links[lengths[newest] < reach] = newest
        reach = np.minimum(reach, lengths[newest])
        newest = int(np.where(outside, reach, np.inf).argmin())
        yield int(links[newest]), newest


def _valley_p_value(along: Floats, across: Floats, *inside: NDArray[np.bool_]) -> float:
    """The chance of so few points between two clusters, if they lie in one unbroken cloud.

    Along any tube through a cloud with a log-concave density (uniform, normal, exponential…),
    the middle is at least as dense as the thinner end.
    """
    radius = max(np.quantile(across[rows], 0.8, method="higher") for rows in inside)
    places = along[across <= radius]
    (low, low_spread), (high, high_spread) = sorted(
        (along[rows].mean(), along[rows].std()) for rows in inside
    )
    if low == high:
        return 1
    low_spread, high_spread = np.maximum([low_spread, high_spread], (high - low) / 50)
    ends = [
        _window(places, low - low_spread, low + low_spread),
        _window(places, high - high_spread, high + high_spread),
    ]
    middles = [
        _window(places, low + margin * low_spread, high - margin * high_spread)
        for margin in (1, 1.5, 2.5)
    ]
    return min(max(_chernoff_bound(*middle, *end) for end in ends) for middle in middles)


def _lengths(points: Floats, start: Floats, end: Floats) -> tuple[Floats, Floats]:
    """Each point's place along the line through two centres, and its distance from that line."""
    length = np.linalg.norm(end - start)
    offsets, direction = (points - start) / length, (end - start) / length
    along = offsets @ direction
    return along, _residual_squares(offsets, along[:, None])


def _angles(points: Floats, start: Floats, end: Floats) -> tuple[Floats, Floats]:
    """As `_lengths`, along the great circle through two directions."""
    plane = points @ np.linalg.qr(np.column_stack([end - start, end + start])).Q
    facing = np.sign(plane[:, 1].sum()) or 1
    return np.arctan2(plane[:, 0], facing * plane[:, 1]), _residual_squares(points, plane)


def _residual_squares(points: Floats, projected: Floats) -> Floats:
    squares: Floats = np.einsum("ij,ij->i", points, points)
    squares -= np.einsum("ij,ij->i", projected, projected)
    return squares.round(9)


def _window(places: Floats, low: float, high: float) -> tuple[int, float]:
    return int(np.count_nonzero((low <= places) & (places < high))), high - low


def _chernoff_bound(count: int, width: float, other_count: int, other_width: float) -> float:
    """Chernoff's bound on a window holding so few points, were it as dense as the other."""
    total = count + other_count
    expected = total * width / (width + other_width) if width > 0 else 0
    if count >= expected:
        return 1
    divergence = other_count * math.log(other_count / (total - expected))
    return math.exp(-divergence - (count * math.log(count / expected) if count else 0))
