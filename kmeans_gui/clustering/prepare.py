"""Loading data and checking the options, to give a project that is ready to run."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.clustering.prepared_data import features_for, may_be_distances
from kmeans_gui.clustering.restore import namings_of
from kmeans_gui.clustering.settings_rules import (
    adjusted,
    check_method_settings,
    starting_at,
    with_theta,
)
from kmeans_gui.clustering.starts.given_start import partition_start, rows_start
from kmeans_gui.data.declaration import Affects, given_options, with_defaults
from kmeans_gui.data.features.distance_matrix import with_matrix_roles
from kmeans_gui.data.features.preparation import (
    PREPARATION_OPTIONS,
    Preparation,
    with_exclusions,
    with_treatments,
)
from kmeans_gui.data.project.project import Project, SavedRun
from kmeans_gui.data.project.project_file import SUFFIX, load_project
from kmeans_gui.data.project.settings import COLUMN_OPTIONS, SETTINGS, ColumnChoice, Settings
from kmeans_gui.data.project.start_choices import STARTS, starts_for
from kmeans_gui.data.read_options import READ_OPTIONS, Provenance, ReadOptions
from kmeans_gui.data.readers.infer.assemble import as_asked
from kmeans_gui.data.readers.reader_registry import read_table, table_from
from kmeans_gui.data.table.column_lookup import (
    as_categories,
    labelled_as_numbers,
    matching_columns,
    select_columns,
)
from kmeans_gui.data.table.pixel_table import check_same_pixels, with_pixel_features
from kmeans_gui.data.table.table import Table
from kmeans_gui.engine.distances.matrix_metric import MATRIX
from kmeans_gui.engine.methods.kmedoids import KMEDOIDS
from kmeans_gui.engine.methods.method_registry import METHODS, method_named
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

OPTIONS = SETTINGS | COLUMN_OPTIONS | PREPARATION_OPTIONS | READ_OPTIONS
"""All that `cluster`, `sweep` and their commands take."""
_TYPED_STARTS = {"start_rows": rows_start, "start_labels": partition_start}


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
    given = given_options(options, OPTIONS)
    init, typed = given.pop("centres", init), _popped(given, _TYPED_STARTS)
    if len(typed) + (init is not None) + ("theta" in given) > 1 and typed:
        raise Refusal(tr("Give one start: a rule, centres, rows or labels."))
    if given.get("distance") == MATRIX:
        given.setdefault("method", KMEDOIDS.name)
    saved = load_unchecked(data, ReadOptions(**_popped(given, READ_OPTIONS)))
    table, method = saved.table, method_named(given.get("method", saved.run_settings.method))
    if (
        method.columns(given.get("distance", saved.run_settings.distance)) == "numbers"
        and not table.picture
    ):
        table = labelled_as_numbers(table, given.get("columns") or ())
    if given.get("distance") == MATRIX:
        table = with_matrix_roles(table)
    table = prepared_table(table, _popped(given, COLUMN_OPTIONS | PREPARATION_OPTIONS))
    if "fill_with" in given:
        given.setdefault("fill_gaps", True)
    if given.get("fill_gaps") is False:
        given["fill_with"] = SETTINGS["fill_with"].default
    if _is_project(data):
        provenance = replace(table.provenance or Provenance(None, ReadOptions()), path=Path(data))
        table = replace(table, provenance=provenance)
        same_columns = _roles(table) == _roles(saved.table) and table.picture is saved.table.picture
        settings = _overridden(saved.run_settings, given, same_columns)
    else:
        same_columns, settings = False, Settings(**given)
        if may_be_distances(table, settings):
            raise Refusal(
                tr(
                    "The table is square and symmetric, with zeros on its diagonal. If it holds "
                    "distances, give the distance “matrix”; if coordinates, “{name}”.",
                    name=method.distances[0],
                )
            )
        by_default = default_init if init is None and not typed else None
        settings = replace(settings, init=by_default or method_named(settings.method).default_start)
        if k is None and isinstance(init, str | None) and "theta" not in given and not typed:
            if default_k is None:
                raise Refusal(tr("Say how many clusters to make, such as k = 3."))
            k = default_k
    settings = _starting(table, settings, k, _in_feature_order(init, table, settings))
    for name, value in typed.items():
        given_start = _TYPED_STARTS[name](value, features_for(table, settings))
        _check_count(k, given_start.k)
        settings = replace(with_defaults(settings, Affects.GIVEN_START), **vars(given_start))
    if "theta" in given:
        settings = with_theta(settings, given["theta"], k, init)
    _check_names(settings)
    method = method_named(settings.method)
    if not settings.start_is_given and settings.init not in starts_for(method):
        raise method.no_such_start(settings.init, starts_for(method))
    check_method_settings(settings)
    before = saved.run_settings
    same_run = with_defaults(settings, Affects.STOP_RULE) == with_defaults(
        before, Affects.STOP_RULE
    )
    if (
        not (same_columns and _same_preparation(table, saved.table))
        or init is not None
        or not same_run
    ):
        return afresh(saved, table, settings)
    if settings == before:
        return replace(saved, table=table)
    # Only the stop rule has changed, so the run is repeated from its saved start.
    start = saved.run and SavedRun(saved.run.start, 1, 0)
    return replace(afresh(saved, table, settings), run=start)


def afresh(saved: Project, table: Table, settings: Settings) -> Project:
    """The project without its run. It keeps the cluster names, for matching to the next run."""
    return Project(table, settings, caption=saved.caption, namings=namings_of(saved))


def load_unchecked(data: Any, options: ReadOptions, progress: Progress = unwatched) -> Project:
    if _is_project(data):
        return load_project(data, progress)
    if isinstance(data, str | os.PathLike):
        return Project(read_table(data, options, progress))
    return Project(as_asked(table_from(data), options, progress))


def _is_project(data: Any) -> bool:
    return isinstance(data, str | os.PathLike) and Path(data).suffix.lower() == SUFFIX


def _popped(given: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: given.pop(name) for name in names if name in given}


def prepared_table(table: Table, options: dict[str, Any]) -> Table:
    """The table as the options of `ColumnChoice` and `Preparation` among these ask for it."""
    rest = given_options(options, OPTIONS)
    choice = ColumnChoice(**_popped(rest, COLUMN_OPTIONS))
    wanted = Preparation(**_popped(rest, PREPARATION_OPTIONS))
    table = given = with_pixel_features(table, wanted.colour_space, wanted.position)
    # Choosing columns may reorder them, and decides in which of them outliers are sought.
    table = as_categories(with_treatments(table, wanted), choice.categories)
    if choice.columns is not None:
        table = select_columns(table, choice.columns)
    table = with_exclusions(table, wanted)
    check_same_pixels(given, table)
    return table


def _same_preparation(one: Table, other: Table) -> bool:
    return np.array_equal(one.excluded_rows, other.excluded_rows) and all(
        a.treatment == b.treatment for a, b in zip(one.columns, other.columns, strict=True)
    )


def _roles(table: Table) -> list[tuple[str, str]]:
    return [(column.name, column.role) for column in table.columns]


def _overridden(saved: Settings, given: dict[str, Any], same_columns: bool) -> Settings:
    """A project's settings with these changes. Saved values that no longer apply are dropped."""
    if "method" in given and saved.method in METHODS:
        saved = adjusted(saved, method=given["method"])
    return replace(saved if same_columns else with_defaults(saved, Affects.GIVEN_START), **given)


def _in_feature_order(init: Any, table: Table, settings: Settings) -> Any:
    """The columns of a DataFrame of centres are matched by name, as in `assign`."""
    if not hasattr(init, "columns") or (given := table_from(init)).is_headerless:
        return init
    features = features_for(table, settings)
    return _as_rows(init)[:, matching_columns(features.names, features.columns, table, given)]


def _starting(table: Table, settings: Settings, k: Any, init: Any) -> Settings:
    k = None if k is None else SETTINGS["k"].checked(k)
    if isinstance(init, str):
        settings = replace(with_defaults(settings, Affects.GIVEN_START), init=init)
    elif init is not None:
        rows = _as_rows(init)
        if len(rows) == 1 < rows.shape[1] and len(features_for(table, settings).columns) == 1:
            rows = rows.T  # In one column, "18, 45" is two centres.
        settings = starting_at(settings, rows)
        _check_count(k, settings.k)
    if k in (None, settings.k):
        return settings
    return replace(with_defaults(settings, Affects.GIVEN_START), k=k)


def _check_count(k: int | None, count: int) -> None:
    if k not in (None, count):
        raise Refusal(tr("k is {k}, but the number of centres given is {count}.", k=k, count=count))


def _check_names(settings: Settings) -> None:
    """Refuse unknown names now. With a saved run or given centres, nothing looks the start up."""
    for name, option in SETTINGS.items():
        if option.kind.names and (value := getattr(settings, name)) is not None:
            option.checked(value)
    method = method_named(settings.method)
    if settings.init not in STARTS:
        raise Refusal(
            tr(
                "There is no start “{name}”. Choose from {names}.",
                name=settings.init,
                names=", ".join(starts_for(method)),
            )
        )


def _as_rows(centres: Any) -> NDArray[Any]:
    rows = np.asarray(centres, dtype=object)
    if rows.ndim == 1 and all(np.isscalar(value) for value in rows):
        return rows[:, None]
    if rows.ndim != 2:
        raise Refusal(tr("Give the starting centres as rows of one length, one for each cluster."))
    return rows
