"""k-modes, for categories."""

from kmeans_gui.engine.distances import named
from kmeans_gui.engine.methods.explainer import Explainer
from kmeans_gui.engine.methods.kmodes import mode_search
from kmeans_gui.engine.methods.kmodes.modes import CAO, HUANG, Modes
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.starts.start_rules import ROW_STARTS
from kmeans_gui.i18n.messages import mark


class ModeExplainer(Explainer):
    update_sentence = mark("Each centre took the commonest values of its points.")


KMODES = Method(
    name="kmodes",
    title=mark("k-modes"),
    objective=mark("number of mismatches"),
    formula="Σ[x ≠ c]",
    term=mark("mismatches"),
    distances=("matching",),
    start_rules=(CAO, HUANG, *ROW_STARTS),
    metric=named.matching,
    stepper=Modes,
    search=mode_search.search,
    explainer=ModeExplainer(),
    columns=lambda _distance: "categories",
)
