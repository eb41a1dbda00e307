"""A piece of work as it is saved: the table, the settings and how far the run has come."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.table.table import Table
from kmeans_gui.data.value_kinds import Centres
from kmeans_gui.engine.run import Frame, Stop


@dataclass(frozen=True, eq=False)
class SavedRun:
    """A run as it was shown. One without `frames`, as in format 1, is replayed from its start."""

    start: Floats
    """(k, d) in feature space."""
    length: int
    """How many frames were known."""
    cursor: int
    """The frame shown."""
    frames: tuple[Frame, ...] = ()
    stop: Stop | None = None
    """Why the last frame ends the run, if it does."""
    labels: Labels | None = None
    """(points,) in the frame shown."""
    improvements: tuple[float, ...] = ()
    """If a search found the start, the J of each better clustering that it came to."""


@dataclass(frozen=True)
class NamedCentres:
    """The names of one finished clustering, and the centres that they belong to."""

    texts: tuple[str, ...]
    centres: Centres
    """In the data's units; none if the names were saved without a run."""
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
    start_override: Settings | None = None
    """What the run was started with, where that is not `settings`, as after Find best."""

    @property
    def run_settings(self) -> Settings:
        return self.start_override or self.settings
