"""The figures that can be exported, by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from kmeans_gui.charts.clusters.box_plots import box_chart, some_columns_note, telling_features
from kmeans_gui.charts.clusters.cluster_map import Outline, biplot, cluster_map, has_loadings
from kmeans_gui.charts.clusters.cluster_means import numeric_features
from kmeans_gui.charts.clusters.gallery import gallery_chart, has_gallery
from kmeans_gui.charts.clusters.heatmap import heatmap_chart
from kmeans_gui.charts.clusters.profiles import profile_chart, shares_chart, silhouette_chart
from kmeans_gui.charts.curves import history_chart
from kmeans_gui.charts.k_curves import criterion_chart, elbow_chart
from kmeans_gui.charts.pair_plot import PairPlot, has_pairs
from kmeans_gui.charts.picture_charts import (
    error_title,
    original_chart,
    palette_chart,
    repainted_chart,
)
from kmeans_gui.charts.scatter import ScatterOptions, result_title, scatter_chart
from kmeans_gui.charts.spec import Axis, Bounds, Chart, LegendEntry
from kmeans_gui.charts.split_tree import tree_chart
from kmeans_gui.charts.splits import splits_chart
from kmeans_gui.charts.starts_chart import comparison_chart
from kmeans_gui.clustering.playback import new_playback
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.scoring import CRITERIA
from kmeans_gui.clustering.starts.start_comparison import comparisons
from kmeans_gui.clustering.step_titles import step_title
from kmeans_gui.clustering.summaries.reduction import is_picture, own_colours, picture_in, repaint
from kmeans_gui.clustering.sweeps.criteria import ABOVE_NOISE, BELOW_CHORD, FALL_RATIO, GAP, TITLES
from kmeans_gui.clustering.sweeps.k_sweep import searching
from kmeans_gui.data.declaration import Affects, with_defaults
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.held_assignment import bowl_chart
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, portion, unwatched

BY_K = {name: name for name in (*CRITERIA, *TITLES)} | {"silhouette": "mean_silhouette"}
"""The name of each criterion's figure."""
PARABOLA = "parabola"
"""Only the window can hold an assignment, and so give this figure."""
PICTURE = "picture"
"""As a PNG, this figure is the reduced picture itself, at full size."""

_MOST_PANELS = 16
_MOST_SHARES = 4
_MOST_BOX_PLOTS = 9
_MOST_PROFILED = 20
_MOST_KEYS = 36
_START_REPEATS = 20
_STRIP_KS = (2, 4, 8, 16, 32)


@dataclass(frozen=True)
class FigureKind:
    """`build` gives a chart for each panel. It computes a sweep or a score that is missing.

    With `shows_trial`, it shows centres that are being tried out in place of the run's.
    """

    title: str
    applies: Callable[[ExportSnapshot], bool]
    build: Callable[[ExportSnapshot, Progress], list[Chart]]
    shows_trial: bool = False
    shows_rows: bool = False
    """Whether each row is a point, which can be named."""

    def available(self, snapshot: ExportSnapshot) -> bool:
        return not snapshot.empty and self.applies(snapshot)

    def charts(self, snapshot: ExportSnapshot, progress: Progress = unwatched) -> list[Chart]:
        if not self.available(snapshot):
            raise Refusal(
                tr(
                    "The figure “{title}” does not apply here. Choose one of: {names}.",
                    title=tr(self.title),
                    names=", ".join(key for key in FIGURES if FIGURES[key].available(snapshot)),
                )
            )
        colours = own_colours(snapshot.result)
        charts = snapshot.once(self, lambda: self.build(snapshot, progress))
        return [replace(chart, colours=colours) for chart in charts] if colours else charts


def scenes(
    result: Result,
    scatter_options: ScatterOptions,
    indices: list[int],
    progress: Progress,
    small: bool = False,
) -> list[Chart]:
    """The scatter, or the repainted picture, at each of these frames, with one view and legend."""
    projection = scatter_options.projection_of(result.prepared.features)
    charts = []
    for done, index in enumerate(indices):
        progress(done / len(indices))
        then = Result.at(result.prepared, result.settings, result.history, index)
        title = f"{step_title(then)}: J = {brief(then.J)}"
        if is_picture(then):
            charts.append(repainted_chart(then, title))
        else:
            chart = scatter_chart(
                projection, then.named(result.given_names), scatter_options, small=small
            )
            charts.append(replace(chart, title=title))
    bounds = Bounds.around(*(chart.bounds.corners for chart in charts))
    charts[-1] = _noting_unfinished(charts[-1], result)
    return [replace(chart, bounds=bounds, legend=charts[-1].legend) for chart in charts]


def _noting_unfinished(chart: Chart, result: Result) -> Chart:
    """The chart of a frame, saying so if the run goes on beyond it."""
    if result.stop:
        return chart
    return replace(chart, title=tr("{title} (unfinished run)", title=chart.title).strip())


def thinned(indices: list[int], most: int) -> list[int]:
    """Centres move most at first, so the early frames all stay and the later ones thin out."""
    if len(indices) <= most:
        return indices
    spare = np.linspace(0, 1, most) ** 4 * (len(indices) - most)
    return [indices[place] for place in np.arange(most) + spare.round().astype(int)]


def _scatter(snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    projection = snapshot.scatter_options.projection_of(snapshot.prepared.features)
    chart = scatter_chart(
        projection, snapshot.shown, snapshot.scatter_options, pinned=snapshot.pinned
    )
    return [_noting_unfinished(chart, snapshot.run)]


def _picture(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    chart = repainted_chart(snapshot.run, error_title(repaint(snapshot.run, progress)))
    return [_noting_unfinished(chart, snapshot.run)]


def _palette(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    return [_noting_unfinished(palette_chart(repaint(snapshot.run, progress)), snapshot.run)]


def _strip(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    """The original, the run, and the best clusterings at other k."""
    run, prepared = snapshot.run, snapshot.prepared
    best = searching(with_defaults(run.settings, Affects.GIVEN_START))
    others = sorted(_STRIP_KS, key=lambda k: abs(np.log(k / run.k)))[1:]
    charts = {run.k: _picture(snapshot, portion(progress, 0, len(_STRIP_KS)))[0]}
    for done, k in enumerate(sorted(others), 1):
        share = portion(progress, done, len(_STRIP_KS))
        try:
            prepared.problem.check_k(k)
        except Refusal:  # The picture has fewer colours.
            break
        result = new_playback(prepared, replace(best, k=k), portion(share, 0, 2)).result
        charts[k] = repainted_chart(result, error_title(repaint(result, portion(share, 1, 2))))
    return [original_chart(picture_in(run)), *(charts[k] for k in sorted(charts))]


def _storyboard(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    result = snapshot.ended(portion(progress, 0, 2))
    indices = thinned([*range(0, result.index, 2), result.index], _MOST_PANELS)
    charts = scenes(result, snapshot.scatter_options, indices, portion(progress, 1, 2), small=True)
    return [replace(chart, grid_title=result_title(result)) for chart in charts]


def _history(measure: str, snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    chart = history_chart(snapshot.run, measure, pinned=snapshot.pinned, progress=progress)
    return [_noting_unfinished(chart, snapshot.run)]


def _tree(snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    return [_noting_unfinished(tree_chart(snapshot.run), snapshot.run)]


def _has_tree(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and snapshot.prepared.method.explainer.has_tree


def _parabola(snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    return [_noting_unfinished(bowl_chart(snapshot.shown), snapshot.run)]


def _elbow(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    return [elbow_chart(snapshot.swept(progress), snapshot.overlay, _current_k(snapshot))]


def _criterion(name: str, snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    sweep = snapshot.swept(progress)
    chart = criterion_chart(sweep, name, _current_k(snapshot))
    if name == "silhouette" and sweep.estimated:
        chart = replace(chart, title=tr("{title} (estimated)", title=chart.title))
    return [chart]


def _splits(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    sweep = snapshot.swept(portion(progress, 0, 2))
    return [splits_chart(sweep, snapshot.result, portion(progress, 1, 2))]


def _silhouette(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    found = snapshot.run.scores.silhouettes(progress)
    assert found is not None
    return [_noting_unfinished(silhouette_chart(snapshot.run, found), snapshot.run)]


def _profile(units: bool, snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    chart = profile_chart(snapshot.run, most=_MOST_PROFILED, units=units)
    assert chart is not None
    return [_noting_unfinished(_with_full_legend(chart, snapshot.run), snapshot.run)]


def _map(outline: Outline, snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    options = snapshot.scatter_options
    chart = cluster_map(snapshot.run, outline, axes=options.axes, names=options.row_names)
    return [_noting_unfinished(chart, snapshot.run)]


def _biplot(snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    chart = biplot(snapshot.run, names=snapshot.scatter_options.row_names)
    return [_noting_unfinished(chart, snapshot.run)]


def _pairs(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    pairs = PairPlot.of(snapshot.prepared.features, snapshot.run, progress=progress)
    return [_noting_unfinished(pairs.chart, snapshot.run)]


def _gallery(snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    chart = gallery_chart(snapshot.run)
    chart = _with_full_legend(chart, snapshot.run) if any(snapshot.run.given_names) else chart
    return [_noting_unfinished(chart, snapshot.run)]


def _heatmap(snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    return [_noting_unfinished(heatmap_chart(snapshot.run), snapshot.run)]


def _boxes(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    result, charts = snapshot.run, []
    shown, count = telling_features(result, _MOST_BOX_PLOTS), len(numeric_features(result))
    for done, feature in enumerate(shown):
        progress(done / len(shown))
        chart = box_chart(result, feature)
        if count > 1:
            # Small panels have room for the clusters' numbers; the legend gives their names.
            label = some_columns_note(len(shown), count) if len(shown) < count else chart.x.label
            numbers = Axis(label, tuple((float(j), str(j + 1)) for j in range(result.k)))
            chart = replace(
                chart,
                title=chart.y.label,
                x=numbers,
                y=Axis(),
                grid_title=tr("Box plots by cluster"),
            )
            chart = _with_full_legend(chart, result) if any(result.given_names) else chart
        charts.append(_noting_unfinished(chart, result))
    return charts


def _shares(snapshot: ExportSnapshot, _progress: Progress) -> list[Chart]:
    features = np.flatnonzero(snapshot.prepared.features.categorical)
    charts = [shares_chart(snapshot.run, int(index)) for index in features[:_MOST_SHARES]]
    if len(charts) < len(features):
        # The panels have no title in common, but they share the label of the x axis.
        note = tr(
            "The first {shown} of {count} category columns", shown=len(charts), count=len(features)
        )
        charts = [replace(chart, x=replace(chart.x, label=note)) for chart in charts]
    return [
        _noting_unfinished(_with_full_legend(chart, snapshot.run), snapshot.run) for chart in charts
    ]


def _starts(snapshot: ExportSnapshot, progress: Progress) -> list[Chart]:
    comparison = snapshot.comparison
    if comparison is None:
        *_, comparison = comparisons(snapshot.prepared, snapshot.settings, _START_REPEATS, progress)
    return [comparison_chart(comparison)]


def _with_full_legend(chart: Chart, result: Result) -> Chart:
    """A file has no tooltips, so its legend names more clusters than the window's."""
    keys = tuple(LegendEntry(name, cluster) for cluster, name in enumerate(result.names))
    return replace(chart, legend=keys) if result.k <= _MOST_KEYS else chart


def _current_k(snapshot: ExportSnapshot) -> int | None:
    return snapshot.result.k if snapshot.result else None


def _has_run(snapshot: ExportSnapshot) -> bool:
    return snapshot.result is not None


def has_picture(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and is_picture(snapshot.run)


def _has_trial(snapshot: ExportSnapshot) -> bool:
    return snapshot.trial is not None


def _has_E(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and _scored_by("E", snapshot)


def _scored_by(name: str, snapshot: ExportSnapshot) -> bool:
    return name in snapshot.prepared.method.scores


def _has_silhouette(snapshot: ExportSnapshot) -> bool:
    if not (_has_run(snapshot) and _scored_by("silhouette", snapshot)):
        return False
    return bool(1 < np.count_nonzero(snapshot.run.sizes) < len(snapshot.run.point_labels))


def _has_numbers(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and snapshot.run.has_coordinates


def has_columns(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and snapshot.run.description.has_columns


def _has_plane(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and len(snapshot.run.columns) > 1


def _has_pairs(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and has_pairs(snapshot.prepared.features)


def _has_gallery(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and has_gallery(snapshot.run)


def _has_loadings(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and has_loadings(snapshot.run)


def _has_categories(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and bool(snapshot.prepared.features.categorical.any())


def _by_k(criterion: str) -> FigureKind:
    title = mark("Mean silhouette") if criterion == "silhouette" else CRITERIA[criterion].title
    return FigureKind(title, partial(_scored_by, criterion), partial(_criterion, criterion))


FIGURES: dict[str, FigureKind] = {
    "scatter": FigureKind(mark("Scatter"), _has_run, _scatter, shows_trial=True, shows_rows=True),
    PICTURE: FigureKind(mark("Reduced picture"), has_picture, _picture),
    "palette": FigureKind(mark("Palette"), has_picture, _palette),
    "strip": FigureKind(mark("The picture at several k"), has_picture, _strip),
    "hulls": FigureKind(
        mark("Clusters with hulls"), _has_plane, partial(_map, "hulls"), shows_rows=True
    ),
    "ellipses": FigureKind(
        mark("Clusters with ellipses"), _has_plane, partial(_map, "ellipses"), shows_rows=True
    ),
    "biplot": FigureKind(
        mark("Principal components with loadings"), _has_loadings, _biplot, shows_rows=True
    ),
    "pairs": FigureKind(mark("Pair plot"), _has_pairs, _pairs),
    "gallery": FigureKind(mark("Centres as pictures"), _has_gallery, _gallery),
    "heatmap": FigureKind(mark("Heatmap of centres"), has_columns, _heatmap),
    "boxes": FigureKind(mark("Box plots by cluster"), _has_numbers, _boxes),
    "profile": FigureKind(mark("Profile"), _has_numbers, partial(_profile, False)),
    "profile_units": FigureKind(
        mark("Profile in data units"), _has_numbers, partial(_profile, True)
    ),
    PARABOLA: FigureKind(
        mark("J with the assignment held"), _has_trial, _parabola, shows_trial=True
    ),
    "storyboard": FigureKind(mark("Storyboard"), _has_run, _storyboard, shows_rows=True),
    "history": FigureKind(mark("J by iteration"), _has_run, partial(_history, "J")),
    "history_e": FigureKind(mark("E by iteration"), _has_E, partial(_history, "E")),
    "tree": FigureKind(mark("Tree of splits"), _has_tree, _tree),
    "elbow": FigureKind(mark("J against k"), lambda _snapshot: True, _elbow),
    **{BY_K[criterion]: _by_k(criterion) for criterion in CRITERIA},
    GAP: FigureKind(TITLES[GAP], partial(_scored_by, GAP), partial(_criterion, GAP)),
    **{
        name: FigureKind(TITLES[name], lambda _snapshot: True, partial(_criterion, name))
        for name in (BELOW_CHORD, FALL_RATIO, ABOVE_NOISE)
    },
    "splits": FigureKind(
        mark("How the clusters split as k grows"), lambda _snapshot: True, _splits
    ),
    "silhouette": FigureKind(mark("Silhouette of each row"), _has_silhouette, _silhouette),
    "shares": FigureKind(mark("Category shares"), _has_categories, _shares),
    "starts": FigureKind(mark("Final J by start"), _has_run, _starts),
}
