"""The arguments that make `cluster` or `sweep` give a snapshot's numbers again."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from kmeans_gui.clustering.prepare import prepared_table
from kmeans_gui.clustering.prepared_data import features_for, may_be_distances
from kmeans_gui.clustering.settings_rules import without_method_settings
from kmeans_gui.data.features.preparation import PREPARATION_OPTIONS, preparation_of
from kmeans_gui.data.project.project import Project
from kmeans_gui.data.project.project_file import SUFFIX, load_project
from kmeans_gui.data.project.settings import COLUMN_OPTIONS, GIVEN_STARTS, Settings
from kmeans_gui.data.read_options import READ_OPTIONS, ReadOptions
from kmeans_gui.data.readers.reader_registry import read_table
from kmeans_gui.data.table.table import Role
from kmeans_gui.errors import Refusal
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.progress import Progress, unwatched


@dataclass(frozen=True)
class RerunArguments:
    """`file` is None if no file holds the data. `init` is a start rule or given centres;
    None if the options give the start."""

    file: Path | None
    init: str | list[list[float | str]] | None
    options: dict[str, Any]

    @classmethod
    def of(cls, snapshot: ExportSnapshot, progress: Progress = unwatched) -> "RerunArguments":
        """The file is read again, since it may have changed since it was clustered."""
        file, prepared = snapshot.source, snapshot.prepared
        data: dict[str, Any] = {"columns": prepared.features.names}
        columns = [prepared.table.columns[index] for index in prepared.features.columns]
        if categories := [column.name for column in columns if column.role == Role.CATEGORY]:
            data["categories"] = categories
        typed = _typed_start(snapshot)
        init, seed = None if typed else _init(snapshot), typed | {"seed": snapshot.settings.seed}
        if may_be_distances(prepared.table, snapshot.settings):
            data["distance"] = prepared.problem.distance
        changes = _changes(snapshot.settings, Settings())
        preparation = preparation_of(prepared.table, prepared.features.columns)
        # Data that a script holds has its gaps, zeros and orders applied already.
        kept = _among(preparation, ("log",))
        if len(excluded := prepared.table.excluded_rows):
            kept["exclude"] = (excluded + 1).tolist()
        without_file = cls(None, init, seed | changes | data | kept)
        data |= preparation
        if file is None:
            return without_file
        if file.suffix.lower() == SUFFIX:
            saved = _read(snapshot, file, {}, progress)
            if (
                saved is None
                or (overrides := _overrides(snapshot.settings, saved.settings)) is None
            ):
                return without_file
            changes = overrides
        elif prepared.table.provenance:
            reading = asdict(prepared.table.provenance.options)
            data |= {name: value for name, value in reading.items() if value is not None}
        rerun = cls(file, init, seed | changes | data)
        return rerun if rerun._gives_the_data(snapshot, progress) else without_file

    def shortened(
        self, snapshot: ExportSnapshot, progress: Progress = unwatched
    ) -> "RerunArguments":
        """Without the options about the data, where leaving them out gives the same points."""
        rerun = self
        for names in (READ_OPTIONS, COLUMN_OPTIONS):
            kept = {name: value for name, value in rerun.options.items() if name not in names}
            if (shorter := replace(rerun, options=kept))._gives_the_data(snapshot, progress):
                rerun = shorter
        return rerun

    def _gives_the_data(self, snapshot: ExportSnapshot, progress: Progress) -> bool:
        options, ours = self.options, snapshot.prepared.features
        if self.file is None or (found := _read(snapshot, self.file, options, progress)) is None:
            return False
        try:
            table = prepared_table(
                found.table, _among(options, COLUMN_OPTIONS | PREPARATION_OPTIONS)
            )
            theirs = features_for(table, snapshot.settings)
        except Refusal:
            return False
        return (
            (theirs.names, theirs.words, table.rows) == (ours.names, ours.words, ours.table.rows)
            and theirs.transforms == ours.transforms
            and np.array_equal(theirs.rows, ours.rows)
            and np.array_equal(theirs.points, ours.points)
        )


def _among(options: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: options[name] for name in names if name in options}


def _read(
    snapshot: ExportSnapshot, file: Path, options: dict[str, Any], progress: Progress
) -> Project | None:
    """What the file holds now; None if it cannot be read so."""
    reading = ReadOptions(**_among(options, READ_OPTIONS))

    def read() -> Project | None:
        try:
            if not file.is_file():  # A pipe would have nothing more to give, or would block.
                return None
            if file.suffix.lower() == SUFFIX:
                return load_project(file, progress)
            return Project(read_table(file, reading, progress))
        except (Refusal, OSError):
            return None

    return snapshot.once(reading, read)


def _typed_start(snapshot: ExportSnapshot) -> dict[str, Any]:
    given = {name: getattr(snapshot.settings, name) for name in ("start_rows", "start_labels")}
    return {name: value for name, value in given.items() if value and snapshot.result}


def _init(snapshot: ExportSnapshot) -> str | list[list[float | str]]:
    result, settings = snapshot.result, snapshot.settings
    if result is None or result.started_by_rule:
        return settings.init
    return (
        result.start_centres.tolist()
        if settings.centres is None or result.start_function
        else [list(centre) for centre in settings.centres]
    )


def _changes(settings: Settings, base: Settings) -> dict[str, Any]:
    """θ is left out, since the k that it gave makes the same start."""
    return {
        name: value
        for name, value in vars(settings).items()
        if name not in ("k", "init", "theta", *GIVEN_STARTS) and value != getattr(base, name)
    }


def _overrides(settings: Settings, saved: Settings) -> dict[str, Any] | None:
    """An argument can replace a project's setting, but cannot switch it off."""
    changes = _changes(settings, saved)
    if "method" in changes:  # Giving a method resets the settings that depend on it.
        afresh = replace(without_method_settings(saved), tol_on=settings.tol_on)
        changes = _changes(settings, afresh) | {"tol_on": settings.tol_on}
    switched_off = any(value is False or value in (None, ()) for value in changes.values())
    return None if switched_off else changes
