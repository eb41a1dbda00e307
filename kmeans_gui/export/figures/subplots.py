"""Laying charts out in a box: titles, axes, and a grid if there are several."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.charts.spec import Bounds, Chart, Regions
from kmeans_gui.export.figures.canvas import Box, Canvas
from kmeans_gui.export.figures.draw import Painter
from kmeans_gui.export.figures.fonts import Font
from kmeans_gui.export.figures.legend import Legend
from kmeans_gui.export.figures.palette import FAINT, RULE, SOFT, Palette
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.figures.ticks import SLANT, Ticks, level_ticks, upright_ticks
from kmeans_gui.progress import Progress

_USUAL_AREA = 453.5 * 283.5
"""That of the default figure, in square points, where text is 9 pt and a pixel is 0.75 pt."""
_PANEL_SHAPE = 1.3
_TICK = 0.35
"""A tick's length, in ems."""


def draw_charts(
    canvas: Canvas, box: Box, charts: Sequence[Chart], style: FigureStyle, progress: Progress
) -> None:
    """Several charts share one legend, and their axis labels if those are the same."""
    font = Font(9 * _zoom(box, 0.18))
    em, first, alone = font.size, charts[0], len(charts) == 1
    palette = Palette(style.print_style)
    box = box.inset(0.6 * em, 0.5 * em, 0.8 * em, 0.5 * em)
    title = style.title if style.title is not None else first.title if alone else ""
    x_label = first.x.label if style.x_label is None else style.x_label
    y_label = first.y.label if style.y_label is None else style.y_label

    title_font = replace(font.scaled(1.12), bold=True)
    title_lines = title_font.wrapped(title, box.width, 2) if title else []
    legend = Legend.of(charts[-1], box.width, font.scaled(0.92), style)
    above = len(title_lines) * title_font.leading + 0.5 * em
    below = legend.height + (1.15 if x_label else 0.25) * font.leading
    field = box.inset(bool(y_label) * 1.2 * font.leading, above, 0, below)

    panels = _Grid(charts, field, font).panels()
    for done, panel in enumerate(panels):
        progress(done / len(panels))
        painter = panel.draw(canvas, palette)
    left, right = panels[0].frame.left, max(panel.frame.right for panel in panels)
    top, bottom = panels[0].frame.top, panels[-1].frame.bottom
    middle = (left + right) / 2

    def centred(lines: list[str], font: Font, top: float) -> None:
        half = max(map(font.width, lines), default=0) / 2
        canvas.lines(min(middle, box.right - half), top, lines, font, "center")

    centred(title_lines, title_font, box.top)
    centred([font.elided(x_label, box.width)], font, field.bottom + 0.1 * font.leading)
    y_label = font.elided(y_label, box.height - legend.height)
    y = max((top + bottom) / 2, box.top + font.width(y_label) / 2)
    canvas.text(box.left + font.leading / 2, y, y_label, font, "center", angle=90)
    legend.draw(painter, box, middle)


def grid_shape(count: int, width: float, height: float) -> tuple[int, int]:
    """The columns and rows that give the largest well-shaped panels."""

    def panel_size(columns: int) -> float:
        return min(width / columns / _PANEL_SHAPE, height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=panel_size)
    return columns, math.ceil(count / columns)


@dataclass(frozen=True)
class _Panel:
    chart: Chart
    frame: Box
    view: Bounds
    x: Ticks
    y: Ticks
    heading: str
    outer: tuple[bool, bool]
    """Whether the x ticks, and the y ticks, are labelled."""

    def draw(self, canvas: Canvas, palette: Palette) -> Painter:
        frame, font = self.frame, self.x.font
        pixel = 0.75 * _zoom(frame, 0.3, usual=0.62 * _USUAL_AREA)
        painter = Painter(canvas, frame, self.view, palette, pixel, font)
        xs = [painter.place(np.array([x, self.view.top]))[0] for x in self.x.positions]
        ys = [painter.place(np.array([self.view.left, y]))[1] for y in self.y.positions]
        if not any(isinstance(layer, Regions) for layer in self.chart.layers):
            uprights = xs if self.chart.x.ticks is None else []
            grid = [((x, frame.top), (x, frame.bottom)) for x in uprights]
            grid += [((frame.left, y), (frame.right, y)) for y in ys]
            _strokes(canvas, grid, FAINT)
        with canvas.clipped(frame):
            for layer in self.chart.layers:
                painter.paint(layer)
        canvas.polygons([frame.corners], "none", edgecolor=RULE, linewidth=0.6)
        self._draw_ticks(canvas, xs, ys)
        bold = _heading_font(font)
        canvas.text(frame.middle[0], frame.top - 0.6 * bold.leading, self.heading, bold, "center")
        return painter

    def _draw_ticks(self, canvas: Canvas, xs: list[float], ys: list[float]) -> None:
        frame, font = self.frame, self.x.font
        tick = _TICK * font.size
        marks = [((x, frame.bottom), (x, frame.bottom + tick)) for x in xs]
        _strokes(canvas, marks + [((frame.left - tick, y), (frame.left, y)) for y in ys], RULE)
        for x, lines in zip(xs, self.x.labels, strict=True) if self.outer[0] else ():
            if self.x.slanted:
                canvas.text(x, frame.bottom + 2.2 * tick, lines[0], font, "right", SLANT)
            else:
                canvas.lines(x, frame.bottom + 1.3 * tick, lines, font, "center")
        for y, lines in zip(ys, self.y.labels, strict=True) if self.outer[1] else ():
            canvas.text(frame.left - 2 * tick, y, lines[0], font, "right")


class _Grid:
    def __init__(self, charts: Sequence[Chart], field: Box, font: Font) -> None:
        self._charts, self._field = charts, field
        self._columns, self._rows = grid_shape(len(charts), field.width, field.height)
        self._font = replace(font.scaled(0.9 * len(charts) ** -0.1), colour=SOFT)
        self._shared_x = all(chart.x == charts[0].x for chart in charts)

    def panels(self) -> list[_Panel]:
        """Ticks depend on the frames' size, and that on the ticks' labels: a few rounds agree."""
        margins = np.zeros(4)
        for _ in range(3):
            panels = self._within(*margins)
            margins = np.maximum(margins, np.max([self._margins(p) for p in panels], axis=0))
        return panels

    def _margins(self, panel: _Panel) -> tuple[float, float, float, float]:
        """What a panel's labels need to its left, to its right, below it, and beside another."""
        tick = _TICK * self._font.size
        before, after = panel.x.overhang(panel.view.left, panel.view.right, panel.frame.width)
        below = panel.x.height + 1.5 * tick
        return max(panel.y.width + 2 * tick, before), after, below, before + after

    def _within(self, left: float, right: float, below: float, beside: float) -> list[_Panel]:
        font, count, columns, rows = self._font, len(self._charts), self._columns, self._rows
        heading = _heading_font(font)
        above = 1.2 * heading.leading if count > 1 else 0
        field = self._field.inset(left, above, right, below)
        # Labels that would push the panels far apart are written under the first column only.
        sparing = self._shared_x and beside > 2 * font.size
        across = font.size + (0 if sparing else beside)
        down = above + 0.7 * font.size + (0 if self._shared_x else below)
        width = max(1, (field.width + across) / columns - across)
        height = max(1, (field.height + down) / rows - down)
        panels = []
        for index, chart in enumerate(self._charts):
            row, column = divmod(index, columns)
            x, y = field.left + column * (width + across), field.top + row * (height + down)
            view = _to_scale(chart, width, height)
            lowest = index + columns >= count and not (sparing and column)
            panel = _Panel(
                chart,
                Box(x, y, width, height),
                view,
                level_ticks(chart.x, view.left, view.right, width, font),
                upright_ticks(chart.y, view.bottom, view.top, height, font),
                heading.elided(chart.title, width + across / 2) if count > 1 else "",
                (lowest or not self._shared_x, column == 0),
            )
            panels.append(panel)
        return panels


def _to_scale(chart: Chart, width: float, height: float) -> Bounds:
    """The chart's bounds, widened on one axis if it asks for an aspect."""
    bounds = chart.bounds
    if chart.aspect is None:
        return bounds
    too_tall = chart.aspect * bounds.height * width / (bounds.width * height)
    x, y = max(0, too_tall - 1) / 2, max(0, 1 / too_tall - 1) / 2
    return bounds.padded(x, y, y)


def _heading_font(tick_font: Font) -> Font:
    return Font(tick_font.size, bold=True)


def _zoom(box: Box, power: float, usual: float = _USUAL_AREA) -> float:
    """Text and markers grow with their figure, but more slowly."""
    ratio = box.width * box.height / usual
    return max(ratio**power, 0.6 * ratio**0.5)


def _strokes(canvas: Canvas, ends: Sequence[Sequence[tuple[float, float]]], colour: str) -> None:
    if ends:
        canvas.line([xy for pair in ends for xy in (*pair, (np.nan, np.nan))], colour, 0.6)
