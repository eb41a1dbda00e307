import tracemalloc

import numpy as np
import pytest
from sklearn import metrics
from sklearn.datasets import make_blobs

from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.scores import indices
from kmeans_gui.engine.search import search
from kmeans_gui.progress import Cancelled

LINE = np.c_[[0.0, 1, 2, 10, 11, 12]]
HALVES = np.int32([0, 0, 0, 1, 1, 1])


def blobs(rows, columns=2):
    points, labels = make_blobs(rows, columns, centers=4, cluster_std=3, random_state=0)
    return points, labels.astype(np.int32)


@pytest.mark.parametrize("shape", [(12, 1), (150, 4), (1_501, 2), (703, 11)])
def test_scores_equal_scikit_learns_even_with_an_empty_cluster(shape):
    points, labels = blobs(*shape)
    labels[labels == 1] = 4
    problem, found = Problem(points), indices.silhouette(Problem(points), labels, 6)
    assert not found.estimated
    np.testing.assert_allclose(found.values, metrics.silhouette_samples(points, labels), atol=1e-9)
    assert found.mean == pytest.approx(found.values.mean())
    for ours, theirs in [
        (indices.Spread.calinski_harabasz, metrics.calinski_harabasz_score),
        (indices.Spread.davies_bouldin, metrics.davies_bouldin_score),
    ]:
        assert ours(indices.Spread(problem, labels, 6)) == pytest.approx(
            theirs(points, labels), rel=1e-9
        )


@pytest.mark.parametrize("offset", [0, 1e12])
def test_passing_over_far_clusters_changes_no_silhouette(offset):
    line = np.sort(np.random.default_rng(0).integers(4_000, size=3_000))[:, None] / 128
    labels = np.arange(3_000, dtype=np.int32) // 100
    found = indices.silhouette(Problem(line + offset), labels, 30)
    np.testing.assert_allclose(found.values, metrics.silhouette_samples(line, labels), atol=1e-9)


def test_iris_has_its_known_scores(public_data):
    cells = np.loadtxt(public_data / "classic/iris.csv", str, delimiter=",", skiprows=1)
    problem = Problem(cells[:, -5:-1].astype(float))
    labels = problem.nearest(search(problem, 3).centres)
    assert [
        indices.silhouette(problem, labels, 3).mean,
        indices.Spread(problem, labels, 3).calinski_harabasz(),
        indices.Spread(problem, labels, 3).davies_bouldin(),
        indices.adjusted_rand(cells[:, -1], labels),
    ] == pytest.approx([0.552819, 561.627757, 0.661972, 0.730238], abs=1e-6)


def test_a_lone_point_has_silhouette_zero():
    found = indices.silhouette(Problem([[0], [2], [10]]), np.int32([0, 0, 1]), 2)
    assert found.values == pytest.approx([0.8, 0.75, 0])


@pytest.mark.parametrize("labels", [[0] * 6, [2] * 6, range(6)])
def test_one_cluster_or_one_for_each_row_has_no_scores(labels):
    clustering = Problem(LINE), np.int32(labels), 6
    spread = indices.Spread(*clustering)
    assert indices.silhouette(*clustering) is None
    assert spread.calinski_harabasz() is None and spread.davies_bouldin() is None


def test_clusters_of_copies_have_no_variance_ratio():
    assert (
        indices.Spread(Problem(np.c_[[0.1] * 3 + [0.7] * 3]), HALVES, 2).calinski_harabasz() is None
    )


def test_a_large_offset_changes_no_score():
    problem = Problem(LINE + 1e12)
    assert indices.Spread(problem, HALVES, 2).calinski_harabasz() == pytest.approx(150)
    assert indices.Spread(problem, HALVES, 2).davies_bouldin() == pytest.approx(2 / 15)
    assert indices.between(np.array([[1, 1], [3.5, 8], [5.8, 3.8]])) == pytest.approx(109.06)
    assert indices.between(problem.points[:3]) == pytest.approx(6)


@pytest.mark.parametrize("shape", [(20_000, 2), (20_001, 2), (24_000, 9)])
def test_beyond_twenty_thousand_rows_the_silhouette_is_a_close_estimate(shape):
    points, labels = blobs(*shape)
    labels[5] = 4
    problem = Problem(points)
    found = indices.silhouette(problem, labels, 5)
    full = indices.silhouette(problem, labels, 5, every_row=True)
    assert found.estimated == np.isnan(found.values).any() == (len(points) > 20_000)
    assert full.mean == found.mean
    assert full.values[5] == 0
    rows = np.arange(10, len(points), 50)
    sums = metrics.pairwise_distances(points[rows], points) @ np.eye(5)[labels]
    own = np.eye(5, dtype=bool)[labels[rows]]
    means = sums / (np.bincount(labels) - own)
    within, beyond = means[own], np.where(own, np.inf, means).min(axis=1)
    errors = full.values[rows] - (beyond - within) / np.maximum(within, beyond)
    assert abs(errors.mean()) < 0.004
    assert abs(errors).max() < 0.08


def test_a_long_tables_silhouette_takes_little_memory_and_can_be_cancelled():
    problem, labels = Problem(np.tile(LINE, (20_000, 1))), np.tile(HALVES, 20_000)
    assert indices.silhouette(problem, labels, 2).mean == pytest.approx(0.9104, abs=0.002)
    tracemalloc.start()
    indices.silhouette(problem, labels, 2, every_row=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200 * len(labels)

    def cancel(share):
        if share > 0:
            raise Cancelled

    with pytest.raises(Cancelled):
        indices.silhouette(problem, labels, 2, cancel, every_row=True)


@pytest.mark.parametrize("rows", [1, 2, 50, 200_000])
def test_adjusted_rand_equals_scikit_learns(rows):
    rng = np.random.default_rng(0)
    one = rng.integers(3, size=rows)
    for other in one, 0 * one, one + rng.integers(2, size=rows):
        expected = metrics.adjusted_rand_score(one, other)
        assert indices.adjusted_rand(one, other) == pytest.approx(expected, abs=1e-12)


def test_confusion_counts_rows_that_have_both_a_class_and_a_cluster():
    counts = indices.confusion([0, 0, 1, -1, 1], [2, 2, 0, 1, -1], 2, 3)
    assert counts.tolist() == [[0, 0, 2], [1, 0, 0]]
