"""The formats, by suffix, and the one way to write any of them.

Each writer imports its libraries when it is called, so that a CSV never waits for matplotlib.
"""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from kmeans_gui.clustering.playback import saved_run
from kmeans_gui.clustering.settings_rules import starting_at
from kmeans_gui.clustering.summaries.reduction import repaint
from kmeans_gui.data.atomic_write import atomic_write
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.project.project import Project
from kmeans_gui.data.project.project_file import SUFFIX, save_project
from kmeans_gui.errors import Refusal
from kmeans_gui.export.figures.figure_catalogue import FIGURES, PICTURE, FigureKind, has_picture
from kmeans_gui.export.figures.style import DEFAULT_STYLE, FigureStyle
from kmeans_gui.export.menu_entry import MenuEntry
from kmeans_gui.export.report.options import DEFAULT_REPORT, ReportOptions
from kmeans_gui.export.reproduce.script_data import ARCHIVE_SUFFIX, write_archive
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.table_catalogue import TABLES, tables_of
from kmeans_gui.export.tabular.csv_file import write_csv
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Cancelled, Progress, portion, unwatched
from kmeans_gui.tables.display_table import DisplayTable

if TYPE_CHECKING:
    from kmeans_gui.export.report.blocks import Document

REPORT = "report"
TABLE_SUFFIXES = (".csv", ".xlsx")
"""The formats that the window offers for one table."""
FilePath = str | os.PathLike[str]


@dataclass(frozen=True)
class Job:
    snapshot: ExportSnapshot
    path: Path
    what: str | None
    style: FigureStyle
    progress: Progress
    report: ReportOptions = DEFAULT_REPORT


@dataclass(frozen=True)
class Format:
    """`holds` lists the figures, tables or report that may be asked for as `what`."""

    title: str
    write: Callable[[Job], None]
    holds: Collection[str] = ()
    menu: MenuEntry | None = None
    """Its own entry in the Export menu. Figures and tables have theirs."""


def write(
    snapshot: ExportSnapshot,
    path: FilePath,
    *,
    what: str | None = None,
    style: FigureStyle = DEFAULT_STYLE,
    report: ReportOptions = DEFAULT_REPORT,
    progress: Progress = unwatched,
) -> None:
    """Write the whole file, or leave the path as it was."""
    if snapshot.empty:
        raise Refusal(tr("There is nothing to export yet. Run a clustering first."))
    style.check()
    report.check()
    format_of(path, what).write(Job(snapshot, Path(path), what, style, progress, report))


def write_table(table: DisplayTable, path: FilePath, progress: Progress = unwatched) -> None:
    suffix, writer = Path(path).suffix.lower(), write_csv
    if suffix == ".xlsx":
        from kmeans_gui.export.tabular.xlsx import write_one_sheet

        writer = write_one_sheet
    elif suffix != ".csv":
        raise _unknown_suffix(path, TABLE_SUFFIXES)
    with _cancellable(path, progress) as file:
        writer(table, file, progress)


def format_of(path: FilePath, what: str | None = None) -> Format:
    suffix = Path(path).suffix.lower()
    if suffix not in FORMATS:
        raise _unknown_suffix(path, FORMATS)
    if what is None or what in FORMATS[suffix].holds:
        return FORMATS[suffix]
    if able := ", ".join(suffixes_for([what])):
        raise Refusal(
            tr(
                "A {suffix} file cannot hold “{what}”. Use one of: {suffixes}.",
                suffix=suffix,
                what=what,
                suffixes=able,
            )
        )
    names = ", ".join([*FIGURES, *TABLES, REPORT])
    raise Refusal(
        tr("There is no export “{what}”. Choose one of: {names}.", what=what, names=names)
    )


def plan(
    paths: Sequence[str], report: bool, figure: str | None, table: str | None
) -> list[tuple[str, str | None]]:
    """Each path with its `what`: the first of the three that its format can hold."""
    # A figure and a table may share a name, so a format must hold the whole kind.
    kinds = [(REPORT * report, [REPORT]), (figure, list(FIGURES)), (table, list(TABLES))]
    holds = {path: set(format_of(path).holds) for path in paths}
    chosen: dict[str, str] = {}
    for what, kind in kinds:
        if not what:
            continue
        takers = [path for path in paths if holds[path] >= set(kind) and path not in chosen]
        if not takers:
            raise Refusal(
                tr(
                    "“{what}” needs an --out of its own that ends with one of: {suffixes}.",
                    what=what,
                    suffixes=", ".join(suffixes_for(kind)),
                )
            )
        chosen |= dict.fromkeys(takers, what)
    return [(path, chosen.get(path)) for path in holds]


def check_target(path: FilePath, source: FilePath | None) -> None:
    """Refuse the input file, or a path that cannot be written, before any work is done."""
    is_input = False
    with suppress(OSError):
        is_input = source is not None and Path(path).samefile(source)
    if is_input:
        raise Refusal(
            tr("“{path}” is the input file, and is not replaced. Choose another name.", path=path)
        )
    with suppress(Cancelled), atomic_write(path):
        raise Cancelled


def shows_trial(snapshot: ExportSnapshot, path: FilePath, what: str | None) -> bool:
    """Whether this export shows the centres dragged with the assignment held, not the run's."""
    is_figure = what != REPORT and "scatter" in format_of(path, what).holds
    return is_figure and _plot(snapshot, what).shows_trial


def _plot(snapshot: ExportSnapshot, what: str | None) -> FigureKind:
    usual = PICTURE if has_picture(snapshot) else "scatter" if snapshot.result else "elbow"
    return FIGURES[what or usual]


def suffixes_for(names: Collection[str]) -> list[str]:
    """The formats that can hold each of these figures or tables."""
    return [suffix for suffix in FORMATS if set(FORMATS[suffix].holds) >= set(names)]


def menu_entries() -> Iterator[tuple[MenuEntry, str | None, Sequence[str]]]:
    """Each entry of the Export menu, with its `what` and the suffixes that it offers."""
    for name, kind in TABLES.items():
        if kind.text:
            yield kind.menu_entry(name), name, TABLE_SUFFIXES
    reduced = MenuEntry(
        PICTURE, mark("Reduced picture…"), "picture", " reduced", pictures_only=True
    )
    yield reduced, PICTURE, [".png"]
    for suffix, form in FORMATS.items():
        if form.menu:
            yield form.menu, None, [suffix]


def _unknown_suffix(path: FilePath, known: Collection[str]) -> Refusal:
    return Refusal(
        tr(
            "The name “{name}” does not say which format to write. End it with one of: {suffixes}.",
            name=Path(path).name,
            suffixes=", ".join(known),
        )
    )


@contextmanager
def _cancellable(path: FilePath, progress: Progress) -> Iterator[BinaryIO]:
    """An atomic write that checks for Cancel once more, just before the file is replaced."""
    with atomic_write(path) as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
        progress(1)


def _to_file(writer: Callable[[Job, BinaryIO], None]) -> Callable[[Job], None]:
    def write_whole(job: Job) -> None:
        with _cancellable(job.path, job.progress) as file:
            writer(job, file)

    return write_whole


@_to_file
def _table(job: Job, file: BinaryIO) -> None:
    name = job.what or tables_of(job.snapshot)[0]
    table = TABLES[name].table(job.snapshot, portion(job.progress, 0, 2))
    write_csv(table, file, portion(job.progress, 1, 2))


@_to_file
def _workbook(job: Job, file: BinaryIO) -> None:
    from kmeans_gui.export.tabular.xlsx import write_workbook

    write_workbook(job.snapshot, file, job.progress)


@_to_file
def _json(job: Job, file: BinaryIO) -> None:
    from kmeans_gui.export.tabular.json_file import write_json

    write_json(job.snapshot, file, job.progress)


@_to_file
def _figure(job: Job, file: BinaryIO) -> None:
    from kmeans_gui.export.figures.write import WRITERS

    charts = _plot(job.snapshot, job.what).charts(job.snapshot, portion(job.progress, 0, 2))
    WRITERS[job.path.suffix.lower()](charts, file, job.style, portion(job.progress, 1, 2))


@_to_file
def _reduced_picture(job: Job, file: BinaryIO) -> None:
    from kmeans_gui.export.reduced_png import write_reduced_png

    write_reduced_png(repaint(job.snapshot.run, portion(job.progress, 0, 2)), file)


def _png(job: Job) -> None:
    whole = has_picture(job.snapshot) and job.what in (None, PICTURE)
    (_reduced_picture if whole else _figure)(job)


@_to_file
def _animation(job: Job, file: BinaryIO) -> None:
    from kmeans_gui.export.figures.write import write_gif

    write_gif(job.snapshot, file, job.style, job.progress)


def _document(job: Job) -> "Document":
    from kmeans_gui.export.report.content import describe

    return describe(job.snapshot, job.style, job.report, portion(job.progress, 0, 2))


@_to_file
def _report(job: Job, file: BinaryIO) -> None:
    from kmeans_gui.export.report.writers import write_document

    write_document(_document(job), job.path.suffix.lower(), file, portion(job.progress, 1, 2))


def _pdf(job: Job) -> None:
    (_report if job.what == REPORT else _figure)(job)


def _script(job: Job) -> None:
    from kmeans_gui.export.reproduce.script import python_script

    # Neither file takes its place until both are written, so that Cancel leaves an old pair whole.
    with ExitStack() as drafts:

        def keep_data(features: FeatureMatrix) -> str:
            archive = job.path.with_suffix(ARCHIVE_SUFFIX)
            write_archive(features, drafts.enter_context(atomic_write(archive)), job.progress)
            return archive.name

        file = drafts.enter_context(atomic_write(job.path))
        file.write(python_script(job.snapshot, job.progress, keep_data=keep_data).encode())
        job.progress(1)


def _project(job: Job) -> None:
    snapshot, result = job.snapshot, job.snapshot.run
    if callable(result.settings.distance):
        raise Refusal(tr("A project cannot hold your distance function. Save the tables instead."))
    run = saved_run(result)
    settings = result.settings
    if result.start_function:  # A project cannot hold the function, only the centres that it gave.
        settings = starting_at(settings, result.start_centres)
    project = Project(result.prepared.table, settings, run, result.given_names, snapshot.caption)
    save_project(project, job.path, job.progress)


FORMATS: dict[str, Format] = {
    ".csv": Format(mark("CSV table"), _table, TABLES),
    ".xlsx": Format(
        mark("Excel workbook"),
        _workbook,
        menu=MenuEntry("workbook", mark("Excel workbook of all tables…"), "workbook", " clustered"),
    ),
    ".json": Format(mark("JSON"), _json, menu=MenuEntry("json", mark("JSON…"), "data", " result")),
    ".png": Format(mark("PNG image"), _png, FIGURES),
    ".svg": Format(mark("SVG drawing"), _figure, FIGURES),
    ".pdf": Format(
        mark("PDF"),
        _pdf,
        (*FIGURES, REPORT),
        MenuEntry("report", mark("Report as PDF…"), "report", keys="Ctrl+P"),
    ),
    ".gif": Format(
        mark("Animated GIF"),
        _animation,
        menu=MenuEntry("animation", mark("Animation…"), "picture", " run"),
    ),
    ".docx": Format(
        mark("Word document"),
        _report,
        (REPORT,),
        MenuEntry("word", mark("Report as a Word document…"), "report"),
    ),
    ".html": Format(
        mark("HTML report"),
        _report,
        (REPORT,),
        MenuEntry("page", mark("Report as a web page…"), "report"),
    ),
    ".py": Format(mark("Python script"), _script),
    SUFFIX: Format(mark("Project"), _project),
}
