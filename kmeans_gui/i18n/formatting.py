"""How computed numbers are written for people."""

import math
from collections.abc import Iterable, Sequence


def number(value: float | None, decimals: int = 6) -> str:
    """Up to `decimals` places, or that many significant digits for a small value."""
    if value is None or math.isnan(value):
        return "–"
    if value and not 0.01 <= abs(value) < 1e15:
        return f"{value:.{max(decimals, 3)}g}"
    whole_digits = len(str(int(abs(value))))
    text = f"{value + 0.0:.{max(0, min(decimals, decimals + 5 - whole_digits))}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def brief(value: float) -> str:
    """About four significant digits, for a label on a plot."""
    if 1e4 <= abs(value) < 1e6:
        return f"{value:.0f}"
    text = f"{value:.3g}" if abs(value) >= 1e6 else f"{value:.4g}"
    return text.replace("e+0", "e").replace("e+", "e")


def point(values: Iterable[float | str], decimals: int = 6) -> str:
    """Such as (3.5, 8), or (red, round) for categories."""
    parts = (value if isinstance(value, str) else number(value, decimals) for value in values)
    return f"({', '.join(parts)})"


def quoted(text: str) -> str:
    """A user's text, cut to fit in a one-line message."""
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(map(quoted, names[:most])) + (", …" if len(names) > most else "")
