"""Results of prepared data and of distance matrices, as cards, charts and projects have them."""

import numpy as np
import pandas as pd
from pytest import approx

from kmeans_gui import cluster, save
from kmeans_gui.charts.projections.excluded_rows import excluded_marks
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.clustering.summaries.portraits import portraits
from kmeans_gui.export.figures.figure_catalogue import FIGURES
from kmeans_gui.export.report.options import offered_sections
from kmeans_gui.export.reproduce.arguments import RerunArguments
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.tables.result_tables import result_tables_of

SPENDING = pd.DataFrame({"a": [0, 3, 999, 9999, 50, -7], "b": [1, 2, 3, 4, 2.5, 1]})


def test_a_logged_trait_agrees_with_its_centre():
    result = cluster(SPENDING, 2, log=["a"], exclude=[5, 6])
    traits = [next(t for t in each.traits if t.column == "a") for each in portraits(result)]
    assert sorted(trait.value for trait in traits) == approx([1, 1e7**0.5 - 1])
    assert traits[0].overall == approx(4e7**0.25 - 1)


def test_excluded_rows_are_marked_where_they_can_be():
    def marks(excluded):
        result = cluster(SPENDING.iloc[: max(excluded)], 2, log=["a"], exclude=excluded)
        return excluded_marks(Projection.of(result.prepared.features))

    (crosses,), (key,) = marks([5])
    assert crosses.xy == approx(np.array([[np.log(51), 2.5]])) and key.text == "Excluded row"
    assert marks([5, 6]) == ([], [])  # −7 has no log.


def test_a_figure_counts_its_names_only_if_some_are_left_out(tmp_path):
    for rows in (5, 300):
        result = cluster(np.random.default_rng(0).normal(size=(rows, 2)), 2, "first")
        save(result, path := tmp_path / "out.svg", "hulls", row_names=True)
        assert (f" of {rows}<" in path.read_text(encoding="utf-8")) == (rows == 300)


def test_a_distance_matrix_is_not_described_by_its_columns():
    places = np.array([0.0, 1, 2, 10, 11])
    result = cluster(abs(places[:, None] - places), 2, method="kmedoids", distance="matrix")
    snapshot = ExportSnapshot.of(result)
    assert result_tables_of(result) == [
        "centres",
        "distances",
        "silhouettes",
        "clusters",
        "members",
    ]
    assert [each.traits for each in portraits(result)] == [(), ()]
    assert not any(FIGURES[name].available(snapshot) for name in ("heatmap", "boxes", "profile"))
    assert "description" not in offered_sections(snapshot)


def test_a_rerun_has_the_missing_codes_of_columns_that_only_describe(tmp_path):
    (path := tmp_path / "a.csv").write_text("a,b,c\n1,5,99\n2,6,3\n40,8,1\n50,1,7\n")
    for missing in (["99"], ["c=99"]):
        result = cluster(path, 2, columns=["a", "b"], missing=missing)
        assert RerunArguments.of(ExportSnapshot.of(result)).options["missing"] == missing


def test_a_project_keeps_the_improvements_of_its_search(tmp_path):
    result = cluster(np.random.default_rng(0).random((80, 2)), 6)
    save(result, path := tmp_path / "a.kmeans")
    assert result.improvements and cluster(path).improvements == result.improvements


def test_codes_that_were_not_clustered_are_counted(public_data):
    amounts = ["Fresh", "Milk", "Grocery", "Frozen", "Detergents_Paper", "Delicassen"]
    path = public_data / "analysis/wholesale.csv"
    result = cluster(path, 2, columns=amounts, log=amounts, scale="zscore")
    channel, region = result.description.other_categories()
    assert sorted(channel.counts.T.tolist()) == [[54, 134], [244, 8]]
    assert (region.name, region.words) == ("Region", ["1", "2", "3"])


def test_a_legend_has_the_names_of_a_few_clusters_whole(tmp_path):
    names = "low annual income, low spending score", "low annual income, high spending score"
    save(cluster(SPENDING, 2).named(names), path := tmp_path / "out.svg", "hulls")
    assert all(name in path.read_text(encoding="utf-8") for name in names)
