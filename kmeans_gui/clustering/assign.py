"""Assigning new rows to the clusters of a result."""

import numpy as np

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.table import Table
from kmeans_gui.progress import Progress, unwatched


def assign_rows(
    result: Result, table: Table, progress: Progress = unwatched
) -> tuple[Ints, Floats, Floats]:
    """Each row of another table: its cluster (-1 if it has a gap), term of J and distance."""
    features, stepper = result.prepared.features.apply_to(table), result.history.stepper
    labels, costs = np.full(table.rows, -1, np.int32), np.full(table.rows, np.nan)
    found = stepper.classify(result.frames, features.points, progress)
    labels[features.rows] = found
    costs[features.rows] = stepper.costs(result.frame, found, features.points)
    # A fuzzy row's term takes in every centre, so its distance does not follow from it.
    problem, distances = result.prepared.problem, costs.copy()
    terms = problem.costs(result.frame.centres, found, features.points)
    distances[features.rows] = problem.as_distance(terms)
    return labels, costs, distances
