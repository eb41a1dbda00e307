"""Exporting a million rows, against pandas and a plain matplotlib scatter."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import xlsxwriter
from matplotlib.figure import Figure

from benchmarks.timing import Row, best_time
from kmeans_gui import cluster, save
from kmeans_gui.clustering.result import Result
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.table_catalogue import TABLES
from kmeans_gui.progress import unwatched

_ROWS, _K = 1_000_000, 8


def rows() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    points = rng.uniform(0, 100, (_K, 2))[rng.integers(_K, size=_ROWS)]
    points += rng.normal(0, 4, points.shape)
    result = cluster(points, _K, "kmeans++")
    with TemporaryDirectory() as folder:
        yield _csv(result, Path(folder, "rows.csv"))
        yield _png(result, points, Path(folder, "scatter.png"))
        yield from _xlsx(cluster(points[:50_000], _K, "kmeans++"), Path(folder, "rows.xlsx"))


def _csv(result: Result, path: Path) -> Row:
    def ours() -> None:
        # A fresh result, so that the distances and the silhouettes are part of our time.
        save(Result.at(result.prepared, result.settings, result.history, result.index), path)

    sheet = TABLES["points"].table(ExportSnapshot.of(result), unwatched)
    frame = pd.DataFrame({column.name: column.numbers for column in sheet.columns})
    frame = frame.astype({"cluster": int})
    peer = best_time(lambda: frame.to_csv(path, index=False), patience=8)
    note = "ours also computes the distances and silhouettes"
    return Row("CSV, 1,000,000 rows", best_time(ours, patience=8), peer, "to_csv", 1.0, note)


def _xlsx(result: Result, path: Path) -> Iterator[Row]:
    """Both sides write through XlsxWriter, so its time for the bare cells bounds the ratio."""
    save(result, path.with_suffix(".csv"))
    frame = pd.read_csv(path.with_suffix(".csv"))

    def bare_cells() -> None:
        with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
            sheet = book.add_worksheet()
            for row, cells in enumerate(frame.itertuples(index=False)):
                sheet.write_row(row, 0, cells)

    peer = best_time(lambda: frame.to_excel(path, index=False))
    note = f"XlsxWriter alone, with no formats, reaches {peer / best_time(bare_cells):.1f}×"
    yield Row("XLSX, 50,000 rows", best_time(lambda: save(result, path)), peer, "to_excel", 2, note)


def _png(result: Result, points: np.ndarray, path: Path) -> Row:
    def plain() -> None:
        figure = Figure(FigureStyle().inches, FigureStyle().dpi)
        figure.add_subplot().scatter(*points.T, c=result.labels, s=1, linewidths=0)
        figure.savefig(path)

    ours = best_time(lambda: save(result, path))
    return Row("Scatter PNG, 1,000,000 points", ours, best_time(plain), "matplotlib scatter", 5.0)
