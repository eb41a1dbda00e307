"""Whether a column of cells holds numbers or text."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from kmeans_gui.data.table.column import Column, Reason, Role
from kmeans_gui.data.table.number_syntax import is_code, plain_number, shown_number, typed_number
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr


def with_numbers(column: Column, read: Callable[[str], str | None] = typed_number) -> Column:
    """The text column with a value in every cell in which `read` finds a number."""
    plain = [read(word) for word in column.words]
    values = np.array([float(number or "nan") for number in plain] + [np.nan])
    words = tuple(
        shown_number(word, number) if number else word
        for word, number in zip(column.words, plain, strict=True)
    )
    return replace(column, values=values[column.word_codes], words=words)


def as_read(text: Column, decimal: str) -> Column:
    return with_numbers(text, partial(plain_number, decimal=decimal))


def as_feature(column: Column) -> Column:
    """The column as a numeric feature. Text qualifies if it is all numbers, as 01 to 12 are."""
    if not column.is_numeric:
        column = with_numbers(column.take(slice(None)))
        if len(column.stray_rows):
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
    numeric = as_read(text, decimal)
    if not mostly_numbers(numeric):
        return text
    if holds_codes(numeric):
        return text.with_role(text.role, Reason.CODE)
    return numeric.with_role(Role.FEATURE)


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
