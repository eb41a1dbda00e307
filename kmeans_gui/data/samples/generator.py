"""Made-up data that shows where k-means works and where it fails."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from kmeans_gui.data.table import limits
from kmeans_gui.data.table.table import Column, Role, Table, coordinate_names
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import mark, tr

SHAPES = {
    "blobs": mark("Blobs"),
    "unequal": mark("Unequal sizes"),
    "stretched": mark("Stretched"),
    "moons": mark("Moons"),
    "rings": mark("Rings"),
    "uniform": mark("Uniform"),
    "outliers": mark("Outliers"),
}

_SEPARATION = 7.0
"""The usual least distance between two blobs, whose standard deviation is `spread`."""

_MOST_CLUSTERS = 1000
_WIDEST_SPREAD = 1e6
_DECIMALS = 3
_OUTLIER_SHARE = 0.03

Drawn = tuple[np.ndarray, np.ndarray | None]
"""(n, d) points, and the (n,) true class of each if there is a truth."""


def generate(
    shape: str,
    count: int = 300,
    clusters: int = 3,
    spread: float = 1.0,
    dimensions: int = 2,
    seed: int = 0,
) -> Table:
    """Moons and rings lie in the first two dimensions, with noise in any others."""
    if shape not in SHAPES:
        raise Refusal(
            tr("There is no shape “{name}”. Use one of: {all}.", name=shape, all=listed([*SHAPES]))
        )
    if min(count, clusters, dimensions) < 1 or seed < 0 or not 0 <= spread <= _WIDEST_SPREAD:
        raise Refusal(
            tr(
                "Use at least one point, cluster and dimension, a seed from 0, "
                "and a spread from 0 to a million."
            )
        )
    if clusters > _MOST_CLUSTERS:
        raise Refusal(tr("Use at most {most} clusters.", most=_MOST_CLUSTERS))
    limits.check_shape(count, dimensions)
    random = np.random.default_rng(seed)
    # The noise has its own stream, so that a change of count or spread moves no cluster.
    noise = random.spawn(1)[0].normal(scale=spread, size=(count, dimensions))
    points, truth = _DRAW[shape](random, noise, min(clusters, count))
    order = random.permutation(count)
    columns = [
        Column.of_numbers(name, values[order].round(_DECIMALS) + 0.0)
        for name, values in zip(coordinate_names(dimensions), points.T, strict=True)
    ]
    if truth is not None:
        words = [*map(str, range(1, min(clusters, count) + 1)), tr("outlier")]
        columns.append(Column.of_codes(tr("class"), truth[order], words, Role.CLASS))
    return Table(tuple(columns), tr(SHAPES[shape]))


def _centres(random: Generator, clusters: int, dimensions: int) -> np.ndarray:
    """(clusters, dimensions) places at random, each well apart from the others."""
    side = 1.7 * _SEPARATION * clusters ** (1 / dimensions)
    centres = np.empty((0, dimensions))
    for _ in range(clusters):
        tries = random.uniform(0, side, (20, dimensions))
        rooms = [np.linalg.norm(centres - place, axis=1).min(initial=np.inf) for place in tries]
        centres = np.vstack([centres, tries[np.argmax(np.minimum(rooms, _SEPARATION))]])
    return centres


def _evenly(noise: np.ndarray, clusters: int) -> np.ndarray:
    return np.arange(len(noise)) % clusters


def _by_weight(noise: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Classes in proportion to `weights`, with at least one point in each."""
    spare = len(noise) - len(weights)
    edges = np.cumsum(weights) / weights.sum()
    rest = np.searchsorted(edges, (np.arange(spare) + 0.5) / max(spare, 1))
    return np.concatenate([np.arange(len(weights)), rest])


def _blobs(random: Generator, noise: np.ndarray, clusters: int) -> tuple[np.ndarray, np.ndarray]:
    truth = _evenly(noise, clusters)
    return _centres(random, clusters, noise.shape[1])[truth] + noise, truth


def _unequal(random: Generator, noise: np.ndarray, clusters: int) -> Drawn:
    widths = np.geomspace(1.8, 0.45, clusters)
    truth = _by_weight(noise, widths**2)
    return _centres(random, clusters, noise.shape[1])[truth] + noise * widths[truth, None], truth


def _stretched(random: Generator, noise: np.ndarray, clusters: int) -> Drawn:
    truth = _evenly(noise, clusters)
    points = 0.4 * noise
    points[:, 0] *= 10
    points[:, min(1, noise.shape[1] - 1)] += 3.5 * truth
    if noise.shape[1] > 1:
        angle = random.uniform(np.pi / 6, np.pi / 3)
        turned = (points[:, 0] + 1j * points[:, 1]) * np.exp(1j * angle)
        points[:, 0], points[:, 1] = turned.real, turned.imag
    return points, truth


def _moons(random: Generator, noise: np.ndarray, clusters: int) -> Drawn:
    truth = _evenly(noise, clusters)
    angle, flipped = random.uniform(0, np.pi, len(noise)), truth % 2
    x = np.cos(angle) + 1.2 * truth
    y = np.where(flipped, 0.4 - np.sin(angle), np.sin(angle))
    return _in_plane(5 * x, 5 * y, 0.3 * noise), truth


def _rings(random: Generator, noise: np.ndarray, clusters: int) -> Drawn:
    radii = 1.5 + 3 * np.arange(clusters)
    truth = _by_weight(noise, radii)
    angle = random.uniform(0, 2 * np.pi, len(noise))
    return _in_plane(
        radii[truth] * np.cos(angle), radii[truth] * np.sin(angle), 0.25 * noise
    ), truth


def _in_plane(x: np.ndarray, y: np.ndarray, noise: np.ndarray) -> np.ndarray:
    noise[:, :2] += np.column_stack([x, y])[:, : noise.shape[1]]
    return noise


def _uniform(random: Generator, noise: np.ndarray, _clusters: int) -> Drawn:
    return random.uniform(0, 10, noise.shape), None


def _outliers(random: Generator, noise: np.ndarray, clusters: int) -> Drawn:
    points, truth = _blobs(random, noise, clusters)
    count = min(max(1, round(_OUTLIER_SHARE * len(points))), len(points) - clusters)
    middle = points.mean(axis=0)
    reach = max(np.linalg.norm(points - middle, axis=1).max(), _SEPARATION)
    directions = random.normal(size=(count, noise.shape[1]))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    last = slice(len(points) - count, None)
    points[last] = middle + directions * reach * random.uniform(1.5, 2.5, (count, 1))
    truth[last] = clusters
    return points, truth


_DRAW: dict[str, Callable[[Generator, np.ndarray, int], Drawn]] = {
    "blobs": _blobs,
    "unequal": _unequal,
    "stretched": _stretched,
    "moons": _moons,
    "rings": _rings,
    "uniform": _uniform,
    "outliers": _outliers,
}
