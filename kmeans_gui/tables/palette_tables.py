"""A reduced picture's colours, its error and its size."""

import math

import numpy as np

from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.reduction import ReducedPicture, repaint
from kmeans_gui.i18n.formatting import significant
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched
from kmeans_gui.tables.display_table import Digits, DisplayTable, numbers, words


def palette_table(result: Result, progress: Progress = unwatched) -> DisplayTable:
    reduced, clusters = repaint(result, progress), np.arange(result.k)
    columns = (
        numbers(tr("cluster"), clusters + 1),
        *([words(tr("name"), result.cluster_names)] if any(result.given_names) else []),
        words(tr("hex code"), reduced.hex_codes),
        *map(numbers, "RGB", reduced.palette.T),
        numbers(tr("pixels"), reduced.counts),
        numbers(tr("share (%)"), 100 * reduced.shares),
    )
    digits = {len(columns) - 1: Digits.PERCENT}
    return DisplayTable(tr("Palette"), columns, swatches=clusters, brief=True, digits=digits)


def compression_table(result: Result, progress: Progress = unwatched) -> DisplayTable:
    titles, values, workings = zip(*compression_lines(repaint(result, progress)), strict=True)
    columns = (
        words(tr("measure"), titles),
        numbers(tr("value"), [value if math.isfinite(value) else math.nan for value in values]),
        words(tr("working"), workings),
    )
    title = tr("Error and compression")
    return DisplayTable(title, columns, brief=True, digits={1: Digits.BY_CELL}, prose=True)


def compression_lines(reduced: ReducedPicture) -> list[tuple[str, float, str]]:
    """Each measure's title, value and arithmetic."""
    mse, pixels = significant(reduced.mse), f"{reduced.pixel_count:,}"
    return [
        (
            tr("Mean squared error"),
            reduced.mse,
            tr(
                "per channel; {error} before the centres are rounded",
                error=significant(reduced.unrounded_mse),
            ),
        ),
        (
            tr("PSNR (dB)"),
            reduced.psnr,
            f"10 × log₁₀(255² ÷ {mse})" if reduced.mse else tr("infinite, since nothing is lost"),
        ),
        (
            tr("Bits before"),
            reduced.original_bits,
            tr("{pixels} pixels × {bits} bits", pixels=pixels, bits=reduced.bits_per_pixel),
        ),
        (
            tr("Bits after"),
            reduced.reduced_bits,
            tr(
                "{pixels} pixels × {bits} bits + {k} colours × {colour_bits} bits",
                pixels=pixels,
                bits=reduced.bits_per_index,
                k=len(reduced.palette),
                colour_bits=reduced.bits_per_colour,
            ),
        ),
        (
            tr("Compression ratio"),
            reduced.compression_ratio,
            f"{reduced.original_bits:,} ÷ {reduced.reduced_bits:,}",
        ),
    ]
