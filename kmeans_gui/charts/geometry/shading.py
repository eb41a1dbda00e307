"""Showing fuzzy memberships: a colour fades as its cluster's share falls towards an equal one."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.colours import cluster_colour
from kmeans_gui.charts.spec import Bounds, Regions
from kmeans_gui.engine.distances.memberships import memberships_from

_MOST_SIDE, _MOST_TERMS = 128, 200_000
_DEEPEST = 0.42
_FAINTEST_POINT, _POINT_LEVELS = 0.3, 8


def point_opacities(largest: Floats, k: int) -> Floats:
    """(n,) from each row's largest membership, in a few levels so that markers can be shared."""
    levels = (_firmness(largest, k) * _POINT_LEVELS).round() / _POINT_LEVELS
    return _FAINTEST_POINT + (1 - _FAINTEST_POINT) * levels


def shading(
    regions: Regions, view: Bounds, colour_of: Callable[[int], str] = cluster_colour
) -> NDArray[np.uint8]:
    """(side, side, 4) RGBA over `view`, top row first, to be enlarged smoothly."""
    assert regions.fuzziness is not None
    k = len(regions.sites)
    side = min(_MOST_SIDE, int((_MOST_TERMS / k) ** 0.5))
    shares = (np.arange(side)[:, None] + 0.5) / side
    across = (view.left + shares * view.width - regions.sites[:, 0]) * regions.stretch[0]
    down = (view.top - shares * view.height - regions.sites[:, 1]) * regions.stretch[1]
    terms = (down[:, None] ** 2 + across**2).reshape(-1, k)
    memberships = memberships_from(terms, regions.fuzziness)
    palette = np.array([list(bytes.fromhex(colour_of(j)[1:])) for j in range(k)])
    # Blending sharpened shares keeps each cluster's own hue, and the borders smooth.
    blend = (memberships / memberships.max(axis=1, keepdims=True)) ** 6
    colours = np.einsum("ij,jk->ik", blend / blend.sum(axis=1, keepdims=True), palette)
    alpha = 255 * _DEEPEST * _firmness(memberships.max(axis=1), k) ** 2
    return np.column_stack([colours, alpha]).round().astype(np.uint8).reshape(side, side, 4)


def _firmness(largest: Floats, k: int) -> Floats:
    """From 0 for a share of 1 ÷ k to 1 for the whole."""
    return ((largest * k - 1) / (k - 1)).clip(0, 1) if k > 1 else largest
