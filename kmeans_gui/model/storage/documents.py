"""Opening, saving and exporting. What fails to open leaves the current work untouched."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from kmeans_gui.charts.scatter import ScatterOptions
from kmeans_gui.clustering.cluster_names import ClusterNames
from kmeans_gui.clustering.playback import Playback
from kmeans_gui.clustering.prepared_data import PreparedData, better_method, suited
from kmeans_gui.clustering.restore import restore
from kmeans_gui.data.features.diagnosis import costly_gaps
from kmeans_gui.data.features.matrix import BadCell
from kmeans_gui.data.project.project import NamedCentres, Project
from kmeans_gui.data.read_options import Ambiguous, ReadOptions
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.data.table.pixel_table import pixel_table
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.derived import DerivedState, derive_state
from kmeans_gui.model.notices import Notice, Remedy
from kmeans_gui.model.storage import preferences
from kmeans_gui.model.storage.recovery import Recovery
from kmeans_gui.model.undo import UndoState
from kmeans_gui.progress import Progress, unwatched

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace

PROJECT_SUFFIX = ".kmeans"
DataSource = Path | str | SourcePicture
"""A file, or what was pasted."""
_DETECT = ReadOptions()
_Stamp = tuple[int, int, int] | None
"""Tells one version of a file from another; None where there is no file."""


class _Loaded(NamedTuple):
    project: Project
    state: UndoState
    scatter_options: ScatterOptions
    derived: DerivedState
    stamp: _Stamp


class _ChangedOnDisk(Refusal):
    pass


class Files(QObject):
    """`path` is the file that the work came from or was last saved to."""

    ambiguous = Signal(object, object)
    """A source and the options tried: the user must say how to read it."""

    def __init__(self, model: "Workspace") -> None:
        super().__init__(model)
        self._model = model
        self.path: Path | None = None
        self.read_from: tuple[DataSource, ReadOptions] | None = None
        """Where the table was read from and with which options, if it can be read another way."""
        self.may_discard: Callable[[], bool] = lambda: True
        """Asked just before unsaved work would be replaced."""
        self._saved: UndoState | None = model.state
        self._staged = False
        self.example: str | None = None
        self._stamp: _Stamp = None
        self.recovery = Recovery(model)

    @property
    def unsaved(self) -> bool:
        """Settings count only in a project: trying them on an example or a table costs nothing."""
        state, saved = self._model.state, self._saved
        if saved is not None and self.project_path is None:
            saved = replace(saved, settings=state.settings, start_override=state.start_override)
        return state != saved

    @property
    def project_path(self) -> Path | None:
        return self.path if self.path and self.path.suffix.lower() == PROJECT_SUFFIX else None

    @property
    def source(self) -> Path | None:
        """The file that the table was read from or saved to, unless it has been edited since."""
        saved = self._saved
        return self.path if saved and saved.revision == self._model.state.revision else None

    def open(
        self,
        source: DataSource,
        options: ReadOptions = _DETECT,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        def refused(refusal: Refusal) -> None:
            if isinstance(refusal, Ambiguous):
                self.ambiguous.emit(source, options)
            else:
                self._model.refuse(refusal)

        def opened() -> None:
            provenance = self._model.table.provenance
            if provenance and provenance.describe() and not self.project_path:
                self.read_from = path or source, options
                self._model.changed.emit()
            then()

        path = source.absolute() if isinstance(source, Path) else None
        read = partial(_read, source, options)
        self.load(read, path, unsaved=path is None, refused=refused, then=opened, grace=0)

    def open_example(self, key: str) -> None:
        def opened() -> None:
            self.example = key

        self.load(lambda _: EXAMPLES[key].load(), grace=0.25, then=opened)

    def retranslate(self) -> None:
        """An example's title and caption are words of the product, unless they were changed."""
        if self.example and not self.unsaved and self.path is None:
            key, example, snapshot = self.example, EXAMPLES[self.example], self.snapshot()

            def translated(task: Task) -> Project:
                project = snapshot(task)[0]
                table = replace(project.table, name=tr(example.title))
                return replace(project, table=table, caption=tr(example.caption))

            self.load(translated, grace=0.25, then=lambda: setattr(self, "example", key))

    def new(self, then: Callable[[], None] = lambda: None) -> None:
        self.load(lambda _: Project(replace(Table.blank(), name=tr("Untitled"))), then=then)

    def load(
        self,
        read: Callable[[Task], Project],
        path: Path | None = None,
        *,
        unsaved: bool = False,
        refused: Callable[[Refusal], None] | None = None,
        then: Callable[[], None] = lambda: None,
        grace: float = GRACE,
        wary: bool = True,
    ) -> None:
        """Unless `wary` is off, a table that cannot be clustered is offered, not opened."""
        model = self._model
        # The user's own switches carry over to the next table, but a demonstration's do not.
        habits = ScatterOptions() if self._staged else replace(model.scatter_options, axes=None)

        def job(task: Task) -> _Loaded:
            stamp = _stamp(path)
            project = read(task)
            scatter_options = ScatterOptions.restored(project.view.get("look"), habits)
            if project.run is None and not project.view:  # A window saved its own k.
                project = replace(project, settings=suited(project.table, project.settings))
            derived, names = _restored(project, scatter_options, task)
            state = UndoState(project.settings, project.start_override, names, project.caption)
            return _Loaded(project, state, scatter_options, derived, stamp)

        def again(project: Project, **changes: Any) -> None:
            changed = project
            if changes:
                settings = replace(project.settings, **changes)
                changed = replace(project, settings=settings, start_override=None, run=None)
            self.load(lambda _: changed, path, unsaved=unsaved, then=then, wary=False)

        def done(loaded: _Loaded) -> None:
            project, derived = loaded.project, loaded.derived
            # Advice mends gaps in one click, so they are no reason to keep a table from opening.
            gappy = derived.projection and costly_gaps(derived.projection.features)
            unusable = derived.prepared is None and not gappy
            if wary and derived.refusal and unusable and project.table.rows:
                model.notify(_unusable(project, derived.refusal, partial(again, project)))
            elif not self.unsaved or self.may_discard():
                self._adopt(loaded, path, unsaved)
                then()

        model.tasks.start("open", Task(tr("Reading"), job, done, refused=refused), grace)

    def snapshot(self) -> Callable[[Task], tuple[Project, UndoState]]:
        """A job that gives the work as it is now, once whatever is being computed for it is."""
        model = self._model
        table, state, build, run = model.table, model.state, model.pending(), model.run
        in_view = run.saved() if run else None
        view = {
            "look": asdict(model.scatter_options),
            "half": model.player.half,
            "hold": model.editor.holding,
            "plain_distances": model.on_demand.plain_distances,
        }

        def job(task: Task) -> tuple[Project, UndoState]:
            built = build(task)
            settings, start_override, run = (
                built.state.settings,
                built.state.start_override,
                built.derived.run,
            )
            project = Project(
                table,
                settings,
                in_view or (run.saved() if run else None),
                state.names.of(run, task) if run else (),
                state.caption,
                view,
                state.names.namings(task),
                start_override,
            )
            return project, replace(state, settings=settings, start_override=start_override)

        return job

    def save(self, path: Path, wait: bool = False, overwrite: bool = False) -> None:
        """The user is asked first if the project's file was changed by someone else."""
        from kmeans_gui.data.project.project_file import save_project

        model = self._model
        model.tasks.wait("save")
        snapshot, document = self.snapshot(), model.document
        known = self._stamp if path.absolute() == self.path and not overwrite else None

        def job(task: Task) -> tuple[UndoState, _Stamp]:
            project, state = snapshot(task)
            if known and _stamp(path) not in (known, None):
                raise _ChangedOnDisk(
                    tr(
                        "“{name}” was changed elsewhere after you opened it, so it was not saved. "
                        "Overwrite those changes, or use Save as to keep both.",
                        name=path.name,
                    )
                )
            save_project(project, path, task)
            return state, _stamp(path)

        def done(saved: tuple[UndoState, _Stamp]) -> None:
            if model.document == document:
                self._remember(path.absolute(), *saved)
                model.changed.emit()
            model.notify(Notice(tr("Saved {name}", name=path.name), passing=True))

        def refused(refusal: Refusal) -> None:
            asks = isinstance(refusal, _ChangedOnDisk) and model.document == document
            remedy = Remedy(tr("Overwrite"), partial(self.save, path, overwrite=True))
            model.notify(Notice(str(refusal), (remedy,) if asks else (), problem=True))

        task = Task(
            tr("Saving"), job, done, refused=refused, finish_on_close=True, survives_cancel=True
        )
        model.tasks.start("save", task, GRACE)
        if wait:
            model.tasks.wait("save")

    def write(self, path: Path, job: Callable[[Progress], str | None]) -> None:
        """Run an export, whose job may return a caveat about what it wrote."""

        def done(caveat: str | None) -> None:
            self._model.notify(confirmation(tr("Saved {name}", name=path.name), caveat))

        # Each file has its own lane, so one export never cancels another.
        task = Task(tr("Exporting"), job, done, finish_on_close=True)
        self._model.tasks.start(f"export {path}", task)

    def close(self) -> None:
        self.recovery.close()

    def _adopt(self, loaded: _Loaded, path: Path | None, unsaved: bool) -> None:
        model, view = self._model, loaded.project.view
        model.editor.holding = view.get("hold") is True
        model.player.half = view.get("half", model.player.half and not self._staged) is True
        if view:
            model.on_demand.plain_distances = view.get("plain_distances") is True
        self._staged = bool(view)
        self.read_from = self.example = None
        model.adopt(loaded.project.table, loaded.state, loaded.scatter_options, loaded.derived)
        self._remember(path, None if unsaved else model.state, loaded.stamp)
        model.changed.emit()

    def _remember(self, path: Path | None, saved: UndoState | None, stamp: _Stamp) -> None:
        self.path, self._saved, self._stamp = path, saved, stamp
        if path is not None:
            preferences.add_recent(path)


def _stamp(path: Path | None) -> _Stamp:
    with suppress(OSError):
        if path is not None:
            status = path.stat()
            return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def _restored(
    project: Project, scatter_options: ScatterOptions, progress: Progress
) -> tuple[DerivedState, ClusterNames]:
    texts: tuple[str, ...] = project.cluster_names

    def start(prepared: PreparedData, _: object) -> Playback:
        nonlocal texts
        run, texts = restore(project, prepared, progress)
        return run

    derived = derive_state(
        project.table, project.run_settings, scatter_options.axes, DerivedState(), progress, start
    )
    names = ClusterNames(project.namings)
    if any(texts) and not project.namings:  # Format 1 kept no centres with its names.
        by_number = ClusterNames((NamedCentres(texts, (), ()),))
        names = names.renamed(derived.run, dict(enumerate(texts))) if derived.run else by_number
    return replace(derived, names=texts if derived.run else ()), names


def confirmation(text: str, caveat: str | None) -> Notice:
    """With a caveat it stays until it has been read."""
    return Notice(f"{text}\n{caveat}") if caveat else Notice(text, passing=True)


def preview(source: DataSource, options: ReadOptions) -> Table:
    from kmeans_gui.data.readers.reader_registry import preview_table

    if isinstance(source, Path):
        return preview_table(source, options)
    return _read(source, options, unwatched).table


def _read(source: DataSource, options: ReadOptions, progress: Progress) -> Project:
    from kmeans_gui.clustering.prepare import load
    from kmeans_gui.data.readers.typed.clipboard import parse_pasted

    if isinstance(source, Path):
        return load(source, options, progress)
    if isinstance(source, SourcePicture):
        return Project(replace(pixel_table(source, progress), name=tr("Pasted picture")))
    return Project(replace(parse_pasted(source, options, progress), name=tr("Pasted data")))


def _unusable(project: Project, refusal: Refusal, load: Callable[..., None]) -> Notice:
    remedies = [Remedy(tr("Open it anyway"), load)]
    method = better_method(project.table, project.settings)
    if method and not isinstance(refusal, BadCell):
        title = tr("Use {method}", method=tr(method.title))
        remedies.insert(
            0, Remedy(title, partial(load, method=method.name, init=method.default_start))
        )
    return Notice(str(refusal), tuple(remedies), problem=True)
