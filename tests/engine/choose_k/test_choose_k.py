import subprocess
import sys

import numpy as np
import pytest
from kmeans_gui.engine.choose_k.suggest import elbow, suggest
from sklearn.datasets import load_wine

import kmeans_gui
from kmeans_gui.engine.choose_k.gap import gap_statistic
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.scores.indices import silhouette
from kmeans_gui.engine.sweep import sweep

SQUARE = np.array([[0, 0], [1, 0], [0, 1], [1, 1]])
LAB = np.vstack([SQUARE + 1, np.add(SQUARE, [4, 3])])
CORNERS = (9 * SQUARE[:, None] + [[0.5, 0.3], [0.2, 0.7], [0.8, 0.9]]).reshape(-1, 2)


def swept(problem, last):
    ks, found = zip(*sweep(problem, range(1, last + 1)), strict=True)
    return ks, [each.J for each in found], [problem.nearest(each.centres) for each in found]


def suggested(points, last=6, method="kmeans", **options):
    problem = Problem(points, method, **options)
    ks, J, labellings = swept(problem, last)
    found = [silhouette(problem, labels, k) for k, labels in zip(ks, labellings, strict=True)]
    return suggest(problem, ks, J, [each and each.mean for each in found])


def blobs(centres, rows):
    centres = np.array(centres)
    return centres[np.arange(rows) % len(centres)] + rng().normal(size=(rows, centres.shape[1]))


def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize(
    ("curve", "k"),
    [
        ([112.5, 42.857143, 10.1, 7.1, 6.1, 5.6, 3.166667, 1.5, 1, 0], 3),
        ([112.5, 42.857143, 10.1, 6.5, 3.5, 2.5, 1.5, 1, 0.5, 0], 3),
        ([154, 4, 2.5, 1, 0.5, 0], 2),
        ([50, 40, 30, 20, 10], None),
        ([1 / k**2 for k in range(1, 11)], None),
        ([0.1667, 0.1042, 0.0662, 0.0417, 0.0353, 0.03], None),  # A uniform square.
        ([100, 60, 61, 30, 20, 12], None),
        ([9, 8.9, 8.8, 8.8], None),
        ([5, 5, 5], None),
        ([0, 0, 0], None),
        ([9, 1], None),
    ],
)
def test_elbow(curve, k):
    assert elbow(range(1, len(curve) + 1), curve) == k


def test_an_elbow_is_found_among_unevenly_spaced_values_of_k():
    assert elbow([2, 5, 10, 20, 40], [900, 400, 30, 22, 15]) == 10


def test_the_exercises():
    assert suggested(LAB, 8).k == 2
    assert suggested(CORNERS, 10).reason().startswith("k = 4 has the highest silhouette (0.93)")


@pytest.mark.parametrize(
    ("name", "last", "k"), [("s1", 25, 15), ("s4", 18, 15), ("unbalance", 10, 8), ("s1", 8, None)]
)
def test_the_benchmark_sets(public_data, name, last, k):
    suggestion = suggested(np.loadtxt(public_data / f"benchmark/{name}.data.gz"), last)
    assert suggestion.k == k
    assert ("Widen" in suggestion.reason()) == (k is None)


@pytest.mark.parametrize(("name", "k"), [("ruspini", 4), ("faithful", 2)])
def test_the_classic_sets(public_data, name, k):
    points = np.loadtxt(public_data / f"classic/{name}.csv", delimiter=",", skiprows=1)[:, -2:]
    assert suggested(points, 10).k == k


@pytest.mark.parametrize("shape", [(30, 1), (1_000, 1), (40, 2), (2_000, 2), (500, 5), (60, 40)])
@pytest.mark.parametrize("cloud", ["uniform", "normal", "lognormal"])
def test_one_cloud_has_no_clusters(cloud, shape):
    suggestion = suggested(getattr(rng(), cloud)(size=shape))
    assert (suggestion.k, suggestion.reason()) == (None, "No clear clusters for k from 1 to 6.")


def test_faint_valleys_give_a_guarded_suggestion():
    wine = kmeans_gui.sweep(load_wine().data, scale="zscore")
    assert wine.suggested_k == 3 and "barely" in wine.reason


def test_rounding_makes_no_clusters():
    assert suggested(rng().integers(1, 6, (1_000, 2))).k is None


def test_clusters_are_found_among_many_columns_whatever_their_silhouette():
    assert suggested(blobs(6 * np.eye(3, 60), 240)).k == 3


def test_clusters_within_clusters_are_all_counted():
    suggestion = suggested(blobs([[0, 0], [8, 0], [100, 0], [100, 8]], 200))
    assert suggestion.k == 4
    assert "highest at k = 2" in suggestion.reason()


def test_a_range_that_ends_on_the_best_k_says_so():
    assert "Widen" in suggested(CORNERS, 3).reason()
    assert "Widen" not in suggested(np.repeat(SQUARE, 9, axis=0), 4).reason()


def test_a_range_without_silhouettes_suggests_nothing():
    assert suggested(LAB, 1).k is None


@pytest.mark.parametrize("method", ["kmedians", "kmedoids", "spherical"])
def test_other_distances_tell_groups_from_noise(method):
    assert suggested(blobs([[20, 0], [0, 20], [-15, -15]], 300), 5, method).k == 3
    assert suggested(rng().normal(size=(1_000, 2)), 5, method).k is None


@pytest.mark.parametrize(
    "options",
    [{"method": "kmodes"}, {"method": "kprototypes"}, {"method": "kmedoids", "distance": "gower"}],
)
def test_categories_have_clusters_only_if_they_go_together(options):
    random = rng()
    noise = np.c_[random.random(300), random.integers(4, size=(300, 7))]
    groups = np.where(random.random((300, 8)) < 0.15, noise, np.c_[np.arange(300) % 3])
    assert suggested(groups, 5, categorical=np.arange(8) > 0, **options).k == 3
    assert suggested(noise, 5, categorical=np.arange(8) > 0, **options).k is None


def gaps(points, last):
    problem = Problem(points)
    return np.transpose(gap_statistic(problem, *swept(problem, last)[:2], 0))


@pytest.mark.parametrize("rows", [90, 30_000])
def test_the_gap_peaks_at_the_true_k_and_is_nil_on_noise(rows):
    assert gaps(blobs([[0, 0], [10, 0], [0, 10]], rows), 5)[0].argmax() == 2
    gap, error = gaps(rng().random((rows, 2)), 4)
    assert (abs(gap) < 4 * error).all()
    assert (error < 0.15).all()


def test_a_slanting_band_has_no_gap():
    gap, error = gaps(rng().random((1_000, 2)) @ [[10, 10], [-1, 1]], 3)
    assert (abs(gap) < 4 * error).all()


def test_the_gap_is_undefined_where_nothing_is_left_of_j():
    assert np.isnan(gaps([[0], [0], [1], [5]], 3)[0]).tolist() == [False, False, True]


def test_a_small_tables_scores_never_wait_for_the_compiler():
    script = """
import sys, numpy as np
from kmeans_gui.engine.choose_k import suggest
from kmeans_gui.engine import problem
from kmeans_gui.engine.scores import indices
for rows in 150, 10:
    small = problem.Problem(np.random.default_rng(0).random((rows, 4)))
    mean = indices.silhouette(small, np.arange(rows, dtype=np.int32) % 2, 2).mean
suggest.suggest(small, [1, 2], [2, 1], [None, mean])
sys.exit("numba" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("seed", range(3))
def test_long_groups_side_by_side_are_not_counted_piece_by_piece(seed):
    random = np.random.default_rng(seed)
    lanes = random.normal(size=(8000, 2)) * (6, 0.4)
    lanes[:, 1] += 3 * random.integers(8, size=len(lanes))
    assert "Widen the range" not in kmeans_gui.sweep(lanes).reason
