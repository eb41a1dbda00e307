"""A transform is one registry line, and need not be linear."""

from dataclasses import dataclass

import numpy as np
import pytest

from kmeans_gui import cluster
from kmeans_gui.charts.projection import Projection
from kmeans_gui.charts.scatter import ScatterOptions, scatter_chart
from kmeans_gui.charts.spec import Regions
from kmeans_gui.data.features.transforms import SCALES, Scaling
from kmeans_gui.export.reproduce.script import command_line
from kmeans_gui.export.snapshot import ExportSnapshot

ROWS = np.array([[1, 10], [4, 40], [1000, 100], [4000, 400.0]])


@dataclass(frozen=True)
class Logarithm:
    forward = staticmethod(np.log)
    inverse = staticmethod(np.exp)
    slope = None


@pytest.fixture
def curved(monkeypatch, tmp_path):
    monkeypatch.setitem(SCALES, "ln", Scaling("ln", lambda _values: Logarithm()))
    np.savetxt(tmp_path / "rows.csv", ROWS, "%g", ",", header="a,b", comments="")
    return cluster(tmp_path / "rows.csv", init=ROWS[[0, 3]], scale="ln")


@pytest.mark.parametrize("name", SCALES)
@pytest.mark.parametrize("values", [[3.0, -1, 8, 8], [5.0, 5]])
def test_every_scaling_has_its_inverse(name, values):
    transform = SCALES[name].fit(values := np.array(values))
    assert transform.inverse(transform.forward(values)) == pytest.approx(values)


def test_centres_come_back_through_the_inverse(curved):
    assert curved.centres == pytest.approx(np.array([[2, 20], [2000, 200]]))
    assert pytest.approx(8 * np.log(2) ** 2) == curved.J
    assert "--scale ln" in command_line(ExportSnapshot.of(curved))


def test_the_scatter_is_in_data_units_and_draws_no_straight_borders(curved):
    def has_regions(result):
        projection = Projection.of(result.prepared.features)
        assert projection.xy == pytest.approx(ROWS)
        chart = scatter_chart(projection, result, ScatterOptions(regions=True))
        return any(isinstance(layer, Regions) for layer in chart.layers)

    assert has_regions(cluster(ROWS, 2, scale="zscore")) and not has_regions(curved)
