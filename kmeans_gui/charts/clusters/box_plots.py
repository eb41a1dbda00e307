"""Tukey's box plots by cluster: quartiles, whiskers to 1.5 IQR, and the values beyond them."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.clusters.cluster_means import (
    by_cluster,
    cluster_keys,
    cluster_ticks,
    in_units,
    mean_z_scores,
    most_telling,
    numeric_features,
    opacity_of,
    standardised,
)
from kmeans_gui.charts.spec import Area, Axis, Bounds, Chart, Layer, Line, Markers
from kmeans_gui.clustering.result import Result
from kmeans_gui.i18n.messages import tr

_MOST_BOXES = 48
_MOST_OUTLIERS = 40
"""For one box. More are thinned evenly, keeping the least and the greatest."""


def box_chart(result: Result, feature: int, focus: int | None = None) -> Chart:
    """One numeric feature, in the data's units."""
    name, values = result.prepared.features.names[feature], in_units(result, feature)
    return Chart(
        tr("{column} by cluster", column=name),
        Axis(tr("Cluster"), cluster_ticks(result)),
        Axis(name),
        _bounds(result.k, [values]),
        tuple(_boxes(result, values, np.arange(result.k, dtype=float), 0.6, focus)),
    )


def all_boxes_chart(result: Result, focus: int | None = None) -> Chart:
    """The numeric features side by side, as z-scores; of many, those that differ most."""
    features, k = result.prepared.features, result.k
    shown = telling_features(result, max(1, _MOST_BOXES // k))
    columns = [standardised(features.points[:, i], features.points[:, i]) for i in shown]
    offsets = 0.8 * ((np.arange(k) + 0.5) / k - 0.5)
    layers = [
        layer
        for x, values in enumerate(columns)
        for layer in _boxes(result, values, x + offsets, 0.64 / k, focus)
    ]
    title, count = tr("Box plots by cluster"), len(numeric_features(result))
    if len(shown) < count:
        title = some_columns_note(len(shown), count)
    ticks = tuple((float(x), features.names[feature]) for x, feature in enumerate(shown))
    bounds = _bounds(len(shown), columns)
    return Chart(
        title,
        Axis(ticks=ticks),
        Axis(tr("Value (z-score)")),
        bounds,
        tuple(layers),
        cluster_keys(result),
    )


def telling_features(result: Result, most: int) -> list[int]:
    """The numeric features that set the clusters apart most, in the table's order."""
    places = most_telling(result, mean_z_scores(result), most)
    return [int(feature) for feature in numeric_features(result)[places]]


def some_columns_note(shown: int, count: int) -> str:
    return tr(
        "The {shown} of {count} columns that set clusters apart most", shown=shown, count=count
    )


def _bounds(groups: int, columns: Sequence[Floats]) -> Bounds:
    low, high = min(map(np.min, columns)), max(map(np.max, columns))
    return Bounds.around(np.array([[-0.5, low], [groups - 0.5, high]])).padded(0, 0.05, 0.05)


def _boxes(
    result: Result, values: Floats, places: Floats, width: float, focus: int | None
) -> list[Layer]:
    return [
        layer
        for j, own in enumerate(by_cluster(result, values))
        if len(own)
        for layer in _box(own, float(places[j]), width / 2, j, opacity_of(j, focus))
    ]


def _box(values: Floats, x: float, half: float, cluster: int, opacity: float) -> list[Layer]:
    lower, median, upper = np.quantile(values, (0.25, 0.5, 0.75))
    reach = 1.5 * (upper - lower)
    within = (values >= lower - reach) & (values <= upper + reach)
    low, high = min(values[within].min(), lower), max(values[within].max(), upper)
    box = Bounds(x - half, x + half, lower, upper).corners[[0, 1, 2, 3, 0]]
    gap = (np.nan, np.nan)
    whiskers = np.array([gap, (x, lower), (x, low), gap, (x, upper), (x, high)])
    beyond = np.unique(values[~within])
    beyond = beyond[np.linspace(0, len(beyond) - 1, min(len(beyond), _MOST_OUTLIERS), dtype=int)]
    dots = np.column_stack([np.full(len(beyond), x), beyond])
    return [
        Area(box, cluster, 0.4 * opacity),
        Line(np.vstack([box, whiskers]), cluster, 1.3, opacity=opacity),
        Line(np.array([(x - half, median), (x + half, median)]), "ink", 1.8, opacity=opacity),
        Markers(dots, np.full(len(dots), cluster), size=5.5, opacity=opacity),
    ]
