"""Clustering from Python. The command line comes through here too."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.analysis import clusters
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.run import Playback, starting_at
from kmeans_gui.analysis.study import Study, method_of
from kmeans_gui.analysis.sweep import Sweep, sweeps
from kmeans_gui.data.origin import Origin, ReadOptions
from kmeans_gui.data.project import Project
from kmeans_gui.data.project_file import SUFFIX, load_project
from kmeans_gui.data.reader import read_table, table_from
from kmeans_gui.data.selection import as_categories, select_columns
from kmeans_gui.messages import Refusal, tr
from kmeans_gui.progress import Progress, unwatched

_READING = {field.name for field in fields(ReadOptions)}


class Run(Playback):
    """A run to step by hand: `step()`, then `iteration`, `centres`, `labels`, `J`, `converged`.

    It takes the options of `cluster`, but starts from the method's usual start rule.
    """

    def __init__(self, data: Any, k: int | None = None, init: Any = None, **options: Any) -> None:
        project = prepare(data, k, None if callable(init) else init, **options)
        study = Study.of(project.table, project.settings)
        super().__init__(study, project.settings, init if callable(init) else None)


def cluster(data: Any, k: int | None = None, init: Any = None, **options: Any) -> Result:
    """Cluster an array, a DataFrame or a file, and return the finished run.

    `init` is a start rule's name, (k, columns) centres in the data's units, or a function
    `(points, k, rng) -> centres`; by default, the best clustering found. The options are
    `columns`, `categories`, the fields of `Settings` and, for a file, those of `ReadOptions`.
    A `.kmeans` project brings its own settings, which the arguments override.
    """
    if callable(init):
        return Run(data, k, init, **options).finish()
    project = prepare(data, k, _or_best(data, init), **options)
    study = Study.of(project.table, project.settings)
    playback = Playback(study, project.settings, project.run.start if project.run else None)
    return playback.finish().named(project.cluster_names)


def sweep(
    data: Any, k: Iterable[int] = range(1, 11), init: str | None = None, **options: Any
) -> Sweep:
    """J and the other criteria for each k, with the options of `cluster`."""
    if not isinstance(init, str | None):
        raise Refusal(tr("Given centres fix k, so a sweep cannot use them. Choose a start rule."))
    project = prepare(data, 1, init or "best", **options)
    ks = range(1, k + 1) if isinstance(k, int) else k if isinstance(k, Sequence) else list(k)
    *_, done = sweeps(Study.of(project.table, project.settings), project.settings, ks)
    return done


def assign(result: Result, data: Any, **reading: Any) -> NDArray[np.integer]:
    """The nearest of a result's centres for each row of other data; -1 where a row has a gap."""
    return clusters.assign(result, load(data, ReadOptions(**reading)).table)[0]


def save(
    result: Result | Sweep,
    path: str | os.PathLike[str],
    what: str | None = None,
    *,
    axes: Sequence[str] | None = None,
    **style: Any,
) -> None:
    """Export in the format of the suffix. The file that the data came from is never replaced.

    `what` names a figure, a table or "report", and `axes` the scatter's two columns.
    The other options are the fields of `Style`.
    """
    from kmeans_gui.export.style import Style
    from kmeans_gui.export.subject import Subject
    from kmeans_gui.export.writing import check_target, write

    subject = Subject.of(result, axes)
    check_target(path, subject.source)
    write(subject, path, what=what, style=Style(**style))


def load(data: Any, options: ReadOptions | None = None, progress: Progress = unwatched) -> Project:
    """A project file as it is; any other data with the default settings."""
    if _is_project(data):
        return load_project(data, progress)
    if isinstance(data, str | os.PathLike):
        return Project(read_table(data, options or ReadOptions(), progress))
    return Project(table_from(data))


def prepare(
    data: Any,
    k: int | None,
    init: Any = None,
    columns: Iterable[str | int] | None = None,
    default_k: int | None = None,
    categories: Iterable[str | int] = (),
    **options: Any,
) -> Project:
    """The data with the settings that the arguments ask for. None leaves a setting as it is."""
    given = {name: value for name, value in options.items() if value is not None}
    project = load(data, ReadOptions(**{name: given.pop(name) for name in _READING & set(given)}))
    if _is_project(data):
        origin = replace(project.table.origin or Origin(None, ReadOptions()), path=Path(data))
        project = replace(project, table=replace(project.table, origin=origin))
    table, settings = project.table, replace(project.settings, **given)
    if categories:
        table = as_categories(table, [categories] if isinstance(categories, str) else categories)
    if columns is not None:
        table = select_columns(table, [columns] if isinstance(columns, str) else columns)
    method = method_of(settings)
    if isinstance(init, str):
        settings = replace(settings, init=init, centres=None)
    elif init is not None:
        settings = starting_at(settings, _as_rows(init))
    elif not _is_project(data) or settings.init not in method.starts:
        settings = replace(settings, init=method.default_start)
    if k is not None and k != settings.k:
        if settings.centres is not None and init is not None:
            raise Refusal(
                tr("k is {k}, but the number of centres given is {count}.", k=k, count=settings.k)
            )
        settings = replace(settings, k=k, centres=None)
    elif k is None and settings.centres is None and not _is_project(data):
        if default_k is None:
            raise Refusal(tr("Say how many clusters to make, such as k = 3."))
        settings = replace(settings, k=default_k)
    if table is project.table and settings == project.settings:
        return project
    return Project(table, settings, caption=project.caption)


def _is_project(data: Any) -> bool:
    return isinstance(data, str | os.PathLike) and Path(data).suffix.lower() == SUFFIX


def _or_best(data: Any, init: Any) -> Any:
    return "best" if init is None and not _is_project(data) else init


def _as_rows(centres: Any) -> NDArray[Any]:
    rows = np.asarray(centres, dtype=object)
    if rows.ndim == 1 and all(np.isscalar(value) for value in rows):
        return rows[:, None]
    if rows.ndim != 2:
        raise Refusal(tr("Give the starting centres as rows of one length, one for each cluster."))
    return rows
