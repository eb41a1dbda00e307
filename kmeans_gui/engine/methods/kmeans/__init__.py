"""k-means: Lloyd's iteration, its accelerations and the search for the lowest J."""

from kmeans_gui.engine.distances.metric import SQUARED, Metric
from kmeans_gui.engine.methods.explainer import Explainer
from kmeans_gui.engine.methods.kmeans.lloyd import kmeans_stepper
from kmeans_gui.engine.methods.kmeans.swap_search import search_means
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.partition_start import random_partition
from kmeans_gui.engine.scores.score_registry import MEANS_SCORES
from kmeans_gui.engine.starts.start_rules import NUMERIC_STARTS
from kmeans_gui.i18n.messages import mark

KMEANS = Method(
    name="kmeans",
    title=mark("k-means"),
    objective=mark("sum of squared distances"),
    formula="Σ‖x − c‖²",
    term=mark("squared distance"),
    distances=("euclidean",),
    start_rules=(*NUMERIC_STARTS, random_partition(kmeans_stepper)),
    scores=("E", *MEANS_SCORES, "gap"),
    metric=lambda space: Metric.uniform(SQUARED, space.points.shape[1], squared=True),
    stepper=kmeans_stepper,
    search=search_means,
    explainer=Explainer(),
    can_hold=True,
)
