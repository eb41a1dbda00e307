"""The content of the report, as blocks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.charts.spec import Chart
from kmeans_gui.clustering.criteria import GAP, criterion_title
from kmeans_gui.clustering.k_sweep import Sweep
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.scoring import CRITERIA
from kmeans_gui.data.features.cell_values import feature_values
from kmeans_gui.data.table.column import ROLE_TITLES
from kmeans_gui.data.table.table import Role
from kmeans_gui.explain.narration import report_title, stop_reason
from kmeans_gui.explain.worked_step import worked_steps
from kmeans_gui.export.console import elbow_sentence
from kmeans_gui.export.figures.figure_catalogue import BY_K, FIGURES, thinned
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.report import facts
from kmeans_gui.export.report.blocks import (
    TEXT_WIDTH,
    Block,
    Code,
    Command,
    Document,
    Facts,
    Heading,
    Paragraph,
    Picture,
    Pictures,
)
from kmeans_gui.export.reproduce.arguments import RerunArguments
from kmeans_gui.export.reproduce.script import command, python_script
from kmeans_gui.export.reproduce.shell import Arguments, one_line
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.table_catalogue import TABLES
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, portion, unwatched
from kmeans_gui.tables.cluster_tables import NAME_COLUMN, clusters_table, confusion
from kmeans_gui.tables.display_table import DisplayTable, numbers, words
from kmeans_gui.tables.run_tables import history_table, sweep_table, totals
from kmeans_gui.tables.starts_table import comparison_table

_MOST_ROWS, _MOST_COLUMNS = 100, 24
_MOST_POINTS = 60
_MOST_MOVES, _MOST_ITERATIONS = 60, 20
_MOST_STORYBOARD_CENTRES = 100
"""Small panels of more centres all look alike, so only the first and last are shown."""
_LONGEST_FACT, _LONGEST_CODE = 600, 4000
_DIRECTIONS = {"higher": mark("higher is better"), "lower": mark("lower is better")}
_FULLER_MEANINGS = {"silhouette": mark("from −1 to 1; higher is better")}


def describe(snapshot: ExportSnapshot, style: FigureStyle, progress: Progress) -> Document:
    """Of the style, only the title and the print style apply: the page sets the sizes."""
    snapshot = snapshot.settled()
    snapshot.swept(portion(progress, 0, 2))
    if snapshot.result:
        _prepare(snapshot, portion(progress, 4, 8))
    title = style.title or report_title(snapshot.prepared.table.name, snapshot.prepared.method)
    report = _Report(snapshot, style.print_style, command(snapshot, portion(progress, 5, 8)))
    blocks: list[Block] = [Heading(title, 1)]
    if snapshot.caption:
        blocks.append(Paragraph(snapshot.caption, aside=True))
    sections = report.sections()
    for done, section in enumerate(sections):
        for block in section:
            progress(0.75 + 0.25 * done / len(sections))
            blocks += _shortened(block) if isinstance(block, DisplayTable) else [block]
    return Document(title, blocks)


def _prepare(snapshot: ExportSnapshot, progress: Progress) -> None:
    """Compute the slow parts first, with progress and Cancel. They are cached for later."""
    snapshot.run.scores.get("silhouette", portion(progress, 0, 3))
    TABLES["history"].table(snapshot, portion(progress, 1, 3))
    FIGURES["storyboard"].charts(snapshot, portion(progress, 2, 3))


class _Report:
    def __init__(
        self, snapshot: ExportSnapshot, print_style: bool, arguments: Arguments | None
    ) -> None:
        self._snapshot, self._print_style, self._arguments = snapshot, print_style, arguments

    def sections(self) -> list[Iterator[Block]]:
        result = self._snapshot.result
        given, closing = [self._data(), self._method()], self._reproduction()
        if result is None:
            return [*given, self._choice_of_k(), closing]
        found = [self._moves(result), self._criteria(result), self._choice_of_k()]
        found.append(self._clusters(result))
        return [self._overview(result), *given, *found, self._working(result), closing]

    def _overview(self, result: Result) -> Iterator[Block]:
        outcome = tr(
            "With k = {k}, J is {J} after iteration {iteration}.",
            k=result.k,
            J=number(result.J),
            iteration=result.iterations,
        )
        yield Paragraph(f"{outcome} {stop_reason(result)}")
        (chart,) = self._charts("scatter")
        shape = chart.aspect * chart.bounds.height / chart.bounds.width if chart.aspect else 0.55
        yield from self._wide("scatter", float(np.clip(2.5 + 15 * shape, 8, 12)))

    def _data(self) -> Iterator[Block]:
        yield Heading(tr("Data"))
        yield _facts(facts.data_facts(self._snapshot))
        yield _columns_table(self._snapshot)
        yield from (Paragraph(note, aside=True) for note in facts.notes_of(self._snapshot))

    def _method(self) -> Iterator[Block]:
        yield Heading(tr("Method and settings"))
        yield _facts(facts.method_facts(self._snapshot))

    def _moves(self, result: Result) -> Iterator[Block]:
        yield Heading(tr("How the centres moved"))
        if len(result.moves) > 1:
            yield self._storyboard(result)
            yield from self._wide("history", 6.5)
            if result.settings.tol is not None and result.settings.tol_on == "E":
                yield from self._wide("history_e", 6.5)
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
        yield DisplayTable(history.title, tuple(column.take(firsts) for column in kept))
        places = tuple(column.take(ends) for column in history.columns[:-totalled])
        yield replace(history, columns=places, swatches=clusters[ends])
        yield Paragraph(tr("The workbook lists every centre at every iteration."), aside=True)

    def _storyboard(self, result: Result) -> Pictures:
        charts = self._charts("storyboard")
        if result.k > _MOST_STORYBOARD_CENTRES:
            charts = [charts[0], charts[-1]]
        rows = math.ceil(len(charts) / (2 if len(charts) == 4 else 3))
        picture = self._picture("storyboard", TEXT_WIDTH, min(2 + 4.6 * rows, 18))
        return Pictures([replace(picture, charts=charts)])

    def _criteria(self, result: Result) -> Iterator[Block]:
        yield Heading(tr("Criteria"))
        rows = [(t.symbol, t.value, t.formula, t.meaning) for t in totals(result)]
        rows += [
            (
                tr(score.title),
                result.scores.get(name),
                "",
                tr(_FULLER_MEANINGS.get(name, _DIRECTIONS[score.direction])),
            )
            for name, score in CRITERIA.items()
            if score.direction and name in result.prepared.method.scores
        ]
        names, values, formulas, meanings = zip(*rows, strict=True)
        columns = words(tr("criterion"), names), numbers(tr("value"), values)
        yield DisplayTable(
            "", (*columns, words(tr("formula"), formulas), words(tr("meaning"), meanings))
        )
        yield from self._wide("silhouette", 6.5)
        if comparison := self._snapshot.comparison:
            yield from self._wide("starts", 7)
            yield comparison_table(comparison)

    def _choice_of_k(self) -> Iterator[Block]:
        snapshot = self._snapshot
        sweep = snapshot.swept(unwatched)
        yield Heading(tr("The choice of k"))
        starts = tr("Start for each k: {start}.", start=sweep.start_title)
        yield from self._wide("elbow", 7.5)
        yield from map(Paragraph, (elbow_sentence(sweep), sweep.reason))
        yield Paragraph(starts, aside=True)
        if snapshot.result and (differs := _disagreement(snapshot.result, sweep)):
            yield Paragraph(differs, aside=True)
        names = [BY_K[name] for name in sweep.criteria] + [GAP] * bool(sweep.gaps)
        for pair in (names[start : start + 2] for start in range(0, len(names), 2)):
            yield Pictures([self._picture(name, TEXT_WIDTH / len(pair), 5.6) for name in pair])
        yield sweep_table(sweep, snapshot.overlay)

    def _clusters(self, result: Result) -> Iterator[Block]:
        yield Heading(tr("The clusters"))
        table = clusters_table(result)
        if not any(result.given_names):
            kept = table.columns[:NAME_COLUMN] + table.columns[NAME_COLUMN + 1 :]
            table = replace(table, columns=kept)
        yield table
        if len(result.columns) > 1:
            yield from self._wide("profile", 7.5)
        yield from self._wide("shares", 7 if result.prepared.features.categorical.sum() < 3 else 12)
        if match := confusion(result):
            yield Heading(tr("Known classes"), 3)
            yield match[0]
            yield Paragraph(tr("The adjusted Rand index is {value}.", value=number(match[1])))
        if result.rows <= _MOST_POINTS:
            yield Heading(tr("Points"), 3)
            yield TABLES["points"].table(self._snapshot, unwatched)

    def _reproduction(self) -> Iterator[Block]:
        snapshot = self._snapshot
        yield Heading(tr("Reproducing this result"))
        yield _facts([facts.version_fact(), (tr("Seed"), str(snapshot.settings.seed))])
        if callable(snapshot.settings.distance):
            yield Paragraph(tr("The distance was a Python function, which the report cannot hold."))
            return
        if self._arguments and len(one_line(self._arguments)) <= _LONGEST_CODE:
            yield Command(self._arguments)
            yield Paragraph(tr("Run it in the folder that holds the data file."), aside=True)
            return
        names = snapshot.prepared.features.names
        brief = (
            RerunArguments.of(snapshot).file
            or snapshot.prepared.table.rows * len(names) < _LONGEST_CODE
        )
        if brief and len(code := python_script(snapshot, with_folder=False)) <= _LONGEST_CODE:
            yield Code(code.rstrip())
        else:
            yield Paragraph(tr("Save the project, or the Python script, to reproduce this run."))

    def _working(self, result: Result) -> Iterator[Block]:
        if passages := worked_steps(result):
            yield Heading(tr("The working, step by step"))
        for passage in passages:
            yield Heading(passage.heading, 3)
            if passage.table:
                yield passage.table
            yield from map(Paragraph, passage.lines)

    def _wide(self, name: str, height: float) -> Iterator[Block]:
        if FIGURES[name].available(self._snapshot):
            yield Pictures([self._picture(name, TEXT_WIDTH, height)])

    def _charts(self, name: str) -> list[Chart]:
        return FIGURES[name].charts(self._snapshot)

    def _picture(self, name: str, width: float, height: float) -> Picture:
        style = FigureStyle(width, height, print_style=self._print_style)
        return Picture(self._charts(name), style, tr(FIGURES[name].title))


def _disagreement(result: Result, sweep: Sweep) -> str | None:
    """A note on the scores in which the run differs from the sweep's clustering at its k."""
    if result.k not in sweep.k:
        return None
    place = sweep.k.index(result.k)
    # Two estimates may differ even for one clustering.
    exact = [name for name in sweep.criteria if not (name == "silhouette" and sweep.estimated)]
    values = {"J": (sweep.J[place], result.J)} | {
        criterion_title(name): (sweep.values(name)[place], result.scores.get(name))
        for name in exact
    }
    differing = [
        tr("{name} is {curve} there and {run} here.", name=name, curve=number(a), run=number(b))
        for name, (a, b) in values.items()
        if number(a) != number(b)
    ]
    opening = tr("At k = {k} the curves show another clustering than this run's.", k=result.k)
    return " ".join([opening, *differing]) if differing else None


def _facts(pairs: Sequence[facts.Fact]) -> Facts:
    def shown(value: str | float | None) -> str:
        text = value if isinstance(value, str) else number(value)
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
    names = tr("least"), tr("mean"), tr("greatest"), tr("standard deviation"), tr("categories")
    measured = [column for column in map(numbers, names, summaries) if not column.is_empty]
    named = words(tr("column"), features.table.names)
    return DisplayTable(
        "", (named, words(tr("role"), (tr(ROLE_TITLES[role]) for role in roles)), *measured)
    )


def _shortened(table: DisplayTable) -> list[Block]:
    """The table, cut down with a note if it is too large to read. The workbook has it whole."""
    if table.rows <= _MOST_ROWS and len(table.columns) <= _MOST_COLUMNS:
        return [table]
    rows = slice(_MOST_ROWS)
    # Keep the last four columns, which hold the computed values.
    count = len(table.columns)
    kept = [index for index in range(count) if index < _MOST_COLUMNS - 4 or index >= count - 4]
    part = DisplayTable(
        table.title,
        tuple(table.columns[index].take(rows) for index in kept),
        sum(index < table.typed for index in kept),
        table.swatches if table.swatch_column in kept else None,
        kept.index(table.swatch_column) if table.swatch_column in kept else 0,
        {(row, kept.index(c)): mark for (row, c), mark in table.marks.items() if c in kept},
    )
    note = tr(
        "Shown: {rows} of {all_rows} rows, and {columns} of {all_columns} columns.",
        rows=part.rows,
        all_rows=table.rows,
        columns=len(kept),
        all_columns=count,
    )
    return [part, Paragraph(note, aside=True)]
