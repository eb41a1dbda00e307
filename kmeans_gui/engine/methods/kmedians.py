"""k-medians: Manhattan distances, and the median of each column as the centre."""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances import named
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.methods.centre_update import PerClusterUpdate
from kmeans_gui.engine.methods.explainer import Explainer
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.partition_start import random_partition
from kmeans_gui.engine.methods.relocation import RelocationSearch
from kmeans_gui.engine.methods.written_centre import WrittenCluster
from kmeans_gui.engine.starts.start_rules import NUMERIC_STARTS
from kmeans_gui.i18n.messages import mark, tr


class Medians(PerClusterUpdate):
    def centre(self, rows: Rows) -> Floats:
        columns = self.space.points.take(rows, axis=0).T.copy()
        half = len(rows) // 2
        # One partition and a maximum are several times as fast as np.median's two partitions.
        columns.partition(half)
        upper = columns[:, half]
        return upper if len(rows) % 2 else np.add(columns[:, :half].max(axis=1), upper) / 2


class MedianExplainer(Explainer):
    update_sentence = mark("Each centre moved to the median of its points.")

    def centre_steps(self, space: MetricSpace, frame: Frame, cluster: WrittenCluster) -> list[str]:
        listed = [", ".join(cluster.cells(values)) for values in cluster.columns]
        return [cluster.point([tr("median({values})", values=values) for values in listed])]


KMEDIANS = Method(
    name="kmedians",
    title=mark("k-medians"),
    objective=mark("sum of Manhattan distances"),
    formula="Σ‖x − c‖₁",
    term=mark("Manhattan distance"),
    distances=("manhattan",),
    start_rules=(*NUMERIC_STARTS, random_partition(Medians)),
    metric=named.manhattan,
    stepper=Medians,
    search=RelocationSearch(Medians),
    explainer=MedianExplainer(),
)
