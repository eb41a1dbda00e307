"""The tooltips of points and centres."""

from collections.abc import Iterable, Sequence

from kmeans_gui.clustering.result import Result
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.table.table import Role
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import tr

_MOST_COLUMNS = 10


def point_details(features: FeatureMatrix, result: Result | None, point: int) -> str:
    table, row = features.table, int(features.rows[point])
    columns = [table.columns[i] for i in (*table.with_role(Role.CLASS), *features.columns)]
    lines = [
        tr("Row {row}", row=f"{row + 1} {table.row_name(row)}".rstrip()),
        *_listed([column.name for column in columns], (column.text(row) for column in columns)),
    ]
    if result is not None and result.is_assigned:
        lines.append(tr("Cluster {name}", name=result.names[result.point_labels[point]]))
        lines.append(f"{tr(result.prepared.method.term)}: {number(result.costs[point])}")
    return "\n".join(lines)


def centre_details(result: Result, cluster: int) -> str:
    values = (v if isinstance(v, str) else number(v) for v in result.centres[cluster])
    lines = [tr("Centre {name}", name=result.names[cluster]), *_listed(result.columns, values)]
    if rows := result.frame.centre_rows:
        lines.append(tr("Row {row}", row=result.prepared.row_title(rows[cluster])))
    if result.is_assigned:
        lines.append(tr("Points: {count}", count=f"{result.sizes[cluster]:,}"))
    return "\n".join(lines)


def _listed(names: Sequence[str], values: Iterable[str]) -> list[str]:
    lines = [f"{name}: {value}" for name, value in zip(names[:_MOST_COLUMNS], values, strict=False)]
    return [*lines, "…"] if len(names) > _MOST_COLUMNS else lines
