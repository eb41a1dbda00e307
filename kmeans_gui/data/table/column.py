"""One immutable column: its numbers, its cells as typed, and its role."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Self
from unicodedata import normalize

import numpy as np
from numpy.typing import ArrayLike

from kmeans_gui.data.table.number_syntax import is_gap, loose_number, number_text
from kmeans_gui.data.table.treatment import UNTREATED, Treatment
from kmeans_gui.i18n.messages import mark

RowIndex = slice | np.ndarray | Sequence[int]

NO_WORD = -1
LABEL_MARK = " = "
"""Joins a number to its value label in a cell's word, as in "4 = Agree"."""


class Role(StrEnum):
    FEATURE = auto()
    CATEGORY = auto()
    NAME = auto()
    CLASS = auto()
    IGNORED = auto()


ROLE_TITLES = {
    Role.FEATURE: mark("feature"),
    Role.CATEGORY: mark("category feature"),
    Role.NAME: mark("row name"),
    Role.CLASS: mark("known class"),
    Role.IGNORED: mark("ignored"),
}


class Reason(StrEnum):
    """Why a column was not taken as a feature when it was read."""

    COUNTER = auto()
    KEY = auto()
    CODE = auto()
    DATE = auto()
    CLASS = auto()
    TEXT = auto()
    EMPTY = auto()
    RESULT = auto()
    LISTS = auto()


@dataclass(frozen=True, eq=False)
class Column:
    """A cell shows `words[codes[row]]` if it has a word, else `values[row]`, else nothing.

    A text column has no `values`, and a column of bare numbers has no `codes`. `words` may hold
    repeats and leftovers, so that an edit only has to append to it.
    """

    name: str
    role: Role
    values: np.ndarray | None = None
    codes: np.ndarray | None = None
    words: tuple[str, ...] = ()
    reason: Reason | None = None
    treatment: Treatment = UNTREATED

    @classmethod
    def of_numbers(cls, name: str, array: ArrayLike, role: Role = Role.FEATURE) -> Self:
        return cls(name, role, values=np.asarray(array, dtype=np.float64))

    @classmethod
    def of_text(cls, name: str, strings: Iterable[str], role: Role = Role.CATEGORY) -> Self:
        seen = {"": NO_WORD}
        codes = [seen.setdefault(text, len(seen) - 1) for text in strings]
        return cls.of_codes(name, codes, list(seen)[1:], role)

    @classmethod
    def of_codes(
        cls, name: str, codes: ArrayLike, words: Iterable[str], role: Role = Role.CATEGORY
    ) -> Self:
        return cls(name, role, codes=np.asarray(codes, dtype=np.int32), words=tuple(words))

    def __len__(self) -> int:
        return len(self.numbers if self.codes is None else self.codes)

    @property
    def is_numeric(self) -> bool:
        return self.values is not None

    @property
    def numbers(self) -> np.ndarray:
        """(rows,) float64, with NaN in gaps and at words."""
        return np.broadcast_to(np.nan, len(self)) if self.values is None else self.values

    @property
    def word_codes(self) -> np.ndarray:
        """(rows,) int32 indices into `words`, with `NO_WORD` where a cell has none."""
        return np.broadcast_to(np.int32(NO_WORD), len(self)) if self.codes is None else self.codes

    @property
    def is_ordered(self) -> bool:
        """Whether its categories count as numbers."""
        return bool(self.treatment.order) and self.role == Role.FEATURE

    @property
    def treated(self) -> "Column":
        """The cells as they count: with the treatment's gaps, zeros and order, but not its log."""
        recoded = self.treatment.missing or self.treatment.zero or self.is_ordered
        return self._recoded if recoded else self

    def text(self, row: int) -> str:
        if self.codes is not None and (code := self.codes[row]) != NO_WORD:
            return self.words[int(code)]
        return "" if self.values is None else number_text(self.values[row])

    def texts(self, rows: RowIndex = slice(None)) -> list[str]:
        rows, words = _index(rows), self.words
        cells = zip(self.word_codes[rows].tolist(), self.numbers[rows].tolist(), strict=True)
        return [number_text(value) if code == NO_WORD else words[code] for code, value in cells]

    def categories(self) -> tuple[np.ndarray, list[str]]:
        """(rows,) int32 codes and their words, in order of first appearance; a blank is ""."""
        codes, words = self._categories
        return codes, list(words)

    def sort_order(self) -> np.ndarray:
        """The rows in rising order, stably, with gaps last."""
        if self.values is not None:
            return np.argsort(self.values, kind="stable")
        keys = np.array([word.casefold() for word in self.words], dtype=np.dtypes.StringDType())
        ranks = np.unique(keys, return_inverse=True)[1]
        return np.argsort(np.append(ranks, len(keys))[self.word_codes], kind="stable")

    @cached_property
    def stray_rows(self) -> np.ndarray:
        """The rows that hold a word which is neither a number nor a gap."""
        if self.codes is None:
            return np.empty(0, np.intp)
        rows = np.flatnonzero(np.isnan(self.numbers))
        rows = rows.compress(self.codes[rows] != NO_WORD)
        if not len(rows):
            return rows
        used, position = np.unique(self.codes[rows], return_inverse=True)
        stray = np.array([not is_gap(self.words[code]) for code in used.tolist()], dtype=bool)
        return rows.compress(stray[position])

    @cached_property
    def is_empty(self) -> bool:
        return bool(np.isnan(self.numbers).all()) and not len(self.stray_rows)

    def with_role(self, role: Role, reason: Reason | None = None) -> Self:
        return replace(self, role=role, reason=reason)

    def take(self, rows: RowIndex) -> Self:
        """Just these cells, with only the words that they use."""
        index = _index(rows)
        part = self._map(lambda array: array[index])
        if part.codes is None:
            return part
        used, codes = np.unique(np.append(part.codes, NO_WORD), return_inverse=True)
        words = tuple(self.words[code] for code in used[1:].tolist())
        return replace(part, codes=(codes[:-1] - 1).astype(np.int32), words=words)

    def without(self, rows: np.ndarray) -> Self:
        return self._map(lambda array: np.delete(array, rows[0] if len(rows) == 1 else rows))

    def overwritten(self, rows: np.ndarray, cells: "Column") -> Self:
        def overwrite(old: np.ndarray, new: np.ndarray) -> np.ndarray:
            result = old.copy()
            result[rows] = new
            return result

        return self._merge(cells, overwrite)

    def inserted(self, rows: np.ndarray, cells: "Column") -> Self:
        """With `cells` inserted so that they end up at `rows`, which are in ascending order."""
        before = rows - np.arange(len(rows))
        if len(rows) and before[0] == before[-1]:
            at = before[0]
            return self._merge(cells, lambda old, new: np.concatenate([old[:at], new, old[at:]]))
        return self._merge(cells, lambda old, new: np.insert(old, before, new))

    def _map(self, change: Callable[[np.ndarray], np.ndarray]) -> Self:
        return replace(
            self,
            values=None if self.values is None else change(self.values),
            codes=None if self.codes is None else change(self.codes),
        )

    def _merge(
        self, cells: "Column", combine: Callable[[np.ndarray, np.ndarray], np.ndarray]
    ) -> Self:
        if cells.is_numeric and not self.is_numeric:
            cells = Column.of_text(self.name, cells.texts())
        values = None if self.values is None else combine(self.values, cells.numbers)
        if self.codes is None and not cells.words:
            return replace(self, values=values)
        codes = combine(self.word_codes, _shifted(cells.word_codes, len(self.words)))
        return replace(self, values=values, codes=codes, words=self.words + cells.words)

    def _holding(self, texts: Sequence[str]) -> np.ndarray:
        """(rows,) whether each cell is one of these words or numbers, however that is spelt."""
        found = np.array([word.strip() in texts for word in self.words] + [False])[self.word_codes]
        if "" in texts:
            found |= (self.word_codes == NO_WORD) & np.isnan(self.numbers)
        numbers = [float(number) for number in map(loose_number, texts) if number]
        return np.asarray(found | np.isin(self.numbers, numbers))

    @cached_property
    def _recoded(self) -> "Column":
        column = replace(self, treatment=UNTREATED)
        for texts, value in ((self.treatment.zero, 0.0), (self.treatment.missing, np.nan)):
            if texts and len(rows := np.flatnonzero(self._holding(texts))):
                column = column.overwritten(rows, Column.of_numbers("", np.full(len(rows), value)))
        if not self.is_ordered:
            return column
        codes, words = column.categories()
        ranks = {word: rank for rank, word in enumerate(self.treatment.order, 1)}
        values = np.array([ranks.get(word, np.nan) for word in words], np.float64)[codes]
        unranked = np.where(np.isnan(values), codes, np.int32(NO_WORD))
        return replace(column, values=values, codes=unranked, words=tuple(words))

    @cached_property
    def _categories(self) -> tuple[np.ndarray, tuple[str, ...]]:
        if self.values is None:
            keys, labels = self.word_codes + 1, ["", *self.words]
        else:
            # Numbers are one category however they are spelt; adding 0 joins -0 to 0.
            distinct, keys = np.unique(self.values + 0.0, return_inverse=True)
            named = {w.partition(LABEL_MARK)[0]: w for w in self.words if LABEL_MARK in w}
            labels = [named.get(text, text) for text in map(number_text, distinct.tolist())]
            keys[self.stray_rows] = len(labels) + np.arange(len(self.stray_rows))
            labels += self.texts(self.stray_rows)
        first_rows = np.full(len(labels), len(keys))
        np.minimum.at(first_rows, keys, np.arange(len(keys)))
        order = np.argsort(first_rows)[: np.count_nonzero(first_rows < len(keys))]
        seen: dict[str, int] = {}
        code_of_key = np.zeros(len(labels), np.int32)
        code_of_key[order] = [
            seen.setdefault(normalize("NFC", labels[key].strip()), len(seen))
            for key in order.tolist()
        ]
        return code_of_key[keys], tuple(seen)


def joined(parts: Sequence[Column]) -> Column:
    """One column from consecutive parts that are all numeric or all text."""
    first = parts[0]
    values = np.concatenate([part.numbers for part in parts]) if first.is_numeric else None
    if all(part.codes is None for part in parts):
        return replace(first, values=values)
    words: list[str] = []
    codes = np.concatenate([part.word_codes for part in parts])
    start = 0
    for part in parts:
        own = codes[start : (start := start + len(part))]
        if part.words and words:
            own += np.int32(len(words)) * (own != NO_WORD)
        words += part.words
    return replace(first, values=values, codes=codes, words=tuple(words))


def _shifted(codes: np.ndarray, by: int) -> np.ndarray:
    return np.where(codes == NO_WORD, codes, codes + by)


def _index(rows: RowIndex) -> slice | np.ndarray:
    return rows if isinstance(rows, slice | np.ndarray) else np.asarray(rows, dtype=np.intp)
