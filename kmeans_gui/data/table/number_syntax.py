"""The ways in which people spell a number or a gap in one cell."""

import math
import re
import unicodedata

from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

GAPS = frozenset(
    {"", "?", ".", "..", "-", "--", "–", "—", "na", "n/a", "n.a.", "#n/a", "<na>", "nan"}
    | {"null", "none", "missing", "#nv", "#n/d"}
)

_PLAIN = re.compile(r"[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|inf(?:inity)?)", re.I | re.A)
_GROUPED = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(?:(?:[, '’]\d{3})+|(?:,\d\d)+,\d{3})(?:\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(?:[. '’]\d{3})+(?:,\d*)?"),
}
_GROUP_MARKS = {".": re.compile("[, '’]"), ",": re.compile("[. '’]")}
_CURRENCY = re.compile(r"^([+-]?)[$€£¥₹] ?| ?[$€£¥₹]$")
_ACCOUNTING_MINUS = re.compile(r"(?:[$€£¥₹] *)?\(([^-+()]+)\)|([\d.,]*\d)-")
_ACCOUNTING_ZERO = re.compile(r" *(?:[$€£¥￥₹] *-|- *[$€£¥￥₹]) *")
_MINUS_SIGNS = str.maketrans("−–", "--")
_SWAP_MARKS = str.maketrans(",.", ".,")
_DIGIT = re.compile(r"\d")
_CODE = re.compile(r"0\d+|-?\d{16,}")


def is_gap(text: str) -> bool:
    return text.strip().lower() in GAPS


def is_code(text: str) -> bool:
    """Whether these digits would be spoilt as a number, as 007 or a card number would."""
    return _CODE.fullmatch(text.strip()) is not None


def plain_number(text: str, decimal: str = ".") -> str | None:
    """The number in `text`, respelt as `float` reads it, or None if it holds none."""
    if _PLAIN.fullmatch(simple := text if decimal == "." else text.translate(_SWAP_MARKS)):
        return simple
    if not _DIGIT.search(text) and "inf" not in text.lower():
        return "0" if _ACCOUNTING_ZERO.fullmatch(text) else None
    if "²" in text or "³" in text:  # Normalising would turn a power into a digit.
        return None
    text = unicodedata.normalize("NFKC", text).strip().translate(_MINUS_SIGNS)
    if negative := _ACCOUNTING_MINUS.fullmatch(text):
        text = "-" + (negative[1] or negative[2])
    percent = text.endswith("%")
    text = text[:-1].rstrip() if percent else _CURRENCY.sub(r"\1", text)
    if _GROUPED[decimal].fullmatch(text):
        text = _GROUP_MARKS[decimal].sub("", text)
    elif decimal == "," and "." in text:
        return None
    text = text.replace(decimal, ".") + ("e-2" if percent else "")
    return text if _PLAIN.fullmatch(text) else None


def loose_number(text: str) -> str | None:
    """Like `plain_number`, with either decimal mark; the point where both would do."""
    return plain_number(text) or (plain_number(text, ",") if "," in text else None)


def is_number(text: str) -> bool:
    return loose_number(text) is not None


def shown_number(text: str, plain: str) -> str:
    """The spelling that a table keeps: as typed, but with a point and without grouping."""
    return text if text is plain or has_unit(text) else plain


def has_unit(text: str) -> bool:
    return "%" in text or _CURRENCY.search(text) is not None


def typed_number(text: str) -> str | None:
    """Like `plain_number`, for a lone cell that may have either decimal mark."""
    with_point, with_comma = plain_number(text, "."), plain_number(text, ",")
    if "," in text and with_point and with_comma:
        raise Refusal(
            tr(
                "“{text}” may mean {first} or {second}. Type one of those.",
                text=text.strip(),
                first=with_point,
                second=with_comma,
            )
        )
    return with_point or with_comma


def number_text(value: float) -> str:
    """The shortest spelling that gives `value` back; nothing for a gap."""
    return "" if math.isnan(value) else repr(float(value)).removesuffix(".0")
