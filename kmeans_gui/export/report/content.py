"""The content of the report, as blocks: its sections in order, with numbered captions."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from kmeans_gui.clustering.summaries.reduction import own_colours
from kmeans_gui.explain.narration import report_title
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.report import findings, procedure
from kmeans_gui.export.report.blocks import (
    Block,
    Document,
    Heading,
    NumberedCaption,
    Paragraph,
    Pictures,
)
from kmeans_gui.export.report.options import SECTIONS, ReportOptions
from kmeans_gui.export.report.source import ReportSource
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.messages import in_turn, tr, with_and
from kmeans_gui.progress import Progress, portion
from kmeans_gui.tables.display_table import DisplayTable

T = TypeVar("T")

_MOST_ROWS, _MOST_COLUMNS = 100, 24
_WRITERS: dict[str, Callable[[ReportSource], Iterator[Block]]] = {
    "picture": findings.reduced_picture,
    "summary": findings.summary,
    "clusters": findings.clusters,
    "description": findings.description,
    "quality": findings.quality,
    "stability": findings.stability,
    "k": findings.choice_of_k,
    "members": findings.members,
    "methods": procedure.methods,
    "data": procedure.data,
    "steps": procedure.steps,
    "working": procedure.working,
    "reproduce": procedure.reproduction,
}


def describe(
    snapshot: ExportSnapshot, style: FigureStyle, options: ReportOptions, progress: Progress
) -> Document:
    """Of the style, only the title and the print style apply: the page sets the sizes."""
    snapshot = snapshot.settled()
    title = style.title or report_title(snapshot.prepared.table.name, snapshot.prepared.method)
    blocks: list[Block] = [Heading(title, 1)]
    if options.author:
        blocks.append(Paragraph(tr("Author: {name}", name=options.author)))
    if options.student_number:
        blocks.append(Paragraph(tr("Student number: {number}", number=options.student_number)))
    if snapshot.caption:
        blocks.append(Paragraph(snapshot.caption, aside=True))
    names = options.sections_for(snapshot)
    if snapshot.result and not snapshot.result.stop and "summary" not in names:
        blocks.append(Paragraph(tr("The run has not finished.")))
    # The slow parts come first, with a fair share of the progress bar. Their results are kept.
    if "k" in names:
        snapshot.swept(portion(progress, 0, 3))
    if "stability" in names:
        snapshot.run.measure_stability(portion(progress, 1, 3))
    colours = own_colours(snapshot.result)
    for done, name in enumerate(names):
        reached = (2 + done / len(names)) / 3
        source = ReportSource(snapshot, names, style.print_style, _standing_at(reached, progress))
        blocks.append(Heading(tr(SECTIONS[name].title)))
        for block in _WRITERS[name](source):
            progress(reached)
            if isinstance(block, DisplayTable):
                block = replace(_shortened(block), colours=colours)
            blocks.append(block)
    return Document(title, _with_references(list(_captioned(blocks))), options.author)


def _standing_at(share: float, progress: Progress) -> Progress:
    """For work of unknown length, which must still heed Cancel."""
    return lambda _done: progress(share)


def _captioned(blocks: Iterable[Block]) -> Iterator[Block]:
    """A table's caption goes above it and a figure's below. The notes of both follow."""
    counts: Counter[str] = Counter()

    def caption(wording: str, text: str, leads: bool) -> NumberedCaption:
        counts[wording] += 1
        return NumberedCaption(wording, counts[wording], text, leads)

    for block in blocks:
        if isinstance(block, DisplayTable) and block.title:
            yield caption(tr("Table {number}"), block.title, leads=True)
        yield block
        if isinstance(block, Pictures) and block.title:
            yield caption(tr("Figure {number}"), block.title, leads=bool(block.note))
        if isinstance(block, DisplayTable | Pictures) and block.note:
            yield Paragraph(block.note, aside=True)


def _with_references(blocks: list[Block]) -> list[Block]:
    captions = [block for block in blocks if isinstance(block, NumberedCaption)]

    def referring(paragraph: Paragraph) -> Paragraph:
        if not (cited := tuple(each for each in captions if each.text in paragraph.cites)):
            return paragraph
        see = tr("See {labels}.", labels=with_and([each.label for each in cited]))
        return replace(paragraph, text=in_turn([paragraph.text, see]), cited=cited)

    return [referring(block) if isinstance(block, Paragraph) else block for block in blocks]


def _shortened(table: DisplayTable) -> DisplayTable:
    """The table, cut down with a note if it is too large to read. The workbook has it whole."""
    if table.rows <= _MOST_ROWS and len(table.columns) <= _MOST_COLUMNS:
        return table
    # Keep the last four columns, which hold the computed values.
    count = len(table.columns)
    kept = [index for index in range(count) if index < _MOST_COLUMNS - 4 or index >= count - 4]

    def moved(by_column: Mapping[int, T]) -> dict[int, T]:
        return {kept.index(column): each for column, each in by_column.items() if column in kept}

    note = tr(
        "Shown: {rows} of {all_rows} rows, and {columns} of {all_columns} columns.",
        rows=min(table.rows, _MOST_ROWS),
        all_rows=table.rows,
        columns=len(kept),
        all_columns=count,
    )
    return replace(
        table,
        columns=tuple(table.columns[index].take(slice(_MOST_ROWS)) for index in kept),
        typed=sum(index < table.typed for index in kept),
        swatches=table.swatches if table.swatch_column in kept else None,
        swatch_column=kept.index(table.swatch_column) if table.swatch_column in kept else 0,
        marks={(row, kept.index(c)): mark for (row, c), mark in table.marks.items() if c in kept},
        digits=moved(table.digits),
        header_swatches=moved(table.header_swatches),
        note=in_turn(filter(None, [note, table.note])),
    )
