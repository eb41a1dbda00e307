"""The cases of a benchmark, in three groups, each of which is summed up on its own."""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from statistics import geometric_mean

import numpy as np

from benchmarks.datasets import generate
from benchmarks.real_data import HELD_OUT, TUNED_ON
from benchmarks.timing import Row
from kmeans_gui.arrays import Floats
from kmeans_gui.engine.warm_up import warm_up

Real = tuple[str, int]
"""A table's name, and k."""
Synthetic = tuple[str, int, int, int]
"""The kind of data, its rows and columns, and k."""


@dataclass(frozen=True)
class Case:
    name: str
    points: Floats
    k: int
    real: bool

    @property
    def table(self) -> str:
        return "{}, {:,} × {}".format(self.name, *self.points.shape)

    @property
    def title(self) -> str:
        return f"{self.table}, k={self.k}"


def by_group(
    compare: Callable[[Case], Iterable[Row]],
    real: list[Real],
    synthetic: list[Synthetic],
    mean_target: float,
    job: str = "",
) -> Iterator[Row]:
    """Each case's rows, and after each group the mean of those rows that have a target."""
    warm_up()
    groups = {
        "real data": _real_cases(real, TUNED_ON),
        "held-out real data": _real_cases(real, HELD_OUT),
        "synthetic data": (
            Case(kind.title(), generate(kind, rows, columns, k), k, False)
            for kind, rows, columns, k in synthetic
        ),
    }
    for group, cases in groups.items():
        done = []
        for case in cases:
            for row in compare(case):
                done += [row] if row.target else []
                yield row
        if len(done) > 1:
            engine = [row.engine for row in done if row.engine]
            yield Row(
                f"*Geometric mean{job} on {group}*",
                geometric_mean(row.ours for row in done),
                geometric_mean(row.peer for row in done),
                "the fastest in each case",
                mean_target,
                engine=geometric_mean(engine) if engine else None,
            )


def _real_cases(wanted: list[Real], sources: dict[str, Callable[[], Floats]]) -> Iterator[Case]:
    for name, load in sources.items():
        if ks := [k for each, k in wanted if each == name]:
            try:
                points = np.ascontiguousarray(load())
            except FileNotFoundError as missing:
                print(f"Skipped {name}: {missing}", file=sys.stderr)
                continue
            yield from (Case(name, points, k, True) for k in ks)
