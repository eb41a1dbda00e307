"""k-means as courses set it with the Manhattan distance: the centre is still the mean."""

from dataclasses import replace

from kmeans_gui.engine.distances import named
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.methods.kmeans import KMEANS
from kmeans_gui.engine.methods.kmeans.cluster_sums import cluster_means
from kmeans_gui.engine.methods.kmedians import KMEDIANS
from kmeans_gui.engine.methods.partition_start import random_partition
from kmeans_gui.engine.methods.relocation import RelocationSearch
from kmeans_gui.engine.methods.stepper import Stepper
from kmeans_gui.engine.starts.start_rules import NUMERIC_STARTS
from kmeans_gui.progress import Progress


class Means(Stepper):
    """The mean as the centre, whatever the distance."""

    def update(self, last: Frame, progress: Progress) -> Frame:
        return self.moved_to(cluster_means(self.space.points, self.labels, last.centres), last)


MANHATTAN_MEANS = replace(
    KMEANS,
    objective=KMEDIANS.objective,
    formula=KMEDIANS.formula,
    term=KMEDIANS.term,
    start_rules=(*NUMERIC_STARTS, random_partition(Means)),
    scores=KMEDIANS.scores,
    metric=named.manhattan,
    stepper=Means,
    search=RelocationSearch(Means),
    can_hold=False,
    may_rise=True,
)
