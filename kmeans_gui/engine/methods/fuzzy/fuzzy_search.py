"""Find best for fuzzy c-means: several starts, each iterated with Anderson's acceleration."""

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
_MOST_STARTS = 12
_ROUGH, _SAME = 1e-3, 1e-5
_REMEMBERED = 8
_MOST_ITERATIONS = 500
_ROUNDING = 1 + 1e-13


def search_fuzzy(
    space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
) -> Solution:
    """A large table is explored on its coreset, and only the best start goes on with all rows."""
    assert space.fuzziness is not None
    rng, rows = np.random.default_rng(seed), WeightedPoints(space.points, np.empty(0))
    branches = max(_FEWEST_BRANCHES, math.isqrt(_CELLS_PER_CLUSTER * k))
    explored, coarse = rows, space
    if len(space.points) > 3 * branches**2:
        reduced = coreset(space, branches, portion(progress, 0, 3))
        if (smaller := space.like(reduced.points)).distinct(k) == k:
            explored, coarse = reduced, smaller
    tries: list[Solution] = []
    for index in range(_MOST_STARTS):
        report = portion(portion(progress, 1, 3), index, _MOST_STARTS)
        start = kmeans_plus_plus(coarse, k, int(rng.integers(2**32)), report)
        tries.append(_converge(explored, start, space.fuzziness, _ROUGH, report))
        # On a large table, two starts that end alike at the outset are evidence enough.
        if (
            coarse is not space
            and index == 1
            and math.isclose(tries[0].J, tries[1].J, rel_tol=_SAME)
        ):
            break
    centres = min(tries, key=lambda found: found.J).centres
    best = _converge(rows, centres, space.fuzziness, STILL / 2, portion(progress, 2, 3))
    improved(best)
    return best


def _converge(
    weighted: WeightedPoints,
    centres: Floats,
    fuzziness: float,
    tolerance: float,
    progress: Progress,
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
        best = Solution(means, J)
        if is_still(centres, means, J / count, tolerance):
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
