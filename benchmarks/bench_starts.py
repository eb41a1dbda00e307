"""Greedy k-means++ against scikit-learn's, which tries as many rows for each centre.

Our `Run` also copies the data into a table and labels every row; the peer only picks the centres.
"""

from collections.abc import Iterator

from sklearn.cluster import kmeans_plusplus

from benchmarks.cases import Case, by_group
from benchmarks.datasets import settled_time
from benchmarks.timing import Row
from kmeans_gui import Run
from kmeans_gui.engine import run as engine
from kmeans_gui.engine.problem import Problem

REAL = [
    ("MNIST", 10),
    ("MNIST", 100),
    ("Letters", 26),
    ("RAND health insurance", 8),
    ("Temple pixels", 64),
    ("Temple 4×4 patches", 64),
    ("Temple 8×8 patches", 256),
    ("Flower pixels", 32),
    ("Portrait 12×12 patches", 50),
    ("Terrain 5×5 patches", 100),
]
SYNTHETIC = [
    ("clustered", 10_000, 2, 8),
    ("clustered", 10_000, 200, 50),
    ("clustered", 100_000, 2, 100),
    ("uniform", 100_000, 50, 8),
    ("clustered", 1_000_000, 2, 8),
    ("clustered", 1_000_000, 20, 20),
]


def compare(case: Case) -> Iterator[Row]:
    points, k = case.points, case.k
    ours = settled_time(lambda: Run(points, k, "kmeans++"))
    alone = settled_time(lambda: engine.Run(Problem(points), k, "kmeans++"))
    peer = settled_time(lambda: kmeans_plusplus(points, k, random_state=0))
    yield Row(case.title, ours, peer, "scikit-learn", 3, engine=alone)


def rows() -> Iterator[Row]:
    return by_group(compare, REAL, SYNTHETIC, 3)
