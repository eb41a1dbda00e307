import json

import numpy as np
import pytest

import kmeans_gui
from kmeans_gui.cli import main
from kmeans_gui.clustering.summaries.stability_verdict import (
    stability_method,
    stability_sentence,
    stability_word,
)
from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.search import search
from kmeans_gui.engine.stability import bootstrap_stability
from kmeans_gui.progress import Cancelled


def test_usarrests_agrees_with_clusterboot(public_data):
    """R gives 0.90 to 0.93 at k = 4, over 500 resamples. The error of 100 is about 0.015."""
    path = public_data / "classic" / "USArrests.csv"
    four, six = (kmeans_gui.cluster(path, k, scale="zscore") for k in (4, 6))
    assert four.stability == pytest.approx([0.915] * 4, abs=0.045)
    assert stability_sentence(four) == "Every cluster is highly stable."
    assert six.stability.min() == pytest.approx(0.6, abs=0.06)
    assert str(six.stability.argmin() + 1) in stability_sentence(six)


@pytest.mark.parametrize("method", METHODS)
def test_distinct_groups_are_stable_by_every_method(method):
    rng = np.random.default_rng(0)
    points = 9.0 * np.eye(3).repeat(2, axis=1).repeat(12, axis=0) + 1
    kind = METHODS[method].columns(METHODS[method].distances[0])
    categorical = np.arange(6) < {"numbers": 0, "mixed": 2, "categories": 6}[kind]
    points[:, ~categorical] += rng.random((36, 6))[:, ~categorical]
    problem = Problem(points, method, categorical=categorical)
    found = search(problem, 3)
    assert bootstrap_stability(problem, found.centres, found.labels_in(problem)).min() > 0.95


def test_slices_of_one_round_cloud_are_not_stable():
    result = kmeans_gui.cluster(np.random.default_rng(1).normal(size=(400, 6)), 4)
    assert result.stability.max() < 0.75


def test_a_large_table_is_sampled_and_its_tiny_cluster_is_judged():
    points = np.random.default_rng(0).normal(size=(30_000, 2))
    points[:15_000] += 20
    points[:3] += 2000
    result = kmeans_gui.cluster(points, 3)
    assert sorted(result.sizes)[0] == 3
    assert result.stability.min() > 0.95
    assert "sample of about 2,000 rows" in stability_method(result)


def test_it_is_seeded_remembered_and_can_be_cancelled():
    points = np.random.default_rng(0).random((3000, 2))
    result = kmeans_gui.cluster(points, 5)

    def cancel(_share):
        raise Cancelled

    with pytest.raises(Cancelled):
        result.measure_stability(cancel)
    assert result.known_stability is None
    assert result.stability.tolist() == kmeans_gui.cluster(points, 5).stability.tolist()
    assert result.named(("a",)).known_stability is result.stability


def test_the_words_follow_the_figure_as_shown():
    words = [stability_word(value) for value in (0.849, 0.8, 0.6, 0.59, np.nan)]
    assert words == ["highly stable", "stable", "doubtful", "unstable", ""]


def test_the_command_gives_it_only_when_asked(tmp_path, capsys):
    path = tmp_path / "points.csv"
    path.write_text("x\n" + "\n".join(map(str, [*range(10), *range(100, 110)])))

    def printed(*options):
        assert main(["run", str(path), "-k", "2", *options]) == 0
        return capsys.readouterr().out

    assert "stability" not in json.loads(printed("--json"))
    assert json.loads(printed("--json", "--stability"))["stability"] == [1, 1]
    assert "Every cluster is highly stable." in printed("--stability")
