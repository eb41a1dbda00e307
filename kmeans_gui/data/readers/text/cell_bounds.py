"""Where the lines and cells of a block lie, which pandas does not tell.

pandas keeps a number's value but not its spelling, and cannot tell a comment from a row. The
bounds pick out the few cells and lines that need a closer look, at the speed of NumPy.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from kmeans_gui.data.table.column import Column
from kmeans_gui.data.table.column_types import LONGEST_SPELLING

_LINE_FEED, _QUOTE, _SPACE, _TAB, _ZERO, _MINUS = b'\n" \t0-'
_SMALLEST_POSITIONAL = 1e-4  # Python prints smaller numbers with an exponent.
_SMALLEST_CODE = 1e15
_LOWER_CASE = 0x20
# The first bytes of comments, rules and blanks, among them UTF-8's wide and no-break spaces.
_OPENS_NO_ROW = np.isin(np.arange(256), list(b'"#%/`-=+|:,;\t\n\v\f \x1f\xc2\xe3'))
_LOW_BYTES = np.array([(1 << 8 * count) - 1 for count in range(9)], np.uint64)


class CellBounds(NamedTuple):
    """Cell i is `text[starts[i]:stops[i]]`. Line j has `counts[j]` cells."""

    text: np.ndarray
    starts: np.ndarray
    stops: np.ndarray
    line_ends: np.ndarray
    counts: np.ndarray


def find_bounds(block: bytes, delimiter: str, width: int) -> CellBounds | None:
    """None if a quotation mark is unpaired or in the middle of a cell, as an inch sign is."""
    text = np.frombuffer(block, np.uint8)
    between = text == _LINE_FEED
    feeds = int(np.count_nonzero(between))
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
    line_ends = marks[width - 1 :: width]
    if delimiter != " " and len(marks) == feeds * width and (text[line_ends] == _LINE_FEED).all():
        return CellBounds(text, starts, marks, line_ends, np.broadcast_to(width, feeds))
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


def line_offsets(block: bytes, bounds: CellBounds) -> np.ndarray:
    """How many lines of text lie above each record, which may take up several."""
    if b'"' not in block:
        return np.arange(len(bounds.line_ends), dtype=np.int32)
    feeds = np.flatnonzero(bounds.text == _LINE_FEED)
    return np.append(0, np.searchsorted(feeds, bounds.line_ends[:-1]) + 1)


def doubtful_lines(bounds: CellBounds, width: int) -> np.ndarray:
    """Which lines may be no row: the ragged, the empty, comments and rules."""
    if not len(bounds.starts):
        return np.ones(len(bounds.counts), bool)
    doubtful: np.ndarray = bounds.counts != width
    if doubtful.any():
        first_cells = np.minimum(bounds.counts.cumsum() - bounds.counts, len(bounds.starts) - 1)
        opens, closes = bounds.starts[first_cells], bounds.stops[first_cells]
    else:
        opens, closes = bounds.starts[::width], bounds.stops[::width]
    lines = np.flatnonzero(_OPENS_NO_ROW.take(bounds.text[opens]))
    starts, stops = _trimmed(bounds.text, opens[lines], closes[lines])
    lead = bounds.text.take(starts + (bounds.text.take(starts) == _MINUS))
    doubtful[lines] |= (starts == stops) | _OPENS_NO_ROW.take(lead)
    return doubtful


def spelt_cells(
    block: bytes, bounds: CellBounds, numbers: Mapping[int, np.ndarray], decimal: str
) -> Iterator[tuple[int, np.ndarray, Column]]:
    """For each column in `numbers`: its place, the rows of its specially spelt cells, and those.

    Those would not print from their values as they were typed: NA, 1.50, 007, +2, 1e3.
    """
    text, width = bounds.text, int(bounds.counts[0])
    has_exponent = np.zeros(len(bounds.starts), bool)
    if b"e" in block or b"E" in block:
        letters = np.flatnonzero(text | _LOWER_CASE == ord("e"))
        has_exponent[np.searchsorted(bounds.stops, letters[text[letters - 1] <= ord("9")])] = True
    # Most cells begin and end with 1 to 9, and need no more thought.
    # Moved along by one byte, the text has each cell's last byte at its stop.
    moved = np.frombuffer(b"".join([b"\n", block, bytes(LONGEST_SPELLING)]), np.uint8)
    unusual = _opens_oddly(moved[1:], bounds.starts, decimal)
    unusual |= _not_1_to_9(moved.take(bounds.stops))
    unusual |= has_exponent
    by_column = unusual.reshape(-1, width).T.copy()
    for place, values in numbers.items():
        if not -_SMALLEST_CODE < values.min() <= values.max() < _SMALLEST_CODE:
            by_column[place] |= np.abs(values) >= _SMALLEST_CODE
        rows = np.flatnonzero(by_column[place])
        cells, sizes = rows * width + place, np.abs(values[rows])
        starts, stops = _trimmed(text, bounds.starts[cells], bounds.stops[cells])
        lengths = stops - starts
        first = starts + (text.take(starts) == _MINUS)
        lead = text.take(first)
        is_fraction = (lead == _ZERO) & (text.take(first + 1, mode="clip") == ord(decimal))
        spelt = (_not_1_to_9(lead) & ~is_fraction) | (sizes >= _SMALLEST_CODE)
        if values.dtype.kind == "f":
            padded = _not_1_to_9(text.take(stops - 1)) | (sizes < _SMALLEST_POSITIONAL)
            spelt |= (padded | has_exponent[cells]) & (lengths <= LONGEST_SPELLING)
        spelt &= lengths > (lead == _ZERO)  # Neither a blank nor a lone 0.
        yield place, rows[spelt], _cells_between(moved[1:], starts[spelt], stops[spelt])


def _opens_oddly(text: np.ndarray, starts: np.ndarray, decimal: str) -> np.ndarray:
    """Which cells begin otherwise than 5, -5, 0.5 and -0.5 do."""
    lead = text.take(starts)
    odd = _not_1_to_9(lead)
    cells = np.flatnonzero(odd)
    first = starts.take(cells) + (lead.take(cells) == _MINUS)
    lead = text.take(first)
    is_fraction = (lead == _ZERO) & (text[1:].take(first) == ord(decimal))
    odd[cells] = _not_1_to_9(lead) & ~(is_fraction & (text[2:].take(first) != _ZERO))
    return odd


def _cells_between(padded_text: np.ndarray, starts: np.ndarray, stops: np.ndarray) -> Column:
    """Short cells are told apart as two integers each, so that only distinct ones become text."""
    import pandas as pd

    lengths = stops - starts
    if not len(starts) or lengths.max() > LONGEST_SPELLING:
        spans = zip(starts.tolist(), stops.tolist(), strict=True)
        return Column.of_text(
            "", [padded_text[start:stop].tobytes().decode() for start, stop in spans]
        )
    eights = np.ndarray(len(padded_text) - 7, "<u8", padded_text, strides=(1,))
    halves = np.zeros((len(starts), 2), "<u8")
    halves[:, 0] = eights[starts] & _LOW_BYTES[np.minimum(lengths, 8)]
    codes = pd.factorize(halves[:, 0])[0]
    if lengths.max() > 8:
        halves[:, 1] = eights[starts + 8] & _LOW_BYTES[np.maximum(lengths - 8, 0)]
        codes = pd.factorize(codes * len(starts) + pd.factorize(halves[:, 1])[0])[0]
    examples = np.empty(codes.max() + 1, np.intp)
    examples[codes] = np.arange(len(codes))
    words = b"\n".join(halves[examples].view("S16").ravel().tolist()).decode().split("\n")
    return Column.of_codes("", codes, words)


def _not_1_to_9(characters: np.ndarray) -> np.ndarray:
    others: np.ndarray = characters - ord("1") > 8  # Unsigned bytes wrap around below "1".
    return others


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
