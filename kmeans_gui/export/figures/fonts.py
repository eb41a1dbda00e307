"""Fonts, and fitting plain text into a width. Lengths are in points."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from matplotlib import font_manager
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from kmeans_gui.charts.colours import LIGHT_TONES

_SANS, _MONO = "DejaVu Sans", "DejaVu Sans Mono"  # These two come with matplotlib.
_FOR_OTHER_SCRIPTS = (
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC"),
    *("Hiragino Sans GB", "Heiti SC", "SimHei", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei"),
    *("Droid Sans Fallback", "Malgun Gothic", "Apple SD Gothic Neo", "Arial Unicode MS"),
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Chinese breaks between any two characters, but not before its punctuation. Short coordinates
# such as (4, 3) stay whole.
_WORD = re.compile(
    r" *(?:\([-−\d., ]{1,18}\)(?![^ ])|"
    "[\u2e80-\ud7ff\uf900-\uffef][、。，：；）”]*|[^ \u2e80-\ud7ff\uf900-\uffef]+)"
)
_LONGEST_LINE = 400
_BOLD = 700


@dataclass(frozen=True)
class Font:
    size: float
    colour: str = LIGHT_TONES["ink"]
    bold: bool = False
    mono: bool = False

    @property
    def leading(self) -> float:
        return 1.35 * self.size

    def scaled(self, factor: float) -> "Font":
        return replace(self, size=self.size * factor)

    def properties(self, text: str) -> FontProperties:
        return _properties(self.size, self.bold, self.mono, other_families(text))

    def width(self, text: str) -> float:
        return self.size * _ems(printable(text), self.bold, self.mono)

    def elided(self, text: str, width: float) -> str:
        text = text[:_LONGEST_LINE]
        if self.width(text) <= width:
            return text
        return text[: self._fitting(text, width - self.width("…"))].rstrip() + "…"

    def wrapped(self, text: str, width: float, most_lines: int | None = None) -> list[str]:
        lines = [""]
        for word in words_of(text):
            if self.width(lines[-1] + word) <= width:
                lines[-1] += word
                continue
            if lines[-1]:
                lines.append("")
                word = word.lstrip()
            while (count := self._fitting(word, width)) < len(word):
                lines[-1:] = word[:count], ""
                word = word[count:]
            lines[-1] = word
        if most_lines and len(lines) > most_lines:
            lines[most_lines - 1 :] = [self.elided(lines[most_lines - 1] + "…", width)]
        return lines

    def _fitting(self, text: str, width: float) -> int:
        """How many characters fit; at least one."""
        low, high = 1, min(len(text), _LONGEST_LINE)
        while low < high:
            middle = (low + high + 1) // 2
            fits = self.width(text[:middle]) <= width
            low, high = (middle, high) if fits else (low, middle - 1)
        return low


def printable(text: str) -> str:
    """One line, without the control characters that fonts lack and XML forbids."""
    return _UNPRINTABLE.sub(" ", text)


def words_of(text: str) -> list[str]:
    """The pieces between which a line may break, each with the spaces before it."""
    return _WORD.findall(printable(text))


def other_families(text: str) -> tuple[str, ...]:
    """The installed fonts that have the characters which matplotlib's own lacks."""
    missing = set() if text.isascii() else set(map(ord, text)) - _characters(_SANS)
    families = []
    for family in _FOR_OTHER_SCRIPTS:
        if missing and missing & _characters(family):
            families.append(family)
            missing -= _characters(family)
    return tuple(families)


@cache
def _faces(family: str) -> list[font_manager.FontEntry]:
    return [face for face in font_manager.fontManager.ttflist if face.name == family]


@cache
def _characters(family: str) -> frozenset[int]:
    if not _faces(family):
        return frozenset()
    found = font_manager.findfont(FontProperties(family=[family], weight=_faces(family)[0].weight))
    return frozenset(font_manager.get_font(found).get_charmap())


@lru_cache(maxsize=256)
def _properties(size: float, bold: bool, mono: bool, others: tuple[str, ...]) -> FontProperties:
    # Matplotlib complains of a weight that one of the fonts lacks.
    bold &= all(any(face.weight == _BOLD for face in _faces(family)) for family in others)
    # The generic name is for whoever opens an SVG without these fonts.
    families = [*([_MONO] if mono else []), _SANS, *others, "sans-serif"]
    return FontProperties(family=families, size=size, weight="bold" if bold else "normal")


@lru_cache(maxsize=1 << 14)
def _ems(text: str, bold: bool, mono: bool) -> float:
    properties = _properties(1.0, bold, mono, other_families(text))
    return float(text_to_path.get_text_width_height_descent(text, properties, False)[0])
