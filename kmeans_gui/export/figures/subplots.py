"""Laying charts out as a matplotlib figure: titles, a legend, and a grid if there are several."""

import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, repeat

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure, SubFigure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from kmeans_gui.charts.spec import SHAPES, Bars, Chart, Cloud, LegendEntry
from kmeans_gui.export.figures.draw import AxesPainter
from kmeans_gui.export.figures.figure_panel import POINTS_PER_INCH, FigurePanel
from kmeans_gui.export.figures.palette import INK, WHITE, Palette, marker_style
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.figures.text_fitting import Font
from kmeans_gui.progress import Progress

_SETTINGS = {
    "text.color": INK,
    "axes.labelcolor": INK,
    "text.hinting": "no_hinting",
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "kmeans-gui",
    "hatch.linewidth": 0.5,
}
_MOST_WHOLE_KEYS = 10
_USUAL_AREA = 453.5 * 283.5
"""That of the default figure, in square points, where text is 9 pt and a pixel is 0.75 pt."""
_PANEL_SHAPE = 1.3
_MOST_LAYOUT_PASSES = 3
_drawing = threading.RLock()


@contextmanager
def own_settings() -> Iterator[None]:
    """Matplotlib's settings are global, so one thread at a time sets and restores them."""
    with _drawing, matplotlib.style.context(["default", _SETTINGS]):
        yield


def draw_charts(
    charts: Sequence[Chart], style: FigureStyle, progress: Progress
) -> tuple[Figure, list[FigurePanel]]:
    """Draw and save it within `own_settings`. Several charts share a legend and axis labels."""
    # Matplotlib rounds a size down to whole pixels, so add a little to keep the last one.
    across, down = ((count + 1e-6) / style.dpi for count in style.pixels)
    figure = Figure((across, down), style.dpi, facecolor=WHITE)
    FigureCanvasAgg(figure)
    width, height = across * POINTS_PER_INCH, down * POINTS_PER_INCH
    font = Font(min(9 * _zoom(width * height / _USUAL_AREA, 0.18), min(width, height) / 18))
    _add_legend(figure, charts[-1], style, font.scaled(0.92), width, height)

    # In a subfigure, the labels that several panels share stay clear of the legend.
    body = figure.add_subfigure(figure.add_gridspec()[0])
    panels = _add_panels(body, [style.framing(chart) for chart in charts], font, width, height)
    texts = figure_texts(charts, style)
    if len(panels) > 1:
        _label_grid(body, texts, font, width, height)
    pad, margin = 0.3 * font.size / POINTS_PER_INCH, 0.4 * font.size
    x, y = margin / width, margin / height
    inner = (x, y, 1 - 2 * x, 1 - 2 * y)
    layout = ConstrainedLayoutEngine(w_pad=pad, h_pad=pad, wspace=0, hspace=0, rect=inner)
    # Ticks depend on the axes' size, and that depends on the ticks' labels.
    for done in range(_MOST_LAYOUT_PASSES):
        progress(done / (_MOST_LAYOUT_PASSES + 1))
        changed = [panel.fit_ticks() for panel in panels]
        if len(panels) == 1:
            _label_only_panel(panels[0], texts, font, width, height)
        else:
            for panel in panels:
                _add_heading(panel)
        if done and not any(changed):
            break
        layout.execute(figure)

    for done, panel in enumerate(panels):
        progress((_MOST_LAYOUT_PASSES + done / len(panels)) / (_MOST_LAYOUT_PASSES + 1))
        panel.fit_limits()
        area = panel.frame.width * panel.frame.height
        palette = Palette(style.print_style, panel.chart.colours)
        AxesPainter(panel, palette, 0.75 * _zoom(area / (0.62 * _USUAL_AREA), 0.3)).draw()
    return figure, panels


def grid_shape(count: int, width: float, height: float) -> tuple[int, int]:
    """The columns and rows that give the largest well-shaped panels."""

    def panel_size(columns: int) -> float:
        return min(width / columns / _PANEL_SHAPE, height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=panel_size)
    return columns, math.ceil(count / columns)


def _add_panels(
    body: SubFigure, charts: Sequence[Chart], font: Font, width: float, height: float
) -> list[FigurePanel]:
    count = len(charts)
    columns, rows = grid_shape(count, width, height - 5 * font.size)
    grid = body.add_gridspec(rows, columns)
    shared_x = all(chart.x == charts[0].x for chart in charts)
    shared_y = all(chart.bounds[2:] == charts[0].bounds[2:] for chart in charts)
    panels = []
    for index, chart in enumerate(charts):
        axes = body.add_subplot(grid[index])
        lowest = index + columns >= count
        leftmost = index % columns == 0
        axes.tick_params(labelbottom=lowest or not shared_x, labelleft=leftmost or not shared_y)
        panels.append(FigurePanel(axes, chart, font.scaled(0.9 * count**-0.1)))
    return panels


def figure_texts(charts: Sequence[Chart], style: FigureStyle) -> tuple[str, str, str]:
    """The title and the axis labels."""
    first, *others = charts
    return (
        (first.grid_title if others else first.title) if style.title is None else style.title,
        first.x.label if style.x_label is None else style.x_label,
        first.y.label if style.y_label is None else style.y_label,
    )


def _fitted(
    texts: tuple[str, str, str], font: Font, across: float, down: float
) -> list[tuple[Font, str]]:
    """Cut to these lengths, since constrained layout makes room only for a text's height."""
    title, x_label, y_label = texts
    bold = Font(1.12 * font.size, bold=True)
    return [
        (bold, "\n".join(bold.wrapped(title, across, 2))),
        (font, font.elided(x_label, across)),
        (font, font.elided(y_label, down)),
    ]


def _label_only_panel(
    panel: FigurePanel, texts: tuple[str, str, str], font: Font, width: float, height: float
) -> None:
    (x, y), axes, em = panel.frame.middle, panel.axes, font.size
    across, down = 2 * (min(x, width - x) - em), 2 * (min(y, height - y) - em)
    artists = (
        axes.set_title("", pad=0.8 * em, y=1),
        axes.set_xlabel("", labelpad=0.3 * em),
        axes.set_ylabel("", labelpad=0.5 * em),
    )
    for artist, (own_font, text) in zip(artists, _fitted(texts, font, across, down), strict=True):
        own_font.write(artist, text)


def _label_grid(
    body: SubFigure, texts: tuple[str, str, str], font: Font, width: float, height: float
) -> None:
    fitted = _fitted(texts, font, width - 5 * font.size, 0.8 * height - 4 * font.size)
    adders = body.suptitle, body.supxlabel, body.supylabel
    for add, (own_font, text) in zip(adders, fitted, strict=True):
        if text:
            own_font.write(add(text), text)


def _add_heading(panel: FigurePanel) -> None:
    font = Font(panel.font.size, bold=True)
    text = font.elided(panel.chart.title, panel.room + 0.4 * font.size)
    font.write(panel.axes.set_title("", pad=0.55 * font.size, y=1), text)


def _add_legend(
    figure: Figure, chart: Chart, style: FigureStyle, font: Font, width: float, height: float
) -> None:
    """Under the panels, in as few rows as fit."""
    entries = []
    for entry, typed in zip(chart.legend, chain(style.legend_texts, repeat(None)), strict=False):
        names_a_class = isinstance(entry.colour, str) and entry.shape in SHAPES
        if style.legend and typed != "" and not (style.print_style and names_a_class):
            room = width - 5 * font.size
            # A few clusters' names are the point of a figure. Many would leave no room for it.
            whole = typed or len(chart.legend) <= _MOST_WHOLE_KEYS
            text = font.elided(typed or entry.text, room if whole else min(16 * font.size, room))
            entries.append(entry._replace(text=text))
    if not entries:
        return
    has_lines = any(entry.shape in ("line", "dashed") for entry in entries)
    handle, pad, gap = 1.8 if has_lines else 1.0, 0.4, 1.2  # In ems.

    def fits(columns: int) -> bool:
        texts = (max(font.width(e.text) for e in entries[i::columns]) for i in range(columns))
        return sum(texts) + columns * (handle + pad + gap) * font.size <= width

    while True:
        columns = next(filter(fits, range(len(entries), 1, -1)), 1)
        rows = math.ceil(len(entries) / columns)
        if rows * 1.6 * font.size <= height / 3:
            break
        font = font.scaled(0.9)
    columns = next(filter(fits, range(math.ceil(len(entries) / rows), columns)), columns)
    # Matplotlib fills a legend column by column, but it is read row by row.
    entries = [entry for column in range(columns) for entry in entries[column::columns]]
    palette = Palette(style.print_style, chart.colours)
    figure.legend(
        [_legend_handle(entry, chart, palette, font.size) for entry in entries],
        [entry.text for entry in entries],
        loc="outside lower center",
        ncols=columns,
        prop=font.properties("".join(entry.text for entry in entries)),
        frameon=False,
        handlelength=handle,
        handleheight=0.9,
        handletextpad=pad,
        columnspacing=gap,
        labelspacing=0.4,
        borderpad=0,
        borderaxespad=0.6,
    )


def _legend_handle(entry: LegendEntry, chart: Chart, palette: Palette, em: float) -> Artist:
    if entry.shape in ("line", "dashed"):
        return palette.line(entry.colour, em / 6, entry.shape == "dashed")
    if entry.shape == "ring":
        return palette.ring(entry.colour, "circle", 0.85 * em)
    if entry.shape == "star":
        return marker_style("star", 1.3 * em, WHITE, INK, em / 13)
    if any(isinstance(layer, Bars) for layer in chart.layers):
        return palette.patch(entry.colour, chart.bounds.corners)
    dense = any(isinstance(layer, Cloud) and layer.dense for layer in chart.layers)
    if dense and isinstance(entry.colour, int):
        return marker_style("circle", 0.8 * em, palette.dot(entry.colour), "none", 0)
    return palette.marker(entry.colour, entry.shape, 0.85 * em)


def _zoom(area_ratio: float, power: float) -> float:
    """Text and markers grow with their figure, but more slowly."""
    return max(math.pow(area_ratio, power), 0.6 * math.sqrt(area_ratio))
