"""What a press, a drag and a release do on the scatter, for each tool."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPolygonF

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.charts.spec import Bounds, Cloud, Layer, Line, Markers
from kmeans_gui.model.editor import Editor
from kmeans_gui.model.selection import Selection

if TYPE_CHECKING:
    from kmeans_gui.ui.plot.scatter_view import ScatterView

TOOLS = ("select", "point", "brush", "erase", "lasso")
BRUSH_RADIUS = 24
ERASER_RADIUS = 14
_CLICK_SLACK = 4
_DEGREES_PER_PIXEL = 0.4


class Gesture:
    """It lasts from a press to a release. The model changes once, on release, as one undo step."""

    def __init__(self, plot: "ScatterView", projection: Projection, at: QPointF) -> None:
        self.plot, self.model, self.projection, self.start = plot, plot.model, projection, at
        self.dragged = False

    def move(self, at: QPointF) -> None:
        self.dragged |= QLineF(self.start, at).length() > _CLICK_SLACK
        if self.dragged:
            self.drag(at)

    def drag(self, at: QPointF) -> None:
        """The pointer has moved further than a click would."""

    def release(self, at: QPointF) -> None:
        """The button is let go."""

    def layers(self) -> list[Layer]:
        """What to draw meanwhile."""
        return []

    def placed(self, xy: Floats) -> Floats:
        """A log axis has no even grid, so the projection rounds its values instead."""
        xy = xy.reshape(-1, 2)
        return np.where(self.projection.logged, xy, self.plot.view.rounded(xy, self.plot.snap))

    @property
    def outdated(self) -> bool:
        """Whether the points have changed under it, as by an undo in mid-drag."""
        return self.plot.projection is not self.projection or not self.model.current


class Pan(Gesture):
    """Without a drag it is a click, which selects the point under it or nothing."""

    def __init__(
        self, plot: "ScatterView", projection: Projection, at: QPointF, extend: bool = False
    ) -> None:
        super().__init__(plot, projection, at)
        self._view, self._extend = plot.view, extend

    def drag(self, at: QPointF) -> None:
        x, y = self._view.units(self.start) - self._view.units(at)
        self.plot.navigate(Bounds(*np.add(self._view.bounds, (x, x, y, y))))

    def release(self, at: QPointF) -> None:
        if not self.dragged:
            rows = self.projection.features.rows[self.plot.points_at(at)[:1]]
            selection = self.model.selection
            selection.select(np.setxor1d(selection.rows, rows) if self._extend else rows)
            selection.highlight(None)


class Rotate(Pan):
    """In three dimensions. A click on a centre highlights its cluster."""

    def drag(self, at: QPointF) -> None:
        pull = (at - self.start) * _DEGREES_PER_PIXEL
        self.model.hold_rotation(self.projection.rotation.by(pull.x(), pull.y()))
        self.plot.refresh()

    @property
    def outdated(self) -> bool:
        return not self.dragged and super().outdated

    def release(self, at: QPointF) -> None:
        if self.dragged:
            self.model.set_scatter_options(rotation=self.model.scatter_options.rotation)
        elif (cluster := self.plot.star_at(at)) is None:
            super().release(at)
        else:
            _toggle_highlight(self.model.selection, cluster)


class MoveCentre(Gesture):
    """A click highlights the centre's cluster."""

    def __init__(
        self, plot: "ScatterView", projection: Projection, at: QPointF, cluster: int
    ) -> None:
        super().__init__(plot, projection, at)
        self._cluster = cluster
        self._offset = plot.stars[cluster] - plot.view.units(at)
        self.model.editor.grab_centre()

    def drag(self, at: QPointF, dropped: bool = False) -> None:
        x, y = self.placed(self.plot.view.units(at) + self._offset)[0].tolist()
        self.model.editor.drag_centre(self._cluster, (x, y), dropped)

    def release(self, at: QPointF) -> None:
        if self.dragged:
            self.drag(at, dropped=True)
        else:
            _toggle_highlight(self.model.selection, self._cluster)


class MovePoints(Gesture):
    def __init__(
        self, plot: "ScatterView", projection: Projection, at: QPointF, points: NDArray[np.intp]
    ) -> None:
        super().__init__(plot, projection, at)
        self._points, self._xy = points, projection.xy[points]
        self._moved = self._xy

    def drag(self, at: QPointF) -> None:
        view = self.plot.view
        shift = view.units(at) - view.units(self.start)
        if len(self._xy) == 1:
            self._moved = self.placed(self._xy + shift)
        else:
            self._moved = self._xy + self.placed(shift)

    def release(self, at: QPointF) -> None:
        if self.dragged:
            self.model.editor.move_points(self._points, self._moved)
        else:
            self.model.selection.select(self.projection.features.rows[self.plot.points_at(at)[:1]])

    def layers(self) -> list[Layer]:
        return [_ghosts(self._moved, self.projection)] if self.dragged else []


class AddPoint(Gesture):
    def release(self, at: QPointF) -> None:
        self.model.editor.add_points(self.placed(self.plot.view.units(at)))


class Spray(Gesture):
    def __init__(self, plot: "ScatterView", projection: Projection, at: QPointF) -> None:
        super().__init__(plot, projection, at)
        self._random = np.random.default_rng(self.model.table.rows)
        self._xy, self._last = np.empty((0, 2)), at
        self._puff(at, 6)

    def drag(self, at: QPointF) -> None:
        # By distance, not by event, so that a fast mouse paints like a slow one.
        if count := int(QLineF(self._last, at).length() / 4):
            self._puff(at, min(count, 10))

    def release(self, at: QPointF) -> None:
        self.model.editor.add_points(self._xy)

    def layers(self) -> list[Layer]:
        return [_ghosts(self._xy, self.projection)]

    def _puff(self, at: QPointF, count: int) -> None:
        view, self._last = self.plot.view, at
        offsets = self._random.normal(0, BRUSH_RADIUS / 2, (count, 2)) / view.scale
        self._xy = np.vstack([self._xy, self.placed(view.units(at) + offsets)])


class Erase(Gesture):
    def __init__(self, plot: "ScatterView", projection: Projection, at: QPointF) -> None:
        super().__init__(plot, projection, at)
        self._hit = np.zeros(len(projection.xy), bool)
        self.drag(at)

    def drag(self, at: QPointF) -> None:
        self._hit[self.plot.view.near(self.projection.xy, at, ERASER_RADIUS)] = True

    def release(self, at: QPointF) -> None:
        self.model.editor.remove_rows(self.projection.features.rows[self._hit])

    def layers(self) -> list[Layer]:
        cloud = Cloud(self.projection.xy[self._hit], tone="alert")
        size = Cloud(self.projection.xy).size + 3
        return [cloud if cloud.dense else Markers(cloud.xy, "alert", "cross", size)]


class Lasso(Gesture):
    def __init__(
        self, plot: "ScatterView", projection: Projection, at: QPointF, extend: bool
    ) -> None:
        super().__init__(plot, projection, at)
        self._outline, self._extend = [at], extend

    def drag(self, at: QPointF) -> None:
        self._outline.append(at)

    def release(self, at: QPointF) -> None:
        points = self.plot.view.enclosed(self.projection.xy, QPolygonF(self._outline))
        rows, selection = self.projection.features.rows[points], self.model.selection
        selection.select(np.union1d(selection.rows, rows) if self._extend else rows)

    def layers(self) -> list[Layer]:
        corners = [self.plot.view.units(at) for at in (*self._outline, self.start)]
        return [Line(np.array(corners), "ink", 1.2, dashed=True)]


def is_usable(tool: str, editor: Editor) -> bool:
    """Whether the tool may do its work on the data as it is."""
    if tool in ("point", "brush"):
        return editor.can_add and not editor.locked
    return tool != "erase" or not editor.locked


def begin(
    plot: "ScatterView", projection: Projection, at: QPointF, modifiers: Qt.KeyboardModifier
) -> Gesture:
    """The gesture that a press of the left button starts."""
    keys = Qt.KeyboardModifier
    extend = bool(modifiers & (keys.ShiftModifier | keys.ControlModifier))
    if projection is not plot.model.projection:
        # The editor reads positions in the model's own plane, so another plane only selects.
        return (Lasso if plot.tool == "lasso" else Pan)(plot, projection, at, extend)
    if drawing := {"point": AddPoint, "brush": Spray, "erase": Erase}.get(plot.tool):
        return drawing(plot, projection, at)
    selected, under = plot.selected_points(), plot.points_at(at)
    can_move = plot.model.editor.can_move and not plot.model.editor.locked and not extend
    if can_move and np.isin(under, selected).any():
        return MovePoints(plot, projection, at, selected)
    if plot.tool == "lasso":
        return Lasso(plot, projection, at, extend)
    if projection.is_3d:
        return Rotate(plot, projection, at, extend)
    if (cluster := plot.star_at(at)) is not None:
        return MoveCentre(plot, projection, at, cluster)
    # In a dense cloud every press is on some point, and is meant to pan.
    if can_move and len(under) and not Cloud(projection.xy).dense:
        return MovePoints(plot, projection, at, under[:1])
    return Pan(plot, projection, at, extend)


def _toggle_highlight(selection: Selection, cluster: int) -> None:
    selection.highlight(None if selection.cluster == cluster else cluster)


def _ghosts(xy: Floats, among: Projection) -> Layer:
    cloud = Cloud(xy, tone="accent")
    return cloud if cloud.dense else Markers(xy, "accent", size=max(Cloud(among.xy).size, 4))
