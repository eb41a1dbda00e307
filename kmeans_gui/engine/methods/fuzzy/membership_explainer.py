"""What the steps of fuzzy c-means say."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances.memberships import memberships
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.methods.explainer import Explainer, Measurements, RowTitle
from kmeans_gui.engine.methods.written_centre import MOST_COLUMNS, WrittenCluster
from kmeans_gui.i18n.formatting import number, up_to
from kmeans_gui.i18n.messages import mark, tr

_MOST_WRITTEN = 12


class MembershipExplainer(Explainer):
    update_sentence = mark("Each centre moved to the mean of all points, weighted by membership.")
    converged_sentence = mark("The centres have stopped moving, so the run has converged.")
    start_sentence = mark("Each point is about to be shared among the centres.")

    def assignment(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        return tr("Each point was shared among the centres, the nearest getting most.")

    def measurements(self, space: MetricSpace, frames: Sequence[Frame]) -> Measurements:
        centres = frames[-1].basis

        def shares(rows: Rows) -> dict[str, Floats]:
            found = memberships(space, centres, space.points[rows]).T
            return {f"u{j + 1}": column for j, column in enumerate(found)}

        return Measurements(
            np.arange(len(space.points)),
            range(len(centres)),
            lambda rows: space.terms(space.points[rows], centres),
            extra=shares,
        )

    def workings(
        self, space: MetricSpace, frames: Sequence[Frame], row_title: RowTitle
    ) -> list[str]:
        """The rule for a membership, and its use on the first row that is not on a centre."""
        assert space.fuzziness is not None
        power = "" if space.fuzziness == 2 else f"^{up_to(1 / (space.fuzziness - 1))}"
        lines = [f"m = {up_to(space.fuzziness)}: uⱼ = (1/d²ⱼ){power} ÷ Σ(1/d²){power}"]
        centres = frames[-1].basis
        rows = space.points[: len(centres) + 1]
        terms = space.terms(rows, centres)
        if len(centres) <= _MOST_WRITTEN and (apart := terms.all(axis=1)).any():
            row = int(apart.argmax())
            parts = [f"(1/{number(term)}){power}" for term in terms[row].tolist()]
            share = number(memberships(space, centres, rows)[row, 0])
            written = f"u1 = {parts[0]} ÷ ({' + '.join(parts)}) = {share}"
            lines.append(tr("Row {row}: {working}", row=row_title(row), working=written))
        return lines

    def written_rows(self, space: MetricSpace, members: Rows) -> Rows:
        return np.arange(len(space.points))

    def centre_steps(self, space: MetricSpace, frame: Frame, cluster: WrittenCluster) -> list[str]:
        """Σ uᵐx ÷ Σ uᵐ, term by term in a small table."""
        if len(space.points) > _MOST_WRITTEN or space.fuzziness is None:
            return ["Σ uᵐx ÷ Σ uᵐ"]
        weights = (memberships(space, frame.basis)[:, cluster.index] ** space.fuzziness).tolist()
        points = zip(*map(cluster.cells, cluster.columns), strict=True)
        more = ", …" * (len(cluster.centre) > MOST_COLUMNS)
        terms = [
            f"{number(weight)}·({', '.join(point)}{more})"
            for weight, point in zip(weights, points, strict=True)
        ]
        return [f"({' + '.join(terms)}) ÷ {number(sum(weights))}"]

    def point_columns(self, space: MetricSpace, frame: Frame) -> dict[str, Floats]:
        shares = memberships(space, frame.basis).T
        return {tr("membership {cluster}", cluster=j + 1): each for j, each in enumerate(shares)}
