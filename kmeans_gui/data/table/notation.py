"""The notation of exercises, which pasted points, typed starts and answers share.

A point is values in brackets, with or without a name: A1(2, 10), x1 = (0, 2), m1 = 7.
A value may be a fraction. A set is points or names in braces: C1 = {A1, B1}.
"""

import re
import unicodedata
from collections.abc import Callable

from kmeans_gui.data.table.number_syntax import number_text

GROUP = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")

_PUNCTUATION = str.maketrans("、【】−–", ",[]--")
_FRACTION = re.compile(r"(?<![\w./])(\d{1,15}(?:\.\d+)?) */ *([1-9]\d{0,14})(?![\w./])")
_NAMED_VALUE = re.compile(r"([^\W\d]\w{0,30}) ?= ?(-?\d*\.?\d+)(?![\d.])")
_SET = re.compile(r"\{([^{}]*)\}")


def with_ascii_punctuation(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)


def with_decimals(text: str, spell: Callable[[float], str] = number_text) -> str:
    """With each fraction, such as 11/3, worked out."""
    return _FRACTION.sub(lambda found: spell(float(found[1]) / int(found[2])), text)


def named_values(text: str) -> list[tuple[str, str]]:
    """The names and values of "m1 = 2, m2 = 4". Nothing if the text holds more than such pairs."""
    plain = with_ascii_punctuation(text)
    rest = _NAMED_VALUE.sub("", plain)
    return [] if rest.strip(",; \t\r\n") else _NAMED_VALUE.findall(plain)


def sets_in(text: str) -> list[list[list[str]]]:
    """Each set's members. A member is a point's values, or one name or value."""
    return [members(inside) for inside in _SET.findall(with_ascii_punctuation(text))]


def members(text: str) -> list[list[str]]:
    return [cells(point) for point in GROUP.findall(text)] or [[cell] for cell in cells(text)]


def cells(line: str) -> list[str]:
    """Split at the strongest separator that the line has, without brackets and quotes."""
    separator = next((mark for mark in "\t|;," if mark in line), None)
    parts = (cell.strip(" \n()[]{}'\"") for cell in line.split(separator))
    return [cell for cell in parts if cell]
