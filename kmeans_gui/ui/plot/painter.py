"""Drawing a chart's layers with QPainter."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QPixmap, qGray

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.geometry import raster
from kmeans_gui.charts.geometry.label_placement import LabelBox, along, place
from kmeans_gui.charts.geometry.voronoi import outlines
from kmeans_gui.charts.spec import (
    SHAPES,
    Bars,
    Cloud,
    Layer,
    LegendEntry,
    Line,
    Markers,
    Regions,
    Stars,
    TextLabels,
)
from kmeans_gui.ui.plot.markers import stamp
from kmeans_gui.ui.plot.viewport import Viewport
from kmeans_gui.ui.widgets.theme import Theme

_CENTRED = Qt.AlignmentFlag.AlignCenter
_FEW = 50
_LABEL_GAPS = (8, 13, 20)
_ALL = slice(None)
_FAR = 1e6  # pixels; Qt's rasteriser overflows not far beyond


@dataclass
class Memo:
    """A value that holds as long as the same arrays and equal settings go into it."""

    arrays: tuple[object, ...] = ()
    settings: object = None
    value: Any = None

    def holds(self, arrays: tuple[object, ...], settings: object) -> bool:
        """If it does not, the caller sets `value` afresh."""
        same = settings == self.settings and all(map(lambda a, b: a is b, arrays, self.arrays))
        self.arrays, self.settings = arrays, settings
        return same


@dataclass
class CloudCache:
    """Moving a star redraws no points, and recolouring bins none."""

    footprint: Memo = field(default_factory=Memo)
    picture: Memo = field(default_factory=Memo)


@dataclass
class ChartPainter:
    """One pass over a chart. `zoom` enlarges markers and lines for a projector."""

    painter: QPainter
    view: Viewport
    theme: Theme
    zoom: float
    caches: list[CloudCache]
    _taken: list[LabelBox] = field(default_factory=list)
    _marked: Floats = field(default_factory=lambda: np.empty((0, 2)))
    _clouds: int = 0
    _few: Cloud | None = None

    def draw(self, layers: Sequence[Layer], legend: Sequence[LegendEntry]) -> None:
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.setClipRect(self.view.rect)
        box = self._legend_box(legend)
        if any(isinstance(layer, TextLabels) for layer in layers):
            self._keep_labels_off(layers)
        for layer in layers:
            match layer:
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
                    self._labels(layer)
        del self.caches[self._clouds :]
        if legend:
            self._legend(legend, box)

    def _keep_labels_off(self, layers: Sequence[Layer]) -> None:
        for layer in layers:
            if isinstance(layer, Line) and len(layer.xy) > 1 and layer.opacity == 1:
                self._taken += along(self.view.pixels(layer.xy))
            elif isinstance(layer, Markers):
                self._marked = np.vstack([self._marked, self.view.pixels(layer.xy)])
            if isinstance(layer, Stars) or (isinstance(layer, Markers) and layer.hollow):
                side = 0.8 * layer.size * self.zoom
                corners = (self.view.pixels(layer.xy) - side / 2).tolist()
                self._taken += [(x, y, side, side) for x, y in corners]

    @property
    def _ratio(self) -> float:
        return self.painter.device().devicePixelRatioF()

    def _paper(self, opacity: float) -> QColor:
        paper = QColor(self.theme.paper)
        paper.setAlphaF(opacity)
        return paper

    def _path(self, xy: Floats) -> Any:
        x, y = self.view.pixels(xy).clip(-_FAR, _FAR).T
        return pg.arrayToQPath(x, y, connect="finite")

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

    def _stamp(self, shape: str, size: float, colour: QColor, hollow: bool = False) -> QPixmap:
        size *= self.zoom
        if hollow:
            width = (1.7 if size > 8 else 1.0) * self.zoom
            return stamp(shape, size, 0, colour.rgba(), width, self._ratio)
        edge = self._paper(0.8 * colour.alphaF() if size > 5 else 0)
        return stamp(shape, size, colour.rgba(), edge.rgba(), 0.8, self._ratio)

    def _stamp_all(
        self, painter: QPainter, xy: Floats, kinds: np.ndarray, stamps: dict[int, QPixmap]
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
        self._few = cloud if len(cloud.xy) <= _FEW else None
        width, height = (
            max(1, round(side * self._ratio)) for side in (rect.width(), rect.height())
        )
        framing = self.view.bounds, width, height, cloud.size * self.zoom * self._ratio
        looks = framing, cloud.focus, cloud.tone, self.theme
        if not cache.picture.holds((cloud.xy, cloud.labels, cloud.shapes), looks):
            if cloud.dense:
                if not cache.footprint.holds((cloud.xy,), framing):
                    cache.footprint.value = raster.footprint(cloud.xy, *framing)
                colours = raster.paint(cloud, cache.footprint.value)
                image = QImage(colours.data, width, height, QImage.Format.Format_RGBA8888)
                image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
                image.setDevicePixelRatio(self._ratio)
            else:
                image = self._stamped(cloud, width, height)
            cache.picture.value = image
        self.painter.drawImage(rect.topLeft(), cache.picture.value)

    def _stamped(self, cloud: Cloud, width: int, height: int) -> QImage:
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._ratio)
        image.fill(0)
        with QPainter(image) as painter:
            painter.translate(-self.view.rect.topLeft())
            self._stamp_cloud(painter, cloud)
        return image

    def _stamp_cloud(
        self, painter: QPainter, cloud: Cloud, only: np.ndarray | slice = _ALL
    ) -> None:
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
            stamps[kind] = self._stamp(SHAPES[shape], cloud.size, colour)
        self._stamp_all(painter, cloud.xy[only], kinds[only], stamps)

    def _stars(self, stars: Stars) -> None:
        painter, size, clusters = self.painter, stars.size * self.zoom, np.arange(len(stars.xy))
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
        if self._few:
            # In a table small enough to count, a star may cover only the point that it stands on.
            offsets = self.view.pixels(self._few.xy)[:, None] - self.view.pixels(stars.xy)
            apart = np.linalg.norm(offsets, axis=2).min(axis=1, initial=np.inf) / size
            self._stamp_cloud(painter, self._few, (apart > 0.3) & (apart < 0.8))
        painter.save()
        font = QFont(painter.font())
        font.setBold(True)
        font.setPixelSize(round(size * 0.37 if stars.numbers_inside else 10 * self.zoom))
        painter.setFont(font)
        if stars.numbers_inside:
            for j, (x, y) in enumerate(self.view.pixels(stars.xy).clip(-_FAR, _FAR).tolist()):
                light = qGray(fills[j].rgb()) > 140
                painter.setPen(QColor("#10151c" if light else "white"))
                painter.drawText(
                    QRectF(x - size, y - size, 2 * size, 2 * size), _CENTRED, str(j + 1)
                )
        else:
            self._labels(TextLabels(stars.xy, [str(j + 1) for j in fills], bold=True), backed=True)
        painter.restore()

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

    def _labels(self, labels: TextLabels, backed: bool = False) -> None:
        painter, rect = self.painter, self.view.rect
        font = QFont(painter.font())
        font.setBold(labels.bold)
        painter.setFont(font)
        painter.setPen(self.theme.colour(labels.colour))
        metrics, frame = QFontMetricsF(font), (rect.x(), rect.y(), rect.width(), rect.height())
        for (x, y), text in zip(self.view.pixels(labels.xy).tolist(), labels.texts, strict=True):
            size = metrics.horizontalAdvance(text) + 3, metrics.capHeight() + 5
            others = None if labels.bold else self._marked
            gaps = (gap * self.zoom for gap in _LABEL_GAPS)
            spots = (place((x, y), size, frame, self._taken, gap, others) for gap in gaps)
            if box := next(filter(None, spots), None):
                if backed:
                    painter.fillRect(QRectF(*box), self._paper(0.75))
                painter.drawText(QRectF(*box), _CENTRED | Qt.TextFlag.TextDontClip, text)

    def _legend_box(self, keys: Sequence[LegendEntry]) -> QRectF:
        """It is claimed first, so that labels keep clear of it."""
        if not keys:
            return QRectF()
        metrics, rect = QFontMetricsF(self.painter.font()), self.view.rect
        widest = max(metrics.horizontalAdvance(key.text) for key in keys)
        width = min(widest + 2, rect.width() / 2) + 28 * self.zoom
        box = QRectF(rect.right() - width - 6, rect.top() + 4, width, len(keys) * metrics.height())
        self._taken.append((box.x(), box.y(), box.width(), box.height()))
        return box

    def _legend(self, keys: Sequence[LegendEntry], box: QRectF) -> None:
        painter, height, indent = self.painter, box.height() / len(keys), 26 * self.zoom
        font = QFont(painter.font())
        font.setBold(False)
        painter.setFont(font)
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
            text = QFontMetricsF(font).elidedText(
                key.text, Qt.TextElideMode.ElideRight, room.width()
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
