"""The clustering methods, by name."""

from kmeans_gui.engine.lloyd import kmeans_stepper
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.metric import SQUARED, Metric
from kmeans_gui.messages import mark

KMEANS = Method(
    name="kmeans",
    title=mark("k-means"),
    objective=mark("sum of squared distances"),
    formula="Σ‖x − c‖²",
    term=mark("squared distance"),
    centre_kind="mean",
    distances=("euclidean",),
    starts=("kmeans++", "first", "random", "box", "farthest", "partition", "best"),
    scores=("E", "b", "b_over_w", "silhouette", "calinski_harabasz", "davies_bouldin", "gap"),
    metric=lambda problem: Metric.uniform(SQUARED, problem.points.shape[1], squared=True),
    stepper=kmeans_stepper,
)

METHODS: dict[str, Method] = {method.name: method for method in (KMEANS,)}
