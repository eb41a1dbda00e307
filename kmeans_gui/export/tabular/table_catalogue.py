"""The tables that can be exported, by name."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from kmeans_gui.charts.curves import history
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.table import Column, Role
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress
from kmeans_gui.tables.display_table import DisplayTable, coordinates, distinct, numbers, words
from kmeans_gui.tables.run_tables import (
    history_table,
    marked_if_unfinished,
    method_columns,
    points_table,
    sweep_table,
)

_Maker = Callable[[ExportSnapshot, Progress], DisplayTable]


def centres_table(result: Result) -> DisplayTable:
    clusters = np.arange(result.k)
    columns = [numbers(tr("cluster"), clusters + 1)]
    if any(result.given_names):
        columns.append(words(tr("name"), result.cluster_names))
    columns.append(numbers(tr("size"), result.sizes))
    columns += method_columns(result, [result.frame])
    # Where two names clash, the added column is renamed and the user's is not.
    own = coordinates(result.columns, result.centres)
    added = distinct([*own, *columns])[len(own) :]
    return DisplayTable(tr("Centres"), (*added, *own), swatches=clusters)


def _points(snapshot: ExportSnapshot, progress: Progress) -> DisplayTable:
    result = snapshot.run
    if "silhouette" not in result.prepared.method.scores:
        return points_table(result)
    found = result.scores.silhouettes(progress, every_row=True)
    table = points_table(result, found.values if found else np.full(len(result.costs), np.nan))
    return _marked_as_estimated(table) if found and found.estimated else table


def _sweep(snapshot: ExportSnapshot, progress: Progress) -> DisplayTable:
    sweep = snapshot.swept(progress)
    table = sweep_table(sweep, snapshot.overlay)
    return _marked_as_estimated(table) if sweep.estimated else table


def _marked_as_estimated(table: DisplayTable) -> DisplayTable:
    """Add a column that says so. The silhouette's own keeps the name that programs look for."""
    codes = np.zeros(table.rows, np.int32)
    note = Column.of_codes(tr("estimated"), codes, (tr("silhouette"),), Role.IGNORED)
    return replace(table, columns=(*table.columns, distinct([*table.columns, note])[-1]))


def _history(snapshot: ExportSnapshot, progress: Progress) -> DisplayTable:
    result = snapshot.run
    if "E" in result.prepared.method.scores:
        # Each E takes a pass over the rows, so they are worked out where that can be cancelled.
        history(result, "E", progress=progress)
    return history_table(result)


def _of_run(make: _Maker) -> _Maker:
    return lambda snapshot, progress: marked_if_unfinished(make(snapshot, progress), snapshot.run)


TABLES: dict[str, _Maker] = {
    "points": _of_run(_points),
    "centres": _of_run(lambda snapshot, _progress: centres_table(snapshot.run)),
    "history": _of_run(_history),
    "sweep": _sweep,
}


def tables_of(snapshot: ExportSnapshot) -> list[str]:
    return list(TABLES) if snapshot.result else ["sweep"]
