"""How the rows of another table fall among a result's clusters."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.clustering.assign import assign_rows
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.table import Table
from kmeans_gui.i18n.formatting import significant
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

FAR = 1.5
"""A row is far if it is over this many times as far from its centre as any clustered row is."""


@dataclass(frozen=True, eq=False)
class NewRows:
    """`labels`, `costs` and `distances` are those of `assign_rows`."""

    result: Result
    table: Table
    labels: Ints
    costs: Floats
    distances: Floats
    """From each row to its centre, in the space that was clustered."""

    @classmethod
    def of(cls, result: Result, table: Table, progress: Progress = unwatched) -> "NewRows":
        return cls(result, table, *assign_rows(result, table, progress))

    @cached_property
    def sizes(self) -> NDArray[np.intp]:
        return np.bincount(self.labels[self.labels >= 0], minlength=self.result.k)

    @property
    def shares(self) -> Floats:
        """Of the rows that have a cluster; all 0 if none has."""
        return np.asarray(self.sizes / max(self.sizes.sum(), 1))

    @property
    def original_shares(self) -> Floats:
        return np.asarray(self.result.sizes / self.result.sizes.sum())

    @cached_property
    def limit(self) -> float:
        """The distance beyond which a row is far."""
        result, problem = self.result, self.result.prepared.problem
        costs = problem.costs(result.frame.centres, result.point_labels)
        return FAR * float(problem.as_distance(costs).max())

    @cached_property
    def far(self) -> NDArray[np.bool_]:
        return self.distances > self.limit

    @property
    def notes(self) -> list[str]:
        notes = []
        if gaps := np.count_nonzero(self.labels < 0):
            notes.append(tr("Rows with a gap, which have no cluster: {count}.", count=f"{gaps:,}"))
        if far := np.count_nonzero(self.far):
            notes.append(
                tr(
                    "Rows far beyond any that were clustered: {count}. Each is more than {limit} "
                    "from its centre, which is {factor} times the farthest clustered row's "
                    "distance. Check their values and units.",
                    count=f"{far:,}",
                    limit=significant(self.limit),
                    factor=FAR,
                )
            )
        return notes
