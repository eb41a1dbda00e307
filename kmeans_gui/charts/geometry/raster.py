"""Drawing every point of a large cloud into one image."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.colours import LIGHT_TONES, cluster_colour
from kmeans_gui.charts.spec import Bounds, Cloud

_BLOCK = 1 << 14  # rows at a time: the temporaries stay in the processor's cache


class Footprint(NamedTuple):
    """Which row shows in each covered pixel. It depends on the view, but not on the colours."""

    shape: tuple[int, int]
    pixels: NDArray[np.intp]
    rows: NDArray[np.int32]
    alpha: NDArray[np.uint32]


def footprint(
    xy: Floats, view: Bounds, width: int, height: int, dot: float, depths: Floats | None = None
) -> Footprint:
    """Bin `xy` into an image of `view`, each point a disc about `dot` pixels across.

    Of the rows in one pixel the last shows or, with `depths`, the nearest.
    """
    row_bits = len(xy).bit_length()
    # A border of one pixel collects whatever lies outside the view.
    shown = np.full((height + 2) * (width + 2), -1, np.int32)
    counts = np.zeros(len(shown), np.int32)
    for start in range(0, len(xy), _BLOCK):
        block = xy[start : start + _BLOCK]
        cells = _bins(block[:, 1], view.top, -height / view.height, height)
        cells *= width + 2
        cells += _bins(block[:, 0], view.left, width / view.width, width)
        cells = cells.astype(np.intp)
        rows = np.arange(start, start + len(block), dtype=np.int32)
        if depths is None:
            shown[cells] = rows
        else:
            # With its depth in the bits above a row's number, the nearest row is the greatest.
            levels = depths[start : start + _BLOCK] * ((1 << (30 - row_bits)) - 1)
            np.maximum.at(shown, cells, levels.astype(np.int32) << row_bits | rows)
        np.add.at(counts, cells, np.int32(1))
    grid = shown.reshape(height + 2, width + 2)[1:-1, 1:-1].copy()
    # Zooming in leaves fewer points in view, and they can be larger.
    core = grid >= 0
    covered = int(np.count_nonzero(core))
    rings = round((max(dot, _dot_for_sparse_view(covered, grid.size)) - 1) / 2)
    for ring in range(rings):
        core = grid >= 0
        grid = _grown(grid, corners=ring % 2 == 1)
    pixels = np.flatnonzero(grid >= 0)
    if rings:
        alpha = np.where(core.ravel()[pixels], np.uint32(255), np.uint32(170))
    else:
        alpha = _by_density(counts.reshape(height + 2, width + 2)[1:-1, 1:-1][core])
        alpha[_isolated(core)[core]] = 255
    return Footprint((height, width), pixels, grid.ravel()[pixels] & (1 << row_bits) - 1, alpha)


def paint(
    cloud: Cloud, where: Footprint, colour_of: Callable[[int], str] = cluster_colour
) -> NDArray[np.uint8]:
    """The cloud as (height, width, 4) RGBA, top row first, clear where there is no point."""
    # Fading by density would falsify the colours of pixels.
    alpha = where.alpha if cloud.colours is None else np.full_like(where.alpha, 255)
    if cloud.labels is None and cloud.colours is not None:
        colours = cloud.colours.view("<u4").ravel()[where.rows] & 0xFFFFFF
    elif cloud.labels is None:
        colours = np.array(_packed(LIGHT_TONES[cloud.tone]), np.uint32)
    else:
        labels = cloud.labels[where.rows]
        palette = [_packed(colour_of(j)) for j in range(labels.max(initial=0) + 1)]
        colours = np.array(palette, np.uint32)[labels]
        if cloud.opacities is not None:
            alpha = (alpha * cloud.opacities[where.rows]).astype(np.uint32)
        if cloud.focus is not None:
            alpha = np.where(labels == cloud.focus, alpha, alpha // 6)
    image = np.zeros(where.shape, "<u4")
    image.ravel()[where.pixels] = colours | alpha << 24
    return image.view(np.uint8).reshape(*where.shape, 4)


def _bins(values: Floats, edge: float, per_unit: float, count: int) -> NDArray[np.integer]:
    bins = values - edge
    bins *= per_unit
    bins += 1
    return bins.clip(0, count + 1, out=bins).astype(np.int32)  # Far quicker than to 64 bits.


def _by_density(counts: NDArray[np.int32]) -> NDArray[np.uint32]:
    """Crowded pixels are stronger, so that a solid mass still shows where its points gather."""
    crowded = 3 * counts.mean() if len(counts) else 1
    faintest = max(0.45, 1 - crowded / 25)
    return (255 * (faintest + (1 - faintest) * np.minimum(counts / crowded, 1))).astype(np.uint32)


def _isolated(covered: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Pixels with no covered neighbour: outliers, which must not fade."""
    padded = np.pad(covered, 1)
    return ~(padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:])


def _dot_for_sparse_view(covered: int, area: int) -> float:
    return min(7.0, 0.3 * (area / max(covered, 1)) ** 0.5)


def _grown(grid: NDArray[np.int32], corners: bool) -> NDArray[np.int32]:
    """Spread each point by a pixel. Alternating crosses and squares approach a disc."""
    across = grid.copy()
    np.maximum(across[:, 1:], grid[:, :-1], out=across[:, 1:])
    np.maximum(across[:, :-1], grid[:, 1:], out=across[:, :-1])
    source = across.copy() if corners else grid
    np.maximum(across[1:], source[:-1], out=across[1:])
    np.maximum(across[:-1], source[1:], out=across[:-1])
    return across


def _packed(colour: str) -> int:
    return int.from_bytes(bytes.fromhex(colour[1:]), "little")
