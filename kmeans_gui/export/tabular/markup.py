"""A table as text to paste. `rows` picks and orders its rows; None means all."""

import math
import re
from collections.abc import Callable, Iterator
from html import escape

from kmeans_gui.data.table.number_syntax import is_code
from kmeans_gui.export.tabular.csv_file import RowOrder, lines_of
from kmeans_gui.export.tabular.number_format import format_like
from kmeans_gui.tables.display_table import DisplayTable

_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|$~&]")
_LATEX = str.maketrans(
    {mark: "\\" + mark for mark in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "`": r"\textasciigrave{}"}
    # After the \\ that ends a row, these would be read as its arguments.
    | {"[": "{[}", "*": "{*}"}
    | {"²": r"\textsuperscript{2}", "−": "$-$", "→": r"$\rightarrow$", "γ": r"$\gamma$"}
)
_AS_TEXT = r"mso-number-format:'\@'"
_ABOVE, _BELOW = "border-top:1px solid black;", "border-bottom:1px solid black;"
_NEGATIVE = re.compile(r"-(?=\.?\d)")


def as_tsv(table: DisplayTable, rows: RowOrder = None) -> str:
    """For a spreadsheet, with every digit."""
    return "".join(lines_of(table, "\t", "\n", rows))


def as_html(table: DisplayTable, rows: RowOrder = None) -> str:
    """For a word processor, rounded as shown and ruled as journals set tables.

    A spreadsheet pastes this too, so a number also carries every digit, and text is marked as text.
    """
    chosen = list(range(table.rows) if rows is None else rows)

    def cell(tag: str, column: int, text: str, value: float, rules: str) -> str:
        side = "right" if table.columns[column].is_numeric else "left"
        style = f"{rules}padding:1pt 6pt;text-align:{side}"
        content = escape(" ".join(text.split()))
        if not math.isfinite(value) or (column < table.typed and is_code(text)):
            return f'<{tag} style="{style};{_AS_TEXT}" sdnum="1033;0;@">{content}</{tag}>'
        whole = f' x:num="{value!r}" sdval="{value!r}" sdnum="1033;0;{escape(format_like(text))}"'
        return f'<{tag} style="{style}"{whole if column >= table.typed else ""}>{content}</{tag}>'

    def line(row: int, rules: str) -> Iterator[str]:
        for index, column in enumerate(table.columns):
            yield cell("td", index, table.text(row, index), float(column.numbers[row]), rules)

    header = (cell("th", i, name, math.nan, _ABOVE + _BELOW) for i, name in enumerate(table.names))
    lines = [header, *(line(row, _BELOW if row == chosen[-1] else "") for row in chosen)]
    body = "".join(f"<tr>{''.join(cells)}</tr>\n" for cells in lines)
    return (
        '<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head><meta charset="utf-8"></head>'
        f'<body><table style="border-collapse:collapse">\n{body}</table></body></html>'
    )


def as_markdown(table: DisplayTable, rows: RowOrder = None) -> str:
    header, *body = _shown(table, rows, lambda text: _MARKDOWN_MARKS.sub(r"\\\g<0>", text))
    rule = ["---:" if column.is_numeric else ":---" for column in table.columns]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in (header, rule, *body))


def as_latex(table: DisplayTable, rows: RowOrder = None) -> str:
    """A plain `tabular`, which needs no package."""
    header, *body = (" & ".join(cells) + r" \\" for cells in _shown(table, rows, _latex))
    alignment = "".join("r" if column.is_numeric else "l" for column in table.columns)
    begin, rule, end = rf"\begin{{tabular}}{{{alignment}}}", r"\hline", r"\end{tabular}"
    return "\n".join([begin, rule, header, rule, *body, rule, end, ""])


def _latex(text: str) -> str:
    if _NEGATIVE.match(text):
        text = "−" + text[1:]
    return re.sub("-(?=-)", "-{}", text.translate(_LATEX))


def _shown(table: DisplayTable, rows: RowOrder, escaped: Callable[[str], str]) -> list[list[str]]:
    """The names, then the cells as the window shows them, each on one line."""
    columns = range(len(table.columns))
    chosen = range(table.rows) if rows is None else rows
    cells = [table.names, *([table.text(row, column) for column in columns] for row in chosen)]
    return [[escaped(" ".join(text.split())) for text in row] for row in cells]
