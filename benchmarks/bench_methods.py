"""Find best for k-modes, k-prototypes and k-medoids against the kmodes and kmedoids packages."""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

import kmedoids
import numpy as np
from kmodes.kmodes import KModes
from kmodes.kprototypes import KPrototypes
from sklearn.datasets import make_blobs
from sklearn.metrics import pairwise_distances

from benchmarks.timing import Row, best_time
from kmeans_gui.arrays import Floats
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.search import search


def rows() -> Iterator[Row]:
    for columns, k in (2, 10), (10, 10), (50, 10), (10, 50):
        yield _medoids(columns, k)
    yield _medoid_memory()
    yield _modes()
    yield _modes_on_noise()
    yield _prototypes()


def find_best(points: Floats, method: str, k: int, **options: object) -> float:
    return search(Problem(points, method, **options), k, 0).J


def timed_at_equal_cost(
    job: str,
    ours: Callable[[], float],
    peer: Callable[[], float],
    name: str,
    target: float,
    slack: float = 1e-9,
) -> Row:
    """Both return their cost. Time counts only at a cost no more than `slack` above the peer's."""
    cost = ours()
    start = time.perf_counter()
    peer_cost = peer()
    once = time.perf_counter() - start
    assert cost <= peer_cost * (1 + slack), f"{job}: cost {cost} against {peer_cost}"
    seconds = once if once > 3 else best_time(peer)
    note = f"cost {cost / peer_cost - 1:+.4%}"
    return Row(job, best_time(ours), seconds, name, target, note)


def _medoids(columns: int, k: int) -> Row:
    points = make_blobs(5_000, columns, centers=k, cluster_std=2, random_state=0)[0]
    return timed_at_equal_cost(
        f"k-medoids, 5,000 × {columns}, k={k}",
        partial(find_best, points, "kmedoids", k),
        lambda: kmedoids.fasterpam(pairwise_distances(points), k, random_state=0).loss,
        "FasterPAM with its matrix",
        target=2,
        slack=0.005,
    )


def _medoid_memory() -> Row:
    points = make_blobs(100_000, 10, centers=10, random_state=0)[0]
    find_best(points, "kmedoids", 10)
    tracemalloc.start()
    find_best(points, "kmedoids", 10)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    job = "k-medoids, 100,000 × 10, k=10"
    return Row(job, peak, 1000, "the 1 GB allowed", 1, "peak of allocations", "MB")


def _categories(truth: np.ndarray, columns: int) -> Floats:
    """Each group has its own typical answers; four answers in ten are random."""
    rng = np.random.default_rng(0)
    typical = rng.integers(5, size=(truth.max() + 1, columns))[truth]
    noise = rng.integers(5, size=typical.shape)
    return np.where(rng.random(typical.shape) < 0.4, noise, typical).astype(float)


def _modes() -> Row:
    points = _categories(np.random.default_rng(1).integers(8, size=10_000), 20)
    return timed_at_equal_cost(
        "k-modes, 10,000 × 20, k=8",
        partial(find_best, points, "kmodes", 8),
        lambda: KModes(8, init="Cao", n_init=1).fit(points).cost_,
        "kmodes, one run from Cao's start",
        target=30,
    )


def _modes_on_noise() -> Row:
    points = np.random.default_rng(0).integers(5, size=(10_000, 20)).astype(float)

    def one_run() -> float:
        run = Run(Problem(points, "kmodes"), 8, "cao")
        run.finish()
        return run.J_at(-1)

    return timed_at_equal_cost(
        "k-modes, one run from Cao's start on noise, 10,000 × 20, k=8",
        one_run,
        lambda: KModes(8, init="Cao", n_init=1).fit(points).cost_,
        "kmodes, likewise",
        target=30,
    )


def _prototypes() -> Row:
    numbers, truth = make_blobs(10_000, 5, centers=8, cluster_std=2, random_state=0)
    points = np.hstack([numbers, _categories(truth, 5)])
    peer = KPrototypes(8, init="Cao", n_init=1, random_state=0)
    return timed_at_equal_cost(
        "k-prototypes, 10,000 × (5 + 5), k=8",
        partial(find_best, points, "kprototypes", 8, categorical=np.arange(10) >= 5),
        lambda: peer.fit(points, categorical=list(range(5, 10))).cost_,
        "kmodes, one run from Cao's start",
        target=30,
    )
