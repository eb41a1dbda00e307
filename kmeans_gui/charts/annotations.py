"""The rules for stars and labels, which the window and the exported figures both follow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.geometry.label_placement import LabelBox, LabelPlacer
from kmeans_gui.charts.spec import (
    Cloud,
    Colour,
    Layer,
    Line,
    Markers,
    PointNames,
    Stars,
    TextLabels,
    Tiles,
)
from kmeans_gui.i18n.messages import tr

STAR_RADII = (0.5, 0.275) * 5
"""From the top corner round, for a star one unit across. It is plump, to hold a number."""

_FEW_POINTS = 30
"""A reader may count this many points, so a star must not hide any of them."""
_MOST_LARGE_STARS_ON_A_PAGE = 12
_LEAST_STAR_FOR_A_NUMBER = 20
_LEAST_FONT_SIZE = 4.0
_LABEL_GAP = 9
_NAME_GAP, _NAME_SCALE = 5.5, 0.76
_LONGEST_NAME, _LONGEST_AXIS_NAME = 24, 36


class PlacedText(NamedTuple):
    """Text to centre in `box`. If `backed`, the box is first filled with the background colour.

    A cluster as `colour` means that the text lies on that cluster's star: see `text_colour_on`.
    `leader` is the (2, 2) ends of a thin line to draw from the text's point.
    """

    text: str
    box: LabelBox
    font_size: float
    bold: bool
    colour: Colour
    backed: bool = False
    leader: Floats | None = None


class StarLayout(NamedTuple):
    """Draw the stars `size` across, then the `uncovered` points again, then the `numbers`."""

    size: float
    uncovered: Cloud | None
    numbers: list[PlacedText]


@dataclass
class Annotator:
    """Lays out the stars and labels of one drawing of `layers`, in the renderer's own unit.

    `to_screen` converts (m, 2) from the axes' units, `zoom` is the length of one of the chart's
    pixels, and `text_width` takes a text, a font size and whether it is bold.
    """

    layers: Sequence[Layer]
    to_screen: Callable[[Floats], Floats]
    frame: LabelBox
    zoom: float
    font_size: float
    text_width: Callable[[str, float, bool], float]
    zoomable: bool
    reserved: Sequence[LabelBox] = ()
    _taken: list[tuple[float, ...]] = field(default_factory=list, init=False)
    """The middle and the half size of each text that was placed towards a side."""

    def labels(self, labels: TextLabels) -> list[PlacedText]:
        """Those for which there is room."""
        if labels.towards is None:
            return self._beside(labels, self.font_size, _LABEL_GAP * self.zoom)
        font_size = self.font_size * (0.95 if labels.essential else 0.85)
        direction, placed = np.multiply(labels.towards, (1, -1)), []
        for anchor, whole in zip(self.to_screen(labels.xy), labels.texts, strict=True):
            text = _shortened(whole, _LONGEST_AXIS_NAME if labels.essential else _LONGEST_NAME)
            size = self.text_width(text, font_size, labels.bold) + 0.4 * font_size, 1.1 * font_size
            if box := self._box_towards(anchor, size, direction, labels.essential):
                backed = labels.essential and not labels.bold  # A name may cross the axis box.
                placed.append(PlacedText(text, box, font_size, labels.bold, labels.colour, backed))
        return placed

    def names(self, names: PointNames) -> list[PlacedText]:
        """Those in view for which there is room, and a count in the corner if some are left out.

        The most crowded choose their places first.
        """
        xy, font_size = self.to_screen(names.xy), _NAME_SCALE * self.font_size
        gap, placer = _NAME_GAP * self.zoom, self._placer
        crowding = (_distances(xy, xy) < 8 * gap).sum(axis=1)
        seen = (2 * np.abs(xy - self.frame.middle) <= self.frame[2:]).all(axis=1)
        count, placed = len(xy) + names.unnamed, []
        corner = self._reserve_corner(_tally(count, count), font_size)
        for point in sorted(np.flatnonzero(seen).tolist(), key=lambda point: -crowding[point]):
            text = _shortened(names.texts[point], _LONGEST_NAME)
            size = self.text_width(text, font_size, False) + 0.3 * font_size, 1.1 * font_size
            if text and (found := placer.place_name(xy[point], size, gap, xy)):
                placed.append(PlacedText(text, found[0], font_size, False, "ink", leader=found[1]))
        if corner and (len(placed) < np.count_nonzero(seen) or names.unnamed):
            placed.append(PlacedText(_tally(len(placed), count), corner, font_size, False, "muted"))
        return placed

    def _reserve_corner(self, text: str, font_size: float) -> LabelBox | None:
        """Room for a note at the bottom right, unless it would crowd a small panel."""
        size = self.text_width(text, font_size, False) + font_size, 1.3 * font_size
        if size[0] > self.frame.width / 2:
            return None
        left, top = (np.add(self.frame[:2], self.frame[2:]) - size).tolist()
        box = LabelBox(left, top, *size)
        self._placer.avoid(np.array([box.middle]), size)
        return box

    def tiles(self, tiles: Tiles) -> list[PlacedText]:
        """One for each tile, in order. A text too large for its tile is blank."""
        starts, ends = (self.to_screen(tiles.boxes[:, corner]) for corner in ([0, 3], [1, 2]))
        boxes = [LabelBox(*box) for box in np.hstack([starts, ends - starts]).tolist()]
        widths = [self.text_width(text, self.font_size, False) for text in tiles.texts]
        fits = [
            min(1.0, 0.88 * box.width / (width or 1), 0.8 * box.height / self.font_size)
            for box, width in zip(boxes, widths, strict=True)
        ]
        scale = max(min(fits), 0.65)
        return [
            PlacedText(text if fit >= scale else "", box, scale * self.font_size, False, "ink")
            for text, box, fit in zip(tiles.texts, boxes, fits, strict=True)
        ]

    def stars(self, stars: Stars) -> StarLayout:
        """A number goes inside its star, unless the star is small or something lies on it."""
        xy, size = self.to_screen(stars.xy), self._star_size(stars)
        large = size > _LEAST_STAR_FOR_A_NUMBER * self.zoom
        inside, uncovered = np.full(len(xy), large), None
        if large:
            inside &= ~np.triu(_distances(xy, xy) < 0.55 * size, 1).any(axis=1)
        if (few := self._few_points) is not None:
            distances = _distances(xy, self.to_screen(few.xy)) / size
            inside &= (distances > 0.38).all(axis=1)
            uncovered = few.subset(distances.min(axis=0, initial=np.inf) < 0.75)

        font_size = size * (0.37 if len(xy) < 10 else 0.33)
        numbers = [
            PlacedText(str(j + 1), LabelBox(x, y, 0, 0), font_size, True, j)
            for j, (x, y) in enumerate(xy.tolist())
            if inside[j]
        ]
        font_size = size * (0.39 if large else 0.56)
        if self.zoomable:
            font_size = max(font_size, 0.8 * self.font_size)
        if not inside.all() and (large or font_size >= _LEAST_FONT_SIZE):
            texts = [str(j + 1) for j in np.flatnonzero(~inside)]
            beside = TextLabels(stars.xy[~inside], texts, bold=True)
            placed = self._beside(beside, font_size, (0.7 if large else 0.6) * size)
            numbers += [text._replace(backed=text.backed or few is None) for text in placed]
        if any(isinstance(layer, TextLabels | PointNames) for layer in self.layers):
            # A star's own number may sit between its tips, but other labels must clear them.
            self._placer.avoid(xy, 0.85 * size)
        return StarLayout(size, uncovered, numbers)

    def _box_towards(
        self, anchor: Floats, size: tuple[float, float], direction: Floats, essential: bool
    ) -> LabelBox | None:
        """Clear of the texts of its kind. An essential one is pulled inside the frame."""
        half, middle = np.divide(size, 2), np.array(self.frame.middle)
        reach = np.divide(self.frame[2:], 2)
        if (np.abs(anchor - middle) > reach).any():
            return None
        gaps = 0.35 * size[1] * np.arange(1, 20 if essential else 2)[:, None]
        wanted = anchor + gaps * direction + (2 * direction).clip(-1, 1) * half
        kept = wanted.clip(middle - reach + half, middle + reach - half)
        taken = np.reshape(self._taken, (-1, 4))
        free = (np.abs(kept[:, None] - taken[:, :2]) >= taken[:, 2:] + half).any(2).all(1)
        if not (essential or (free[0] and (kept == wanted).all())):
            return None
        x, y = kept[free.argmax()].tolist()
        self._taken.append((x, y, *half))
        return LabelBox(x - half[0], y - half[1], *size)

    def _star_size(self, stars: Stars) -> float:
        if self.zoomable:
            return self.zoom * stars.size
        # A page cannot be zoomed into, so many large stars would hide their clusters for good.
        many = len(stars.xy) > _MOST_LARGE_STARS_ON_A_PAGE
        return self.zoom * stars.size * (0.6 if many else 0.92)

    def _beside(self, labels: TextLabels, font_size: float, gap: float) -> list[PlacedText]:
        placed = []
        for anchor, text in zip(self.to_screen(labels.xy), labels.texts, strict=True):
            bold = labels.bold or labels.colour == "alert"
            size = self.text_width(text, font_size, bold) + 0.25 * font_size, 1.1 * font_size
            if found := self._placer.place(anchor, size, gap, important=bold):
                box, covers = found
                placed.append(PlacedText(text, box, font_size, bold, labels.colour, covers))
        return placed

    @cached_property
    def _few_points(self) -> Cloud | None:
        clouds = (layer for layer in self.layers if isinstance(layer, Cloud))
        return next((cloud for cloud in clouds if len(cloud.xy) <= _FEW_POINTS), None)

    @cached_property
    def _placer(self) -> LabelPlacer:
        """With every obstacle in it. It is built only when a label needs a place."""
        placer = LabelPlacer(self.frame)
        for box in self.reserved:
            placer.avoid(np.array([box.middle]), (box.width, box.height))
        for layer in self.layers:
            match layer:
                case Line() if len(layer.xy) > 1 and layer.opacity == 1:
                    placer.avoid_line(self.to_screen(layer.xy))
                case Markers():
                    xy, size = self.to_screen(layer.xy), layer.size * self.zoom
                    placer.add_markers(xy)
                    is_trail = layer.hollow and len(xy) > 1
                    placer.avoid(xy, size * (1.2 if layer.hollow else 0.85), soft=is_trail)
                case PointNames():
                    placer.avoid(self.to_screen(layer.xy), 1.3 * _NAME_GAP * self.zoom)
                case Stars():
                    placer.avoid(self.to_screen(layer.xy), 0.5 * self._star_size(layer))
                case Cloud() if layer is self._few_points:
                    placer.avoid(self.to_screen(layer.xy), 0.6 * layer.size * self.zoom)
        return placer


def _tally(shown: int, count: int) -> str:
    return tr("Names shown: {shown} of {count}", shown=shown, count=f"{count:,}")


def text_colour_on(fill: str) -> str:
    """Black or white, whichever reads better on a colour given as #rrggbb."""
    lightness = np.dot(list(bytes.fromhex(fill[1:])), (0.299, 0.587, 0.114)) / 255
    return "#ffffff" if lightness < 0.53 else "#000000"


def _shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def _distances(these: Floats, those: Floats) -> Floats:
    return np.asarray(np.linalg.norm(these[:, None] - those, axis=2))
