"""The exact silhouette against scikit-learn's, and what the estimate saves on a large table."""

from collections.abc import Iterator

from sklearn.metrics import silhouette_score

from benchmarks.cases import Case, by_group
from benchmarks.datasets import settled_time
from benchmarks.timing import Row
from kmeans_gui import cluster

REAL = [
    (name, 10)
    for name in (
        "MNIST",
        "Small digits",
        "Letters",
        "Personality survey",
        "Temple 8×8 patches",
        "Portrait 12×12 patches",
        "Marriage survey",
    )
]
SYNTHETIC = [
    ("clustered", 5_000, 2, 10),
    ("clustered", 20_000, 10, 10),
    ("clustered", 20_000, 50, 10),
    ("uniform", 20_000, 10, 10),
    ("uniform", 20_000, 50, 10),
    ("clustered", 1_000_000, 2, 10),
]
_EXACT_ROWS, _PEERS_SAMPLE = 20_000, 8_000
_REPEATS = 3


def compare(case: Case) -> Iterator[Row]:
    # A result remembers its silhouette, so each timing needs one of its own.
    results = [cluster(case.points, case.k, "kmeans++") for _ in range(_REPEATS)]
    labels, sample = results[0].labels, _PEERS_SAMPLE if len(case.points) > _EXACT_ROWS else None
    found: list[float] = []
    ours = settled_time(lambda: found.append(results.pop().silhouette), _REPEATS)
    peer = settled_time(
        lambda: found.append(
            silhouette_score(case.points, labels, sample_size=sample, random_state=0)
        )
    )
    job = f"{case.title}, estimated" if sample else case.title
    name = "scikit-learn" + (f" on {sample:,} rows" if sample else "")
    yield Row(job, ours, peer, name, 5, f"differs by {abs(found[0] - found[-1]):.0e}")


def rows() -> Iterator[Row]:
    return by_group(compare, REAL, SYNTHETIC, 5)
