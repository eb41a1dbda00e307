"""The silhouette of wide tables, which float32 measures."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_samples

from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.scores.silhouette import silhouette
from kmeans_gui.engine.scores.wide_silhouette import is_wide

SHAPES = {
    "plain": lambda x, labels: x + labels[:, None] / 4,
    "repeats far from zero": lambda x, labels: x[np.arange(len(x)) % 40] + 1e9,
    "tight pairs of clusters far apart": lambda x, labels: x + 1e7 * (labels[:, None] // 2),
    "an outlier beyond float32": lambda x, labels: np.vstack([x[:-1], x[-1] * 1e60]),
}


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("sizes", [(1, 16, 600, 483), (256, 257, 300, 2, 285)])
def test_wide_silhouettes_agree_with_float64_to_six_decimals(name, sizes):
    rng = np.random.default_rng(0)
    labels = rng.permutation(np.repeat(np.arange(len(sizes), dtype=np.int32), sizes))
    points = SHAPES[name](rng.standard_normal((len(labels), 90)), labels)
    assert is_wide(Problem(points), len(sizes))
    expected = silhouette_samples(cdist(points, points), labels, metric="precomputed")
    found = silhouette(Problem(points), labels, len(sizes))
    np.testing.assert_allclose(found.values, expected, rtol=0, atol=2e-6)
