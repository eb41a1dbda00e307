"""Weka's ARFF files.

SciPy's reader takes no strings, sparse rows or non-ASCII values, and liac-arff has no wheel, so
the lines are split by shlex.
"""

import re
import shlex
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any, NamedTuple

from kmeans_gui.data.read_options import Provenance
from kmeans_gui.data.readers.file_bytes import count_line_ends, text_chunks
from kmeans_gui.data.readers.infer.assemble import stored_table
from kmeans_gui.data.readers.infer.header import no_rows
from kmeans_gui.data.readers.infer.roles import with_default_roles
from kmeans_gui.data.readers.stored.parts import read_as
from kmeans_gui.data.readers.text.decoding import detect_encoding, refusing_other_encodings
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column import Column, joined
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress

_ATTRIBUTE = re.compile(r"""@attribute\s+('(?:\\.|[^'\\])*'|"[^"]*"|[^\s{]+)\s*(.*)""", re.I)
_NUMERIC = ("numeric", "real", "integer")
_MISSING = "?"
_BLOCK_CELLS = 1 << 16
_MOST_OTHER_LINES = 1000


class _Attribute(NamedTuple):
    name: str
    numeric: bool
    nominal: tuple[str, ...] = ()

    @property
    def omitted(self) -> str:
        """What a sparse row means by leaving this attribute out."""
        return "0" if self.numeric else next(iter(self.nominal), _MISSING)

    def value(self, cell: str) -> float | str:
        if self.numeric:
            return float("nan" if cell == _MISSING else cell)
        if cell != _MISSING and self.nominal and cell not in self.nominal:
            raise ValueError("not a declared value")
        return "" if cell == _MISSING else cell


def read_arff(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    loaded = text_chunks(chunks)
    encoding = provenance.options.encoding or detect_encoding(loaded)
    length = sum(map(count_line_ends, loaded)) + 1
    with refusing_other_encodings(encoding):
        lines = _Lines(b"".join(loaded).decode(encoding).removeprefix("\ufeff"))
    del loaded
    try:
        content = iter(lines)
        header = takewhile(lambda line: not line.lower().startswith("@data"), content)
        attributes = [_attribute(line) for line in header if line[:9].lower() != "@relation"]
        # Sparse rows hide their width from the check that any text gets.
        limits.check_shape(length - lines.number - _MOST_OTHER_LINES, len(attributes))
        rows, blocks = (_row(line, attributes) for line in islice(content, most_rows)), []
        while block := list(islice(rows, _BLOCK_CELLS // len(attributes))):
            progress(min(lines.number / length, 1))
            blocks.append(list(map(_column, attributes, zip(*block, strict=True))))
    except Refusal:
        raise
    except (ValueError, IndexError, ZeroDivisionError) as error:
        raise Refusal(
            tr(
                "Line {line} is not valid ARFF, or does not fit the attributes: “{text}”. "
                "Correct that line.",
                line=lines.number,
                text=quoted(lines.text),
            )
        ) from error
    if not blocks:
        raise no_rows()
    columns = [joined(parts) for parts in zip(*blocks, strict=True)]
    limits.check_shape(len(columns[0]), len(columns))
    table = stored_table(with_default_roles(columns, headed=True), provenance)
    return read_as(table, encoding=encoding)


class _Lines:
    """The lines that are neither blank nor comments, and the one that has been reached."""

    def __init__(self, text: str) -> None:
        self._whole = text
        self.number, self.text = 0, ""

    def __iter__(self) -> Iterator[str]:
        for line in re.finditer(r"([^\r\n]*)(?:\r\n?|\n|\Z)", self._whole):
            self.number, self.text = self.number + 1, line[1].strip()
            if self.text and not self.text.startswith("%"):
                yield self.text


def _cells(text: str) -> list[str]:
    """Commas and spaces part them, except within either kind of quote."""
    if not re.search("['\"%]", text):
        return text.replace(",", " ").split()
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace, lexer.whitespace_split = ", \t", True
    lexer.commenters, lexer.escapedquotes = "%", lexer.quotes
    return list(lexer)


def _attribute(line: str) -> _Attribute:
    if match := _ATTRIBUTE.match(line):
        name, kind = _cells(match[1])[0] if match[1][0] in "'\"" else match[1], match[2]
        if kind.startswith("{"):
            return _Attribute(name, False, tuple(_cells(kind[1 : kind.rindex("}")])))
        if kind.lower().startswith((*_NUMERIC, "date", "string")):
            return _Attribute(name, kind.lower().startswith(_NUMERIC))
    raise ValueError("not an attribute of a known kind")


def _row(line: str, attributes: list[_Attribute]) -> list[float | str]:
    if line.startswith("{"):
        cells, given = [each.omitted for each in attributes], _cells(line[1 : line.rindex("}")])
        for index, cell in zip(given[::2], given[1::2], strict=True):
            cells[int(index)] = cell
    else:
        cells = _cells(line)
    return [attribute.value(cell) for attribute, cell in zip(attributes, cells, strict=True)]


def _column(attribute: _Attribute, cells: tuple[Any, ...]) -> Column:
    return (Column.of_numbers if attribute.numeric else Column.of_text)(attribute.name, cells)
