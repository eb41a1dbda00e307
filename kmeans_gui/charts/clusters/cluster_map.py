"""The scatter of a result, without its history: outlined clusters, row names and loadings."""

from dataclasses import replace
from typing import Literal

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.clusters.cluster_means import by_cluster, cluster_keys, opacity_of
from kmeans_gui.charts.geometry.enclosures import convex_hull, normal_ellipse
from kmeans_gui.charts.projections.pca import components_of
from kmeans_gui.charts.projections.projection import COMPONENT_1, COMPONENT_2, Axes, Projection
from kmeans_gui.charts.scatter import positions, result_title, row_names
from kmeans_gui.charts.spec import (
    Area,
    Bounds,
    Chart,
    Cloud,
    Layer,
    LegendEntry,
    Line,
    Stars,
    TextLabels,
)
from kmeans_gui.clustering.result import Result
from kmeans_gui.i18n.messages import tr

Outline = Literal["hulls", "ellipses"]

_OUTLINES = {"hulls": convex_hull, "ellipses": normal_ellipse}
_MOST_NAMED_UNASKED = 60
_MOST_ARROWS = 12
_ARROW_REACH = 0.85
"""The longest arrow's share of the way to the edge of the points."""


def cluster_map(
    result: Result,
    outline: Outline | None = "hulls",
    focus: int | None = None,
    *,
    axes: Axes | None = None,
    names: bool | None = None,
) -> Chart:
    """`names` is as `ScatterOptions.row_names`."""
    projection = Projection.of(result.prepared.features, axes and axes[:2])
    layers: list[Layer] = []
    bounds = projection.bounds
    if outline:
        for cluster, members in enumerate(by_cluster(result, projection.xy)):
            if len(members):
                edge, opacity = _OUTLINES[outline](members), opacity_of(cluster, focus)
                layers.append(Area(edge, cluster, 0.12 * opacity))
                layers.append(Line(edge, cluster, 1.2, opacity=0.8 * opacity))
                bounds = Bounds.around(bounds.corners, edge)
    labels = row_names(projection, names, _MOST_NAMED_UNASKED)
    cloud = Cloud(projection.xy, result.point_labels, focus=focus)
    stars = Stars(positions(projection, result, result.frame))
    if labels:
        cloud = replace(cloud, fixed_size=min(cloud.size, 7.5))
    layers += [cloud, stars, *labels]
    margin = 0.09 if labels else 0.04
    return Chart(
        result_title(result),
        projection.x,
        projection.y,
        Bounds.around(bounds.corners, stars.xy).padded(margin, 0.07, 0.07),
        tuple(layers),
        (*cluster_keys(result), LegendEntry(tr("Centre"), "muted", "star")),
    )


def has_loadings(result: Result) -> bool:
    features = result.prepared.features
    return len(features.columns) > 1 and result.has_coordinates and not features.categorical.any()


def biplot(result: Result, focus: int | None = None, *, names: bool | None = None) -> Chart:
    """The first two principal components, with an arrow for each column's loadings on them.

    The arrows share one scale, chosen to fill the plot. Of many, only the longest are drawn.
    """
    features = result.prepared.features
    chart = cluster_map(result, None, focus, axes=(COMPONENT_1, COMPONENT_2), names=names)
    loadings = components_of(features).directions.T
    lengths = np.hypot(*loadings.T)
    shown = np.argsort(-lengths, kind="stable")[: min(_MOST_ARROWS, np.count_nonzero(lengths))]
    left, right, bottom, top = chart.bounds
    room = np.where(loadings[shown] < 0, (left, bottom), (right, top))
    tips = loadings[shown] * _ARROW_REACH / (loadings[shown] / room).max()
    title = tr("Clusters on the principal components, with each column's loadings")
    if len(loadings) > _MOST_ARROWS:
        title = tr(
            "Clusters on the principal components, with the {shown} largest of {count} loadings",
            shown=len(shown),
            count=len(loadings),
        )
    arrows = Line(_arrows(tips, 0.02 * max(chart.bounds.width, chart.bounds.height)), "ink", 1.3)
    labels = TextLabels(tips, [features.names[index] for index in shown], bold=True)
    cloud, stars, *rows = chart.layers
    # The angles between the arrows are true only if the axes share a scale.
    return replace(chart, title=title, layers=(cloud, arrows, stars, labels, *rows), aspect=1.0)


def _arrows(tips: Floats, head: float) -> Floats:
    """From the origin to each of (m, 2) tips, as one line with breaks."""
    lengths = np.hypot(*tips.T)[:, None]
    back = tips / lengths * np.minimum(head, lengths / 2)
    aside = 0.4 * back[:, ::-1] * (1, -1)
    gap = np.nan * tips
    corners = [0 * tips, tips, gap, tips - back + aside, tips, tips - back - aside, gap]
    return np.stack(corners, axis=1).reshape(-1, 2)
