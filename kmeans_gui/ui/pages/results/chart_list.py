"""The charts that the Results page offers, in order. The first that applies is shown at first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from kmeans_gui.charts.profiles import profile_chart, shares_chart, silhouette_chart
from kmeans_gui.charts.spec import Chart
from kmeans_gui.clustering.result import Result
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress

ChartKey = tuple[str, int]
"""A chart's name, and the place of the feature that it is about; 0 if it is about none."""


@dataclass(frozen=True)
class ChartRequest:
    result: Result
    focus: int | None
    feature: int
    progress: Progress


@dataclass(frozen=True)
class ResultChart:
    """With `features` it is offered for each of those, and its title has a `{column}`."""

    title: str
    build: Callable[[ChartRequest], Chart | None]
    applies: Callable[[Result], bool] = lambda _result: True
    features: Callable[[Result], Iterable[int]] = lambda _result: (0,)


def _numeric(result: Result) -> bool:
    return bool(result.description.numeric)


def _categories(result: Result) -> Iterable[int]:
    return map(int, np.flatnonzero(result.prepared.features.categorical))


def _silhouette(asked: ChartRequest) -> Chart | None:
    found = asked.result.scores.silhouettes(asked.progress)
    return silhouette_chart(asked.result, found, asked.focus) if found else None


RESULT_CHARTS = {
    "profile": ResultChart(mark("Profile"), lambda a: profile_chart(a.result, a.focus), _numeric),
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
