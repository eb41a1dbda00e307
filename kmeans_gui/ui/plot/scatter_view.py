"""The scatter: it fits the view to the data, animates the centres and starts mouse gestures."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEasingCurve, QEvent, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QHelpEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.charts.scatter import point_spokes, positions, scatter_chart
from kmeans_gui.charts.spec import Bounds, Chart, Cloud, Layer, Line, Markers, Stars
from kmeans_gui.clustering.result import Result, stacked_trail
from kmeans_gui.explain.tooltips import centre_details, point_details
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.plot import gestures
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import plain_tip
from kmeans_gui.ui.widgets.start_menu import StartMenu

_GLIDE_MS = 420
_DEEPEST_ZOOM = 1e-7


class ScatterView(ChartView):
    """Its owner calls `refresh` when the model changes. `stars` is where the centres are drawn.

    `projection` gives the plane to show, or None while there is no data.
    """

    def __init__(
        self, model: Workspace, projection: Callable[[], Projection | None], name: str = "scatter"
    ) -> None:
        super().__init__(name, tr("Scatter of points and centres"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.model = model
        self._projection = projection
        self.tool: str = "select"
        self.snap: bool = False
        self.stars: Floats = np.empty((0, 2))
        self._result: Result | None = None
        self._framing: object = None
        self._rotation = model.scatter_options.rotation
        self._navigated = False
        self._gesture: gestures.Gesture | None = None
        self._pointer: QPointF | None = None
        self._selected: tuple[object, object, list[Layer]] = (None, None, [])
        self._glide_ends = self.stars, self.stars
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._glided)

    @property
    def projection(self) -> Projection | None:
        return self._projection()

    @property
    def gliding(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    def refresh(self) -> None:
        model, before = self.model, self._result
        projection, result = self.projection, model.result
        self._result = result
        if projection is None:
            self._glide.stop()
            self.stars, self._framing = np.empty((0, 2)), None
            self.show_chart(None)
            return
        if result is None and isinstance(self._gesture, gestures.MoveCentre):
            return  # The next position is being worked out; blanking the plot would flicker.
        features = projection.features
        framing = (
            model.document,
            projection.axes,
            features.columns,
            features.scale,
            features.table.picture,
            model.scatter_options.equal_scales,
        )
        reframed, self._framing = framing != self._framing, framing
        rotated, self._rotation = projection.rotation != self._rotation, projection.rotation
        target = positions(projection, result, result.frame) if result else np.empty((0, 2))
        stepped = result and before and result.history is before.history and not self._gesture
        if not stepped or reframed or rotated:
            self._glide.stop()
            self.stars = target
        elif not np.array_equal(target, self._glide_ends[1] if self.gliding else self.stars):
            self._glide.stop()
            self._glide_ends = stacked_trail([self.stars, target])[0], target
            self.stars = self._glide_ends[0]  # A new cluster's star appears where it belongs.
            pace = 700 / model.player.speed if model.player.playing else _GLIDE_MS
            self._glide.setDuration(round(min(pace, _GLIDE_MS)))
            self._glide.start()
        self._draw()
        if reframed or (
            not (self._navigated or self._gesture) and self._is_partly_out_of_view(target)
        ):
            self.fit()
        self._update_overlay()

    def fit(self) -> None:
        self._navigated = False
        super().fit()
        self._update_overlay()

    def navigate(self, bounds: Bounds) -> None:
        self._navigated = True
        self.look_at(bounds)
        self._update_overlay()

    def magnify(self, factor: float, about: QPointF | None = None) -> None:
        if self.chart is None:
            return
        view = self.view
        x, y = view.units(about or view.rect.center())
        share = view.bounds.width / factor / self.chart.bounds.width
        finest = 1e-11 * max(abs(x) / view.bounds.width, abs(y) / view.bounds.height) * factor
        if (share > _DEEPEST_ZOOM and finest < 1) if factor > 1 else share < 1000:
            self.navigate(Bounds(*(np.subtract(view.bounds, (x, x, y, y)) / factor + (x, x, y, y))))

    def use(self, tool: str | None = None, snap: bool | None = None) -> None:
        self.tool, self.snap = tool or self.tool, self.snap if snap is None else snap
        self.unsetCursor() if self.tool == "select" else self.setCursor(Qt.CursorShape.CrossCursor)
        self._update_overlay()

    def points_at(self, at: QPointF) -> NDArray[np.intp]:
        projection = self.projection
        if projection is None:
            return np.empty(0, np.intp)
        return self.view.near(projection.xy, at, Cloud(projection.xy).size * self.zoom / 2 + 3)

    def star_at(self, at: QPointF) -> int | None:
        near = self.view.near(self.stars, at, Stars(self.stars).size * self.zoom / 2)
        return int(near[0]) if len(near) else None

    def selected_points(self) -> NDArray[np.intp]:
        projection = self.projection
        if projection is None or not self.model.current:
            return np.empty(0, np.intp)
        return projection.points_of(self.model.selection.rows)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        projection, at = self.projection, event.position()
        if projection is not None and self._gesture is None and self.view.rect.contains(at):
            if event.button() == Qt.MouseButton.LeftButton:
                self._gesture = gestures.begin(self, projection, at, event.modifiers())
            else:
                self._gesture = gestures.Pan(self, projection, at)
            self._update_overlay()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self._pointer = event.position()
        if self._gesture is not None:
            self._gesture.move(at)
        elif self.tool == "select":
            self._hover(at)
        self._update_overlay()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture = self._gesture
        clicked = isinstance(gesture, gestures.Pan) and not gesture.dragged
        if clicked and event.button() == Qt.MouseButton.RightButton:
            self._offer_starts(event)
        elif gesture is not None and (
            isinstance(gesture, gestures.AddPoint) or not gesture.outdated
        ):
            gesture.release(event.position())
        self._gesture = None
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.magnify(1.0018 ** event.angleDelta().y(), event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.model.selection.point_at(None)
        self._update_overlay()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(
                event.globalPos(), plain_tip(self.details(QPointF(event.pos()))), self
            )
            return True
        return bool(super().viewportEvent(event))

    def details(self, at: QPointF) -> str:
        """What there is to say about the centre or the point under the pointer."""
        projection, result = self.projection, self.model.result
        cluster, points = self.star_at(at), self.points_at(at)
        if result is not None and cluster is not None and cluster < result.k:
            return centre_details(result, cluster)
        if projection is not None and len(points):
            return point_details(projection.features, result, int(points[0]))
        return ""

    def _offer_starts(self, event: QMouseEvent) -> None:
        projection, points = self.projection, self.points_at(event.position())[:1]
        if projection is None or not len(points) or not self.model.current:
            return
        if points[0] not in self.selected_points():
            self.model.selection.select(projection.features.rows[points])
        menu = StartMenu(self.model, self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPosition().toPoint())

    def _hover(self, at: QPointF) -> None:
        projection, on_star = self.projection, self.star_at(at) is not None
        points = self.points_at(at)[: 0 if on_star else 1]
        row = int(projection.features.rows[points[0]]) if projection and len(points) else None
        self.model.selection.point_at(row)
        grabbable = on_star and projection is not None and projection.movable
        self.setCursor(Qt.CursorShape.OpenHandCursor) if grabbable else self.unsetCursor()

    def _glided(self, share: float) -> None:
        start, end = self._glide_ends
        if self.gliding and self.model.result is self._result:
            self.stars = end if share == 1 else start + share * (end - start)
            self._draw()

    def _draw(self) -> None:
        model = self.model
        if self.projection is not None:
            chart = scatter_chart(
                self.projection,
                self._result,
                model.scatter_options,
                focus=model.selection.cluster,
                pinned=model.pinned,
                stars=self.stars,
            )
            empty = tr("Click to add points, or drop a file here.") if not model.table.rows else ""
            self.show_chart(self._with_short_legend(chart), empty, fit=False)

    def _with_short_legend(self, chart: Chart) -> Chart:
        """On screen the stars already give each cluster's colour and number."""
        named = self._result is not None and any(self._result.given_names)
        keys = [
            key
            for key in chart.legend
            if key.shape not in ("star", "ring") and (named or isinstance(key.colour, str))
        ]
        return replace(chart, legend=tuple(keys))

    def _is_partly_out_of_view(self, stars: Floats) -> bool:
        projection, view = self.projection, self.view.bounds
        if projection is None or len(projection.xy) < 2 or self.tool != "select":
            return False
        left, right, bottom, top = Bounds.around(projection.bounds.corners, stars)
        return left < view.left or right > view.right or bottom < view.bottom or top > view.top

    def _update_overlay(self) -> None:
        """Draw the grid, the selection, the hovered point and the gesture over the chart."""
        projection, row = self.projection, self.model.selection.pointed
        if projection is None:
            self.set_overlay()
            return
        size = Cloud(projection.xy).size + 7
        if (
            self._selected[0] is not projection
            or self._selected[1] is not self.model.selection.rows
        ):
            cloud = Cloud(projection.xy[self.selected_points()], tone="alert")
            rings = cloud if cloud.dense else Markers(cloud.xy, "ink", size=size, hollow=True)
            self._selected = projection, self.model.selection.rows, [rings] if len(cloud.xy) else []
        layers = [*([self._grid_lines()] if self.snap else []), *self._selected[2]]
        if row is not None and self.model.current and not self._gesture:
            for point in projection.points_of(np.array([row])):
                if self.model.result is self._result and self._result and not self.underMouse():
                    layers += point_spokes(projection, self._result, point)
                layers.append(Markers(projection.xy[[point]], "accent", size=size + 3, hollow=True))
        if self._gesture is not None:
            layers += self._gesture.layers()
        radius = {"brush": gestures.BRUSH_RADIUS, "erase": gestures.ERASER_RADIUS}.get(self.tool)
        if radius and self._pointer is not None:
            at = self.view.units(self._pointer)[None]
            layers.append(Markers(at, "muted", size=2 * radius, hollow=True))
        self.set_overlay(*layers)

    def _grid_lines(self) -> Line:
        (left, right, bottom, top), (across, up) = self.view.bounds, self.view.grid
        xs = np.arange(np.ceil(left / across), right / across) * across
        ys = np.arange(np.ceil(bottom / up), top / up) * up
        lines = [(x, bottom, x, top, np.nan, np.nan) for x in xs]
        lines += [(left, y, right, y, np.nan, np.nan) for y in ys]
        return Line(np.reshape(lines, (-1, 2)), "muted", 1.0, opacity=0.25)
