"""The gap statistic of Tibshirani, Walther and Hastie."""

import math
from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.engine.search import search
from kmeans_gui.progress import Progress, portion, unwatched

_REFERENCES = 10
_REFERENCE_ROWS = 3_000
_ROWS_PER_CLUSTER = 100


def gap_statistic(
    problem: Problem,
    ks: Sequence[int],
    J: Sequence[float],
    seed: int = 0,
    progress: Progress = unwatched,
) -> list[tuple[float, float]]:
    """For each k, how far log J lies below that of uniform noise, and the standard error."""
    rows, sides = len(problem.points), _box_sides(problem.points, progress)
    gaps = []
    for place, (k, cost) in enumerate(zip(ks, J, strict=True)):
        if cost <= 0 or k >= rows:
            gaps.append((math.nan, math.nan))
            continue
        # One seed for every k gives each the same noise, so that their gaps compare fairly.
        rng, logs = np.random.default_rng(seed), np.empty(_REFERENCES)
        size = min(rows, max(_REFERENCE_ROWS, _ROWS_PER_CLUSTER * k))
        for index in range(_REFERENCES):
            report = portion(portion(progress, place, len(ks)), index, _REFERENCES)
            noise = Problem(sides / sides.max() * rng.random((size, len(sides))))
            logs[index] = math.log(search(noise, k, seed, report).J * (rows - k) / (size - k))
        gap = logs.mean() + 2 * math.log(sides.max()) - math.log(cost)
        gaps.append((float(gap), float(logs.std() * math.sqrt(size / rows + 1 / _REFERENCES))))
    return gaps


def _box_sides(points: Floats, progress: Progress) -> Floats:
    """The sides of the smaller of two boxes around the points: by columns, or by principal axes.

    Where the spread is alike in all directions the principal axes are arbitrary, and their box
    is far larger than the data.
    """
    sample = points[sample_rows(len(points), _REFERENCE_ROWS)]
    axes = np.linalg.svd(sample - sample.mean(axis=0), full_matrices=False).Vh
    low, high = np.full(len(axes), np.inf), np.full(len(axes), -np.inf)
    for batch in np.array_split(points, 1 + points.size // 500_000):
        progress(0)
        turned = axes @ (batch - points[0]).T
        low, high = np.minimum(low, turned.min(axis=1)), np.maximum(high, turned.max(axis=1))
    smaller: Floats = min(
        np.ptp(points, axis=0), high - low, key=lambda sides: float(sides @ sides)
    )
    return smaller
