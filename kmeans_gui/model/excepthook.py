"""An unexpected exception is logged and reported, and the user's work is kept."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from kmeans_gui import __version__
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.notices import Notice
from kmeans_gui.model.storage import preferences
from kmeans_gui.model.workspace import Workspace


def report_faults(model: Workspace) -> None:
    log = preferences.folder() / "errors.log"
    seen: set[str] = set()

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        text = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting would recur with every repaint that its own notice causes.
        if text in seen:
            return
        seen.add(text)
        sys.__excepthook__(kind, error, trace)
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                print(
                    f"{datetime.now():%Y-%m-%d %H:%M:%S} kmeans-gui {__version__}\n{text}",
                    file=file,
                )
        model.files.recovery.keep()
        message = tr(
            "Something went wrong inside kmeans-gui ({error}). Your work is kept. "
            "The details are in {log}.",
            error=kind.__name__,
            log=log,
        )
        model.notify(Notice(message, problem=True))

    sys.excepthook = hook
