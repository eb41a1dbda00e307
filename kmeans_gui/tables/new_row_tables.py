"""The tables of new rows that were assigned to a result's clusters."""

from dataclasses import replace

import numpy as np

from kmeans_gui.clustering.summaries.new_rows import NewRows
from kmeans_gui.data.table.table import Column, Role
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.display_table import Digits, DisplayTable, Mark, numbers, words
from kmeans_gui.tables.run_tables import labelled_table, marked_if_unfinished

_MOST_MARKED = 10_000
"""Beyond these, a far row has its word but no colour."""


def assigned_table(new: NewRows) -> DisplayTable:
    """The rows as they were read, each with its cluster, its term of J and whether it is far."""
    codes = new.far.astype(np.int32)
    far = Column.of_codes(tr("far"), codes, ("", tr("far")), Role.IGNORED)
    table = labelled_table(new.table, new.labels, new.costs, new.result, [far])
    rows = np.flatnonzero(new.far)[:_MOST_MARKED].tolist()
    marks: dict[tuple[int, int], Mark] = {(row, len(table.columns) - 1): "flag" for row in rows}
    return marked_if_unfinished(replace(table, marks=marks), new.result)


def far_table(new: NewRows, assigned: DisplayTable) -> DisplayTable:
    """The far rows of `assigned`, farthest first, each with its number in the file."""
    rows = np.flatnonzero(new.far)
    rows = rows[np.argsort(-new.costs[rows], kind="stable")]
    columns = numbers(tr("row"), rows + 1), *(column.take(rows) for column in assigned.columns)
    typed = assigned.typed + 1
    return DisplayTable(assigned.title, columns, typed, new.labels[rows], typed)


def new_shares_table(new: NewRows) -> DisplayTable:
    result = new.result
    columns = (
        words(tr("cluster"), result.names),
        numbers(tr("new rows"), new.sizes),
        numbers(tr("new (%)"), 100 * new.shares),
        numbers(tr("original rows"), result.sizes),
        numbers(tr("original (%)"), 100 * new.original_shares),
        numbers(tr("far"), np.bincount(new.labels[new.far], minlength=result.k)),
    )
    return DisplayTable(
        tr("Shares of the clusters"),
        columns,
        swatches=np.arange(result.k),
        brief=True,
        digits={2: Digits.PERCENT, 4: Digits.PERCENT},
    )
