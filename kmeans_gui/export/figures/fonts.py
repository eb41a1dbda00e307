"""The installed fonts that supply the Chinese, Japanese and Korean which matplotlib's own lacks."""

import time
from contextlib import suppress
from functools import cache

from matplotlib import font_manager
from matplotlib.font_manager import FontProperties

SANS = "DejaVu Sans"  # It comes with matplotlib.
CJK_FAMILIES = (
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC"),
    *("Hiragino Sans GB", "Heiti SC", "SimHei", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei"),
    *("Droid Sans Fallback", "Malgun Gothic", "Apple SD Gothic Neo", "Arial Unicode MS"),
)
_BOLD = 700
_SECONDS_BETWEEN_SCANS = 5
_next_scan = 0.0


def other_families(text: str) -> tuple[str, ...]:
    """The installed fonts that have the characters of `text` which SANS lacks."""
    missing = set() if text.isascii() else set(map(ord, text)) - _characters(SANS)
    families = []
    for family in CJK_FAMILIES:
        if missing and missing & _characters(family):
            families.append(family)
            missing -= _characters(family)
    if missing and _add_new_fonts():
        return other_families(text)
    return tuple(families)


@cache
def has_bold(family: str) -> bool:
    return any(face.weight == _BOLD for face in _faces(family))


def _add_new_fonts() -> bool:
    """Matplotlib lists the fonts once and keeps that list on disk. Add any installed since."""
    global _next_scan
    if time.monotonic() < _next_scan:
        return False
    manager = font_manager.fontManager
    known = {face.fname for face in manager.ttflist}
    count = len(manager.ttflist)
    for path in set(font_manager.findSystemFonts()) - known:
        with suppress(OSError, RuntimeError, ValueError):  # Such as a bitmap font.
            manager.addfont(path)
    _characters.cache_clear()
    has_bold.cache_clear()
    _next_scan = time.monotonic() + _SECONDS_BETWEEN_SCANS
    return len(manager.ttflist) > count


def _faces(family: str) -> list[font_manager.FontEntry]:
    return [face for face in font_manager.fontManager.ttflist if face.name == family]


@cache
def _characters(family: str) -> frozenset[int]:
    if not (faces := _faces(family)):
        return frozenset()
    found = font_manager.findfont(FontProperties(family=[family], weight=faces[0].weight))
    return frozenset(font_manager.get_font(found).get_charmap())
