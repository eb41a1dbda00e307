"""Find best, against ten restarts of scikit-learn and against breathing k-means."""

from collections.abc import Iterator

from bkmeans import BKMeans
from sklearn.cluster import KMeans

from benchmarks.datasets import clustered, describe, generate, settled_time
from benchmarks.timing import Row
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.search import search
from kmeans_gui.engine.sweep import sweep
from kmeans_gui.engine.warm_up import warm_up

CASES = [
    ("clustered", 5_000, 2, 15),
    ("clustered", 5_000, 50, 20),
    ("uniform", 5_000, 2, 20),
    ("clustered", 20_000, 2, 50),
    ("clustered", 20_000, 10, 50),
    ("uniform", 20_000, 8, 12),
    ("clustered", 100_000, 2, 100),
    ("clustered", 100_000, 20, 20),
    ("uniform", 100_000, 2, 10),
]
SWEEPS = [(2, 5), (10, 8)]
KS = range(1, 11)
# J may be above a peer's by 0.01%.
J_TARGET = 0.9999


def compare(kind: str, rows: int, columns: int, k: int) -> Iterator[Row]:
    points, name = generate(kind, rows, columns, k), describe(kind, rows, columns, k)
    peers = {
        "scikit-learn n_init=10": KMeans(k, n_init=10, random_state=0),
        "bkmeans": BKMeans(n_clusters=k, random_state=0),
    }
    ours = settled_time(lambda: search(Problem(points), k))
    times = {label: settled_time(lambda p=peer: p.fit(points)) for label, peer in peers.items()}
    fastest = min(times, key=times.__getitem__)
    yield Row(name, ours, times[fastest], fastest, 2)
    lowest = min(peers, key=lambda label: peers[label].inertia_)
    J, theirs = search(Problem(points), k).J, peers[lowest].inertia_
    yield Row(f"{name}: J", J, theirs, lowest, J_TARGET, f"{J / theirs - 1:+.3%}", unit="")


def compare_sweeps(columns: int, clusters: int) -> Row:
    points = clustered(100_000, columns, clusters)
    our_Js: list[float] = []
    their_Js: list[float] = []

    def ours() -> None:
        our_Js[:] = [found.J for _, found in sweep(Problem(points), KS)]

    def loop() -> None:
        their_Js[:] = [KMeans(k, n_init=10, random_state=0).fit(points).inertia_ for k in KS]

    our_time, their_time = settled_time(ours), settled_time(loop)
    worst = max(J / theirs - 1 for J, theirs in zip(our_Js, their_Js, strict=True))
    name = f"Sweep of k=1..10, 100,000 × {columns} in {clusters} clusters"
    return Row(name, our_time, their_time, "scikit-learn n_init=10", 5, f"J at worst {worst:+.3%}")


def rows() -> Iterator[Row]:
    warm_up()
    for case in CASES:
        yield from compare(*case)
    for shape in SWEEPS:
        yield compare_sweeps(*shape)
