"""One chart's matplotlib Axes: its limits, and ticks whose labels do not collide."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.axes.tick_labels import tick_labels
from kmeans_gui.charts.geometry.label_placement import LabelBox
from kmeans_gui.charts.spec import Axis, Chart, Regions
from kmeans_gui.export.figures.palette import FAINT, RULE, SOFT
from kmeans_gui.export.figures.text_fitting import Font

POINTS_PER_INCH = 72
_SLANT = 40
_FLATTEST, _TALLEST = 0.25, 1.5
"""A frame's height ÷ its width."""
_LONGEST_NAME = 11
"""In ems."""


class Ticks(NamedTuple):
    positions: list[float]
    labels: list[str]
    slanted: bool = False

    def at_least(self, distance: float) -> "Ticks":
        """Without the ticks that are closer than `distance` to the one before."""
        kept: dict[float, str] = {}
        last = -math.inf
        for position, label in zip(self.positions, self.labels, strict=True):
            if position - last >= distance:
                kept[position], last = label, position
        return Ticks(list(kept), list(kept.values()), self.slanted)

    @property
    def spacing(self) -> float:
        return float(np.diff(self.positions).min(initial=np.inf))


class AxisUnits(NamedTuple):
    """Matplotlib is given (value − origin) ÷ unit. That is the value itself, except for a range
    that is tiny, or narrow and far from zero, which matplotlib would take for a single point."""

    origin: float
    unit: float

    @classmethod
    def of(cls, low: float, high: float) -> "AxisUnits":
        power = 10.0 ** math.ceil(math.log10(high - low) + 1)
        origin = power * round(low / power) if abs(low) > 1e3 * power else 0.0
        return cls(origin, power if power < 1e-9 else 1.0)

    def convert(self, values: Sequence[float] | Floats) -> Floats:
        return np.asarray(np.subtract(values, self.origin) / self.unit, float)


class FigurePanel:
    """`view` is the part of the plane that the axes show."""

    def __init__(self, axes: Axes, chart: Chart, font: Font) -> None:
        self.axes, self.chart, self.font, self.view = axes, chart, font, chart.bounds
        self._x, self._y = AxisUnits.of(*chart.bounds[:2]), AxisUnits.of(*chart.bounds[2:])
        self._ticks: tuple[Ticks, Ticks] | None = None
        axes.set_axisbelow(True)
        axes.spines[:].set(color=RULE, linewidth=0.6)
        tick = 0.35 * font.size
        axes.tick_params(length=tick, pad=tick, width=0.6, color=RULE, labelcolor=SOFT)
        if chart.shows_only_cells or chart.is_bare:
            axes.spines[:].set_visible(False)
            axes.tick_params(length=0)
        elif not any(isinstance(layer, Regions) for layer in chart.layers):
            axes.grid(axis="both" if chart.x.ticks is None else "y", color=FAINT, linewidth=0.6)

    @property
    def frame(self) -> LabelBox:
        """In points from the top left corner of the figure."""
        figure = self.axes.get_figure(root=True)
        assert figure is not None
        box, scale = self.axes.bbox, POINTS_PER_INCH / figure.dpi
        top = figure.bbox.height - box.y1
        return LabelBox(box.x0 * scale, top * scale, box.width * scale, box.height * scale)

    @property
    def room(self) -> float:
        """The width that the layout gave the frame, before it took the data's shape."""
        given, taken = (self.axes.get_position(original).width for original in (True, False))
        return self.frame.width * given / taken

    def data(self, xy: Floats) -> Floats:
        """(..., 2) from the chart's units to the axes' data coordinates."""
        return np.stack([self._x.convert(xy[..., 0]), self._y.convert(xy[..., 1])], axis=-1)

    def points(self, xy: Floats) -> Floats:
        """(..., 2) from the chart's units to points from the top left corner of the figure."""
        frame, view = self.frame, self.view
        shares = (xy - (view.left, view.top)) / (view.width, -view.height)
        return shares * (frame.width, frame.height) + (frame.left, frame.top)

    def fit_limits(self) -> None:
        """To the chart's bounds. With an aspect, the frame takes their shape.

        Only where the frame would be a sliver is one axis widened beyond them.
        """
        view = self.chart.bounds
        if self.chart.aspect is not None:
            shape = self.chart.aspect * view.height / view.width
            box = min(max(shape, _FLATTEST), _TALLEST)
            x, y = max(0, shape / box - 1) / 2, max(0, box / shape - 1) / 2
            view = view.padded(x, y, y)
            self.axes.set_box_aspect(box)
            self.axes.apply_aspect()
        self.view = view
        self.axes.set(xlim=self._x.convert(view[:2]), ylim=self._y.convert(view[2:]))

    def fit_ticks(self) -> bool:
        """Choose ticks for the axes' present size. Returns whether they changed."""
        self.fit_limits()
        ticks = x, y = self._x_ticks(), self._y_ticks()
        if ticks == self._ticks:
            return False
        self._ticks = ticks
        self.axes.set_xticks(
            self._x.convert(x.positions),
            x.labels,
            fontproperties=self.font.properties("".join(x.labels)),
            rotation=_SLANT if x.slanted else 0,
            rotation_mode="anchor",
            horizontalalignment="right" if x.slanted else "center",
        )
        properties = self.font.properties("".join(y.labels))
        self.axes.set_yticks(self._y.convert(y.positions), y.labels, fontproperties=properties)
        return True

    def _x_ticks(self) -> Ticks:
        axis, font, length = self.chart.x, self.font, self.frame.width
        low, high = self.view[:2]
        per_unit = length / (high - low)

        def widest(labels: Sequence[str]) -> float:
            return max(map(font.width, labels), default=0)

        if axis.ticks is None:
            most = int(length / font.size / (2.6 if axis.whole else 4.5))
            for count in range(min(12, max(most, 2)), 0, -1):
                ticks = _numbers(low, high, count, axis.whole, self._x)
                if widest(ticks.labels) + font.size <= ticks.spacing * per_unit:
                    break
            return ticks.at_least(0.999 * (widest(ticks.labels) + font.size) / per_unit)
        names = _names(axis, low, high)
        if widest(names.labels) <= 2 * font.size:
            return self._elided(names).at_least((widest(names.labels) + font.size / 2) / per_unit)
        # Names are wrapped if no Western word must be split for it, and otherwise slanted.
        room = min(names.spacing * per_unit, length) - 0.8 * font.size
        words = [word for name in names.labels for word in name.split() if word.isascii()]
        if (room >= 3 * font.size and widest(words) <= room) or widest(names.labels) <= room:
            return names._replace(
                labels=["\n".join(font.wrapped(n, room, 5)) for n in names.labels]
            )
        return self._elided(names)._replace(slanted=True).at_least(1.6 * font.size / per_unit)

    def _y_ticks(self) -> Ticks:
        axis, (low, high), ems = self.chart.y, self.view[2:], self.frame.height / self.font.size
        if axis.ticks is None:
            ticks = _numbers(low, high, min(9, max(3, int(ems / 2.8))), axis.whole, self._y)
        else:
            ticks = self._elided(_names(axis, low, high), 0.4 * self.frame.width)
        return ticks.at_least((high - low) / ems)

    def _elided(self, ticks: Ticks, room: float = 0) -> Ticks:
        width = max(_LONGEST_NAME * self.font.size, room)
        return ticks._replace(labels=[self.font.elided(label, width) for label in ticks.labels])


def _numbers(low: float, high: float, count: int, whole: bool, units: AxisUnits) -> Ticks:
    locator = MaxNLocator(count, steps=[1, 2, 5, 10], integer=whole)
    offsets = units.unit * np.asarray(locator.tick_values(*units.convert([low, high])))
    positions = [x for x in (units.origin + offsets).tolist() if low <= x <= high]
    return Ticks(positions, tick_labels(positions, offsets[1] - offsets[0]))


def _names(axis: Axis, low: float, high: float) -> Ticks:
    shown = [(x, name) for x, name in axis.ticks or () if low <= x <= high]
    return Ticks([x for x, _ in shown], [name for _, name in shown])
