"""The immutable table that every other part works on."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.data.read_options import Provenance
from kmeans_gui.data.table.column import Column, Reason, Role
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.i18n.messages import mark, tr

__all__ = ["Column", "Provenance", "Role", "RowState", "Table", "coordinate_names", "default_name"]

_NOTES = {
    Reason.COUNTER: mark("Column “{name}” numbers the rows, so it is not a feature."),
    Reason.KEY: mark("Column “{name}” looks like a key, so it is not a feature."),
    Reason.CODE: mark(
        "Column “{name}” holds codes with leading zeros or many digits, so it is not a feature."
    ),
    Reason.DATE: mark("Column “{name}” holds dates, so it is not a feature."),
    Reason.CLASS: mark("Column “{name}” looks like a known class, so it is not a feature."),
    Reason.TEXT: mark("Column “{name}” holds names or other text, so it is not a feature."),
    Reason.EMPTY: mark("Column “{name}” is empty, so it is not a feature."),
    Reason.LISTS: mark("Column “{name}” holds lists or records, so its cells were not read."),
    Reason.RESULT: mark("Column “{name}” is from an earlier clustering, so it is not a feature."),
}


def default_name(index: int) -> str:
    """The name of a column that came without one."""
    return f"x{index + 1}"


def coordinate_names(count: int) -> list[str]:
    return list("xyz"[:count]) if count <= 3 else [default_name(index) for index in range(count)]


class RowState(IntEnum):
    """How a row differs from the file that it was read from."""

    AS_READ = 0
    CHANGED = 1
    ADDED = 2


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    name: str = ""
    provenance: Provenance | None = None
    row_states: NDArray[np.int8] | None = None
    """Each row's `RowState`. None until an imported table is edited."""
    deleted: int = 0
    """How many of the imported rows have been deleted."""
    excluded: NDArray[np.bool_] | None = None
    """Whether each row is kept out of the clustering. None if no row is."""
    picture: SourcePicture | None = None
    """What the rows are the pixels of, if they are."""

    @classmethod
    def blank(cls) -> Self:
        return cls(tuple(Column.of_numbers(name, np.empty(0)) for name in coordinate_names(2)))

    @property
    def rows(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def is_imported(self) -> bool:
        """Whether it was read from a file or pasted, rather than drawn, generated or an example."""
        return self.provenance is not None

    @property
    def edited_count(self) -> int:
        """How many rows were changed or added since the table was imported."""
        return 0 if self.row_states is None else int(np.count_nonzero(self.row_states))

    @property
    def excluded_rows(self) -> NDArray[np.intp]:
        return np.empty(0, np.intp) if self.excluded is None else np.flatnonzero(self.excluded)

    @property
    def is_headerless(self) -> bool:
        if self.provenance and self.provenance.options.header is not None:
            return self.provenance.options.header == 0
        return all(name == default_name(index) for index, name in enumerate(self.names))

    def with_role(self, role: Role) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.role == role]

    def row_name(self, row: int) -> str:
        return next((column.text(row) for column in self.columns if column.role == Role.NAME), "")

    def notes(self) -> list[str]:
        """Why columns were not taken as features, and how the rows differ from those read."""
        notes = [
            tr(_NOTES[column.reason], name=column.name)
            for column in self.columns
            if column.reason and (column.reason != Reason.EMPTY or column.is_empty)
        ]
        if edited := self.edited_count:
            notes.append(tr("Rows edited since the data was read: {count}.", count=f"{edited:,}"))
        if deleted := self.deleted:
            notes.append(tr("Rows deleted since the data was read: {count}.", count=f"{deleted:,}"))
        return notes

    def with_columns(self, changed: Mapping[int, Column]) -> Self:
        columns = tuple(changed.get(index, column) for index, column in enumerate(self.columns))
        return replace(self, columns=columns)
