"""Centres and typical rows as pictures, where the features are the pixels of small ones."""

import math

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.clusters.cluster_means import opacity_of
from kmeans_gui.charts.spec import Axis, Bars, Bitmap, Bounds, Chart, Layer, TextLabels
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.typical_rows import centre_terms, typical_points
from kmeans_gui.data.features.pixel_columns import picture_side
from kmeans_gui.engine.grouping import members
from kmeans_gui.i18n.messages import tr

_MOST_IN_ONE_BAND = 16
_PITCH = 1.12
"""From one picture, a unit square, to the next."""
_HEADING, _STRIPE, _UNDER_CENTRE = 0.75, 0.14, 0.2
_CAPTIONS = 1.9


def has_gallery(result: Result) -> bool:
    return result.has_coordinates and picture_side(result.prepared.features) is not None


def gallery_chart(result: Result, focus: int | None = None) -> Chart:
    """A column for each cluster: its centre, then its nearest rows. Many clusters take several
    bands, with one row each."""
    features, k = result.prepared.features, result.k
    one_band = k <= _MOST_IN_ONE_BAND
    across = k if one_band else math.ceil(math.sqrt(5 * k))
    typical = 4 if one_band else 1
    band = _HEADING + _UNDER_CENTRE + (1 + typical) * _PITCH
    lines, places = np.divmod(np.arange(k), across)
    lefts, tops = places * _PITCH, -lines * band - _HEADING
    drops = np.r_[0, _UNDER_CENTRE + _PITCH * np.arange(1, typical + 1)]

    shades = _Shades(features.to_units(features.points[:: 1 + len(features.points) // 500]))
    terms, centres = centre_terms(result), result.centres
    if (
        result.prepared.problem.metric.by_direction
    ):  # These centres have no brightness of their own.
        centres = shades.brightened(centres)
    layers: list[Layer] = []
    for j, own in enumerate(members(result.point_labels, k)):
        rows = features.to_units(features.points[typical_points(terms, own, typical)])
        for values, top in zip([centres[j], *rows], tops[j] - drops, strict=False):
            bounds = Bounds(lefts[j], lefts[j] + 1, top - 1, top)
            layers.append(shades.bitmap(values, bounds, opacity_of(j, focus)))
    stripes = np.column_stack([lefts, lefts + 1, tops + 0.04, tops + 0.04 + _STRIPE])
    headings = np.column_stack([lefts + 0.5, stripes[:, 3]])
    names = [n if one_band and len(n) <= 8 else str(j + 1) for j, n in enumerate(result.names)]
    captions = np.column_stack([[0, 0], tops[0] - drops[:2] - 0.5])
    layers += [
        Bars(stripes, np.arange(k)),
        TextLabels(headings, names, bold=True, towards=(0, 0.4), essential=one_band),
        TextLabels(captions, [tr("Centre"), tr("Typical")], towards=(-1, 0), essential=True),
    ]
    bounds = Bounds(-max(_CAPTIONS, across / 8), across * _PITCH, -(lines[-1] + 1) * band, 0)
    title = tr("Each cluster's centre and most typical rows, as pictures")
    return Chart(title, Axis(ticks=()), Axis(ticks=()), bounds, tuple(layers), aspect=1.0)


class _Shades:
    """One grey scale for all. Where most pixels are blank, as in writing, high values are ink;
    otherwise they are light, as in a photo."""

    def __init__(self, rows: Floats) -> None:
        self._low, self._range = rows.min(), np.ptp(rows) or 1.0
        self._inked = np.mean(rows < self._low + 0.1 * self._range) > 0.4
        self._length = np.linalg.norm(rows, axis=1).mean()

    def brightened(self, directions: Floats) -> Floats:
        lengths = np.linalg.norm(directions, axis=1, keepdims=True)
        return np.asarray(directions * self._length / lengths)

    def bitmap(self, values: Floats, bounds: Bounds, opacity: float) -> Bitmap:
        side = math.isqrt(len(values))
        share = ((values - self._low) / self._range).clip(0, 1).reshape(side, side, 1)
        colours = np.full((side, side, 4), round(255 * opacity), np.uint8)
        # Paper is not quite white, so that a picture shows its edges.
        colours[..., :3] = (240 * (1 - share) if self._inked else 255 * share).round()
        return Bitmap(colours, bounds)
