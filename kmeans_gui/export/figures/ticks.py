"""An axis's ticks, chosen and laid out so that their labels never collide."""

import math
from dataclasses import dataclass

import numpy as np
from matplotlib.ticker import MaxNLocator

from kmeans_gui.charts.spec import Axis
from kmeans_gui.export.figures.fonts import Font, words_of

SLANT = 40
_LONGEST_NAME = 11
"""In ems."""


@dataclass(frozen=True)
class Ticks:
    """Positions are in the axis's units. Each label is a list of lines."""

    positions: list[float]
    labels: list[list[str]]
    font: Font
    slanted: bool = False

    @property
    def widths(self) -> list[float]:
        return [max(map(self.font.width, lines)) for lines in self.labels]

    @property
    def width(self) -> float:
        return max(self.widths, default=0)

    @property
    def height(self) -> float:
        if self.slanted:
            return self.width * math.sin(math.radians(SLANT)) + self.font.leading
        return self.font.leading * max(map(len, self.labels), default=0)

    def overhang(self, low: float, high: float, length: float) -> tuple[float, float]:
        """How far the labels of a level axis reach beyond its two ends."""
        along = (np.array(self.positions) - low) / (high - low) * length
        widths = np.array(self.widths)
        before = widths * math.cos(math.radians(SLANT)) if self.slanted else widths / 2
        after = 0 if self.slanted else widths / 2
        return (before - along).max(initial=0), (along + after - length).max(initial=0)


def level_ticks(axis: Axis, low: float, high: float, length: float, font: Font) -> Ticks:
    per_unit = length / (high - low)
    if axis.ticks is None:
        most = int(length / font.size / (2.6 if axis.whole else 4.5))
        for count in range(min(12, max(most, 2)), 0, -1):
            ticks = _numbered(low, high, count, axis.whole, font)
            if ticks.width + font.size <= _least_gap(ticks.positions) * per_unit:
                break
        return _spaced(ticks, (ticks.width + font.size) / per_unit * 0.999)
    ticks = _named(axis, low, high, font)
    room = min(_least_gap(ticks.positions) * per_unit, length) - 0.8 * font.size
    if ticks.width <= 2 * font.size:
        return _spaced(ticks, (ticks.width + 0.55 * font.size) / per_unit)
    names = [text for x, text in axis.ticks if low <= x <= high]
    if all(font.width(word.strip()) <= room for name in names for word in words_of(name)):
        return Ticks(ticks.positions, [font.wrapped(name, room, 3) for name in names], font)
    slanted = Ticks(ticks.positions, ticks.labels, font, slanted=True)
    return _spaced(slanted, 1.6 * font.size / per_unit)


def upright_ticks(axis: Axis, low: float, high: float, length: float, font: Font) -> Ticks:
    if axis.ticks is None:
        return _numbered(low, high, min(9, max(3, int(length / font.size / 2.8))), axis.whole, font)
    return _spaced(_named(axis, low, high, font), font.size * (high - low) / length)


def _numbered(low: float, high: float, count: int, whole: bool, font: Font) -> Ticks:
    # The locator gives up on a range that is narrow beside its distance from zero.
    unit = 10.0 ** math.ceil(math.log10(high - low) + 1)
    base = unit * round(low / unit)
    locator = MaxNLocator(count, steps=[1, 2, 5, 10], integer=whole)
    # It gives up on a tiny range too.
    shrunk = unit if unit < 1e-9 else 1
    offsets = shrunk * np.asarray(
        locator.tick_values((low - base) / shrunk, (high - base) / shrunk)
    )
    step = offsets[1] - offsets[0]
    positions = [x for x in (base + offsets).tolist() if low <= x <= high]
    last_place = math.floor(math.log10(step) + 1e-9)
    return Ticks(positions, [[text] for text in _spelt(positions, last_place)], font)


def _spelt(values: list[float], last_place: int) -> list[str]:
    """In full, unless exponents are much shorter."""
    values = [round(value, -last_place) + 0.0 for value in values]
    plain = [f"{value:.{max(0, -last_place)}f}" for value in values]
    short = [
        np.format_float_scientific(value, 15, trim="-", exp_digits=1).replace("+", "")
        if value
        else "0"
        for value in values
    ]
    in_full, with_exponent = max(map(len, plain), default=0), max(map(len, short), default=0)
    chosen = short if in_full > max(6, with_exponent + 1) else plain
    return [text.replace("-", "−") for text in chosen]


def _named(axis: Axis, low: float, high: float, font: Font) -> Ticks:
    shown = [(x, text) for x, text in axis.ticks or () if low <= x <= high]
    labels = [[font.elided(text, _LONGEST_NAME * font.size)] for _, text in shown]
    return Ticks([x for x, _ in shown], labels, font)


def _spaced(ticks: Ticks, least: float) -> Ticks:
    kept: list[int] = []
    for index, position in enumerate(ticks.positions):
        if not kept or position - ticks.positions[kept[-1]] >= least:
            kept.append(index)
    positions, labels = [ticks.positions[i] for i in kept], [ticks.labels[i] for i in kept]
    return Ticks(positions, labels, ticks.font, ticks.slanted)


def _least_gap(positions: list[float]) -> float:
    return float(np.diff(positions).min(initial=np.inf))
