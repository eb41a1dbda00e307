"""Making up data, with a live preview."""

from typing import Any

from PySide6.QtWidgets import QWidget

from kmeans_gui.charts.scatter import truth_chart
from kmeans_gui.data.project.project import Project
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.samples.generator import SHAPES, generate
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.dialogs.dialog import Dialog, form
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import (
    Choice,
    Decimal,
    Number,
    column,
    row,
    with_accessible_name,
)

_PREVIEW_CELLS = 200_000


class GeneratorDialog(Dialog):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "generator_dialog", tr("Generate data"))
        self._model = model
        shapes = {name: tr(title) for name, title in SHAPES.items()}
        self.shape = Choice("shape", tr("Shape"), self._preview, shapes).fitted()
        self.count = Number("count", tr("Number of points"), 1, 10_000_000, self._preview)
        self.count.setGroupSeparatorShown(True)
        self.count.setSingleStep(100)
        self.groups = Number("groups", tr("Groups"), 1, 100, self._preview)
        self.dimensions = Number("dimensions", tr("Dimensions"), 1, 1000, self._preview)
        self.seed = Number("generator_seed", tr("Seed"), 0, 2**31 - 1, self._preview)
        for field, value in ((self.count, 300), (self.groups, 3), (self.dimensions, 2)):
            field.select(value)
        self.spread = with_accessible_name(
            Decimal(value=1.0, singleStep=0.1), "spread", tr("Spread")
        )
        self.spread.setKeyboardTracking(False)
        self.spread.valueChanged.connect(self._preview)
        self.chart = ChartView("generator_preview", tr("Preview"))
        self.finish_with(tr("Generate"))
        fields = (self.shape, self.count, self.groups, self.spread, self.dimensions, self.seed)
        settings = form(*((field.accessibleName(), field) for field in fields))
        self.setLayout(
            column(
                (row(settings, (self.chart, 1), spacing=12), 1),
                self.problem,
                self.buttons,
                margin=12,
            )
        )
        self.resize(720, 440)
        self._preview()

    def accept(self) -> None:
        recipe, k = self._recipe(), min(self.groups.value(), self.count.value())
        super().accept()
        self._model.files.load(lambda _: Project(generate(**recipe), Settings(k=k)))

    def done(self, code: int) -> None:
        self._model.tasks.drop("preview")
        super().done(code)

    def _recipe(self) -> dict[str, Any]:
        return {
            "shape": self.shape.value,
            "count": self.count.value(),
            "clusters": self.groups.value(),
            "spread": self.spread.value(),
            "dimensions": self.dimensions.value(),
            "seed": self.seed.value(),
        }

    def _preview(self, _value: object = None) -> None:
        recipe = self._recipe()
        recipe["count"] = min(recipe["count"], _PREVIEW_CELLS // recipe["dimensions"])
        self.problem.clear()
        task = Task("", lambda _: truth_chart(generate(**recipe)), self.chart.show_chart)
        task.refused = lambda refusal: self.problem.setText(str(refusal))
        self._model.tasks.start("preview", task, GRACE)
