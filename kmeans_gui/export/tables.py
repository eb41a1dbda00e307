"""The tables that can be exported, by name."""

from collections.abc import Callable

import numpy as np

from kmeans_gui.analysis.curves import history
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.sheets import (
    Sheet,
    coordinates,
    distinct,
    history_sheet,
    marked_if_unfinished,
    numbers,
    points_sheet,
    sweep_sheet,
    words,
)
from kmeans_gui.export.subject import Subject
from kmeans_gui.messages import tr
from kmeans_gui.progress import Progress

_Maker = Callable[[Subject, Progress], Sheet]


def centres_sheet(result: Result) -> Sheet:
    clusters = np.arange(result.k)
    columns = [numbers(tr("cluster"), clusters + 1)]
    if any(result.given_names):
        columns.append(words(tr("name"), (*result.given_names, *[""] * result.k)[: result.k]))
    columns.append(numbers(tr("size"), result.sizes))
    if result.frame.medoids is not None:
        columns.append(words(tr("medoid row"), map(result.study.row_title, result.frame.medoids)))
    # The user's columns keep their names; it is ours that give way.
    own = coordinates(result.columns, result.centres)
    added = distinct([*own, *columns])[len(own) :]
    return Sheet(tr("Centres"), (*added, *own), swatches=clusters)


def _points(subject: Subject, progress: Progress) -> Sheet:
    result = subject.run
    if "silhouette" not in result.study.method.scores:
        return points_sheet(result)
    found = result.scores.silhouettes(progress, every_row=True)
    return points_sheet(result, found.values if found else np.full(len(result.costs), np.nan))


def _history(subject: Subject, progress: Progress) -> Sheet:
    result = subject.run
    if "E" in result.study.method.scores:
        # Each E takes a pass over the rows, so they are worked out where that can be cancelled.
        history(result, "E", progress=progress)
    return history_sheet(result)


def _of_run(make: _Maker) -> _Maker:
    return lambda subject, progress: marked_if_unfinished(make(subject, progress), subject.run)


TABLES: dict[str, _Maker] = {
    "points": _of_run(_points),
    "centres": _of_run(lambda subject, _progress: centres_sheet(subject.run)),
    "history": _of_run(_history),
    "sweep": lambda subject, progress: sweep_sheet(subject.swept(progress), subject.overlay),
}


def tables_of(subject: Subject) -> list[str]:
    return list(TABLES) if subject.result else ["sweep"]
