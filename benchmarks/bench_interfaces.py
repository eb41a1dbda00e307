"""Whole jobs through the command line and the API, against pandas with scikit-learn."""

import compileall
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from sklearn.cluster import KMeans

import kmeans_gui
from benchmarks.datasets import clustered, settled_time
from benchmarks.timing import Row, best_time
from kmeans_gui.engine.warm_up import warm_up

PEER = """
import sys, pandas
from sklearn.cluster import KMeans
table = pandas.read_csv(sys.argv[1])
model = KMeans(int(sys.argv[2]), n_init=10, random_state=0).fit(table)
print(model.cluster_centers_, model.inertia_)
"""
SHAPES = [(10_000, 2, 8), (10_000, 100, 8), (1_000_000, 2, 8), (1_000_000, 20, 8)]


def process(*arguments: object) -> float:
    line = [sys.executable, *map(str, arguments)]
    return best_time(lambda: subprocess.run(line, check=True, stdout=subprocess.DEVNULL), 5, 5)


def compare(name: str, file: Path, k: int, target: float) -> Iterator[Row]:
    ours, peer = process("-m", "kmeans_gui", "run", file, "-k", k), process("-c", PEER, file, k)
    yield Row(f"`run`, whole process: {name}", ours, peer, "scikit-learn script", target)
    frame = pd.read_csv(file)
    model = KMeans(k, n_init=10, random_state=0)
    ours = settled_time(lambda: kmeans_gui.cluster(frame, k))
    peer = settled_time(lambda: model.fit(frame))
    note = f"J {kmeans_gui.cluster(frame, k).J / model.inertia_ - 1:+.3%}"
    yield Row(f"`cluster`: {name}", ours, peer, "KMeans(n_init=10)", target, note)


def rows() -> Iterator[Row]:
    package = Path(kmeans_gui.__file__).parent
    compileall.compile_dir(package, quiet=1)
    warm_up()
    yield from compare("the homework", package.parent / "resources/examples/homework.csv", 3, 2)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "points.csv"
        for count, columns, k in SHAPES:
            points = clustered(count, columns, k, seed=11).round(4)
            pd.DataFrame(points).add_prefix("v").to_csv(file, index=False)
            yield from compare(f"{count:,} × {columns}, k={k}", file, k, 2)
