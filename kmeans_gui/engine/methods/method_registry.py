"""The clustering methods, by name."""

from dataclasses import replace

from kmeans_gui.engine.methods.bisecting import BISECTING
from kmeans_gui.engine.methods.fuzzy import FUZZY
from kmeans_gui.engine.methods.kmeans import KMEANS
from kmeans_gui.engine.methods.kmedians import KMEDIANS
from kmeans_gui.engine.methods.kmedoids import KMEDOIDS
from kmeans_gui.engine.methods.kmodes import KMODES
from kmeans_gui.engine.methods.kprototypes import KPROTOTYPES
from kmeans_gui.engine.methods.manhattan_means import MANHATTAN_MEANS
from kmeans_gui.engine.methods.method import BATCH, Method
from kmeans_gui.engine.methods.sequential import sequential
from kmeans_gui.engine.methods.spherical import SPHERICAL
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import mark, tr

UPDATES = {BATCH: mark("Batch"), "sequential": mark("Sequential")}

_VARIANTS = {
    (batch.name, distance, update): replace(
        batch if update == BATCH else sequential(batch),
        distances=("euclidean", "manhattan"),
        updates=tuple(UPDATES),
    )
    for distance, batch in (("euclidean", KMEANS), ("manhattan", MANHATTAN_MEANS))
    for update in UPDATES
}
"""The forms of a method whose distance or update changes its steps, by name, distance, update."""

METHODS: dict[str, Method] = {
    method.name: method
    for method in (
        _VARIANTS["kmeans", "euclidean", BATCH],
        KMEDIANS,
        SPHERICAL,
        KMEDOIDS,
        KMODES,
        KPROTOTYPES,
        FUZZY,
        BISECTING,
    )
}

DISTANCES = {
    "euclidean": mark("Euclidean"),
    "manhattan": mark("Manhattan"),
    "cosine": mark("Cosine"),
    "gower": mark("Gower"),
    "matrix": mark("Distance matrix"),
    "matching": mark("Matching"),
    "mixed": mark("Euclidean and matching"),
}


def method_named(name: str, distance: object = None, update: str = BATCH) -> Method:
    """The method, in its form for this distance and update."""
    if name not in METHODS:
        names = ", ".join(METHODS)
        raise Refusal(
            tr("There is no method “{name}”. Choose from {names}.", name=name, names=names)
        )
    method = METHODS[name]
    if update not in method.updates:
        raise Refusal(
            tr(
                "{method} cannot use that update. Choose one of: {names}.",
                method=tr(method.title),
                names=", ".join(method.updates),
            )
        )
    return _VARIANTS.get((name, str(distance or method.distances[0]), update), method)
