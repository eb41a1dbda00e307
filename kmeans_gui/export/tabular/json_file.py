"""Everything as one JSON document: the printed summary, the settings and the tables."""

import json
from itertools import islice
from typing import BinaryIO

import numpy as np

from kmeans_gui import __version__
from kmeans_gui.data.table.column import Column
from kmeans_gui.export.console import result_record, sweep_record
from kmeans_gui.export.report.facts import distance_name
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.table_catalogue import TABLES, tables_of
from kmeans_gui.progress import Progress, portion

_BATCH = 20_000
"""Pieces of text in one write. The encoder gives about one for each cell."""


def write_json(snapshot: ExportSnapshot, file: BinaryIO, progress: Progress) -> None:
    sweep = snapshot.swept(portion(progress, 0, 2))
    names, gathering = tables_of(snapshot), portion(progress, 5, 10)
    record = sweep_record(sweep)
    if snapshot.result:
        record = result_record(snapshot.result) | {"sweep": record}
    settings = vars(snapshot.settings) | {"distance": distance_name(snapshot)}
    if snapshot.result and snapshot.result.start_function:
        settings |= {"init": "function", "centres": None}
    record |= {"settings": settings, "version": __version__}

    tables = {
        name: TABLES[name].table(snapshot, portion(gathering, done, len(names)))
        for done, name in enumerate(names)
    }
    record["tables"] = {
        name: {column.name: column for column in table.columns} for name, table in tables.items()
    }
    cells = sum(table.rows * len(table.columns) for table in tables.values())
    # Unlike `dumps`, `iterencode` can be cancelled, and lets the window's thread run meanwhile.
    encoder = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_plain)
    pieces, done = encoder.iterencode(record), 0
    while batch := "".join(islice(pieces, _BATCH)):
        progress(0.6 + 0.4 * min(done / cells, 1))
        file.write(batch.encode(errors="replace"))
        done += _BATCH
    file.write(b"\n")


def _plain(value: Column | np.generic) -> object:
    """A column becomes a list only when its turn comes, so one at a time is in memory."""
    if isinstance(value, np.generic):
        return value.item()
    numbers = value.numbers
    cells = numbers.astype(object)
    whole = (numbers == numbers.round()) & (np.abs(numbers) < 1e15)
    cells[whole] = numbers[whole].astype(np.int64)
    worded = ~np.isfinite(numbers)
    words = np.array([*value.words, None], object)  # NO_WORD picks the last.
    cells[worded] = words[value.word_codes[worded]]
    return cells.tolist()
