"""The exact silhouette against scikit-learn's, and what the estimate saves on a large table."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn import metrics
from sklearn.datasets import make_blobs

from benchmarks.timing import Row, best_time
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.scores.indices import silhouette

K = 10


def rows() -> Iterator[Row]:
    for count, columns in (5_000, 2), (20_000, 2), (20_000, 10), (20_000, 50):
        yield _compare("Exact silhouette", count, columns, None)
    # Where clusters overlap wholly, none can be passed over as too far.
    for columns in 10, 50:
        yield _compare("Exact silhouette of noise", 20_000, columns, None, spread=1000)
    yield _compare("Estimated silhouette", 1_000_000, 2, 8_000)


def _compare(job: str, count: int, columns: int, sample: int | None, spread: float = 1) -> Row:
    points, truth = make_blobs(count, columns, centers=K, cluster_std=spread, random_state=0)
    labels = truth.astype(np.int32)
    ours = partial(silhouette, Problem(points), labels, K)
    peer = partial(metrics.silhouette_score, points, labels, sample_size=sample, random_state=0)
    found = ours()
    assert found is not None
    return Row(
        f"{job}, {count:,} × {columns}",
        best_time(ours),
        best_time(peer),
        "scikit-learn" + (f" on {sample:,} rows" if sample else ""),
        target=5,
        note=f"differs by {abs(found.mean - peer()):.0e}",
    )
