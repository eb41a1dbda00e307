"""k-modes, for categories."""

from kmeans_gui.engine.distances import named
from kmeans_gui.engine.methods.kmodes import mode_search
from kmeans_gui.engine.methods.kmodes.modes import CAO, HUANG, Modes
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.starts.start_rules import ROW_STARTS
from kmeans_gui.i18n.messages import mark

KMODES = Method(
    name="kmodes",
    title=mark("k-modes"),
    objective=mark("number of mismatches"),
    formula="Σ[x ≠ c]",
    term=mark("mismatches"),
    centre_kind="mode",
    distances=("matching",),
    start_rules=(CAO, HUANG, *ROW_STARTS),
    scores=("silhouette",),
    metric=named.matching,
    stepper=Modes,
    search=mode_search.search,
    columns=lambda _distance: "categories",
)
