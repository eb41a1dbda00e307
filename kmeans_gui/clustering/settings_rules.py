"""How a change to one setting carries over to the others."""

from dataclasses import replace
from typing import Any

import numpy as np

from kmeans_gui.data.declaration import Affects, values_for, with_defaults
from kmeans_gui.data.project.settings import GIVEN_STARTS, SETTINGS, Settings
from kmeans_gui.data.project.start_choices import starts_for
from kmeans_gui.engine.distances.matrix_metric import MATRIX
from kmeans_gui.engine.methods.method_registry import method_named
from kmeans_gui.engine.starts.start_rules import MAX_MIN
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr


def adjusted(settings: Settings, **changes: Any) -> Settings:
    """The settings with these changes, and with defaults where the old values no longer apply."""
    if changes.keys() & set(GIVEN_STARTS):
        changes = dict.fromkeys(GIVEN_STARTS) | changes
    changed = replace(settings, **changes)
    method = method_named(changed.method)
    if changed.method != settings.method:
        before = method_named(settings.method)
        keeps_start = settings.init in starts_for(method) and settings.init != before.default_start
        init = settings.init if keeps_start else method.default_start
        changed = replace(replace(without_method_settings(changed), **changes), init=init)
        changed = changed if method.takes_centres else without_given_start(changed)
    if changed.update not in method.updates:
        changed = replace(changed, update=Settings().update)
    if changed.distance == MATRIX != settings.distance:
        changed = replace(changed, scale="none", centres=None)
    if changes.keys() & {"method", "distance"}:
        has_E = "E" in method_named(changed.method, changed.distance).scores
        changed = replace(changed, tol_on=changed.tol_on if has_E else "J")
    if not uses_theta(changed):
        changed = replace(changed, theta=None)
    other_columns = method.columns(changed.distance) != method_named(settings.method).columns(
        settings.distance
    )
    outdated = other_columns or changed.k != settings.k or "init" in changes
    if outdated and not changes.keys() & values_for(changed, Affects.GIVEN_START).keys():
        return with_defaults(changed, Affects.GIVEN_START)
    return changed


def uses_theta(settings: Settings) -> bool:
    """Whether the start is the one that θ can stop."""
    return settings.init == MAX_MIN.name and not settings.start_is_given


def with_theta(settings: Settings, theta: float, k: object, init: object) -> Settings:
    """With a θ that was given together with this k and this start, which may be None."""
    if k is not None:
        raise Refusal(tr("θ sets k. Give one of them, not both."))
    if init is not None and not uses_theta(settings):
        raise Refusal(tr("θ belongs to the start maxmin. Choose that start, or leave θ out."))
    return replace(without_given_start(settings), init=MAX_MIN.name, theta=theta)


def without_given_start(settings: Settings) -> Settings:
    return replace(settings, centres=None, start_rows=None, start_labels=None)


def without_method_settings(settings: Settings) -> Settings:
    """With the defaults for the settings that belong to one method or another."""
    own: dict[str, Any] = {name: each.default for name, each in SETTINGS.items() if each.used_by}
    return replace(settings, **own)


def check_method_settings(settings: Settings) -> None:
    """Refuse a setting that the method would ignore."""
    method = method_named(settings.method)
    for name, option in SETTINGS.items():
        if getattr(settings, name) != option.default and not option.applies_to(method):
            raise Refusal(
                tr(
                    "{method} has no {name}. Leave it out.",
                    method=tr(method.title),
                    name=tr(option.title or name),
                )
            )


def starting_at(settings: Settings, centres: Any) -> Settings:
    """The settings with given centres, (k, columns) in the data's units."""
    rows = tuple(tuple(row) for row in np.asarray(centres, dtype=object).tolist())
    return replace(with_defaults(settings, Affects.GIVEN_START), k=len(rows), centres=rows)
