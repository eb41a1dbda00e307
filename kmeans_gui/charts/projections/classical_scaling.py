"""Torgerson's classical scaling: the plane that best keeps the distances of a matrix."""

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.progress import Progress, unwatched

_LARGEST_DECOMPOSED = 500
_ROUNDING = 1e-12


def scaling_of(features: FeatureMatrix, progress: Progress = unwatched) -> "ClassicalScaling":
    return features.cached(ClassicalScaling, progress)


class ClassicalScaling:
    """The same coordinates as R's `cmdscale`, up to their signs."""

    def __init__(self, features: FeatureMatrix, progress: Progress = unwatched) -> None:
        self._objects = features.rows
        squares = np.square(features.points[:, self._objects])
        self._means = squares.sum(axis=0) / max(len(squares), 1)
        self._weights = np.zeros((2, len(squares)))
        if not squares.any():
            return
        products = (self._means + self._means[:, None] - squares - self._means.mean()) / 2
        progress(0)
        values, vectors = _leading(products)
        for index, (value, vector) in enumerate(zip(values[::-1], vectors.T[::-1], strict=True)):
            if value > _ROUNDING * values[-1]:
                sign = np.sign(vector[np.abs(vector).argmax()])
                self._weights[index] = sign * vector / (2 * np.sqrt(value))

    def project(self, points: Floats, index: int) -> Floats:
        """(m,) one coordinate of points that are given by their distances (Gower's formula)."""
        return np.asarray(
            (self._means - np.square(points[:, self._objects])) @ self._weights[index]
        )


def _leading(products: Floats) -> tuple[Floats, Floats]:
    """The two largest eigenvalues, rising, and their vectors as columns."""
    if len(products) <= _LARGEST_DECOMPOSED:
        values, vectors = np.linalg.eigh(products)
    else:
        from scipy.sparse.linalg import eigsh

        start = np.random.default_rng(0).normal(size=len(products))
        values, vectors = eigsh(products, 2, which="LA", v0=start)
    return values[-2:], vectors[:, -2:]
