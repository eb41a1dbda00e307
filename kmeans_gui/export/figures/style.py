"""The size and the wording of an exported figure."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real

from kmeans_gui.charts.axes.log_ticks import log_ticks
from kmeans_gui.charts.spec import Axis, Bounds, Chart
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

CM_PER_INCH = 2.54
LEAST_CM, MOST_CM = 4.0, 200.0
LEAST_DPI, MOST_DPI = 20, 1200
_MOST_PIXELS = 80_000_000
_LARGEST_LIMIT = 1e150

Limits = Sequence[float | None]
"""An axis's least and greatest values. None leaves that end to fit the data."""


@dataclass(frozen=True)
class FigureStyle:
    """Sizes are in centimetres. A text of None keeps the chart's own; an empty one removes it."""

    width: float = 16.0
    height: float = 10.0
    dpi: int = 200
    title: str | None = None
    x_label: str | None = None
    y_label: str | None = None
    legend: bool = True
    print_style: bool = False
    """Greys, with a marker for each cluster."""
    legend_texts: Sequence[str | None] = ()
    """For the legend's entries, in order."""
    x_limits: Limits = (None, None)
    y_limits: Limits = (None, None)

    @property
    def inches(self) -> tuple[float, float]:
        return self.width / CM_PER_INCH, self.height / CM_PER_INCH

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self.inches
        return round(width * self.dpi), round(height * self.dpi)

    def framing(self, chart: Chart) -> Chart:
        """The chart within these limits, which also free its axes from sharing a scale."""
        if all(end is None for end in (*self.x_limits, *self.y_limits)):
            return chart
        x, across = _limited(chart.x, self.x_limits, chart.bounds[:2])
        y, up = _limited(chart.y, self.y_limits, chart.bounds[2:])
        return replace(chart, x=x, y=y, bounds=Bounds(*across, *up), aspect=None)

    def check(self) -> None:
        for limits in (self.x_limits, self.y_limits):
            _check_limits(limits)
        if not all(_is_within(side, LEAST_CM, MOST_CM) for side in (self.width, self.height)):
            raise Refusal(
                tr(
                    "A figure's width and height must be from {least:g} to {most:g} cm.",
                    least=LEAST_CM,
                    most=MOST_CM,
                )
            )
        if not _is_within(self.dpi, LEAST_DPI, MOST_DPI):
            raise Refusal(
                tr("The dpi must be from {least} to {most}.", least=LEAST_DPI, most=MOST_DPI)
            )
        texts = self.legend_texts
        if not isinstance(texts, list | tuple) or not all(isinstance(t, str | None) for t in texts):
            raise Refusal(tr("Give the legend's texts as a list, one for each entry."))
        width, height = self.pixels
        if width * height > _MOST_PIXELS:
            raise Refusal(
                tr(
                    "{width} × {height} pixels is too large a figure. Lower its size or its dpi.",
                    width=width,
                    height=height,
                )
            )


def _limited(axis: Axis, limits: Limits, own: Sequence[float]) -> tuple[Axis, tuple[float, float]]:
    """The axis and the positions of its ends. Limits are in the data's units even on a log axis."""
    own = [math.expm1(end) for end in own] if axis.logged else own
    low, high = (fitted if end is None else end for end, fitted in zip(limits, own, strict=True))
    if axis.logged and limits[0] is not None:
        low = max(low, 0)
    if not low < high or (axis.logged and high <= 0):
        raise _empty_range(low, high)
    if not axis.logged:
        return axis, (low, high)
    return replace(axis, ticks=log_ticks(max(low, 0), high)), (math.log1p(low), math.log1p(high))


def _check_limits(limits: Limits) -> None:
    is_pair = isinstance(limits, list | tuple) and len(limits) == 2
    most = _LARGEST_LIMIT
    if not is_pair or not all(end is None or _is_within(end, -most, most) for end in limits):
        raise Refusal(tr("Give an axis's limits as two numbers, the least and the greatest."))
    low, high = limits
    if low is not None and high is not None and low >= high:
        raise _empty_range(low, high)


def _empty_range(low: float, high: float) -> Refusal:
    return Refusal(
        tr(
            "An axis cannot run from {low:g} to {high:g}. Make the first limit the smaller.",
            low=low,
            high=high,
        )
    )


def _is_within(value: object, least: float, most: float) -> bool:
    return isinstance(value, Real) and least <= float(value) <= most


DEFAULT_STYLE = FigureStyle()
