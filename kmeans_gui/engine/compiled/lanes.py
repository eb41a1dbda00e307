"""Sixteen float32 values that a kernel keeps in the processor's vector registers.

Numba vectorises only simple loops, whose running sums go through memory. These operations are
single instructions instead (`lane_instructions.py`); the NumPy forms here say what they mean.
`+`, `-` and `*` work too, also with a number on the right. Places count through the whole of a
row-major array, and are not checked.
"""

import numpy as np
from numpy.typing import NDArray

LANES = 16

Lanes = NDArray[np.float32]
Number = float | np.float32


def load(values: NDArray[np.float32], place: int) -> Lanes:
    return values.ravel()[place : place + LANES].copy()


def load_one(values: NDArray[np.float32], place: int) -> Lanes:
    """One value, in every lane."""
    return filled(values.ravel()[place])


def store(values: NDArray[np.float32], place: int, lanes: Lanes) -> None:
    values.ravel()[place : place + LANES] = lanes


def filled(value: Number) -> Lanes:
    return np.full(LANES, value, np.float32)


def add_square(total: Lanes, lanes: Lanes) -> Lanes:
    """Rounded once where the processor can fuse × with +, so the last bit depends on it."""
    return total + lanes * lanes


def if_less(a: Lanes, b: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    return np.where(a < b, then, otherwise)


def if_equal(a: Lanes, b: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    return np.where(a == b, then, otherwise)


def lesser(a: Lanes, b: Lanes) -> Lanes:
    """`b` where either is NaN."""
    return if_less(a, b, a, b)


def roots(lanes: Lanes) -> Lanes:
    return np.sqrt(lanes)


def lowest(lanes: Lanes) -> np.float32:
    """The least of lanes that hold no NaN."""
    return np.float32(lanes.min())


def lane_sum(lanes: Lanes) -> np.float32:
    """Added half to half, in an order that no processor changes."""
    while len(lanes) > 1:
        lanes = lanes[: len(lanes) // 2] + lanes[len(lanes) // 2 :]
    return np.float32(lanes[0])


def less_bits(a: Lanes, b: Lanes) -> int:
    """Bit i is set where lane i of `a` is less than that of `b`."""
    return sum(1 << int(lane) for lane in np.flatnonzero(a < b))


def first_bit(bits: int) -> int:
    """The place of the lowest bit that is set. `bits &= bits - 1` clears it."""
    return (bits & -bits).bit_length() - 1
