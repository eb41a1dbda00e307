"""Columns whose cells are lists or records, which no table can hold."""

from collections.abc import Collection, Sequence

from kmeans_gui.data.table.column import Column, Reason, Role


def with_lists_unread(columns: Sequence[Column], places: Collection[int]) -> tuple[Column, ...]:
    """The columns at `places` are blank. They stay, so that a note can name them."""
    return tuple(
        column.with_role(Role.IGNORED, Reason.LISTS) if place in places else column
        for place, column in enumerate(columns)
    )
