"""The plots against k: J with its elbow, and each criterion with its pick."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.curves import label_stride, marked_line, value_labels
from kmeans_gui.charts.spec import (
    Axis,
    Bounds,
    Chart,
    Layer,
    LegendEntry,
    Line,
    Markers,
    TextLabels,
)
from kmeans_gui.clustering.sweeps.criteria import (
    ABOVE_NOISE,
    ELBOW,
    FALL_RATIO,
    GAP,
    criterion_title,
)
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.engine.choose_k.evidence import SIGNIFICANT
from kmeans_gui.i18n.messages import tr

_HIGHEST_RATIO = 1000


def elbow_chart(sweep: Sweep, other: Sweep | None = None, current: int | None = None) -> Chart:
    """J against k. `other` is laid over it, and the `current` k is ringed."""
    curve = _against_k(sweep.k, sweep.J)
    layers: list[Layer] = []
    keys: tuple[LegendEntry, ...] = ()
    extent = [curve]
    if other is not None:
        extent.append(_against_k(other.k, other.J))
        layers += marked_line(extent[-1], "muted", dashed=True)
        keys = (
            LegendEntry(sweep.start_title, "accent", "line"),
            LegendEntry(other.start_title, "muted", "dashed"),
        )
    layers += marked_line(curve, "accent")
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
        layers.append(value_labels(extent[-1][:shared][differs], "muted"))
    bounds = _k_bounds(sweep, *extent)
    if sweep.wanted[0] <= 2:
        bounds = bounds._replace(bottom=0.0)
    padded = bounds.padded(0.06, 0.14, 0.16)
    return Chart(tr("J against k"), Axis("k", whole=True), Axis("J"), padded, tuple(layers), keys)


def criterion_chart(sweep: Sweep, criterion: str, current: int | None = None) -> Chart:
    """One of `sweep.plotted` against k, with its pick marked and its values written."""
    chart, curve = small_chart(sweep, criterion, current), _criterion_curve(sweep, criterion)
    values = _values_by_k(curve, current, curve[:, 0] == sweep.pick(criterion))
    bounds = chart.bounds.padded(0, 0.02, 0.15)
    return replace(chart, bounds=bounds, layers=(*chart.layers, *values))


def small_chart(sweep: Sweep, criterion: str, current: int | None = None) -> Chart:
    """J for ELBOW, or a criterion, with no text inside the axes. The `current` k is ringed."""
    curve = _criterion_curve(sweep, criterion)
    guide = _guide(sweep, criterion, curve)
    layers: list[Layer] = [Line(guide, "muted", 1.2, dashed=criterion != GAP)]
    layers += marked_line(curve, "accent")
    layers.append(Markers(curve[curve[:, 0] == current], "ink", size=15, hollow=True))
    layers.append(Markers(curve[curve[:, 0] == sweep.pick(criterion)], "alert", size=10))
    bounds = _k_bounds(sweep, curve, guide[np.isfinite(guide[:, 1])]).padded(0.06, 0.12, 0.12)
    name = criterion_title(criterion)
    title = tr("{criterion} against k", criterion=name)
    return Chart(title, Axis("k", whole=True), Axis(name), bounds, tuple(layers))


def _criterion_curve(sweep: Sweep, criterion: str) -> Floats:
    curve = _against_k(sweep.k, sweep.J if criterion == ELBOW else sweep.values(criterion))
    if criterion == FALL_RATIO:
        # Where J has nowhere left to fall, the ratio has no bound and would flatten the rest.
        curve[:, 1] = curve[:, 1].clip(max=_HIGHEST_RATIO)
    return curve


def _guide(sweep: Sweep, criterion: str, curve: Floats) -> Floats:
    """What a curve is read against: J's chord, the level of evidence, or the gap's errors."""
    points: list[tuple[float, float]] = []
    if criterion == ELBOW:
        points = [(sweep.k[end], sweep.J[end]) for end in (0, -1)]
    elif criterion == ABOVE_NOISE and len(curve):
        points = [(sweep.wanted[end], SIGNIFICANT) for end in (0, -1)]
    elif criterion == GAP:
        points = [
            (k, gap + side * error)
            for k, (gap, error) in zip(sweep.k, sweep.gaps, strict=False)
            for side in (-1, 1, np.nan)
        ]
    return np.array(points, float).reshape(-1, 2)


def _against_k(ks: Sequence[int], values: Sequence[float | None]) -> Floats:
    curve = np.array(list(zip(ks, values, strict=False)), dtype=float).reshape(-1, 2)
    return curve.compress(np.isfinite(curve[:, 1]), axis=0)


def _k_bounds(sweep: Sweep, *curves: Floats) -> Bounds:
    low, high = sweep.wanted[0], sweep.wanted[-1]
    return Bounds.around(*curves)._replace(left=low, right=max(high, low + 1))


def _values_by_k(curve: Floats, current: int | None, marked: NDArray[np.bool_]) -> list[TextLabels]:
    """The ringed point's value first, then that of the `marked` point, then others."""
    ringed, places, stride = curve[:, 0] == current, np.arange(len(curve)), label_stride(curve)
    # Where points crowd, a label next to those two could be mistaken for theirs.
    beside = (abs(places[:, None] - places[ringed | marked]) <= stride // 2).any(axis=1)
    return [
        value_labels(curve[ringed], "alert" if marked[ringed].any() else "ink", bold=True),
        value_labels(curve[marked & ~ringed], "alert"),
        value_labels(curve[(places % stride == 0) & ~beside]),
    ]
