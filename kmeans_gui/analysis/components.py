"""The first two principal components of the features."""

from collections.abc import Iterator

import numpy as np

from kmeans_gui.analysis.chart import Floats
from kmeans_gui.data.features import Features

_BLOCK_CELLS = 1 << 18
_MOST_INDICATORS = 400
"""Each category counts as a column of 0 and 1; the rarest share none beyond this many."""


class Components:
    """`directions` is (2, width), `shares` (2,) of the variance, `spread` a typical deviation."""

    def __init__(self, features: Features) -> None:
        points = features.points
        self._numbers = np.flatnonzero(~features.categorical)
        categories = np.flatnonzero(features.categorical)
        self.numeric = not len(categories)
        each = max(2, _MOST_INDICATORS // max(len(categories), 1))
        indicators = [
            (column, code)
            for column in categories
            for code in np.argsort(-np.bincount(points[:, column].astype(np.intp)))[:each]
        ]
        self._columns, self._codes = np.array(indicators, np.intp).reshape(-1, 2).T
        self._weight = 1.0
        if len(self._numbers) and len(points) and not self.numeric:
            # A mismatch then counts for about as much as a typical numeric difference.
            self._weight = float(points[:: 1 + len(points) // 10_000, self._numbers].std(0).mean())
        self._width = len(self._numbers) + len(self._codes)

        count = max(len(points), 1)
        self._mean = np.zeros(self._width)
        self._mean = sum((b.sum(axis=0) for b in self._blocks(points)), self._mean) / count
        scatter = sum((b.T @ b for b in self._blocks(points)), np.zeros((self._width,) * 2))
        variances, vectors = np.linalg.eigh(scatter / count)
        # Categories with no rows give no indicators, and so fewer than two directions.
        variances = np.r_[variances[::-1].clip(0), 0, 0]
        self.directions = np.zeros((2, self._width))
        for index, vector in enumerate(vectors.T[::-1][:2]):
            # An eigenvector's sign is arbitrary; fixing it keeps the picture from flipping.
            self.directions[index] = vector * np.sign(vector[np.abs(vector).argmax()])
        self.shares = variances[:2] / (variances.sum() or 1)
        self.spread = float(np.sqrt(variances[:2].mean())) or 1.0

    def project(self, points: Floats, index: int) -> Floats:
        parts = [block @ self.directions[index] for block in self._blocks(points)]
        return np.concatenate([np.empty(0), *parts])

    def _blocks(self, points: Floats) -> Iterator[Floats]:
        """The points, centred, with categories as indicators, a few rows at a time."""
        step = max(256, _BLOCK_CELLS // max(self._width, 1))
        for start in range(0, len(points), step):
            block = points[start : start + step]
            if not self.numeric:
                indicators = self._weight * (block[:, self._columns] == self._codes)
                block = np.hstack([block[:, self._numbers], indicators])
            yield block - self._mean
