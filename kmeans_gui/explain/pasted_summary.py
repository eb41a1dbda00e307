"""How typed data is understood, in one line."""

from kmeans_gui.data.features.distance_matrix import matrix_columns
from kmeans_gui.data.features.matrix import used_columns
from kmeans_gui.data.readers.typed.clipboard import parse_pasted
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_MOST_SHOWN = 8


def pasted_summary(text: str, progress: Progress = unwatched) -> str:
    table = parse_pasted(text, progress=progress)
    rows = range(min(table.rows, _MOST_SHOWN + 1))
    if matrix_columns(table):
        names = listed([table.row_name(row) or str(row + 1) for row in rows], _MOST_SHOWN)
        return tr("Distances between {count} rows: {rows}", count=table.rows, rows=names)
    columns = [table.columns[index] for index in used_columns(table, "mixed")[:5]]
    points = [
        f"{table.row_name(row)}({listed([column.text(row) for column in columns], 4)})"
        for row in rows
    ]
    return tr("Points ({count}): {points}", count=table.rows, points=listed(points, _MOST_SHOWN))
