"""Each demonstration shows what its caption claims."""

from dataclasses import replace

import numpy as np
import pytest

from kmeans_gui.clustering.playback import Playback
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.settings_rules import adjusted
from kmeans_gui.clustering.sweeps.k_sweep import sweeps
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.explain import held_assignment
from kmeans_gui.explain.narration import sentence
from kmeans_gui.tables.cluster_tables import confusion


def playback(key, **changes):
    project = EXAMPLES[key].load()
    settings = adjusted(project.settings, **changes)
    return Playback(PreparedData.of(project.table, settings), settings)


def counts(result):
    return np.array([column.numbers for column in confusion(result)[0].columns[1:]])


def test_a_bad_start_ends_far_above_kmeans_plus_plus():
    bad = playback("bad_start").finish()
    assert (bad.trail[0][:, 0] < 6).all() and (bad.centres[:, 0] < 6).sum() == 2
    assert playback("bad_start", init="kmeans++").finish().J < bad.J / 3


def test_the_middle_cluster_is_emptied_in_the_second_iteration():
    run = playback("emptied")
    assert run.at(1).sizes[1] == 2 and not run.at(1).frame.repairs
    assert run.at(3).frame.repairs == ((1, 10),)
    assert "Cluster 2 was empty, and took row 11" in sentence(run.at(3))


def test_the_elbow_shows_the_right_k():
    run = playback("wrong_k")
    assert run.finish().sizes.max() >= 60
    *_, sweep = sweeps(run.prepared, replace(run.settings, init="best"), range(1, 11))
    assert sweep.elbow_k == sweep.suggested_k == 5
    assert playback("wrong_k", k=5, init="best").finish().sizes.tolist() == [30] * 5


@pytest.mark.parametrize("init", ["kmeans++", "best"])
def test_both_moons_are_cut(init):
    assert counts(playback("moons", init=init).finish()).min() >= 10


def test_the_small_group_takes_more_and_more_of_the_large():
    run = playback("unequal")
    sizes = [run.at(index).sizes[1] for index in (2, 4, 6, 8)]
    assert sizes == sorted(set(sizes)) and run.finish().sizes[1] > 4 * 18


def test_an_outlier_drags_the_mean_but_not_the_medoid():
    assert playback("outlier").finish().centres[1].tolist() == [11, 4]
    assert playback("outlier", method="kmedoids").finish().centres[1].tolist() == [10, 2]


def test_unscaled_columns_split_by_income_and_scaled_ones_by_age():
    plain = playback("unscaled").finish()
    assert plain.prepared.features.dominant() == "income"
    by_income = plain.labels[np.argsort(plain.prepared.features.points[:, 1])]
    assert np.count_nonzero(np.diff(by_income)) == 1
    assert confusion(playback("unscaled", scale="zscore", init="best").finish())[1] == 1


def test_J_rises_by_n_times_the_squared_distance_from_the_mean():
    end = playback("mean").finish()
    assert held_assignment.can_hold(end) and EXAMPLES["mean"].view["hold"]
    for shift in np.random.default_rng(0).normal(size=(20, 2)):
        moved = held_assignment.held(end, end.centres + shift)
        assert pytest.approx(end.J + 7 * shift @ shift) == moved.J


def test_a_row_follows_in_the_same_pass_only_with_sequential_updates():
    run = playback("sequential")
    said = [sentence(run.at(2 + 2 * row)) for row in range(1, 9)]
    assert [row for row, text in enumerate(said, 1) if "moves from" in text] == [2, 4, 5]
    batch = playback("sequential", update="batch")
    assert (batch.at(4).labels[4], batch.finish().labels[4]) == (1, 0)


def test_the_middle_of_the_bridge_is_shared_equally():
    sharp, usual, soft = (playback("fuzzy", fuzziness=m).finish() for m in (1.2, 2, 4))
    bridge = usual.memberships[28:37, 0]
    assert bridge[4] == pytest.approx(0.5) and (np.diff(bridge) < 0).all()
    assert sharp.partition_coefficient > usual.partition_coefficient > soft.partition_coefficient


def test_the_first_split_cuts_a_group_that_kmeans_keeps_whole():
    assert np.sort(np.bincount(playback("bisecting").finish().labels[10:84]))[-2] > 25
    whole = playback("bisecting", method="kmeans", init="best").finish()
    assert sorted(whole.sizes) == [10, 10, 74] and len(set(whole.labels[10:84])) == 1


def test_the_fruit_match_a_count_by_hand():
    end = playback("fruit").finish()
    assert end.labels.tolist() == [0, 1, 0, 0, 1, 1, 1, 0]
    assert end.centres.tolist() == [["red", "round", "sweet"], ["yellow", "long", "sour"]]
    assert end.J == 6
