"""k-prototypes: k-means on the numbers and k-modes on the categories, weighed by γ."""

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances.metric import MISMATCH, SQUARED, Metric
from kmeans_gui.engine.distances.pairwise import gather
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.grouping import mean
from kmeans_gui.engine.methods.centre_update import PerClusterUpdate
from kmeans_gui.engine.methods.explainer import Explainer
from kmeans_gui.engine.methods.kmodes.modes import CAO, HUANG, Categories
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.partition_start import random_partition
from kmeans_gui.engine.methods.relocation import RelocationSearch
from kmeans_gui.engine.starts.start_rules import KMEANS_PLUS_PLUS, ROW_STARTS
from kmeans_gui.i18n.messages import mark


def default_gamma(space: MetricSpace) -> float:
    """Half the mean standard deviation of the numbers; 1 if there are none, or none varies."""
    numbers = space.points[:, ~space.categorical]
    spread = float((numbers - numbers[0]).std(axis=0).mean()) if numbers.size else 0
    return spread / 2 or 1.0


def mixed_metric(space: MetricSpace) -> Metric:
    assert space.gamma is not None
    kinds = np.where(space.categorical, MISMATCH, SQUARED).astype(np.int8)
    return Metric(kinds, np.where(space.categorical, space.gamma, 1.0), squared=True)


class Prototypes(PerClusterUpdate):
    def centre(self, rows: Rows) -> Floats:
        categories = self.space.cached(Categories)
        prototype = mean(gather(self.space, rows))
        prototype[categories.columns] = categories.modes(rows)
        return prototype


class PrototypeExplainer(Explainer):
    update_sentence = mark("Each centre took the means and commonest values of its points.")


KPROTOTYPES = Method(
    name="kprototypes",
    title=mark("k-prototypes"),
    objective=mark("sum of squared distances and γ × mismatches"),
    formula="Σ(‖x − c‖² + γ[x ≠ c])",
    term=mark("squared distance + γ × mismatches"),
    distances=("mixed",),
    start_rules=(KMEANS_PLUS_PLUS, CAO, HUANG, *ROW_STARTS[1:], random_partition(Prototypes)),
    metric=mixed_metric,
    stepper=Prototypes,
    search=RelocationSearch(Prototypes),
    explainer=PrototypeExplainer(),
    columns=lambda _distance: "mixed",
    default_gamma=default_gamma,
)
