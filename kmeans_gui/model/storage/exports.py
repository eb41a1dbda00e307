"""Exports of what the window shows, run in the background."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PySide6.QtGui import QGuiApplication, QImage

from kmeans_gui.clustering.summaries.new_rows import NewRows
from kmeans_gui.errors import Refusal
from kmeans_gui.explain.held_assignment import is_held
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.report.options import DEFAULT_REPORT, ReportOptions
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.background.tasks import GRACE, Task
from kmeans_gui.model.storage.documents import confirmation
from kmeans_gui.progress import Progress
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.new_row_tables import assigned_table, far_table, new_shares_table

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace


class AssignedFile(NamedTuple):
    rows: DisplayTable
    shares: DisplayTable
    far: DisplayTable
    notes: list[str]


def take_snapshot(model: "Workspace") -> ExportSnapshot:
    """A snapshot, so that work may go on while an export runs."""
    sweep, overlay = model.on_demand.finished_sweeps()
    run, shown, names = model.run, model.result, model.derived.names
    return ExportSnapshot(
        model.settled_result,
        sweep,
        overlay,
        model.scatter_options,
        model.pinned,
        model.on_demand.comparison(start=False),
        model.state.caption,
        model.files.source,
        trial=shown if shown and is_held(shown) else None,
        finish=(lambda progress: run.end(progress).named(names)) if run else None,
        stepped=model.player.stepped,
        plain_distances=model.on_demand.plain_distances,
    )


def chosen_snapshot(model: "Workspace", finished: bool) -> ExportSnapshot:
    """A snapshot for `_resolved`: of the run's end, where the window then goes, or of the view."""
    snapshot = take_snapshot(model)
    if not finished or snapshot.result is None or snapshot.result.stop:
        return replace(snapshot, finish=None)
    model.player.finish()
    return replace(snapshot, trial=None)


def _resolved(snapshot: ExportSnapshot, progress: Progress) -> ExportSnapshot:
    """With the run taken to its end, if that was chosen. It is work for a worker."""
    if snapshot.finish is None:
        return snapshot
    return snapshot.once(
        "finished", lambda: replace(snapshot, result=snapshot.ended(progress), finish=None)
    )


def export(
    model: "Workspace",
    path: Path,
    what: str | None = None,
    style: FigureStyle | None = None,
    finished: bool = True,
    *,
    report: ReportOptions = DEFAULT_REPORT,
    row_names: bool | None = None,
) -> None:
    """The finished run or, without `finished`, the frame in view, which the file then says."""
    snapshot = chosen_snapshot(model, finished).naming_rows(row_names)

    def job(progress: Progress) -> str | None:
        from kmeans_gui.export.formats import shows_trial, write

        chosen = _resolved(snapshot, progress)
        write(
            chosen, path, what=what, style=style or FigureStyle(), report=report, progress=progress
        )
        return _trial_caveat(snapshot, shows_trial(snapshot, path, what))

    model.files.write(path, job)


def export_table(model: "Workspace", table: DisplayTable, path: Path) -> None:
    def job(progress: Progress) -> None:
        from kmeans_gui.export.formats import write_table

        write_table(table, path, progress)

    model.files.write(path, job)


def draw_figure(
    model: "Workspace",
    snapshot: ExportSnapshot,
    figure: str,
    style: FigureStyle,
    done: Callable[[QImage, tuple[str, ...]], None],
    refused: Callable[[Refusal], None] | None = None,
    lane: str = "figure",
) -> None:
    """`done` gets the picture, and the figure's own title, axis labels and legend's texts."""

    def job(progress: Progress) -> tuple[QImage, tuple[str, ...]]:
        from kmeans_gui.export.figures.write import default_legend, default_texts, preview

        chosen = _resolved(snapshot, progress)
        pixels = np.ascontiguousarray(preview(chosen, figure, style, progress))
        height, width, _ = pixels.shape
        image = QImage(pixels.data, width, height, QImage.Format.Format_RGBA8888)
        image = image.convertToFormat(QImage.Format.Format_RGB32)
        image.setDotsPerMeterX(round(100 * width / style.width))
        image.setDotsPerMeterY(round(100 * height / style.height))
        return image, (*default_texts(chosen, figure), *default_legend(chosen, figure))

    model.tasks.start(lane, Task(tr("Drawing"), job, lambda drawn: done(*drawn), refused=refused))


def copy_figure(
    model: "Workspace",
    figure: str = "scatter",
    style: FigureStyle | None = None,
    finished: bool = True,
    row_names: bool | None = None,
) -> None:
    snapshot = chosen_snapshot(model, finished).naming_rows(row_names)

    def done(image: QImage, _texts: object) -> None:
        from kmeans_gui.export.figures.figure_catalogue import FIGURES

        QGuiApplication.clipboard().setImage(image)
        caveat = _trial_caveat(snapshot, FIGURES[figure].shows_trial)
        model.notify(confirmation(tr("The figure is on the clipboard."), caveat))

    draw_figure(model, snapshot, figure, style or FigureStyle(), done, lane="copy")


def copy_script(model: "Workspace", finished: bool = True) -> None:
    snapshot = chosen_snapshot(model, finished)

    def job(progress: Progress) -> str:
        from kmeans_gui.export.reproduce.script import python_script

        return python_script(_resolved(snapshot, progress), progress)

    def done(script: str) -> None:
        QGuiApplication.clipboard().setText(script)
        model.notify(confirmation(tr("The script is on the clipboard."), _trial_caveat(snapshot)))

    model.tasks.start("copy", Task(tr("Exporting"), job, done), GRACE)


def assign_file(
    model: "Workspace", path: Path, done: Callable[[AssignedFile], None], finished: bool = True
) -> None:
    """Give each row of another file the nearest of the run's centres."""
    snapshot = chosen_snapshot(model, finished)
    if snapshot.result is None:
        return

    def job(progress: Progress) -> AssignedFile:
        from kmeans_gui.clustering.prepare import load

        table = load(path, progress=progress).table
        new = NewRows.of(_resolved(snapshot, progress).run, table, progress)
        rows = assigned_table(new)
        return AssignedFile(rows, new_shares_table(new), far_table(new, rows), new.notes)

    model.tasks.start("assign", Task(tr("Reading"), job, done))


def _trial_caveat(snapshot: ExportSnapshot, shows_trial: bool = False) -> str | None:
    if snapshot.trial is None or shows_trial:
        return None
    return tr("It describes the run, not the trial position of the centre that you dragged.")
