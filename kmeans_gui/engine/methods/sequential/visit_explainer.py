"""What the steps of sequential updates say."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.methods.explainer import Explainer, Measurements, RowTitle
from kmeans_gui.engine.methods.sequential.visits import Visits, labels_after
from kmeans_gui.engine.methods.written_centre import WrittenCluster
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import mark, tr

_MOST_TERMS = 12


class VisitExplainer(Explainer):
    converged_sentence = mark("A whole pass moved no row, so the run has converged.")

    def visited_row(self, frame: Frame) -> int | None:
        return _single_row(frame)

    def assignment(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        frame, visits = frames[-1], Visits.of(frames[-1])
        if frame.iteration == 1 and Visits.of(frames[0]).given is not None:
            return tr("Each point begins in the cluster that was given.")
        if frame.iteration == 1:
            return super().assignment(frames, row_title)
        if (row := _single_row(frame)) is None:
            count = f"{frame.changed:,}"
            return tr("The rows were visited in order. Rows that moved: {count}.", count=count)
        if not visits.moved:
            return tr("Row {row} stays in its cluster.", row=row_title(row))
        old, new = (visits.moves[-1, 1:] + 1).tolist()
        return tr(
            "Row {row} moves from cluster {old} to cluster {new}.",
            row=row_title(row),
            old=old,
            new=new,
        )

    def update(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        if frames[-1].iteration == 1:
            return super().update(frames, row_title)
        if Visits.of(frames[-1]).moved:
            return tr("A move updates both means at once.")
        return tr("No centre moved.")

    def centre_steps(self, space: MetricSpace, frame: Frame, cluster: WrittenCluster) -> list[str]:
        visits = Visits.of(frame)
        if _single_row(frame) is None or (visits.moved and cluster.index in visits.moves[-1, 1:]):
            return super().centre_steps(space, frame, cluster)
        return []

    def measurements(self, space: MetricSpace, frames: Sequence[Frame]) -> Measurements | None:
        """The rows visited so far in this pass, each against the centres that it met."""
        frame = frames[-1]
        if frame.iteration <= 1:
            return None
        replay = _PassReplay(space, frames)
        visited = np.arange(Visits.of(frame).stop)
        return Measurements(visited, range(len(frame.centres)), replay.terms, replay.notes)

    def workings(
        self, space: MetricSpace, frames: Sequence[Frame], row_title: RowTitle
    ) -> list[str]:
        if (row := _single_row(frames[-1])) is None:
            return []
        terms = _PassReplay(space, frames).terms(np.array([row]))[0].tolist()
        written = [*map(number, terms[:_MOST_TERMS]), *["…"] * (len(terms) > _MOST_TERMS)]
        return [
            tr(
                "Row {row}: {d} to each centre = {values}",
                row=row_title(row),
                d="d²" if space.metric.squared else "d",
                values=", ".join(written),
            )
        ]


def _single_row(frame: Frame) -> int | None:
    visits = Visits.of(frame)
    return visits.first if visits.stop == visits.first + 1 else None


class _PassReplay:
    """The centres that each row met in a pass, from those at its beginning and the moves since."""

    def __init__(self, space: MetricSpace, frames: Sequence[Frame]) -> None:
        earlier = [frame for frame in frames if frame.iteration < frames[-1].iteration]
        self._space, self._moves = space, Visits.of(frames[-1]).moves
        self._centres = earlier[-1].centres
        self._sizes = np.bincount(labels_after(space, earlier), minlength=len(self._centres))

    def terms(self, rows: Rows) -> Floats:
        points, origins = self._space.points, self._centres
        terms = np.empty((len(rows), len(origins)))
        sizes, sums, done = self._sizes.copy(), np.zeros(origins.shape), 0
        moves_before = self._moves[:, 0].searchsorted(rows)
        order = moves_before.argsort(kind="stable")
        counts, starts = np.unique(moves_before[order], return_index=True)
        for count, alike in zip(counts, np.split(order, starts[1:]), strict=False):
            moved, old, new = self._moves[done:count].T
            for clusters, sign in (old, -1), (new, 1):
                np.add.at(sizes, clusters, sign)
                np.add.at(sums, clusters, sign * (points[moved] - origins[clusters]))
            terms[alike] = self._space.terms(points[rows[alike]], origins + sums / sizes[:, None])
            done = count
        return terms

    def notes(self, rows: Rows) -> list[str]:
        moves = self._moves[np.isin(self._moves[:, 0], rows)].tolist()
        said = {row: tr("changed from {cluster}", cluster=old + 1) for row, old, _ in moves}
        return [said.get(row, "") for row in rows.tolist()]
