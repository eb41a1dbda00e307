"""A coreset: a few thousand weighted points that stand for a large table in a search."""

from collections.abc import Iterator

import numpy as np

from kmeans_gui.arrays import Floats, Labels, frozen
from kmeans_gui.engine.compiled.kernel import large_kernel
from kmeans_gui.engine.distances.metric import Metric
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.methods.kmeans.cluster_sums import ClusterSums, Sizes
from kmeans_gui.engine.methods.kmeans.hartigan import WeightedPoints
from kmeans_gui.progress import Progress, portion

# Among this many cells, one seldom holds most of a region's spread without an outlier.
_FEWEST_CELLS = 8
# Smaller regions would cost more in calls than they save in distances.
_ROWS_PER_REGION = 400


def coreset(space: MetricSpace, branches: int, progress: Progress) -> WeightedPoints:
    """The means and sizes of about `branches`² small cells. Unlike a sample, it misses no row."""
    made = space.cached(_coresets)
    if branches not in made:
        made[branches] = _build(space, branches, progress)
    return made[branches]


def _coresets(_space: MetricSpace) -> dict[int, WeightedPoints]:
    """By `branches`. A sweep needs the same coreset for many values of k."""
    return {}


def _build(space: MetricSpace, branches: int, progress: Progress) -> WeightedPoints:
    rng, points, metric = np.random.default_rng(0), space.points, space.metric
    count = min(branches, 1 + len(points) // _ROWS_PER_REGION)
    labels, regions = _divide(metric, points, count, rng, portion(progress, 0, 2))
    # A region's share of the cells depends equally on its size and on its spread.
    spreads = np.sqrt(regions.squares.sum(axis=1) * regions.sizes)
    shares = (regions.sizes / len(points) + spreads / (spreads.sum() or 1)) / 2
    ends = regions.sizes.cumsum()
    rows = np.empty(len(points), np.int32)
    _group_rows(labels, ends - regions.sizes, rows)
    parts: list[WeightedPoints] = []
    for index, members in enumerate(np.split(rows, ends[:-1])):
        if len(members):
            report = portion(progress, count + index, 2 * count)
            cells = _FEWEST_CELLS + int(shares[index] * (branches**2 - count * _FEWEST_CELLS))
            parts += _cells(metric, frozen(points.take(members, axis=0)), cells, rng, report)
    means, sizes, inner_Js = zip(*parts, strict=True)
    return WeightedPoints(frozen(np.concatenate(means)), np.concatenate(sizes), sum(inner_Js))


def _cells(
    metric: Metric, points: Floats, count: int, rng: np.random.Generator, progress: Progress
) -> Iterator[WeightedPoints]:
    """Divide a region, and again any cell that holds most of its spread: that hides an outlier."""
    while True:
        progress(0)
        labels, cells = _divide(metric, points, count, rng, lambda _share: progress(0))
        costs, kept = cells.squares.sum(axis=1), cells.sizes > 0
        worst = costs.argmax()
        again = costs[worst] > costs.sum() / 2 and 1 < cells.sizes[worst] < len(points)
        kept[worst] &= not again
        means = cells.anchors[kept] + cells.sums[kept] / cells.sizes[kept, None]
        yield WeightedPoints(means, cells.sizes[kept].astype(float), float(costs[kept].sum()))
        if not again:
            return
        points = frozen(points[labels == worst])


def _divide(
    metric: Metric, points: Floats, count: int, rng: np.random.Generator, progress: Progress
) -> tuple[Labels, ClusterSums]:
    """Voronoi cells of up to `count` rows: half drawn uniformly, half by squared distance."""
    if len(points) <= count:
        seeds, labels = points, np.arange(len(points), dtype=np.int32)
    else:
        seeds = frozen(points[rng.integers(len(points), size=(count + 1) // 2)])
        closest = metric.costs(points, seeds, metric.nearest(points, seeds, progress))
        ends = closest.cumsum(out=closest)
        far = ends.searchsorted(rng.random(count // 2) * ends[-1])
        seeds = frozen(np.concatenate([seeds, points[far]]))
        labels = metric.nearest(points, seeds, progress)
    cells = ClusterSums(points, labels, seeds)
    cells.move_to_means(seeds)
    return labels, cells


@large_kernel
def _group_rows(labels: Labels, places: Sizes, rows: Labels) -> None:
    """A counting sort: list the rows by label, each label's from its entry in `places`."""
    for row in range(len(labels)):
        rows[places[labels[row]]] = row
        places[labels[row]] += 1
