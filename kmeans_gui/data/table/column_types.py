"""Whether a column of cells holds numbers or text."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from kmeans_gui.data.table.column import NO_WORD, Column, Reason, Role
from kmeans_gui.data.table.number_syntax import (
    has_unit,
    is_code,
    is_gap,
    number_text,
    plain_number,
    shown_number,
    typed_number,
)
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

LONGEST_SPELLING = 16
"""A number with more characters has about all the digits of a double, and is shown as that."""


def with_numbers(column: Column, read: Callable[[str], str | None] = typed_number) -> Column:
    """The column with a value for every word in which `read` finds a number."""
    if column.codes is None:
        return column
    plain = [read(word) for word in column.words]
    of_words = np.array([float(number or "nan") for number in plain])
    values, rows = column.numbers.copy(), np.flatnonzero(column.codes != NO_WORD)
    values[rows] = of_words[column.codes[rows]]
    return replace(column, values=values, words=tuple(map(_shown, column.words, plain)))


def _shown(word: str, number: str | None) -> str:
    if not number:
        return word
    if len(word) > LONGEST_SPELLING and not (is_code(word) or has_unit(word)):
        return number_text(float(number))
    return shown_number(word, number)


def as_read(text: Column, decimal: str) -> Column:
    return with_numbers(text, partial(plain_number, decimal=decimal))


def as_feature(column: Column) -> Column:
    """The column as a numeric feature. Text qualifies if it is all numbers, as 01 to 12 are."""
    if not (column.is_numeric or column.treatment.order):
        column = with_numbers(column.take(slice(None)))
        if len(column.treated.stray_rows):
            raise Refusal(
                tr(
                    "Column “{name}” holds text, so it cannot be a numeric feature. "
                    "Make it a category instead.",
                    name=column.name,
                )
            )
    return column.with_role(Role.FEATURE)


def settled(text: Column, decimal: str = ".") -> Column:
    """A column read as text, made numeric if that is what its cells are."""
    if all(map(_is_worded, text.words)) and not all(map(is_gap, text.words)):
        return text  # Spares parsing a million names.
    numeric = as_read(text, decimal)
    if not mostly_numbers(numeric):
        return text
    if holds_codes(numeric):
        return text.with_role(text.role, Reason.CODE)
    return numeric.with_role(Role.FEATURE)


def _is_worded(word: str) -> bool:
    return word[:1].isalpha() and word[:3].lower() != "inf"


def is_feature(numeric: Column) -> bool:
    """Whether `settled` would keep these numbers."""
    return mostly_numbers(numeric) and not holds_codes(numeric)


def mostly_numbers(column: Column) -> bool:
    strays = len(column.stray_rows)
    return not strays or int(np.count_nonzero(~np.isnan(column.numbers))) >= strays


def holds_codes(column: Column) -> bool:
    """Whether these are whole numbers of which some, like 007, only make sense as text."""
    return bool(column.words) and is_whole(column) and any(map(is_code, column.words))


def is_whole(column: Column) -> bool:
    def whole(values: np.ndarray) -> bool:
        return not (values > np.floor(values)).any()

    return whole(column.numbers[:100]) and whole(column.numbers)


def is_counter(column: Column) -> bool:
    """Whether the column counts its rows from 0 or 1."""
    values = column.numbers
    if not len(values) or values[0] not in (0, 1) or values[-1] != values[0] + len(values) - 1:
        return False
    return bool((values[1:] == values[:-1] + 1).all())
