"""Why the centre is the mean: moving centres while each point keeps its cluster."""

from dataclasses import replace

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.spec import Axis, Bounds, Chart, Line, Markers, TextLabels
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.frames import Phase
from kmeans_gui.i18n.formatting import brief, number
from kmeans_gui.i18n.messages import tr


def can_hold(result: Result) -> bool:
    """Only after an update, when the centres are the means of their clusters."""
    return result.prepared.method.can_hold and result.frame.phase is Phase.UPDATE


def held(result: Result, centres: Floats) -> Result:
    """The result with its centres moved and its labels as they were."""
    J = float(result.prepared.problem.costs(centres, result.point_labels).sum())
    frames = (*result.frames[:-1], replace(result.frame, centres=centres, J=J))
    return replace(result, frames=frames, stop=None)


def is_held(result: Result) -> bool:
    return result.frame is not result.history.frames[result.index]


def derivation(result: Result) -> str:
    """J for centres c, as its value at the means m plus a term that is never negative."""
    least = result.history.frames[result.index].J
    return tr(
        "With the assignment held, Σ‖x − c‖² = Σ‖x − m‖² + n‖c − m‖² in each cluster, because "
        "Σ(x − m) = 0 about the mean m. So J = {least} + {extra} = {J}, and is least at c = m.",
        least=number(least, 4),
        extra=number(max(result.J - least, 0), 4),
        J=number(result.J, 4),
    )


def bowl_chart(result: Result) -> Chart:
    """J as the most displaced centre moves along the line through its mean."""
    means = result.history.frames[result.index]
    squares = ((result.frame.centres - means.centres) ** 2).sum(axis=1)
    cluster = int(squares.argmax())
    size, distance = result.sizes[cluster], np.sqrt(squares[cluster])
    floor = result.J - size * squares[cluster]
    reach = max(1.15 * distance, 2 * np.sqrt(means.J / len(result.point_labels))) or 1.0
    along = np.linspace(-reach, reach, 61)
    bowl = np.column_stack([along, floor + size * along**2])
    ends = np.array([[distance, result.J], [0, floor]])
    layers = (
        Line(bowl, cluster),
        Markers(ends[1:], "ink", size=11, hollow=True),
        Markers(ends[:1], np.array([cluster]), "star", size=20),
        TextLabels(ends[:1], [f"J = {brief(result.J)}"], bold=True),
        TextLabels(ends[1:], [tr("mean")]),
    )
    title = tr("J with the assignment held")
    x = Axis(tr("Distance of centre {cluster} from its mean", cluster=cluster + 1))
    return Chart(title, x, Axis("J"), Bounds.around(bowl).padded(0.05, 0.2, 0.15), layers)
