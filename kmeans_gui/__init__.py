"""A k-means workbench. The public names load on first use, so the window starts quickly."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kmeans_gui.api import Run, assign, cluster, save, sweep
    from kmeans_gui.app import show
    from kmeans_gui.clustering.summaries.reduction import repaint
    from kmeans_gui.errors import Refusal
    from kmeans_gui.i18n.language import set_language

__version__ = "0.1.0"
__all__ = [
    "Refusal",
    "Run",
    "assign",
    "cluster",
    "repaint",
    "save",
    "set_language",
    "show",
    "sweep",
]

_HOMES = dict.fromkeys(__all__, "api") | {
    "Refusal": "errors",
    "repaint": "clustering.summaries.reduction",
    "set_language": "i18n.language",
    "show": "app",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
