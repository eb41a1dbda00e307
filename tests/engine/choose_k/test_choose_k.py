import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine
from sklearn.metrics import silhouette_score

import kmeans_gui
from kmeans_gui.engine.choose_k.elbow import elbow
from kmeans_gui.engine.choose_k.evidence import compare_with_noise
from kmeans_gui.engine.choose_k.ranking import most_voted, votes
from kmeans_gui.engine.problem import Problem

SQUARE = np.array([[0, 0], [1, 0], [0, 1], [1, 1]])
LAB = np.vstack([SQUARE + 1, np.add(SQUARE, [4, 3])])
CORNERS = (9 * SQUARE[:, None] + [[0.5, 0.3], [0.2, 0.7], [0.8, 0.9]]).reshape(-1, 2)
CASES = Path(__file__).parent


def evidence(points, last=6, method="kmeans", **options):
    return compare_with_noise(Problem(points, method, **options), range(1, last + 1)).evidence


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
        ([5, 5, 5], None),
        ([0, 0, 0], None),
        ([9, 1], None),
    ],
)
def test_elbow(curve, k):
    assert elbow(range(1, len(curve) + 1), curve) == k


def test_an_elbow_is_found_among_unevenly_spaced_values_of_k():
    assert elbow([2, 5, 10, 20, 40], [900, 400, 30, 22, 15]) == 10


@pytest.mark.parametrize(
    ("values", "k"),
    [([2, 4, 10, 12, 3, 20, 30, 11, 25], 2), ([23, 45, 12, 67, 78, 88, 90, 21, 22, 10, 100], 2)],
)
def test_the_elbow_of_a_few_numbers_is_not_on_the_flat_tail(values, k):
    swept = kmeans_gui.sweep(np.c_[values])
    assert swept.elbow_k == k and swept.best_k[0] in (2, 3)


def test_a_criterions_vote_is_one_over_the_rank():
    totals = votes([[3, 2, 4], [2, 3], [5]], [2, 3, 4, 5])
    assert totals == pytest.approx({2: 1.5, 3: 1.5, 4: 1 / 3, 5: 1})
    assert most_voted(totals) == [2, 3, 5]


def test_the_exercises():
    assert kmeans_gui.sweep(LAB).suggested_k == 2
    assert kmeans_gui.sweep(CORNERS).suggested_k == 4


def test_mall(public_data):
    columns = ["Annual Income (k$)", "Spending Score (1-100)"]
    mall = kmeans_gui.sweep(public_data / "analysis/mall.csv", columns=columns)
    assert (mall.elbow_k, mall.best_k[0], mall.evidence) == (5, 5, "strong")


def test_usarrests_gets_a_k_although_its_states_form_one_cloud(public_data):
    states = kmeans_gui.sweep(public_data / "classic/USArrests.csv", scale="zscore")
    assert {2, 4} == set(states.best_k[:2]) and states.elbow_k == 4
    assert (states.evidence, states.suggested_k) == ("none", None)
    assert states.reason.startswith("Best k: ") and "no evidence of clusters" in states.reason


def test_wine_and_iris():
    wine = kmeans_gui.sweep(load_wine().data, scale="zscore")
    assert (wine.suggested_k, wine.evidence) == (3, "moderate")
    assert kmeans_gui.sweep(load_iris().data).elbow_k == 3


@pytest.mark.parametrize(
    ("name", "k", "strength"),
    [
        ("five-groups", 5, "strong"),
        ("four-answer-types", 4, "strong"),
        ("skewed-customers", 2, "weak"),
    ],
)
def test_made_up_customers_and_answers(name, k, strength):
    swept = kmeans_gui.sweep(CASES / f"{name}.csv")
    assert (swept.suggested_k, swept.evidence) == (k, strength)


@pytest.mark.parametrize(
    ("name", "last", "k"), [("s1", 25, 15), ("s4", 18, 15), ("unbalance", 10, 8)]
)
def test_the_benchmark_sets(public_data, name, last, k):
    swept = kmeans_gui.sweep(np.loadtxt(public_data / f"benchmark/{name}.data.gz"), last)
    assert swept.suggested_k == k and "Widen" not in swept.reason
    assert swept.elbow_k == k or name == "s4"


@pytest.mark.parametrize(("name", "k"), [("ruspini", 4), ("faithful", 2)])
def test_the_classic_sets(public_data, name, k):
    assert kmeans_gui.sweep(public_data / f"classic/{name}.csv").suggested_k == k


def test_noise_seldom_gives_evidence():
    random = rng()
    found = [
        evidence(draw(size=(rows, columns)) * random.uniform(1, stretch, columns))
        for draw in (random.uniform, random.normal)
        for rows, stretch in ((25, 1), (60, 4), (200, 1), (3000, 4))
        for columns in (1, 2, 3, 8, 40)
    ]
    assert found.count("none") >= 0.95 * len(found) and set(found) <= {"none", "weak"}


def test_a_long_tail_is_no_cluster():
    random = rng()
    shapes = [(100, 2), (1_000, 1), (2_000, 2), (500, 5)] * 3
    found = [evidence(random.lognormal(size=shape)) for shape in shapes]
    assert found.count("none") >= 9 and set(found) <= {"none", "weak"}


@pytest.mark.parametrize(("levels", "columns"), [(2, 3), (3, 2), (5, 2), (5, 4)])
def test_rounding_makes_no_clusters(levels, columns):
    assert evidence(rng().integers(levels, size=(1_000, columns)), 10) == "none"


def test_the_samples_silhouette_is_the_usual_one():
    points = blobs([[0, 0], [20, 0], [0, 20]], 90)
    found = compare_with_noise(Problem(points * 1e9 + 1e15), [3]).silhouettes
    assert found == pytest.approx([silhouette_score(points, np.arange(90) % 3)])


def test_a_long_tables_silhouette_is_close_and_misses_no_cluster():
    points = blobs([[0, 0], [5, 0]], 30_000)
    points[7] = 5000
    swept = kmeans_gui.sweep(points, [2, 3])
    usual = [kmeans_gui.cluster(points, k).silhouette for k in swept.k]
    assert swept.estimated and swept.silhouette == pytest.approx(usual, abs=0.01)


def test_clusters_are_found_among_many_columns_whatever_their_silhouette():
    swept = kmeans_gui.sweep(blobs(6 * np.eye(3, 60), 240), 6)
    assert swept.suggested_k == 3 and swept.evidence in ("moderate", "strong")


def test_clusters_within_clusters_give_both_counts():
    swept = kmeans_gui.sweep(blobs([[0, 0], [8, 0], [100, 0], [100, 8]], 200), 6)
    assert set(swept.best_k[:2]) == {2, 4}


def test_a_range_that_ends_on_the_best_k_says_so():
    short = kmeans_gui.sweep(blobs(20 * np.eye(6), 120), 4)
    assert "Widen" in short.reason and short.choice().wider == 10
    assert kmeans_gui.sweep(np.repeat(SQUARE, 9, axis=0), 4).choice().wider is None


@pytest.mark.parametrize(
    ("points", "ks", "best"),
    [(LAB, [1], [1]), (LAB, [8], [8]), ([[1], [2]], 10, [2]), ([[3, 3]] * 30, 10, [1])],
)
def test_there_is_always_a_best_k(points, ks, best):
    swept = kmeans_gui.sweep(np.array(points), ks)
    assert (swept.best_k, swept.evidence, swept.suggested_k) == (best, "none", None)


@pytest.mark.parametrize(
    "options",
    [
        {"method": "kmedians"},
        {"method": "kmedoids"},
        {"method": "spherical"},
        {"method": "kmedoids", "distance": lambda a, b: abs(a - b).max()},
    ],
)
def test_other_distances_tell_groups_from_noise(options):
    groups = kmeans_gui.sweep(blobs([[20, 0], [0, 20], [-15, -15]], 90), 5, **options)
    assert (groups.suggested_k, groups.evidence) == (3, "strong")
    assert evidence(rng().normal(size=(150, 2)), **options) == "none"


@pytest.mark.parametrize(
    "options",
    [{"method": "kmodes"}, {"method": "kprototypes"}, {"method": "kmedoids", "distance": "gower"}],
)
def test_categories_have_clusters_only_if_they_go_together(options):
    random = rng()
    noise = np.c_[random.random(300), random.integers(4, size=(300, 7))]
    groups = np.where(random.random((300, 8)) < 0.15, noise, np.c_[np.arange(300) % 3])
    assert evidence(groups, 5, categorical=np.arange(8) > 0, **options) in ("moderate", "strong")
    assert evidence(noise, 5, categorical=np.arange(8) > 0, **options) == "none"


def gaps(points, last):
    return np.transpose(kmeans_gui.sweep(np.array(points), last).gaps)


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
import kmeans_gui
from kmeans_gui.engine import problem
from kmeans_gui.engine.scores import indices
for rows in 150, 10:
    small = problem.Problem(np.random.default_rng(0).random((rows, 4)))
    mean = indices.silhouette(small, np.arange(rows, dtype=np.int32) % 2, 2).mean
assert kmeans_gui.sweep("resources/examples/homework.csv").suggested_k == 3
sys.exit("numba" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=CASES.parents[2])
