"""The run, the sweep and the view options that an export is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar, cast

from kmeans_gui.charts.projections.projection import COMPONENT_1, COMPONENT_2, COMPONENT_3
from kmeans_gui.charts.scatter import ScatterOptions
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.starts.start_comparison import Comparison
from kmeans_gui.clustering.sweeps.k_sweep import Sweep, searching, sweeps
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion

_COMPONENTS = {"PC1": COMPONENT_1, "PC2": COMPONENT_2, "PC3": COMPONENT_3}
_DEFAULT_SCATTER = ScatterOptions()
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class ExportSnapshot:
    """`source` is the file that the data came from; None if it was drawn, pasted or edited."""

    result: Result | None
    sweep: Sweep | None = None
    overlay: Sweep | None = None
    scatter_options: ScatterOptions = _DEFAULT_SCATTER
    pinned: Result | None = None
    comparison: Comparison | None = None
    caption: str = ""
    source: Path | None = None
    trial: Result | None = None
    """The result with its centres dragged while the assignment is held."""
    finish: Callable[[Progress], Result] | None = None
    """Gives the run's last frame, where `result` may be an earlier one."""
    stepped: bool = False
    """Whether the user took the run a step at a time."""
    plain_distances: bool = False
    """Whether the working shows distances unsquared."""
    _known: dict[object, object] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(
        cls, found: Result | Sweep, axes: Sequence[str] | None = None, row_names: bool | None = None
    ) -> "ExportSnapshot":
        """What `cluster` or `sweep` returned, with the file that it read.

        `axes` names the scatter's two or three columns.
        """
        if not isinstance(found, Result | Sweep):
            raise Refusal(tr("Give what cluster or sweep returned, or the result of a Run."))
        provenance = found.prepared.table.provenance
        source = provenance.path if provenance else None
        if isinstance(found, Sweep):
            return cls(None, found, source=source)
        options = _with_axes(found, axes) if axes else _DEFAULT_SCATTER
        return cls(found, source=source, scatter_options=options).naming_rows(row_names)

    def naming_rows(self, row_names: bool | None) -> "ExportSnapshot":
        """With this choice for `ScatterOptions.row_names`; None keeps the present one."""
        if row_names is None:
            return self
        return replace(self, scatter_options=replace(self.scatter_options, row_names=row_names))

    @property
    def empty(self) -> bool:
        return self.result is None and self.sweep is None

    @property
    def prepared(self) -> PreparedData:
        return self._main.prepared

    @property
    def settings(self) -> Settings:
        return self._main.settings

    @property
    def run(self) -> Result:
        """The result, for an export that cannot do without one."""
        if self.result is None:
            raise Refusal(tr("This export needs a run, not only a sweep. Run a clustering first."))
        return self.result

    @property
    def shown(self) -> Result:
        return self.trial or self.run

    def ended(self, progress: Progress) -> Result:
        return self.finish(progress) if self.finish else self.run

    def settled(self) -> "ExportSnapshot":
        """Without `trial` and `finish`, so that every figure and table shows the same frame."""
        return replace(self, trial=None, finish=None) if self.trial or self.finish else self

    def once(self, key: object, compute: Callable[[], T]) -> T:
        """Compute a value on first use, and keep it for the next preview or file."""
        if key not in self._known:
            self._known[key] = compute()
        return cast(T, self._known[key])

    def swept(self, progress: Progress) -> Sweep:
        """The sweep with its criteria, computed now if there is none or only part of one."""
        return self.once("sweep", lambda: self._whole_sweep(progress))

    def _whole_sweep(self, progress: Progress) -> Sweep:
        sweep = self.sweep
        if sweep is None or not sweep.complete:
            ks = sweep.wanted if sweep else _ks_around(self.run.k)
            settings = sweep.settings if sweep else searching(self.settings)
            *_, sweep = sweeps(self.prepared, settings, ks, portion(progress, 0, 2))
        return sweep.score(portion(progress, 1, 2))

    @property
    def _main(self) -> Result | Sweep:
        return self.result or self.sweep or self.run


def _with_axes(result: Result, axes: Sequence[str]) -> ScatterOptions:
    names = result.columns
    known = _COMPONENTS | {name: place for place, name in enumerate(names)}
    wanted = tuple(known.get(name, len(names)) for name in axes)
    fits = len(axes) == 2 or (len(axes) == 3 and len(names) > 2)
    if not fits or not all(-min(len(names), 3) <= axis < len(names) for axis in wanted):
        raise Refusal(
            tr("The axes must be two or three of these columns: {names}.", names=listed(names))
        )
    return ScatterOptions(wanted)


def _ks_around(k: int) -> list[int]:
    """1 to 10, and on past a larger k, in longer strides if there would be very many."""
    last = min(max(10, k + max(2, k // 5)), MAX_K)
    stride = 1 + last // 41
    return sorted({*range(1, 11), *range(k % stride or stride, last + 1, stride)})
