"""How the clusters split as k grows, as an alluvial diagram."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.charts.spec import Area, Axis, Bars, Bounds, Chart, Layer
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.engine.sampling import sample_rows
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_MOST_ROWS, _MOST_COLUMNS = 5000, 12
_MOST_RIBBONS = 120
"""Between two values of k. Any more would be hairlines."""
_GAP, _ALL_GAPS = 0.035, 0.4
"""Between two clusters, and at most between all, where the rows together are 1 high."""
_HALF_BAR = 0.045
_ALONG = np.linspace(0, 1, 17)
_EASED = _ALONG**2 * (3 - 2 * _ALONG)


def splits_chart(
    sweep: Sweep, result: Result | None = None, progress: Progress = unwatched
) -> Chart:
    """A bar for each cluster at each k, as high as its share, and ribbons for the rows between.

    Rows have their colours in a finished `result`; else in the sweep at its k, or at the best.
    """
    k = result.k if result and result.k in sweep.k else sweep.best_k[0]
    first = max(0, min(sweep.k.index(k) - _MOST_COLUMNS // 2, len(sweep.k) - _MOST_COLUMNS))
    ks = sweep.k[first : first + _MOST_COLUMNS]
    rows, labels = sample_rows(len(sweep.prepared.problem.points), _MOST_ROWS), []
    for done, scores in enumerate(sweep.scores[first : first + len(ks)]):
        progress(done / len(ks))
        labels.append(scores.labels()[rows])
    own = ks.index(k)
    colours = result.point_labels[rows] if result and result.stop and result.k == k else labels[own]
    places = _untangled(labels)
    stripes = _by_mean(colours, places[own])

    gap = min(_GAP, _ALL_GAPS / ks[-1])
    layers: list[Layer] = []
    for x in range(len(ks) - 1):
        layers += _ribbons(x, places[x], places[x + 1], stripes, colours, gap)
    bars = [_bars(x, column, gap) for x, column in enumerate(places)]
    layers += [Bars(np.vstack(bars), "muted"), Bars(bars[own], "ink")]
    reach = 0.52 + gap * (ks[-1] - 1) / 2
    x_axis = Axis("k", tuple((float(x), str(each)) for x, each in enumerate(ks)))
    bounds = Bounds(-0.3, len(ks) - 0.7, -reach, reach)
    title = tr("How the clusters split as k grows")
    return Chart(title, x_axis, Axis(ticks=()), bounds, tuple(layers))


def _untangled(labels: Sequence[Ints]) -> list[Ints]:
    """Each row's cluster renumbered from the top, so that few ribbons cross."""
    places = [_by_mean(column, column) for column in labels]
    forth = [(x, x - 1) for x in range(1, len(places))]
    back = [(x - 1, x) for x in reversed(range(1, len(places)))]
    for x, neighbour in (*forth, *back, *forth):
        places[x] = _by_mean(places[x], places[neighbour])
    return places


def _by_mean(labels: Ints, values: Ints) -> Ints:
    """The labels renumbered without holes, in the order of their rows' mean values."""
    groups = np.unique(labels, return_inverse=True)[1]
    means = np.bincount(groups, values) / np.bincount(groups)
    return means.argsort(kind="stable").argsort()[groups]


def _tops(places: Ints, shares: Floats, order: Ints, gap: float) -> Floats:
    """The top of each band, when they are stacked in `order` with a gap between `places`."""
    above = np.empty(len(shares))
    above[order] = shares[order].cumsum() - shares[order]
    tops: Floats = 0.5 - above + gap * (places.max() / 2 - places)
    return tops


def _bars(x: int, places: Ints, gap: float) -> Floats:
    shares = np.bincount(places) / len(places)
    each = np.arange(len(shares))
    tops = _tops(each, shares, each, gap)
    return np.column_stack(
        [np.tile([x - _HALF_BAR, x + _HALF_BAR], (len(tops), 1)), tops - shares, tops]
    )


def _ribbons(
    x: int, before: Ints, after: Ints, stripes: Ints, colours: Ints, gap: float
) -> list[Layer]:
    flows, counts = np.unique([before, after, stripes, colours], axis=1, return_counts=True)
    (source, target, stripe, colour), shares = flows, counts / len(before)
    starts = _tops(source, shares, np.lexsort((target, stripe, source)), gap)
    ends = _tops(target, shares, np.lexsort((source, stripe, target)), gap)
    xs = x + _HALF_BAR + _ALONG * (1 - 2 * _HALF_BAR)
    ribbons: list[Layer] = []
    for flow in np.argsort(-counts, kind="stable")[:_MOST_RIBBONS]:
        top = np.column_stack([xs, starts[flow] + _EASED * (ends[flow] - starts[flow])])
        outline = np.vstack([top, top[::-1] - (0, shares[flow])])
        ribbons.append(Area(outline, int(colour[flow]), 0.7))
    return ribbons
