"""Points as textbooks and programs write them: x1(0, 0), [[0.5, 0.3], …] or [1 1; 2 1]."""

import re
import unicodedata
from dataclasses import replace

from kmeans_gui.data import limits
from kmeans_gui.data.cells import is_gap, is_number, plain_number, quoted
from kmeans_gui.data.kinds import as_read
from kmeans_gui.data.origin import Origin, ReadOptions
from kmeans_gui.data.table import Column, Role, Table, coordinate_names
from kmeans_gui.messages import Refusal, tr

GROUP = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")

_PUNCTUATION = str.maketrans("、【】−", ",[]-")
_LABEL = re.compile(r"(\w{1,30}) ?[=:]? ?$")
_OPENING = re.compile(r"[\w\s.=:]{0,40}[(\[{][(\[{\s]*[-+.\d]")
_SPOILT = re.compile(r"[(\[]-?\d[\d.]{0,30} ?, ?\S{1,30}|-?\d[\d.]{0,30} ?, ?-?[\d.]{1,30}[)\]]")
_SPOILT_INSIDE = re.compile(
    _SPOILT.pattern + r"|\([^(),]{1,20},[^()]{1,20}\)|(?<![\w.])\d[\d.]{0,30} ?, ?-?\d"
)
_LABELLED_LINE = re.compile(r"(?m)^([^\W\d]\w{0,30}) ?[:：=] ?(-?\d[-\d.,， ]*)$")
_FREE_NUMBER = re.compile(r"(?<![\w.])\d[\d.]*(?![\w.])")


def with_ascii_punctuation(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)


def looks_like_points(start: str) -> bool:
    """Whether a long text that begins like this is worth searching for points."""
    return _OPENING.match(with_ascii_punctuation(start)) is not None


def find_points(text: str) -> tuple[list[list[str]], list[str]] | None:
    """The cells of each point and, if all have one, their labels. None if this is no point list."""
    if not _LABELLED_LINE.sub("", text).strip():
        text = _LABELLED_LINE.sub(r"\1(\2)", text)
    if '"' in text or not any(bracket in text for bracket in "([{（【［"):
        return None
    text = with_ascii_punctuation(text)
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
        return (rows, []) if sum(map(len, rows)) > 1 else None
    rows = [_cells(group[1]) for group in groups]
    if max(map(len, rows)) == 1 and groups[0][0].startswith("("):
        return None  # Accountants write negative numbers this way.
    _refuse_spoilt_points(around)
    labels = [label[1] for part in around[:-1] if (label := _LABEL.search(part[-34:]))]
    return rows, labels if len(set(labels)) == len(rows) else []


def point_table(text: str, origin: Origin) -> Table | None:
    if (found := find_points(text)) is None:
        return None
    return table_of_points(*found, origin)


def table_of_points(rows: list[list[str]], labels: list[str], origin: Origin) -> Table:
    check_equal_lengths(rows)
    width = len(rows[0])
    limits.check_shape(len(rows), width)
    names = coordinate_names(width)
    columns = [
        as_read(Column.of_text(name, cells, Role.FEATURE), ".")
        for name, cells in zip(names, zip(*rows, strict=True), strict=True)
    ]
    if labels:
        columns.insert(0, Column.of_text(tr("name"), labels, Role.NAME))
    options = ReadOptions(encoding=origin.options.encoding, header=0)
    return Table(tuple(columns), origin.name, replace(origin, options=options))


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


def _cells(point: str) -> list[str]:
    """Where semicolons separate the values, as in (1,5; 2), commas are decimal."""
    if ";" in point:
        return [plain_number(cell, ",") or cell.strip() for cell in point.split(";")]
    return re.findall(r"[^\s,]+", point)


def _is_point(group: str) -> bool:
    if group[0] + group[-1] not in ("()", "[]", "{}"):
        return False
    cells = re.findall(r"[^\s,;]+", group[1:-1])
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
