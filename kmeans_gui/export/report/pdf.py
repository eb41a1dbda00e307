"""A document on A4 pages. Typst lays it out from the template report.typ, with no display.

The blocks reach the template as JSON, so that users' text is never read as markup.
"""

import io
import json
from functools import cache
from importlib import resources
from pathlib import Path
from typing import BinaryIO

import matplotlib
import typst

from kmeans_gui.export.figures.write import write_svg
from kmeans_gui.export.report.blocks import (
    MARK_FILLS,
    Block,
    Code,
    Command,
    Document,
    Facts,
    Heading,
    NumberedCaption,
    PageBreak,
    Paragraph,
    Picture,
    Pictures,
    is_right_aligned,
    key_columns,
    swatch_at,
)
from kmeans_gui.export.reproduce.shell import continued
from kmeans_gui.progress import Progress, portion
from kmeans_gui.tables.display_table import DisplayTable

_CODE_COLUMNS = 94
"""Characters that fit in a line of code in the template, with a few to spare."""

_Json = dict[str, object]


def write_pdf(document: Document, file: BinaryIO, progress: Progress) -> None:
    blocks = []
    for done, block in enumerate(document.blocks):
        progress(done / (len(document.blocks) + 1))
        blocks.append(_block(block, portion(progress, done, len(document.blocks) + 1)))
    report = json.dumps(
        {"title": document.title, "author": document.author, "blocks": blocks}, ensure_ascii=False
    )
    template = resources.files("kmeans_gui.resources") / "templates" / "report.typ"
    # A file name that is not valid Unicode gets question marks, as in the other formats.
    inputs = {"report": report.encode(errors="replace").decode()}
    file.write(typst.compile(template.read_bytes(), font_paths=_fonts(), sys_inputs=inputs))


@cache
def _fonts() -> typst.Fonts:
    """The system's fonts and matplotlib's, in which the figures and the text are set."""
    return typst.Fonts(font_paths=[str(Path(matplotlib.get_data_path(), "fonts", "ttf"))])


def _block(block: Block, progress: Progress) -> _Json:
    match block:
        case Heading(text, level):
            return {"kind": "heading", "text": text, "level": level}
        case Paragraph(text, aside):
            return {"kind": "paragraph", "text": text, "aside": aside}
        case PageBreak():
            return {"kind": "page"}
        case Code(text):
            return {"kind": "code", "text": text}
        case Command(arguments):
            return _block(Code(continued(arguments, _CODE_COLUMNS)), progress)
        case NumberedCaption(text=text, leads=leads):
            return {"kind": "caption", "label": block.label, "text": text, "leads": leads}
        case Facts(pairs):
            return {"kind": "facts", "pairs": pairs}
        case Pictures(row):
            drawn = [_picture(each, portion(progress, i, len(row))) for i, each in enumerate(row)]
            return {"kind": "pictures", "row": drawn}
        case DisplayTable():
            columns = [_column(block, index) for index in range(len(block.columns))]
            return {"kind": "table", "columns": columns, "keys": key_columns(block)}


def _picture(picture: Picture, progress: Progress) -> _Json:
    svg = io.BytesIO()
    write_svg(picture.charts, svg, picture.style, progress)
    return {"svg": svg.getvalue().decode(), "share": picture.share, "alt": picture.description}


def _column(table: DisplayTable, column: int) -> _Json:
    cells = [
        {
            "text": table.aligned(row, column),
            "swatch": swatch_at(table, row, column),
            "fill": MARK_FILLS.get(table.marks.get((row, column), "")),
        }
        for row in range(table.rows)
    ]
    return {"name": table.names[column], "right": is_right_aligned(table, column), "cells": cells}
