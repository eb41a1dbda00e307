"""What the steps of k-medoids say."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.methods.explainer import Explainer, Options, RowTitle
from kmeans_gui.engine.methods.kmedoids.medoids import Medoids
from kmeans_gui.engine.methods.kmedoids.pam import swap_costs, weighed_rows
from kmeans_gui.engine.methods.written_centre import WrittenCluster
from kmeans_gui.i18n.messages import in_turn, mark, tr


class SwapExplainer(Explainer):
    """A swap reassigns the rows itself, so only the first assignment changes anything."""

    changed_title = mark("points moved by the swap")
    options_title = mark("Swaps weighed")

    def assignment(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        if moved := frames[-2].changed:
            return tr(
                "Points that changed cluster with the previous swap: {count}. No more change now.",
                count=f"{moved:,}",
            )
        return super().assignment(frames, row_title)

    def update(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        if (swap := Medoids.of(frames[-1]).swap) is None:
            return tr("No swap lowers J.")
        cluster, old, new = swap
        sentence = tr(
            "The best swap: row {new} replaced row {old} as medoid {cluster}.",
            new=row_title(new),
            old=row_title(old),
            cluster=cluster + 1,
        )
        return in_turn([sentence, _moved_by_swap(frames[-1].changed)])

    def mentions_assignment(self, update: Frame) -> bool:
        return update.iteration == 1

    def centre_steps(self, space: MetricSpace, frame: Frame, cluster: WrittenCluster) -> list[str]:
        return []

    def options(
        self, space: MetricSpace, frames: Sequence[Frame], row_title: RowTitle
    ) -> Options | None:
        """J after swapping each row for each medoid."""
        medoids, swap = Medoids.of(frames[-2]).rows, Medoids.of(frames[-1]).swap
        return Options(
            np.setdiff1d(weighed_rows(space), medoids),
            [tr("J if it replaces row {row}", row=row_title(medoid)) for medoid in medoids],
            partial(swap_costs, space, medoids),
            (swap[2], swap[0]) if swap else None,
        )

    def centre_columns(self, frame: Frame, row_title: RowTitle) -> dict[str, list[str]]:
        return {tr("medoid row"): list(map(row_title, frame.centre_rows))}


def _moved_by_swap(count: int) -> str:
    if count == 0:
        return tr("It moved no point to another cluster.")
    if count == 1:
        return tr("It moved 1 point to another cluster.")
    return tr("It moved {count} points to another cluster.", count=f"{count:,}")
