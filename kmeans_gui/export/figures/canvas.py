"""A white sheet to draw on, in points from its top left corner, as a matplotlib figure."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, BinaryIO, Literal, NamedTuple

import matplotlib
import matplotlib.style
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.image import BboxImage
from matplotlib.lines import Line2D
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox
from numpy.typing import ArrayLike, NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.export.figures.fonts import Font, other_families, printable
from kmeans_gui.progress import Progress

POINTS_PER_INCH = 72
CREATOR = "kmeans-gui"
Align = Literal["left", "center", "right"]

_SETTINGS = {
    "text.hinting": "no_hinting",
    "svg.fonttype": "none",
    "svg.hashsalt": CREATOR,
    "hatch.linewidth": 0.5,
}
_CAP_MIDDLE = 0.36
"""How far the middle of a digit is above the baseline, in ems."""
_drawing = threading.RLock()


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def corners(self) -> Floats:
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return np.array([[left, top], [right, top], [right, bottom], [left, bottom]])

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        width, height = self.width - left - right, self.height - top - bottom
        return Box(self.left + left, self.top + top, max(width, 1), max(height, 1))


@contextmanager
def own_settings() -> Iterator[None]:
    """Matplotlib's settings are global: one thread at a time borrows them, and puts them back."""
    with _drawing, matplotlib.style.context(["default", _SETTINGS]):
        yield


class Canvas:
    """Use it within `own_settings`. Things are drawn in the order given."""

    def __init__(self, width: float, height: float, dpi: float) -> None:
        self.box = Box(0, 0, width, height)
        self.dpi = dpi
        inches = width / POINTS_PER_INCH, height / POINTS_PER_INCH
        self.figure = Figure(inches, dpi, facecolor="white")
        to_inches = Affine2D().scale(1, -1).translate(0, height).scale(1 / POINTS_PER_INCH)
        self._transform = to_inches + self.figure.dpi_scale_trans
        self._clip: TransformedBbox | None = None
        self.uses_other_fonts = False

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self._clip = self._on_page(box)
        yield
        self._clip = None

    def text(
        self, x: float, y: float, text: str, font: Font, align: Align = "left", angle: float = 0
    ) -> None:
        """One line, with the middle of its height at `y`."""
        if not (text := printable(text)):
            return
        self.uses_other_fonts |= bool(other_families(text))
        drop, turn = _CAP_MIDDLE * font.size, np.radians(angle)
        artist = Text(
            x + drop * np.sin(turn),
            y + drop * np.cos(turn),
            text,
            color=font.colour,
            fontproperties=font.properties(text),
            horizontalalignment=align,
            rotation=angle,
            rotation_mode="anchor",
            parse_math=False,
            transform=self._transform,
        )
        self._add(artist)

    def lines(
        self, x: float, top: float, lines: Sequence[str], font: Font, align: Align = "left"
    ) -> None:
        for index, line in enumerate(lines):
            self.text(x, top + (index + 0.5) * font.leading, line, font, align)

    def line(
        self, xy: ArrayLike, colour: str, width: float, dashed: bool = False, opacity: float = 1
    ) -> None:
        x, y = np.transpose(xy)
        style = (0, (3, 2.2)) if dashed else "-"
        properties: dict[str, Any] = {"solid_capstyle": "round", "alpha": opacity}
        self._add(
            Line2D(x, y, lw=width, ls=style, c=colour, transform=self._transform, **properties)
        )

    def polygons(self, corners: Sequence[Floats], fill: Any, **properties: Any) -> None:
        """`properties` is that of a matplotlib collection, such as `edgecolor`, `alpha` or
        `hatch`."""
        properties.setdefault("edgecolor", "none")
        self._add(PolyCollection(corners, facecolor=fill, transform=self._transform, **properties))

    def markers(
        self, xy: ArrayLike, shape: Path, size: float, fill: Any, **properties: Any
    ) -> None:
        """`shape` is about one unit across."""
        properties = {
            "edgecolor": "none",
            "joinstyle": "round",
            "transform": Affine2D(),
        } | properties
        self._add(
            PathCollection(
                [shape],
                [size**2],
                offsets=xy,
                offset_transform=self._transform,
                facecolor=fill,
                **properties,
            )
        )

    def image(self, box: Box, pixels: NDArray[np.uint8]) -> None:
        image = BboxImage(self._on_page(box), interpolation="nearest")
        image.set_data(pixels)
        self._add(image)

    def pixels(self) -> NDArray[np.uint8]:
        """(height, width, 4) RGBA."""
        agg = FigureCanvasAgg(self.figure)
        agg.draw()
        return np.array(agg.buffer_rgba())

    def save_svg(self, file: BinaryIO) -> None:
        self.figure.savefig(file, format="svg", metadata={"Creator": CREATOR, "Date": None})

    def _on_page(self, box: Box) -> TransformedBbox:
        return TransformedBbox(Bbox(box.corners[[0, 2]]), self._transform)

    def _add(self, artist: Artist) -> None:
        artist.set(zorder=1, clip_box=self._clip, clip_on=self._clip is not None)
        self.figure.add_artist(artist)


def save_pdf(pages: Sequence[Canvas], file: BinaryIO, title: str, progress: Progress) -> None:
    from matplotlib.backends.backend_pdf import PdfPages

    # Publishers ask for TrueType, but matplotlib mislabels the OpenType of many Chinese fonts
    # when it embeds them so. Type 3 suits any font, and is as selectable.
    font_type = 3 if any(page.uses_other_fonts for page in pages) else 42
    about = {"Title": printable(title), "Creator": CREATOR, "CreationDate": None}
    with matplotlib.rc_context({"pdf.fonttype": font_type}), PdfPages(file, metadata=about) as pdf:
        for done, page in enumerate(pages):
            progress(done / len(pages))
            pdf.savefig(page.figure)
