"""Qt aborts the process when it lacks a library or a display. Find that out first, and say so."""

import ctypes
import os
import sys
from pathlib import Path

from kmeans_gui.errors import Refusal

_REMEDY = (
    "On Debian or Ubuntu, run: sudo apt install libegl1 libgl1 libglib2.0-0 libdbus-1-3 "
    "libfontconfig1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_WITHOUT = "`kmeans-gui run` and `kmeans-gui sweep` need no display."


def check_platform() -> None:
    try:
        from PySide6.QtCore import QLibraryInfo
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        remedy = _REMEDY if sys.platform == "linux" else "Reinstall PySide6-Essentials."
        raise Refusal(f"Qt cannot load: {error}. {remedy}") from error
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or QApplication.instance() or chosen not in ("", "xcb"):
        return
    if os.environ.get("WAYLAND_DISPLAY") and not chosen:
        return
    if not os.environ.get("DISPLAY"):
        raise Refusal(f"There is no display. Start it on a desktop, or use ssh -X. {_WITHOUT}")
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        raise Refusal(f"Qt lacks a system library: {error}. {_REMEDY}") from error
    if not _display_answers():
        display = os.environ["DISPLAY"]
        raise Refusal(f"The display {display} does not answer. Check DISPLAY. {_WITHOUT}")


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # It stays open: a server whose last client leaves resets, and would turn Qt away meanwhile.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
