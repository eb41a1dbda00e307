"""The rule that decides between centres that are equally near."""

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.compiled.kernel import subroutine

TIE = 1 + 1e-12
"""A term within this factor of the least ties with it, and the lowest cluster number wins."""


@subroutine
def exactly_nearest(point: Floats, transposed: Floats, terms: Floats) -> int:
    """`Metric.nearest` by squared distance for one point and centres (d, k); `terms` is scratch."""
    for j in range(len(terms)):
        terms[j] = 0.0
    for column in range(len(point)):
        value = point[column]
        for j in range(len(terms)):
            difference = value - transposed[column, j]
            terms[j] += difference * difference
    least, label = np.inf, 0
    for j in range(len(terms) - 1, -1, -1):
        if terms[j] <= least * TIE:
            least, label = min(least, terms[j]), j
    return label
