"""Where the excluded rows lie among the clustered ones."""

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.charts.spec import Layer, LegendEntry, Markers
from kmeans_gui.data.features.distance_matrix import DistanceMatrix
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_MOST_MARKED = 500


def excluded_marks(projection: Projection) -> tuple[list[Layer], list[LegendEntry]]:
    """Grey crosses, and their key if one is in view. The axes do not widen for an outlier."""
    points = projection.features.cached(_excluded_points, unwatched)
    if points is None or not len(points):
        return [], []
    xy, (left, right, bottom, top) = projection.place(points), projection.bounds
    in_view = ((xy >= (left, bottom)) & (xy <= (right, top))).all(axis=1).any()
    keys = [LegendEntry(tr("Excluded row"), "muted", "cross")] if in_view else []
    return [Markers(xy, "muted", "cross", size=8, opacity=0.8)], keys


def _excluded_points(features: FeatureMatrix, _progress: Progress) -> Floats | None:
    table = features.table
    if table.picture or isinstance(features, DistanceMatrix) or not len(table.excluded_rows):
        return None
    if features.categorical.any():  # A category that only they have has no place on an axis.
        return None
    rows = table.excluded_rows[:: 1 + (len(table.excluded_rows) - 1) // _MOST_MARKED]
    try:
        return features.apply_to(Table(tuple(each.take(rows) for each in table.columns))).points
    except Refusal:  # A row may have been excluded for a value that cannot be clustered.
        return None
