"""The built-in examples, each ready to step."""

import csv
from dataclasses import dataclass
from importlib import resources

from kmeans_gui.data.edits import SetRole
from kmeans_gui.data.kinds import settled
from kmeans_gui.data.project import Project
from kmeans_gui.data.roles import with_default_roles
from kmeans_gui.data.settings import Settings
from kmeans_gui.data.table import Column, Role, Table
from kmeans_gui.messages import mark, tr


@dataclass(frozen=True)
class Example:
    """`group` is "textbook" or "real". The table is `resources/examples/{key}.csv`."""

    key: str
    title: str
    group: str
    caption: str
    settings: Settings
    ignored: tuple[str, ...] = ()

    def load(self) -> Project:
        file = resources.files("kmeans_gui.resources") / "examples" / f"{self.key}.csv"
        rows = csv.reader(file.read_text(encoding="utf-8").splitlines())
        columns = [settled(Column.of_text(name, cells)) for name, *cells in zip(*rows, strict=True)]
        table = Table(with_default_roles(columns, headed=True), tr(self.title))
        for name in self.ignored:
            table, _ = SetRole(table.names.index(name), Role.IGNORED).apply(table)
        return Project(table, self.settings, caption=tr(self.caption))


_ALL = (
    Example(
        "homework",
        mark("Homework: ten points"),
        "textbook",
        mark(
            "Ten points, with the first three as the starting centres. "
            "Row 4 ties in the first iteration and joins cluster 1."
        ),
        Settings(k=3, init="first"),
    ),
    Example(
        "lab",
        mark("Lab: eight points"),
        "textbook",
        mark(
            "Both centres start in the same group, at (4, 3) and (5, 3). "
            "The run stops when E drops by 0.1 or less."
        ),
        Settings(k=2, centres=((4.0, 3.0), (5.0, 3.0)), max_iter=100, tol=0.1, tol_on="E"),
    ),
    Example(
        "corners",
        mark("Four corners"),
        "textbook",
        mark(
            "Four tight groups, with starts drawn anywhere in the bounding box. "
            "Try other seeds: many leave a cluster empty, and the run repairs it."
        ),
        Settings(k=4, init="box"),
    ),
    Example(
        "iris",
        mark("Iris flowers"),
        "real",
        mark(
            "Four measurements of 150 flowers of three species, two of which overlap. "
            "Collected by Anderson and published by Fisher (1936)."
        ),
        Settings(k=3),
    ),
    Example(
        "wine",
        mark("Wines"),
        "real",
        mark(
            "Thirteen measurements of 178 wines from three cultivars; unscaled, proline decides "
            "everything. By Forina and others, via the UCI Machine Learning Repository."
        ),
        Settings(k=3, scale="zscore"),
    ),
    Example(
        "penguins",
        mark("Palmer penguins"),
        "real",
        mark(
            "Bills, flippers and masses of 344 penguins of three species. Collected by Gorman "
            "and Palmer Station LTER, and published by Horst, Hill and Gorman (CC0)."
        ),
        Settings(k=3, scale="zscore"),
        ignored=("year",),
    ),
)

EXAMPLES = {example.key: example for example in _ALL}
