"""The built-in examples, each ready to step."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib import resources

from kmeans_gui.data.project.project import Project
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.readers.infer.roles import with_default_roles
from kmeans_gui.data.table.column_types import settled
from kmeans_gui.data.table.edits import SetRole
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.i18n.messages import mark, tr

_FOLDER = resources.files("kmeans_gui.resources") / "examples"


@dataclass(frozen=True)
class Example:
    """`group` is "textbook", "demonstration" or "real". The table is `examples/{key}.csv`."""

    key: str
    title: str
    group: str
    caption: str
    settings: Settings
    ignored: tuple[str, ...] = ()
    view: Mapping[str, object] = field(default_factory=dict)
    photo: str = ""
    """The name of a picture's file, to read in place of a CSV."""

    def load(self) -> Project:
        table = self._pixels() if self.photo else self._table()
        return Project(table, self.settings, caption=tr(self.caption), view=self.view)

    def _pixels(self) -> Table:
        from kmeans_gui.data.readers.reader_registry import read_table

        with resources.as_file(_FOLDER / self.photo) as path:
            return replace(read_table(path), name=tr(self.title), provenance=None)

    def _table(self) -> Table:
        file = _FOLDER / f"{self.key}.csv"
        rows = csv.reader(file.read_text(encoding="utf-8").splitlines())
        columns = [settled(Column.of_text(name, cells)) for name, *cells in zip(*rows, strict=True)]
        table = Table(with_default_roles(columns, headed=True), tr(self.title))
        for name in self.ignored:
            table, _ = SetRole(table.names.index(name), Role.IGNORED).apply(table)
        return table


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
        "fruit",
        mark("Fruit: categories by hand"),
        "textbook",
        mark(
            "Eight fruits for k-modes, with the first two as the starting centres. The distance "
            "counts mismatches. Sweet, sour and bland compete for each mode, and J ends at 6."
        ),
        Settings(k=2, init="first", method="kmodes"),
    ),
    Example(
        "bad_start",
        mark("A bad start"),
        "demonstration",
        mark(
            "All three centres start in the left group. Two stay there, and the third has to "
            "cover both groups on the right. Run it and pin it, then choose the start k-means++: "
            "J ends at less than a third."
        ),
        Settings(k=3, init="first"),
    ),
    Example(
        "emptied",
        mark("An emptied cluster"),
        "demonstration",
        mark(
            "Centre 2 starts between the groups with two points, and loses both in iteration 2. "
            "An empty cluster has no mean, so it takes the point farthest from its own centre."
        ),
        Settings(k=3, centres=((1.0, 3.0), (5.0, 3.0), (9.0, 3.0))),
        view={"half": True},
    ),
    Example(
        "wrong_k",
        mark("The wrong k"),
        "demonstration",
        mark(
            "There are five groups, but k is 3, and k-means merges groups without complaint. "
            "The elbow is at 5: click it, and press Find best."
        ),
        Settings(k=3),
    ),
    Example(
        "moons",
        mark("Two moons"),
        "demonstration",
        mark(
            "The border between two centres is always a straight line, so even the best "
            "clustering cuts across both moons. The marker shapes show the true groups."
        ),
        Settings(k=2),
    ),
    Example(
        "unequal",
        mark("Unequal sizes"),
        "demonstration",
        mark(
            "The centres start in exactly the right places. Run it: the border lies halfway "
            "between them, so the small group's centre takes more and more of the large group."
        ),
        Settings(k=2, centres=((4.0, 4.0), (9.4, 4.0))),
    ),
    Example(
        "outlier",
        mark("An outlier: mean and medoid"),
        "demonstration",
        mark(
            "One far point drags centre 2 out of its group, from (10, 2) to (11, 4). Under "
            "More, choose the method k-medoids: its centre is one of the points, and stays at "
            "(10, 2)."
        ),
        Settings(k=2, init="first"),
    ),
    Example(
        "unscaled",
        mark("Unscaled columns"),
        "demonstration",
        mark(
            "The groups differ in age, but incomes are far larger numbers, so k-means splits by "
            "income alone. Press Standardise and then Find best, and it splits by age."
        ),
        Settings(k=2),
    ),
    Example(
        "mean",
        mark("Why the centre is the mean"),
        "demonstration",
        mark(
            "The assignment is held. Drag the star anywhere: J rises by n times the squared "
            "distance from the mean, so the mean is the one place where J is least."
        ),
        Settings(k=1, init="best"),
        view={"hold": True, "look": {"spokes": True}},
    ),
    Example(
        "sequential",
        mark("Sequential updates"),
        "demonstration",
        mark(
            "After the first iteration, each Step visits one row. Watch rows 2 and 4: each move "
            "shifts both centres at once, so row 5 follows in the same pass. With batch updates, "
            "it waits for a later iteration."
        ),
        Settings(k=2, init="first", update="sequential"),
        view={"look": {"row_names": True}},
    ),
    Example(
        "fuzzy",
        mark("Fuzzy memberships"),
        "demonstration",
        mark(
            "Every point belongs to both clusters, by a share. Step, and watch the bridge: it "
            "pales towards its middle point, which ends half and half. Then try m = 1.2 and m = 4."
        ),
        Settings(k=2, centres=((4.0, 1.5), (6.0, 6.5)), method="fuzzy"),
    ),
    Example(
        "bisecting",
        mark("Bisecting: one split at a time"),
        "demonstration",
        mark(
            "Each Step makes the split that lowers J most, and the tree grows. Watch the middle "
            "group: the first split cuts it in two, and no later one can mend that. "
            "k-means with Find best keeps it whole."
        ),
        Settings(k=3, init="whole", method="bisecting"),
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
    Example(
        "digits",
        mark("Handwritten digits"),
        "real",
        mark(
            "1,797 digits of 8 × 8 pixels, with a column for each pixel. Run it, and see the "
            "centres as pictures in Results. By Alpaydin and Kaynak, via the UCI Machine "
            "Learning Repository."
        ),
        Settings(k=10),
    ),
    Example(
        "coffee",
        mark("Photo: a cup of coffee"),
        "real",
        mark(
            "Each pixel is a point of red, green and blue, and is repainted in its centre's "
            "colour. Step, then try other k. Photograph by Rachel Michetti (CC0)."
        ),
        Settings(k=8),
        photo="coffee.jpg",
    ),
)

EXAMPLES = {example.key: example for example in _ALL}
