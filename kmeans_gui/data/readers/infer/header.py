"""Where the header and the rows are, among titles, comments, units and footnotes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from kmeans_gui.data.read_options import Ambiguous, ReadOptions
from kmeans_gui.data.readers.infer.header_rows import NO_VALUE, alike, header_span, joined_names
from kmeans_gui.data.readers.infer.transposing import check_width
from kmeans_gui.data.readers.records import COMMENT_MARK, Record, split_records
from kmeans_gui.data.skipped_lines import SkippedLine, SkipReason
from kmeans_gui.data.table.number_syntax import is_code, is_gap, is_number, loose_number
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import quoted
from kmeans_gui.i18n.messages import tr

LONGEST_FOOTER = 10

_SAMPLE_RECORDS = 200
_SAMPLE_CELLS = 20_000
_YEARS = range(1900, 2101)
_R_SEPARATORS = (" ", "\t")
_TEXT_UNITS = ("text", "date", "n/a", "yyyy-mm-dd", "hh:mm", "hh:mm:ss")
_COLON = re.compile("[:：]")
_DASH = re.compile(r"[-–—]+")
_SYMBOL = (
    r"(?:[kMGcmµμun]?(?:m|g|s|[lL]|mol|Wh?|Hz|V|J|N)|[hkM]?Pa|m?bar|mA|K|°[CF]?|[℃℉%‰$€£¥]|h|min"
    r"|mmHg|d[BlL]|pp[mb]|[br]pm|k?cal|ha|in|ft|lbs?|mph|deg|(?:sec|day|year|yr)s?|USD|EUR)[23²³]?"
)
_UNIT = re.compile(
    rf"[(\[（].*[)\]）]|{_SYMBOL}(?:[/·*]{_SYMBOL})*|{_DASH.pattern}|[Uu]nits?|[单單]位"
    r"|[万萬亿億]?[元人吨噸]|[岁歲年天分个個]|[厘毫千]?[米克]|公[斤里分]|"
)


@dataclass(frozen=True)
class Layout:
    """`header` is a line number or 0. Rows begin at record `start`, after those `skipped`."""

    names: list[str]
    header: int
    header_rows: int
    start: int
    numeric: list[int]
    skipped: list[SkippedLine]

    @property
    def width(self) -> int:
        return len(self.names)

    def without_footer(
        self, records: Sequence[Record]
    ) -> tuple[Sequence[Record], list[SkippedLine]]:
        """The records above the notes at the end, and those notes."""
        end = len(records)
        while end > max(1, len(records) - LONGEST_FOOTER):
            record, above = records[end - 1], records[end - 2]
            lone = record.filled == 1 and self.width > 1
            numbers, words = _tally(record.cells, self.numeric)
            apart = record.line > above.line + 1 and "\n" not in "".join(above.cells)
            prose = len(record.cells) != self.width and words > numbers
            sentence = _COLON.search(record.cells[0]) or (words and " " in record.cells[0])
            note = lone and not numbers and (apart or sentence)
            if not (prose or note):
                break
            end -= 1
        return records[:end], _skipped(records[end:], self.width, SkipReason.NOTE)


def find_layout(records: Sequence[Record], options: ReadOptions) -> Layout:
    """`options` has the separator as resolved, and the header and decimal mark as given."""
    if not records:
        raise no_rows()
    check_width(len(records[-1].cells), len(records))
    below = [record for record in records if record.line > (options.header or 0)]
    sample = [record for record in below if not COMMENT_MARK.match(record.raw)] or below
    most = max(20, min(_SAMPLE_RECORDS, _SAMPLE_CELLS // len(records[-1].cells)))
    width, numeric = _shape(sample[:most], options.separator)
    check_width(width, len(records))
    if options.header is None:
        # Rows may end with a separator that the header lacks.
        spare = not any(any(record.cells[width - 1 :]) for record in sample[:most])
        header = _find_header(records, width, numeric, options, fewest=width - spare)
    else:
        header = _record_at(records, options.header) if options.header else None
    if header is None and options.header is None and options.header_rows:
        header = next((r for r in records if not _is_title(r, width, numeric)), None)
    if header is None:
        start = next((i for i, r in enumerate(records) if not _is_title(r, width, numeric)), 0)
        if options.separator == "," and not options.decimal:
            _refuse_split_column(records[start:][:_SAMPLE_RECORDS])
        titles = _skipped(records[:start], width, SkipReason.TITLE)
        return Layout([""] * width, 0, 0, start, numeric, titles)
    first = records.index(header)
    if options.header or options.separator == " ":
        start = first + (options.header_rows or 1)
    else:
        first, start = header_span(
            records, first, width, numeric, options.header_rows, lambda r: _is_units(r, numeric)
        )
    rows = [_names(record, width, options.separator) for record in records[first:start]]
    names = joined_names(rows)
    by_r = options.separator in _R_SEPARATORS
    if len(names) == width - 1 and _has_row_names(sample[-2:], width, any_order=by_r):
        names = ["", *names]
    skipped = _skipped(records[:first], width, SkipReason.TITLE)
    if start < len(records) and _is_units(records[start], numeric):
        skipped.append(records[start].skipped(SkipReason.UNITS))
        start += 1
    names += [""] * (width - len(names))
    return Layout(names, records[first].line, len(rows), start, numeric, skipped)


def _skipped(records: Sequence[Record], width: int, reason: SkipReason) -> list[SkippedLine]:
    return [r.skipped(SkipReason.COMMENT if r.is_comment(width) else reason) for r in records]


def no_rows() -> Refusal:
    return Refusal(tr("There are no rows of data: the table is empty. Choose another."))


def _shape(sample: Sequence[Record], separator: str | None) -> tuple[int, list[int]]:
    """The usual number of cells in a row, and the columns in which they are numbers."""
    with_numbers = [record for record in sample if any(map(is_number, record.cells))]
    rows = with_numbers if 4 * len(with_numbers) >= len(sample) else sample
    lengths = Counter(len(record.cells) for record in rows)
    width = max(lengths, key=lambda length: (lengths[length], length), default=1)
    if separator == " ":
        narrowest = min(lengths, default=1)
        if all(len(record.aligned(narrowest)) == narrowest for record in rows):
            width = narrowest
    cells = [record.aligned(width) if separator == " " else record.cells for record in rows]
    tallies = [_tally([row[i] for row in cells if i < len(row)]) for i in range(width)]
    return width, [i for i, (numbers, words) in enumerate(tallies) if numbers >= max(words, 1)]


def _tally(cells: Sequence[str], places: Sequence[int] | None = None) -> tuple[int, int]:
    """How many of the cells at `places` are numbers, and how many are words."""
    chosen = cells if places is None else [cells[i] for i in places if i < len(cells)]
    numbers = sum(map(is_number, chosen))
    return numbers, len(chosen) - numbers - sum(map(is_gap, chosen))


def _is_title(record: Record, width: int, numeric: list[int]) -> bool:
    numbers, words = _tally(record.cells)
    misshapen = len(record.cells) != width or (record.filled == 1 and width > 1)
    prose = width == 1 and bool(numeric) and len(record.raw.split()) > 2
    return record.is_comment(width) or (words >= max(numbers, 1) and (misshapen or prose))


def _record_at(records: Sequence[Record], line: int) -> Record:
    for record in records:
        if record.line == line:
            return record
    message = tr("Line {line} holds no header. Choose another line, or 0 for none.", line=line)
    raise Ambiguous(message, "header", [0, *(record.line for record in records[:3])])


def _find_header(
    records: Sequence[Record], width: int, numeric: list[int], options: ReadOptions, fewest: int
) -> Record | None:
    if _has_blank_corner(records, width, numeric):
        return records[0]
    if not numeric:
        return _header_of_words(records, width, options.separator)
    header, last_above = None, None
    for index, record in enumerate(records[:1000]):
        names = _names(record, width, options.separator)
        indexed = len(names) == width - 1 and _has_row_names(records[index + 1 :][:2], width)
        names = ["", *names] if indexed else names
        numbers, words = _tally(names, numeric)
        whole = len(record.cells) == width and not record.is_comment(width)
        if whole and numbers and not header and _is_numbered_header(records[index:][:20], numeric):
            return record
        if whole and numbers and not words and not _is_title(record, width, numeric):
            break
        fits = fewest <= len(names) <= width or (len(names) > width and options.separator != " ")
        named = len(names) - names.count("")
        wide = 2 * words >= len(numeric) and (named > 1 or len(numeric) == 1 or indexed)
        if fits and wide and words > numbers and _outranks(record, header, numeric, width, options):
            header = record
        last_above = record
    if header is None and last_above is not None:
        _refuse_narrow_header(last_above, records, width, options)
    return header


def _has_blank_corner(records: Sequence[Record], width: int, numeric: list[int]) -> bool:
    """Whether the first line names all columns but that of the row names, as R and pandas do."""
    first, *rows = records[:20]
    if not rows or first.cells[0] or not first.filled == len(first.cells) - 1 == width - 1:
        return False
    labels = {row.cells[0] for row in rows} - {""}
    below_is_row = not numeric or _tally(rows[0].cells, numeric)[0] > 0
    named = first.raw.startswith('""') or not any(map(is_number, first.cells))
    return len(labels) >= 0.9 * len(rows) and below_is_row and named


def _outranks(
    record: Record, earlier: Record | None, numeric: list[int], width: int, options: ReadOptions
) -> bool:
    """Whether `record` is the header and `earlier` a title, or else a row with stray words."""
    if earlier is None:
        return True
    if record.is_comment(width):
        return earlier.is_comment(width)
    if _is_units(record, numeric) and not earlier.is_comment(width):
        return False
    if (
        earlier.is_comment(width)
        or record.filled > earlier.filled
        or record.line > earlier.line + 1
    ):
        return True
    # A title has as many cells as a header only if its own spaces or commas split it.
    split = options.separator == " " or (", " in earlier.raw and ", " not in record.raw)
    translated = not "".join(earlier.cells).isascii() and "".join(record.cells).isascii()
    names = {record.cells[i] for i in numeric if i < len(record.cells)}
    sound = not split and len(set(earlier.cells)) == len(earlier.cells)
    if any(map(NO_VALUE.fullmatch, names)) or (sound and len(numeric) < width and not translated):
        return False
    # A header's names all differ, so a line such as "late, late" is a row.
    all_words = _tally(record.cells, numeric)[1] == len(names) == len(numeric) > 1
    return all_words or len(earlier.cells[0].split()) > 2


def _is_units(record: Record, numeric: list[int]) -> bool:
    """Units or dashes stand over the numbers. A line with a name is a row."""
    cells = [record.cells[i] for i in numeric if i < len(record.cells)]
    stated = not all(map(is_gap, cells)) or (
        any(cells) and all(map(_DASH.fullmatch, filter(None, cells)))
    )
    named = any(not (_UNIT.fullmatch(cell) or cell.lower() in _TEXT_UNITS) for cell in record.cells)
    return bool(cells) and stated and not named


def _header_of_words(records: Sequence[Record], width: int, separator: str | None) -> Record | None:
    """In a table without numbers, a header's words do not recur below it."""
    rows = [
        record
        for record in records[:_SAMPLE_RECORDS]
        if not _is_title(record, width, []) or (separator != " " and len(record.cells) > width)
    ]
    if not rows:
        return None
    first, *rest = rows
    recurring = sum(
        any(row.cells[i : i + 1] == [cell] for row in rest) for i, cell in enumerate(first.cells)
    )
    return first if 2 * recurring < width else None


def _refuse_narrow_header(
    record: Record, records: Sequence[Record], width: int, options: ReadOptions
) -> None:
    """Too few names right above the rows may be a title, or mean that numbers were split."""
    rows = records[records.index(record) + 1 :][:_SAMPLE_RECORDS]
    if not rows or record.is_comment(width) or rows[0].line > record.line + 1:
        return
    commas = options.separator == "," and not options.decimal
    by_r = options.separator in _R_SEPARATORS and record.filled == width - 1 > 1
    indexed = by_r and _has_row_names(rows, width, any_order=True)
    prose = ", " in record.raw or len(record.cells[0].split()) > 2
    if prose or len(record.cells) >= width or not (commas or indexed):
        return
    if record.filled > 1:
        raise Ambiguous(
            tr(
                "Line {line} has {count} names, but the rows have {width} cells. "
                "Say whether it is the header, or save the file with another separator.",
                line=record.line,
                count=len(record.cells),
                width=width,
            ),
            "header",
            (record.line, 0),
        )
    _refuse_split_column(rows, named_once=True)


def _refuse_split_column(rows: Sequence[Record], named_once: bool = False) -> None:
    """Lines like 1,75 are two columns. Asks if they have one name, or include 2 or 1,05."""
    odd = named_once or any(len(row.cells) == 1 or is_code(row.cells[-1]) for row in rows)
    if odd and all(is_number(row.raw) for row in rows):
        raise Ambiguous(
            tr(
                "“{cell}” may be one number with a decimal comma, or two numbers. "
                "Choose the decimal mark.",
                cell=quoted(next((row.raw for row in rows if "," in row.raw), rows[0].raw)),
            ),
            "decimal",
            (",", "."),
        )


def _names(record: Record, width: int, separator: str | None) -> list[str]:
    """The record's cells as names; NumPy and gnuplot write theirs as a comment."""
    mark = COMMENT_MARK.match(record.raw)
    own = mark and any(cell.startswith(mark[0]) for cell in record.cells[1:])  # "% yes,% no"
    if mark and not own and (len(record.cells) != width or record.raw[mark.end() :][:1] == " "):
        record = next(split_records(record.raw[mark.end() :].replace('"', ""), separator), record)
    names = list(record.aligned(width) if separator == " " else record.cells)
    while len(names) > width and not names[-1]:
        names.pop()
    return names


def _has_row_names(rows: Sequence[Record], width: int, any_order: bool = False) -> bool:
    """Whether rows begin with a name or a number of their own, for which R writes no header."""
    whole = [cells for row in rows if len(cells := row.aligned(width)) == width and cells[-1]]
    firsts = [cells[0] for cells in whole]
    if not 2 <= len(set(firsts)) == len(firsts):
        return False
    in_quotes = rows[0].raw.startswith('"')
    if width < 3 and not in_quotes:
        return False
    if all(first.isdecimal() for first in firsts):
        return any_order or in_quotes or float(firsts[1]) == float(firsts[0]) + 1
    return not any(map(is_number, firsts))


def _is_numbered_header(records: Sequence[Record], numeric: list[int]) -> bool:
    """Whether the first record names the columns by years, wavelengths, months or 0, 1, 2.

    Raises `Ambiguous` if it could equally be a row.
    """
    first, *rest = records
    places = [i for i in numeric if is_number(first.cells[i])]
    values = _ordered(first, places)
    rest = [row for row in rest if len(row.cells) == len(first.cells)]
    if not values or not rest:
        return False
    cells = [row.cells[i] for row in rest for i in places if is_number(row.cells[i])]
    below = [float(loose_number(cell) or 0) for cell in cells]
    fractions = not any(map(str.isdecimal, cells))
    even = len({b - a for a, b in pairwise(values)}) == 1
    if all(value in _YEARS for value in values):
        if even and (len(values) > 2 or abs(values[0] - values[1]) == 1):
            return not all(_YEARS[0] <= value <= _YEARS[-1] for value in below)
        return not any(cell.isdecimal() and len(cell) == 4 for cell in rest[0].cells[1:])
    label = first.cells[0]
    if values[0] > values[1] or any(
        not is_gap(first.cells[i]) for i in numeric[1:] if i not in places
    ):
        return False
    if is_number(label):
        return values == list(range(len(values))) and fractions and len(rest) >= 10
    if 0 in numeric:
        return True
    labels = [row.cells[0] for row in rest]
    if not (even and below) or alike(label, labels[0]):
        return False
    outside = sum(not min(below) <= value <= max(below) for value in values)
    apart = len(values) > 2 and 2 * outside > len(values)
    odd_label = len(labels) > 2 and all(alike(labels[0], other) for other in labels)
    if apart and fractions:
        return True
    if apart or odd_label:
        raise Ambiguous(
            tr("Line {line} may be a header of numbers, or a row. Say which.", line=first.line),
            "header",
            (first.line, 0),
        )
    return False


def _ordered(record: Record, places: list[int]) -> list[int]:
    """The cells at `places` if they are several whole numbers that rise or fall; else none."""
    cells = [record.cells[i] for i in places]
    if not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return []
    values = [int(cell) for cell in cells]
    ways = {(b > a) - (b < a) for a, b in pairwise(values)}
    return values if ways in ({1}, {-1}) else []
