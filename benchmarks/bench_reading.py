"""Reading large CSV files, against bare `pandas.read_csv` that is told their dialect."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.timing import Row, best_time
from kmeans_gui.data.readers.reader_registry import read_table

ROWS = 1_000_000


def rows() -> Iterator[Row]:
    random = np.random.default_rng(0)
    numbers = pd.DataFrame(random.normal(50, 20, (ROWS, 4)).round(4), columns=list("abcd"))
    mixed = numbers.assign(
        id=np.arange(1, ROWS + 1),
        city=random.choice(["Paris", "Köln", "New York"], ROWS),
        d=numbers["d"].mask(random.random(ROWS) < 0.01),
    )
    yield _compare("Read a clean CSV, 1,000,000 × 4", numbers, 2)
    yield _compare("Read it with semicolons and decimal commas", numbers, 2, sep=";", decimal=",")
    yield _compare("Read it with a key, a text column and gaps", mixed, 2.5)
    padded = {"float_format": "%.4f", "lineterminator": "\r\n"}
    yield _compare("Read it with four decimals and Windows line ends", numbers, 3, padded)


def _compare(
    job: str,
    frame: pd.DataFrame,
    slowest: float,
    written: dict[str, Any] | None = None,
    **dialect: Any,
) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        frame.to_csv(path, index=False, **dialect, **(written or {}))
        for column in read_table(path).columns[:4]:
            np.testing.assert_array_equal(column.numbers, frame[column.name])
        ours = best_time(partial(read_table, path), repeats=5)
        peer = best_time(partial(pd.read_csv, path, **dialect), repeats=5)
    return Row(job, ours, peer, "pandas.read_csv", 1 / slowest)
