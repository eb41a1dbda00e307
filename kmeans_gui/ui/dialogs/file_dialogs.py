"""Asking for a file to open or to write."""

import re
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.storage import preferences
from kmeans_gui.model.storage.documents import PROJECT_SUFFIX
from kmeans_gui.model.workspace import Workspace


def to_open(parent: QWidget) -> Path | None:
    from kmeans_gui.data.readers.reader_registry import SUFFIXES

    patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, PROJECT_SUFFIX))
    known, anything = tr("Tables, pictures and projects"), tr("All files")
    kinds = f"{known} ({patterns});;{anything} (*)"
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open"), str(_folder()), kinds)
    return _remembered(Path(name)) if name else None


def to_save(parent: QWidget, model: Workspace, ending: str, *suffixes: str) -> Path | None:
    """The suggested name is the data's with `ending`, so it is never the input file's own."""
    from kmeans_gui.export.formats import FORMATS

    source = model.files.path
    stem = source.name.split(".")[0] if source else re.sub(r'[\\/:*?"<>|]', "", model.table.name)
    kinds = {f"{tr(FORMATS[suffix].title)} (*{suffix})": suffix for suffix in suffixes}
    suggested = _folder() / f"{stem or 'kmeans'}{ending}{suffixes[0]}"
    name, kind = QFileDialog.getSaveFileName(parent, tr("Save"), str(suggested), ";;".join(kinds))
    if not name:
        return None
    path = Path(name)
    # Another format's suffix is taken at its word: it is written, or refused by name.
    if path.suffix.lower() not in (suffixes if PROJECT_SUFFIX in suffixes else FORMATS):
        # The dialog asked about replacing the name as typed, which this is not.
        path = path.with_name(path.name + kinds.get(kind, suffixes[0]))
        if path.exists() and not _may_replace(parent, path):
            return None
    return _remembered(path)


def _may_replace(parent: QWidget, path: Path) -> bool:
    question = tr("“{name}” exists already. Replace it?", name=path.name)
    return QMessageBox.question(parent, tr("Save"), question) == QMessageBox.StandardButton.Yes


def _folder() -> Path:
    return Path(preferences.text("folder", str(Path.cwd())))


def _remembered(path: Path) -> Path:
    preferences.store().setValue("folder", str(path.parent))
    return path
