import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib import font_manager
from matplotlib.text import Text
from matplotlib.transforms import Bbox
from PIL import Image, ImageColor
from pypdf import PdfReader

from kmeans_gui import Refusal, Run, cluster, save, sweep
from kmeans_gui.charts.colours import cluster_colour
from kmeans_gui.charts.spec import Axis, Bars, Bounds, Chart, Markers, Stars
from kmeans_gui.cli import main
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.export.figures import fonts
from kmeans_gui.export.figures.figure_catalogue import FIGURES, thinned
from kmeans_gui.export.figures.fonts import other_families
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.figures.subplots import draw_charts, own_settings
from kmeans_gui.export.figures.text_fitting import Font
from kmeans_gui.export.figures.write import default_texts, preview
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.progress import unwatched

SMALL = FigureStyle(dpi=60)


def svg_texts(path):
    return [node.text for node in ElementTree.parse(path).findall(".//{*}text")]


def where(pixels, cluster):
    """The rows and columns that have a cluster's colour."""
    return np.nonzero((pixels[..., :3] == ImageColor.getrgb(cluster_colour(cluster))).all(axis=2))


def in_points(width, height):
    return FigureStyle(width / 72 * 2.54, height / 72 * 2.54, 72)


def painted(chart):
    """The chart's panel, and the labels inside it."""
    with own_settings():
        _, (panel,) = draw_charts([chart], in_points(453, 283), unwatched)
    return panel, list(panel.axes.texts)


def assert_text_is_whole_and_apart(snapshot, name, width=453.0, height=283.0):
    with own_settings():
        figure, _ = draw_charts(FIGURES[name].charts(snapshot), in_points(width, height), unwatched)
        figure.canvas.draw()
        unused = {
            label
            for axes in figure.axes
            for axis in (axes.xaxis, axes.yaxis)
            for tick in axis.majorTicks[len(axis.get_ticklocs()) :]
            for label in (tick.label1, tick.label2)
        }
        texts = [t for t in figure.findobj(Text) if t.get_visible() and t.get_text()]
        texts = [text for text in texts if text not in unused]
        boxes = {text: text.get_window_extent().padded(-0.8) for text in texts}
    assert len(boxes) > 3
    for text, box in boxes.items():
        assert box.x0 >= 0 and box.x1 <= width and box.y0 >= 0 and box.y1 <= height, (name, text)
    level = [text for text in texts if text.get_rotation() % 90 == 0]
    assert not [(name, a, b) for a, b in combinations(level, 2) if boxes[a].overlaps(boxes[b])]


def test_a_png_has_its_size_its_dpi_and_the_previews_pixels(homework, tmp_path):
    save(homework, path := tmp_path / "out.png", width=12.7, height=7.62, dpi=150)
    with Image.open(path) as image:
        assert (image.size, round(image.info["dpi"][0])) == ((750, 450), 150)
        pixels = np.array(image)
    assert (pixels[0, 0] == 255).all()
    shown = preview(ExportSnapshot.of(homework), "scatter", FigureStyle(12.7, 7.62, 150))
    assert np.array_equal(shown[..., :3], pixels)


def test_vector_figures_carry_the_runs_numbers(homework, tmp_path):
    save(homework, tmp_path / "out.svg", "history")
    save(homework, tmp_path / "out.pdf", "elbow")
    assert {"88", "29.27", "10.1"} <= set(svg_texts(tmp_path / "out.svg"))
    (page,) = PdfReader(tmp_path / "out.pdf").pages
    assert all(value in page.extract_text() for value in ("112.5", "42.86", "k = 3"))
    assert float(page.mediabox.width) == pytest.approx(16 / 2.54 * 72, abs=0.5)


def test_users_text_comes_out_literally(awkward, tmp_path):
    save(awkward, path := tmp_path / "out.svg", title="$a_$ \\frac\x00")
    assert {"=1+1", "<b>x</b>", "2 $b_$"} <= set(svg_texts(path))
    assert any(text.startswith("$a_$ \\frac") for text in svg_texts(path))


def test_chinese_is_drawn_and_selectable(homework, tmp_path, caplog):
    if not other_families("收入"):
        pytest.skip("no Chinese font is installed")
    save(homework, path := tmp_path / "out.pdf", title="城市的聚类", x_label="收入")
    assert all(word in PdfReader(path).pages[0].extract_text() for word in ("城市的聚类", "收入"))
    assert not caplog.records


def test_texts_and_the_legend_can_be_changed_or_removed(homework, tmp_path):
    own = default_texts(ExportSnapshot.of(homework), "scatter")
    assert own[1:] == ("x", "y")
    save(homework, path := tmp_path / "out.svg", title="", x_label="Width", legend=False)
    assert {"Width", "y"} <= set(svg_texts(path))
    assert not {own[0], "x", "Centre"} & set(svg_texts(path))


def test_the_scatter_shows_the_columns_asked_for(mixed_file, tmp_path):
    result = cluster(mixed_file, 3, "first")
    save(result, path := tmp_path / "out.svg", axes=["grade", "height"])
    assert {"grade", "height"} <= set(svg_texts(path))
    with pytest.raises(Refusal, match="height, weight, grade"):
        save(result, path, axes=["colour", "height"])


def test_the_print_style_has_no_colour(homework, crowd):
    for result in (homework, crowd):
        pixels = preview(ExportSnapshot.of(result), "scatter", replace(SMALL, print_style=True))
        assert np.ptp(pixels[..., :3], axis=2).max() < 32


def test_a_crowd_is_one_image_the_right_way_up(crowd, tmp_path):
    pixels = preview(ExportSnapshot.of(crowd), "scatter", FigureStyle(dpi=100, legend=False))
    (low_rows, low_columns), (high_rows, high_columns) = where(pixels, 0), where(pixels, 1)
    assert low_rows.min() > high_rows.max() and low_columns.max() < high_columns.min()
    save(crowd, path := tmp_path / "out.svg")
    assert len(ElementTree.parse(path).findall(".//{*}image")) == 1
    assert path.stat().st_size < 100_000 and "x1" in svg_texts(path)


def test_the_storyboard_has_a_panel_for_each_iteration(homework, tmp_path):
    save(homework, path := tmp_path / "out.svg", "storyboard")
    panels = [text for text in svg_texts(path) if ": J = " in text]
    assert [text.split()[-1] for text in panels] == ["88", "29.27", "10.1", "10.1"]


@pytest.mark.parametrize("count", [13, 14, 300])
def test_a_long_run_is_thinned_but_keeps_its_ends(count):
    kept = thinned(list(range(count)), 12)
    assert (len(set(kept)), kept[:2], kept[-1]) == (12, [0, 1], count - 1)


def test_the_gif_plays_each_half_step_and_ends_on_the_result(homework, tmp_path):
    save(homework, path := tmp_path / "out.gif", dpi=60)
    with Image.open(path) as gif:
        assert (gif.n_frames, gif.info["loop"]) == (len(homework.frames), 0)
        gif.seek(gif.n_frames - 1)
        last = np.array(gif.convert("RGB"), int)
    still = preview(ExportSnapshot.of(homework), "scatter", SMALL)[..., :3]
    assert (last[0, 0] == 255).all()
    assert np.abs(last - still)[20:].mean() < 1


@pytest.mark.parametrize("method", METHODS)
def test_every_figure_of_every_method_is_legible(method, mixed_file):
    start = "first" if METHODS[method].takes_centres else METHODS[method].default_start
    result = cluster(mixed_file, 3, start, method=method, scale="zscore")
    snapshot = ExportSnapshot(result, sweep(mixed_file, range(1, 5), start, method=method))
    available = [name for name, plot in FIGURES.items() if plot.available(snapshot)]
    assert {"scatter", "storyboard", "history", "elbow", "silhouette", "starts"} <= set(available)
    for name in available:
        assert_text_is_whole_and_apart(snapshot, name)


@pytest.mark.parametrize("size", [(453, 283), (200, 160), (900, 300)])
@pytest.mark.parametrize("offset, scale", [(1e12, 1), (0, 1e-30), (0, 1e100)])
def test_ticks_fit_any_magnitude(offset, scale, size):
    result = cluster(offset + scale * np.array([[0, 0], [1, 2], [10, 9], [12, 11.0]]), 2, "first")
    for name in ("scatter", "storyboard", "history"):
        assert_text_is_whole_and_apart(ExportSnapshot.of(result), name, *size)


def test_thirty_clusters_and_long_names_are_legible():
    points = np.random.default_rng(0).normal(size=(300, 12))
    names = [(f"a rather long name for column {n} " * 3, float) for n in range(12)]
    result = cluster(points.view(names).ravel(), 30, "first")
    for name in ("scatter", "profile", "silhouette"):
        assert_text_is_whole_and_apart(ExportSnapshot.of(result), name)


def test_a_run_can_be_drawn_before_its_first_step(homework_file):
    snapshot = ExportSnapshot.of(Run(homework_file, 3, "first").result)
    for name in ("scatter", "storyboard", "history"):
        assert_text_is_whole_and_apart(snapshot, name)


def test_a_figure_that_does_not_apply_names_those_that_do(homework_file, tmp_path):
    with pytest.raises(Refusal, match=r"scatter, hulls, .*storyboard"):
        save(cluster(homework_file, 1), tmp_path / "out.png", "silhouette")


@pytest.mark.parametrize(
    "style", [{"width": 0}, {"dpi": 0}, {"width": 200, "dpi": 1200, "height": 99}]
)
def test_an_absurd_size_is_refused(style, homework, tmp_path):
    with pytest.raises(Refusal):
        save(homework, tmp_path / "out.png", **style)


def test_the_users_matplotlib_settings_neither_apply_nor_change(homework):
    plain = preview(ExportSnapshot.of(homework), "scatter", SMALL)
    theirs = {"figure.facecolor": "black", "text.usetex": True, "font.style": "italic"}
    with matplotlib.rc_context(theirs), ThreadPoolExecutor(2) as workers:
        before = matplotlib.rcParams.copy()
        drawn = list(
            workers.map(lambda _: preview(ExportSnapshot.of(homework), "scatter", SMALL), "abcd")
        )
        assert dict.__eq__(matplotlib.rcParams, before)
    assert all(np.array_equal(pixels, plain) for pixels in drawn)


def test_wrapping_loses_nothing_and_fits():
    font, text = Font(9), "Some words, then " + "x" * 90 + " and the end."
    with own_settings():
        lines = font.wrapped(text, 100)
        assert max(map(font.width, lines)) <= 100
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_an_axis_of_tiny_values_has_ticks():
    panel, _ = painted(Chart("", Axis(), Axis("y"), Bounds(0, 1, 0.5e-300, 8.5e-300), ()))
    labels = [label.get_text() for label in panel.axes.get_yticklabels()]
    assert labels == [f"{digit}e−300" for digit in range(1, 9)]
    heights = panel.axes.transLimits.transform([(0, y) for y in panel.axes.get_yticks()])[:, 1]
    assert heights == pytest.approx((np.arange(8) + 0.5) / 8)


def test_a_font_installed_after_matplotlib_listed_its_fonts_is_found(monkeypatch):
    if not (families := other_families("收入")):
        pytest.skip("no Chinese font is installed")
    manager = font_manager.fontManager
    files = {face.fname for face in manager.ttflist if face.name in fonts.CJK_FAMILIES}
    monkeypatch.setattr(manager, "ttflist", [f for f in manager.ttflist if f.fname not in files])
    monkeypatch.setattr(fonts, "_next_scan", 0)
    fonts._characters.cache_clear()
    assert other_families("收入") == families


@pytest.mark.parametrize("size", [(4, 4), (40, 4), (4, 40)])
def test_the_smallest_figures_still_have_a_layout(size):
    points = np.random.default_rng(0).normal(size=(300, 12))
    names = [(f"a rather long name for column {n}", float) for n in range(12)]
    snapshot = ExportSnapshot.of(cluster(points.view(names).ravel(), 30, "first"))
    for name in ("storyboard", "profile"):
        assert_text_is_whole_and_apart(snapshot, name, *(round(cm / 2.54 * 72) for cm in size))


def test_E_by_iteration_is_a_figure_where_the_method_has_E(homework_file, tmp_path):
    path = tmp_path / "out.svg"
    words = ["run", str(homework_file), "-k3", "--init=first", "--figure=history_e"]
    assert main([*words, f"--out={path}"]) == 0
    assert {"E by iteration", "14.45", "8.589"} <= set(svg_texts(path))
    with pytest.raises(Refusal, match="does not apply"):
        save(cluster(homework_file, 3, method="kmodes"), path, "history_e")


def test_the_storyboard_of_a_run_in_hand_goes_to_its_end(homework_file, tmp_path):
    save(run := Run(homework_file, 3, "first"), path := tmp_path / "out.svg", "storyboard")
    assert "Iteration 3: J = 10.1" in svg_texts(path) and run.iteration == 0


@pytest.mark.parametrize("name", ["elbow", "b_over_w", "mean_silhouette"])
def test_the_value_nearest_the_ring_is_the_ringed_points_own(name):
    points = np.random.default_rng(0).normal(size=(120, 2))
    snapshot = ExportSnapshot(cluster(points, 30, "first"), sweep(points, range(1, 37), "first"))
    (chart,) = FIGURES[name].charts(snapshot)
    (ring,) = [layer.xy for layer in chart.layers if isinstance(layer, Markers) and layer.hollow]
    panel, texts = painted(chart)
    nearest = min(texts, key=lambda text: math.dist(text.get_position(), panel.points(ring)[0]))
    assert nearest.get_text() == brief(ring[0, 1])


def test_the_legend_can_be_reworded(homework, homework_file, tmp_path):
    path, long = tmp_path / "out.svg", "Those who came early and stayed on very late"
    save(homework, path, legend_texts=[long, None, ""])
    assert svg_texts(path)[-4:] == [long, "2", "Centre", "Earlier position"]
    assert main(["run", str(homework_file), "-k2", "--legend-texts=a,b", f"--out={path}"]) == 0
    assert {"a", "b", "Centre"} <= set(svg_texts(path))
    save(homework, path, legend_texts=["_a", "$b$"])
    assert {"_a", "$b$"} <= set(svg_texts(path))
    with pytest.raises(Refusal, match="as a list"):
        save(homework, path, legend_texts="ab")


@pytest.mark.parametrize(("count", "shown"), [(13, 13), (25, 20)])
def test_the_profile_shows_every_column_or_says_that_it_does_not(count, shown):
    snapshot = ExportSnapshot.of(
        cluster(np.random.default_rng(0).normal(size=(30, count)), 2, "first")
    )
    (chart,) = FIGURES["profile"].charts(snapshot)
    assert len(chart.x.ticks) == shown
    assert (f"of {count} columns" in chart.title) == (shown < count)
    assert_text_is_whole_and_apart(snapshot, "profile")


def test_each_share_stands_over_the_middle_of_its_bar():
    fruit = cluster(EXAMPLES["fruit"].load().table, 2, "first", method="kmodes")
    for chart in FIGURES["shares"].charts(ExportSnapshot.of(fruit)):
        panel, texts = painted(chart)
        boxes = np.vstack([layer.boxes for layer in chart.layers if isinstance(layer, Bars)])
        tops = np.column_stack([boxes[:, :2].mean(axis=1), boxes[:, 3]])[boxes[:, 3] > 0]
        assert [text.get_position()[0] for text in texts] == pytest.approx(panel.points(tops)[:, 0])


def test_a_rows_name_clears_the_star_that_stands_on_it(tmp_path):
    (path := tmp_path / "named.csv").write_text("name,x,y\nAda,2,2\nBo,4,3\nCy,0,0\nDi,6,6\n")
    (chart,) = FIGURES["scatter"].charts(ExportSnapshot.of(Run(path, 2, "first").result))
    panel, texts = painted(chart)
    (stars,) = [layer for layer in chart.layers if isinstance(layer, Stars)]
    names = {text.get_text(): text for text in texts}
    reach = 0.4 * stars.size * 0.75
    for name, (x, y) in zip(["Ada", "Bo"], panel.points(stars.xy), strict=True):
        star = Bbox.from_bounds(x, 283 - y, 0, 0).padded(reach)
        assert not names[name].get_window_extent().overlaps(star)
