"""The gap statistic of Tibshirani, Walther and Hastie."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.batch_kmeans import batch_kmeans
from kmeans_gui.engine.choose_k.evidence import anchors
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.progress import Progress, portion, unwatched

_REFERENCES = 10
_RESTARTS = 2
_REFERENCE_ROWS, _ROWS_PER_CLUSTER, _MOST_ROWS = 500, 50, 5_000
_AXES_ROWS = 3_000


def gap_statistic(
    problem: Problem,
    ks: Sequence[int],
    J: Sequence[float],
    seed: int = 0,
    progress: Progress = unwatched,
) -> list[tuple[float, float]]:
    """For each k, how far log J lies below that of uniform noise, and the standard error."""
    rows, gaps = len(problem.points), [(math.nan, math.nan)] * len(ks)
    defined = [k for k, cost in zip(ks, J, strict=True) if cost > 0 and k < rows]
    if not defined:
        return gaps
    sides, rng = _box_sides(problem.points, progress), np.random.default_rng(seed)
    size = min(rows, max(_REFERENCE_ROWS, _ROWS_PER_CLUSTER * defined[-1]), _MOST_ROWS)
    # Every k gets the same noise, so that their gaps compare fairly.
    noise = sides / sides.max() * rng.random((_REFERENCES * size, len(sides)))
    samples, some = np.split(np.arange(len(noise)), _REFERENCES), anchors(defined)
    logs = np.empty((len(some), _REFERENCES))
    for place, k in enumerate(some):
        progress(place / len(some))
        found = batch_kmeans(noise, samples, k, _RESTARTS, rng, portion(progress, place, len(some)))
        costs = list(map(_sum_of_squares, np.split(noise, _REFERENCES), found))
        logs[place] = np.log(costs) + math.log((rows - k) / (size - k)) + 2 * math.log(sides.max())
    errors = logs.std(axis=1) * math.sqrt(size / rows + 1 / _REFERENCES)
    for place, k in enumerate(ks):
        if k in defined:
            mean, error = (np.interp(math.log(k), np.log(some), y) for y in (logs.mean(1), errors))
            gaps[place] = float(mean - math.log(J[place])), float(error)
    return gaps


def gap_merits(gaps: Sequence[tuple[float, float]], eligible: NDArray[np.bool_]) -> Floats:
    """The gaps, with all that are within one standard error of the highest counted as equal."""
    values, errors = np.where(eligible, np.transpose(gaps), np.nan)
    if np.isnan(values).all():
        return np.full(len(gaps), np.nan)
    merits: Floats = np.minimum(values, (values - errors)[np.nanargmax(values)])
    return merits


def _sum_of_squares(points: Floats, labels: Labels) -> float:
    sizes = np.maximum(np.bincount(labels), 1)
    means = np.column_stack([np.bincount(labels, column) / sizes for column in points.T])
    return float(np.square(points - means[labels]).sum())


def _box_sides(points: Floats, progress: Progress) -> Floats:
    """The sides of the smaller of two boxes around the points: by columns, or by principal axes.

    Where the spread is alike in all directions the principal axes are arbitrary, and their box
    is far larger than the data.
    """
    sample = points[sample_rows(len(points), _AXES_ROWS)]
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
