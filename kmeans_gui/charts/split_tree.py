"""The tree of a run that splits its clusters."""

import numpy as np

from kmeans_gui.charts.spec import Axis, Bounds, Chart, Layer, Line, Markers, TextLabels
from kmeans_gui.clustering.result import Result
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.i18n.messages import tr

_MOST_LABELLED = 24


def tree_chart(result: Result) -> Chart:
    """Forks run from left to right in the order made, each with the fall in J that it gave."""
    forks, k = result.prepared.method.explainer.tree(result.frames), result.k
    order = [0]
    for fork in forks:
        order.insert(order.index(fork.cluster) + 1, fork.new)
    # Working back from the leaves, `tips` holds where each cluster's branch has got to.
    leaves = np.column_stack([np.full(k, float(k)), -np.argsort(order)])
    tips = leaves.copy()
    layers: list[Layer] = []
    joints = []
    for fork in reversed(forks):
        x, pair = fork.new, (fork.cluster, fork.new)
        middle = (tips[fork.cluster, 1] + tips[fork.new, 1]) / 2
        layers += [Line(np.array([[x, middle], [x, tips[j, 1]], tips[j]]), j) for j in pair]
        tips[fork.cluster] = x, middle
        joints.append((x, middle))
    layers.append(Line(np.array([[0.5, tips[0, 1]], tips[0]]), 0))
    places = np.array(joints[::-1]).reshape(-1, 2)
    layers += [Markers(places, "ink", size=5), Markers(leaves, np.arange(k), size=11)]
    ticks: tuple[tuple[float, str], ...] = ()
    if k <= _MOST_LABELLED:
        falls = [f"−{brief(fork.SSE - sum(fork.halves))}" for fork in forks]
        layers.append(TextLabels(places, falls))
        names = [
            f"{name} (n = {size:,})" for name, size in zip(result.names, result.sizes, strict=True)
        ]
        ticks = tuple(sorted(zip(leaves[:, 1].tolist(), names, strict=True)))
    bounds = Bounds(0.5, 0.25 + 1.02 * max(k, 2), 0.3 - k, 0.7)
    x_axis, y_axis = Axis(tr("Split, with its fall in J"), whole=True), Axis(tr("Cluster"), ticks)
    if k <= _MOST_LABELLED:
        x_axis = Axis(x_axis.label, tuple((float(j), str(j)) for j in range(1, k)))
    return Chart(tr("Tree of splits"), x_axis, y_axis, bounds, tuple(layers))
