"""The kinds of value that an option takes: their range, and their text on the command line."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from kmeans_gui.i18n.messages import tr

_LARGEST_IN_A_CONTROL = 2**31 - 1
_SEPARATOR_NAMES = {"\t": "tab", " ": "space"}

Centres = tuple[tuple[float | str, ...], ...]
"""Given centres: a row of numbers and category names for each."""


class ValueKind:
    """Any value, kept as it is. Subclasses raise ValueError for one that they do not take."""

    noun = "text"
    metavar: str | None = None

    @property
    def names(self) -> Collection[str] | None:
        """The values to choose from, if there is such a list."""
        return None

    def checked(self, value: object) -> object:
        """A caller's value as a plain one, which a project, a script and a cache key can hold."""
        return value

    def parse(self, text: str) -> object:
        return text

    def text(self, value: object) -> str:
        """What `parse` reads as this value."""
        return str(value)

    def shown(self, value: object) -> str | float:
        """The value for a report."""
        return self.text(value)

    def wanted(self) -> str:
        """A sentence that asks for a valid value."""
        return ""


class AnyText(ValueKind):
    def checked(self, value: object) -> str:
        return str(value)


class Separator(ValueKind):
    def checked(self, value: object) -> str:
        if len(text := str(value)) != 1 or text in '"\r\n':
            raise ValueError(value)
        return text

    def parse(self, text: str) -> str:
        marks = {name: mark for mark, name in _SEPARATOR_NAMES.items()} | {"\\t": "\t"}
        return marks.get(text, text)

    def text(self, value: object) -> str:
        return _SEPARATOR_NAMES.get(str(value), str(value))


class OnOff(ValueKind):
    def checked(self, value: object) -> bool:
        return bool(value)

    def shown(self, value: object) -> str:
        return tr("Yes") if value else tr("No")


@dataclass(frozen=True)
class WholeNumber(ValueKind):
    least: int
    most: int | None = None
    most_offered: int = _LARGEST_IN_A_CONTROL
    """Where the window's control stops, if there is no `most`."""
    metavar: str = "N"
    noun = "int"

    @property
    def control_range(self) -> tuple[int, int]:
        return self.least, self.most_offered if self.most is None else self.most

    def checked(self, value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, Integral):
            raise ValueError(value)
        if int(value) < self.least or (self.most is not None and int(value) > self.most):
            raise ValueError(value)
        return int(value)

    def parse(self, text: str) -> int:
        return int(text)

    def shown(self, value: object) -> str | float:
        # A spreadsheet keeps only 15 digits of a number.
        return value if isinstance(value, int) and value < 1e15 else str(value)

    def wanted(self) -> str:
        if self.most is None:
            return tr("Give a whole number, {least} or more.", least=self.least)
        return tr("Give a whole number from {least} to {most}.", least=self.least, most=self.most)


@dataclass(frozen=True)
class RealNumber(ValueKind):
    """A finite number: `least` or more, and more than `above`."""

    least: float = -math.inf
    above: float = -math.inf
    metavar: str = "X"
    noun = "float"

    def checked(self, value: object) -> float:
        if not isinstance(value, Real) or not self.above < float(value) < math.inf:
            raise ValueError(value)
        if float(value) < self.least:
            raise ValueError(value)
        return float(value)

    def parse(self, text: str) -> float:
        return float(text)

    def shown(self, value: object) -> float:
        return self.checked(value)

    def wanted(self) -> str:
        if self.above > -math.inf:
            return tr("Give a number above {least:g}.", least=self.above)
        if self.least > -math.inf:
            return tr("Give a number, {least:g} or more.", least=self.least)
        return tr("Give a finite number.")


@dataclass(frozen=True)
class OneOf(ValueKind):
    """A name from a list or a registry. A registry's values are titles, or have a `title`."""

    choices: Collection[str]
    fold: Callable[[str], str] = str.lower
    """Puts what was typed on the command line into the case of the names."""
    checked_by_engine: bool = False
    """The engine knows what suits the method, so it gives the better refusal."""
    metavar: str | None = None

    @property
    def names(self) -> Collection[str]:
        return self.choices

    def checked(self, value: object) -> object:
        if self.checked_by_engine:
            return value if callable(value) else str(value)
        if str(value) not in self.choices:
            raise ValueError(value)
        return str(value)

    def parse(self, text: str) -> str:
        return self.fold(text)

    def shown(self, value: object) -> str:
        if not isinstance(self.choices, Mapping):
            return str(value)
        entry = self.choices[value]
        return tr(entry if isinstance(entry, str) else entry.title)

    def wanted(self) -> str:
        return tr("Choose one of: {names}.", names=", ".join(self.choices))


class NameOrNumber(ValueKind):
    """A column or a row, by its name or by its number from 1."""

    def checked(self, value: object) -> str | int:
        return int(value) if isinstance(value, Integral) else str(value)


@dataclass(frozen=True)
class ListOf(ValueKind):
    """A tuple. On the command line commas part its items, except within double quotes."""

    item: ValueKind
    metavar: str = "A,B"
    noun = "list"

    def checked(self, value: object) -> tuple[object, ...]:
        return tuple(map(self.item.checked, _items(value)))

    def parse(self, text: str) -> tuple[object, ...]:
        found = re.findall(r'"((?:[^"]|"")*)"|([^,，]+)', text)
        texts = [quoted.replace('""', '"') or plain for quoted, plain in found] or [text]
        return tuple(map(self.item.parse, texts))

    def text(self, value: object) -> str:
        return ",".join(list_item(self.item.text(item)) for item in _items(value))

    def shown(self, value: object) -> str:
        return ", ".join(map(self.item.text, _items(value)))

    def wanted(self) -> str:
        return self.item.wanted()


@dataclass(frozen=True)
class TypedList(ListOf):
    """A list whose text is kept whole, since only the table can tell what it means."""

    def checked(self, value: object) -> Any:
        return value if isinstance(value, str) else super().checked(value)

    def parse(self, text: str) -> Any:
        return text


def list_item(text: str) -> str:
    """The text in double quotes, if it would otherwise be read as several items."""
    return '"' + text.replace('"', '""') + '"' if set(text) & set(',，"') else text


def _items(value: object) -> Iterable[object]:
    """One value stands for a list of one."""
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
