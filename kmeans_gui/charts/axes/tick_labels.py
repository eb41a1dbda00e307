"""How the numbers on an axis are written, in the window and in exported figures."""

import math
from collections.abc import Sequence

import numpy as np


def tick_labels(values: Sequence[float], spacing: float) -> list[str]:
    """Each value in full, or all with exponents if that is much shorter.

    The libraries' own formats round large values until neighbours look alike, or move part of
    the number to a corner, where it is easily missed.
    """
    decimals = -math.floor(math.log10(spacing) + 0.01)
    rounded = [round(float(value), decimals) + 0.0 for value in values]
    plain = [f"{value:.{max(0, decimals)}f}" for value in rounded]
    short = [
        np.format_float_scientific(value, 15, trim="-", exp_digits=1).replace("+", "")
        if value
        else "0"
        for value in rounded
    ]
    in_full, with_exponent = max(map(len, plain), default=0), max(map(len, short), default=0)
    chosen = short if in_full > max(6, with_exponent + 1) else plain
    return [text.replace("-", "−") for text in chosen]
