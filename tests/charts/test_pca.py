import numpy as np
import pytest

from kmeans_gui import cluster
from kmeans_gui.charts.clusters.profiles import profile_chart
from kmeans_gui.charts.projections import pca
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.data.features.matrix import build_features
from kmeans_gui.data.readers.reader_registry import table_from
from kmeans_gui.progress import Cancelled


def features_of(points):
    return build_features(table_from(points), "numbers")


def flattish(rows, columns):
    rng = np.random.default_rng(0)
    plane = (rng.normal(size=(rows, 2)) * [5, 2]) @ rng.normal(size=(2, columns))
    return 100 + plane + rng.normal(size=(rows, columns))


@pytest.mark.parametrize("shape", [(200, 5), (50, 5000), (120, 90), (90, 120)])
def test_every_shape_gives_the_singular_vectors(shape, monkeypatch):
    monkeypatch.setattr(pca, "_LARGEST_DECOMPOSED", 60)
    points = flattish(*shape)
    found = pca.Components(features_of(points))
    _, values, vectors = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
    assert found.shares == pytest.approx(values[:2] ** 2 / (values**2).sum())
    assert abs(found.directions @ vectors[:2].T) == pytest.approx(np.eye(2), abs=1e-6)


@pytest.mark.parametrize("rows", [1, 2, 70])
@pytest.mark.parametrize("slope", [0, 1])
def test_rows_on_a_line_or_a_point_still_get_two_directions(rows, slope, monkeypatch):
    monkeypatch.setattr(pca, "_LARGEST_DECOMPOSED", 60)
    found = pca.Components(features_of(slope * np.outer(range(rows), range(80))))
    assert found.directions @ found.directions.T == pytest.approx(np.eye(2))


def test_the_components_can_be_cancelled_half_way(monkeypatch):
    def progress(share):
        if share > 0.5:
            raise Cancelled

    monkeypatch.setattr(pca, "_LARGEST_DECOMPOSED", 60)
    with pytest.raises(Cancelled):
        Projection.of(features_of(flattish(100, 100))).prepare(progress)


@pytest.mark.parametrize(("most", "shown"), [(3, ["x1", "x2", "x3"]), (2, ["x2", "x3"])])
def test_a_profile_keeps_the_order_of_the_table(most, shown):
    result = cluster([[0, 0, 0], [1, 2, 0], [0, 8, 9], [1, 9, 9]], 2)
    assert [name for _, name in profile_chart(result, most=most).x.ticks] == shown


def test_components_are_kept_for_the_same_points_only():
    features = features_of(flattish(20, 3))
    moved = features.on(features.table)
    assert pca.components_of(moved) is pca.components_of(features)
    assert pca.components_of(features.apply_to(features.table)) is not pca.components_of(features)
