"""The array types that every layer uses, and read-only views."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Labels = NDArray[np.int32]
Ints = NDArray[np.integer]
Rows = NDArray[np.intp]


def frozen(values: ArrayLike) -> Floats:
    """A read-only, row-major float64 view; a copy only if `values` has another form."""
    view = np.ascontiguousarray(values, dtype=np.float64).view()
    view.setflags(write=False)
    return view
