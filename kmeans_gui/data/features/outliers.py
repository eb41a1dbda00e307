"""Finding the rows that lie far out in some column."""

import numpy as np

from kmeans_gui.arrays import Rows
from kmeans_gui.data.table.table import Role, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_FAR_OUT = 3
"""Tukey's outer fences, in interquartile ranges beyond the quartiles."""


def outlying_rows(table: Table, progress: Progress = unwatched) -> Rows:
    """The rows beyond the fences of a numeric feature, after its log if it has one.

    Excluded rows count towards the quartiles, so excluding outliers uncovers no further ones.
    """
    outlying, features = np.zeros(table.rows, bool), table.with_role(Role.FEATURE)
    for place, index in enumerate(features):
        progress(place / len(features))
        column = table.columns[index]
        values = column.treated.numbers
        if column.treatment.log:
            values = np.log1p(np.maximum(values, 0))
        if len(known := values[np.isfinite(values)]):
            low, high = np.quantile(known, [0.25, 0.75])
            # Where most rows agree, as in a column of 0 and 1, the rest are not outliers.
            if reach := _FAR_OUT * (high - low):
                outlying |= (values < low - reach) | (values > high + reach)
    if np.count_nonzero(outlying) > table.rows / 2:
        raise Refusal(
            tr(
                "Most rows lie far out in some column, so they are not outliers. "
                "Take logs, or choose fewer columns."
            )
        )
    return np.flatnonzero(outlying)
