import numpy as np
import pytest

from kmeans_gui.charts.annotations import Annotator
from kmeans_gui.charts.axes.tick_labels import tick_labels
from kmeans_gui.charts.geometry.label_placement import LabelBox
from kmeans_gui.charts.spec import Cloud, Line, Stars, TextLabels


def annotator(*layers, zoomable=True):
    def width(text, size, _bold):
        return 0.6 * size * len(text)

    return Annotator(layers, lambda xy: xy, LabelBox(0, 0, 400, 300), 1, 12, width, zoomable)


@pytest.mark.parametrize("zoomable", [True, False])
def test_a_star_hides_neither_a_countable_point_nor_its_own_number(zoomable):
    cloud = Cloud(np.array([[100.0, 100], [300, 250]]), np.array([0, 1]))
    stars = Stars(np.array([[100.0, 100], [200, 200]]))
    layout = annotator(cloud, stars, zoomable=zoomable).stars(stars)
    assert layout.uncovered.xy.tolist() == [[100, 100]] and layout.uncovered.size == cloud.size
    middles = {number.text: number.box.middle for number in layout.numbers}
    assert middles["2"] == (200, 200)
    assert np.hypot(*np.subtract(middles["1"], 100)) > layout.size / 2


def test_only_a_bold_label_may_cover_a_line():
    xy = np.array([[200.0, 150]])
    lines = [Line(np.array([[150.0, y], [250, y]]), "ink") for y in range(110, 195, 5)]
    assert annotator(*lines).labels(TextLabels(xy, ["plain"])) == []
    (bold,) = annotator(*lines).labels(TextLabels(xy, ["bold"], bold=True))
    assert bold.backed


@pytest.mark.parametrize(
    ("values", "spacing", "labels"),
    [
        ([-0.1, -1e-17, 0.1], 0.1, ["−0.1", "0.0", "0.1"]),
        ([1e12, 1e12 + 5], 5, ["1000000000000", "1000000000005"]),
        ([0, 2e9], 2e9, ["0", "2e9"]),
    ],
)
def test_tick_labels_tell_neighbours_apart(values, spacing, labels):
    assert tick_labels(values, spacing) == labels
