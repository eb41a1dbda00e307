"""Lloyd's iteration from the same starts, against the fastest of scikit-learn, Intel's and faiss.

Real tables run for at most 50 iterations, from random distinct rows, and synthetic ones for 300.
Whole numbers often tie between two starts. scikit-learn lets rounding decide, so runs can part.
"""

from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from typing import Any

import faiss
import numpy as np
from sklearn.cluster import KMeans

from benchmarks.cases import Case, by_group
from benchmarks.datasets import settled_time
from benchmarks.timing import Row
from kmeans_gui import cluster
from kmeans_gui.arrays import Floats
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run, StopRule

REAL = [
    ("MNIST", 10),
    ("MNIST", 100),
    ("Small digits", 10),
    ("Letters", 26),
    ("Letters", 256),
    ("Personality survey", 6),
    ("RAND health insurance", 8),
    ("Temple pixels", 16),
    ("Temple pixels", 64),
    ("Temple 4×4 patches", 64),
    ("Temple 8×8 patches", 32),
    ("Temple 8×8 patches", 256),
    ("Flower pixels", 32),
    ("Portrait 12×12 patches", 50),
    ("Terrain 5×5 patches", 100),
    ("Marriage survey", 12),
]
SYNTHETIC = [
    ("clustered", 10_000, 2, 8),
    ("uniform", 10_000, 10, 20),
    ("uniform", 10_000, 200, 20),
    ("clustered", 10_000, 200, 256),
    ("clustered", 100_000, 2, 100),
    ("clustered", 100_000, 10, 20),
    ("uniform", 100_000, 10, 100),
    ("clustered", 100_000, 50, 100),
    ("uniform", 100_000, 50, 8),
    ("clustered", 1_000_000, 2, 8),
]
_WIDE = 128


def compare(case: Case) -> Iterator[Row]:
    points, k = case.points, case.k
    most = 50 if case.real else 300
    starts = Run(Problem(points), k, "random").start if case.real else points[:k]
    result = cluster(points, k, starts, max_iter=most)
    ours = settled_time(lambda: cluster(points, k, starts, max_iter=most).labels)
    engine = settled_time(lambda: Run(Problem(points), k, starts, stop=StopRule(most)).finish())

    # Each peer ends with an assignment of its own, which stands for our last iteration.
    updates = result.iterations - 1
    options = {"init": starts.copy(), "n_init": 1, "max_iter": updates, "tol": 0}
    models = {
        "scikit-learn Lloyd": KMeans(k, **options),
        "scikit-learn Elkan": KMeans(k, **options, algorithm="elkan"),
    }
    if find_spec("sklearnex"):
        from sklearnex.cluster import KMeans as IntelKMeans

        models["scikit-learn-intelex"] = IntelKMeans(k, **options)
    times = {name: settled_time(partial(model.fit, points)) for name, model in models.items()}
    singles = points.astype(np.float32)  # faiss takes nothing else; the conversion is not timed.
    times["faiss"] = settled_time(lambda: _faiss(singles, starts.astype(np.float32), updates))

    fastest = min(times, key=times.__getitem__)
    reference = models["scikit-learn Lloyd"]
    unlike = np.count_nonzero(result.labels != reference.labels_)
    note = f"{result.iterations} iterations"
    if unlike:
        excess = result.J / reference.inertia_ - 1
        note += f"; labels unlike scikit-learn's: {unlike:,}, with J {excess:+.3%}"
    yield Row(case.title, ours, times[fastest], fastest, 2, note, engine=engine)
    if case.real and points.shape[1] >= _WIDE and find_spec("superkmeans"):
        yield _against_superkmeans(case, singles, updates, ours, result.J)


def _faiss(singles: Any, starts: Any, updates: int) -> None:
    (rows, columns), k = singles.shape, len(starts)
    model = faiss.Kmeans(
        columns, k, niter=updates, min_points_per_centroid=1, max_points_per_centroid=rows
    )
    model.train(singles, init_centroids=starts)
    model.assign(singles)


def _against_superkmeans(case: Case, singles: Any, updates: int, ours: float, J: float) -> Row:
    """It takes no starts and its pruning is approximate, so it is reported but not counted."""
    from superkmeans import SuperKMeans

    rows, columns = singles.shape
    found: list[Floats] = []

    def fit() -> None:
        model = SuperKMeans(
            case.k,
            columns,
            hierarchical=False,
            iters=updates,
            sampling_fraction=1.0,
            max_points_per_cluster=rows,
            early_termination=False,
        )
        found[:] = [model.train(singles)]
        model.assign(singles, found[0])

    time, problem = settled_time(fit), Problem(case.points)
    theirs = problem.costs(found[0], problem.nearest(found[0])).sum()
    return Row(
        "The same, not counted",
        ours,
        time,
        "superkmeans, from its own starts",
        0,
        f"J {J / theirs - 1:+.2%}",
    )


def rows() -> Iterator[Row]:
    return by_group(compare, REAL, SYNTHETIC, 5)
