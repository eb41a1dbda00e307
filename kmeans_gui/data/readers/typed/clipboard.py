"""Text from the clipboard or a text field."""

import csv
import io
import re
from dataclasses import replace

from kmeans_gui.data.read_options import Provenance, ReadOptions
from kmeans_gui.data.readers.records import filled_records
from kmeans_gui.data.readers.text.dialect import detect_separator
from kmeans_gui.data.readers.text.point_lists import check_equal_lengths, find_points
from kmeans_gui.data.readers.text.text_reader import read_text
from kmeans_gui.data.table.notation import GROUP, named_values, with_decimals
from kmeans_gui.data.table.number_syntax import (
    has_unit,
    is_code,
    is_number,
    loose_number,
    typed_number,
)
from kmeans_gui.data.table.table import Table
from kmeans_gui.data.value_kinds import Centres
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_WIDE_PUNCTUATION = str.maketrans("，、；（）【】", ",,;()[]")
_QUOTED = re.compile(
    r'(?m)(?:^|(?<=[\t,;(\[{，、；（【])) *"((?:[^"]|"")*)"(?= *(?:[\t\r,;)\]}，、；）】]|$))'
)


def parse_pasted(
    text: str, options: ReadOptions | None = None, progress: Progress = unwatched
) -> Table:
    """A table from a spreadsheet's cells, any delimited text, or a list of points."""
    provenance = Provenance(None, replace(options or ReadOptions(), encoding="utf-8"))
    return read_text(iter([text.encode(errors="replace")]), provenance, progress)


def parse_cells(text: str) -> list[list[str]]:
    """A rectangle of cells to paste into a table. Blank cells keep their places."""
    text = io.StringIO(text, newline=None).read().removesuffix("\n")
    separator: str | None = "\t"
    if "\t" not in text:
        if points := find_points(text):
            check_equal_lengths(points.rows)
            return points.rows
        separator = _separator_of_numbers(text)
    rows: list[list[str]] = []
    next_line = 1
    for record in filled_records(text, separator):
        rows += [[]] * (record.line - next_line) + [record.cells]
        next_line = record.line + 1 + "".join(record.cells).count("\n")
    rows += [[]] * (text.count("\n") + 2 - next_line)
    width = max(1, *map(len, rows)) if rows else 1
    return [row + [""] * (width - len(row)) for row in rows]


def with_whole_numbers(text: str) -> str:
    """A spreadsheet's text, with a lone column of numbers such as 1,75 kept from splitting."""
    if "\t" in text:
        return text
    return "".join(f'"{line}"\n' if is_number(line) else f"{line}\n" for line in text.splitlines())


def parse_centres(text: str) -> Centres:
    """Centres such as "4,3;5,3", "(4,3) (5,3)" or one to a line. Words name categories."""
    literals: dict[str, str] = {}

    def set_aside(found: re.Match[str]) -> str:
        """Punctuation in quotes is a category's own, so a stand-in takes its place."""
        stand_in = f"\ue000{len(literals)}"
        literals[stand_in] = found[1].replace('""', '"').strip()
        return stand_in

    def value(cell: str) -> float | str:
        literal = literals.get(cell)
        if literal is None:
            return _centre_value(cell)
        return literal if "," in literal else _centre_value(literal)

    plain = with_decimals(_QUOTED.sub(set_aside, text).translate(_WIDE_PUNCTUATION))
    if named := named_values(plain):
        return (tuple(float(number) for _, number in named),)
    groups = GROUP.findall(plain) if _is_bracketed(plain) else [plain]
    parts = re.split(r"[;\r\n]", groups[0]) if len(groups) == 1 else groups
    rows = [_centre_cells(part) for part in parts if part.strip()]
    if not rows:
        raise Refusal(tr("No centres were given. Type them like this: 4,3; 5,3"))
    check_equal_lengths(rows)
    return tuple(tuple(map(value, row)) for row in rows)


def category_text(word: str) -> str:
    """A category as `parse_centres` reads it back: in quotes, unless it is plain words."""
    plain = re.fullmatch(r"[\w.-]+|[^\W\d][\w .-]*", word)
    return word if plain else '"' + word.replace('"', '""') + '"'


def _is_bracketed(text: str) -> bool:
    """Whether only labels and punctuation lie outside the brackets, unlike in "red (dark),2"."""
    outside = re.sub(r"\w{0,30} ?[=:]? ?\0", "", GROUP.sub("\0", text))
    outside = re.sub(r"^[\w. ]{0,30}=?", "", outside) if "[" in outside else outside
    return GROUP.search(text) is not None and not any(map(str.isalnum, outside))


def _centre_cells(part: str) -> list[str]:
    separator = next((mark for mark in "\t;," if mark in part.strip()), None)
    if separator is None:
        return part.split() if all(map(is_number, part.split())) else [part.strip()]
    line = " ".join(part.strip().splitlines())
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise Refusal(tr("No centres were given. Type them like this: 4,3; 5,3")) from error
    return [cell.strip() for cell in cells]


def _centre_value(cell: str) -> float | str:
    number = None if is_code(cell) else typed_number(cell)
    return cell if number is None else float(number)


def _separator_of_numbers(text: str) -> str | None:
    """Without tabs, lines are split only if each of several then holds several numbers."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) < 2 or (separator := detect_separator(text + "\n", None)) is None:
        return None
    rows = [record.cells for record in filled_records(text, separator)]
    split = all(len(row) > 1 for row in rows) and any(is_number(c) for row in rows for c in row)
    if not (split and all(map(is_number, lines))):
        return separator if split else None
    if any(is_code(cell) or has_unit(cell) for row in rows for cell in row):
        return None
    raise Refusal(
        tr(
            "“{cell}” may be one number or several. Write one number as {one}, "
            "and several as ({several}).",
            cell=quoted(lines[0]),
            one=loose_number(lines[0]),
            several=", ".join(rows[0]),
        )
    )
