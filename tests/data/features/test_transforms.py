"""A transform is one registry line, and need not be linear."""

import numpy as np
import pytest

from kmeans_gui import cluster
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.data.features.transforms import SCALES
from kmeans_gui.export.reproduce.script import command_line
from kmeans_gui.export.snapshot import ExportSnapshot

ROWS = np.array([[1, 10], [4, 40], [1000, 100], [4000, 400.0]])


@pytest.fixture
def curved(tmp_path):
    np.savetxt(tmp_path / "rows.csv", ROWS - 1, "%g", ",", header="a,b", comments="")
    return cluster(tmp_path / "rows.csv", init=ROWS[[0, 3]] - 1, log=["a", "b"])


@pytest.mark.parametrize("name", SCALES)
@pytest.mark.parametrize("values", [[3.0, -1, 8, 8], [5.0, 5]])
def test_every_scaling_has_its_inverse(name, values):
    transform = SCALES[name].fit(values := np.array(values))
    assert transform.inverse(transform.forward(values)) == pytest.approx(values)


def test_centres_come_back_through_the_inverse(curved):
    assert curved.centres == pytest.approx(np.array([[2, 20], [2000, 200]]) - 1)
    assert pytest.approx(8 * np.log(2) ** 2) == curved.J
    assert "--log a,b" in command_line(ExportSnapshot.of(curved))


def test_the_scatter_has_the_distances_that_were_clustered(curved):
    projection = Projection.of(curved.prepared.features)
    assert projection.xy == pytest.approx(np.log(ROWS))
    # A place on the plot is rounded to what a hand can point at.
    assert projection.to_units(projection.xy) == pytest.approx(ROWS - 1, rel=0.01)
