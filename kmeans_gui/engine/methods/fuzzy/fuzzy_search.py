"""Find best for fuzzy c-means: relocated centres, iterated with Anderson's acceleration."""

import math

import numpy as np

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.fuzzy.cmeans import STILL, is_still
from kmeans_gui.engine.methods.fuzzy.weighted_means import weighted_means
from kmeans_gui.engine.methods.kmeans.coreset import coreset
from kmeans_gui.engine.methods.kmeans.hartigan import WeightedPoints
from kmeans_gui.engine.methods.method import Improved, Solution
from kmeans_gui.engine.starts.start_rules import kmeans_plus_plus
from kmeans_gui.progress import Progress, portion

_CELLS_PER_CLUSTER, _FEWEST_BRANCHES = 32, 22
_MOST_PATIENCE, _SMALL_TABLE_PATIENCE = 24, 16
_CANDIDATES = 4
_LOOKAHEAD = 30
"""A trial stops when this many more drops in J like the last would still not beat the best."""
_ROUGH, _SAME = 1e-3, 1e-5
_REMEMBERED = 8
_MOST_ITERATIONS = 500
_ROUNDING = 1 + 1e-13


def search_fuzzy(
    space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
) -> Solution:
    """A large table is explored on its coreset; only the best found goes on with all rows."""
    assert space.fuzziness is not None
    rng, rows = np.random.default_rng(seed), WeightedPoints(space.points, np.empty(0))
    branches = max(_FEWEST_BRANCHES, math.isqrt(_CELLS_PER_CLUSTER * k))
    explored, coarse = rows, space
    if len(space.points) > 3 * branches**2:
        reduced = coreset(space, branches, portion(progress, 0, 3))
        if (smaller := space.like(reduced.points)).distinct(k) == k:
            explored, coarse = reduced, smaller
    centres = _explore(explored, coarse, k, rng, portion(progress, 1, 3))
    best = _converge(rows, centres, space.fuzziness, STILL / 2, portion(progress, 2, 3))
    improved(best)
    return best


def _explore(
    weighted: WeightedPoints,
    space: MetricSpace,
    k: int,
    rng: np.random.Generator,
    progress: Progress,
) -> Floats:
    """From k-means++, move one centre at a time to a badly served point. Keep what lowers J."""
    assert space.fuzziness is not None
    points, counts = weighted.points, weighted.weights if len(weighted.weights) else 1.0
    start = kmeans_plus_plus(space, k, int(rng.integers(2**32)), lambda _share: progress(0))
    best = _converge(weighted, start, space.fuzziness, _ROUGH, lambda _share: progress(0))
    patience = min(k, _MOST_PATIENCE) + (0 if len(weighted.weights) else _SMALL_TABLE_PATIENCE)
    failures = 0
    while failures < patience and k > 1:
        progress(failures / patience)
        terms = space.terms(points, best.centres)
        labels, (nearest, second) = terms.argmin(axis=1), np.partition(terms, 1, axis=1).T[:2]
        if not (costs := counts * nearest).any():
            break
        # The centres that J would miss least are moved first, each to the best of a few draws.
        spare = np.bincount(labels, counts * (second - nearest), k).argsort(kind="stable")
        moved = spare[failures % ((k + 1) // 2)]
        rows = rng.choice(len(points), _CANDIDATES, p=costs / costs.sum())
        drawn = points[rows]
        others = np.where(labels == moved, second, nearest)
        totals = (np.minimum(space.terms(points, drawn).T, others) * counts).sum(axis=1)
        totals[labels[rows] == moved] *= 2  # It would only come back.
        centres = best.centres.copy()
        centres[moved] = drawn[totals.argmin()]
        trial = _converge(weighted, centres, space.fuzziness, _ROUGH, lambda _: None, best.J)
        failures = 0 if trial.J < best.J * (1 - _SAME) else failures + 1
        best = min(best, trial, key=lambda found: found.J)
    return best.centres


def _converge(
    weighted: WeightedPoints,
    centres: Floats,
    fuzziness: float,
    tolerance: float,
    progress: Progress,
    to_beat: float = math.inf,
) -> Solution:
    """Iterate, jumping to where the last few updates point. A jump that raises J is undone."""
    count = weighted.weights.sum() or len(weighted.points)
    places: list[Floats] = []
    steps: list[Floats] = []
    best = Solution(centres, math.inf)
    origin = centres
    for iteration in range(_MOST_ITERATIONS):
        progress(iteration / (iteration + 20))
        means, _, J = weighted_means(
            weighted.points, centres, fuzziness, lambda _share: None, weighted.weights
        )
        if len(steps) > 1 and not best.J * _ROUNDING >= J:
            centres, places, steps = best.centres, [], []
            continue
        hopeless = to_beat * (1 - _SAME) < J - _LOOKAHEAD * (best.J - J)
        best = Solution(means, J)
        if hopeless or is_still(centres, means, J / count, tolerance):
            break
        places = [*places[-_REMEMBERED:], (means - origin).ravel()]
        steps = [*steps[-_REMEMBERED:], (means - centres).ravel()]
        centres = frozen(origin + _extrapolated(places, steps).reshape(means.shape))
    return best


def _extrapolated(places: list[Floats], steps: list[Floats]) -> Floats:
    """Anderson's mixing: the blend of the updates' results whose steps most nearly cancel."""
    if len(steps) == 1:
        return places[-1]
    unit = abs(steps[-1]).max()
    changes = np.diff(steps, axis=0) / unit
    gram = changes @ changes.T
    gram.flat[:: len(gram) + 1] += 1e-10 * gram.diagonal() + 1e-30
    blend = np.linalg.solve(gram, changes @ (steps[-1] / unit))
    jumped: Floats = places[-1] - blend @ np.diff(places, axis=0)
    return jumped
