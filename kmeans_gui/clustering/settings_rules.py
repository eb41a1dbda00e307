"""How a change to one setting carries over to the others."""

from dataclasses import replace
from typing import Any

import numpy as np

from kmeans_gui.data.declaration import Affects, values_for, with_defaults
from kmeans_gui.data.project.settings import SETTINGS, Settings
from kmeans_gui.data.project.start_choices import starts_for
from kmeans_gui.engine.methods.method_registry import method_named
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr


def adjusted(settings: Settings, **changes: Any) -> Settings:
    """The settings with these changes, and with defaults where the old values no longer apply."""
    changed = replace(settings, **changes)
    method = method_named(changed.method)
    if changed.method != settings.method:
        before = method_named(settings.method)
        keeps_start = settings.init in starts_for(method) and settings.init != before.default_start
        init = settings.init if keeps_start else method.default_start
        tol_on = settings.tol_on if "E" in method.scores else "J"
        changed = replace(without_method_settings(changed), init=init, tol_on=tol_on)
    other_columns = method.columns(changed.distance) != method_named(settings.method).columns(
        settings.distance
    )
    outdated = other_columns or changed.k != settings.k or "init" in changes
    if outdated and not changes.keys() & values_for(changed, Affects.GIVEN_START).keys():
        return with_defaults(changed, Affects.GIVEN_START)
    return changed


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
