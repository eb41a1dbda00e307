"""k-medoids: PAM and FasterPAM."""

from kmeans_gui.engine.methods.kmedoids import fasterpam, pam
from kmeans_gui.engine.methods.kmedoids.medoids import Medoids
from kmeans_gui.engine.methods.kmedoids.swap_explainer import SwapExplainer
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.starts.start_rules import ROW_STARTS
from kmeans_gui.i18n.messages import mark

KMEDOIDS = Method(
    name="kmedoids",
    title=mark("k-medoids (PAM)"),
    objective=mark("sum of distances"),
    formula="Σ d(x, c)",
    term=mark("distance"),
    distances=tuple(pam.METRICS),
    start_rules=(pam.BUILD, *ROW_STARTS),
    metric=pam.medoid_metric,
    stepper=pam.Pam,
    search=fasterpam.search,
    explainer=SwapExplainer(),
    detail=Medoids,
    scale_free_distances=("gower",),
    columns=lambda distance: "mixed" if distance == "gower" else "numbers",
    centres_are_rows=True,
    takes_distance_function=True,
    caveat=pam.caveat,
)
