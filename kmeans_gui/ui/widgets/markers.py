"""The outlines of markers, and stamps of them that are quick to draw many times."""

from functools import lru_cache
from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF, QTransform

from kmeans_gui.charts.annotations import STAR_RADII

# Each regular polygon's corners, turn in degrees, and radius to look as large as a circle.
_POLYGONS = {
    "square": (4, 45, 1.2),
    "triangle": (3, 0, 1.35),
    "diamond": (4, 0, 1.25),
    "down": (3, 180, 1.35),
    "pentagon": (5, 0, 1.15),
}


@lru_cache(maxsize=128)
def outline(shape: str, size: float) -> QPainterPath:
    """A marker about `size` across, around the origin."""
    radius, path = size / 2, QPainterPath()
    if shape in _POLYGONS:
        corners, turn, stretch = _POLYGONS[shape]
        path = _radial([radius * stretch] * corners, turn)
    elif shape == "star":
        path = _radial([size * share for share in STAR_RADII], 0)
    elif shape in ("plus", "cross"):
        path.setFillRule(Qt.FillRule.WindingFill)
        long, short = 1.2 * radius, 0.42 * radius
        path.addRect(-long, -short, 2 * long, 2 * short)
        path.addRect(-short, -long, 2 * short, 2 * long)
        path = QTransform().rotate(45 if shape == "cross" else 0).map(path.simplified())
    else:
        path.addEllipse(QPointF(), radius, radius)
    return path


@lru_cache(maxsize=4096)
def stamp(shape: str, size: float, fill: int, edge: int, width: float, ratio: float) -> QPixmap:
    """`fill` and `edge` are ARGB; `ratio` is the screen's device pixels to a pixel."""
    side = ceil((1.4 * size + 2 * width + 2) * ratio)
    picture = QPixmap(side, side)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / ratio / 2, side / ratio / 2)
        pen = QPen(QColor.fromRgba(edge), width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.setBrush(QColor.fromRgba(fill))
        painter.drawPath(outline(shape, size))
    return picture


def _radial(radii: list[float], turn: float) -> QPainterPath:
    angles = [2 * pi * (i / len(radii) + turn / 360) for i in range(len(radii))]
    corners = [QPointF(r * sin(a), -r * cos(a)) for r, a in zip(radii, angles, strict=True)]
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners))
    path.closeSubpath()
    return path
