"""The reduced picture as a PNG file at full size. It is made from pixels alone."""

from typing import BinaryIO

import numpy as np
from PIL import Image

from kmeans_gui.clustering.summaries.reduction import ReducedPicture

_MOST_INDEXED = 256


def write_reduced_png(reduced: ReducedPicture, file: BinaryIO) -> None:
    """Indexed, if its colours at each of their opacities fit in a PNG's palette."""
    colours, indices, alpha = reduced.palette, reduced.labels, reduced.original.alpha
    opacities = {}
    if alpha is not None:
        # Transparent pixels have the label -1, and so the key 0.
        keys = (indices + 1) * 256 + alpha
        used = np.zeros(256 * (len(colours) + 1), bool)
        used[keys] = True
        clusters, levels = np.divmod(np.flatnonzero(used), 256)
        colours = np.vstack([np.zeros(3, np.uint8), colours])[clusters]
        indices = (np.cumsum(used, dtype=np.int32) - 1)[keys]
        opacities = {"transparency": levels.astype(np.uint8).tobytes()}
    if len(colours) > _MOST_INDEXED:
        Image.fromarray(reduced.pixels).save(file, "png")
        return
    image = Image.fromarray(indices.astype(np.uint8))
    image.putpalette(colours.tobytes())
    image.save(file, "png", **opacities)
