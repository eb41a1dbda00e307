"""Drawing a chart's layers on its matplotlib Axes."""

from collections.abc import Sequence
from typing import assert_never

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PolyCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon, Rectangle
from matplotlib.text import Text
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.charts.annotations import Annotator, PlacedText, text_colour_on
from kmeans_gui.charts.colours import BACKDROP, BACKDROP_OPACITY, blend
from kmeans_gui.charts.geometry import raster
from kmeans_gui.charts.geometry.shading import shading
from kmeans_gui.charts.geometry.voronoi import outlines
from kmeans_gui.charts.spec import (
    SHAPES,
    Area,
    Bars,
    Bitmap,
    Bounds,
    Cloud,
    Colour,
    Layer,
    Line,
    Markers,
    PointNames,
    Regions,
    Stars,
    TextLabels,
    Tiles,
    Tone,
)
from kmeans_gui.export.figures.figure_panel import POINTS_PER_INCH, FigurePanel
from kmeans_gui.export.figures.palette import INK, RULE, WHITE, Palette, marker_style
from kmeans_gui.export.figures.text_fitting import Font, printable

_LAYER_ORDER = 1
"""Above the grid and below the frame. Artists with equal zorder are drawn in the order added."""


class AxesPainter:
    """For a panel whose size is final. `pixel` is one of the chart's pixels, in points."""

    def __init__(self, panel: FigurePanel, palette: Palette, pixel: float) -> None:
        self.panel, self.axes, self.palette, self.pixel = panel, panel.axes, palette, pixel
        figure = self.axes.get_figure(root=True)
        assert figure is not None
        self._dpi = figure.dpi
        to_inches = Affine2D().scale(1 / POINTS_PER_INCH, -1 / POINTS_PER_INCH)
        self._from_points = to_inches.translate(0, figure.get_figheight()) + figure.dpi_scale_trans
        self._annotator = Annotator(
            panel.chart.layers,
            panel.points,
            panel.frame,
            pixel,
            panel.font.size,
            lambda text, size, bold: Font(size, bold).width(text),
            zoomable=False,
        )

    def draw(self) -> None:
        chart = self.panel.chart
        if chart.colours and chart.needs_backdrop and not self.palette.print_style:
            self.axes.set_facecolor(blend(WHITE, BACKDROP, BACKDROP_OPACITY))
        for layer in chart.layers:
            self._layer(layer)

    def _layer(self, layer: Layer) -> None:
        match layer:
            case Line():
                self._line(layer)
            case Markers():
                self._markers(layer)
            case Stars():
                self._stars(layer)
            case Cloud():
                self._dense_cloud(layer) if layer.dense else self._cloud(layer)
            case Regions() if layer.fuzziness:
                self._image(shading(layer, self.panel.view, self.palette.dot), "bilinear")
            case Regions():
                self._regions(layer)
            case Bars():
                self._bars(layer)
            case TextLabels():
                self._texts(self._annotator.labels(layer))
            case PointNames():
                self._texts(self._annotator.names(layer))
            case Area():
                self._area(layer)
            case Tiles():
                self._tiles(layer)
            case Bitmap():
                self._image(layer.colours, "auto", layer.bounds)
            case _:
                assert_never(layer)

    def _add(self, artist: Artist) -> None:
        artist.set_zorder(_LAYER_ORDER)
        self.axes.add_artist(artist)

    def _plot(self, xy: Floats, style: Line2D, opacity: float = 1) -> None:
        """Add `style`, a line or markers with no data yet, at `xy`."""
        style.set_data(*self.panel.data(xy).T)
        # Snapping to pixels would move a marker off its line, and a star off its number.
        style.set(alpha=None if opacity == 1 else opacity, snap=False)
        self._add(style)

    def _line(self, line: Line) -> None:
        style = self.palette.line(line.colour, line.width * self.pixel, line.dashed)
        self._plot(line.xy, style, line.opacity)

    def _markers(self, markers: Markers) -> None:
        style = self.palette.ring if markers.hollow else self.palette.marker
        for colour, chosen in _groups(markers.colour, len(markers.xy)):
            marker = style(colour, markers.shape, markers.size * self.pixel)
            self._plot(markers.xy[chosen], marker, markers.opacity)

    def _cloud(self, cloud: Cloud) -> None:
        for opacity, part in cloud.by_opacity():
            self._points(part, opacity)

    def _points(self, cloud: Cloud, firmness: float) -> None:
        # In the print style shapes stand for clusters, and so cannot also stand for classes.
        shapes = cloud.shapes
        if shapes is None or self.palette.print_style:
            shapes = np.zeros(len(cloud.xy), int)
        size = max(cloud.size, 4.5) * self.pixel
        colours = cloud.tone if cloud.labels is None else cloud.labels
        for colour, chosen in _groups(colours, len(cloud.xy)):
            opacity = firmness if cloud.focus in (None, colour) else 0.2 * firmness
            for shape in np.unique(shapes[chosen]):
                marker = self.palette.marker(colour, SHAPES[shape], size)
                self._plot(cloud.xy[chosen & (shapes == shape)], marker, opacity)

    def _dense_cloud(self, cloud: Cloud) -> None:
        density = self._dpi / POINTS_PER_INCH
        width, height = (max(1, round(side * density)) for side in self.panel.frame[2:])
        dot = cloud.size * self.pixel * density
        where = raster.footprint(cloud.xy, self.panel.view, width, height, dot, cloud.depths)
        self._image(raster.paint(cloud, where, self.palette.dot), "nearest")

    def _image(
        self, colours: NDArray[np.uint8], interpolation: str, bounds: Bounds | None = None
    ) -> None:
        """RGBA over the bounds or the whole view, top row first."""
        (left, bottom), _, (right, top), _ = self.panel.data((bounds or self.panel.view).corners)
        self.axes.imshow(
            colours,
            extent=(left, right, bottom, top),
            aspect="auto",
            interpolation=interpolation,
            zorder=_LAYER_ORDER,
        )

    def _regions(self, regions: Regions) -> None:
        outlined = enumerate(outlines(regions, self.panel.view))
        cells = {j: self.panel.data(cell) for j, cell in outlined if len(cell)}
        corners, edge = list(cells.values()), RULE if self.palette.print_style else WHITE
        if not self.palette.print_style:
            fills = [self.palette.fill(j) for j in cells]
            self._add(PolyCollection(corners, facecolor=fills, edgecolor="none", alpha=0.12))
        self._add(PolyCollection(corners, facecolor="none", edgecolor=edge, linewidth=self.pixel))

    def _bars(self, bars: Bars) -> None:
        for colour, chosen in _groups(bars.colour, len(bars.boxes)):
            # One outline around bars that touch leaves no seams between them.
            boxes = bars.boxes[chosen]
            for run in np.split(boxes, 1 + np.flatnonzero(boxes[1:, 0] != boxes[:-1, 1])):
                patch = self.palette.patch(colour, self.panel.data(_outline_of(run)))
                patch.set_alpha(bars.opacity)
                self._add(patch)

    def _area(self, area: Area) -> None:
        if len(area.xy):
            fill = RULE if self.palette.print_style else self.palette.fill(area.colour)
            corners = self.panel.data(area.xy)
            self._add(Polygon(corners, facecolor=fill, alpha=area.opacity, linewidth=0))

    def _tiles(self, tiles: Tiles) -> None:
        fills = tiles.fills or [self.palette.heat(heat) for heat in tiles.heat.tolist()]
        corners = self.panel.data(tiles.boxes[:, [0, 2, 1, 2, 1, 3, 0, 3]].reshape(-1, 4, 2))
        edge = self.pixel
        self._add(PolyCollection(list(corners), facecolor=fills, edgecolor=WHITE, linewidth=edge))
        for placed, fill in zip(self._annotator.tiles(tiles), fills, strict=True):
            self._texts([placed] if placed.text else [], on=fill)

    def _stars(self, stars: Stars) -> None:
        layout = self._annotator.stars(stars)
        size = layout.size
        edge = size / 17 if self.palette.print_style else max(size / 28, min(size / 17, self.pixel))
        # The halo keeps a star visible over a solid mass of its own colour.
        self._plot(stars.xy, marker_style("star", size, WHITE, WHITE, edge + size / 15))
        for cluster, xy in enumerate(stars.xy):
            self._plot(xy[None], marker_style("star", size, self.palette.star(cluster), INK, edge))
        if layout.uncovered is not None:
            self._cloud(layout.uncovered)
        self._texts(layout.numbers)

    def _texts(self, texts: Sequence[PlacedText], on: str | None = None) -> None:
        """`on` is the colour under them, if it is not the paper's."""
        for text, box, size, bold, colour, backed, leader in texts:
            if leader is not None:
                line = self.palette.line("muted", 0.7 * self.pixel, dashed=False)
                line.set(data=leader.T, transform=self._from_points)
                self._add(line)
            if backed:
                backing = Rectangle((box.left, box.top), box.width, box.height, linewidth=0)
                backing.set(facecolor=WHITE, alpha=0.8, transform=self._from_points)
                self._add(backing)
            x, y = box.middle
            # The middle of a digit is 0.36 em above the baseline.
            artist = Text(x, y + 0.36 * size, ha="center", transform=self._from_points)
            Font(size, bold).write(artist, printable(text))
            under = self.palette.star(colour) if isinstance(colour, int) else on
            artist.set_color(text_colour_on(under) if under else self.palette.stroke(colour))
            self._add(artist)


def _groups(colour: Tone | Ints, count: int) -> list[tuple[Colour, NDArray[np.bool_]]]:
    """Each colour, with a mask of the items that have it."""
    if isinstance(colour, str):
        return [(colour, np.ones(count, bool))] if count else []
    return [(int(cluster), colour == cluster) for cluster in np.unique(colour)]


def _outline_of(boxes: Floats) -> Floats:
    """The outline of (m, 4) boxes that stand side by side."""
    tops, bottoms = boxes[:, [0, 3, 1, 3]].reshape(-1, 2), boxes[:, [0, 2, 1, 2]].reshape(-1, 2)
    return np.vstack([tops, bottoms[::-1]])
