"""A table that holds the distances between its rows, not their coordinates."""

from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import ArrayLike

from kmeans_gui.arrays import Floats
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.table.table import Role, Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import mark, tr

_FEWEST_TO_ASK = 3
_ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class DistanceMatrix(FeatureMatrix):
    """Each point is its distances to all the table's rows, excluded ones too."""

    @classmethod
    def of(cls, features: FeatureMatrix) -> "DistanceMatrix":
        """Refuses what is no distance matrix, and names the cell at fault."""
        table = features.table
        if len(features.columns) != table.rows:
            raise Refusal(
                tr(
                    "A distance matrix has a column for each row, but this table has {rows} rows "
                    "and {columns} features. To leave a row out, exclude it.",
                    rows=table.rows,
                    columns=len(features.columns),
                )
            )
        if features.transformed:
            raise Refusal(tr("Distances are used as they are. Switch scaling and logs off."))
        _check(_values(table, features.columns))
        return cls(**{each.name: getattr(features, each.name) for each in fields(cls) if each.init})

    def dominant(self) -> None:
        return None

    def decode(self, points: ArrayLike) -> list[list[float | str]]:
        return super().with_words(self.to_units(points))

    def with_words(self, points: Floats) -> list[list[float | str]]:
        """A point is written as its name, since it has no coordinates."""
        rows = points.argmin(axis=1).tolist()
        return [[self.table.row_name(row) or str(row + 1)] for row in rows]


def matrix_columns(table: Table) -> list[int]:
    """The columns, if they make a square that is symmetric and has zeros on its diagonal."""
    if not _FEWEST_TO_ASK <= table.rows <= len(table.columns):
        return []
    numeric = [index for index, column in enumerate(table.columns) if column.is_numeric]
    # A column such as 0, 1, 2, 3 may have been taken for row numbers.
    for columns in (table.with_role(Role.FEATURE), numeric):
        if len(columns) == table.rows and table.columns[columns[0]].numbers[0] == 0:
            values = _values(table, columns)
            if (values >= 0).all() and values.any() and is_symmetric_and_hollow(values):
                return columns
    return []


def with_matrix_roles(table: Table) -> Table:
    columns = matrix_columns(table)
    wrong = [index for index in columns if table.columns[index].role != Role.FEATURE]
    return table.with_columns({i: table.columns[i].with_role(Role.FEATURE) for i in wrong})


def is_symmetric_and_hollow(values: Floats) -> bool:
    return not values.diagonal().any() and np.allclose(values, values.T, _ROUNDING, 0)


def _values(table: Table, columns: list[int]) -> Floats:
    return np.column_stack([table.columns[index].treated.numbers for index in columns])


def _check(values: Floats) -> None:
    def refuse_first(faults: np.ndarray, sentence: str) -> None:
        for row, column in np.argwhere(faults)[:1].tolist():
            raise Refusal(tr(sentence, first=row + 1, second=column + 1))

    refuse_first(
        ~(values >= 0), mark("The distance from row {first} to row {second} must be 0 or more.")
    )
    refuse_first(np.diag(values.diagonal()), mark("Row {first} must be at distance 0 from itself."))
    refuse_first(
        ~np.isclose(values, values.T, _ROUNDING, 0),
        mark("The distance from row {first} to row {second} differs from the distance back."),
    )
    twins = values.argmin(axis=1)
    unlike = np.zeros(values.shape, bool)
    unlike[twins, np.arange(len(values))] = (values != values[twins]).any(axis=1)
    refuse_first(
        unlike,
        mark(
            "Rows {first} and {second} are at distance 0, but differ in their other distances. "
            "Give them a small distance instead."
        ),
    )
