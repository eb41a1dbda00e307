"""The rows that stand for a cluster: those nearest to its centre."""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.clustering.result import Result


def centre_terms(result: Result) -> Floats:
    """(n,) from each point to its own centre. A soft cluster's term of J counts the others too."""
    return result.prepared.problem.costs(result.frame.centres, result.point_labels)


def typical_points(terms: Floats, points: Rows, count: int) -> Rows:
    """The nearest `count` of a cluster's points, nearest first. Ties go in the table's order."""
    costs = terms[points]
    if len(points) > count:
        near = costs <= np.partition(costs, count - 1)[count - 1]
        points, costs = points[near], costs[near]
    return points[costs.argsort(kind="stable")[:count]]


def row_names(result: Result, points: Rows) -> list[str]:
    """Each point's name, or else its row number from 1."""
    table, rows = result.prepared.table, result.prepared.features.rows[points].tolist()
    return [table.row_name(row) or str(row + 1) for row in rows]
