"""A piece of work as it is saved: the table, the settings and how far the run has come."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from kmeans_gui.data.settings import Centres, Settings
from kmeans_gui.data.table import Table


@dataclass(frozen=True, eq=False)
class SavedRun:
    """Enough to replay a run: its (k, d) start in feature space, its length, the frame shown."""

    start: np.ndarray
    frames: int
    cursor: int


@dataclass(frozen=True)
class NamedCentres:
    """The names of one finished clustering, and the centres that they belong to."""

    texts: tuple[str, ...]
    centres: Centres
    """In the data's units."""
    columns: tuple[int, ...]
    """The table's columns that were its features."""


@dataclass(frozen=True, eq=False)
class Project:
    table: Table
    settings: Settings = field(default_factory=Settings)
    run: SavedRun | None = None
    cluster_names: tuple[str, ...] = ()
    """By cluster number, in every frame of `run`."""
    caption: str = ""
    view: Mapping[str, Any] = field(default_factory=dict)
    """Whatever JSON the window wants back."""
    namings: tuple[NamedCentres, ...] = ()
    """The user's names for every k and choice of columns."""
    launch: Settings | None = None
    """What the run was started with, where that is not `settings`, as after Find best."""

    @property
    def run_settings(self) -> Settings:
        return self.launch or self.settings
