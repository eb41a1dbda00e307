"""Seeded data for the benchmarks, and a fair way to time threaded contenders on it."""

import time
from collections.abc import Callable

import numpy as np

from benchmarks.timing import best_time
from kmeans_gui.arrays import Floats


def clustered(rows: int, columns: int, clusters: int, seed: int = 0) -> Floats:
    """Gaussian blobs of spread 1 in shuffled order, in a box that leaves some overlapping."""
    rng = np.random.default_rng(seed)
    centres = rng.uniform(0, 6 * clusters ** (1 / columns), (clusters, columns))
    points = rng.standard_normal((rows, columns))
    points += centres[rng.integers(clusters, size=rows)]
    return points


def uniform(rows: int, columns: int, seed: int = 0) -> Floats:
    """No clusters at all: the hard case for distance bounds."""
    return np.random.default_rng(seed).random((rows, columns))


def generate(kind: str, rows: int, columns: int, k: int) -> Floats:
    return clustered(rows, columns, k) if kind == "clustered" else uniform(rows, columns)


def settled_time(work: Callable[[], object], repeats: int = 7) -> float:
    """Time `work` once the previous contender's idle threads have stopped spinning."""
    time.sleep(0.2)
    return best_time(work, repeats, patience=0.4)
