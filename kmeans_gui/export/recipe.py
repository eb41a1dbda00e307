"""The arguments that make `cluster` or `sweep` give a subject's numbers again."""

from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from kmeans_gui.analysis.study import features_for
from kmeans_gui.data.origin import ReadOptions
from kmeans_gui.data.project import Project
from kmeans_gui.data.project_file import SUFFIX, load_project
from kmeans_gui.data.reader import read_table
from kmeans_gui.data.selection import as_categories, select_columns
from kmeans_gui.data.settings import Settings
from kmeans_gui.data.table import Role
from kmeans_gui.export.subject import Subject
from kmeans_gui.messages import Refusal
from kmeans_gui.progress import Progress, unwatched

_READING = tuple(field.name for field in fields(ReadOptions))
_CHOOSING = ("columns", "categories")


@dataclass(frozen=True)
class Recipe:
    """`file` is None if no file will do. `init` is a start rule or centres in the data's units."""

    file: Path | None
    init: str | list[list[float | str]]
    options: dict[str, Any]

    @classmethod
    def of(cls, subject: Subject, progress: Progress = unwatched) -> "Recipe":
        """The file is read again, since it may have changed since it was clustered."""
        file, study = subject.source, subject.study
        data: dict[str, Any] = {"columns": study.features.names}
        columns = [study.table.columns[index] for index in study.features.columns]
        if categories := [column.name for column in columns if column.role == Role.CATEGORY]:
            data["categories"] = categories
        init, seed = _init(subject), {"seed": subject.settings.seed}
        changes = _changes(subject.settings, Settings())
        without_file = cls(None, init, seed | changes | data)
        if file is None:
            return without_file
        if file.suffix.lower() == SUFFIX:
            saved = _read(subject, file, {}, progress)
            if saved is None or (overrides := _overrides(subject.settings, saved.settings)) is None:
                return without_file
            changes = overrides
        elif study.table.origin:
            reading = asdict(study.table.origin.options)
            data |= {name: value for name, value in reading.items() if value is not None}
        recipe = cls(file, init, seed | changes | data)
        return recipe if recipe._gives_the_data(subject, progress) else without_file

    def shortened(self, subject: Subject, progress: Progress = unwatched) -> "Recipe":
        """Without the options about the data, where detection is seen to give the same."""
        recipe = self
        for names in (_READING, _CHOOSING):
            kept = {name: value for name, value in recipe.options.items() if name not in names}
            if (shorter := replace(recipe, options=kept))._gives_the_data(subject, progress):
                recipe = shorter
        return recipe

    def _gives_the_data(self, subject: Subject, progress: Progress) -> bool:
        options, ours = self.options, subject.study.features
        if self.file is None or (found := _read(subject, self.file, options, progress)) is None:
            return False
        try:
            table = as_categories(found.table, options.get("categories", ()))
            table = select_columns(table, options["columns"]) if "columns" in options else table
            theirs = features_for(table, subject.settings)
        except Refusal:
            return False
        same_words = (theirs.names, theirs.words) == (ours.names, ours.words)
        return (same_words and table.rows == ours.table.rows) and all(
            np.array_equal(getattr(theirs, name), getattr(ours, name))
            for name in ("rows", "points", "offset", "divisor")
        )


def _read(
    subject: Subject, file: Path, options: dict[str, Any], progress: Progress
) -> Project | None:
    """What the file holds now; None if it cannot be read so."""
    reading = ReadOptions(**{name: options[name] for name in _READING if name in options})

    def read() -> Project | None:
        try:
            if not file.is_file():  # A pipe would have nothing more to give, or would block.
                return None
            if file.suffix.lower() == SUFFIX:
                return load_project(file, progress)
            return Project(read_table(file, reading, progress))
        except (Refusal, OSError):
            return None

    return subject.once(reading, read)


def _init(subject: Subject) -> str | list[list[float | str]]:
    result, settings = subject.result, subject.settings
    if result is None or result.started_by_rule:
        return settings.init
    return (
        result.centres_in(result.frames[0]).tolist()
        if settings.centres is None or result.start_function
        else [list(centre) for centre in settings.centres]
    )


def _changes(settings: Settings, base: Settings) -> dict[str, Any]:
    return {
        name: value
        for name, value in vars(settings).items()
        if name not in ("k", "init", "centres") and value != getattr(base, name)
    }


def _overrides(settings: Settings, saved: Settings) -> dict[str, Any] | None:
    """An argument can replace a project's setting, but cannot switch it off."""
    changes = _changes(settings, saved)
    if "method" in changes:  # Another method starts afresh with these.
        afresh = replace(saved, distance=None, gamma=None, tol_on=settings.tol_on)
        changes = _changes(settings, afresh) | {"tol_on": settings.tol_on}
    return None if any(value is None or value is False for value in changes.values()) else changes
