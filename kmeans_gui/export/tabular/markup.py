"""A table as text to paste. `rows` picks and orders its rows; None means all."""

import re
from collections.abc import Callable

from kmeans_gui.export.tabular.csv_file import RowOrder, lines_of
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
_NEGATIVE = re.compile(r"-(?=\.?\d)")


def as_tsv(table: DisplayTable, rows: RowOrder = None) -> str:
    """For a spreadsheet, with every digit."""
    return "".join(lines_of(table, "\t", "\n", rows))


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
