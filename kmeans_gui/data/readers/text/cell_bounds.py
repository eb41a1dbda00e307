"""Where the lines and cells of a block lie, which pandas does not tell.

pandas keeps a number's value but not its spelling, and cannot tell a comment from a row. The
bounds pick out the few cells and lines that need a closer look, at the speed of NumPy.
"""

from typing import NamedTuple

import numpy as np

from kmeans_gui.data.readers.infer.column_types import LONGEST_SPELLING

_LINE_FEED, _QUOTE, _SPACE, _TAB, _ZERO, _MINUS = b'\n" \t0-'
_SMALLEST_POSITIONAL = 1e-4  # Python prints smaller numbers with an exponent.
_SMALLEST_CODE = 1e15
# The first bytes of comments, rules and blanks, among them UTF-8's wide and no-break spaces.
_OPENS_NO_ROW = np.isin(np.arange(256), list(b"#%/`-=+|:,;\t\n\v\f \x1f\xc2\xe3"))


class CellBounds(NamedTuple):
    """Cell i is `text[starts[i]:stops[i]]`. Line j has `counts[j]` cells."""

    text: np.ndarray
    starts: np.ndarray
    stops: np.ndarray
    line_ends: np.ndarray
    counts: np.ndarray


def find_bounds(block: bytes, delimiter: str) -> CellBounds | None:
    """None if a quotation mark is unpaired or in the middle of a cell, as an inch sign is."""
    text = np.frombuffer(block, np.uint8)
    between = text == _LINE_FEED
    between |= text == ord(delimiter)
    if delimiter == " ":
        between |= text == _TAB
    if b'"' in block:
        is_quote = text == _QUOTE
        quotes = np.flatnonzero(is_quote)
        before = quotes[::2] - 1
        if len(quotes) % 2 or not _open_cells(text, between, before):
            return None
        inside = np.logical_xor.accumulate(is_quote)
        between &= ~inside
    marks = np.flatnonzero(between)
    starts = np.empty_like(marks)
    starts[0] = 0
    np.add(marks[:-1], 1, out=starts[1:])
    last_cells = np.flatnonzero(text.take(marks) == _LINE_FEED)
    line_ends = marks[last_cells]
    if delimiter == " ":  # A run of spaces is one separator.
        filled = starts < marks
        starts, marks, last_cells = starts[filled], marks[filled], filled.cumsum()[last_cells] - 1
    return CellBounds(text, starts, marks, line_ends, np.diff(last_cells, prepend=-1))


def _open_cells(text: np.ndarray, between: np.ndarray, before: np.ndarray) -> bool:
    """Whether the quotation mark after each of `before` opens a cell, or doubles another."""
    before = before[text[before] != _QUOTE]
    while (padded := (text[before] == _SPACE) & ~between[before]).any():
        before = before - padded
    return bool(between[before].all())


def doubtful_lines(bounds: CellBounds, width: int) -> np.ndarray:
    """Which lines may be no row: the ragged, the empty, comments and rules."""
    if not len(bounds.starts):
        return np.ones(len(bounds.counts), bool)
    first_cells = np.minimum(bounds.counts.cumsum() - bounds.counts, len(bounds.starts) - 1)
    starts, stops = _trimmed(bounds.text, bounds.starts[first_cells], bounds.stops[first_cells])
    lead = bounds.text.take(starts)
    lead = bounds.text.take(starts + (lead == _MINUS))
    doubtful: np.ndarray = (bounds.counts != width) | (starts == stops) | _OPENS_NO_ROW.take(lead)
    return doubtful


def spelt_cells(
    block: bytes, bounds: CellBounds, place: int, values: np.ndarray, decimal: str
) -> tuple[np.ndarray, list[str]]:
    """The rows and texts of a column's cells that `values` may not print as they were typed.

    Those are gaps such as NA, and numbers such as 1.50, 007, +2 and 1e3.
    """
    text, width = bounds.text, int(bounds.counts[0])
    starts, stops = bounds.starts[place::width].copy(), bounds.stops[place::width].copy()
    if b" " in block or b'"' in block or b"\t" in block:
        starts, stops = _trimmed(text, starts, stops)
    lengths, sizes = stops - starts, np.abs(values)
    first = starts + (text.take(starts) == _MINUS)
    lead = text.take(first)
    odd = lead - (_ZERO + 1) > 8  # Bytes wrap around, so this is all but 1 to 9.
    zeros = np.flatnonzero(lead == _ZERO)
    odd[zeros] = (text.take(first[zeros] + 1) != ord(decimal)) & (lengths[zeros] > 1)
    if values.dtype.kind == "f":
        last = text.take(stops - 1)
        padded = (last - (_ZERO + 1) > 8) & (lengths > 1)
        padded |= (sizes < _SMALLEST_POSITIONAL) & (lengths > 1)
        if b"e" in block or b"E" in block:
            for back in range(2, 6):
                padded |= (text.take(stops - back, mode="clip") | 32 == ord("e")) & (lengths > back)
        odd |= padded & (lengths <= LONGEST_SPELLING)
    rows = np.flatnonzero((odd | (sizes >= _SMALLEST_CODE)) & (lengths > 0))
    spans = zip(starts[rows].tolist(), stops[rows].tolist(), strict=True)
    return rows, [block[start:stop].decode() for start, stop in spans]


def _trimmed(
    text: np.ndarray, starts: np.ndarray, stops: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The bounds without the spaces and quotation marks around each cell."""

    def is_padding(places: np.ndarray) -> np.ndarray:
        found = text.take(places)
        padding: np.ndarray = (found == _SPACE) | (found == _QUOTE) | (found == _TAB)
        return padding

    while (step := is_padding(starts)).any() and (step := step & (starts < stops)).any():
        starts = starts + step
    while (step := is_padding(stops - 1)).any() and (step := step & (starts < stops)).any():
        stops = stops - step
    return starts, stops
