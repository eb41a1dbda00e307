"""Opening, saving and exporting. What fails to open leaves the current work untouched."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from kmeans_gui.analysis.scatter import Look
from kmeans_gui.analysis.study import better_method, suited
from kmeans_gui.data.examples import EXAMPLES
from kmeans_gui.data.features import BadCell
from kmeans_gui.data.origin import Ambiguous, ReadOptions
from kmeans_gui.data.project import Project
from kmeans_gui.data.table import Table
from kmeans_gui.messages import Refusal, tr
from kmeans_gui.model import preferences
from kmeans_gui.model.notices import Notice, Remedy
from kmeans_gui.model.recovery import Recovery
from kmeans_gui.model.stage import Stage, build_stage
from kmeans_gui.model.tasks import GRACE, Task
from kmeans_gui.progress import Progress, unwatched

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace

PROJECT_SUFFIX = ".kmeans"
Source = Path | str
"""A file, or pasted text."""
_DETECT = ReadOptions()
_Loaded = tuple[Project, Look, Stage]


class Files(QObject):
    """`path` is the file that the work came from or was last saved to."""

    ambiguous = Signal(object, object)
    """A source and the options tried: the user must say how to read it."""

    def __init__(self, model: "Workspace") -> None:
        super().__init__(model)
        self._model = model
        self.path: Path | None = None
        self.read_from: tuple[Source, ReadOptions] | None = None
        """Where the table was read from and with which options, if it can be read another way."""
        self.may_discard: Callable[[], bool] = lambda: True
        """Asked just before unsaved work would be replaced."""
        self._saved: tuple[object, ...] | None = model.state.work
        self._staged = False
        self._example: str | None = None
        self._revision_on_disk: int | None = None
        self.recovery = Recovery(model)

    @property
    def unsaved(self) -> bool:
        return self._model.state.work != self._saved

    @property
    def project_path(self) -> Path | None:
        return self.path if self.path and self.path.suffix.lower() == PROJECT_SUFFIX else None

    @property
    def source(self) -> Path | None:
        """The file that the table was read from or saved to, unless it has been edited since."""
        return self.path if self._model.state.revision == self._revision_on_disk else None

    def open(
        self,
        source: Source,
        options: ReadOptions = _DETECT,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        def refused(refusal: Refusal) -> None:
            if isinstance(refusal, Ambiguous):
                self.ambiguous.emit(source, options)
            else:
                self._model.refuse(refusal)

        def opened() -> None:
            origin = self._model.table.origin
            if origin and origin.describe() and not self.project_path:
                self.read_from = path or source, options
                self._model.changed.emit()
            then()

        path = source.absolute() if isinstance(source, Path) else None
        read = partial(_read, source, options)
        self.load(read, path, unsaved=path is None, refused=refused, then=opened, grace=0)

    def open_example(self, key: str) -> None:
        def opened() -> None:
            self._example = key

        self.load(lambda _: EXAMPLES[key].load(), grace=0.25, then=opened)

    def retranslate(self) -> None:
        """An example's title and caption are words of the product, unless they were changed."""
        model = self._model
        if self._example and not self.unsaved and self.path is None:
            project = replace(self.project(), caption=tr(EXAMPLES[self._example].caption))
            table = replace(model.table, name=tr(EXAMPLES[self._example].title))
            key = self._example
            self.load(
                lambda _: replace(project, table=table),
                grace=0.25,
                then=lambda: setattr(self, "_example", key),
            )

    def new(self, then: Callable[[], None] = lambda: None) -> None:
        self.load(lambda _: Project(replace(Table.blank(), name=tr("Untitled"))), then=then)

    def load(
        self,
        read: Callable[[Progress], Project],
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
        habits = Look() if self._staged else replace(model.look, axes=None)

        def job(progress: Progress) -> _Loaded:
            project = read(progress)
            look = Look.restored(project.view.get("look"), habits)
            if project.run is None:
                project = replace(project, settings=suited(project.table, project.settings))
            stage = build_stage(
                project.table, project.settings, look.axes, Stage(), progress, project.run
            )
            return project, look, stage

        def again(project: Project, **changes: Any) -> None:
            changed = replace(project, settings=replace(project.settings, **changes))
            self.load(lambda _: changed, path, unsaved=unsaved, then=then, wary=False)

        def done(loaded: _Loaded) -> None:
            project, _, stage = loaded
            if wary and stage.refusal and stage.study is None and project.table.rows:
                model.notify(_unusable(project, stage.refusal, partial(again, project)))
            elif not self.unsaved or self.may_discard():
                self._adopt(loaded, path, unsaved)
                then()

        model.tasks.start("open", Task(tr("Reading"), job, done, refused=refused), grace)

    def project(self) -> Project:
        model = self._model
        run, state = model.run, model.state
        view = {"look": asdict(model.look), "half": model.player.half, "hold": model.editor.holding}
        settings, saved = (run.settings, run.saved()) if run else (model.settings, None)
        result = model.settled_result
        names = result.given_names if result else state.names.texts
        return Project(model.table, settings, saved, names, state.caption, view)

    def save(self, path: Path, wait: bool = False) -> None:
        from kmeans_gui.data.project_file import save_project

        model = self._model
        model.tasks.wait("save")
        project, state, document = self.project(), model.state, model.document

        def done(_: None) -> None:
            if model.document == document:
                self._remember(path.absolute(), state.work, state.revision)
                model.changed.emit()
            model.notify(Notice(tr("Saved {name}", name=path.name), passing=True))

        job = partial(save_project, project, path)
        model.tasks.start("save", Task(tr("Saving"), job, done, vital=True, spared=True), GRACE)
        if wait:
            model.tasks.wait("save")

    def write(self, path: Path, job: Callable[[Progress], str | None]) -> None:
        """Run an export, whose job may return a caveat about what it wrote."""

        def done(caveat: str | None) -> None:
            self._model.notify(confirmation(tr("Saved {name}", name=path.name), caveat))

        # Each file has its own lane, so one export never cancels another.
        task = Task(tr("Exporting"), job, done, vital=True)
        self._model.tasks.start(f"export {path}", task)

    def close(self) -> None:
        self.recovery.close()

    def _adopt(self, loaded: _Loaded, path: Path | None, unsaved: bool) -> None:
        model, view = self._model, loaded[0].view
        model.editor.holding = view.get("hold") is True
        model.player.half = view.get("half", model.player.half and not self._staged) is True
        self._staged = bool(view)
        self.read_from = self._example = None
        model.adopt(*loaded)
        self._remember(path, None if unsaved else model.state.work, model.state.revision)
        model.changed.emit()

    def _remember(self, path: Path | None, work: tuple[object, ...] | None, revision: int) -> None:
        self.path, self._saved, self._revision_on_disk = path, work, revision
        if path is not None:
            preferences.add_recent(path)


def confirmation(text: str, caveat: str | None) -> Notice:
    """With a caveat it stays until it has been read."""
    return Notice(f"{text}\n{caveat}") if caveat else Notice(text, passing=True)


def preview(source: Source, options: ReadOptions) -> Table:
    from kmeans_gui.data.reader import preview_table

    if isinstance(source, Path):
        return preview_table(source, options)
    return _read(source, options, unwatched).table


def _read(source: Source, options: ReadOptions, progress: Progress) -> Project:
    from kmeans_gui.api import load
    from kmeans_gui.data.pasted import parse_pasted

    if isinstance(source, Path):
        return load(source, options, progress)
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
