"""What the user chose to do to the columns and rows, in words."""

from collections.abc import Callable, Sequence

from kmeans_gui.data.table.table import Column, Table
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import mark, tr


def marks_text(marks: Sequence[str]) -> str:
    return listed([text or tr("blank") for text in marks])


def treatment_notes(table: Table, used: Sequence[int], numeric: Sequence[int]) -> list[str]:
    """`used` are the clustered columns, and `numeric` those of them that count as numbers."""

    def grouped(sentence: str, indices: Sequence[int], said: Callable[[Column], str]) -> list[str]:
        groups: dict[str, list[str]] = {}
        for column in (table.columns[index] for index in indices):
            if values := said(column):
                groups.setdefault(values, []).append(column.name)
        return [tr(sentence, values=key, names=listed(names)) for key, names in groups.items()]

    notes = [
        *grouped(
            mark("Treated as missing: {values} (in {names})."),
            used,
            lambda column: marks_text(column.treatment.missing),
        ),
        *grouped(
            mark("Read as 0: {values} (in {names})."),
            used,
            lambda column: marks_text(column.treatment.zero),
        ),
        *grouped(
            mark("Counted from 1 in this order: {values} (in {names})."),
            used,
            lambda column: " < ".join(column.treatment.order) if column.is_ordered else "",
        ),
    ]
    if logged := [table.columns[i].name for i in numeric if table.columns[i].treatment.log]:
        notes.append(tr("Clustered as ln(1 + x): {names}.", names=listed(logged)))
    if len(rows := table.excluded_rows):
        numbers = listed([str(row + 1) for row in rows[:13]])
        notes.append(tr("Rows excluded: {count} ({rows}).", count=f"{len(rows):,}", rows=numbers))
    return notes
