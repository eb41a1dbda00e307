"""Spherical k-means: cosine distances, and the mean direction as the centre."""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances import named
from kmeans_gui.engine.distances.pairwise import gather
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.grouping import mean
from kmeans_gui.engine.methods.centre_update import PerClusterUpdate
from kmeans_gui.engine.methods.explainer import Explainer
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.partition_start import random_partition
from kmeans_gui.engine.methods.relocation import RelocationSearch
from kmeans_gui.engine.methods.written_centre import MOST_COLUMNS, WrittenCluster, listed_rows
from kmeans_gui.engine.starts.start_rules import NUMERIC_STARTS
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import mark


class Directions(PerClusterUpdate):
    def start(self, centres: Floats) -> Frame:
        self.space.embed(centres)  # Refuses a centre without a direction before the run begins.
        return super().start(centres)

    def centre(self, rows: Rows) -> Floats:
        directions = gather(self.space, rows)
        middle = mean(directions)
        length = np.linalg.norm(middle)
        # Where the directions cancel out, every direction is as good as any other.
        return middle / length if length > 1e-14 else directions[0]


class DirectionExplainer(Explainer):
    update_sentence = mark("Each centre turned to the mean direction of its points.")

    def centre_steps(self, space: MetricSpace, frame: Frame, cluster: WrittenCluster) -> list[str]:
        """The sum of the members' unit vectors, divided by its length."""
        columns = space.embedded[listed_rows(cluster.rows)].T[:MOST_COLUMNS].tolist()
        length = float(np.linalg.norm(space.embedded[cluster.rows].sum(axis=0)))
        return [f"{cluster.point(list(map(cluster.added, columns)))} / {number(length)}"]


SPHERICAL = Method(
    name="spherical",
    title=mark("Spherical k-means"),
    objective=mark("sum of cosine distances"),
    formula="Σ(1 − cos(x, c))",
    term=mark("cosine distance"),
    distances=("cosine",),
    start_rules=(*NUMERIC_STARTS, random_partition(Directions)),
    metric=named.cosine,
    stepper=Directions,
    search=RelocationSearch(Directions),
    explainer=DirectionExplainer(),
)
