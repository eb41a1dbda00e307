"""JSON and JSON Lines files."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from kmeans_gui.data.read_options import Provenance
from kmeans_gui.data.readers.infer.assemble import stored_table
from kmeans_gui.data.readers.infer.roles import with_default_roles
from kmeans_gui.data.readers.stored.json_tables import Cells, tables_in
from kmeans_gui.data.readers.stored.parts import chosen_part, read_as
from kmeans_gui.data.readers.stored.unread import with_lists_unread
from kmeans_gui.data.readers.text.decoding import detect_encoding, refusing_other_encodings
from kmeans_gui.data.readers.text.dialect import detect_decimal
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.column import Column
from kmeans_gui.data.table.column_types import settled
from kmeans_gui.data.table.decimal_evidence import decimal_votes
from kmeans_gui.data.table.number_syntax import number_text
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion

_BETWEEN_VALUES = re.compile(r"(?:[\s,\ufeff]|(?://|```).*)*+")
_LARGEST_EXACT = 1 << 53
_REPORT_EVERY = 4096
_SAMPLE_ROWS = 5000


def read_json(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    loaded = _within_limits(chunks)
    encoding = provenance.options.encoding or detect_encoding(loaded)
    with refusing_other_encodings(encoding):
        text = b"".join(loaded).decode(encoding)
    del loaded
    try:
        tables = tables_in(_parsed(text, portion(progress, 0, 2)))
        if not tables:
            raise Refusal(
                tr(
                    "“{name}” is JSON, but holds no table. Save a list with one record per row.",
                    name=provenance.name,
                )
            )
        name = chosen_part({path: t.size for path, t in tables.items()}, provenance.options.sheet)
        cells = tables[name].columns(most_rows, lambda _: progress(0.5))
    except RecursionError as error:
        raise Refusal(tr("The JSON is nested too deeply to be a table.")) from error
    typed = (c for each in cells.values() for c in each[:_SAMPLE_ROWS] if isinstance(c, str))
    decimal = provenance.options.decimal or detect_decimal([decimal_votes(typed)], None)
    columns, lists = [], []
    for index, (key, each) in enumerate(cells.items()):
        portion(progress, 1, 2)(index / len(cells))
        if {list, dict} & set(map(type, each)):
            lists.append(index)
            each = [None] * len(each)
        columns.append(_column(key if isinstance(key, str) else "", each, decimal))
    headed = any(column.name for column in columns)
    table = stored_table(with_lists_unread(with_default_roles(columns, headed), lists), provenance)
    parts = list(tables) if name else []
    return read_as(table, parts, sheet=name or None, encoding=encoding, decimal=decimal)


def _within_limits(chunks: Iterator[bytes]) -> list[bytes]:
    """Refuses an oversized file by its punctuation, before any of it is parsed."""
    loaded, rows, cells = [], 0, 0
    for chunk in chunks:
        loaded.append(chunk)
        bare = chunk.translate(None, b" \t\r\n\0")
        rows += max(map(bare.count, (b"},{", b"}{", b"],[")))
        cells += bare.count(b",")
        limits.check_shape(rows, min(cells // max(rows, 1), limits.MOST_COLUMNS))
    return loaded


def _parsed(text: str, progress: Progress) -> Any:
    """The file's value, or a list of them if it has one on each line."""
    objects, commas = text.count("{"), text.count(",")
    # The parser holds up every thread unless it calls back, at objects or else at numbers.
    by_numbers = commas > _REPORT_EVERY * objects
    calls, expected = 0, max(objects + by_numbers * commas, 1)

    def count() -> None:
        nonlocal calls
        calls += 1
        if calls % _REPORT_EVERY == 0:
            progress(min(calls / expected, 1))

    def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        count()
        if len(fields := dict(pairs)) < len(pairs):
            repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise Refusal(
                tr("A record has the key “{name}” twice. Remove one.", name=quoted(repeated))
            )
        return fields

    def real(digits: str) -> float:
        count()
        return float(digits)

    def whole(digits: str) -> int:
        count()
        return int(digits)

    decoder = json.JSONDecoder(
        object_pairs_hook=record,
        parse_float=real if by_numbers else None,
        parse_int=whole if by_numbers else None,
        strict=False,
    )
    values, end = [], 0
    try:
        while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
            value, end = decoder.raw_decode(text, gap.end())
            values.append(value)
    except Refusal:
        raise
    except ValueError as error:
        place = error if isinstance(error, json.JSONDecodeError) else None
        place = place or json.JSONDecodeError("", text, end)
        raise Refusal(
            tr(
                "The JSON is cut short or has a mistake in line {line}, at character {place}. "
                "Correct it there.",
                line=place.lineno,
                place=place.colno,
            )
        ) from error
    return values[0] if len(values) == 1 else values


def _column(name: str, cells: Cells, decimal: str) -> Column:
    if set(map(type, cells)) <= {int, float, type(None)} and not any(
        type(cell) is int and abs(cell) >= _LARGEST_EXACT for cell in cells
    ):
        return Column.of_numbers(name, cells)

    def text(cell: object) -> str:
        if isinstance(cell, float):
            return number_text(cell).replace(".", decimal)
        if isinstance(cell, str):
            # JSON can spell half a character, which no file or label could hold.
            return cell.strip().encode(errors="replace").decode()
        return "" if cell is None else str(cell).lower()

    return settled(Column.of_text(name, map(text, cells)), decimal)
