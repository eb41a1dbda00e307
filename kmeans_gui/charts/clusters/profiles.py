"""The plots that describe clusters: silhouettes, profiles and category shares."""

import numpy as np

from kmeans_gui.charts.clusters.cluster_means import (
    cluster_keys,
    in_units,
    mean_z_scores,
    means_by_cluster,
    most_telling,
    numeric_features,
    opacity_of,
)
from kmeans_gui.charts.spec import (
    Axis,
    Bars,
    Bounds,
    Chart,
    Layer,
    Line,
    Markers,
    TextLabels,
)
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.scores.indices import Silhouette
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import tr

_MOST_BARS = 600
_MOST_COLUMNS = 12
_MOST_CATEGORIES = 10


def silhouette_chart(result: Result, silhouette: Silhouette, focus: int | None = None) -> Chart:
    """Each cluster's rows side by side, from the best placed to the worst."""
    scored = ~np.isnan(silhouette.values)
    values, labels = silhouette.values[scored], result.point_labels[scored]
    total, left = result.sizes.sum(), 0.0
    layers: list[Layer] = []
    ticks = []
    for cluster, size in enumerate(result.sizes):
        own = np.sort(values[labels == cluster])[::-1]
        count = min(len(own), 1 + _MOST_BARS * size // total)
        heights = own[np.linspace(0, len(own) - 1, count).round().astype(int)]
        edges = left + np.linspace(0, size, count + 1)
        boxes = np.column_stack([edges[:-1], edges[1:], heights.clip(max=0), heights.clip(min=0)])
        layers.append(Bars(boxes, np.full(count, cluster), opacity_of(cluster, focus)))
        ticks.append((left + size / 2, str(cluster + 1)))
        left += size + 0.1 * total / result.k
    mean = np.array([[0, silhouette.mean], [left, silhouette.mean]])
    layers.append(Line(mean, "ink", 1.2, dashed=True))
    value = number(silhouette.mean, 4)
    title = (
        tr("Silhouette: mean about {value}, estimated from a sample", value=value)
        if silhouette.estimated
        else tr("Silhouette: mean {value}", value=value)
    )
    bounds = Bounds(0, left, min(0, values.min()), 1).padded(0.01, 0.03, 0.03)
    x = Axis(tr("Cluster"), tuple(ticks[:: 1 + result.k // 31]))
    return Chart(title, x, Axis(tr("Silhouette")), bounds, tuple(layers))


def profile_chart(
    result: Result, focus: int | None = None, most: int = _MOST_COLUMNS, *, units: bool = False
) -> Chart | None:
    """Each cluster's means, as z-scores or in the data's `units`, for the columns that differ most.

    They keep the table's order, which means something where they are years or months.
    """
    names, numeric = result.prepared.features.names, numeric_features(result)
    if not len(numeric):
        return None
    scores = mean_z_scores(result)
    places = most_telling(result, scores, most)
    shown, heights = numeric[places], scores[:, places]
    if units:
        heights = np.column_stack([means_by_cluster(result, in_units(result, i)) for i in shown])
    level = np.nanmean(heights) if units else 0
    ends = np.array([[-0.4, level], [len(shown) - 0.6, level]])
    layers: list[Layer] = [] if units else [Line(ends, "muted", 1.0)]
    extent = [ends]
    for cluster in np.flatnonzero(result.sizes).tolist():
        xy = np.column_stack([np.arange(len(shown)), heights[cluster]])
        opacity = opacity_of(cluster, focus)
        layers.append(Line(xy, cluster, 2.0, opacity=opacity))
        layers.append(Markers(xy, np.full(len(xy), cluster), opacity=opacity))
        extent.append(xy)
    title = tr("Profile: each cluster's mean in each column")
    if len(shown) < len(numeric):
        title = tr(
            "Profile: the {shown} of {count} columns that set clusters apart most",
            shown=len(shown),
            count=len(numeric),
        )
    return Chart(
        title,
        Axis(ticks=tuple((float(x), names[feature]) for x, feature in enumerate(shown))),
        Axis(tr("Mean (data units)") if units else tr("Mean (z-score)")),
        Bounds.around(*extent).padded(0, 0.1, 0.1),
        tuple(layers),
        cluster_keys(result),
    )


def shares_chart(result: Result, feature: int, focus: int | None = None) -> Chart:
    """For one categorical feature, the share of each cluster's rows in each category."""
    features, k = result.prepared.features, result.k
    names = features.words[feature] or []
    cells = features.points[:, feature].astype(np.intp) * k + result.point_labels
    counts = np.bincount(cells, minlength=len(names) * k).reshape(-1, k)
    shown = np.sort(np.argsort(-counts.sum(axis=1), kind="stable")[:_MOST_CATEGORIES])
    shares = 100 * counts[shown] / np.maximum(result.sizes, 1)
    layers: list[Layer] = []
    labels: list[Layer] = []
    for cluster in range(k):
        left = np.arange(len(shown)) - 0.4 + 0.8 * cluster / k
        heights = shares[:, cluster]
        boxes = np.column_stack([left, left + 0.75 / k, 0 * heights, heights])
        layers.append(Bars(boxes, np.full(len(shown), cluster), opacity_of(cluster, focus)))
        if shares.size <= 16:
            tops = np.column_stack([boxes[:, :2].mean(axis=1), heights])[heights > 0]
            labels.append(TextLabels(tops, [f"{share:.0f}" for share in tops[:, 1]]))
    ticks = tuple((float(x), names[code] or tr("(blank)")) for x, code in enumerate(shown))
    title = tr("Category shares: {column}", column=features.names[feature])
    if len(shown) < len(names):
        title += " " + tr("(the commonest {shown} of {count})", shown=len(shown), count=len(names))
    return Chart(
        title,
        Axis(ticks=ticks),
        Axis(tr("Rows (%)")),
        Bounds(-0.55, len(shown) - 0.45, 0, 120),
        (*layers, *labels),
        cluster_keys(result),
        grid_title=tr("Category shares"),
    )
