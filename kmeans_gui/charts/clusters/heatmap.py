"""The centres as a grid of shaded cells: a column for each cluster and a row for each feature."""

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.clusters.cluster_means import (
    cluster_ticks,
    means_by_cluster,
    most_telling,
)
from kmeans_gui.charts.spec import Axis, Bounds, Chart, Layer, Line, Tiles
from kmeans_gui.clustering.result import Result
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.i18n.messages import tr

_MOST_ROWS = 25
_DEEPEST = 2
"""The z-score, either side of 0, that has the deepest shade."""


def heatmap_chart(result: Result, focus: int | None = None, most: int = _MOST_ROWS) -> Chart:
    """A cell gives the centre in the data's units, and is shaded by its z-score."""
    features, k = result.prepared.features, result.k
    numeric, centres = result.centre_z_scores(), result.centres
    cells = [
        (np.nan_to_num(numeric[feature]), [brief(x).replace("-", "−") for x in centres[:, feature]])
        if feature in numeric
        else _modes(result, feature)
        for feature in range(len(features.columns))
    ]
    scores = np.column_stack([z_scores for z_scores, _ in cells])
    shown = most_telling(result, scores, most)
    x, y = (grid.ravel() for grid in np.meshgrid(np.arange(k), np.arange(len(shown))[::-1]))
    boxes = np.column_stack([x - 0.5, x + 0.5, y - 0.5, y + 0.5])
    texts = [text for feature in shown for text in cells[feature][1]]
    grid = Bounds(-0.5, k - 0.5, -0.5, len(shown) - 0.5)
    key = grid._replace(left=grid.right + 0.03 * k, right=grid.right + 0.11 * k)
    layers: list[Layer] = [Tiles(boxes, scores[:, shown].T.ravel() / _DEEPEST, texts), _key(key)]
    if focus is not None:
        column = grid._replace(left=focus - 0.5, right=focus + 0.5).corners
        layers.append(Line(column[[0, 1, 2, 3, 0]], "ink"))
    title = tr("Cluster centres, shaded by z-score")
    if len(shown) < len(cells):
        title = tr(
            "Cluster centres in the {shown} of {count} columns that set them apart most",
            shown=len(shown),
            count=len(cells),
        )
    names = tuple((float(y), features.names[index]) for y, index in enumerate(shown[::-1]))
    across = Axis(tr("Cluster"), (*cluster_ticks(result), (key.left + key.width / 2, "z")))
    return Chart(title, across, Axis(ticks=names), grid._replace(right=key.right), tuple(layers))


def _modes(result: Result, feature: int) -> tuple[Floats, list[str]]:
    """Each centre's category with its share, and its z-score as a column of 0 and 1."""
    features = result.prepared.features
    values, words = features.points[:, feature].astype(np.intp), features.words[feature] or []
    codes = result.places_in(result.frame)[:, feature].round().astype(np.intp)
    own = np.nan_to_num(means_by_cluster(result, 1.0 * (values == codes[result.point_labels])))
    overall = np.bincount(values, minlength=len(words))[codes] / len(values)
    deviations = np.sqrt(overall * (1 - overall))
    names = (words[code] or tr("(blank)") for code in codes)
    texts = [f"{name} ({share:.0%})" for name, share in zip(names, own, strict=True)]
    return (own - overall) / np.where(deviations, deviations, np.inf), texts


def _key(place: Bounds) -> Tiles:
    steps = np.arange(-_DEEPEST, _DEEPEST + 1)
    edges = np.linspace(place.bottom, place.top, len(steps) + 1)
    sides = np.broadcast_to(place[:2], (len(steps), 2))
    texts = [f"{step:+}".replace("-", "−") if step else "0" for step in steps]
    return Tiles(np.column_stack([sides, edges[:-1], edges[1:]]), steps / _DEEPEST, texts)
