"""The sections of the report that say what was done, and how to do it again."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.data.features.cell_values import feature_values
from kmeans_gui.data.table.column import ROLE_TITLES
from kmeans_gui.data.table.table import Role
from kmeans_gui.explain.working_topics import reported_working
from kmeans_gui.export.figures.figure_catalogue import thinned
from kmeans_gui.export.report import facts
from kmeans_gui.export.report.blocks import (
    Block,
    Code,
    Command,
    Facts,
    Heading,
    Paragraph,
    Pictures,
)
from kmeans_gui.export.report.methods_paragraph import methods_paragraph
from kmeans_gui.export.report.options import is_stepped
from kmeans_gui.export.report.source import ReportSource
from kmeans_gui.export.reproduce.arguments import RerunArguments
from kmeans_gui.export.reproduce.script import command, python_script
from kmeans_gui.export.reproduce.shell import one_line
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.table_catalogue import TABLES
from kmeans_gui.i18n.formatting import up_to
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.display_table import Digits, DisplayTable, numbers, words
from kmeans_gui.tables.run_tables import history_table

_MOST_MOVES, _MOST_ITERATIONS = 60, 20
_MOST_STORYBOARD_CENTRES = 100
"""Small panels of more centres all look alike, so only the first and last are shown."""
_LONGEST_FACT, _LONGEST_CODE = 600, 4000


def methods(source: ReportSource) -> Iterator[Block]:
    yield Paragraph(methods_paragraph(source.snapshot, source.sections))
    yield _facts(facts.method_facts(source.snapshot))


def data(source: ReportSource) -> Iterator[Block]:
    snapshot = source.snapshot
    yield _facts(facts.data_facts(snapshot))
    yield _columns_table(snapshot)
    yield from (Paragraph(note, aside=True) for note in facts.notes_of(snapshot))


def steps(source: ReportSource) -> Iterator[Block]:
    result = source.result
    if result.found_by_search:
        yield Paragraph(
            tr("Find best chose the centres, and a further iteration leaves them in place.")
        )
        yield from source.figure("history", 6.5)
        return
    TABLES["history"].table(source.snapshot, source.progress)  # Its totals are slow, and are kept.
    if len(result.moves) > 1:
        yield _storyboard(source)
        yield from source.figure("history", 6.5)
        if result.settings.tol is not None and result.settings.tol_on == "E":
            yield from source.figure("history_e", 6.5)
    elif result.stop:
        yield Paragraph(tr("The centres started where they end, and did not move."))
    history = history_table(result)
    if history.rows <= _MOST_MOVES:
        yield history
        return
    clusters = history.columns[1].numbers.astype(np.int32) - 1
    starts = np.flatnonzero(clusters == 0)  # Each iteration's first line.
    lines = np.arange(history.rows)
    ends = lines[(lines < len(result.frames[0].centres)) | (lines >= starts[-1])]
    totalled = 3 if "E" in result.prepared.method.scores else 2
    kept = history.columns[0], *history.columns[-totalled:]
    firsts = np.array(thinned(starts.tolist(), _MOST_ITERATIONS))
    yield DisplayTable(tr("J by iteration"), tuple(column.take(firsts) for column in kept))
    places = tuple(column.take(ends) for column in history.columns[:-totalled])
    note = tr("The workbook lists every centre at every iteration.")
    yield replace(history, columns=places, swatches=clusters[ends], note=note)


def _storyboard(source: ReportSource) -> Pictures:
    charts = source.charts("storyboard")
    if source.result.k > _MOST_STORYBOARD_CENTRES:
        charts = [charts[0], charts[-1]]
    rows = math.ceil(len(charts) / (2 if len(charts) == 4 else 3))
    (figure,) = source.figure("storyboard", min(2 + 5.8 * rows, 18))
    return Pictures([replace(figure.row[0], charts=charts)], tr("How the centres moved"))


def working(source: ReportSource) -> Iterator[Block]:
    for passage in reported_working(source.result, source.snapshot.plain_distances):
        yield Heading(passage.heading, 3)
        if passage.table:
            yield replace(passage.table, title="")  # The heading says what it is.
        yield from map(Paragraph, passage.lines)


def reproduction(source: ReportSource) -> Iterator[Block]:
    snapshot = source.snapshot
    yield _facts([facts.version_fact(), (tr("Seed"), str(snapshot.settings.seed))])
    if callable(snapshot.settings.distance):
        yield Paragraph(tr("The distance was a Python function, which the report cannot hold."))
        return
    arguments = command(snapshot, source.progress)
    if arguments and len(one_line(arguments)) <= _LONGEST_CODE:
        yield Command(arguments)
        yield Paragraph(tr("Run it in the folder that holds the data file."), aside=True)
        return
    cells = snapshot.prepared.table.rows * len(snapshot.prepared.features.names)
    brief = RerunArguments.of(snapshot).file or cells < _LONGEST_CODE
    if brief and len(code := python_script(snapshot, with_folder=False)) <= _LONGEST_CODE:
        yield Code(code.rstrip())
    else:
        yield Paragraph(tr("Save the project, or the Python script, to reproduce this run."))


def _facts(pairs: Sequence[facts.Fact]) -> Facts:
    def shown(value: str | float | None) -> str:
        text = value if isinstance(value, str) else up_to(value)
        return text if len(text) <= _LONGEST_FACT else text[:_LONGEST_FACT] + "…"

    return Facts([(name, shown(value)) for name, value in pairs])


def _columns_table(snapshot: ExportSnapshot) -> DisplayTable:
    features = snapshot.prepared.features
    columns = features.table.columns
    roles = [c.role if c.role in (Role.NAME, Role.CLASS) else Role.IGNORED for c in columns]
    summaries = np.full((5, len(columns)), np.nan)
    for index, categories in zip(features.columns, features.words, strict=True):
        roles[index] = Role.FEATURE if categories is None else Role.CATEGORY
        if categories is None:
            values = feature_values(features.table, index)
            values = values[~np.isnan(values)]
            deviation = values.std(ddof=1) if len(values) > 1 else np.nan
            summaries[:4, index] = values.min(), values.mean(), values.max(), deviation
        else:
            summaries[4, index] = len(categories)
    names = tr("minimum"), tr("mean"), tr("maximum"), tr("SD"), tr("categories")
    measured = [column for column in map(numbers, names, summaries) if not column.is_empty]
    named = words(tr("column"), features.table.names)
    return DisplayTable(
        tr("The columns of the data"),
        (named, words(tr("role"), (tr(ROLE_TITLES[role]) for role in roles)), *measured),
        brief=not is_stepped(snapshot),
        digits=dict.fromkeys(range(2, 2 + len(measured)), Digits.BY_CELL),
    )
