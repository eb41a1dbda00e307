"""A figure's legend: rows of keys under its panels."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from kmeans_gui.charts.spec import SHAPES, Bars, Chart, Cloud, LegendEntry
from kmeans_gui.export.figures.canvas import Box
from kmeans_gui.export.figures.draw import Painter
from kmeans_gui.export.figures.fonts import Font
from kmeans_gui.export.figures.palette import INK, WHITE, outline
from kmeans_gui.export.figures.style import FigureStyle

# In ems.
_SYMBOL, _LONG_SYMBOL, _GAP, _ROW, _LONGEST = 1.4, 2.3, 1.3, 1.55, 16
_STROKES = ("line", "dashed")


@dataclass(frozen=True)
class Legend:
    rows: list[list[LegendEntry]]
    font: Font
    of_bars: bool
    of_dots: bool

    @classmethod
    def of(cls, chart: Chart, width: float, font: Font, style: FigureStyle) -> "Legend":
        rows: list[list[LegendEntry]] = []
        keys = chart.legend if style.legend else ()
        for key, typed in zip(keys, chain(style.legend_texts, repeat(None)), strict=False):
            names_a_class = isinstance(key.colour, str) and key.shape in SHAPES
            if typed == "" or (style.print_style and names_a_class):
                continue
            room = width - _LONG_SYMBOL * font.size
            longest = room if typed else min(_LONGEST * font.size, room)
            key = key._replace(text=font.elided(typed or key.text, longest))
            if not rows or _row_width([*rows[-1], key], font) > width:
                rows.append([])
            rows[-1].append(key)
        of_bars = any(isinstance(layer, Bars) for layer in chart.layers)
        of_dots = any(isinstance(layer, Cloud) and layer.dense for layer in chart.layers)
        return cls(rows, font, of_bars, of_dots)

    @property
    def height(self) -> float:
        return _ROW * self.font.size * len(self.rows)

    def draw(self, painter: Painter, box: Box, middle: float) -> None:
        """At the foot of `box`, centred on `middle` as far as there is room."""
        em = self.font.size
        for index, row in enumerate(self.rows):
            width = _row_width(row, self.font)
            x = max(box.left, min(middle - width / 2, box.right - width))
            y = box.bottom - self.height + (index + 0.6) * _ROW * em
            for key in row:
                self._symbol(painter, key, x, y)
                painter.canvas.text(x + _symbol_width(key) * em, y, key.text, self.font)
                x += _row_width([key], self.font) + _GAP * em

    def _symbol(self, painter: Painter, key: LegendEntry, x: float, y: float) -> None:
        canvas, em, colour = painter.canvas, self.font.size, painter.palette.stroke(key.colour)
        spot = np.array([[x + em / 2, y]])
        if key.shape in _STROKES:
            canvas.line([(x, y), (x + 1.8 * em, y)], colour, em / 7, key.shape == "dashed")
        elif key.shape == "ring":
            ring = outline("circle")
            canvas.markers(spot, ring, 0.85 * em, "none", edgecolor=colour, linewidth=em / 9)
        elif key.shape == "star":
            canvas.markers(spot, outline("star"), 1.2 * em, WHITE, edgecolor=INK, linewidth=em / 13)
        elif self.of_bars:
            painter.patches([Box(x, y - em / 2, em, em).corners], key.colour)
        elif self.of_dots and isinstance(key.colour, int):
            canvas.markers(spot, outline("circle"), 0.8 * em, painter.palette.dot(key.colour))
        else:
            painter.spots(spot, key.colour, key.shape, 0.85 * em, 1)


def _symbol_width(key: LegendEntry) -> float:
    return _LONG_SYMBOL if key.shape in _STROKES else _SYMBOL


def _row_width(keys: Sequence[LegendEntry], font: Font) -> float:
    ems = sum(map(_symbol_width, keys)) + _GAP * (len(keys) - 1)
    return ems * font.size + sum(font.width(key.text) for key in keys)
