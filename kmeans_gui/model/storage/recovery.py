"""A copy of unsaved work, offered back after a crash."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer

from kmeans_gui.data.project.project import Project
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import Task
from kmeans_gui.model.notices import Notice, Remedy
from kmeans_gui.model.storage import preferences
from kmeans_gui.model.undo import UndoState

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace

_DELAY_MS = 1500


class Recovery(QObject):
    """Each window locks its own copy, so a copy that can be locked was left by a crash."""

    def __init__(self, model: "Workspace") -> None:
        super().__init__(model)
        self._model = model
        self._folder = preferences.folder() / "recovery"
        self._copy = self._folder / f"{os.urandom(8).hex()}.kmeans"
        self._lock = _lock_for(self._copy)
        self._kept: UndoState | None = None
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self.keep)
        model.changed.connect(self._schedule)

    def keep(self) -> None:
        """Bring the copy up to date: write it if there is unsaved work, else remove it."""
        model = self._model
        if "recovery" in model.tasks:
            self._timer.start()
        elif not model.files.unsaved:
            self._kept = None
            _remove(self._copy)
        else:
            self._kept = model.state
            with suppress(OSError):  # The save below reports it.
                self._folder.mkdir(parents=True, exist_ok=True)
            self._lock.tryLock(0)
            task = Task(
                "", partial(_save, model.files.snapshot(), self._copy), survives_cancel=True
            )
            model.tasks.start("recovery", task)

    def offer(self) -> None:
        """Offer the newest work that a crash left behind, if there is any."""
        with suppress(OSError):
            for copy in sorted(self._folder.glob("*.kmeans"), key=os.path.getmtime, reverse=True):
                if copy != self._copy and _lock_for(copy).tryLock(0):
                    remedies = (
                        Remedy(tr("Restore"), partial(self._restore, copy)),
                        Remedy(tr("Discard"), partial(_remove, copy)),
                    )
                    text = tr("kmeans-gui closed with unsaved work. It has been kept.")
                    self._model.notify(Notice(text, remedies))
                    return

    def close(self) -> None:
        self._timer.stop()
        _remove(self._copy)
        self._lock.unlock()

    def _schedule(self) -> None:
        wanted = self._model.state if self._model.files.unsaved else None
        if wanted != self._kept and not self._timer.isActive():
            self._timer.start()

    def _restore(self, copy: Path) -> None:
        from kmeans_gui.data.project.project_file import load_project

        def take_over() -> None:
            self._lock.tryLock(0)
            with suppress(OSError):
                copy.replace(self._copy)

        read = partial(load_project, copy)
        self._model.files.load(read, unsaved=True, then=take_over, wary=False)


def _save(snapshot: Callable[[Task], tuple[Project, UndoState]], path: Path, task: Task) -> None:
    from kmeans_gui.data.project.project_file import save_project

    save_project(snapshot(task)[0], path, task)


def _lock_for(copy: Path) -> QLockFile:
    lock = QLockFile(f"{copy}.lock")
    lock.setStaleLockTime(0)  # Stale when its process has gone, however old it is.
    return lock


def _remove(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()
