"""Lloyd's iteration from the same starts, against the fastest of scikit-learn and faiss."""

from collections.abc import Iterator
from statistics import geometric_mean

import faiss
import numpy as np
from sklearn.cluster import KMeans

from benchmarks.datasets import describe, generate, settled_time
from benchmarks.timing import Row
from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.warm_up import warm_up

CASES = [
    ("clustered", 10_000, 2, 8),
    ("uniform", 10_000, 10, 20),
    ("clustered", 10_000, 200, 20),
    ("uniform", 10_000, 200, 20),
    ("clustered", 10_000, 200, 256),
    ("uniform", 10_000, 200, 256),
    ("clustered", 100_000, 2, 100),
    ("uniform", 100_000, 2, 256),
    ("clustered", 100_000, 10, 20),
    ("uniform", 100_000, 10, 100),
    ("clustered", 100_000, 50, 100),
    ("clustered", 50_000, 30, 256),
    ("uniform", 100_000, 50, 8),
    ("clustered", 1_000_000, 2, 8),
    ("uniform", 1_000_000, 2, 8),
    ("clustered", 1_000_000, 20, 20),
]


def ours(points: Floats, starts: Floats) -> tuple[Labels, int]:
    run = Run(Problem(points), len(starts), starts)
    run.finish()
    return run.labels_at(-1), run.frames[-1].iteration


def compare(kind: str, rows: int, columns: int, k: int) -> Row:
    points = generate(kind, rows, columns, k)
    singles = points.astype(np.float32)  # faiss takes nothing else; the conversion is not timed.
    starts = points[:k].copy()
    labels, iterations = ours(points, starts)
    answers: dict[str, Labels] = {}

    # Both peers end with an assignment of their own, which stands for our last iteration.
    def scikit_learn(name: str, algorithm: str) -> None:
        model = KMeans(k, init=starts, max_iter=iterations - 1, tol=0, algorithm=algorithm)
        answers[name] = model.fit(points).labels_

    def with_faiss(name: str) -> None:
        model = faiss.Kmeans(
            columns,
            k,
            niter=iterations - 1,
            min_points_per_centroid=1,
            max_points_per_centroid=rows,
        )
        model.train(singles, init_centroids=singles[:k])
        answers[name] = model.assign(singles)[1]

    our_time = settled_time(lambda: ours(points, starts))
    times = {
        "scikit-learn Lloyd": settled_time(lambda: scikit_learn("scikit-learn Lloyd", "lloyd")),
        "scikit-learn Elkan": settled_time(lambda: scikit_learn("scikit-learn Elkan", "elkan")),
        "faiss": settled_time(lambda: with_faiss("faiss")),
    }
    fastest = min(times, key=times.__getitem__)
    differing = np.count_nonzero(labels != answers["scikit-learn Lloyd"])
    note = f"{iterations} iterations; labels unlike scikit-learn's: {differing}"
    return Row(describe(kind, rows, columns, k), our_time, times[fastest], fastest, 2, note)


def rows() -> Iterator[Row]:
    warm_up()
    done = []
    for case in CASES:
        done.append(compare(*case))
        yield done[-1]
    yield Row(
        "Geometric mean",
        geometric_mean(row.ours for row in done),
        geometric_mean(row.peer for row in done),
        "the fastest in each case",
        5,
    )
