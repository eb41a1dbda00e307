"""The chart that compares the kinds of start."""

import numpy as np

from kmeans_gui.charts.spec import Axis, Bounds, Chart, Line, Markers, TextLabels
from kmeans_gui.clustering.starts.start_comparison import REACHED, Comparison
from kmeans_gui.data.project.start_choices import STARTS
from kmeans_gui.i18n.messages import tr


def comparison_chart(comparison: Comparison) -> Chart:
    best = np.array([[-0.5, comparison.best], [len(comparison.starts) - 0.5, comparison.best]])
    reached = comparison.xy[:, 1] <= comparison.best * REACHED
    layers = (
        Line(best, "ink", 1.0, dashed=True),
        Markers(comparison.xy[reached], "accent", opacity=0.7),
        Markers(comparison.xy[~reached], "alert", "diamond", size=8, opacity=0.7),
        TextLabels(best[1:], [tr("Best found")], "muted"),
    )
    ticks = tuple((float(x), tr(STARTS[name].title)) for x, name in enumerate(comparison.starts))
    bounds = Bounds.around(best, comparison.xy).padded(0, 0.25, 0.1)
    return Chart(tr("Final J by start"), Axis(ticks=ticks), Axis("J"), bounds, layers)
