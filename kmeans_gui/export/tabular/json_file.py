"""Everything as one JSON document: the printed summary, the settings and the tables."""

import json
import math
from collections.abc import Iterator
from typing import Any, BinaryIO

import numpy as np

from kmeans_gui import __version__
from kmeans_gui.data.table.column import NO_WORD, Column
from kmeans_gui.export.console import result_record, sweep_record
from kmeans_gui.export.report.facts import distance_name
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.tabular.table_catalogue import TABLES, tables_of
from kmeans_gui.progress import Progress, portion
from kmeans_gui.tables.display_table import DisplayTable

_BLOCK = 20_000


def write_json(snapshot: ExportSnapshot, file: BinaryIO, progress: Progress) -> None:
    sweep = snapshot.swept(portion(progress, 0, 2))
    names, writing = tables_of(snapshot), portion(progress, 1, 2)
    record = sweep_record(sweep)
    if snapshot.result:
        record = result_record(snapshot.result) | {"sweep": record}
    settings = vars(snapshot.settings) | {"distance": distance_name(snapshot)}
    if snapshot.result and snapshot.result.start_function:
        settings |= {"init": "function", "centres": None}
    record |= {"settings": settings, "version": __version__}

    def put(text: str) -> None:
        file.write(text.encode(errors="replace"))

    # The tables go out in blocks, so that a large one can be cancelled and takes little memory.
    put(_dumps(record)[:-1] + ',\n"tables": {')
    for done, name in enumerate(names):
        part = portion(writing, done, len(names))
        put(f'{"," if done else ""}\n"{name}": ')
        for text in _table(TABLES[name](snapshot, portion(part, 0, 2)), portion(part, 1, 2)):
            put(text)
    put("}}\n")


def _table(table: DisplayTable, progress: Progress) -> Iterator[str]:
    """An object with a list for each column."""
    for index, column in enumerate(table.columns):
        yield f"{',' if index else '{'}\n {_dumps(column.name)}: ["
        for start in range(0, table.rows, _BLOCK):
            progress((index + start / table.rows) / len(table.columns))
            cells = _cells(column, slice(start, start + _BLOCK))
            yield (", " if start else "") + _dumps(cells)[1:-1]
        yield "]"
    yield "}"


def _cells(column: Column, rows: slice) -> list[Any]:
    def cell(code: int, value: float) -> Any:
        if math.isfinite(value):
            return int(value) if value.is_integer() and abs(value) < 1e15 else value
        return None if code == NO_WORD else column.words[code]

    return list(map(cell, column.word_codes[rows].tolist(), column.numbers[rows].tolist()))


def _dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, default=np.generic.item)
