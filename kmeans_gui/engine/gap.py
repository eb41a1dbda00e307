"""The gap statistic of Tibshirani, Walther and Hastie."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.progress import Progress, portion, unwatched

_REFERENCES = 10
_MOST_ROWS = 5_000


def gap_statistic(
    problem: Problem,
    ks: Sequence[int],
    J: Sequence[float],
    seed: int = 0,
    progress: Progress = unwatched,
) -> list[tuple[float, float]]:
    """For each k, how far log J lies below that of uniform noise, and the standard error."""
    rng, (rows, columns) = np.random.default_rng(seed), problem.points.shape
    size, sides = min(rows, _MOST_ROWS), np.ptp(problem.points, axis=0)
    logs = np.full((_REFERENCES, len(ks)), np.nan)
    for index in range(_REFERENCES):
        noise = Problem(sides * rng.random((size, columns)))
        for place, k in enumerate(ks):
            if J[place] > 0:
                run = Run(noise, k, seed=seed)
                run.finish(portion(progress, index * len(ks) + place, logs.size))
                logs[index, place] = np.log(run.J_at(-1) * rows / size / J[place])
    errors = logs.std(axis=0) * np.sqrt(1 + 1 / _REFERENCES)
    return list(zip(logs.mean(axis=0).tolist(), errors.tolist(), strict=True))
