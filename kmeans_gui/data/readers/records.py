"""Lines that may be no row, split into cells: a text's head and tail, and its odd lines."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kmeans_gui.data.skipped_lines import SkippedLine, SkipReason
from kmeans_gui.data.table.number_syntax import is_gap, is_number
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

QUOTED = re.compile(r'"[^"]*"')
COMMENT_MARK = re.compile(r"\s*(?:#+|%+|//)")

_NO_SEPARATOR = "\x1f"
_END = "\x1e"
_WIDE_GAP = re.compile(r"\s{2,}|\t")


class LongLine(Refusal):
    """A line with more cells than the table has columns."""

    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


class Record(NamedTuple):
    """The cells that begin on line `line` (from 1), whose text is `raw`."""

    line: int
    cells: list[str]
    raw: str = ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    def is_comment(self, width: int) -> bool:
        """A row may begin with a mark too, as "#3,1.5,2", "#N/A,1,2" and "% fat,7,8" do."""
        if not (mark := COMMENT_MARK.match(self.raw)):
            return False
        spaced = self.raw[mark.end() : mark.end() + 1] in (" ", "")
        is_row = len(self.cells) == width and (
            any(map(is_number, self.cells[1:]))
            or is_gap(self.cells[0])
            or self.cells[0].endswith("!")
        )
        if not (spaced and is_row):
            return not is_row
        # A row that was commented out has a number after the mark, and prose has loose commas.
        label, *rest = self.cells
        label = label[mark.end() :].strip()
        is_prose = ", " in self.raw or not all(is_number(cell) or is_gap(cell) for cell in rest)
        return len(mark[0].strip()) > 1 or not label or is_number(label) or is_prose

    def skipped(self, reason: SkipReason) -> SkippedLine:
        return SkippedLine(self.line, tuple(self.cells), reason)

    def aligned(self, width: int) -> list[str]:
        """The cells; but if only wide gaps give `width` of them, names like "New York" are one."""
        if len(self.cells) > width:
            cells = _WIDE_GAP.split(self.raw.strip())
            if len(cells) == width and not any(
                all(map(is_number, c.split())) for c in cells if " " in c
            ):
                return cells
        return self.cells


def delimited(text: str, separator: str | None) -> tuple[str, str]:
    """The text, and the single ASCII character that separates its cells."""
    if separator is None:
        return text, _NO_SEPARATOR
    if separator == " ":
        return _outside_quotes(text, "\t\u3000", " "), " "
    if separator == "，":
        return _outside_quotes(text, "，", ","), ","
    if not separator.isascii():
        return _outside_quotes(text, separator, _NO_SEPARATOR), _NO_SEPARATOR
    return text, separator


def split_records(text: str, separator: str | None, first_line: int = 1) -> Iterator[Record]:
    """The records, without empty lines and ruled lines such as -----."""
    return (r for r in filled_records(text, separator, first_line) if not _is_rule(r.raw))


def filled_records(text: str, separator: str | None, first_line: int = 1) -> Iterator[Record]:
    """Every record that has anything in it."""
    plain, delimiter = delimited(text, separator)
    raws, lines = text.split("\n"), plain.split("\n")
    if delimiter == " ":
        lines = [line.strip() for line in lines]
    # An unclosed quote swallows the end mark, along with the rows that would be lost.
    reader = csv.reader(
        [line + "\n" for line in lines] + [_END], delimiter=delimiter, skipinitialspace=True
    )
    start = 0
    try:
        for cells in reader:
            if reader.line_num > len(lines):
                if start < len(lines):
                    raise csv.Error
                return
            cells = [cell.strip() for cell in cells]
            if any(cells):
                yield Record(first_line + start, cells, raws[start])
            start = reader.line_num
    except csv.Error as error:
        raise Refusal(
            tr(
                "Line {line} has a quotation mark that is never closed, or an enormous cell. "
                "Correct that line.",
                line=first_line + start,
            )
        ) from error


def rows_of(
    records: Sequence[Record], width: int, separator: str | None
) -> tuple[list[Record], list[SkippedLine]]:
    """The records that are rows, with `width` cells to each; and the comments."""
    rows, comments = [], []
    for record in records:
        if record.is_comment(width):
            comments.append(record.skipped(SkipReason.COMMENT))
            continue
        cells = record.aligned(width) if separator == " " else record.cells
        if len(cells) != width:
            if any(cells[width:]):
                raise LongLine(
                    tr(
                        "Line {line} has {count} cells, but the table has only {width} across. "
                        "Correct that line, or choose another separator.",
                        line=record.line,
                        count=len(cells),
                        width=width,
                    ),
                    record.line,
                )
            cells = cells[:width] + [""] * (width - len(cells))
        rows.append(record if cells is record.cells else Record(record.line, cells))
    return rows, comments


def _is_rule(line: str) -> bool:
    """Whether the line is only a rule or a fence, as in Markdown."""
    ruled = ("---" in line or "===" in line) and not line.strip("-=+|: \t")
    return ruled or line.startswith("```")


def _outside_quotes(text: str, old: str, new: str) -> str:
    for character in old:
        if character in text:
            parts = text.split('"')
            parts[::2] = [part.replace(character, new) for part in parts[::2]]
            text = '"'.join(parts)
    return text
