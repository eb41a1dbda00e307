"""Every pair of a few features as a grid of scatters, with histograms on the diagonal.

The grid is one chart. The cell in column c of line r is a unit square at (c, count − 1 − r).
"""

from dataclasses import dataclass
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Ints, Rows
from kmeans_gui.charts.axes.inner_ticks import ticks_between
from kmeans_gui.charts.clusters.box_plots import some_columns_note
from kmeans_gui.charts.clusters.cluster_means import cluster_keys, opacity_of
from kmeans_gui.charts.projections.projection import FeatureDirection, jittered
from kmeans_gui.charts.spec import Area, Axis, Bounds, Chart, Cloud, Layer, Line, TextLabels
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.features.distance_matrix import DistanceMatrix
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion, unwatched

MOST_FEATURES = 5
_MOST_POINTS = 20_000
_LEAST_PER_CLUSTER = 20
_GAP, _INSET = 0.02, 0.08
"""From a unit square's edge to its cell, and to its outermost points."""
_BINS = 24
_HISTOGRAM_HEIGHT = 0.68
_MOST_TICKS = 20
"""Along a side of the grid."""


def has_pairs(features: FeatureMatrix) -> bool:
    enough = len(features.columns) > 1 and len(features.points) > 0
    return enough and not isinstance(features, DistanceMatrix)


@dataclass(frozen=True, eq=False)
class PairPlot:
    """`shown` are the features' places. `shares` (shown, n) puts each point across a cell, from
    0 to 1."""

    features: FeatureMatrix
    shown: list[int]
    shares: NDArray[np.float32]
    chart: Chart

    @classmethod
    def of(
        cls,
        features: FeatureMatrix,
        result: Result | None,
        focus: int | None = None,
        progress: Progress = unwatched,
    ) -> "PairPlot":
        """Grey, until the result has clusters."""
        result = result if result and result.is_assigned else None
        labels = result.point_labels if result else None
        drawn = _sample(len(features.points), labels)
        shown = _chosen(features, drawn, labels, portion(progress, 0, 2))
        count, shares = len(shown), np.empty((len(shown), len(features.points)), np.float32)
        x_ticks: list[tuple[float, str]] = []
        y_ticks: list[tuple[float, str]] = []
        diagonal: list[Layer] = []
        for place, feature in enumerate(shown):
            progress((1 + place / count) / 2)
            direction = FeatureDirection(features, feature)
            values = jittered(direction, features.points, feature)
            low, high = Bounds.around(np.tile([[values.min()], [values.max()]], 2))[:2]
            scale, axis = (1 - 2 * _INSET) / (high - low), direction.axis()
            shares[place] = _INSET + (values - low) * scale
            drawn = np.union1d(drawn, [values.argmin(), values.argmax()])
            corner = np.array([place, count - 1.0 - place])
            for value, text in ticks_between(axis, low, high, _MOST_TICKS // count):
                x, y = (corner + _INSET + (value - low) * scale).tolist()
                x_ticks.append((x, text))
                y_ticks.append((y, text))
            edges = _INSET + (_bin_edges(direction, values, low, high) - low) * scale
            diagonal += _histograms(shares[place], edges, result, focus, corner)
            top = corner[None] + (0.5, 1 - _GAP)
            diagonal.append(TextLabels(top, [axis.label], "ink", True, (0, -0.3), essential=True))
        drawn = np.random.default_rng(0).permutation(drawn)  # No cluster always lies on top.
        cloud = Cloud(
            _in_every_cell(shares[:, drawn]),
            None if labels is None else np.tile(labels[drawn], count * (count - 1)),
            focus=focus,
            fixed_size=float(np.clip(30 / (count * len(drawn)) ** 0.3, 1, 8)),
        )
        chart = Chart(
            _title(features, count, len(drawn), clustered=result is not None),
            Axis(ticks=tuple(x_ticks)),
            Axis(ticks=tuple(sorted(y_ticks))),
            Bounds(0, count, 0, count),
            (*_cells(count), cloud, *diagonal),
            cluster_keys(result) if result else (),
        )
        return cls(features, shown, shares, chart)

    def cell_at(self, xy: Floats) -> tuple[int, int] | None:
        """Its column and line, unless it is on the diagonal or off the grid."""
        count = len(self.shown)
        column, line = int(xy[0] // 1), count - 1 - int(xy[1] // 1)
        return (column, line) if column != line and {column, line} <= {*range(count)} else None

    def cell_bounds(self, cell: tuple[int, int]) -> Bounds:
        return _cell_bounds(cell, len(self.shown))

    def rows_within(self, cell: tuple[int, int], box: Bounds) -> Rows:
        """The table's rows, drawn or not, that one cell has inside a box."""
        x, y = self.shares[cell[0]] + cell[0], self.shares[cell[1]] + len(self.shown) - 1 - cell[1]
        inside = (x >= box.left) & (x <= box.right) & (y >= box.bottom) & (y <= box.top)
        return self.features.rows.compress(inside)

    def places_of(self, points: Rows) -> Floats:
        """Where these points, or a sample of very many, lie in each of the cells."""
        return _in_every_cell(self.shares[:, points[_sample(len(points), None)]])


def separation(values: Floats, labels: Ints, categorical: bool) -> float:
    """The share of a column's variance that lies between the clusters.

    Categories count as columns of 0 and 1, which gives Goodman and Kruskal's τ.
    """
    sizes = np.maximum(np.bincount(labels), 1)
    if not np.ptp(values):
        return 0.0
    if not categorical:
        centred = (values - values.mean()) / np.ptp(values)
        return float((np.bincount(labels, centred) ** 2 / sizes).sum() / (centred @ centred))
    codes = values.astype(np.intp)
    pairs, counts = np.unique(codes * len(sizes) + labels, return_counts=True)
    chance = (np.bincount(codes) ** 2).sum() / len(codes)
    return float(((counts**2 / sizes[pairs % len(sizes)]).sum() - chance) / (len(codes) - chance))


def _sample(count: int, labels: Ints | None) -> Rows:
    """All of few points. Of many, a sample from which no small cluster is missing."""
    if count <= _MOST_POINTS:
        return np.arange(count)
    sample = np.random.default_rng(0).choice(count, _MOST_POINTS, replace=False)
    if labels is None:
        return sample
    rare = np.bincount(labels[sample], minlength=labels.max() + 1) < _LEAST_PER_CLUSTER
    missed = (np.flatnonzero(labels == j)[:_LEAST_PER_CLUSTER] for j in np.flatnonzero(rare))
    return np.unique(np.concatenate([sample, *missed]))


def _chosen(
    features: FeatureMatrix, sample: Rows, labels: Ints | None, progress: Progress
) -> list[int]:
    """Those that separate the clusters best or, without clusters, the first that vary."""
    merits = []
    for place, categorical in enumerate(features.categorical):
        progress(place / len(features.columns))
        values = features.points[sample, place]
        apart = 0.0 if labels is None else separation(values, labels[sample], categorical)
        merits.append(apart if np.ptp(values) else -1)
    return sorted(np.argsort(np.negative(merits), kind="stable")[:MOST_FEATURES].tolist())


def _title(features: FeatureMatrix, shown: int, drawn: int, clustered: bool) -> str:
    count, rows = len(features.columns), len(features.points)
    title = tr("Every pair of columns")
    if shown < count and clustered:
        title = some_columns_note(shown, count)
    elif shown < count:
        title = tr("The first {shown} of {count} columns", shown=shown, count=count)
    if drawn == rows:
        return title
    return tr("{title} (a sample of {rows} rows)", title=title, rows=f"{_MOST_POINTS:,}")


def _cell_bounds(cell: tuple[int, int], count: int) -> Bounds:
    column, line = cell
    return Bounds(column, column + 1, count - 1 - line, count - line).padded(-_GAP, -_GAP, -_GAP)


def _cells(count: int) -> list[Layer]:
    cells = product(range(count), range(count))
    return [Area(_cell_bounds(cell, count).corners, "muted", 0.1) for cell in cells]


def _in_every_cell(shares: NDArray[np.float32]) -> Floats:
    count = len(shares)
    return np.concatenate(
        [
            shares[[column, line]].T + np.array([column, count - 1.0 - line])
            for column, line in permutations(range(count), 2)
        ]
    )


def _bin_edges(direction: FeatureDirection, values: Floats, low: float, high: float) -> Floats:
    """Whole numbers and categories get bins of whole widths, so that each spans as many values."""
    some = values[:: 1 + len(values) // 1000]
    if direction.jitter or (high - low >= 1 and np.allclose(some, some.round(), 0, 1e-9)):
        width = np.ceil((high - low + 1) / _BINS)
        return np.arange(round(low) - 0.5, high + width, width)
    return np.linspace(low, high, min(_BINS, 4 + round(len(values) ** 0.5)) + 1)


def _histograms(
    shares: Floats, edges: Floats, result: Result | None, focus: int | None, corner: Floats
) -> list[Layer]:
    """One for each cluster, of all its rows, on one scale."""
    bins, k = len(edges) - 1, result.k if result else 1
    places = ((shares - edges[0]) / (edges[1] - edges[0])).astype(np.intp).clip(0, bins - 1)
    places += result.point_labels * bins if result else 0
    counts = np.bincount(places, minlength=k * bins).reshape(k, bins)
    layers: list[Layer] = []
    for cluster, heights in enumerate(counts * (_HISTOGRAM_HEIGHT / counts.max())):
        if len(used := np.flatnonzero(heights)):
            x = edges[used[0] : used[-1] + 2].clip(_GAP, 1 - _GAP).repeat(2)
            y = _GAP + np.r_[0, heights[used[0] : used[-1] + 1].repeat(2), 0]
            outline, opacity = corner + np.column_stack([x, y]), opacity_of(cluster, focus)
            layers.append(Area(outline, cluster if result else "muted", 0.3 * opacity))
            layers.append(Line(outline, cluster if result else "muted", 1.0, opacity=0.9 * opacity))
    return layers
