"""Clustering from Python. The command line comes through here too."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from numbers import Integral
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.analysis import clusters
from kmeans_gui.analysis.naming import Namings, names_for
from kmeans_gui.analysis.restore import namings_of, restore, saved_names
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.run import Playback, adjusted, starting_at
from kmeans_gui.analysis.study import Study, features_for
from kmeans_gui.analysis.sweep import Sweep, sweeps
from kmeans_gui.data.origin import Origin, ReadOptions
from kmeans_gui.data.project import Project, SavedRun
from kmeans_gui.data.project_file import SUFFIX, load_project
from kmeans_gui.data.reader import read_table, table_from
from kmeans_gui.data.selection import as_categories, matching_columns, select_columns
from kmeans_gui.data.settings import Settings
from kmeans_gui.data.table import Table
from kmeans_gui.engine.methods import METHODS, method_named
from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.engine.starts import STARTS
from kmeans_gui.messages import Refusal, tr
from kmeans_gui.progress import Progress, unwatched

_READING = [field.name for field in fields(ReadOptions)]
_OPTIONS = [*(field.name for field in fields(Settings)), "columns", "categories", *_READING]
_TEXTS = (
    *("method", "scale", "tol_on", "separator", "encoding", "sheet"),
    *("title", "x_label", "y_label"),
)
_STOP_RULE = ("max_iter", "tol", "tol_on")


class Run(Playback):
    """A run to step by hand: `step()`, then `iteration`, `centres`, `labels`, `J`, `converged`.

    It takes the options of `cluster`, but starts from the method's usual start rule.
    A project's run is taken up at its saved frame.
    """

    def __init__(self, data: Any, k: int | None = None, init: Any = None, **options: Any) -> None:
        project = prepare(data, k, None if callable(init) else init, **options)
        if callable(init):
            project = _afresh(project, project.table, project.run_settings)
        self._names: tuple[str, ...] = ()
        self._namings = project.namings
        study = Study.of(project.table, project.run_settings)
        super().__init__(study, project.run_settings, init if callable(init) else project.run)
        self._names = saved_names(project, self)
        self.result = _named(self.result, self._names, self._namings)

    def at(self, index: int, progress: Progress = unwatched) -> Result:
        return _named(super().at(index, progress), self._names, self._namings)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_stepping"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _stepping=Lock())


def cluster(data: Any, k: int | None = None, init: Any = None, **options: Any) -> Result:
    """Cluster an array, a DataFrame or a file, and return the finished run.

    `init` is a start rule's name, (k, columns) centres in the data's units, or a function
    `(points, k, rng) -> centres`; by default, the best clustering found. The options are
    `columns`, `categories`, the fields of `Settings` and, for a file, those of `ReadOptions`.
    A `.kmeans` project brings its own settings, which the arguments override.
    """
    if callable(init):
        return Run(data, k, init, **options).finish()
    project = prepare(data, k, init, default_init="best", **options)
    playback, names = restore(project, Study.of(project.table, project.run_settings))
    return _named(playback.finish(), names, project.namings)


def sweep(
    data: Any, k: int | Iterable[int] = range(1, 11), init: str | None = None, **options: Any
) -> Sweep:
    """J and the other criteria for each k, with the options of `cluster`."""
    if not isinstance(init, str | None) or options.get("centres") is not None:
        raise Refusal(tr("Given centres fix k, so a sweep cannot use them. Choose a start rule."))
    ks, project = _k_values(k), prepare(data, 1, init or "best", **options)
    settings = project.run_settings
    *_, done = sweeps(Study.of(project.table, settings), settings, ks)
    return done


def assign(result: Result, data: Any, **reading: Any) -> NDArray[np.integer]:
    """The nearest of a result's centres for each row of other data; -1 where a row has a gap."""
    options = ReadOptions(**_given(reading, _READING))
    return clusters.assign(result, _load(data, options).table)[0]


def save(
    result: Result | Sweep | Run,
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

    style = _given(style, [field.name for field in fields(Style)])
    subject = Subject.of(result.result if isinstance(result, Run) else result, axes)
    if isinstance(result, Run):
        subject = replace(subject, finish=result.end)
    check_target(path, subject.source)
    write(subject, path, what=what, style=Style(**style))


def load(data: Any, options: ReadOptions | None = None, progress: Progress = unwatched) -> Project:
    """A project file as it is; any other data with the default settings."""
    project = _load(data, options or ReadOptions(), progress)
    _check_names(project.settings)
    _check_names(project.run_settings)
    return project


def prepare(
    data: Any,
    k: int | None,
    init: Any = None,
    default_k: int | None = None,
    default_init: str | None = None,
    **options: Any,
) -> Project:
    """The data with the settings that the arguments ask for. None leaves a setting as it is."""
    given = _given(options, _OPTIONS)
    init = given.pop("centres", init)
    saved = _load(data, ReadOptions(**{n: given.pop(n) for n in _READING if n in given}))
    table = _with_roles(saved.table, given.pop("columns", None), given.pop("categories", ()))
    if _is_project(data):
        origin = replace(table.origin or Origin(None, ReadOptions()), path=Path(data))
        table = replace(table, origin=origin)
        same_columns = _roles(table) == _roles(saved.table)
        settings = _overridden(saved.run_settings, given, same_columns)
    else:
        same_columns, settings = False, Settings(**given)
        by_default = default_init if init is None else None
        settings = replace(settings, init=by_default or method_named(settings.method).default_start)
        if k is None and isinstance(init, str | None):
            if default_k is None:
                raise Refusal(tr("Say how many clusters to make, such as k = 3."))
            k = default_k
    settings = _starting(settings, k, _in_feature_order(init, table, settings))
    _check_names(settings)
    before = vars(saved.run_settings)
    changed = {name for name, value in vars(settings).items() if value != before[name]}
    if not same_columns or init is not None or changed - set(_STOP_RULE):
        return _afresh(saved, table, settings)
    if not changed:
        return replace(saved, table=table)
    # Another stop rule ends the same run elsewhere.
    start = saved.run and SavedRun(saved.run.start, 1, 0)
    return replace(_afresh(saved, table, settings), run=start)


def _named(result: Result, names: tuple[str, ...], namings: Namings) -> Result:
    """The saved run has its own names. Another takes them from their centres once it ends."""
    return result.named(names if any(names) or not result.stop else names_for(namings, result))


def _afresh(saved: Project, table: Table, settings: Settings) -> Project:
    """The project without its run. The names stay, to follow their centres to the next."""
    return Project(table, settings, caption=saved.caption, namings=namings_of(saved))


def _load(data: Any, options: ReadOptions, progress: Progress = unwatched) -> Project:
    if _is_project(data):
        return load_project(data, progress)
    if isinstance(data, str | os.PathLike):
        return Project(read_table(data, options, progress))
    return Project(table_from(data))


def _is_project(data: Any) -> bool:
    return isinstance(data, str | os.PathLike) and Path(data).suffix.lower() == SUFFIX


def _given(options: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The options that are set, as the plain values that a project or a script can hold."""
    if unknown := [name for name in options if name not in known]:
        raise Refusal(
            tr(
                "There is no option “{name}”. Choose from {names}.",
                name=unknown[0],
                names=", ".join(known),
            )
        )

    def plain(name: str, value: Any) -> Any:
        if name == "fill_gaps":
            return bool(value)
        if name in _TEXTS:
            return str(value)
        return value.item() if isinstance(value, np.generic) else value

    return {name: plain(name, value) for name, value in options.items() if value is not None}


def _with_roles(table: Table, columns: Any, categories: Any) -> Table:
    def several(wanted: Any) -> Iterable[str | int]:
        return wanted if np.iterable(wanted) and not isinstance(wanted, str) else [wanted]

    table = as_categories(table, several(categories))
    return table if columns is None else select_columns(table, several(columns))


def _roles(table: Table) -> list[tuple[str, str]]:
    return [(column.name, column.role) for column in table.columns]


def _overridden(saved: Settings, given: dict[str, Any], same_columns: bool) -> Settings:
    """A project's settings with these changes, less those that the changes outdate."""
    if "method" in given and saved.method in METHODS:
        saved = adjusted(saved, method=given["method"])
    return replace(saved, centres=saved.centres if same_columns else None, **given)


def _in_feature_order(init: Any, table: Table, settings: Settings) -> Any:
    """The columns of a DataFrame of centres are matched by name, as in `assign`."""
    if not hasattr(init, "columns") or (given := table_from(init)).is_headerless:
        return init
    features = features_for(table, settings)
    return _as_rows(init)[:, matching_columns(features.names, features.columns, table, given)]


def _starting(settings: Settings, k: Any, init: Any) -> Settings:
    if k is not None and (isinstance(k, bool) or not isinstance(k, Integral)):
        raise _bad_k()
    if isinstance(init, str):
        settings = replace(settings, init=init, centres=None)
    elif init is not None:
        settings = starting_at(settings, _as_rows(init))
        if k not in (None, settings.k):
            raise Refusal(
                tr("k is {k}, but the number of centres given is {count}.", k=k, count=settings.k)
            )
    return settings if k in (None, settings.k) else replace(settings, k=int(k), centres=None)


def _check_names(settings: Settings) -> None:
    """A saved run or given centres would hide an unknown start until something names it."""
    method = method_named(settings.method)
    if settings.init not in STARTS:
        raise Refusal(
            tr(
                "There is no start “{name}”. Choose from {names}.",
                name=settings.init,
                names=", ".join(method.starts),
            )
        )


def _k_values(k: Any) -> Sequence[int]:
    if isinstance(k, Integral):
        return range(1, int(k) + 1)
    if isinstance(k, range):  # It may be far too long to spell out.
        return k if k.step > 0 else k[::-1]
    if not isinstance(k, Iterable) or isinstance(k, str):
        raise Refusal(tr("Give the values of k as a range or a list, such as range(1, 11)."))
    values = list(k)
    if not all(isinstance(value, Integral) for value in values):
        raise _bad_k()
    return list(map(int, values))


def _bad_k() -> Refusal:
    return Refusal(tr("k must be a whole number from 1 to {most}.", most=MAX_K))


def _as_rows(centres: Any) -> NDArray[Any]:
    rows = np.asarray(centres, dtype=object)
    if rows.ndim == 1 and all(np.isscalar(value) for value in rows):
        return rows[:, None]
    if rows.ndim != 2:
        raise Refusal(tr("Give the starting centres as rows of one length, one for each cluster."))
    return rows
