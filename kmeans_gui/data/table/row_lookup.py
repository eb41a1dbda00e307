"""Rows as people refer to them: by name, or by a number such as 6, x6 or #6."""

import re
from collections.abc import Sequence

from kmeans_gui.data.table.notation import with_ascii_punctuation
from kmeans_gui.data.table.table import Role, Table

_ROW_NUMBER = re.compile(r"(?:#|[^\W\d]{1,8} ?)?(\d{1,9})")
_NUMBERED = re.compile(r"#\d+")
_MOST_NAMES_SEARCHED = 10_000
_PREFIXES = {"x", "p", "row", "point"}


def rows_called(table: Table, words: Sequence[str], from_zero: bool = False) -> list[int] | None:
    """Names come before numbers, and #6 is always a number. None unless every word is a row.

    With `from_zero`, numbers that include 0 are taken to count from it, as programs do.
    """
    words = [with_ascii_punctuation(word).strip() for word in words]
    names = {} if all(map(_NUMBERED.fullmatch, words)) else _names(table)
    for known in (names, _folded(names)):
        keys = words if known is names else [word.casefold() for word in words]
        if all(key in known for key in keys):
            return [known[key] for key in keys]
    numbers = [int(match[1]) for word in words if (match := _ROW_NUMBER.fullmatch(word))]
    # Among rows called A1 and B1, the digit of a mistyped D1 is no row number.
    prefixes = {_prefix(word) for word in words} - {"", "#"}
    misnamed = names and prefixes and (prefixes - _PREFIXES or prefixes & set(map(_prefix, names)))
    if len(numbers) < len(words) or len(prefixes) > 1 or misnamed:
        return None
    first = min(1, *numbers) if from_zero else 1
    rows = [number - first for number in numbers]
    return rows if 0 <= min(rows) <= max(rows) < table.rows else None


def row_words(table: Table, rows: Sequence[int]) -> list[str]:
    """What `rows_called` reads as these rows: their names if it can, else their numbers."""
    numbers = [str(row + 1) for row in rows]
    is_slow = table.rows > _MOST_NAMES_SEARCHED and table.with_role(Role.NAME)
    for words in () if is_slow else ([table.row_name(row) for row in rows], numbers):
        plain = all(re.fullmatch(r"\w+", word) for word in words)
        if plain and rows_called(table, words) == list(rows):
            return words
    return [f"#{number}" for number in numbers]


def _prefix(word: str) -> str:
    return word.rstrip("0123456789 ").casefold()


def _names(table: Table) -> dict[str, int]:
    """A name that several rows have stands for none of them."""
    columns = table.with_role(Role.NAME)
    texts = table.columns[columns[0]].texts() if columns else []
    return _unique([(with_ascii_punctuation(text), row) for row, text in enumerate(texts)])


def _folded(names: dict[str, int]) -> dict[str, int]:
    return _unique([(name.casefold(), row) for name, row in names.items()])


def _unique(pairs: list[tuple[str, int]]) -> dict[str, int]:
    first, last = dict(reversed(pairs)), dict(pairs)
    return {name: row for name, row in last.items() if name and first[name] == row}
