"""Fuzzy c-means: every row belongs to every cluster, by a share called its membership."""

from kmeans_gui.engine.methods.fuzzy.cmeans import CMeans
from kmeans_gui.engine.methods.fuzzy.fuzzy_search import search_fuzzy
from kmeans_gui.engine.methods.fuzzy.membership_explainer import MembershipExplainer
from kmeans_gui.engine.methods.kmeans import KMEANS
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.scores.score_registry import ANY_DISTANCE_SCORES
from kmeans_gui.i18n.messages import mark

FUZZY = Method(
    name="fuzzy",
    title=mark("Fuzzy c-means"),
    objective=mark("sum of squared distances, weighted by membership"),
    formula="Σ uᵐ‖x − c‖²",
    term=mark("weighted squared distance"),
    distances=("euclidean",),
    start_rules=KMEANS.start_rules,
    scores=(*ANY_DISTANCE_SCORES, "partition_coefficient"),
    metric=KMEANS.metric,
    stepper=CMeans,
    search=search_fuzzy,
    explainer=MembershipExplainer(),
    default_fuzziness=2.0,
)
