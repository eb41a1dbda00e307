"""Assigning new rows to the clusters of a result."""

import numpy as np

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.table import Table
from kmeans_gui.progress import Progress, unwatched


def assign_rows(
    result: Result, table: Table, progress: Progress = unwatched
) -> tuple[Ints, Floats]:
    """Each row of another table: its cluster (-1 if it has a gap) and its term of J."""
    features, stepper = result.prepared.features.apply_to(table), result.history.stepper
    labels, costs = np.full(table.rows, -1, np.int32), np.full(table.rows, np.nan)
    found = stepper.classify(result.frames, features.points, progress)
    labels[features.rows] = found
    costs[features.rows] = stepper.costs(result.frame, found, features.points)
    return labels, costs
