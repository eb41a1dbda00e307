"""Drawing a chart's layers inside its frame."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

import numpy as np

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.charts.geometry import label_placement, raster
from kmeans_gui.charts.geometry.voronoi import outlines
from kmeans_gui.charts.spec import (
    SHAPES,
    Bars,
    Bounds,
    Cloud,
    Colour,
    Layer,
    Line,
    Markers,
    Regions,
    Stars,
    TextLabels,
    Tone,
)
from kmeans_gui.export.figures.canvas import POINTS_PER_INCH, Box, Canvas
from kmeans_gui.export.figures.fonts import Font
from kmeans_gui.export.figures.palette import INK, RULE, WHITE, Palette, outline

_MOST_OBSTACLES = 600
_FEW_POINTS = 30
"""A reader will count so few, so none may hide under a star."""
_MOST_LARGE_STARS = 12
"""A page cannot be zoomed, so more would cover their clusters."""
_LEAST_TYPE = 4.0


@dataclass
class Painter:
    """`pixel` is how many points one of a chart's pixels becomes."""

    canvas: Canvas
    frame: Box
    view: Bounds
    palette: Palette
    pixel: float
    font: Font
    _taken: list[label_placement.LabelBox] = field(default_factory=list)
    _crossed: list[label_placement.LabelBox] = field(default_factory=list)
    _few: Cloud | None = None
    _marked: Floats = field(default_factory=lambda: np.empty((0, 2)))

    def place(self, xy: Floats) -> Floats:
        """(..., 2) from the axes' units to the canvas."""
        frame, view = self.frame, self.view
        shares = (xy - (view.left, view.top)) / (view.width, -view.height)
        return shares * (frame.width, frame.height) + (frame.left, frame.top)

    def paint(self, layer: Layer) -> None:
        match layer:
            case Line():
                self._line(layer)
            case Markers():
                self._markers(layer)
            case Stars():
                self._stars(layer)
            case Cloud() if layer.dense:
                self._dense_cloud(layer)
            case Cloud():
                self._cloud(layer)
                self._few = layer if len(layer.xy) <= _FEW_POINTS else None
            case Regions():
                self._regions(layer)
            case Bars():
                self._bars(layer)
            case TextLabels():
                colour, bold = (
                    self.palette.stroke(layer.colour),
                    layer.bold or layer.colour == "alert",
                )
                font = replace(self.font, colour=colour, bold=bold)
                self._label(self.place(layer.xy), layer.texts, font, 10 * self.pixel)

    def _line(self, line: Line) -> None:
        if not len(line.xy):
            return
        xy, colour = self.place(line.xy), self.palette.stroke(line.colour)
        width = line.width * self.pixel * self.palette.thinning
        self.canvas.line(xy, colour, width, line.dashed, line.opacity)
        self._crossed += label_placement.along(xy)[: max(0, _MOST_OBSTACLES - len(self._crossed))]

    def _markers(self, markers: Markers) -> None:
        xy, size = self.place(markers.xy), markers.size * self.pixel
        for colour, chosen in _groups(markers.colour, len(xy)):
            if markers.hollow:
                weight = (size / 14 + 0.35) * self.palette.thinning
                edge = {"edgecolor": self.palette.stroke(colour), "linewidth": weight}
                shape = outline(markers.shape)
                self.canvas.markers(xy[chosen], shape, size, "none", alpha=markers.opacity, **edge)
            else:
                self.spots(xy[chosen], colour, markers.shape, size, markers.opacity)
        self._marked = np.vstack([self._marked, xy])
        # A trail's rings may lie under a label, as its line may.
        trail = markers.hollow and len(xy) > 1
        _occupy(
            self._crossed if trail else self._taken, xy, size * (1.2 if markers.hollow else 0.85)
        )

    def spots(self, xy: Floats, colour: Colour, shape: str, size: float, opacity: float) -> None:
        palette = self.palette
        self.canvas.markers(
            xy,
            outline(palette.shape(colour, shape)),
            size,
            palette.fill(colour),
            edgecolor=palette.stroke(colour) if palette.print_style else WHITE,
            linewidth=size / 12,
            alpha=opacity,
        )

    def _cloud(self, cloud: Cloud, only: np.ndarray | bool = True) -> None:
        xy = self.place(cloud.xy)
        # Shapes stand for clusters in print, and so cannot also stand for classes.
        shapes = cloud.shapes
        if shapes is None or self.palette.print_style:
            shapes = np.zeros(len(xy), int)
        size = max(cloud.size, 4.5) * self.pixel
        for colour, chosen in _groups("muted" if cloud.labels is None else cloud.labels, len(xy)):
            opacity = 1 if cloud.focus in (None, colour) else 0.2
            for shape in np.unique(shapes[chosen & only]):
                spots = xy[chosen & only & (shapes == shape)]
                self.spots(spots, colour, SHAPES[shape], size, opacity)

    def _dense_cloud(self, cloud: Cloud) -> None:
        density = self.canvas.dpi / POINTS_PER_INCH
        width, height = (max(1, round(side * density)) for side in self.frame[2:])
        dot = cloud.size * self.pixel * density
        where = raster.footprint(cloud.xy, self.view, width, height, dot)
        self.canvas.image(self.frame, raster.paint(cloud, where, self.palette.dot))

    def _regions(self, regions: Regions) -> None:
        cells = {j: self.place(cell) for j, cell in enumerate(outlines(regions, self.view))}
        cells = {j: cell for j, cell in cells.items() if len(cell)}
        corners, edge = list(cells.values()), RULE if self.palette.print_style else WHITE
        if not self.palette.print_style:
            self.canvas.polygons(corners, [self.palette.fill(j) for j in cells], alpha=0.12)
        self.canvas.polygons(corners, "none", edgecolor=edge, linewidth=self.pixel)

    def _bars(self, bars: Bars) -> None:
        for colour, chosen in _groups(bars.colour, len(bars.boxes)):
            # One outline around bars that touch leaves no seams between them.
            boxes = bars.boxes[chosen]
            runs = np.split(boxes, 1 + np.flatnonzero(boxes[1:, 0] != boxes[:-1, 1]))
            corners = [self.place(_around(run)) for run in runs]
            self.patches(corners, colour, bars.opacity)

    def patches(self, corners: list[Floats], colour: Colour, opacity: float = 1) -> None:
        palette = self.palette
        self.canvas.polygons(
            corners,
            palette.patch(colour),
            edgecolor=palette.stroke(colour),
            linewidth=0.5 if palette.print_style else 0,
            hatch=palette.hatch(colour),
            alpha=opacity,
        )

    def _stars(self, stars: Stars) -> None:
        xy, star = self.place(stars.xy), outline("star")
        large = len(xy) <= _MOST_LARGE_STARS
        size = self.pixel * (0.85 * stars.size if large else 0.5 * stars.size + 1)
        few = self.place(self._few.xy) if self._few else np.empty((0, 2))
        apart = np.linalg.norm(xy[:, None] - few, axis=2) / size
        covered = np.triu(np.linalg.norm(xy[:, None] - xy, axis=2) < 0.6 * size, 1).any(axis=1)
        inside = (apart > 0.42).all(axis=1) & ~covered & large
        edge = size / (26 if large and not self.palette.print_style else 16)
        self.canvas.markers(xy, star, size, WHITE, edgecolor=WHITE, linewidth=edge + size / 14)
        for cluster, (x, y) in enumerate(xy):
            fill = WHITE if self.palette.print_style else self.palette.fill(cluster)
            self.canvas.markers([(x, y)], star, size, fill, edgecolor=INK, linewidth=edge)
            if inside[cluster]:
                colour = WHITE if _lightness(fill) < 0.52 else "#000000"
                font = Font(size * (0.4 if len(xy) < 10 else 0.33), colour, bold=True)
                self.canvas.text(x, y, str(cluster + 1), font, "center")
        if self._few:
            self._cloud(self._few, only=(apart < 0.8).any(axis=0))
            _occupy(self._taken, few, 0.6 * self._few.size * self.pixel)
        _occupy(self._taken, xy, 0.55 * size)
        beside = np.flatnonzero(~inside)
        font = Font(size * (0.42 if large else 0.62), bold=True)
        if large or font.size >= _LEAST_TYPE:
            numbers = [str(cluster + 1) for cluster in beside]
            self._label(
                xy[beside], numbers, font, (0.75 if large else 0.65) * size, backed=not self._few
            )
        # A star's own number may sit between its tips; a row's name must clear them.
        _occupy(self._taken, xy, 0.95 * size)

    def _label(
        self, xy: Floats, texts: Sequence[str], font: Font, gap: float, backed: bool = False
    ) -> None:
        """Clear of everything if possible. Only a bold label is worth covering a line for."""
        tries = list(
            product(
                [self._crossed, []] if font.bold else [self._crossed], (gap, 1.4 * gap, 1.9 * gap)
            )
        )
        others = None if font.bold else self._marked
        for anchor, text in zip(xy.tolist(), texts, strict=True):
            size = font.width(text) + 2, 1.1 * font.size
            for lines, distance in tries:
                taken = self._taken + lines
                found = label_placement.place(anchor, size, self.frame, taken, distance, others)
                if found:
                    box = Box(*found)
                    self._taken.append(box)
                    if backed or lines is not self._crossed:
                        self.canvas.polygons([box.corners], WHITE, alpha=0.8)
                    self.canvas.text(*box.middle, text, font, "center")
                    break


def _occupy(boxes: list[label_placement.LabelBox], xy: Floats, size: float) -> None:
    room = max(0, _MOST_OBSTACLES - len(boxes))
    boxes += [(x - size / 2, y - size / 2, size, size) for x, y in xy[:room].tolist()]


def _groups(colour: Tone | Ints, count: int) -> list[tuple[Colour, np.ndarray]]:
    """Each colour, with a mask of the items that have it."""
    if isinstance(colour, str):
        return [(colour, np.ones(count, bool))] if count else []
    return [(int(cluster), colour == cluster) for cluster in np.unique(colour)]


def _around(boxes: Floats) -> Floats:
    """The outline of (m, 4) boxes that stand side by side."""
    tops, bottoms = boxes[:, [0, 3, 1, 3]].reshape(-1, 2), boxes[:, [0, 2, 1, 2]].reshape(-1, 2)
    return np.vstack([tops, bottoms[::-1]])


def _lightness(colour: str) -> float:
    return float(np.dot(list(bytes.fromhex(colour[1:])), (0.299, 0.587, 0.114))) / 255
