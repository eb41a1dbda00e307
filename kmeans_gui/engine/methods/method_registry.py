"""The clustering methods, by name."""

from kmeans_gui.engine.methods.kmeans import KMEANS
from kmeans_gui.engine.methods.kmedians import KMEDIANS
from kmeans_gui.engine.methods.kmedoids import KMEDOIDS
from kmeans_gui.engine.methods.kmodes import KMODES
from kmeans_gui.engine.methods.kprototypes import KPROTOTYPES
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.spherical import SPHERICAL
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import mark, tr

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
