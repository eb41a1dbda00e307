"""Pictures, from files through Pillow or from arrays. Only their pixels are kept."""

import io
import struct
import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.data.read_options import Provenance, ReadOptions
from kmeans_gui.data.readers.file_bytes import damaged, refusing_damage
from kmeans_gui.data.readers.stored.watched_file import watched_file
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.data.table.pixel_table import pixel_table
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion

PICTURE_SIGNATURE = (
    rb"(?s)\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|RIFF.{4}WEBP|BM.{12}[\x0c(48@l|]\0\0\0"
)
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")

_FORMATS = ("PNG", "JPEG", "BMP", "TIFF", "WEBP")


def read_picture(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    with (
        refusing_damage(damaged(provenance.name), struct.error, IndexError),
        watched_file(b"".join(chunks), portion(progress, 0, 2)) as file,
    ):
        picture = _decoded(file)
    return picture_table(picture, provenance, portion(progress, 1, 2))


def picture_table(picture: SourcePicture, provenance: Provenance, progress: Progress) -> Table:
    provenance = replace(provenance, options=ReadOptions())
    return replace(pixel_table(picture, progress), name=provenance.name, provenance=provenance)


def is_picture_array(data: object) -> bool:
    """Whether it is (height, width, 3) RGB or (height, width, 4) RGBA."""
    if not isinstance(data, np.ndarray) or data.ndim != 3:
        return False
    return data.shape[2] in (3, 4) and data.size > 0 and data.dtype.kind in "iuf"


def picture_of(array: NDArray[Any]) -> SourcePicture:
    """From (height, width, 1 to 4): grey or RGB, then perhaps alpha. The cells are copied."""
    array = _as_stored(array)
    if array.shape[2] % 2:
        return SourcePicture(np.array(array, order="C"))
    pixels, alpha = np.array(array[..., :-1], order="C"), array[..., -1]
    alpha = np.array(alpha >> 8 if alpha.itemsize == 2 else alpha, np.uint8, order="C")
    pixels[alpha == 0] = 0  # What was rubbed out must not come back in an export.
    return SourcePicture(pixels, None if alpha.min() == 255 else alpha)


def _as_stored(array: NDArray[Any]) -> NDArray[Any]:
    """As uint8 or uint16. In other types white is 1, 255 or 65,535, whichever is next above."""
    if array.dtype.kind == "u" and array.itemsize <= 2:
        return array.astype(array.dtype.newbyteorder("="), copy=False)
    low, high = float(array.min()), float(array.max())
    if not 0 <= low <= high <= 65_535:
        raise Refusal(
            tr("A picture's values must be from 0 to 1, from 0 to 255 or from 0 to 65,535.")
        )
    fractional = array.dtype.kind == "f"
    white = 65_535 if high > 255 else 1 if fractional and high <= 1 else 255
    deep: NDArray[Any] = np.rint(array * np.float32(65_535 / white)).astype(np.uint16)
    return deep if (deep % 257).any() else (deep // 257).astype(np.uint8)


def _decoded(file: io.BytesIO) -> SourcePicture:
    from PIL import Image, ImageOps

    # Pillow warns of odd metadata, which is not kept, and of sizes past our own limit.
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"PIL\.")
        try:
            image: Image.Image = Image.open(file, formats=_FORMATS)
        except Image.DecompressionBombError:
            raise limits.too_many_pixels() from None
        limits.check_pixels(image.width * image.height)
        image.verify()  # Decoding alone passes over a PNG's checksums.
        image = Image.open(file, formats=_FORMATS)
        ImageOps.exif_transpose(image, in_place=True)
        if not image.mode.startswith(("I", "F")):
            mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
            mode += "A" * image.has_transparency_data
            image = image if image.mode == mode else image.convert(mode)
            return picture_of(np.atleast_3d(np.asarray(image)))
        greys = np.atleast_3d(np.asarray(image))
    if (clear := image.info.get("transparency")) is not None:
        greys = np.dstack([greys, (greys != clear) * np.uint16(65_535)])
    return picture_of(greys)
