"""Compiling the kernels in the background, before they are needed."""

import math
from collections.abc import Callable

import numpy as np

from kmeans_gui.engine.compiled.kernel import SMALL_WORK, job
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run, StopRule
from kmeans_gui.engine.scores.indices import Spread, silhouette
from kmeans_gui.engine.search import search
from kmeans_gui.progress import Progress, unwatched


def warm_up(progress: Progress = unwatched) -> None:
    """Compile the k-means kernels, or load them from the cache, by using each of them once."""
    points = np.random.default_rng(0).random((SMALL_WORK // 4, 2))
    problem, wide = Problem(points), Problem(np.tile(points[:2500], 8))
    # In the order in which they are likely to be wanted.
    uses: list[Callable[[], object]] = [
        lambda: problem.costs(points[:3], problem.nearest(points[:3])),
        lambda: Run(problem, 3, stop=StopRule(max_iter=10)).finish(progress),
        lambda: search(problem, 3, progress=progress),
        lambda: silhouette(problem, problem.nearest(points[:3]), 3, progress),
        lambda: Spread(problem, problem.nearest(points[:3]), 3),
        lambda: problem.terms(points, points[:3]),
        lambda: Run(wide, 3, stop=StopRule(max_iter=2)).finish(progress),
        lambda: silhouette(wide, wide.nearest(wide.points[:9]), 9, progress),
    ]
    for index, use in enumerate(uses):
        progress(index / len(uses))
        with job(math.inf):
            use()
