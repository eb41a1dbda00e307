"""The charts that the Results page offers, in order. The first that applies is shown at first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np

from kmeans_gui.charts.clusters.box_plots import all_boxes_chart, box_chart
from kmeans_gui.charts.clusters.cluster_map import Outline, biplot, cluster_map, has_loadings
from kmeans_gui.charts.clusters.gallery import gallery_chart, has_gallery
from kmeans_gui.charts.clusters.heatmap import heatmap_chart
from kmeans_gui.charts.clusters.profiles import profile_chart, shares_chart, silhouette_chart
from kmeans_gui.charts.picture_charts import error_title, palette_chart, repainted_chart
from kmeans_gui.charts.scatter import ScatterOptions
from kmeans_gui.charts.spec import Chart
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.reduction import is_picture, repaint
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress

ChartKey = tuple[str, int]
"""A chart's name, and the place of the feature that it is about; 0 if it is about none."""

_MOST_BOX_PLOTS, _MOST_HEATMAP_ROWS = 30, 14


@dataclass(frozen=True)
class ChartRequest:
    result: Result
    focus: int | None
    feature: int
    progress: Progress
    options: ScatterOptions


@dataclass(frozen=True)
class ResultChart:
    """With `features` it is offered for each of those, and its title has a `{column}`."""

    title: str
    build: Callable[[ChartRequest], Chart | None]
    applies: Callable[[Result], bool] = lambda _result: True
    features: Callable[[Result], Iterable[int]] = lambda _result: (0,)
    figure: str | None = None
    """Its name among the exported figures, if that is not its own."""


def _numeric(result: Result) -> bool:
    return result.has_coordinates


def _categories(result: Result) -> Iterable[int]:
    return map(int, np.flatnonzero(result.prepared.features.categorical))


def _silhouette(asked: ChartRequest) -> Chart | None:
    found = asked.result.scores.silhouettes(asked.progress)
    return silhouette_chart(asked.result, found, asked.focus) if found else None


def _has_plane(result: Result) -> bool:
    return len(result.columns) > 1


def _map(outline: Outline, asked: ChartRequest) -> Chart:
    axes, names = asked.options.axes, asked.options.row_names
    return cluster_map(asked.result, outline, asked.focus, axes=axes, names=names)


def _picture(asked: ChartRequest) -> Chart:
    title = error_title(repaint(asked.result, asked.progress))
    return repainted_chart(asked.result, title, asked.focus)


RESULT_CHARTS = {
    "picture": ResultChart(mark("Reduced picture"), _picture, is_picture),
    "palette": ResultChart(
        mark("Palette"), lambda a: palette_chart(repaint(a.result, a.progress)), is_picture
    ),
    "gallery": ResultChart(
        mark("Centres as pictures"), lambda a: gallery_chart(a.result, a.focus), has_gallery
    ),
    "hulls": ResultChart(
        mark("Clusters with hulls"),
        partial(_map, "hulls"),
        # Categories alone have no true places, so their heatmap says more.
        lambda result: _has_plane(result) and not result.prepared.features.categorical.all(),
    ),
    "heatmap": ResultChart(
        mark("Heatmap of centres"),
        lambda a: heatmap_chart(a.result, a.focus, _MOST_HEATMAP_ROWS),
        lambda result: result.description.has_columns,
    ),
    "ellipses": ResultChart(mark("Clusters with ellipses"), partial(_map, "ellipses"), _has_plane),
    "biplot": ResultChart(
        mark("Principal components with loadings"),
        lambda a: biplot(a.result, a.focus, names=a.options.row_names),
        has_loadings,
    ),
    "profile": ResultChart(mark("Profile"), lambda a: profile_chart(a.result, a.focus), _numeric),
    "profile_units": ResultChart(
        mark("Profile in data units"),
        lambda a: profile_chart(a.result, a.focus, units=True),
        _numeric,
    ),
    "boxes": ResultChart(
        mark("Box plots by cluster"),
        lambda a: all_boxes_chart(a.result, a.focus),
        lambda result: len(result.description.numeric) > 1,
    ),
    "box": ResultChart(
        mark("Box plots: {column}"),
        lambda a: box_chart(a.result, a.feature, a.focus),
        features=lambda result: result.description.numeric[:_MOST_BOX_PLOTS],
        figure="boxes",
    ),
    "shares": ResultChart(
        mark("Category shares: {column}"),
        lambda a: shares_chart(a.result, a.feature, a.focus),
        features=_categories,
    ),
    "silhouette": ResultChart(
        mark("Silhouette"), _silhouette, lambda result: 1 < result.k < len(result.point_labels)
    ),
}


def charts_of(result: Result) -> dict[ChartKey, str]:
    """The title of each chart that applies."""
    names = result.columns
    return {
        (name, feature): tr(chart.title, column=names[feature])
        for name, chart in RESULT_CHARTS.items()
        if chart.applies(result)
        for feature in chart.features(result)
    }
