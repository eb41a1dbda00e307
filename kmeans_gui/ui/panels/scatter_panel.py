"""The scatter with its tools and its choice of axes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kmeans_gui.charts.projections.projection import STRIP
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.plot.gestures import TOOLS
from kmeans_gui.ui.plot.scatter_view import ScatterView
from kmeans_gui.ui.widgets.builders import Actions, Choice, column, label, row, tool_button

_FOR_EDITING = ("point", "brush", "erase", "snap")


class ScatterPanel(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.selection.changed, card=True)
        self.plot = ScatterView(model, lambda: model.projection)
        self.x_axis = Choice(
            "x_axis", tr("What the X axis shows"), lambda axis: self._turn(0, axis)
        )
        self.y_axis = Choice(
            "y_axis", tr("What the Y axis shows"), lambda axis: self._turn(1, axis)
        )
        self.z_axis = Choice(
            "z_axis", tr("What the Z axis shows"), lambda axis: self._turn(2, axis)
        )
        self._z_label, self.three_d = label("Z"), tool_button(actions["three_d"])
        self.three_d.setObjectName("three_d_button")
        for choice in (self.x_axis, self.y_axis, self.z_axis):
            choice.setMaximumWidth(150)
        bar = row(spacing=1)
        self._editing_tools: list[QWidget] = []
        for group in (TOOLS, ("snap", "fit"), ("undo", "redo")):
            for name in group:
                bar.addWidget(made := tool_button(actions[name]))
                if name in _FOR_EDITING:
                    self._editing_tools.append(made)
            bar.addSpacing(12)
        self.editing = tool_button(actions["edit_points"])
        self.editing.setObjectName("edit_points_button")
        self.editing.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.insertWidget(0, self.editing)
        flat = label("X"), (self.x_axis, 9), label("Y"), (self.y_axis, 9)
        axes = row(None, *flat, self._z_label, (self.z_axis, 9), self.three_d)
        bar.addLayout(axes, 1)
        bar.setContentsMargins(2, 1, 2, 0)
        self.setLayout(column(bar, (self.plot, 1), margin=2, spacing=0))

    def refresh(self) -> None:
        self.plot.refresh()
        projection = self.model.projection
        is_3d = projection is not None and projection.is_3d
        editable = self.model.table.picture is None and not is_3d
        self.editing.setVisible(editable and self.model.table.is_imported)
        for tool in self._editing_tools:
            tool.setVisible(editable)
        choices = projection.choices() if projection else {}
        x, y, *z = projection.axes if projection else (0, 0)
        self.x_axis.offer(choices, x)
        self.y_axis.offer({} if y == STRIP else choices, y)
        self.z_axis.offer(choices if z else {}, *z)
        self.three_d.setVisible(projection is not None and projection.allows_3d)
        for part in (self._z_label, self.z_axis):
            part.setVisible(is_3d)
        for choice in (self.x_axis, self.y_axis):
            choice.setEnabled(len(choices) > 1)

    def _turn(self, which: int, axis: int) -> None:
        if (projection := self.model.projection) is not None:
            axes = list(projection.axes)
            # Choosing what another axis shows swaps the two.
            axes = [axes[which] if other == axis else other for other in axes]
            axes[which] = axis
            self.model.set_scatter_options(axes=tuple(axes))
