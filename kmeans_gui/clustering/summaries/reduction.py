"""A picture repainted with its clusters' colours, and how well that stands for it."""

import math
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Ints, Labels, Rows
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.colour_spaces import COLOUR_SPACES
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion, unwatched

_BLOCK = 1 << 18


@dataclass(frozen=True, eq=False, repr=False)
class ReducedPicture:
    """Errors are per channel, in levels from 0 to 255, over the pixels that are not transparent."""

    original: SourcePicture
    labels: Labels
    """(height, width) each pixel's cluster, or -1 where it is transparent."""
    palette: NDArray[np.uint8]
    """(k, 3) red, green and blue."""
    counts: Ints
    mse: float
    unrounded_mse: float
    """Before the centres were rounded to whole levels."""

    @property
    def pixels(self) -> NDArray[np.uint8]:
        """(height, width, 3) RGB, or (height, width, 4) RGBA if the original has transparency."""
        colours = np.vstack([self.palette, np.zeros(3, np.uint8)])[self.labels]
        alpha = self.original.alpha
        return colours if alpha is None else np.dstack([colours, alpha])

    @property
    def hex_codes(self) -> tuple[str, ...]:
        return _hex_codes(self.palette)

    @property
    def shares(self) -> Floats:
        return self.counts / int(self.counts.sum())

    @property
    def psnr(self) -> float:
        """In decibels; infinite if nothing is lost."""
        return 10 * math.log10(255**2 / self.mse) if self.mse else math.inf

    @property
    def pixel_count(self) -> int:
        return self.original.width * self.original.height

    @property
    def bits_per_pixel(self) -> int:
        """In the original."""
        return 8 * self.original.pixels.itemsize * self.original.channels

    @property
    def bits_per_index(self) -> int:
        return max(1, (len(self.palette) - 1).bit_length())

    @property
    def bits_per_colour(self) -> int:
        return 8 * self.original.channels

    @property
    def original_bits(self) -> int:
        return self.pixel_count * self.bits_per_pixel

    @property
    def reduced_bits(self) -> int:
        return self.pixel_count * self.bits_per_index + len(self.palette) * self.bits_per_colour

    @property
    def compression_ratio(self) -> float:
        return self.original_bits / self.reduced_bits


_reduced: WeakKeyDictionary[Result, ReducedPicture] = WeakKeyDictionary()


def repaint(result: Result, progress: Progress = unwatched) -> ReducedPicture:
    """The clustered picture at full size, with each pixel in the colour of its cluster."""
    if (known := _reduced.get(result)) is None:
        picture = picture_in(result)
        labels = _every_label(result, picture, portion(progress, 0, 2))
        known = _reduced[result] = _measured(result, picture, labels, portion(progress, 1, 2))
    return known


def is_picture(result: Result) -> bool:
    return result.prepared.table.picture is not None


def picture_in(result: Result) -> SourcePicture:
    if (picture := result.prepared.table.picture) is None:
        raise Refusal(tr("This data is not a picture."))
    return picture


def own_colours(result: Result | None) -> tuple[str, ...]:
    """The hex code of each cluster of a picture; none for other data."""
    return _hex_codes(palette_of(result)) if result and is_picture(result) else ()


def palette_of(result: Result) -> NDArray[np.uint8]:
    return np.broadcast_to(_centre_levels(result).round(), (result.k, 3)).astype(np.uint8)


def repainted_rows(
    result: Result, focus: int | None = None, selected: Rows | None = None
) -> NDArray[np.uint8]:
    """(*grid, 4) the RGBA of the table's rows. A `focus` or a selection clears the rest."""
    picture = picture_in(result)
    colours = np.zeros((result.k + 1, 4), np.uint8)  # The last is for the label -1.
    colours[:-1, :3] = palette_of(result)
    colours[slice(-1) if focus is None else slice(focus, focus + 1), 3] = 255
    painted = colours.view(np.uint32).take(result.labels).view(np.uint8).reshape(*picture.grid, 4)
    if picture.alpha is not None:
        painted[..., 3] &= picture.row_colours[..., 3]
    if selected is not None and len(selected):
        kept = np.zeros(picture.grid, np.uint8)
        kept.ravel()[selected] = 255
        painted[..., 3] &= kept
    return painted


def _centre_levels(result: Result) -> Floats:
    """(k, channels)"""
    picture = picture_in(result)
    centres: NDArray[Any] = result.centres[:, : picture.channels].astype(np.float64)
    if result.prepared.problem.metric.by_direction:  # A direction has no brightness; a mean does.
        rows, labels = result.prepared.features.rows, result.point_labels
        columns = result.prepared.table.columns[: picture.channels]
        sums = [np.bincount(labels, column.numbers[rows], result.k) for column in columns]
        centres = np.column_stack(sums) / np.maximum(result.sizes, 1)[:, None]
    return COLOUR_SPACES[picture.colour_space].to_levels(centres).clip(0, 255)


def _hex_codes(palette: NDArray[np.uint8]) -> tuple[str, ...]:
    return tuple("#" + colour.tobytes().hex() for colour in palette)


def _every_label(result: Result, picture: SourcePicture, progress: Progress) -> Labels:
    """Pixels that are not rows of the table are assigned as new rows are."""
    if picture.stride == 1:
        return result.labels
    labels = np.empty(picture.width * picture.height, np.int32)
    for start in range(0, len(labels), _BLOCK):
        progress(start / len(labels))
        chosen = np.arange(start, min(start + _BLOCK, len(labels)))
        points = result.prepared.features.apply_to(Table(picture.columns(chosen))).points
        labels[chosen] = result.history.stepper.classify(result.frames, points, unwatched)
    if (transparent := picture.transparent(slice(None))) is not None:
        labels[transparent] = -1
    labels[picture.row_pixels] = result.labels
    labels.setflags(write=False)
    return labels


def _measured(
    result: Result, picture: SourcePicture, labels: Labels, progress: Progress
) -> ReducedPicture:
    centres = _centre_levels(result)
    counts, errors = np.zeros(result.k, np.intp), np.zeros(2)
    for start in range(0, len(labels), _BLOCK):
        progress(start / len(labels))
        block = slice(start, start + _BLOCK)
        own, levels = labels[block].astype(np.intp), picture.levels(block)
        if picture.alpha is not None:
            own, levels = own[own >= 0], levels[own >= 0]
        counts += np.bincount(own, minlength=result.k)
        for place, colours in enumerate((centres.round(), centres)):
            offsets = colours.take(own, axis=0)
            offsets -= levels
            errors[place] += np.einsum("ij,ij->", offsets, offsets)
    mse, unrounded = (errors / (counts.sum() * picture.channels)).tolist()
    shaped = labels.reshape(picture.height, picture.width)
    return ReducedPicture(picture, shaped, palette_of(result), counts, mse, unrounded)
