"""Find best, against ten restarts of scikit-learn and against breathing k-means; and the sweep."""

from collections.abc import Iterator
from functools import partial

from bkmeans import BKMeans
from sklearn.cluster import KMeans

from benchmarks.cases import Case, by_group
from benchmarks.datasets import settled_time
from benchmarks.timing import Row
from kmeans_gui import cluster, sweep

REAL = [
    ("MNIST", 50),
    ("Small digits", 10),
    ("Letters", 26),
    ("Personality survey", 6),
    ("RAND health insurance", 8),
    ("Temple pixels", 16),
    ("Temple 4×4 patches", 32),
    ("Temple 8×8 patches", 20),
    ("Flower pixels", 12),
    ("Portrait 12×12 patches", 16),
    ("Terrain 5×5 patches", 30),
    ("Marriage survey", 12),
]
SYNTHETIC = [
    ("clustered", 5_000, 2, 15),
    ("clustered", 5_000, 50, 20),
    ("uniform", 5_000, 2, 20),
    ("clustered", 20_000, 10, 50),
    ("uniform", 20_000, 8, 12),
    ("clustered", 100_000, 2, 100),
    ("clustered", 100_000, 20, 20),
]
REAL_SWEEPS = [
    (name, 10)
    for name in (
        "MNIST",
        "Letters",
        "RAND health insurance",
        "Terrain 5×5 patches",
        "Marriage survey",
    )
]
SYNTHETIC_SWEEPS = [("clustered", 100_000, 2, 5), ("clustered", 100_000, 10, 8)]
KS = range(1, 11)
MOST_EXCESS_J = 1e-4


def compare(case: Case) -> Iterator[Row]:
    points, k = case.points, case.k
    peers = {
        "scikit-learn n_init=10": KMeans(k, n_init=10, random_state=0),
        "bkmeans": BKMeans(n_clusters=k, random_state=0),
    }
    Js: list[float] = []
    ours = settled_time(lambda: Js.append(cluster(points, k).J))
    times = {name: settled_time(partial(peer.fit, points)) for name, peer in peers.items()}
    fastest = min(times, key=times.__getitem__)
    excess = Js[0] / min(peer.inertia_ for peer in peers.values()) - 1
    note = f"J {excess:+.3%}"
    yield Row(case.title, ours, times[fastest], fastest, 2, note, worse=excess > MOST_EXCESS_J)


def compare_sweeps(case: Case) -> Iterator[Row]:
    our_Js: list[float] = []
    their_Js: list[float] = []

    def ours() -> None:
        our_Js[:] = sweep(case.points, KS).J

    def loop() -> None:
        their_Js[:] = [KMeans(k, n_init=10, random_state=0).fit(case.points).inertia_ for k in KS]

    our_time, their_time = settled_time(ours), settled_time(loop)
    worst = max(J / theirs - 1 for J, theirs in zip(our_Js, their_Js, strict=True))
    name, note = f"Sweep of k=1..10: {case.table}", f"J at worst {worst:+.3%}"
    yield Row(name, our_time, their_time, "scikit-learn n_init=10", 5, note)


def rows() -> Iterator[Row]:
    yield from by_group(compare, REAL, SYNTHETIC, 5)
    yield from by_group(compare_sweeps, REAL_SWEEPS, SYNTHETIC_SWEEPS, 5, " of sweeps")
