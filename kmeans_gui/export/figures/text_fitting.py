"""Measuring plain text, and shortening or wrapping it to a width. Lengths are in points."""

import re
import textwrap
from dataclasses import dataclass, replace
from functools import lru_cache

from matplotlib.font_manager import FontProperties
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

from kmeans_gui.export.figures.fonts import SANS, has_bold, other_families

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LONGEST_TEXT = 400


@dataclass(frozen=True)
class Font:
    size: float
    bold: bool = False

    def scaled(self, factor: float) -> "Font":
        return replace(self, size=self.size * factor)

    def properties(self, text: str) -> FontProperties:
        """With the font families that `text` needs."""
        return _properties(self.size, self.bold, other_families(text.replace("\n", "")))

    def write(self, artist: Text, text: str) -> None:
        artist.set(text=text, fontproperties=self.properties(text))

    def width(self, text: str) -> float:
        text = printable(text)
        return self.size * _ems(text, self.bold, other_families(text))

    def elided(self, text: str, width: float) -> str:
        return self.wrapped(text, width, most_lines=1)[0]

    def wrapped(self, text: str, width: float, most_lines: int | None = None) -> list[str]:
        """At least one line. Text beyond `most_lines` is replaced by an ellipsis."""
        text = printable(text[:_LONGEST_TEXT])
        if self.width(text) <= width:
            return [text]
        # textwrap counts characters, so start from an estimate and narrow it until the lines fit.
        lines = [text]
        for count in range(int(1.1 * len(text) * width / self.width(text)) + 2, 0, -1):
            lines = textwrap.wrap(text, count) or [""]
            if most_lines and len(lines) > most_lines:
                rest = text[len("".join(lines[: most_lines - 1])) :]
                rest = rest[rest.index(lines[most_lines - 1]) :]
                lines[most_lines - 1 :] = [rest[: count - 1].rstrip() + "…"]
            if all(self.width(line) <= width for line in lines):
                break
        return lines


def printable(text: str) -> str:
    """One line, without the control characters that fonts lack and XML forbids."""
    return _UNPRINTABLE.sub(" ", text)


def _properties(size: float, bold: bool, others: tuple[str, ...]) -> FontProperties:
    # Matplotlib logs a warning for a weight that one of the fonts lacks.
    weight = "bold" if bold and all(map(has_bold, others)) else "normal"
    # The generic name is for whoever opens an SVG without these fonts.
    return FontProperties(family=[SANS, *others, "sans-serif"], size=size, weight=weight)


@lru_cache(maxsize=1 << 14)
def _ems(text: str, bold: bool, others: tuple[str, ...]) -> float:
    properties = _properties(1.0, bold, others)
    return float(text_to_path.get_text_width_height_descent(text, properties, False)[0])
