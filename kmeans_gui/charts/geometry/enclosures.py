"""Closed outlines around a group of points."""

import numpy as np

from kmeans_gui.arrays import Floats

COVERAGE = 0.95
_TURN = np.linspace(0, 2 * np.pi, 97)


def convex_hull(xy: Floats) -> Floats:
    """Its corners in order, the first repeated at the end. Points on a line give its two ends."""
    from scipy.spatial import ConvexHull, QhullError

    # Qhull's tolerance is one length for both axes, whose units may be far apart.
    extent = np.ptp(xy, axis=0)
    scaled = (xy - xy[0]) / np.where(extent > 0, extent, 1)
    try:
        corners = ConvexHull(scaled).vertices
    except QhullError:
        along = xy[:, extent.argmax()]
        corners = [along.argmin(), along.argmax()]
    return xy[[*corners, corners[0]]]


def normal_ellipse(xy: Floats) -> Floats:
    """The ellipse that holds COVERAGE of a normal distribution with the points' covariance.

    Fewer than three points have none.
    """
    if len(xy) < 3:
        return np.empty((0, 2))
    radius = np.sqrt(-2 * np.log(1 - COVERAGE))  # The quantile of χ² with 2 degrees of freedom.
    variances, directions = np.linalg.eigh(np.cov(xy.T))
    circle = radius * np.column_stack([np.cos(_TURN), np.sin(_TURN)])
    return np.asarray(xy.mean(axis=0) + circle * np.sqrt(variances.clip(0)) @ directions.T)
