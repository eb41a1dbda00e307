"""The tables that can be exported, by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.charts.curves import history
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.table import Column, Role
from kmeans_gui.export.menu_entry import MenuEntry
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress
from kmeans_gui.tables.display_table import DisplayTable, distinct
from kmeans_gui.tables.picks_table import picks_table
from kmeans_gui.tables.result_tables import RESULT_TABLES
from kmeans_gui.tables.run_tables import (
    history_table,
    marked_if_unfinished,
    points_table,
    sweep_table,
)


@dataclass(frozen=True)
class TableKind:
    """`text`, `ending` and `keys` are those of its `MenuEntry`. Without a text it has none."""

    build: Callable[[ExportSnapshot, Progress], DisplayTable]
    text: str
    ending: str
    keys: str = ""
    of_run: bool = True
    """Whether it describes the run. Otherwise a sweep is enough."""
    applies: Callable[[Result], bool] = lambda _result: True
    pictures_only: bool = False

    def table(self, snapshot: ExportSnapshot, progress: Progress) -> DisplayTable:
        table = self.build(snapshot, progress)
        return marked_if_unfinished(table, snapshot.run) if self.of_run else table

    def menu_entry(self, name: str) -> MenuEntry:
        return MenuEntry(name, self.text, "table", self.ending, self.keys, self.pictures_only)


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


def _picks(snapshot: ExportSnapshot, progress: Progress) -> DisplayTable:
    return picks_table(snapshot.swept(progress))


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


def _of_results(name: str, text: str = "") -> TableKind:
    kind = RESULT_TABLES[name]
    return TableKind(
        lambda snapshot, progress: kind.of(snapshot.run, progress),
        text,
        " " + name.replace("_", " "),
        applies=kind.applies,
    )


TABLES = {
    "points": TableKind(_points, mark("Labelled rows…"), " clustered", "Ctrl+Shift+E"),
    "centres": _of_results("centres", mark("Centres…")),
    "palette": replace(_of_results("palette", mark("Palette…")), pictures_only=True),
    "history": TableKind(_history, mark("Centres by iteration…"), " iterations"),
    "sweep": TableKind(_sweep, mark("Criteria for each k…"), " sweep", of_run=False),
    "picks": TableKind(_picks, mark("Each criterion's picks…"), " picks", of_run=False),
}
TABLES |= {name: _of_results(name) for name in RESULT_TABLES if name not in TABLES}


def tables_of(snapshot: ExportSnapshot) -> list[str]:
    result = snapshot.result
    return [
        n for n, kind in TABLES.items() if (kind.applies(result) if result else not kind.of_run)
    ]
