"""Clusters that one or two outliers have to themselves."""

import numpy as np

from kmeans_gui.arrays import Rows
from kmeans_gui.clustering.result import Result
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import tr

_MOST_MEMBERS = 2
_FEWEST_PER_CLUSTER = 10
"""With fewer rows for each cluster, as in homework, a small cluster is nothing unusual."""


def lone_rows(result: Result) -> Rows:
    """The table's rows in clusters of one or two, once the run has converged."""
    rows = result.prepared.features.rows
    if not result.converged or len(rows) < _FEWEST_PER_CLUSTER * result.k:
        return rows[:0]
    tiny = result.sizes <= _MOST_MEMBERS
    return rows[np.flatnonzero(tiny[result.point_labels])] if tiny.any() else rows[:0]


def lone_rows_sentence(rows: Rows) -> str:
    return tr(
        "A cluster holds only one or two rows, which may be outliers. Rows: {rows}.",
        rows=listed([str(row + 1) for row in rows]),
    )
