"""A sweep with its verdict, and bootstrap stability, against loops over scikit-learn."""

from collections.abc import Iterator

import numpy as np
from sklearn.cluster import KMeans

import kmeans_gui
from benchmarks.datasets import clustered, settled_time
from benchmarks.timing import Row, best_time
from kmeans_gui.engine.stability import RESAMPLES, bootstrap_stability
from kmeans_gui.engine.warm_up import warm_up

SWEEPS = [(100_000, 2, 5), (100_000, 10, 8)]
RESAMPLED = [(50, 4, 4), (200, 2, 5), (2_000, 10, 8), (20_000, 4, 6)]
KS = range(1, 11)
PEER = "scikit-learn n_init=10"


def compare_verdict(rows: int, columns: int, clusters: int) -> Row:
    """The peer only clusters; ours also scores each k and compares it with noise."""
    points = clustered(rows, columns, clusters)
    said: list[str] = []
    ours = settled_time(lambda: said.append(kmeans_gui.sweep(points, KS).choice().headline))
    peer = settled_time(lambda: [KMeans(k, n_init=10, random_state=0).fit(points) for k in KS])
    name = f"Sweep of k=1..10 with its verdict, {rows:,} × {columns} in {clusters} clusters"
    return Row(name, ours, peer, PEER, 5, said[-1])


def compare_stability(rows: int, columns: int, k: int) -> Row:
    result = kmeans_gui.cluster(points := clustered(rows, columns, k), k)
    clustering = result.prepared.problem, result.frame.centres, result.point_labels
    rng = np.random.default_rng(0)

    def loop() -> None:
        for _ in range(RESAMPLES):
            KMeans(k, n_init=10, random_state=0).fit(points[np.unique(rng.choice(rows, rows))])

    least = result.stability.min()
    ours = settled_time(lambda: bootstrap_stability(*clustering))
    name = f"{RESAMPLES} resamples, {rows:,} × {columns}, k={k}"
    return Row(name, ours, best_time(loop, repeats=1), PEER, 10, f"least stability {least:.2f}")


def rows() -> Iterator[Row]:
    warm_up()
    for shape in SWEEPS:
        yield compare_verdict(*shape)
    for shape in RESAMPLED:
        yield compare_stability(*shape)
