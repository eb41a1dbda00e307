"""What is remembered from one session to the next."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_MOST_RECENT = 10


def store() -> QSettings:
    return QSettings(str(folder() / "preferences.ini"), QSettings.Format.IniFormat)


def folder() -> Path:
    """Where the preferences, the log and recovered work are kept."""
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(base) / "kmeans-gui"


def text(key: str, default: str = "") -> str:
    return str(store().value(key, default))


def recent() -> list[Path]:
    return [Path(line) for line in text("recent").splitlines()]


def add_recent(path: Path) -> None:
    paths = list(dict.fromkeys([path, *recent()]))[:_MOST_RECENT]
    store().setValue("recent", "\n".join(map(str, paths)))
