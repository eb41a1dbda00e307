"""Greedy k-means++ against scikit-learn's, which tries as many rows for each centre."""

from collections.abc import Iterator

from sklearn.cluster import kmeans_plusplus

from benchmarks.datasets import describe, generate, settled_time
from benchmarks.timing import Row
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.warm_up import warm_up

CASES = [
    ("clustered", 10_000, 2, 8),
    ("uniform", 10_000, 10, 20),
    ("clustered", 10_000, 200, 50),
    ("clustered", 100_000, 2, 100),
    ("uniform", 100_000, 10, 20),
    ("clustered", 100_000, 50, 100),
    ("uniform", 100_000, 50, 8),
    ("clustered", 1_000_000, 2, 8),
    ("clustered", 1_000_000, 20, 20),
]


def compare(kind: str, rows: int, columns: int, k: int) -> Row:
    points = generate(kind, rows, columns, k)
    ours = settled_time(lambda: Run(Problem(points), k, "kmeans++"))
    peer = settled_time(lambda: kmeans_plusplus(points, k, random_state=0))
    return Row(describe(kind, rows, columns, k), ours, peer, "scikit-learn", 3)


def rows() -> Iterator[Row]:
    warm_up()
    for case in CASES:
        yield compare(*case)
