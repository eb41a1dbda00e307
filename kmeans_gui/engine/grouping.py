"""The rows of each cluster, and the mean of some rows."""

import numpy as np

from kmeans_gui.arrays import Floats, Labels, Rows


def members(labels: Labels, k: int) -> list[Rows]:
    """The rows of each cluster, in table order."""
    order = labels.astype(np.int16).argsort(kind="stable")  # NumPy sorts 16 bits in linear time.
    return np.split(order, np.bincount(labels, minlength=k).cumsum()[:-1])


def mean(points: Floats) -> Floats:
    """(d,) measured from the first point, so that a large offset costs no digits."""
    centre: Floats = points[0] + np.einsum("ij->j", points - points[0]) / len(points)
    return centre
