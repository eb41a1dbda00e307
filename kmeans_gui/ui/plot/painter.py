"""Drawing a chart's layers with QPainter."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar, assert_never

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
)

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.charts.annotations import Annotator, PlacedText, text_colour_on
from kmeans_gui.charts.colours import heat_colour
from kmeans_gui.charts.geometry import raster
from kmeans_gui.charts.geometry.label_placement import LabelBox
from kmeans_gui.charts.geometry.shading import shading
from kmeans_gui.charts.geometry.voronoi import outlines
from kmeans_gui.charts.spec import (
    SHAPES,
    Area,
    Bars,
    Bitmap,
    Chart,
    Cloud,
    Layer,
    LegendEntry,
    Line,
    Markers,
    PointNames,
    Regions,
    Stars,
    TextLabels,
    Tiles,
)
from kmeans_gui.ui.plot.viewport import Viewport
from kmeans_gui.ui.widgets.markers import stamp
from kmeans_gui.ui.widgets.theme import Theme

T = TypeVar("T")

_CENTRED = Qt.AlignmentFlag.AlignCenter
_EDGE = 0.8
_FAR = 1e6  # pixels; Qt's rasteriser overflows not far beyond


@dataclass
class Memo(Generic[T]):
    """A cached value, valid while it is made from the same arrays and equal settings."""

    arrays: tuple[object, ...] = ()
    settings: object = None
    value: T | None = None

    def get(self, arrays: tuple[object, ...], settings: object, make: Callable[[], T]) -> T:
        same = settings == self.settings and all(map(operator.is_, arrays, self.arrays))
        if self.value is None or not same:
            self.value, self.arrays, self.settings = make(), arrays, settings
        return self.value


@dataclass
class CloudCache:
    """A cloud's image, kept while stars move, and its binned points, kept when colours change."""

    footprint: Memo[raster.Footprint] = field(default_factory=Memo)
    picture: Memo[QImage] = field(default_factory=Memo)


class ChartPainter:
    """One pass over a chart. `zoom` enlarges markers and lines for a projector."""

    def __init__(
        self,
        painter: QPainter,
        chart: Chart,
        view: Viewport,
        theme: Theme,
        zoom: float,
        caches: list[CloudCache],
    ) -> None:
        self.painter, self.chart, self.view = painter, chart, view
        self.theme, self.zoom, self.caches = theme, zoom, caches
        self._clouds = 0
        self._font = QFont(painter.font())
        self._legend_rect = self._legend_box(chart.legend)
        self._annotator = Annotator(
            chart.layers,
            view.pixels,
            _label_box(view.rect),
            zoom,
            QFontInfo(self._font).pixelSize(),
            # A method here would make a cycle, which keeps the points alive after the paint.
            partial(_text_width, self._font),
            zoomable=True,
            reserved=[_label_box(self._legend_rect)],
        )

    def draw(self, overlay: Sequence[Layer]) -> None:
        """Labels ignore the `overlay`, so that they stay put as the pointer moves."""
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.setClipRect(self.view.rect)
        if self.theme.own_colours and self.chart.needs_backdrop:
            self.painter.fillRect(self.view.rect, self.theme.backdrop)
        for layer in (*self.chart.layers, *overlay):
            self._layer(layer)
        del self.caches[self._clouds :]
        if self.chart.legend:
            self._legend(self.chart.legend, self._legend_rect)

    def _layer(self, layer: Layer) -> None:
        match layer:
            case Regions() if layer.fuzziness:
                self._shading(layer)
            case Regions():
                self._regions(layer)
            case Cloud():
                self._cloud(layer)
            case Line():
                self._line(layer)
            case Markers():
                self._markers(layer)
            case Stars():
                self._stars(layer)
            case Bars():
                self._bars(layer)
            case TextLabels():
                self._texts(self._annotator.labels(layer))
            case PointNames():
                self._texts(self._annotator.names(layer))
            case Area():
                fill = self.theme.colour(layer.colour, layer.opacity)
                self.painter.fillPath(self._path(layer.xy), fill)
            case Tiles():
                self._tiles(layer)
            case Bitmap():
                self._bitmap(layer)
            case _:
                assert_never(layer)

    @property
    def _ratio(self) -> float:
        return self.painter.device().devicePixelRatioF()

    def _paper(self, opacity: float) -> QColor:
        paper = QColor(self.theme.paper)
        paper.setAlphaF(opacity)
        return paper

    def _path(self, xy: Floats) -> QPainterPath:
        x, y = self.view.pixels(xy).clip(-_FAR, _FAR).T
        path: QPainterPath = pg.arrayToQPath(x, y, connect="finite")
        return path

    def _shading(self, regions: Regions) -> None:
        colours = shading(regions, self.view.bounds, self.theme.cluster)
        image = QImage(colours.data, len(colours), len(colours), QImage.Format.Format_RGBA8888)
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.painter.drawImage(self.view.rect, image)
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)

    def _regions(self, regions: Regions) -> None:
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        cells = [
            (j, self._path(c)) for j, c in enumerate(outlines(regions, self.view.bounds)) if len(c)
        ]
        for cluster, path in cells:
            self.painter.fillPath(path, self.theme.colour(cluster, 0.12))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for _, path in cells:
            path.closeSubpath()
            self.painter.strokePath(path, QPen(QColor(self.theme.paper), 1))

    def _line(self, line: Line) -> None:
        if len(line.xy) > 1:
            pen = QPen(self.theme.colour(line.colour, line.opacity), line.width * self.zoom)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            if line.dashed:
                pen.setDashPattern([2.5, 2.5])
            self.painter.strokePath(self._path(line.xy), pen)

    def _stamp(
        self,
        shape: str,
        size: float,
        colour: QColor,
        hollow: bool = False,
        edge_width: float = _EDGE,
    ) -> QPixmap:
        size *= self.zoom
        if hollow:
            width = (1.7 if size > 8 else 1.0) * self.zoom
            return stamp(shape, size, 0, colour.rgba(), width, self._ratio)
        edge = self._paper(0.8 * colour.alphaF() if size > 5 else 0)
        return stamp(shape, size, colour.rgba(), edge.rgba(), edge_width, self._ratio)

    def _stamp_all(
        self, painter: QPainter, xy: Floats, kinds: Ints, stamps: dict[int, QPixmap]
    ) -> None:
        """Draw `stamps[kinds[i]]` at each `xy[i]` in view, and only once in any one pixel."""
        at, rect = self.view.pixels(xy), self.view.rect
        seen = (np.abs(at - rect.center().toTuple()) < np.add(rect.size().toTuple(), 40) / 2).all(1)
        if stamps and seen.any():
            half = next(iter(stamps.values())).width() / 2
            corners = (at[seen] * self._ratio - half).round() / self._ratio
            spots = zip(*corners.T.tolist(), kinds[seen].tolist(), strict=True)
            for x, y, kind in dict.fromkeys(spots):
                painter.drawPixmap(QPointF(x, y), stamps[kind])

    def _markers(self, markers: Markers) -> None:
        tone = markers.colour if isinstance(markers.colour, str) else None
        kinds = np.zeros(len(markers.xy), int) if tone else np.asarray(markers.colour)
        stamps = {
            kind: self._stamp(
                markers.shape,
                markers.size,
                self.theme.colour(tone or kind, markers.opacity),
                markers.hollow,
            )
            for kind in set(kinds.tolist())
        }
        self._stamp_all(self.painter, markers.xy, kinds, stamps)

    def _cloud(self, cloud: Cloud) -> None:
        if self._clouds == len(self.caches):
            self.caches.append(CloudCache())
        cache, rect = self.caches[self._clouds], self.view.rect
        self._clouds += 1
        width, height = (
            max(1, round(side * self._ratio)) for side in (rect.width(), rect.height())
        )
        framing = self.view.bounds, width, height, cloud.size * self.zoom * self._ratio

        def picture() -> QImage:
            if not cloud.dense:
                return self._stamped(cloud, width, height)
            where = cache.footprint.get(
                (cloud.xy,), framing, lambda: raster.footprint(cloud.xy, *framing, cloud.depths)
            )
            colours = raster.paint(cloud, where, self.theme.cluster)
            image = QImage(colours.data, width, height, QImage.Format.Format_RGBA8888)
            image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(self._ratio)
            return image

        arrays = cloud.xy, cloud.labels, cloud.shapes, cloud.opacities
        settings = framing, cloud.focus, cloud.tone, self.theme
        self.painter.drawImage(rect.topLeft(), cache.picture.get(arrays, settings, picture))

    def _stamped(self, cloud: Cloud, width: int, height: int) -> QImage:
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._ratio)
        image.fill(0)
        with QPainter(image) as painter:
            painter.translate(-self.view.rect.topLeft())
            self._stamp_cloud(painter, cloud)
        return image

    def _stamp_cloud(self, painter: QPainter, cloud: Cloud, edge_width: float = _EDGE) -> None:
        for opacity, part in cloud.by_opacity():
            painter.setOpacity(opacity)
            self._stamp_points(painter, part, edge_width)
        painter.setOpacity(1)

    def _stamp_points(self, painter: QPainter, cloud: Cloud, edge_width: float) -> None:
        kinds = np.zeros(len(cloud.xy), int)
        kinds += 0 if cloud.labels is None else cloud.labels * len(SHAPES)
        kinds += 0 if cloud.shapes is None else cloud.shapes
        stamps = {}
        for kind in set(kinds.tolist()):
            cluster, shape = divmod(kind, len(SHAPES))
            if cloud.labels is None:
                colour = self.theme.colour(cloud.tone)
            else:
                colour = self.theme.colour(cluster, 1 if cloud.focus in (None, cluster) else 0.15)
            stamps[kind] = self._stamp(SHAPES[shape], cloud.size, colour, edge_width=edge_width)
        self._stamp_all(painter, cloud.xy, kinds, stamps)

    def _stars(self, stars: Stars) -> None:
        layout = self._annotator.stars(stars)
        painter, size, clusters = self.painter, layout.size, np.arange(len(stars.xy))
        ink, paper = self.theme.colour("ink").rgba(), self._paper(0.9).rgba()
        # The halo keeps a star visible over a solid mass of its own colour.
        halo = {0: stamp("star", size, paper, paper, 4.5 * self.zoom, self._ratio)}
        self._stamp_all(painter, stars.xy, 0 * clusters, halo)
        fills = {j: self.theme.colour(j) for j in clusters.tolist()}
        stamps = {
            j: stamp("star", size, fill.rgba(), ink, 1.3 * self.zoom, self._ratio)
            for j, fill in fills.items()
        }
        self._stamp_all(painter, stars.xy, clusters, stamps)
        if layout.uncovered is not None:
            # A wider edge sets a point apart from a star of the same colour.
            self._stamp_cloud(painter, layout.uncovered, 1.5 * self.zoom)
        self._texts(layout.numbers)

    def _bars(self, bars: Bars) -> None:
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        starts, ends = (
            self.view.pixels(bars.boxes[:, [0, 3]]),
            self.view.pixels(bars.boxes[:, [1, 2]]),
        )
        colours = (
            [bars.colour] * len(starts) if isinstance(bars.colour, str) else bars.colour.tolist()
        )
        for start, end, colour in zip(starts.tolist(), ends.tolist(), colours, strict=True):
            box = QRectF(QPointF(*start), QPointF(*end))
            self.painter.fillRect(box, self.theme.colour(colour, bars.opacity))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _tiles(self, tiles: Tiles) -> None:
        fills = tiles.fills or [heat_colour(heat, self.theme.paper) for heat in tiles.heat.tolist()]
        for placed, fill in zip(self._annotator.tiles(tiles), fills, strict=True):
            self.painter.fillRect(QRectF(*placed.box).adjusted(0.5, 0.5, -0.5, -0.5), QColor(fill))
            self._texts([placed], on=fill)

    def _bitmap(self, bitmap: Bitmap) -> None:
        _, bottom_right, _, top_left = self.view.pixels(bitmap.bounds.corners).tolist()
        target = QRectF(QPointF(*top_left), QPointF(*bottom_right))
        draw_pixels(self.painter, target, bitmap.colours)

    def _texts(self, texts: Sequence[PlacedText], on: str | None = None) -> None:
        """`on` is the colour under them, if it is not the paper's."""
        for placed in texts:
            box, colour = QRectF(*placed.box), self.theme.colour(placed.colour)
            if max(abs(box.x()), abs(box.y())) > _FAR:
                continue
            if placed.backed:
                self.painter.fillRect(box, self._paper(0.75))
            if placed.leader is not None:
                self.painter.setPen(QPen(self.theme.colour("muted"), 0.8 * self.zoom))
                self.painter.drawLine(QLineF(*placed.leader.ravel().tolist()))
            if on or isinstance(placed.colour, int):
                colour = QColor(text_colour_on(on or colour.name()))
            self.painter.setFont(_sized_font(self._font, placed.font_size, placed.bold))
            self.painter.setPen(colour)
            margin = placed.font_size  # Qt draws nothing in an empty box.
            box.adjust(-margin, -margin, margin, margin)
            self.painter.drawText(box, _CENTRED | Qt.TextFlag.TextDontClip, placed.text)

    def _legend_box(self, keys: Sequence[LegendEntry]) -> QRectF:
        if not keys:
            return QRectF()
        metrics, rect = QFontMetricsF(self.painter.font()), self.view.rect
        widest = max(metrics.horizontalAdvance(key.text) for key in keys)
        width = min(widest + 2, rect.width() / 2) + 28 * self.zoom
        return QRectF(rect.right() - width - 6, rect.top() + 4, width, len(keys) * metrics.height())

    def _legend(self, keys: Sequence[LegendEntry], box: QRectF) -> None:
        painter, height, indent = self.painter, box.height() / len(keys), 26 * self.zoom
        painter.setFont(self._font)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._paper(0.75))
        painter.drawRoundedRect(box + QMarginsF(2, 2, 2, 2), 4, 4)
        for index, key in enumerate(keys):
            colour, y = self.theme.colour(key.colour), box.top() + (index + 0.5) * height
            if key.shape in ("line", "dashed"):
                style = Qt.PenStyle.DotLine if key.shape == "dashed" else Qt.PenStyle.SolidLine
                painter.setPen(QPen(colour, 2, style))
                painter.drawLine(QLineF(box.left() + 3, y, box.left() + indent - 6, y))
            else:
                marker = self._stamp(key.shape, 8, colour, key.shape == "ring")
                half = marker.width() / self._ratio / 2
                painter.drawPixmap(QPointF(box.left() + indent / 2 - half, y - half), marker)
            painter.setPen(self.theme.colour("ink"))
            room = QRectF(box.left() + indent, y - height / 2, box.width() - indent, height)
            text = QFontMetricsF(self._font).elidedText(
                key.text, Qt.TextElideMode.ElideRight, room.width()
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


def draw_pixels(painter: QPainter, target: QRectF, colours: NDArray[np.uint8]) -> None:
    """Stretch contiguous RGBA over `target`. Enlarged pixels stay square; reduced ones blend."""
    height, width, _ = colours.shape
    image = QImage(colours.data, width, height, QImage.Format.Format_RGBA8888)
    reduced = target.width() * painter.device().devicePixelRatioF() < 2 * width
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, reduced)
    painter.drawImage(target, image)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


def _label_box(rect: QRectF) -> LabelBox:
    return LabelBox(rect.x(), rect.y(), rect.width(), rect.height())


def _sized_font(base: QFont, size: float, bold: bool) -> QFont:
    font = QFont(base)
    font.setPixelSize(round(size))
    font.setBold(bold)
    return font


def _text_width(base: QFont, text: str, size: float, bold: bool) -> float:
    return QFontMetricsF(_sized_font(base, size, bold)).horizontalAdvance(text)
