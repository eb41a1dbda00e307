"""A document as one HTML file that fetches nothing."""

import base64
import io
import re
from html import escape
from importlib import resources
from string import Template
from typing import BinaryIO

from kmeans_gui.charts.spec import Cloud, Layer, Markers, Stars
from kmeans_gui.export.figures.text_fitting import printable
from kmeans_gui.export.figures.write import write_png, write_svg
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
    swatch_at,
)
from kmeans_gui.export.reproduce.shell import one_line
from kmeans_gui.progress import Progress, portion
from kmeans_gui.tables.display_table import DisplayTable

_MOST_SVG_SHAPES = 4000
"""A figure with more is smaller, and scrolls better, as a PNG."""


def write_html(document: Document, file: BinaryIO, progress: Progress) -> None:
    template = resources.files("kmeans_gui.resources") / "templates" / "report.html"
    blocks = document.blocks
    body = [_block(block, portion(progress, i, len(blocks))) for i, block in enumerate(blocks)]
    page = Template(template.read_text(encoding="utf-8")).substitute(
        MARK_FILLS, title=_plain(document.title), body="\n".join(body)
    )
    file.write(page.encode(errors="replace"))


def _block(block: Block, progress: Progress) -> str:
    match block:
        case Heading(text, level):
            return f"<h{level}>{_plain(text)}</h{level}>"
        case Paragraph(text, aside):
            return f"<p{_classes('aside' * aside)}>{_plain(text)}</p>"
        case PageBreak():
            return '<div style="break-after: page"></div>'
        case Code(text):
            # A browser would break a line between the two hyphens of an option.
            unbroken = re.sub(r"--[a-z-]+", r"<span>\g<0></span>", escape(text))
            return f"<pre>{unbroken}</pre>"
        case Command(arguments):
            return _block(Code(one_line(arguments)), progress)
        case NumberedCaption(text=text):
            return f'<p class="caption"><strong>{_plain(block.label)}</strong> {_plain(text)}</p>'
        case Facts(pairs):
            items = (f"<dt>{_plain(name)}</dt><dd>{_plain(value)}</dd>" for name, value in pairs)
            return f"<dl>{''.join(items)}</dl>"
        case Pictures(row):
            images = (_image(each, portion(progress, i, len(row))) for i, each in enumerate(row))
            return f"<figure>{''.join(images)}</figure>"
        case DisplayTable():
            return _table(block)


def _image(picture: Picture, progress: Progress) -> str:
    shapes = sum(_shapes(layer) for chart in picture.charts for layer in chart.layers)
    kind, write = ("png", write_png) if shapes > _MOST_SVG_SHAPES else ("svg+xml", write_svg)
    write(picture.charts, image := io.BytesIO(), picture.style, progress)
    source = f"data:image/{kind};base64,{base64.b64encode(image.getvalue()).decode()}"
    width = f"width: {picture.share:.0%}"
    return f'<img alt="{_plain(picture.description)}" style="{width}" src="{source}">'


def _shapes(layer: Layer) -> int:
    """About how many elements it adds to an SVG."""
    if isinstance(layer, Markers | Stars) or (isinstance(layer, Cloud) and not layer.dense):
        return len(layer.xy)
    return 1


def _table(display_table: DisplayTable) -> str:
    sides = [
        "number" * is_right_aligned(display_table, index)
        for index in range(len(display_table.columns))
    ]

    def cell(row: int, column: int) -> str:
        text = _plain(display_table.aligned(row, column))
        if colour := swatch_at(display_table, row, column):
            text = f'<i style="background: {colour}"></i>{text}'
        return (
            f"<td{_classes(sides[column], display_table.marks.get((row, column), ''))}>{text}</td>"
        )

    names = zip(sides, display_table.names, strict=True)
    head = "".join(f"<th{_classes(side)}>{_plain(name)}</th>" for side, name in names)
    rows = ("".join(cell(row, i) for i in range(len(sides))) for row in range(display_table.rows))
    body = "".join(f"<tr>{cells}</tr>\n" for cells in rows)
    table = f"<table><thead><tr>{head}</tr></thead>\n<tbody>{body}</tbody></table>"
    return f'<div class="table">{table}</div>'


def _plain(text: str) -> str:
    return escape(printable(text))


def _classes(*names: str) -> str:
    joined = " ".join(filter(None, names))
    return f' class="{joined}"' if joined else ""
