"""Which marks separate the cells and the decimals."""

import re
from collections import Counter
from collections.abc import Sequence

from kmeans_gui.data.read_options import Ambiguous
from kmeans_gui.data.readers.records import COMMENT_MARK, QUOTED
from kmeans_gui.data.table.decimal_evidence import DecimalEvidence
from kmeans_gui.data.table.number_syntax import is_number, plain_number
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import tr

_HEAD_LINES = 200
_JUDGED_LINES = 40
_DIGIT = re.compile(r"\d")
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_LOOSE_COMMA = re.compile(r"(?<!\d),|,(?!\d)")


def detect_separator(text: str, decimal: str | None) -> str | None:
    """The separator, or None if the text is a single column.

    The sniff chooses among the marks that are in most lines. It knows nothing of decimal commas,
    aligned columns or full-width commas, so those are ruled out or in here.
    """
    head = [line for line in text.split("\n", 5 * _HEAD_LINES)[:-1] if line.strip()]
    head = ([line for line in head if not COMMENT_MARK.match(line)] or head)[:_HEAD_LINES]
    masked = QUOTED.sub("q0", "\n".join(head)).split("\n")
    # Titles are at the top and seldom have digits.
    lines = ([line for line in masked if _DIGIT.search(line)] or masked)[-_JUDGED_LINES:]
    candidates = [mark for mark in "\t;|" if _in_most(lines, mark)]
    first = next((index for index, line in enumerate(masked) if _DIGIT.search(line)), 0)
    names = masked[first - 1] if first else ""
    if "\t" in candidates and _is_aligned(lines, names):
        candidates.remove("\t")
    named_by_commas = not candidates and "," in names and len(names.split()) == 1
    if _in_most(lines, ",，") and (
        named_by_commas or not _commas_are_decimal(lines, candidates, decimal)
    ):
        candidates.append(",")
    if not candidates:
        spaced = [line.strip() for line in lines if not _is_grouped_number(line)]
        return " " if 2 * len(spaced) >= len(lines) and _in_most(spaced, " \t\u3000") else None
    separator = candidates[0] if len(candidates) == 1 else _sniffed([names, *lines], candidates)
    return "，" if separator == "," and _has_wide_commas(masked) else separator


def detect_decimal(columns: Sequence[DecimalEvidence], separator: str | None) -> str:
    votes: Counter[str] = sum((evidence.votes for evidence in columns), Counter())
    for each in columns:
        for cell in each.doubtful:
            # Those who separate cells with semicolons may well group their thousands with points.
            grouped = separator == ";" or each.hundreds or ("," in cell and separator != ",")
            quoted_thousands = separator == "," and "," in cell
            if len(each.votes) > 1 or (not votes and grouped and not quoted_thousands):
                raise Ambiguous(
                    tr(
                        "“{cell}” may mean {first} or {second}. Choose the decimal mark.",
                        cell=quoted(cell),
                        first=plain_number(cell, "."),
                        second=plain_number(cell, ","),
                    ),
                    "decimal",
                    (".", ","),
                )
    return "," if votes[","] > votes["."] else "."


def _sniffed(lines: list[str], candidates: list[str]) -> str:
    import clevercsv

    sample = "\n".join(line[:2000] for line in lines if line)
    dialect = clevercsv.Sniffer().sniff(_NOT_TEXT.sub("", sample), delimiters=candidates)
    if dialect is None or dialect.delimiter not in candidates:
        raise Ambiguous(
            tr("The cells could be separated in more than one way. Choose the separator."),
            "separator",
            candidates,
        )
    return str(dialect.delimiter)


def _in_most(lines: Sequence[str], marks: str) -> bool:
    having = sum(any(mark in line for mark in marks) for line in lines)
    return having > 0 and 2 * having >= len(lines)


def _is_grouped_number(line: str) -> bool:
    return ("\u00a0" in line or "\u202f" in line) and is_number(line)


def _is_aligned(lines: list[str], names: str) -> bool:
    """Whether tabs, in runs or mixed with spaces, merely line the columns up."""
    widths = {len(line.split()) for line in lines}
    if len(widths) > 1 or len(re.findall(r"[^\t]+", names.strip())) > min(widths):
        return False
    rows = [line.rstrip().split("\t") for line in lines]
    crowded = any(
        not is_number(cell) and all(map(is_number, cell.split()))
        for row in rows
        for cell in row
        if cell.strip()
    )
    return crowded or len({line.count("\t") for line in lines}) > 1


def _commas_are_decimal(lines: list[str], others: list[str], decimal: str | None) -> bool:
    """Whether the commas sit inside numbers that something else separates."""

    def inside_numbers(line: str) -> bool:
        cells = re.split(f"[{''.join(others)}]", line) if others else line.split()
        if not all(is_number(c) and not _LOOSE_COMMA.search(c) for c in cells if "," in c):
            return False
        return bool(others) or decimal == "," or sum(map(is_number, cells)) > 1

    with_commas = [line for line in lines if "," in line]
    if not with_commas:
        return bool(others)
    return 2 * sum(map(inside_numbers, with_commas)) > len(with_commas)


def _has_wide_commas(lines: list[str]) -> bool:
    """Whether full-width commas separate cells too, as opposed to being part of their text."""

    def agreement(marks: str) -> int:
        counts = Counter(sum(map(line.count, marks)) for line in lines)
        return max((times for count, times in counts.items() if count), default=0)

    return agreement(",，") > agreement(",")
