"""Loading data and checking the options, to give a project that is ready to run."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields, replace
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.clustering.prepared_data import features_for
from kmeans_gui.clustering.restore import namings_of
from kmeans_gui.clustering.settings_rules import adjusted, starting_at
from kmeans_gui.data.project.project import Project, SavedRun
from kmeans_gui.data.project.project_file import SUFFIX, load_project
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.readers.options import Provenance, ReadOptions
from kmeans_gui.data.readers.reader_registry import read_table, table_from
from kmeans_gui.data.table.column_lookup import as_categories, matching_columns, select_columns
from kmeans_gui.data.table.table import Table
from kmeans_gui.engine.methods.method_registry import METHODS, method_named
from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.engine.starts.rules import STARTS
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

READ_OPTIONS = [field.name for field in fields(ReadOptions)]
_OPTIONS = [*(field.name for field in fields(Settings)), "columns", "categories", *READ_OPTIONS]
_TEXTS = (
    *("method", "scale", "tol_on", "separator", "encoding", "sheet"),
    *("title", "x_label", "y_label"),
)
_STOP_RULE = ("max_iter", "tol", "tol_on")


def load(data: Any, options: ReadOptions | None = None, progress: Progress = unwatched) -> Project:
    """A project file as it is; any other data with the default settings."""
    project = load_unchecked(data, options or ReadOptions(), progress)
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
    given = given_options(options, _OPTIONS)
    init = given.pop("centres", init)
    saved = load_unchecked(
        data, ReadOptions(**{n: given.pop(n) for n in READ_OPTIONS if n in given})
    )
    table = _with_roles(saved.table, given.pop("columns", None), given.pop("categories", ()))
    if _is_project(data):
        provenance = replace(table.provenance or Provenance(None, ReadOptions()), path=Path(data))
        table = replace(table, provenance=provenance)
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
        return afresh(saved, table, settings)
    if not changed:
        return replace(saved, table=table)
    # Another stop rule ends the same run elsewhere.
    start = saved.run and SavedRun(saved.run.start, 1, 0)
    return replace(afresh(saved, table, settings), run=start)


def afresh(saved: Project, table: Table, settings: Settings) -> Project:
    """The project without its run. The names stay, to follow their centres to the next."""
    return Project(table, settings, caption=saved.caption, namings=namings_of(saved))


def load_unchecked(data: Any, options: ReadOptions, progress: Progress = unwatched) -> Project:
    if _is_project(data):
        return load_project(data, progress)
    if isinstance(data, str | os.PathLike):
        return Project(read_table(data, options, progress))
    return Project(table_from(data))


def _is_project(data: Any) -> bool:
    return isinstance(data, str | os.PathLike) and Path(data).suffix.lower() == SUFFIX


def given_options(options: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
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
        raise bad_k()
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


def bad_k() -> Refusal:
    return Refusal(tr("k must be a whole number from 1 to {most}.", most=MAX_K))


def _as_rows(centres: Any) -> NDArray[Any]:
    rows = np.asarray(centres, dtype=object)
    if rows.ndim == 1 and all(np.isscalar(value) for value in rows):
        return rows[:, None]
    if rows.ndim != 2:
        raise Refusal(tr("Give the starting centres as rows of one length, one for each cluster."))
    return rows
