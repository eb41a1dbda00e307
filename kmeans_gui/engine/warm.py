"""Getting the compiled loops ready before anybody waits for them."""

import numpy as np

from kmeans_gui.engine.kernels import SMALL_WORK
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run, StopRule
from kmeans_gui.progress import Progress, unwatched


def warm_up(progress: Progress = unwatched) -> None:
    """Compile the k-means kernels, or load them from the cache, by using each of them once."""
    problem = Problem(np.random.default_rng(0).random((SMALL_WORK, 2)))
    run = Run(problem, 3, stop=StopRule(max_iter=5), progress=progress)
    run.finish(progress)
    run.E_at(0)
    problem.terms(problem.points, run.frames[0].centres)
