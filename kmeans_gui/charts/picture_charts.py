"""A picture, its repainted form and its palette, as charts."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.charts.spec import Area, Axis, Bitmap, Bounds, Chart, Tiles
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.reduction import ReducedPicture, repainted_rows
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.i18n.formatting import significant
from kmeans_gui.i18n.messages import tr

_LONGEST_SIDE = 1600
"""In pixels. A figure has no room for more."""
_NO_AXIS = Axis(ticks=())


def original_chart(picture: SourcePicture) -> Chart:
    return _chart_of(picture.row_colours, tr("Original"))


def repainted_chart(result: Result, title: str, focus: int | None = None) -> Chart:
    chart = _chart_of(repainted_rows(result, focus), title)
    if focus is None:
        return chart
    # A cluster shown alone may be the paper's colour.
    return replace(chart, layers=(Area(chart.bounds.corners, "muted", 0.5), *chart.layers))


def error_title(reduced: ReducedPicture) -> str:
    return tr("k = {k}, MSE = {mse}", k=len(reduced.palette), mse=significant(reduced.mse))


def palette_chart(reduced: ReducedPicture) -> Chart:
    """A swatch for each cluster, in reading order."""
    k = len(reduced.palette)
    across = min(k, max(2, round(math.sqrt(k / 1.5))))
    line, place = np.divmod(np.arange(k, dtype=np.float64), across)
    boxes = np.column_stack([place, place + 1, -line - 1, -line])
    pairs = enumerate(zip(reduced.hex_codes, reduced.shares.tolist(), strict=True), 1)
    texts = [f"{number} · {code} · {share:.1%}" for number, (code, share) in pairs]
    return Chart(
        tr("Palette"),
        _NO_AXIS,
        _NO_AXIS,
        Bounds(0, across, -math.ceil(k / across), 0),
        (Tiles(boxes, np.zeros(k), texts, reduced.hex_codes),),
    )


def _chart_of(colours: NDArray[np.uint8], title: str) -> Chart:
    height, width, _ = colours.shape
    step = math.ceil(max(height, width) / _LONGEST_SIDE)
    bounds = Bounds(0, width, 0, height)
    layer = Bitmap(np.ascontiguousarray(colours[::step, ::step]), bounds)
    return Chart(title, _NO_AXIS, _NO_AXIS, bounds, (layer,), aspect=1.0)
