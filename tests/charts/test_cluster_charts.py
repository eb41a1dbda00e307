import itertools

import numpy as np
import pytest
from matplotlib.cbook import boxplot_stats
from matplotlib.path import Path

from kmeans_gui import cluster
from kmeans_gui.charts.annotations import Annotator
from kmeans_gui.charts.clusters.box_plots import all_boxes_chart, box_chart
from kmeans_gui.charts.clusters.cluster_map import biplot, cluster_map
from kmeans_gui.charts.clusters.heatmap import heatmap_chart
from kmeans_gui.charts.clusters.profiles import profile_chart
from kmeans_gui.charts.geometry.enclosures import convex_hull, normal_ellipse
from kmeans_gui.charts.geometry.label_placement import LabelBox
from kmeans_gui.charts.spec import Area, Line, Markers, PointNames, TextLabels, Tiles
from kmeans_gui.data.samples.examples import EXAMPLES


def layers(chart, kind):
    return [layer for layer in chart.layers if isinstance(layer, kind)]


@pytest.fixture(scope="module")
def data():
    return np.random.default_rng(0).lognormal(size=(90, 3)) * (1, 50, 1000)


@pytest.fixture(scope="module")
def result(data):
    return cluster(data, 3, "first", scale="zscore")


def test_the_heatmap_writes_centres_in_units_and_shades_them_by_z_score(data, result):
    cells, _key = layers(heatmap_chart(result), Tiles)
    z_scores = (result.centres - data.mean(axis=0)) / data.std(axis=0, ddof=1)
    assert 2 * cells.heat == pytest.approx(z_scores.T.ravel())
    assert list(map(float, cells.texts)) == pytest.approx(result.centres.T.ravel(), rel=1e-3)


def test_the_heatmap_gives_a_mode_with_its_share():
    rows = [["a", "x"]] * 3 + [["a", "y"]] + [["b", "z"]] * 4
    result = cluster(rows, 2, [["a", "x"], ["b", "z"]], method="kmodes")
    cells, _key = layers(heatmap_chart(result), Tiles)
    assert cells.texts == ["a (100%)", "b (100%)", "x (75%)", "z (100%)"]
    assert (cells.heat > 0).all()


def test_boxes_are_tukeys_in_the_datas_units(data, result):
    chart = box_chart(result, 2)
    drawn = zip(layers(chart, Area), layers(chart, Line)[::2], layers(chart, Markers), strict=True)
    for j, (box, outline, dots) in enumerate(drawn):
        (right,) = boxplot_stats(data[result.labels == j, 2])
        assert np.unique(box.xy[:, 1]) == pytest.approx([right["q1"], right["q3"]])
        ends = np.nanmin(outline.xy[:, 1]), np.nanmax(outline.xy[:, 1])
        assert ends == pytest.approx((right["whislo"], right["whishi"]))
        assert dots.xy[:, 1] == pytest.approx(np.sort(right["fliers"]))
    assert len(layers(all_boxes_chart(result), Area)) == 9


def test_a_profile_in_data_units_has_the_means_in_the_tables_order(data, result):
    for j, line in enumerate(layers(profile_chart(result, units=True), Line)):
        assert line.xy[:, 1] == pytest.approx(data[result.labels == j].mean(axis=0))


def test_a_hull_holds_every_point_and_an_ellipse_most_of_a_normal_cloud():
    xy = np.random.default_rng(0).multivariate_normal((5, 0), [[4, 3], [3, 4]], 5000)
    assert Path(convex_hull(xy)).contains_points(xy, radius=1e-9).all()
    assert Path(normal_ellipse(xy)).contains_points(xy).mean() == pytest.approx(0.95, abs=0.01)
    on_a_line = np.array([[1.0, 1], [0, 0], [2, 2]])
    assert convex_hull(on_a_line).tolist() == [[0, 0], [2, 2], [0, 0]]
    assert convex_hull(on_a_line[:1]).tolist() == [[1, 1]] * 3


def test_the_arrows_are_rs_loadings_and_the_states_are_named(public_data):
    chart = biplot(cluster(public_data / "classic/USArrests.csv", 4, "first", scale="zscore"))
    (arrows,), (states,) = layers(chart, TextLabels), layers(chart, PointNames)
    first = dict(zip(arrows.texts, arrows.xy[:, 0] / np.linalg.norm(arrows.xy[:, 0]), strict=True))
    right = {"Murder": 0.535899, "Assault": 0.583184, "UrbanPop": 0.278191, "Rape": 0.543432}
    assert first == pytest.approx(right, abs=1e-6)
    assert states.texts[:2] == ["Alabama", "Alaska"]


def test_row_names_overlap_neither_each_other_nor_a_point():
    xy = np.random.default_rng(0).normal((300, 200), 60, (50, 2))
    names = PointNames(xy, [f"Name {n}" for n in range(50)])

    def width(text, size, _bold):
        return 0.6 * size * len(text)

    frame = LabelBox(0, 0, 600, 400)
    boxes = [t.box for t in Annotator([names], lambda p: p, frame, 1, 12, width, True).names(names)]
    assert len(boxes) >= 45
    for a, b in itertools.combinations(boxes, 2):
        assert (2 * np.abs(np.subtract(a.middle, b.middle)) >= np.add(a[2:], b[2:]) - 1e-9).any()
    assert all((2 * np.abs(xy - box.middle) >= box[2:]).any(axis=1).all() for box in boxes)


def test_rows_without_names_are_numbered_only_when_asked():
    result = cluster(EXAMPLES["iris"].load().table, 3, "first")
    assert not layers(cluster_map(result), PointNames)
    assert layers(cluster_map(result, names=True), PointNames)[0].texts[:2] == ["1", "2"]
