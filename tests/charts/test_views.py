"""The scatter in three dimensions, the pair plot and the centres as pictures."""

import numpy as np
import pandas as pd
import pytest

from kmeans_gui import cluster, save
from kmeans_gui.charts.clusters.gallery import gallery_chart, has_gallery
from kmeans_gui.charts.geometry import raster
from kmeans_gui.charts.geometry.rotation import Rotation
from kmeans_gui.charts.pair_plot import PairPlot, separation
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.charts.scatter import ScatterOptions, scatter_chart
from kmeans_gui.charts.spec import Bitmap, Bounds, Cloud, Stars, TextLabels
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.errors import Refusal
from kmeans_gui.export.snapshot import ExportSnapshot

POINTS = np.random.default_rng(0).normal(size=(60, 5)) * (5, 4, 3, 2, 1)


def layers(chart, kind):
    return [layer for layer in chart.layers if isinstance(layer, kind)]


def solid(result, axes, rotation):
    return ScatterOptions(axes, rotation=rotation).projection_of(result.prepared.features)


@pytest.mark.parametrize(
    ("rotation", "seen"), [((0, 0), [0, 2]), ((0, 90), [0, 1]), ((-90, 0), [1, 2])]
)
def test_looking_along_an_axis_shows_the_other_two(rotation, seen):
    xy = solid(cluster(POINTS, 2), (0, 1, 2), Rotation(*rotation)).xy
    assert np.diag(np.corrcoef(xy.T, POINTS[:, seen].T), 2) == pytest.approx(1)


def test_three_components_keep_their_distances_from_any_side():
    centred = POINTS - POINTS.mean(axis=0)
    scores = centred @ np.linalg.svd(centred)[2][:3].T
    view = solid(cluster(POINTS, 2), (-1, -2, -3), Rotation(71, -33))
    seen = np.column_stack([view.xy, 2 * view.box.radius * view.depths]) * view.box.unit[0]
    distances = [np.linalg.norm(each - each[0], axis=1) for each in (seen, scores)]
    assert distances[0] == pytest.approx(distances[1], abs=1e-4)


def test_a_star_lies_at_the_mean_of_its_points_and_the_box_names_the_axes():
    result = cluster(POINTS, 3, scale="zscore")
    chart = scatter_chart(solid(result, (4, 0, 2), Rotation(40, 10)), result, ScatterOptions())
    (cloud,), (stars,) = layers(chart, Cloud), layers(chart, Stars)
    means = [cloud.xy[result.labels == j].mean(axis=0) for j in range(3)]
    assert stars.xy == pytest.approx(np.array(means), abs=1e-5)
    assert [t.texts[0] for t in layers(chart, TextLabels) if t.essential] == ["x5", "x1", "x3"]


def test_the_nearest_of_the_points_in_a_pixel_shows():
    where = raster.footprint(np.ones((3, 2)), Bounds(0, 2, 0, 2), 3, 3, 1, np.array([0.2, 1, 0]))
    assert set(where.rows) == {1}


def test_axes_are_two_or_three_columns_or_components():
    result = cluster(POINTS, 2)
    assert ExportSnapshot.of(result, ["x2", "PC3", "x1"]).scatter_options.axes == (1, -3, 0)
    for axes in (["x1"], ["x1", "x2", "x3", "x4"], ["x1", "x2", "PC4"]):
        with pytest.raises(Refusal, match="two or three"):
            ExportSnapshot.of(result, axes)
    assert not Projection.of(cluster(POINTS[:, :2], 2).prepared.features, (0, 1, -1)).is_3d


def test_constant_columns_and_categories_are_drawn(tmp_path):
    table = pd.DataFrame({"a": [1.0, 2, 8, 9], "same": 5.0, "kind": list("ppqq")})
    result = cluster(table, 2, method="kprototypes", columns=list(table))
    save(result, tmp_path / "box.svg", "scatter", axes=list(table))
    save(result, tmp_path / "pairs.svg", "pairs")
    for name in ("box.svg", "pairs.svg"):
        assert all(f">{text}<" in (tmp_path / name).read_text() for text in ("same", "kind", "q"))


def test_separation_is_the_share_of_variance_between_the_clusters():
    labels = np.array([0, 0, 1, 1])
    assert separation(np.array([0.0, 2, 4, 6]), labels, False) == pytest.approx(16 / 20)
    assert separation(np.array([0.0, 1, 1, 1]), labels, True) == pytest.approx(1 / 3)


def test_of_many_columns_the_pairs_are_those_that_separate():
    points = np.random.default_rng(1).normal(size=(80, 12))
    points[:40, [2, 5, 7, 10, 11]] += 6
    result = cluster(points, 2)
    assert PairPlot.of(result.prepared.features, result).shown == [2, 5, 7, 10, 11]


def test_a_sample_keeps_a_tiny_cluster_and_a_box_selects_from_every_row():
    points = np.random.default_rng(1).normal(size=(60_000, 2))
    points[:9] += 100
    result = cluster(points, 2, centres=[[0, 0], [100, 100]])
    pairs = PairPlot.of(result.prepared.features, result)
    (cloud,) = layers(pairs.chart, Cloud)
    assert "sample" in pairs.chart.title and np.count_nonzero(cloud.labels) == 2 * 9
    assert len(pairs.rows_within((0, 1), Bounds(0, 0.5, 0, 0.5))) == 60_000 - 9


def test_a_logged_column_is_spread_by_its_log_and_labelled_in_its_units():
    result = cluster([[0, 1], [9, 2], [99, 4], [999, 3]], 2, log=["x1"])
    pairs = PairPlot.of(result.prepared.features, result)
    assert np.diff(pairs.shares[0]) == pytest.approx(0.28, abs=1e-6)
    assert {"10", "100"} <= {text for _, text in pairs.chart.x.ticks}


def test_the_digits_are_shown_in_their_own_units_with_no_notes():
    result = cluster(EXAMPLES["digits"].load().table, 10, scale="minmax", init="first")
    assert has_gallery(result) and len(result.columns) == 64
    assert not any("pixel_" in note for note in result.notes)
    pictures = layers(gallery_chart(result), Bitmap)
    assert len(pictures) == 50
    ink = 16 * (1 - pictures[0].colours[..., 0] / 240)
    assert ink == pytest.approx(result.centres[0].reshape(8, 8), abs=0.04)


def test_64_unrelated_columns_or_a_smooth_curve_are_no_picture():
    noise = np.random.default_rng(0).normal(size=(100, 64))
    for points in (noise, noise.cumsum(axis=1), 0 * noise + np.arange(100)[:, None]):
        assert not has_gallery(cluster(points, 2, init="first"))
