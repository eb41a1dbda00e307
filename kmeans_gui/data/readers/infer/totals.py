"""Rows that hold the totals or means of other rows, found by their values.

Evidence is counted in digits: a row that matches the sums to four digits in all would do so by
chance about once in 10,000 tables. The few small numbers of an exercise never reach that.
"""

import math
import re
from collections.abc import Sequence

import numpy as np

from kmeans_gui.data.skipped_lines import SkipReason
from kmeans_gui.data.table.column import Column

STRONG = 4.0
"""The digits of agreement on which a total is set aside, whatever it is called."""

_STRONG_MEAN = 5.0
_STRONG_SUBTOTAL = 6.0
_LONG_TABLE = 12
_FEWEST_PARTS = 3
_ROUNDING = 0.005
_END_ROWS = 3
_SAMPLE = 200
_MOST_COLUMNS = 40
_MOST_SEARCHED_ROWS = 5000
_MOST_LABELS = 50_000
# A label only lowers the evidence needed. Other languages are left to the values.
_TOTAL = re.compile(r"(grand|sub-?)?totals?|sum|summe|gesamt|[合总總小][计計和]")
_MEAN = re.compile(r"average|mean|mittelwert|平均[值分数數]?|均值")


@np.errstate(all="ignore")  # Huge numbers are refused by row and column when they are clustered.
def summary_rows(columns: Sequence[Column]) -> dict[int, SkipReason]:
    """The rows that summarise others."""
    numbers = [column.numbers for column in columns if column.is_numeric][:_MOST_COLUMNS]
    if not numbers or len(numbers[0]) < 2:
        return {}
    found = _labelled(columns, numbers)
    searches = [_at_the_end, _grand_total]
    if not all(column.is_numeric and not len(column.stray_rows) for column in columns):
        searches.insert(0, _subtotals)
    for search in searches:
        rows = np.delete(np.arange(len(numbers[0])), list(found)) if found else None
        new = search(numbers if rows is None else [values[rows] for values in numbers])
        found |= {row if rows is None else int(rows[row]): why for row, why in new.items()}
    return found


@np.errstate(all="ignore")
def total_evidence(numbers: Sequence[np.ndarray], row: int) -> float:
    """To how many digits the row holds the sums of the other rows."""
    return _evidence([_sum_digits(values[row], np.delete(values, row)) for values in numbers])


def _labelled(columns: Sequence[Column], numbers: Sequence[np.ndarray]) -> dict[int, SkipReason]:
    """Rows called Total or Average, whose numbers agree with their group or with all rows."""
    count, called = len(numbers[0]), _called(columns)
    if not called or 2 * len(called) > count:
        return {}
    rows = np.array(sorted(called))
    plain = np.ones(count, bool)
    plain[rows] = False
    cells = np.column_stack([values[rows] for values in numbers])
    starts, stops = np.append(0, rows[:-1] + 1), np.append(rows[1:], count)
    is_mean = np.array([called[row] is SkipReason.MEAN for row in rows.tolist()])
    at_an_end = np.isin(plain.cumsum()[rows], (0, plain.sum()))
    agrees = np.zeros(cells.shape, bool)
    for place, values in enumerate(numbers):
        used = plain & np.isfinite(values)
        sums, counts = _running(np.where(used, values, 0)), _running(used)
        value = cells[:, place]
        for start, stop in (starts, rows), (rows, stops), (0, count):
            added, parts = sums[stop] - sums[start], counts[stop] - counts[start]
            near = np.abs(value * np.where(is_mean, parts, 1) - added) <= 0.01 * np.abs(added)
            agrees[:, place] |= near & (parts > 0)
        # An excerpt may keep the whole table's total.
        agrees[:, place] |= ~is_mean & at_an_end & (np.abs(value) >= 0.99 * abs(sums[-1]))
    stated = np.nan_to_num(cells) != 0
    sure = 2 * (agrees & stated).sum(axis=1) > stated.sum(axis=1)
    sure[1:] |= is_mean[1:] & (sure & ~is_mean)[:-1] & (np.diff(rows) == 1)
    for kind in is_mean, ~is_mean:  # Where Average is a grade, a few rows agree by chance.
        sure[kind] &= 2 * sure[kind].sum() >= kind.sum()
    return {row: called[row] for row in rows[sure].tolist()}


def _called(columns: Sequence[Column]) -> dict[int, SkipReason]:
    called: dict[int, SkipReason] = {}
    for column in columns[:3]:
        rows = column.stray_rows if column.is_numeric else np.arange(len(column))
        if len(column.words) > _MOST_LABELS:
            rows = np.union1d(rows[:_SAMPLE], rows[-_SAMPLE:])
        codes = column.word_codes[rows]
        for code in np.flatnonzero(np.bincount(codes + 1)[1:]).tolist():
            label = "".join(column.words[code].lower().split()).rstrip(":：")
            if (total := _TOTAL.fullmatch(label)) or _MEAN.fullmatch(label):
                reason = SkipReason.TOTAL if total else SkipReason.MEAN
                called |= dict.fromkeys(rows[codes == code].tolist(), reason)
    return called


def _at_the_end(numbers: Sequence[np.ndarray]) -> dict[int, SkipReason]:
    """Last rows that are each the sums or the means of all above them."""
    count = len(numbers[0])
    for end in range(max(count - _END_ROWS, _FEWEST_PARTS), count):
        found = {}
        for row in range(end, count):
            pairs = [(values[row], values[:end]) for values in numbers]
            if _evidence([_sum_digits(*pair) for pair in pairs]) >= STRONG:
                found[row] = SkipReason.TOTAL
            elif _mean_digits(pairs) >= (_STRONG_MEAN if end == count - 1 else STRONG):
                found[row] = SkipReason.MEAN
            else:
                break
        else:
            return found
    return {}


def _grand_total(numbers: Sequence[np.ndarray]) -> dict[int, SkipReason]:
    """The one row, in any place, that is the sum of all the others."""
    count, candidates = len(numbers[0]), set()
    for values in numbers:
        half = _sum(values) / 2
        extreme = (np.fmax if half > 0 else np.fmin).reduce(values)
        if abs(extreme - half) <= _ROUNDING * abs(half):
            candidates.add(int(np.argmax(values == extreme)))
    # One row that is half of a long column is telling in itself.
    needed = STRONG - (count > _LONG_TABLE)
    return {row: SkipReason.TOTAL for row in candidates if total_evidence(numbers, row) >= needed}


def _subtotals(numbers: Sequence[np.ndarray]) -> dict[int, SkipReason]:
    """Rows that are each the sum of a run of rows just above them, or each of one just below."""
    count = len(numbers[0])
    if len(numbers) < 2 or not 5 < count <= _MOST_SEARCHED_ROWS:
        return {}
    table = np.nan_to_num(np.column_stack(numbers), posinf=0, neginf=0)
    steps = np.array([_step(values) for values in table.T])
    for order in np.arange(count), np.arange(count)[::-1]:
        rows, starts = _sums_of_runs(table[order], steps)
        # True groups follow each other and make up most of the table. Chance ones do not.
        apart = len(rows) > 1 and (starts[1:] > rows[:-1]).all()
        if apart and 3 * (rows - starts + 1).sum() > 2 * count:
            return dict.fromkeys(order[rows].tolist(), SkipReason.TOTAL)
    return {}


def _sums_of_runs(table: np.ndarray, steps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows that add up a run of rows just above them, and where each run starts."""
    sums, rows = _running(table), np.arange(len(table))
    key = int(np.argmax(np.where((table >= 0).all(axis=0), sums[-1] / steps, 0)))
    # Where the run must start for the column with the most digits to add up.
    starts = np.searchsorted(sums[:, key], sums[:-1, key] - table[:, key] * (1 + _ROUNDING))
    starts = np.minimum(starts, rows)
    slack = ((rows - starts) // 3 + 1e-3)[:, None] * steps
    digits = np.log10(np.maximum(np.abs(table) / (steps + 2 * slack), 1))
    agrees = (np.abs(sums[:-1] - sums[starts] - table) <= slack) & (digits >= 1)
    parts = _running(table[:, key] > 0)
    sure = (digits * agrees).sum(axis=1) >= _STRONG_SUBTOTAL
    sure &= (parts[:-1] - parts[starts] > 1) & (agrees.sum(axis=1) > 1)
    return rows[sure], starts[sure]


def _mean_digits(pairs: Sequence[tuple[float, np.ndarray]]) -> float:
    """To how many digits, of their spread, the values are the means of their parts."""
    if len(pairs) < 2:
        return 0
    digits, misses = [], 0
    for value, parts in pairs:
        sample = parts[:_SAMPLE][np.isfinite(parts[:_SAMPLE])]
        spread = float(np.ptp(sample)) / 4 if len(sample) else 0
        if not (spread and math.isfinite(value)):
            continue
        step = _step(np.append(sample, value))
        error = abs(value - _sum(parts) / np.count_nonzero(np.isfinite(parts)))
        if error <= 0.501 * step:
            digits.append(math.log10(max(spread / step, 1)))
        elif (misses := misses + 1) > len(pairs) // 4:
            return 0
    return sum(each for each in digits if each >= 1) if len(digits) > 1 else 0


def _sum_digits(value: float, parts: np.ndarray) -> float:
    """To how many digits the value is the sum of the parts; 0 if it is not."""
    if not value or not math.isfinite(value):
        return 0
    sample = np.nan_to_num(parts[:_SAMPLE])
    if (np.abs(sample) >= abs(value)).any() and (sample >= 0).all():
        return 0
    error = abs(value - _sum(parts))
    if not error <= _ROUNDING * abs(value):
        return 0
    step = _step(np.append(sample, value))
    # Rounding the parts explains an error of half a step in each, and no more.
    if error > step * len(parts) / 2 or np.count_nonzero(np.nan_to_num(parts)) < _FEWEST_PARTS:
        return 0
    return math.log10(max(abs(value) / max(step, 2 * error), 1))


def _evidence(digits: Sequence[float]) -> float:
    """Less what choosing the agreeing columns, from among rates and the like, gives away."""
    agreeing = sum(each > 0 for each in digits)
    return sum(digits) - math.log10(math.comb(len(digits), agreeing))


def _step(values: np.ndarray) -> float:
    """The unit in which the values are written: 0.01 for prices, and 10 for 10, 20, 50."""
    sample = np.abs(values[np.isfinite(values)][-_SAMPLE - 1 :])
    for places in range(7):
        scaled = np.minimum(sample, 1e11) * 10.0**places
        if (np.abs(scaled - scaled.round()) < 1e-4).all():
            return max(int(np.gcd.reduce(scaled.round().astype(np.int64))), 1) / 10.0**places
    return 1e-7


def _sum(values: np.ndarray) -> float:
    total = float(values.sum())
    return total if math.isfinite(total) else float(values[np.isfinite(values)].sum())


def _running(values: np.ndarray) -> np.ndarray:
    """Element i is the sum of the first i rows."""
    return np.concatenate([np.zeros((1, *values.shape[1:])), values.cumsum(axis=0)])
