"""Weka's ARFF files."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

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
_BLOCK_CELLS = 1 << 16
_MOST_OTHER_LINES = 1000


def read_arff(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    import arff

    loaded = text_chunks(chunks)
    encoding = provenance.options.encoding or detect_encoding(loaded)
    length = sum(map(count_line_ends, loaded)) + 1
    with refusing_other_encodings(encoding):
        lines = _Lines(b"".join(loaded).decode(encoding).removeprefix("\ufeff"))
    del loaded
    try:
        content = arff.load(iter(lines), return_type=arff.DENSE_GEN)
        attributes, rows = content["attributes"], islice(content["data"], most_rows)
        # Sparse rows hide their width from the check that any text gets.
        limits.check_shape(length - lines.number - _MOST_OTHER_LINES, len(attributes))
        blocks = []
        while block := list(islice(rows, _BLOCK_CELLS // len(attributes))):
            progress(min(lines.number / length, 1))
            blocks.append(list(map(_column, attributes, zip(*block, strict=True))))
    except Refusal:
        raise
    except (arff.ArffException, ValueError, IndexError, ZeroDivisionError) as error:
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
    """The lines as liac-arff can take them, and the one that it has reached."""

    def __init__(self, text: str) -> None:
        self._whole = text
        self.number, self.text = 0, ""

    def __iter__(self) -> Iterator[str]:
        for line in re.finditer(r"([^\r\n]*)(?:\r\n?|\n|\Z)", self._whole):
            self.number, self.text = self.number + 1, line[1].strip()
            yield _declaration(self.text) if self.text.startswith("@") else self.text


def _declaration(line: str) -> str:
    """Weka takes more than liac-arff, which knows no dates or ranges and truncates integers."""
    if line.lower().startswith("@relation"):
        return "@relation table"
    if not (match := _ATTRIBUTE.match(line)):
        return line
    name, kind = match[1], match[2].lower()
    if name[0] not in "'\"":
        name = f"'{name}'"
    if kind.startswith(_NUMERIC):
        return f"@attribute {name} numeric"
    if kind.startswith(("date", "string")):
        return f"@attribute {name} string"
    return f"@attribute {name} {match[2][: match[2].rfind('}') + 1]}"


def _column(attribute: tuple[str, object], cells: tuple[Any, ...]) -> Column:
    name, kind = attribute
    if kind == "NUMERIC":
        return Column.of_numbers(name, cells)
    return Column.of_text(name, (cell or "" for cell in cells))
