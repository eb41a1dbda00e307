"""Find best for fuzzy c-means and bisecting k-means against scikit-fuzzy and scikit-learn."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from skfuzzy import cmeans
from sklearn.cluster import BisectingKMeans

from benchmarks.bench_methods import find_best, timed_at_equal_cost
from benchmarks.real_data import HELD_OUT, TUNED_ON
from benchmarks.timing import Row
from kmeans_gui.arrays import Floats

_TABLES = [
    ("Letters", 10_000),
    ("Temple pixels", 10_000),
    ("Temple pixels", 100_000),
    ("Flower pixels", 10_000),
    ("Flower pixels", 100_000),
]
_K = 8


def rows() -> Iterator[Row]:
    for name, size in _TABLES:
        table = (TUNED_ON | HELD_OUT)[name]()
        points = table[np.random.default_rng(0).choice(len(table), size, replace=False)]
        job = f"{name}, {size:,} × {points.shape[1]}, k={_K}"
        yield timed_at_equal_cost(
            f"Fuzzy c-means: {job}",
            partial(find_best, points, "fuzzy", _K),
            partial(_scikit_fuzzy, points),
            "scikit-fuzzy, one run to an error of 0.005",
            target=10,
        )
        yield timed_at_equal_cost(
            f"Bisecting: {job}",
            partial(find_best, points, "bisecting", _K),
            partial(_scikit_learn, points),
            "BisectingKMeans, n_init=10",
            target=2,
            # The peer stops each split early, which now and then suits the later splits better.
            slack=1e-4,
        )


def _scikit_fuzzy(points: Floats) -> float:
    return float(cmeans(points.T, _K, 2, error=0.005, maxiter=1000, seed=0)[4][-1])


def _scikit_learn(points: Floats) -> float:
    return float(BisectingKMeans(_K, n_init=10, random_state=0).fit(points).inertia_)
