"""The statistics of a result, against R's answers, SciPy and sums by hand."""

import csv
import json

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from kmeans_gui import Refusal, Run, cluster, save
from kmeans_gui.cli import main
from kmeans_gui.clustering.summaries.portraits import portraits
from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.export.console import result_json
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.result_tables import RESULT_TABLES, result_tables_of

SMALL = pd.DataFrame(
    {
        "x": [0.0, 1, 3, 10, 11, 15, 16],
        "y": [1.0, 2, 2, 9, 7, 8, 8],
        "age": [20, 30, np.nan, 40, 50, 60, 70],
        "sex": ["f", "f", "m", "m", "", "m", "f"],
    }
)


def table(result, name):
    made = RESULT_TABLES[name].of(result)
    return {c.name: c.numbers.tolist() if c.is_numeric else c.texts() for c in made.columns}


def near(expected):
    return pytest.approx(expected, abs=1e-6, nan_ok=True)


@pytest.fixture(scope="module")
def arrests(public_data):
    return cluster(public_data / "classic" / "USArrests.csv", 4, scale="zscore")


@pytest.fixture(scope="module")
def mall(public_data):
    columns = ["Annual Income (k$)", "Spending Score (1-100)"]
    return cluster(public_data / "analysis" / "mall.csv", 5, columns=columns)


def test_usarrests_matches_r(arrests):
    order = arrests.centres[:, 0].argsort()
    assert near(56.403173) == arrests.J and sorted(arrests.sizes) == [8, 13, 13, 16]
    assert arrests.within_ss[order] == near([11.952463, 16.212213, 19.922437, 8.316061])
    assert [arrests.between_ss, arrests.total_ss] == near([139.596827, 196])
    assert arrests.r_squared == near(0.712229)
    assert {row["column"]: row["F"] for row in arrests.anova} == near(
        {"Murder": 53.470894, "Assault": 55.700417, "UrbanPop": 21.583189, "Rape": 36.290696}
    )
    assert table(arrests, "distances")[f"cluster {order[0] + 1}"][order[1]] == near(1.874055)
    assert "Alabama" in table(arrests, "members")["members"][order[3]]
    assert portraits(arrests)[order[0]].suggestion == "low in every column"


def test_mall_is_described_by_the_columns_that_were_not_clustered(mall):
    assert near(44448.455448) == mall.J and sorted(mall.sizes) == [22, 23, 35, 39, 81]
    means, counts = table(mall, "other_numbers"), table(mall, "other_categories")
    assert (means["column"], means["F"]) == (["Age"], near([12.365748]))
    assert means[f"cluster {mall.sizes.argmin() + 1}"] == pytest.approx([25.2727], abs=1e-4)
    assert (counts["category"][::2], counts["all"]) == (["Female", "Male"], near([112, 56, 88, 44]))
    assert [counts["χ²"][0], counts["p"][0]] == near([2.232061, 0.693164])


def test_the_mall_segments_get_the_names_that_people_give_them(mall):
    assert {each.size: each.suggestion for each in portraits(mall)} == {
        22: "low annual income, high spending score",
        23: "low annual income, low spending score",
        35: "high annual income, low spending score",
        39: "high annual income, high spending score",
        81: "near the average",
    }


def test_clusters_that_would_share_a_name_are_told_apart():
    result = cluster([0] * 10 + [20] * 5 + [40] * 1, 3, [0, 20, 40])
    assert [each.suggestion for each in portraits(result)] == ["low x1", "high x1", "very high x1"]


def test_a_large_cluster_is_named_against_the_others_not_against_itself():
    result = cluster([0, 1] * 20 + [9, 10], 2, [0, 10])
    assert [each.suggestion for each in portraits(result)] == ["low x1", "high x1"]


def test_a_soft_clusters_radius_is_a_distance():
    result = cluster([0, 1, 4, 9, 10], 2, [0, 10], method="fuzzy")
    assert table(result, "clusters")["radius"][0] == near(4 - result.centres[0, 0])


@settings(max_examples=15)
@given(st.integers(0, 999), st.sampled_from(["kmeans", "kmedians"]), st.integers(0, 3))
def test_the_sums_add_up_and_f_is_scipys_at_any_frame(seed, method, frame):
    points = np.random.default_rng(seed).normal(size=(30, 2)) + 1e6
    result = Run(points, 3, "first", method=method).at(frame)
    groups = [points[result.labels == j] - 1e6 for j in range(3)]
    assert result.within_ss == near([len(g) * g.var(axis=0).sum() for g in groups])
    assert result.between_ss + result.within_ss.sum() == near(result.total_ss)
    F, p = stats.f_oneway(*groups)
    assert [row["F"] for row in result.anova] == pytest.approx(F)
    assert [row["p"] for row in result.anova] == pytest.approx(p)


def test_gaps_in_other_columns_are_passed_over():
    result = cluster(SMALL, 2, [[0, 0], [9, 9]], columns=["x", "y"])
    means, counts = table(result, "other_numbers"), table(result, "other_categories")
    assert [means[name] for name in ("cluster 1", "cluster 2", "df2")] == [[25], [55], [4]]
    assert means["F"] == near([stats.f_oneway([20, 30], [40, 50, 60, 70]).statistic])
    assert counts["cluster 1"] == near([2, 200 / 3, 1, 100 / 3]) and counts["cluster 2"][::2] == [
        1,
        2,
    ]
    assert counts["χ²"][0] == near(stats.chi2_contingency([[2, 1], [1, 2]], False).statistic)
    assert "p is rough for sex" in RESULT_TABLES["other_categories"].of(result).note


def test_logged_columns_are_described_in_units_and_tested_as_clustered():
    result = cluster(SMALL, 2, [[0, 0], [9, 9]], columns=["x", "y"], log=["x"], exclude=[7])
    described, logs = table(result, "descriptives"), np.log1p(SMALL.x[:6])
    assert described["mean"][:3] == near([4 / 3, 12, 40 / 6])
    assert described["median"][:3] == [1, 11, 6.5]
    assert described["SD"][1] == near(7**0.5)
    assert result.anova[0]["F"] == near(stats.f_oneway(logs[:3], logs[3:]).statistic)
    assert table(result, "zscores")["x"][0] == near((logs[:3].mean() - logs.mean()) / logs.std())


@pytest.mark.parametrize("k", [1, 2, 7])
@pytest.mark.parametrize("method", METHODS)
def test_every_method_has_its_tables(method, k):
    result = cluster(SMALL, k, method=method, columns=["x", "y", "sex"])
    for name in result_tables_of(result):
        made = RESULT_TABLES[name].of(result)
        assert made.title == tr(RESULT_TABLES[name].title) and made.rows
        texts = [made.aligned(r, c) for r in range(made.rows) for c in range(len(made.columns))]
        assert not [text for text in texts if "nan" in text or "inf" in text]
    assert sum(each.size for each in portraits(result)) == 7
    assert (json.loads(result_json(result))["r_squared"] is None) == (method == "kmodes")


def test_a_table_that_does_not_apply_is_refused_by_name(tmp_path):
    with pytest.raises(Refusal, match=r"“Known classes” does not apply.*anova"):
        save(cluster([0, 1, 5], 2), tmp_path / "out.csv", "classes")


def test_files_hold_each_table_with_every_digit(tmp_path, capsys):
    SMALL.to_csv(source := tmp_path / "small.csv", index=False)
    out = [f"--out={tmp_path / name}" for name in ("anova.csv", "all.xlsx")]
    main(["run", str(source), "-k2", "--columns=x,y", "--json", "--table=anova", *out])
    record = json.loads(capsys.readouterr().out)
    rows = list(csv.DictReader((tmp_path / "anova.csv").read_text("utf-8-sig").splitlines()))
    assert [float(row["F"]) for row in rows] == [row["F"] for row in record["anova"]]
    assert sum(record["within_ss"]) == near(record["J"])
    book = openpyxl.load_workbook(tmp_path / "all.xlsx")
    result = cluster(source, 2, columns=["x", "y"])
    assert {RESULT_TABLES[name].title for name in result_tables_of(result)} < set(book.sheetnames)
    assert book["ANOVA"]["D2"].value == pytest.approx(record["anova"][0]["F"], rel=1e-14)
    assert book["ANOVA"]["D2"].number_format == "0.00"
    assert book["ANOVA"]["A5"].value.startswith("F only describes")
