"""The picture whose pixels are a table's rows. It holds no metadata."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.colour_spaces import COLOUR_SPACES
from kmeans_gui.data.table.column import Column
from kmeans_gui.progress import Progress, unwatched

_BLOCK = 1 << 15


@dataclass(frozen=True, eq=False)
class SourcePicture:
    """Pixels are counted along each line in turn, from the top left.

    The table has a row for each square of `stride` × `stride` pixels, in the same order.
    """

    pixels: NDArray[Any]
    """(height, width, 3), or (height, width, 1) for greys; uint8 or uint16."""
    alpha: NDArray[np.uint8] | None = None
    """(height, width), or None if the picture is opaque."""
    colour_space: str = "rgb"
    position: float = 0.0
    """The weight of x and y. At 1, the longer side is as long as from black to white."""

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def channels(self) -> int:
        return int(self.pixels.shape[2])

    @cached_property
    def stride(self) -> int:
        stride = 1
        while math.prod(self._squares(stride)) > limits.MOST_PIXEL_ROWS:
            stride += 1
        return stride

    @property
    def grid(self) -> tuple[int, int]:
        """The table's rows as lines of squares: how many lines, and how many in each."""
        return self._squares(self.stride)

    @cached_property
    def row_pixels(self) -> Rows:
        """(rows,) the pixel that each row is."""
        if self.stride == 1:
            return np.arange(self.height * self.width)
        # A fixed place in each square would miss the colours of stripes and dithering.
        random = np.random.default_rng(0)
        down, across = np.ogrid[: self.height : self.stride, : self.width : self.stride]
        y = down + random.integers(np.minimum(self.stride, self.height - down), size=self.grid)
        x = across + random.integers(np.minimum(self.stride, self.width - across), size=self.grid)
        chosen: Rows = y * self.width + x
        if self.alpha is not None:
            self._prefer_visible(chosen, self.alpha)
        return chosen.ravel()

    def levels(self, chosen: Rows | slice) -> Floats:
        """(m, channels) these pixels' colours, from 0 to 255."""
        flat = self.pixels.reshape(-1, self.channels)
        stored = flat[chosen] if isinstance(chosen, slice) else flat.take(chosen, axis=0)
        levels: Floats = stored / 257 if stored.itemsize == 2 else stored.astype(np.float64)
        return levels

    def transparent(self, chosen: Rows | slice) -> NDArray[np.bool_] | None:
        if self.alpha is None or self.alpha.ravel()[chosen].all():
            return None
        return np.equal(self.alpha.ravel()[chosen], 0)

    @cached_property
    def row_colours(self) -> NDArray[np.uint8]:
        """(*grid, 4) the RGBA of the table's rows."""
        colours = np.full((len(self.row_pixels), 4), 255, np.uint8)
        stored = self.pixels.reshape(-1, self.channels).take(self.row_pixels, axis=0)
        colours[:, :3] = stored >> 8 if stored.itemsize == 2 else stored
        if self.alpha is not None:
            colours[:, 3] = self.alpha.ravel()[self.row_pixels]
        return colours.reshape(*self.grid, 4)

    def columns(self, chosen: Rows, progress: Progress = unwatched) -> tuple[Column, ...]:
        """The features of these pixels."""
        space = COLOUR_SPACES[self.colour_space]
        names = space.channels if self.channels == 3 else (space.grey_channel,)
        values = np.empty((self.channels, len(chosen)))
        for start in range(0, len(chosen), _BLOCK):
            progress(start / len(chosen))
            block = slice(start, start + _BLOCK)
            values[:, block] = space.from_levels(self.levels(chosen[block])).T
        columns = tuple(map(Column.of_numbers, names, values))
        if not self.position:
            return columns
        y, x = np.divmod(chosen, self.width)
        unit = self.position * space.span / max(self.width, self.height)
        return (*columns, Column.of_numbers("x", x * unit), Column.of_numbers("y", y * unit))

    def _squares(self, stride: int) -> tuple[int, int]:
        return math.ceil(self.height / stride), math.ceil(self.width / stride)

    def _prefer_visible(self, chosen: Rows, alpha: NDArray[np.uint8]) -> None:
        """A square with anything to see in it is stood for by a pixel that can be seen."""
        for down, across in np.ndindex(self.stride, self.stride):
            seen = alpha[down :: self.stride, across :: self.stride] > 0
            part = chosen[: seen.shape[0], : seen.shape[1]]
            y, x = np.nonzero(seen & (alpha.ravel()[part] == 0))
            part[y, x] = (y * self.stride + down) * self.width + x * self.stride + across
