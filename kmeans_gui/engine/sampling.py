"""A repeatable sample of rows."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray


def sample_rows(count: int, most: int) -> NDArray[np.intp]:
    """All rows or, of more than `most`, always the same random sample; in table order."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))
