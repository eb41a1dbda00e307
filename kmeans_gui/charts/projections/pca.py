"""The first two or three principal components of the features."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.progress import Progress, portion, unwatched

_BLOCK_CELLS = 1 << 18
_MOST_INDICATORS = 400
"""Each category counts as a column of 0 and 1; the rarest share none beyond this many."""
_LARGEST_DECOMPOSED = 1000
"""The side of the largest matrix that is decomposed whole, which takes its cube in time."""


def components_of(
    features: FeatureMatrix, progress: Progress = unwatched, third: bool = False
) -> "Components":
    """Computed once, for every view and export of these features."""
    return features.cached(_three_components if third else Components, progress)


def _three_components(features: FeatureMatrix, progress: Progress) -> "Components":
    return Components(features, progress, 3)


class Components:
    """`directions` is (kept, width), `shares` (kept,) of the variance, `spread` a deviation."""

    def __init__(
        self, features: FeatureMatrix, progress: Progress = unwatched, kept: int = 2
    ) -> None:
        points, self._kept = features.points, kept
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

        rows = max(len(points), 1)
        self._mean = np.zeros(self._width)
        sums = (block.sum(axis=0) for block in self._blocks(points, portion(progress, 0, 8)))
        self._mean = sum(sums, self._mean) / rows
        total = sum(float(np.vdot(b, b)) for b in self._blocks(points, portion(progress, 1, 8)))
        squares, vectors = self._leading(points, total, lambda share: progress((1 + 3 * share) / 4))
        # Categories with no rows give no indicators, and so too few directions.
        squares = np.r_[squares[::-1].clip(0), np.zeros(kept)][:kept]
        self.directions = np.zeros((kept, self._width))
        for index, vector in enumerate(vectors.T[::-1][:kept]):
            # An eigenvector's sign is arbitrary; fixing it keeps the picture from flipping.
            self.directions[index] = vector * np.sign(vector[np.abs(vector).argmax()])
        self.shares = squares / (total or 1)
        self.spread = float(np.sqrt(squares[:2].mean() / rows)) or 1.0

    def project(self, points: Floats, index: int) -> Floats:
        parts = [block @ self.directions[index] for block in self._blocks(points)]
        return np.concatenate([np.empty(0), *parts])

    def _leading(self, points: Floats, total: float, progress: Progress) -> tuple[Floats, Floats]:
        """The scatter matrix's largest eigenvalues, rising, and their vectors as columns."""
        width, kept = self._width, min(self._width, self._kept)
        if not total:
            return np.zeros(kept), np.eye(width, kept)[:, ::-1]
        if min(len(points), width) > _LARGEST_DECOMPOSED:
            return self._by_lanczos(points, total, progress)
        if width <= len(points):
            products = (block.T @ block for block in self._blocks(points, progress))
            return np.linalg.eigh(sum(products, np.zeros((width, width))))
        # The rows' products with each other have the same eigenvalues, in a smaller matrix.
        centred = np.vstack(list(self._blocks(points, progress)))
        squares, weights = np.linalg.eigh(centred @ centred.T)
        # QR keeps the second direction at right angles even where the rows lie on a line.
        return squares, np.linalg.qr(centred.T @ weights[:, ::-1][:, :kept]).Q[:, ::-1]

    def _by_lanczos(
        self, points: Floats, total: float, progress: Progress
    ) -> tuple[Floats, Floats]:
        from scipy.sparse.linalg import LinearOperator, eigsh

        passes = count()

        def times_scatter(vector: Floats) -> Floats:
            done = next(passes)  # Nobody knows how many are left; most tables take a few dozen.
            blocks = self._blocks(points, lambda _: progress(done / (done + 20)))
            return sum((block @ vector @ block for block in blocks), np.zeros(self._width)) / total

        scatter = LinearOperator((self._width,) * 2, times_scatter, dtype=np.float64)
        start = np.random.default_rng(0).normal(size=self._width)
        shares, vectors = eigsh(scatter, self._kept, v0=start, tol=1e-3)
        return shares * total, vectors

    def _blocks(self, points: Floats, progress: Progress = unwatched) -> Iterator[Floats]:
        """The points, centred, with categories as indicators, a few rows at a time."""
        step = max(32, _BLOCK_CELLS // max(self._width, 1))
        for start in range(0, len(points), step):
            progress(start / len(points))
            block = points[start : start + step]
            if not self.numeric:
                indicators = self._weight * (block[:, self._columns] == self._codes)
                block = np.hstack([block[:, self._numbers], indicators])
            yield block - self._mean
