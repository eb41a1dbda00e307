"""A long table that is computed a page at a time."""

from collections.abc import Callable
from functools import lru_cache

from kmeans_gui.arrays import Rows
from kmeans_gui.tables.display_table import DisplayTable

PAGE_ROWS = 32


class Pages:
    """A table with a row for each of `points`, computed a page at a time as it is looked at."""

    def __init__(self, points: Rows, compute: Callable[[Rows], DisplayTable]) -> None:
        self.points, self.rows = points, len(points)
        self._compute = compute
        self._page = lru_cache(8)(lambda page: compute(points[page * PAGE_ROWS :][:PAGE_ROWS]))
        self._page(0)

    def locate(self, row: int) -> tuple[DisplayTable, int]:
        """The page that holds a row, and the row's place on it."""
        return self._page(row // PAGE_ROWS), row % PAGE_ROWS

    def part(self, rows: Rows) -> DisplayTable:
        return self._compute(self.points[rows])

    def whole(self) -> DisplayTable:
        return self._compute(self.points)
