"""Setting an exercise in many variants, with a look at the first."""

from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from kmeans_gui.charts.projections.projection import Projection
from kmeans_gui.charts.scatter import ScatterOptions, scatter_chart
from kmeans_gui.charts.spec import Chart
from kmeans_gui.engine.methods.method_registry import DISTANCES as DISTANCE_TITLES
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.exercises import DISTANCES, RANGES, ExercisePlan, exercises
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.storage import preferences
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.progress import Progress
from kmeans_gui.ui.dialogs.dialog import Dialog, form
from kmeans_gui.ui.plot.chart_view import ChartView
from kmeans_gui.ui.widgets.builders import Choice, Number, column, label, row

_TITLES = {
    "variants": mark("Variants"),
    "points": mark("Number of points"),
    "k": mark("The number of clusters"),
    "dimensions": mark("Dimensions"),
    "seed": mark("Seed"),
}
_FORMATS = {".pdf": "PDF", ".docx": "Word", ".html": "HTML"}
_RANGES = RANGES | {"seed": (0, 2**31 - 1)}


class ExerciseDialog(Dialog):
    def __init__(self, model: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "exercise_dialog", tr("Set an exercise"))
        self._model = model
        self.numbers = {
            name: Number(
                f"exercise_{name}", tr(title), _RANGES[name][0], _RANGES[name][1], self._preview
            )
            for name, title in _TITLES.items()
        }
        for name, field in self.numbers.items():
            field.select(getattr(ExercisePlan(variants=30), name))
        distances = {name: tr(DISTANCE_TITLES[name]) for name in DISTANCES}
        self.distance = Choice("exercise_distance", tr("Distance"), self._preview, distances)
        self.format = Choice("exercise_format", tr("Format"), lambda _: None, _FORMATS)
        self.chart = ChartView("exercise_preview", tr("Preview"))
        self._write = self.finish_with(tr("Write…"))
        fields = (*self.numbers.values(), self.distance.fitted(), self.format)
        settings = form(*((field.accessibleName(), field) for field in fields))
        about = tr(
            "Each variant has small whole numbers, no ties, and three or four rounds. You get "
            "question sheets, a worked key and a project for each. This is variant 1."
        )
        middle = row(settings, (self.chart, 1), spacing=12), 1
        self.setLayout(
            column(label(about, wrap=True), middle, self.problem, self.buttons, margin=12)
        )
        self.resize(720, 440)
        self._preview()

    def accept(self) -> None:
        title = tr("Where to make the exercise's folder")
        if parent := QFileDialog.getExistingDirectory(self, title, preferences.text("folder")):
            plan, suffix = self._plan(), self.format.value
            folders = (Path(parent, tr("exercise {number}", number=n)) for n in count(1))
            folder = next(folder for folder in folders if not folder.exists())

            def job(progress: Progress) -> None:
                from kmeans_gui.export.exercise_set import write_exercises

                write_exercises(plan, folder, suffix, progress)

            self._model.files.write(folder, job)
            super().accept()

    def done(self, code: int) -> None:
        self._model.tasks.drop("preview")
        super().done(code)

    def _plan(self) -> ExercisePlan:
        values = {name: field.value() for name, field in self.numbers.items()}
        return ExercisePlan(distance=self.distance.value, **values)

    def _preview(self, _value: object = None) -> None:
        plan = self._plan()

        def job(progress: Progress) -> Chart:
            start = next(exercises(plan, progress)).run.result
            projection = Projection.of(start.prepared.features)
            return scatter_chart(projection, start, ScatterOptions(regions=False))

        def refused(refusal: Refusal) -> None:
            self.problem.setText(str(refusal))
            self.chart.show_chart(None)
            self._write.setEnabled(False)

        self.problem.clear()
        self._write.setEnabled(True)
        task = Task("", job, self.chart.show_chart, refused=refused)
        self._model.tasks.start("preview", task, GRACE)
