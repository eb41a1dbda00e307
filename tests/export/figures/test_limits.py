import numpy as np
import pytest

from kmeans_gui import Refusal, cluster, save
from kmeans_gui.cli import main
from kmeans_gui.export.figures.figure_catalogue import FIGURES
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.figures.subplots import draw_charts, own_settings
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.progress import unwatched


def panel_of(result, **style):
    charts = FIGURES["scatter"].charts(ExportSnapshot.of(result))
    with own_settings():
        return draw_charts(charts, FigureStyle(dpi=30, **style), unwatched)[1][0]


def test_a_wide_figure_fits_the_data_with_one_scale_and_states_the_result(homework):
    panel = panel_of(homework, width=30)
    assert -1 < panel.view.left < 0 and 7 < panel.view.right < 8
    assert panel.frame.width / panel.view.width == pytest.approx(
        panel.frame.height / panel.view.height
    )
    assert panel.chart.title == "k-means clustering of 10 rows: k = 3, J = 10.1"


def test_each_end_of_an_axis_can_be_set_alone(homework):
    view = panel_of(homework, x_limits=(-5, 20), y_limits=(None, 4)).view
    assert (view.left, view.right, view.top) == (-5, 20, 4) and -1 < view.bottom < 0


def test_the_limits_of_a_log_axis_are_in_the_datas_units():
    panel = panel_of(cluster([[1, 1], [9, 2], [99, 3]], 2, log=[1]), x_limits=(0, 10_000))
    assert np.expm1(panel.view[:2]) == pytest.approx((0, 10_000))
    assert "10,000" in dict(panel.chart.x.ticks).values()


@pytest.mark.parametrize("limits", [(3, 3), (100, None), (0, np.nan), "0,1", (1,), (0, np.inf)])
def test_limits_that_show_nothing_are_refused(homework, limits, tmp_path):
    with pytest.raises(Refusal, match="axis"):
        save(homework, tmp_path / "out.png", x_limits=limits)


def test_the_command_line_takes_limits_and_row_names(homework_file, tmp_path):
    line = ["run", str(homework_file), "-k3", "--figure=hulls", f"--out={tmp_path / 'out.svg'}"]
    assert main([*line, "--x-limits", "-40,", "--y-limits", "-20,20", "--row-names"]) == 0
    text = (tmp_path / "out.svg").read_text(encoding="utf-8")
    assert ">−40</text>" in text and ">9</text>" in text
