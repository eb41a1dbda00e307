"""The plots of J: by iteration and against k."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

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
from kmeans_gui.clustering.criteria import GAP, criterion_title
from kmeans_gui.clustering.k_sweep import Sweep
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.scoring import CRITERIA
from kmeans_gui.engine.frames import Phase
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched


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
    layers += _curve(curve, "accent")
    layers.append(Markers(curve[-1:], "accent", size=13, hollow=True))
    earlier = curve[-2::-1] if len(curve) <= 12 else curve[:1]
    layers += [_values(curve[-1:], bold=True), _values(earlier)]
    if pinned is not None:
        layers.append(_values(other[-1:], "muted"))
    bounds = Bounds.around(*extent)
    flat = np.ptp(np.vstack(extent)[:, 1]) <= 1e-4 * bounds.top
    if bounds.bottom < bounds.height or flat:
        bounds = bounds._replace(bottom=0.0)
    title = tr("{measure} by iteration", measure=measure)
    x = Axis(tr("Iteration"), whole=True)
    return Chart(title, x, Axis(measure), bounds.padded(0.06, 0.1, 0.2), tuple(layers), keys)


def elbow_chart(sweep: Sweep, other: Sweep | None = None, current: int | None = None) -> Chart:
    """J against k. `other` is laid over it, and the `current` k is ringed."""
    curve = _against_k(sweep.k, sweep.J)
    layers: list[Layer] = []
    keys: tuple[LegendEntry, ...] = ()
    extent = [curve]
    if other is not None:
        extent.append(_against_k(other.k, other.J))
        layers += _curve(extent[-1], "muted", dashed=True)
        keys = (
            LegendEntry(sweep.start_title, "accent", "line"),
            LegendEntry(other.start_title, "muted", "dashed"),
        )
    layers += _curve(curve, "accent")
    layers.append(Markers(curve[curve[:, 0] == current], "ink", size=15, hollow=True))
    elbow = curve[:, 0] == sweep.elbow_k
    ringed, *unringed = _values_by_k(curve, current, elbow)
    if elbow.any():
        text = tr("Elbow: k = {k}", k=sweep.elbow_k)
        # A leader line lifts this label clear of the values along the flat part.
        top = curve[elbow] + np.ptp(curve, axis=0) * (0.1, 0.5)
        top = np.minimum(top, curve.max(axis=0))
        layers.append(Line(np.vstack([curve[elbow], top]), "alert", 1.0, dashed=True))
        layers.append(Markers(curve[elbow], "alert", size=10))
        unringed.insert(0, TextLabels(top, [text], "alert", bold=True))
    layers += [ringed, *unringed]
    if other is not None:
        shared = min(len(curve), len(other.k))
        differs = ~np.isclose(extent[-1][:shared, 1], curve[:shared, 1], rtol=1e-3, atol=0)
        layers.append(_values(extent[-1][:shared][differs], "muted"))
    bounds = _k_bounds(sweep, *extent)
    if sweep.wanted[0] <= 2:
        bounds = bounds._replace(bottom=0.0)
    padded = bounds.padded(0.06, 0.14, 0.16)
    return Chart(tr("J against k"), Axis("k", whole=True), Axis("J"), padded, tuple(layers), keys)


def criterion_chart(sweep: Sweep, criterion: str, current: int | None = None) -> Chart:
    """One of CRITERIA, or GAP, against k, with its best value marked."""
    layers: list[Layer] = []
    extent = []
    if criterion == GAP:
        curve = _against_k(sweep.k, [gap for gap, _ in sweep.gaps])
        ranges = [
            (k, gap + side * error)
            for k, (gap, error) in zip(sweep.k, sweep.gaps, strict=False)
            for side in (-1, 1, np.nan)
        ]
        whiskers = np.array(ranges).reshape(-1, 2)
        layers.append(Line(whiskers, "muted", 1.5))
        extent.append(whiskers[np.isfinite(whiskers[:, 1])])
    else:
        curve = _against_k(sweep.k, sweep.values(criterion))
    layers += _curve(curve, "accent")
    layers.append(Markers(curve[curve[:, 0] == current], "ink", size=15, hollow=True))
    best = np.zeros(len(curve), bool)
    # The gap tends to rise with k for ever, so its peak is no recommendation.
    direction = None if criterion == GAP else CRITERIA[criterion].direction
    if len(curve) and direction:
        best[(np.argmin if direction == "lower" else np.argmax)(curve[:, 1])] = True
        layers.append(Markers(curve[best], "alert", size=10))
    layers += _values_by_k(curve, current, best)
    name = criterion_title(criterion)
    bounds = _k_bounds(sweep, curve, *extent).padded(0.06, 0.12, 0.3)
    title = tr("{criterion} against k", criterion=name)
    return Chart(title, Axis("k", whole=True), Axis(name), bounds, tuple(layers))


def _against_k(ks: Sequence[int], values: Sequence[float | None]) -> Floats:
    curve = np.array(list(zip(ks, values, strict=False)), dtype=float).reshape(-1, 2)
    return curve.compress(np.isfinite(curve[:, 1]), axis=0)


def _k_bounds(sweep: Sweep, *curves: Floats) -> Bounds:
    low, high = sweep.wanted[0], sweep.wanted[-1]
    return Bounds.around(*curves)._replace(left=low, right=max(high, low + 1))


def _curve(xy: Floats, tone: Tone, dashed: bool = False) -> list[Layer]:
    return [Line(xy, tone, dashed=dashed), Markers(xy, tone, size=6 if len(xy) <= 40 else 3)]


def _values_by_k(curve: Floats, current: int | None, marked: NDArray[np.bool_]) -> list[TextLabels]:
    """The ringed point's value first, then that of the `marked` point, then others."""
    ringed, places, stride = curve[:, 0] == current, np.arange(len(curve)), _stride(curve)
    # Where points crowd, a label next to those two could be mistaken for theirs.
    beside = (abs(places[:, None] - places[ringed | marked]) <= stride // 2).any(axis=1)
    return [
        _values(curve[ringed], "alert" if marked[ringed].any() else "ink", bold=True),
        _values(curve[marked & ~ringed], "alert"),
        _values(curve[(places % stride == 0) & ~beside]),
    ]


def _values(xy: Floats, tone: Tone = "ink", bold: bool = False) -> TextLabels:
    shown = xy[:: _stride(xy)]
    return TextLabels(shown, [brief(value) for value in shown[:, 1]], tone, bold)


def _stride(xy: Floats) -> int:
    """On a long curve, labelling only some points keeps the labels off the line."""
    return 1 if len(xy) < 16 else 1 + len(xy) // 6
