"""Find best for k-modes: change one value of one mode, counting the rows that would then move.

Mismatches are small whole numbers, so many rows tie between clusters. The usual update ignores
that such a row leaves at no cost, and so stops too early.
"""

import numpy as np

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.kmodes.modes import CAO, Categories, Modes
from kmeans_gui.engine.methods.method import Improved, Solution
from kmeans_gui.engine.methods.relocation import RelocationSearch
from kmeans_gui.progress import Progress, portion

_MOST_CELLS = 20_000_000


def search(
    space: MetricSpace, k: int, seed: int, progress: Progress, improved: Improved
) -> Solution:
    found = RelocationSearch(Modes, CAO)(space, k, seed, portion(progress, 0, 2), improved)
    if k == 1 or len(space.points) * k > _MOST_CELLS:
        return found
    return _refined(space, found.centres, portion(progress, 1, 2))


def _refined(space: MetricSpace, centres: Floats, progress: Progress) -> Solution:
    categories, k = space.cached(Categories), len(centres)
    columns = np.repeat(
        np.arange(centres.shape[1]), np.diff(categories.firsts, append=len(categories.codes))
    )
    modes = np.array([np.flatnonzero(categories.codes == centre[columns]) for centre in centres])
    mismatches = space.metric.terms(space.points, centres).T.astype(np.int32)
    least = mismatches.min(axis=0)
    cluster = unchanged = 0
    while unchanged < k:
        progress(0)
        served = np.flatnonzero(mismatches[cluster] == least)
        alone = served[np.count_nonzero(mismatches[:, served] == least[served], axis=0) == 1]
        # Each nearest row with the new value gains; only untied rows with the old value lose.
        gains = categories.counts(served) - categories.counts(alone)[modes[cluster]][columns]
        gains[modes[cluster]] = 0
        new = gains.argmax()
        if gains[new] <= 0:
            cluster, unchanged = (cluster + 1) % k, unchanged + 1
            continue
        values = categories.numbers[:, columns[new]].copy()
        mismatches[cluster] += values == modes[cluster, columns[new]]
        mismatches[cluster] -= values == new
        modes[cluster, columns[new]], least, unchanged = new, mismatches.min(axis=0), 0
    return Solution(frozen(categories.codes[modes]), float(least.sum()))
