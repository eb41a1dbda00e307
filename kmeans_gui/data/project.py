"""A piece of work as it is saved: the table, the settings and how far the run has come."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from kmeans_gui.data.settings import Settings
from kmeans_gui.data.table import Table


@dataclass(frozen=True, eq=False)
class SavedRun:
    """Enough to replay a run: its (k, d) start in feature space, its length, the frame shown."""

    start: np.ndarray
    frames: int
    cursor: int


@dataclass(frozen=True, eq=False)
class Project:
    """`view` holds whatever JSON the window wants back."""

    table: Table
    settings: Settings = field(default_factory=Settings)
    run: SavedRun | None = None
    cluster_names: tuple[str, ...] = ()
    caption: str = ""
    view: Mapping[str, Any] = field(default_factory=dict)
