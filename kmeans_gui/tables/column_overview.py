"""The words of the overview of columns."""

from kmeans_gui.data.features.column_summary import ColumnSummary
from kmeans_gui.data.features.treatment_notes import marks_text
from kmeans_gui.data.table.column import ROLE_TITLES
from kmeans_gui.data.table.table import Column, Role, Table
from kmeans_gui.i18n.formatting import listed, number
from kmeans_gui.i18n.messages import tr


def names_with_roles(table: Table) -> list[str]:
    """Headers that say so wherever a column is not a plain feature."""
    return [
        cells.name
        if cells.role == Role.FEATURE
        else f"{cells.name} ({tr(ROLE_TITLES[cells.role])})"
        for cells in table.columns
    ]


def values_text(summary: ColumnSummary) -> str:
    """A column's range or its categories."""
    if summary.column.is_ordered:
        return " < ".join(summary.column.treatment.order)
    if summary.limits:
        low, high = (number(end, 4) for end in summary.limits)
        return low if low == high else tr("{low} to {high}", low=low, high=high)
    if summary.distinct > 4:
        count, names = f"{summary.distinct:,}", listed(summary.categories, 4)
        return tr("{count} values: {names}", count=count, names=names)
    return listed(summary.categories)


def recoding_text(column: Column) -> str:
    treatment, parts = column.treatment, []
    if treatment.missing:
        parts.append(tr("{values} → gap", values=marks_text(treatment.missing)))
    if treatment.zero:
        parts.append(f"{marks_text(treatment.zero)} → 0")
    return "; ".join(parts)
