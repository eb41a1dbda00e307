"""The plots of J as it falls: by iteration, or during a search."""

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.spec import (
    Axis,
    Bounds,
    Chart,
    Layer,
    LegendEntry,
    Line,
    Markers,
    TextLabels,
    Tone,
)
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.frames import Phase
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_VISIBLY_HIGHER = 1 + 1e-9


def history(
    result: Result, measure: str = "J", half: bool = False, progress: Progress = unwatched
) -> Floats:
    """(m, 2) iteration and J or E. The start is at 0, and an assignment half an iteration early."""
    value = result.history.J_at if measure == "J" else result.history.E_at
    curve = []
    for index, frame in enumerate(result.frames):
        if half or frame.phase is not Phase.ASSIGN or frame is result.frame:
            progress(index / len(result.frames))  # Each E takes a pass over the rows.
            curve.append((index / 2, value(index)))
    return np.array(curve)


def history_chart(
    result: Result,
    measure: str = "J",
    half: bool = False,
    pinned: Result | None = None,
    progress: Progress = unwatched,
) -> Chart:
    if measure == "J" and result.found_by_search:
        return _search_chart(result, pinned)
    curve = history(result, measure, half, progress)
    layers: list[Layer] = []
    keys: tuple[LegendEntry, ...] = ()
    extent = [curve, np.array([[0, curve[0, 1]], [3, curve[0, 1]]])]
    if pinned is not None:
        other = history(pinned, measure, half, lambda _: progress(1))
        layers += [Line(other, "muted", dashed=True), Markers(other[-1:], "muted")]
        keys = (
            LegendEntry(tr("This run"), "accent", "line"),
            LegendEntry(tr("Pinned run"), "muted", "dashed"),
        )
        extent.append(other)
    layers += marked_line(curve, "accent")
    layers.append(Markers(curve[-1:], "accent", size=13, hollow=True))
    earlier = curve[-2::-1] if len(curve) <= 12 else curve[:1]
    layers += [value_labels(curve[-1:], bold=True), value_labels(earlier)]
    if pinned is not None:
        layers.append(value_labels(other[-1:], "muted"))
    bounds = Bounds.around(*extent)
    flat = np.ptp(np.vstack(extent)[:, 1]) <= 1e-4 * bounds.top
    if bounds.bottom < bounds.height or flat:
        bounds = bounds._replace(bottom=0.0)
    title = tr("{measure} by iteration", measure=measure)
    one_step_each = result.iterations == (result.index + 1) // 2
    x = Axis(tr("Iteration") if one_step_each else tr("Steps taken"), whole=True)
    return Chart(title, x, Axis(measure), bounds.padded(0.06, 0.1, 0.2), tuple(layers), keys)


def _search_chart(result: Result, pinned: Result | None) -> Chart:
    """The J of each better clustering that the search found, down to the result's."""
    costs = [J for J in result.improvements if J > result.J * _VISIBLY_HIGHER] + [result.J]
    curve = np.column_stack([np.arange(len(costs)), costs])
    ends = np.array([[0, result.J], [max(3, len(costs) - 1), result.J]])
    layers: list[Layer] = []
    keys: tuple[LegendEntry, ...] = ()
    if pinned is not None:
        ends[:, 1] = pinned.J
        layers += [Line(ends, "muted", dashed=True), value_labels(ends[-1:], "muted")]
        keys = (
            LegendEntry(tr("This run"), "accent", "line"),
            LegendEntry(tr("Pinned run"), "muted", "dashed"),
        )
    layers += [*marked_line(curve, "accent"), Markers(curve[-1:], "accent", size=13, hollow=True)]
    layers.append(value_labels(curve[-1:], bold=True))
    if len(curve) == 1:
        layers.append(TextLabels(curve, [tr("No later try did better")]))
    else:
        layers.append(value_labels(curve[:-1]))
    bounds = Bounds.around(curve, ends)
    if np.ptp([*costs, ends[0, 1]]) <= 1e-4 * bounds.top:
        bounds = bounds._replace(bottom=0.0)
    x, padded = Axis(tr("Improvement"), whole=True), bounds.padded(0.06, 0.15, 0.25)
    return Chart(tr("J during Find best"), x, Axis("J"), padded, tuple(layers), keys)


def marked_line(xy: Floats, tone: Tone, dashed: bool = False) -> list[Layer]:
    return [Line(xy, tone, dashed=dashed), Markers(xy, tone, size=6 if len(xy) <= 40 else 3)]


def value_labels(xy: Floats, tone: Tone = "ink", bold: bool = False) -> TextLabels:
    shown = xy[:: label_stride(xy)]
    return TextLabels(shown, [brief(value) for value in shown[:, 1]], tone, bold)


def label_stride(xy: Floats) -> int:
    """On a long curve, labelling only some points keeps the labels off the line."""
    return 1 if len(xy) < 16 else 1 + len(xy) // 6
