"""How a column's cells become the values that are clustered. The cells stay as they were read."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Treatment:
    missing: tuple[str, ...] = ()
    """Numbers and words that stand for a gap, such as 99."""
    zero: tuple[str, ...] = ()
    """Marks that stand for 0, such as a dash. The empty text means a blank cell."""
    order: tuple[str, ...] = ()
    """Categories from lowest to highest. In a numeric feature they count as 1, 2, 3…"""
    log: bool = False
    """Whether a numeric feature is clustered as ln(1 + x)."""


UNTREATED = Treatment()
