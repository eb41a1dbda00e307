"""A sheet as text to paste. `rows` picks and orders its rows; None means all."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from kmeans_gui.analysis.sheets import Sheet
from kmeans_gui.export.delimited import lines_of

Rows = Sequence[int] | np.ndarray | None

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


def as_tsv(sheet: Sheet, rows: Rows = None) -> str:
    """For a spreadsheet, with every digit."""
    return "".join(lines_of(sheet, "\t", "\n", rows))


def as_markdown(sheet: Sheet, rows: Rows = None) -> str:
    header, *body = _shown(sheet, rows, lambda text: _MARKDOWN_MARKS.sub(r"\\\g<0>", text))
    rule = ["---:" if column.is_numeric else ":---" for column in sheet.columns]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in (header, rule, *body))


def as_latex(sheet: Sheet, rows: Rows = None) -> str:
    """A plain `tabular`, which needs no package."""
    header, *body = (" & ".join(cells) + r" \\" for cells in _shown(sheet, rows, _latex))
    alignment = "".join("r" if column.is_numeric else "l" for column in sheet.columns)
    begin, rule, end = rf"\begin{{tabular}}{{{alignment}}}", r"\hline", r"\end{tabular}"
    return "\n".join([begin, rule, header, rule, *body, rule, end, ""])


def _latex(text: str) -> str:
    if _NEGATIVE.match(text):
        text = "−" + text[1:]
    return re.sub("-(?=-)", "-{}", text.translate(_LATEX))


def _shown(sheet: Sheet, rows: Rows, escaped: Callable[[str], str]) -> list[list[str]]:
    """The names, then the cells as the window shows them, each on one line."""
    columns = range(len(sheet.columns))
    chosen = range(sheet.rows) if rows is None else rows
    cells = [sheet.names, *([sheet.text(row, column) for column in columns] for row in chosen)]
    return [[escaped(" ".join(text.split())) for text in row] for row in cells]
