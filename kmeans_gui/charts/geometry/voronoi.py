"""The outlines of nearest-centre regions in a plane."""

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.spec import Bounds, Regions

_Corner = tuple[float, float]


def outlines(regions: Regions, view: Bounds) -> list[Floats]:
    """One polygon for each site, covering its part of `view`. Some may have no corners."""
    # Working from the view's corner, in units of its size, keeps huge and tiny values exact.
    origin = view.corners[0]
    stretch = np.array(regions.stretch)
    stretch = stretch / max(view.width * stretch[0], view.height * stretch[1])
    sites, frame = (regions.sites - origin) * stretch, (view.corners - origin) * stretch
    outline = _manhattan_cell if regions.manhattan else _euclidean_cell
    return [
        np.empty((0, 2))
        if (sites[:own] == sites[own]).all(axis=1).any()
        else outline(sites, own, frame) / stretch + origin
        for own in range(len(sites))
    ]


def _euclidean_cell(sites: Floats, own: int, frame: Floats) -> Floats:
    offsets = sites - sites[own]
    squares = (offsets**2).sum(axis=1)
    cell: list[_Corner] = (frame - sites[own]).tolist()
    for other in np.argsort(squares):
        square = float(squares[other])
        # A bisector beyond the cell's farthest corner cuts nothing, nor does any later one.
        if not cell or square > 4 * max(x * x + y * y for x, y in cell):
            break
        if square:
            cell = _cut(cell, offsets[other].tolist(), square / 2)
    corners: Floats = np.array(cell).reshape(-1, 2) + sites[own]
    return corners


def _cut(cell: list[_Corner], normal: list[float], limit: float) -> list[_Corner]:
    """The part of a convex polygon where corner · normal ≤ limit."""
    beyond = [x * normal[0] + y * normal[1] - limit for x, y in cell]
    kept = []
    for i, (x, y) in enumerate(cell):
        if (beyond[i - 1] > 0) != (beyond[i] > 0):
            share = beyond[i] / (beyond[i] - beyond[i - 1])
            kept.append((x + share * (cell[i - 1][0] - x), y + share * (cell[i - 1][1] - y)))
        if beyond[i] <= 0:
            kept.append((x, y))
    return kept


def _manhattan_cell(sites: Floats, own: int, frame: Floats) -> Floats:
    """Manhattan cells are star-shaped but not convex, so trace rays outwards from the site."""
    count = 2000 if len(sites) <= 12 else 240
    angles = (np.arange(count) + 0.5) * (2 * np.pi / count)
    rays = np.column_stack([np.cos(angles), np.sin(angles)])
    rays /= np.abs(rays).sum(axis=1, keepdims=True)
    offsets = sites - sites[own]
    rivals = np.argsort(np.abs(offsets).sum(axis=1))[:24]
    along_x = np.sign(rays[:, :1]) * offsets[rivals, 0]
    along_y = np.sign(rays[:, 1:]) * offsets[rivals, 1]
    ahead, lead = along_x + along_y, along_x - along_y
    meeting = np.maximum(ahead, np.maximum(lead / abs(rays[:, :1]), -lead / abs(rays[:, 1:]))) / 2
    # Whole areas can be equally far from two sites. They go to the lower-numbered site.
    wins = np.where(np.abs(ahead) < 1e-12, rivals < own, ahead > 0)
    far = np.abs(frame - sites[own]).sum(axis=1).max()
    reach = np.where(wins, meeting, far).min(axis=1).clip(max=far)
    corners: Floats = sites[own] + rays * reach[:, None]
    return corners
