"""The scatter with its tools and its choice of axes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kmeans_gui.charts.projection import STRIP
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
        for choice in (self.x_axis, self.y_axis):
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
        axes = row(None, label("X"), (self.x_axis, 9), label("Y"), (self.y_axis, 9))
        bar.addLayout(axes, 1)
        bar.setContentsMargins(2, 1, 2, 0)
        self.setLayout(column(bar, (self.plot, 1), margin=2, spacing=0))

    def refresh(self) -> None:
        self.plot.refresh()
        editable = self.model.table.picture is None
        self.editing.setVisible(editable and self.model.table.is_imported)
        for tool in self._editing_tools:
            tool.setVisible(editable)
        projection = self.model.projection
        choices = projection.choices() if projection else {}
        x, y = projection.axes if projection else (0, 0)
        self.x_axis.offer(choices, x)
        self.y_axis.offer({} if y == STRIP else choices, y)
        for choice in (self.x_axis, self.y_axis):
            choice.setEnabled(len(choices) > 1)

    def _turn(self, which: int, axis: int) -> None:
        if (projection := self.model.projection) is not None:
            axes = list(projection.axes)
            # Choosing what the other axis shows swaps the two.
            axes[1 - which] = axes[which] if axes[1 - which] == axis else axes[1 - which]
            axes[which] = axis
            self.model.set_scatter_options(axes=tuple(axes))
