"""How computed numbers are written for people."""

import math
from collections.abc import Iterable, Sequence

MOST_DECIMALS = 10

_chosen_decimals: int | None = None


def choose_decimals(decimals: int | None) -> None:
    """Show computed numbers with so many decimals. None leaves it to each view."""
    global _chosen_decimals
    _chosen_decimals = decimals


def decimals_or(usual: int) -> int:
    return usual if _chosen_decimals is None else _chosen_decimals


def number(value: float | None, decimals: int = 6) -> str:
    """A computed number as a hand calculation needs it, or with the chosen decimals."""
    if _chosen_decimals is None or value is None or not abs(value) < 1e15 or value == int(value):
        return up_to(value, decimals)
    return f"{value:z.{_chosen_decimals}f}"


def up_to(value: float | None, decimals: int = 6) -> str:
    """Up to `decimals` places, or that many significant digits for a small value.

    The Decimals choice has no effect on it, so it suits settings and what the user will edit.
    """
    if value is None or math.isnan(value):
        return "–"
    if value and not 0.01 <= abs(value) < 1e15:
        return f"{value:.{max(decimals, 3)}g}"
    whole_digits = len(str(int(abs(value))))
    text = f"{value + 0.0:.{max(0, min(decimals, decimals + 5 - whole_digits))}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def places_for(value: float, digits: int = 4) -> int:
    """The decimals that show this many significant digits."""
    exponent = int(f"{value:.{digits - 1}e}".partition("e")[2] or digits)
    return max(0, digits - 1 - exponent)


def fixed(value: float, places: int) -> str:
    """With exactly so many decimals, and thousands separated, unless that would be very long."""
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    if value and (places > MOST_DECIMALS or abs(value) >= 1e15):
        return f"{value:.3e}"
    return f"{value:z,.{places if places <= MOST_DECIMALS else 0}f}"


def significant(value: float | None) -> str:
    """A result: about four significant digits, or the decimals that the user chose."""
    if value is None or math.isnan(value):
        return "–"
    return fixed(value, 0 if float(value).is_integer() else decimals_or(places_for(value)))


def proportion(value: float | None) -> str:
    """A result between −1 and 1, such as R²."""
    return "–" if value is None or math.isnan(value) else fixed(value, decimals_or(3))


def p_value(p: float) -> str:
    """Never with under three decimals, which could not tell 0.04 from 0."""
    places = max(decimals_or(3), 3)
    return f"< {10**-places:.{places}f}" if p < 10**-places else fixed(p, places)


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
