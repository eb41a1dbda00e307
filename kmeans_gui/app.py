"""Starting the window, as a program of its own or from Python."""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kmeans_gui.ui.platform_check import check_platform

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from kmeans_gui.ui.window.main_window import MainWindow

_open_windows: set["MainWindow"] = set()


def launch(file: str | None = None) -> int:
    """Run the window until it is closed."""
    application = qt_application()
    window = open_window(file)
    window.model.warm_up_soon()
    application.exec()
    window.deleteLater()
    return 0


def open_window(file: str | None = None) -> "MainWindow":
    """The window as the program shows it, in a Qt application that is the program's own."""
    # Loading makes many objects and no garbage, and later collections need not look at them.
    gc.disable()
    from kmeans_gui.model.excepthook import report_faults
    from kmeans_gui.ui.window.main_window import MainWindow

    # Each call from Qt into Python waits this long for a busy worker; the default is 5 ms.
    sys.setswitchinterval(0.0002)
    window = MainWindow(example=None if file else "homework")
    report_faults(window.model)
    window.show()
    if file:
        window.model.files.open(Path(file), then=window.model.files.recovery.offer)
    else:
        window.model.files.recovery.offer()
    gc.freeze()
    # A full collection stops every thread, and importing a compiler would set off several.
    gc.set_threshold(700, 10, 300)
    gc.enable()
    return window


def show(data: Any = None, k: int | None = None, init: Any = None, **options: Any) -> "MainWindow":
    """Open the window on an array, a DataFrame or a file, with the options of `cluster`.

    In IPython, or where a Qt application exists already, it returns at once. In a plain script
    it returns when the window has been closed.
    """
    from kmeans_gui.clustering.prepare import prepare

    project = None if data is None else prepare(data, k, init, default_k=3, **options)
    check_platform()
    from PySide6.QtWidgets import QApplication

    hosted = QApplication.instance() is not None and not _is_ours()
    application = qt_application()
    from kmeans_gui.ui.window.main_window import MainWindow

    window = MainWindow(example="homework" if project is None else None)
    if project is not None:
        path = Path(data).absolute() if isinstance(data, str | Path) else None
        window.model.files.load(lambda _: project, path, wary=False)
        window.model.tasks.wait("open")
    window.show()
    _open_windows.add(window)
    _open_windows.intersection_update({other for other in _open_windows if other.isVisible()})
    ipython = sys.modules.get("IPython")
    if shell := ipython and ipython.get_ipython():
        shell.enable_gui("qt")
    elif not hosted:
        application.exec()
    return window


def _is_ours() -> bool:
    """An application left by an earlier `show` has no event loop running for the next."""
    return qt_application().objectName() == "kmeans-gui" and not any(
        window.isVisible() for window in _open_windows
    )


def qt_application() -> "QApplication":
    check_platform()
    from PySide6.QtWidgets import QApplication

    if isinstance(running := QApplication.instance(), QApplication):
        return running
    application = QApplication(["kmeans-gui"])
    application.setObjectName("kmeans-gui")
    application.setStyle("Fusion")
    return application
