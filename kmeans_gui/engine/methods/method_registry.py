"""The clustering methods, by name."""

from kmeans_gui.engine.distances import named
from kmeans_gui.engine.distances.metric import SQUARED, Metric
from kmeans_gui.engine.methods import kprototypes, relocation
from kmeans_gui.engine.methods.kmeans.lloyd import kmeans_stepper
from kmeans_gui.engine.methods.kmeans.swap_search import search_means
from kmeans_gui.engine.methods.kmedians import Medians
from kmeans_gui.engine.methods.kmedoids import fasterpam, pam
from kmeans_gui.engine.methods.kmodes import mode_search
from kmeans_gui.engine.methods.kmodes.modes import Modes
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.spherical import Directions
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import mark, tr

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
    search=search_means,
)

KMEDIANS = Method(
    name="kmedians",
    title=mark("k-medians"),
    objective=mark("sum of Manhattan distances"),
    formula="Σ‖x − c‖₁",
    term=mark("Manhattan distance"),
    centre_kind="median",
    distances=("manhattan",),
    starts=KMEANS.starts,
    scores=("silhouette",),
    metric=named.manhattan,
    stepper=Medians,
    search=relocation.search,
)

SPHERICAL = Method(
    name="spherical",
    title=mark("Spherical k-means"),
    objective=mark("sum of cosine distances"),
    formula="Σ(1 − cos(x, c))",
    term=mark("cosine distance"),
    centre_kind="direction",
    distances=("cosine",),
    starts=KMEANS.starts,
    scores=("silhouette",),
    metric=named.cosine,
    stepper=Directions,
    search=relocation.search,
)

KMEDOIDS = Method(
    name="kmedoids",
    title=mark("k-medoids (PAM)"),
    objective=mark("sum of distances"),
    formula="Σ d(x, c)",
    term=mark("distance"),
    centre_kind="medoid",
    distances=tuple(pam.METRICS),
    starts=("build", "kmeans++", "first", "random", "farthest", "best"),
    scores=("silhouette",),
    metric=pam.medoid_metric,
    stepper=pam.Pam,
    search=fasterpam.search,
    default_start="build",
    columns=lambda distance: "mixed" if distance == "gower" else "numbers",
    takes_distance_function=True,
    caveat=pam.caveat,
)

KMODES = Method(
    name="kmodes",
    title=mark("k-modes"),
    objective=mark("number of mismatches"),
    formula="Σ[x ≠ c]",
    term=mark("mismatches"),
    centre_kind="mode",
    distances=("matching",),
    starts=("cao", "huang", "kmeans++", "first", "random", "farthest", "best"),
    scores=("silhouette",),
    metric=named.matching,
    stepper=Modes,
    search=mode_search.search,
    default_start="cao",
    columns=lambda _distance: "categories",
)

KPROTOTYPES = Method(
    name="kprototypes",
    title=mark("k-prototypes"),
    objective=mark("sum of squared distances and γ × mismatches"),
    formula="Σ(‖x − c‖² + γ[x ≠ c])",
    term=mark("squared distance + γ × mismatches"),
    centre_kind="prototype",
    distances=("mixed",),
    starts=("kmeans++", "cao", "huang", "first", "random", "farthest", "partition", "best"),
    scores=("silhouette",),
    metric=kprototypes.mixed_metric,
    stepper=kprototypes.Prototypes,
    search=relocation.search,
    columns=lambda _distance: "mixed",
    default_gamma=kprototypes.default_gamma,
)

METHODS: dict[str, Method] = {
    method.name: method for method in (KMEANS, KMEDIANS, SPHERICAL, KMEDOIDS, KMODES, KPROTOTYPES)
}

DISTANCES = {
    "euclidean": mark("Euclidean"),
    "manhattan": mark("Manhattan"),
    "cosine": mark("Cosine"),
    "gower": mark("Gower"),
    "matching": mark("Matching"),
    "mixed": mark("Euclidean and matching"),
}


def method_named(name: str) -> Method:
    if name not in METHODS:
        names = ", ".join(METHODS)
        raise Refusal(
            tr("There is no method “{name}”. Choose from {names}.", name=name, names=names)
        )
    return METHODS[name]
