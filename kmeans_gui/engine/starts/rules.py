"""The starts, by name."""

from kmeans_gui.engine.methods.method_registry import METHODS
from kmeans_gui.engine.search import search
from kmeans_gui.engine.starts.start_rules import Start
from kmeans_gui.i18n.messages import mark

STARTS = {start.name: start for method in METHODS.values() for start in method.start_rules}
STARTS["best"] = Start("best", mark("Best found"), True, lambda *args: search(*args).centres)
