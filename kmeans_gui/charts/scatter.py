"""The scatter of points, centres, trails and regions."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats, Ints
from kmeans_gui.charts.geometry.rotation import DEFAULT_ROTATION, Rotation
from kmeans_gui.charts.geometry.shading import point_opacities
from kmeans_gui.charts.projections.excluded_rows import excluded_marks
from kmeans_gui.charts.projections.projection import Axes, Projection
from kmeans_gui.charts.spec import (
    SHAPES,
    Axis,
    Bounds,
    Chart,
    Cloud,
    Layer,
    LegendEntry,
    Line,
    Markers,
    PointNames,
    Regions,
    Stars,
)
from kmeans_gui.clustering.result import Result, stacked_trail
from kmeans_gui.clustering.step_titles import step_title
from kmeans_gui.data.features.matrix import FeatureMatrix, build_features
from kmeans_gui.data.table.table import Role, Table
from kmeans_gui.engine.frames import Frame
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

MOST_SPOKES = 4000
"""With more points, spokes would cover the plot."""
_MOST_KEYS = 12
_MOST_NAMED_UNASKED = 30
_MOST_NAMED = 200
_FIRMNESS_BY_DEPTH = np.array([0.5, 0.7, 0.85, 1.0])


@dataclass(frozen=True)
class ScatterOptions:
    """What the scatter shows. `axes` None means the default pair."""

    axes: Axes | None = None
    regions: bool = True
    trails: bool = True
    spokes: bool = False
    classes: bool = True
    equal_scales: bool = False
    row_names: bool | None = None
    """None shows them in a small table. A row without a name has its number."""
    rotation: Rotation = DEFAULT_ROTATION

    def projection_of(self, features: FeatureMatrix) -> Projection:
        return Projection.of(features, self.axes).rotated(self.rotation)

    @staticmethod
    def restored(saved: object, default: "ScatterOptions") -> "ScatterOptions":
        """From the JSON of a project, taking only what makes sense."""
        if not isinstance(saved, dict):
            return default
        switches: dict[str, Any] = {
            name: bool(saved.get(name, value))
            for name, value in vars(default).items()
            if isinstance(value, bool)
        }
        if isinstance(saved.get("row_names"), bool):
            switches["row_names"] = saved["row_names"]
        scatter_options = replace(default, **switches)
        match saved.get("rotation"):
            case [float(right), float(down)] if abs(right) <= 180 and abs(down) <= 90:
                scatter_options = replace(scatter_options, rotation=Rotation(right, down))
        match saved.get("axes"):
            case [int(), int()] | [int(), int(), int()] as axes:
                return replace(scatter_options, axes=tuple(axes))
        return scatter_options


def scatter_chart(
    projection: Projection,
    result: Result | None,
    scatter_options: ScatterOptions,
    *,
    focus: int | None = None,
    pinned: Result | None = None,
    stars: Floats | None = None,
    small: bool = False,
) -> Chart:
    """`stars` (k, 2) replaces the centres' positions while they glide or are dragged.

    In a `small` panel an axis box has only letters, which the label under the chart explains.
    """
    xy = projection.xy
    shapes, class_keys = _classes(projection.features) if scatter_options.classes else (None, [])
    title, bounds = projection.features.table.name, projection.bounds
    cloud = Cloud(xy, shapes=shapes, colours=projection.features.cached(_pixel_colours, unwatched))
    if (depths := projection.depths) is not None:
        cloud = replace(cloud, depths=depths, opacities=None if cloud.dense else _fading(depths))
    layers: list[Layer] = [cloud]
    keys: list[LegendEntry] = []
    if result is not None:
        trail = _trail(projection, result)
        bounds = Bounds.around(
            bounds.corners, trail.reshape(-1, 2) if scatter_options.trails else trail[-1]
        )
        if stars is not None:
            trail[-1] = stars
        assigned = result.is_assigned
        cloud = replace(cloud, labels=result.point_labels if assigned else None, focus=focus)
        if assigned and (largest := result.largest_memberships) is not None:
            cloud = replace(cloud, opacities=point_opacities(largest, result.k))
        layers = [cloud]
        if scatter_options.spokes and len(xy) <= MOST_SPOKES:
            layers[:0] = _spokes(xy, result.point_labels, trail[-1])
        if scatter_options.regions:
            layers[:0] = _regions(projection, result, trail[-1])
        keys = [LegendEntry(name, j) for j, name in enumerate(result.names)] if assigned else []
        keys = keys if len(keys) <= _MOST_KEYS else []
        keys.append(LegendEntry(tr("Centre"), "muted", "star"))
        if pinned is not None:
            layers += _pinned(projection, pinned)
            keys.append(LegendEntry(tr("Pinned run"), "muted", "dashed"))
        if scatter_options.trails and len(trail) > 1:
            layers += _trails(trail, plain=Cloud(xy).dense)
            keys.append(LegendEntry(tr("Earlier position"), "muted", "ring"))
        if (
            row := result.prepared.method.explainer.visited_row(result.frame)
        ) is not None and not result.stop:
            layers += point_spokes(projection, result, row)
            layers.append(Markers(xy[[row]], "ink", size=22, hollow=True))
        layers.append(Stars(trail[-1]))
        title = result_title(result)
    crosses, cross_keys = excluded_marks(projection)
    layers += crosses
    keys += cross_keys
    x, margins = projection.x, (0.06, 0.08, 0.08)
    if projection.is_3d:
        box, axes, rotation = projection.box, projection.box_axes, projection.rotation
        layers[:0] = box.walls(axes, rotation)
        if small:
            key = (f"{letter}: {axis.label}" for letter, axis in zip("XYZ", axes, strict=True))
            x, axes = replace(x, label=" · ".join(key)), [Axis(letter, ()) for letter in "XYZ"]
        else:
            margins = min(0.12 + 0.007 * max(len(axis.label) for axis in axes), 0.32), 0.1, 0.05
        layers += box.labels(axes, rotation)
    layers += row_names(projection, scatter_options.row_names, _MOST_NAMED_UNASKED)
    return Chart(
        title,
        x,
        projection.y,
        bounds.padded(*margins),
        tuple(layers),
        (*keys, *class_keys),
        projection.aspect(scatter_options.equal_scales),
    )


def result_title(result: Result) -> str:
    """What was found or, before the run's end, the step that it has reached."""
    if not result.stop:
        return f"{step_title(result)}: k = {result.k}, J = {brief(result.J)}"
    return tr(
        "{method} clustering of {rows} rows: k = {k}, J = {J}",
        method=tr(result.prepared.method.title),
        rows=f"{len(result.point_labels):,}",
        k=result.k,
        J=brief(result.J),
    )


def names_by_default(projection: Projection, most: int = _MOST_NAMED_UNASKED) -> bool:
    """Numbers on a drawing, or on more rows than an exercise has, would only be clutter."""
    table, count = projection.features.table, len(projection.features.rows)
    if table.with_role(Role.NAME):
        return count <= most
    return table.is_imported and count <= _MOST_NAMED_UNASKED


def row_names(projection: Projection, wanted: bool | None, most_unasked: int) -> list[Layer]:
    """Of very many rows, those farthest from the middle of the plot are named."""
    table, xy = projection.features.table, projection.xy
    if wanted is None:
        wanted = names_by_default(projection, most_unasked)
    if not wanted or not len(xy):
        return []
    points = np.arange(len(xy))
    if len(xy) > _MOST_NAMED:
        spans = projection.bounds.width, projection.bounds.height
        remoteness = np.hypot(*((xy - xy.mean(axis=0)) / spans).T)
        points = np.argpartition(-remoteness, most_unasked)[:most_unasked]
    rows = projection.features.rows[points].tolist()
    names = [table.row_name(row) or str(row + 1) for row in rows]
    return [PointNames(xy[points], names, len(xy) - len(points))]


def truth_chart(table: Table) -> Chart:
    """The table's points, coloured by their known class if it has one."""
    projection = Projection.of(build_features(table, "numbers"))
    classes = [table.columns[index].categories()[0] for index in table.with_role(Role.CLASS)]
    cloud = Cloud(projection.xy, classes[0] if classes else None)
    return replace(scatter_chart(projection, None, ScatterOptions(classes=False)), layers=(cloud,))


def point_spokes(projection: Projection, result: Result, point: int) -> list[Layer]:
    """From a point to each centre that it was measured against, boldest to the one it joined."""
    index = result.assignment_index
    ends = positions(projection, result, result.frames[max(index - 1, 0)])
    spokes = np.stack([np.broadcast_to(projection.xy[point], ends.shape), ends], axis=1)
    own = int(result.point_labels[point])
    return [
        Line(_joined(spokes), "ink", 1.0, dashed=True, opacity=0.6),
        Line(_joined(spokes[own : own + 1])[:-1], own, 3.0),  # Empty for a cluster just made.
    ]


def positions(projection: Projection, result: Result, frame: Frame) -> Floats:
    """(k, 2) where a frame's centres are drawn."""
    if frame.centre_rows:
        return projection.xy[list(frame.centre_rows)]
    if result.prepared.problem.metric.by_direction:
        return projection.place(_among_points(result, frame.centres))
    return projection.place(frame.centres)


def _fading(depths: Floats) -> Floats:
    """Farther points are fainter, and so are drawn first."""
    levels = len(_FIRMNESS_BY_DEPTH)
    return _FIRMNESS_BY_DEPTH[depths.argsort().argsort() * levels // max(len(depths), 1)]


def _trail(projection: Projection, result: Result) -> Floats:
    """(moves, k, 2)"""
    return stacked_trail([positions(projection, result, frame) for frame in result.moves])


def _among_points(result: Result, directions: Floats) -> Floats:
    """Directions stretched to the length of a typical row, so that they lie among the points."""
    points = result.prepared.features.points
    length = np.linalg.norm(points[:: 1 + len(points) // 500], axis=1).mean()
    drawn: Floats = directions * (length / np.linalg.norm(directions, axis=1, keepdims=True))
    return drawn


def _regions(projection: Projection, result: Result, sites: Floats) -> list[Layer]:
    """Regions are true only if rows join their nearest centre and the plot shows every feature."""
    problem = result.prepared.problem
    geometry, fuzziness = problem.metric.geometry, problem.fuzziness
    if geometry is None or not (projection.faithful and problem.method.by_nearest_centre):
        return []
    if problem.metric.by_direction:
        sites = projection.place(_among_points(result, result.frame.centres))
    x, y = projection.stretch * geometry.scales[[max(axis, 0) for axis in projection.axes]]
    if len(result.columns) == 1:
        return [Regions(sites * (1, 0), (1.0, 0.0 if fuzziness else 1.0), fuzziness=fuzziness)]
    return [Regions(sites, (x, y), geometry.manhattan, fuzziness)] if x and y else []


def _joined(paths: Floats) -> Floats:
    """(paths, corners, 2) as one line with breaks."""
    return np.concatenate([paths, np.full((len(paths), 1, 2), np.nan)], axis=1).reshape(-1, 2)


def _spokes(xy: Floats, labels: Ints, centres: Floats) -> list[Layer]:
    spokes = np.stack([xy, centres[labels]], axis=1)
    return [Line(_joined(spokes[labels == j]), j, 1.0, opacity=0.5) for j in range(len(centres))]


def _trails(trail: Floats, plain: bool) -> list[Layer]:
    """Over a dense cloud a trail in its cluster's colour would vanish, so it is `plain` ink."""
    moves, k, _ = trail.shape
    past = trail[:-1].reshape(-1, 2)
    if plain:
        return [
            Line(_joined(trail.swapaxes(0, 1)), "ink", 1.0, opacity=0.8),
            Markers(past, "ink", size=7 if k <= 30 else 4, hollow=True, opacity=0.7),
        ]
    lines = [Line(trail[:, j], j, 1.8, dashed=True) for j in range(k)]
    size = 16 if k <= 12 and moves <= 8 else 9
    return [*lines, Markers(past, np.tile(np.arange(k), moves - 1), size=size, hollow=True)]


def _pinned(projection: Projection, pinned: Result) -> list[Layer]:
    trail = _trail(projection, pinned)
    return [
        Line(_joined(trail.swapaxes(0, 1)), "muted", 1.5, dashed=True),
        Markers(trail[0], "muted", size=9, hollow=True),
        Markers(trail[-1], "muted", "star", size=20),
    ]


def _pixel_colours(features: FeatureMatrix, _progress: Progress) -> NDArray[np.uint8] | None:
    picture = features.table.picture
    return picture.row_colours.reshape(-1, 4).take(features.rows, axis=0) if picture else None


def _classes(features: FeatureMatrix) -> tuple[Ints | None, list[LegendEntry]]:
    """A marker shape for each known class, if there are few enough to tell apart."""
    table = features.table
    for index in table.with_role(Role.CLASS):
        if not Cloud(features.points).dense:
            codes, words = table.columns[index].categories()
            if len(words) <= len(SHAPES):
                keys = [
                    LegendEntry(word or "–", "ink", SHAPES[code]) for code, word in enumerate(words)
                ]
                return codes[features.rows], keys
    return None, []
