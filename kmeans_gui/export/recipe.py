"""The arguments that make `cluster` or `sweep` give a subject's numbers again."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from kmeans_gui.data.project_file import SUFFIX, load_project
from kmeans_gui.data.settings import Settings
from kmeans_gui.data.table import Role
from kmeans_gui.export.subject import Subject
from kmeans_gui.messages import Refusal


@dataclass(frozen=True)
class Recipe:
    """`file` is None if no file will do. `init` is a start rule or centres in the data's units."""

    file: Path | None
    init: str | list[list[float | str]]
    options: dict[str, Any]

    @classmethod
    def of(cls, subject: Subject) -> "Recipe":
        file, study = subject.source, subject.study
        features, options = study.features, _changes(subject.settings, Settings())
        reading = {}
        if file and file.suffix.lower() == SUFFIX:
            overrides = _overrides(subject.settings, file)
            file, options = (None, options) if overrides is None else (file, overrides)
        elif file and study.table.origin:
            reading = asdict(study.table.origin.options)
        options = {"seed": subject.settings.seed} | options | {"columns": features.names}
        columns = [study.table.columns[index] for index in features.columns]
        if categories := [column.name for column in columns if column.role == Role.CATEGORY]:
            options["categories"] = categories
        options |= {name: value for name, value in reading.items() if value is not None}
        return cls(file, _init(subject), options)


def _init(subject: Subject) -> str | list[list[float | str]]:
    result, settings = subject.result, subject.settings
    if result is None or result.started_by_rule:
        return settings.init
    return (
        result.centres_in(result.frames[0]).tolist()
        if settings.centres is None
        else [list(centre) for centre in settings.centres]
    )


def _changes(settings: Settings, base: Settings) -> dict[str, Any]:
    return {
        name: value
        for name, value in vars(settings).items()
        if name not in ("k", "init", "centres") and value != getattr(base, name)
    }


def _overrides(settings: Settings, project: Path) -> dict[str, Any] | None:
    """An argument can replace a project's setting, but cannot switch it off."""
    try:
        saved = load_project(project).settings
    except Refusal:
        return None
    changes = _changes(settings, saved)
    if "method" in changes:  # Another method starts afresh with these.
        afresh = replace(saved, distance=None, gamma=None, tol_on=settings.tol_on)
        changes = _changes(settings, afresh) | {"tol_on": settings.tol_on}
    return None if any(value is None or value is False for value in changes.values()) else changes
