"""What the steps of bisecting k-means say."""

import math
from collections.abc import Sequence

import numpy as np

from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.methods.bisecting.split_record import Split, follow_splits, splits_in
from kmeans_gui.engine.methods.explainer import Branching, Explainer, Measurements, RowTitle
from kmeans_gui.engine.methods.written_centre import WrittenCluster
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import mark, tr

_MOST_GAINS = 12


class SplitExplainer(Explainer):
    converged_sentence = mark("There are k clusters, so the splitting is done.")
    start_sentence = mark("All points begin in one cluster.")
    changed_title = mark("points split off")
    has_tree = True

    def assignment(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        return tr("Each cluster's best split in two is sought.")

    def mentions_assignment(self, update: Frame) -> bool:
        return False

    def update(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        if not isinstance(split := frames[-1].detail, Split):
            return tr("No centre moved.")
        return tr(
            "Cluster {old} was split: it keeps {kept} of its points, and cluster {new} takes "
            "{taken}. J fell by {gain}.",
            old=split.cluster + 1,
            new=len(frames[-1].centres),
            kept=f"{split.sizes[0]:,}",
            taken=f"{split.sizes[1]:,}",
            gain=number(split.gains[split.cluster]),
        )

    def centre_steps(self, space: MetricSpace, frame: Frame, cluster: WrittenCluster) -> list[str]:
        split = frame.detail
        if isinstance(split, Split) and cluster.index not in (split.cluster, len(split.gains)):
            return []
        return super().centre_steps(space, frame, cluster)

    def measurements(self, space: MetricSpace, frames: Sequence[Frame]) -> Measurements | None:
        """The rows of the cluster that was split, against the centres of its halves."""
        if not isinstance(split := frames[-1].detail, Split):
            return None
        halves = [split.cluster, len(split.gains)]
        labels = follow_splits(space, splits_in(frames), space.points)
        return Measurements(
            np.flatnonzero(np.isin(labels, halves)),
            halves,
            lambda rows: space.terms(space.points[rows], frames[-1].centres[halves]),
        )

    def workings(
        self, space: MetricSpace, frames: Sequence[Frame], row_title: RowTitle
    ) -> list[str]:
        if not isinstance(split := frames[-1].detail, Split):
            return []
        gains = [each for each in enumerate(split.gains.tolist()) if not math.isnan(each[1])]
        shown = sorted(sorted(gains, key=lambda each: -each[1])[:_MOST_GAINS])
        first, second = map(number, split.halves)
        gain = number(split.gains[split.cluster])
        return [
            tr(
                "The fall in J from each cluster's best split: {gains}",
                gains=", ".join(f"C{cluster + 1} {number(each)}" for cluster, each in shown),
            ),
            f"C{split.cluster + 1}: {number(split.SSE)} − ({first} + {second}) = {gain}",
        ]

    def tree(self, frames: Sequence[Frame]) -> list[Branching]:
        return [
            Branching(split.cluster, new, split.sizes, split.SSE, split.halves)
            for new, split in enumerate(splits_in(frames), 1)
        ]
