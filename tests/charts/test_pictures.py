from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path

from kmeans_gui import Run, cluster
from kmeans_gui.charts.colours import cluster_colour
from kmeans_gui.charts.geometry import raster
from kmeans_gui.charts.geometry.voronoi import outlines
from kmeans_gui.charts.projections.projection import COMPONENT_1, COMPONENT_2, Projection
from kmeans_gui.charts.scatter import ScatterOptions, scatter_chart
from kmeans_gui.charts.spec import Bounds, Cloud, Regions
from kmeans_gui.i18n.formatting import number


@given(
    st.integers(0, 999),
    st.sampled_from(["kmeans", "kmedians", "spherical", "kmedoids"]),
    st.sampled_from(["none", "zscore"]),
    st.sampled_from([(0, 1), (1, 0)]),
)
def test_regions_are_drawn_only_where_they_are_true(seed, method, scale, axes):
    random = np.random.default_rng(seed)
    points = random.normal(size=(30, 2)) * (1, 3) + 1
    result = Run(points, 4, "random", seed=seed, method=method, scale=scale).result
    chart = scatter_chart(Projection.of(result.prepared.features, axes), result, ScatterOptions())
    probes = random.uniform(points.min(axis=0), points.max(axis=0), (300, 2))
    nearest = result.prepared.problem.nearest(
        result.frame.centres, result.prepared.features.from_units(probes)
    )
    for regions in (layer for layer in chart.layers if isinstance(layer, Regions)):
        inside = [Path(c).contains_points(probes[:, axes]) for c in outlines(regions, chart.bounds)]
        assert np.mean((nearest[:, None] == np.arange(4)) == np.array(inside).T) > 0.995


def test_more_than_two_features_open_on_components_and_have_no_regions():
    points = np.random.default_rng(0).normal(size=(200, 4)) * (1, 9, 3, 1)
    result = cluster(points, 3, "first")
    projection = Projection.of(result.prepared.features)
    _, lengths, directions = np.linalg.svd(points - points.mean(axis=0))
    assert abs(projection.xy) == pytest.approx(abs((points - points.mean(0)) @ directions[:2].T))
    assert f"{lengths[0] ** 2 / (lengths @ lengths):.1%}" in projection.x.label
    chart = scatter_chart(projection, result, ScatterOptions())
    assert not any(isinstance(layer, Regions) for layer in chart.layers)
    means = [projection.xy[result.labels == j].mean(axis=0) for j in range(3)]
    assert np.allclose(chart.layers[-1].xy, means)


def test_a_centre_dragged_among_components_lands_under_the_pointer():
    result = cluster(np.random.default_rng(0).normal(size=(50, 4)), 2, "first", scale="zscore")
    features = result.prepared.features
    projection = Projection.of(features)
    moved = projection.moved(result.centres[0].tolist(), (1.5, -2.0))
    assert projection.place(features.encode([moved]))[0] == pytest.approx([1.5, -2])


def test_the_raster_draws_a_lone_point_among_a_million():
    xy = np.vstack([np.random.default_rng(0).random((1_000_000, 2)) / 2, [[0.9, 0.8], [5, 5]]])
    cloud = Cloud(xy, (xy[:, 0] > 0.5).astype(np.int32))
    image = raster.paint(cloud, raster.footprint(xy, Bounds(0, 1, 0, 1), 101, 101, 1))
    assert "#" + bytes(image[20, 90, :3]).hex() == cluster_colour(1)
    assert image[52:, :50, 3].all() and np.count_nonzero(image[:50, :, 3]) == 1


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (10.1, "10.1"),
        (14 / 3, "4.666667"),
        (-0.0, "0"),
        (1e12 + 11, "1000000000011"),
        (2.5e-7, "2.5e-07"),
    ],
)
def test_numbers_are_written_as_people_do(value, text):
    assert number(value) == text


@pytest.mark.parametrize("rows", [0, 1])
def test_components_of_categories_with_hardly_any_rows(rows):
    whole = cluster([["a", "x"], ["b", "y"]], 1, method="kmodes").prepared.features
    features = replace(whole, points=whole.points[:rows], rows=whole.rows[:rows])
    projection = Projection.of(features, (COMPONENT_1, COMPONENT_2))
    assert projection.xy.shape == (rows, 2) and "0.0%" in projection.y.label
