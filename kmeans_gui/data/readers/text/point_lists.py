"""Points as textbooks and programs write them: x1(0, 0), [[0.5, 0.3], …] or [1 1; 2 1]."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kmeans_gui.data.read_options import Provenance, ReadOptions
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column_types import as_read
from kmeans_gui.data.table.notation import GROUP, with_ascii_punctuation, with_decimals
from kmeans_gui.data.table.number_syntax import is_gap, is_number, plain_number
from kmeans_gui.data.table.table import Column, Role, Table, coordinate_names
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import tr

_LABEL = re.compile(r"(\w{1,30}) ?[=:]? ?$")
_ASSIGNMENT = re.compile(r"(\w{1,30}) *(?:=|<-) *(?:c|[\w.]*array\()?$")
_OPENING = re.compile(r"[\w\s.=:]{0,40}[(\[{][(\[{\s]*[-+.\d]")
_SPOILT = re.compile(r"[(\[]-?\d[\d.]{0,30} ?, ?\S{1,30}|-?\d[\d.]{0,30} ?, ?-?[\d.]{1,30}[)\]]")
_SPOILT_INSIDE = re.compile(
    _SPOILT.pattern + r"|\([^(),]{1,20},[^()]{1,20}\)|(?<![\w.])\d[\d.]{0,30} ?, ?-?\d"
)
_LABELLED_LINE = re.compile(r"(?m)^([^\W\d]\w{0,30}) ?[:：=] ?(-?\d[-\d.,， ]*)$")
_FREE_NUMBER = re.compile(r"(?<![\w.])\d[\d.]*(?![\w.])")


class Points(NamedTuple):
    rows: list[list[str]]
    labels: Sequence[str] = ()
    """One for each point, if all have one."""
    names: Sequence[str] = ()
    """One for each coordinate, if the text gives them."""


def looks_like_points(start: str) -> bool:
    """Whether a long text that begins like this is worth searching for points."""
    return _OPENING.match(with_ascii_punctuation(start)) is not None


def find_points(text: str) -> Points | None:
    """None if this is no list of points in brackets."""
    if not _LABELLED_LINE.sub("", text).strip():
        text = _LABELLED_LINE.sub(r"\1(\2)", text)
    if '"' in text or not any(bracket in text for bracket in "([{（【［"):
        return None
    text = with_ascii_punctuation(text)
    if "/" in text:  # A lone (3/4) in a table is a remark, not a point.
        text = GROUP.sub(
            lambda group: with_decimals(group[0]) if "," in group[0] else group[0], text
        )
    groups = [group for group in GROUP.finditer(text) if _is_point(group[0])]
    if not groups:
        return None
    bounds = [0, *(edge for group in groups for edge in group.span()), len(text)]
    around = [text[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True)]
    # A table with the odd bracket in it has many numbers outside them; an exercise has few.
    outside = [re.sub(r"(?m)^ ?\d+[.):] ", "", part) for part in around]
    if 2 * len(_FREE_NUMBER.findall(" ".join(outside))) > len(groups):
        return None
    if len(groups) == 1:
        rows = [_cells(line) for line in re.split("[;\n]", groups[0][1]) if line.strip()]
        is_vector = ";" not in groups[0][1] and (len(rows) == 1 or ",\n" in groups[0][1])
        if is_vector and not (groups[0][0].startswith("(") and not around[0].endswith("c")):
            rows = [[cell] for row in rows for cell in row]
        return Points(rows) if sum(map(len, rows)) > 1 else None
    rows = [_cells(group[1]) for group in groups]
    if max(map(len, rows)) == 1 and groups[0][0].startswith("("):
        return None  # Accountants write negative numbers this way.
    _refuse_spoilt_points(around)
    if all(group[0][0] == "{" for group in groups) and not "".join(around).strip().strip(",; "):
        return Points([[cell] for row in rows for cell in row])  # Sets of values, on one line.
    in_parentheses = groups[0][0][0] == "(" and not around[0].endswith("c")
    if names := _vector_names(around[:-1], rows, in_parentheses):
        return Points([list(row) for row in zip(*rows, strict=True)], names=names)
    labels = [label[1] for part in around[:-1] if (label := _LABEL.search(part[-34:]))]
    return Points(rows, labels if len(set(labels)) == len(rows) else ())


def point_table(text: str, provenance: Provenance) -> Table | None:
    on_one_line = _points_on_one_line(text)
    if (found := Points(on_one_line) if on_one_line else find_points(text)) is None:
        return None
    rows, labels, names = found
    check_equal_lengths(rows)
    width = len(rows[0])
    limits.check_shape(len(rows), width)
    names = names or coordinate_names(width)
    columns = [
        as_read(Column.of_text(name, cells, Role.FEATURE), ".")
        for name, cells in zip(names, zip(*rows, strict=True), strict=True)
    ]
    if labels:
        columns.insert(0, Column.of_text(tr("name"), labels, Role.NAME))
    options = ReadOptions(encoding=provenance.options.encoding, header=0)
    return Table(tuple(columns), provenance.name, replace(provenance, options=options))


def check_equal_lengths(rows: list[list[str]]) -> None:
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise Refusal(
                tr(
                    "Point {number} differs from the first in its number of values: {count} "
                    "against {first}. Give each point the same number.",
                    number=number,
                    count=len(row),
                    first=len(rows[0]),
                )
            )


def _points_on_one_line(text: str) -> list[list[str]] | None:
    """The points of "4,3; 5,3" or "2, 4, 10", which as a table would be a single row."""
    if "\n" in text.strip():
        return None
    parts = with_ascii_punctuation(text).strip().rstrip(";").split(";")
    rows = [re.findall(r"[^\s,]+", part) for part in parts]
    numeric = all(row and all(map(is_number, row)) for row in rows)
    if not numeric or (len(rows) == 1 and (len(rows[0]) < 3 or "\t" in text)):
        return None
    return rows if len(rows) > 1 else [[cell] for cell in rows[0]]


def _cells(point: str) -> list[str]:
    """Where semicolons or bars separate the values, as in (1,5; 2), commas are decimal."""
    if len(cells := re.split("[;|]", point)) > 1:
        return [plain_number(cell, ",") or cell.strip() for cell in cells]
    return re.findall(r"[^\s,]+", point)


def _vector_names(before: list[str], lists: list[list[str]], in_parentheses: bool) -> list[str]:
    """The names in code such as x = [1, 2, 8], y = [2, 3, 9], where each list is a column."""
    names = [found[1] for part in before if (found := _ASSIGNMENT.search(part[-60:]))]
    lengths = set(map(len, lists))
    if len(set(names)) < len(lists) or len(lengths) > 1:
        return []
    if all(name[-1].isdecimal() for name in names):  # Books number their points: x1 = (0, 2).
        return names if not in_parentheses and min(lengths) > 2 * len(lists) else []
    axes = [name.lower() for name in names] == coordinate_names(len(names))
    return names if axes or min(lengths) > 2 * len(lists) else []


def _is_point(group: str) -> bool:
    if group[0] + group[-1] not in ("()", "[]", "{}"):
        return False
    cells = re.findall(r"[^\s,;|]+", group[1:-1])
    numbers = sum(map(is_number, cells))
    return numbers > 0 and 2 * (numbers + sum(map(is_gap, cells))) >= len(cells)


def _refuse_spoilt_points(around: list[str]) -> None:
    """A point that has lost a bracket or its numbers must not vanish from the list."""
    for place, part in enumerate(around):
        inside = 0 < place < len(around) - 1
        if spoilt := (_SPOILT_INSIDE if inside else _SPOILT).search(part):
            raise Refusal(
                tr(
                    "“{text}” is not a point. Write each point as numbers in brackets.",
                    text=quoted(spoilt[0]),
                )
            )
