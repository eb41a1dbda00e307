"""Clustering from Python. The command line comes through here too."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from numbers import Integral
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.clustering.assign import assign_rows
from kmeans_gui.clustering.cluster_names import Namings, names_for
from kmeans_gui.clustering.playback import Playback
from kmeans_gui.clustering.prepare import (
    afresh,
    load_unchecked,
    prepare,
)
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.restore import restore, saved_names
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.sweeps.k_sweep import Sweep, sweeps
from kmeans_gui.data.declaration import Affects, given_options, refuse_unknown
from kmeans_gui.data.project.settings import SETTINGS
from kmeans_gui.data.read_options import READ_OPTIONS, ReadOptions
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched


class Run(Playback):
    """A run to step by hand: `step()`, then `iteration`, `centres`, `labels`, `J`, `converged`.

    It takes the options of `cluster`, but starts from the method's usual start rule.
    A project's run is taken up at its saved frame.
    """

    def __init__(self, data: Any, k: int | None = None, init: Any = None, **options: Any) -> None:
        project = prepare(data, k, None if callable(init) else init, **options)
        if callable(init):
            project = afresh(project, project.table, project.run_settings)
        self._names: tuple[str, ...] = ()
        self._namings = project.namings
        prepared = PreparedData.of(project.table, project.run_settings)
        super().__init__(prepared, project.run_settings, init if callable(init) else project.run)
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
    the fields of `Settings`, of `ColumnChoice` and, for a file, of `ReadOptions`.
    A `.kmeans` project brings its own settings, which the arguments override.
    """
    if callable(init):
        return Run(data, k, init, **options).finish()
    project = prepare(data, k, init, default_init="best", **options)
    prepared = PreparedData.of(project.table, project.run_settings)
    playback, names = restore(project, prepared, to_end=True)
    return _named(playback.finish(), names, project.namings)


def sweep(
    data: Any, k: int | Iterable[int] = range(1, 11), init: str | None = None, **options: Any
) -> Sweep:
    """J and the other criteria for each k, with the options of `cluster`."""
    fixing_k = [name for name, each in SETTINGS.items() if each.affects is Affects.GIVEN_START]
    if not isinstance(init, str | None) or any(options.get(name) is not None for name in fixing_k):
        raise Refusal(tr("Given centres fix k, so a sweep cannot use them. Choose a start rule."))
    ks, project = _k_values(k), prepare(data, 1, init or "best", **options)
    settings = project.run_settings
    *_, done = sweeps(PreparedData.of(project.table, settings), settings, ks)
    return done


def assign(result: Result, data: Any, **reading: Any) -> NDArray[np.integer]:
    """The nearest of a result's centres for each row of other data; -1 where a row has a gap."""
    options = ReadOptions(**given_options(reading, READ_OPTIONS))
    return assign_rows(result, load_unchecked(data, options).table)[0]


def save(
    result: Result | Sweep | Run,
    path: str | os.PathLike[str],
    what: str | None = None,
    *,
    axes: Sequence[str] | None = None,
    row_names: bool | None = None,
    plain_distances: bool = False,
    sections: Sequence[str] | None = None,
    author: str | None = None,
    student_number: str | int | None = None,
    **style: Any,
) -> None:
    """Export in the format of the suffix. The file that the data came from is never replaced.

    `what` names a figure, a table or "report", and `axes` the scatter's two or three columns.
    `sections`, `author` and `student_number` are for the report.
    With `plain_distances`, its working shows distances instead of their squares.
    The other options are the fields of `FigureStyle`.
    """
    from kmeans_gui.export.figures.style import FigureStyle
    from kmeans_gui.export.formats import check_target, write
    from kmeans_gui.export.report.options import ReportOptions
    from kmeans_gui.export.snapshot import ExportSnapshot

    refuse_unknown(style, [field.name for field in fields(FigureStyle)])
    style = {name: _style_value(name, value) for name, value in style.items() if value is not None}
    snapshot = ExportSnapshot.of(
        result.result if isinstance(result, Run) else result, axes, row_names
    )
    snapshot = replace(snapshot, plain_distances=bool(plain_distances))
    if isinstance(result, Run):
        snapshot = replace(snapshot, finish=result.end, stepped=True)
    check_target(path, snapshot.source)
    report = ReportOptions(sections, str(author or ""), str(student_number or ""))
    write(snapshot, path, what=what, style=FigureStyle(**style), report=report)


def _style_value(name: str, value: object) -> object:
    if name in ("title", "x_label", "y_label"):
        return str(value)
    return value.item() if isinstance(value, np.generic) else value


def _named(result: Result, names: tuple[str, ...], namings: Namings) -> Result:
    """A saved run keeps its names. Any other, once it ends, gets those of matching centres."""
    return result.named(names if any(names) or not result.stop else names_for(namings, result))


def _k_values(k: Any) -> Sequence[int]:
    if isinstance(k, Integral):
        return range(1, int(k) + 1)
    if isinstance(k, range):  # It may be too long to turn into a list.
        return k if k.step > 0 else k[::-1]
    if not isinstance(k, Iterable) or isinstance(k, str):
        raise Refusal(tr("Give the values of k as a range or a list, such as range(1, 11)."))
    values = list(k)
    if not all(isinstance(value, Integral) for value in values):
        raise SETTINGS["k"].refused(k)
    return list(map(int, values))
