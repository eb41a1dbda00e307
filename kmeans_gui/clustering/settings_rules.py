"""How a change to one setting carries over to the others."""

from dataclasses import replace
from typing import Any

import numpy as np

from kmeans_gui.data.project.settings import Settings
from kmeans_gui.engine.methods.method_registry import method_named


def adjusted(settings: Settings, **changes: Any) -> Settings:
    """The settings with these changes, less whatever the changes make meaningless."""
    changed = replace(settings, **changes)
    method = method_named(changed.method)
    if changed.method != settings.method:
        before = method_named(settings.method)
        keeps_start = settings.init in method.starts and settings.init != before.default_start
        init = settings.init if keeps_start else method.default_start
        tol_on = settings.tol_on if "E" in method.scores else "J"
        changed = replace(changed, init=init, distance=None, gamma=None, tol_on=tol_on)
    other_columns = method.columns(changed.distance) != method_named(settings.method).columns(
        settings.distance
    )
    outdated = other_columns or changed.k != settings.k or "init" in changes
    return replace(changed, centres=None) if outdated and "centres" not in changes else changed


def starting_at(settings: Settings, centres: Any) -> Settings:
    """The settings with given centres, (k, columns) in the data's units."""
    rows = tuple(tuple(row) for row in np.asarray(centres, dtype=object).tolist())
    return replace(settings, k=len(rows), centres=rows)
