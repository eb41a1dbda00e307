"""The names and roles that columns get when a table is first read."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.data.table.column import Column, Reason, Role
from kmeans_gui.data.table.column_types import is_counter, is_whole
from kmeans_gui.data.table.number_syntax import number_text
from kmeans_gui.data.table.table import default_name

_THING = "cust|customer|client|user|student|patient|subject|participant|sample|item|order|record"
_NUMBERED = "roll|serial|s[lr]?|employee|member|account|invoice|card|phone"
_KEY = re.compile(
    r"(.* )?(id|uuid|zip|zipcode|postcode)|(id|[ck]ode?|c[oó]digo|код) [\w ]*"
    r"|.* code|row ?(names?|id)"
    rf"|({_THING})id|({_THING}|{_NUMBERED}) (no|nr|num|number)"
    r"|(kunden|personal|matrikel|artikel|auftrags|rechnungs) ?(nummer|nr)"
    r"|.*([编編序学學卡单單工考账帐帳机][号號]|代[码碼]|[编編][码碼]|邮编)"
)
# These also name measurements (a price index, nitric oxide), so the values must rise as well.
_PERHAPS_KEY = re.compile(
    r"|#|№|n[°º]|unnamed 0|index|idx|key|code|row|obs|case|sample|point|serial|num|number"
    r"|(.* )?(no|nr)|番号|样本|번호|номер"
)
# These must count 1, 2, 3 and so on.
_PERHAPS_COUNTER = re.compile(
    rf"{_THING}|i|sn|person|individual|respondent|observation|instance|object|entry|line"
    r"|nummer|n[uú]m[eé]ro|nomor|.* (num|number)"
)
_CLASS = re.compile(
    r"(true |known |ground )?(class|classes|label|labels|target|species|variety|cultivar|cluster"
    r"|truth|outcome|diagnosis)( (id|label|name))?|类别|類別|标签|分类|种类"
)
# How the program's own export of rows names its first and last added columns.
_FIRST_ADDED = re.compile(r"(cluster|簇|群集)( \(\d+\))?")
_LAST_ADDED = re.compile(r"(silhouette|轮廓系数|輪廓係數)( \(\d+\))?")
_UNFINISHED = re.compile(r"(unfinished run|未完成的运行|未完成的執行)( \(\d+\))?")
_DATE = re.compile(r"(.* )?(date|datum|fecha|timestamp)|.*日期")

# These may well run 1, 2, 3 and so on, and still be what is to be clustered.
_AXIS = re.compile(r"[xyzt]\d?|(.* )?(age|time|years?)( .*)?|年[龄齡]")

_EARLIEST_DATE = 10_000  # Beyond any day of the year, and before a spreadsheet's serial dates.
_SHORTEST_UNNAMED_COUNTER = 4
_FEWEST_NAMED_ROWS = 8
_FEWEST_UNRELATED_ROWS = 20
_LONGEST_AXIS = 150  # No age goes so far.
_SAMPLE = 5000


def with_default_roles(columns: Sequence[Column], headed: bool) -> tuple[Column, ...]:
    """Columns that are numeric or text, with the roles that people most likely mean."""
    reasons = [_reason(column, headed, alone=len(columns) == 1) for column in columns]
    features = [i for i, column in enumerate(columns) if column.is_numeric and not reasons[i]]
    first_name, *other_names = [_words_of(column.name) for column in columns]
    # An export calls a nameless first column x1.
    nameless = not headed or (first_name == "x1" and "x2" not in other_names)
    if len(features) > 2 and features[0] == 0 and nameless and _is_long_counter(columns[0]):
        reasons[0] = Reason.COUNTER
    if headed and features[:1] == [0] and _is_frame_index(columns[0], first_name, other_names):
        reasons[0] = Reason.KEY
    lead = next((i for i, why in enumerate(reasons) if why not in (Reason.KEY, Reason.COUNTER)), 0)
    if headed and lead in features[:-1]:
        others = [columns[index] for index in features if index > lead]
        if _numbers_the_rows(columns[lead], others, not lead and reasons[1] is Reason.TEXT):
            reasons[lead] = Reason.COUNTER if is_counter(columns[lead]) else Reason.KEY
    for index in _added_by_export(columns):
        reasons[index] = Reason.RESULT
    before = range(len(columns) - 1)
    labelled_last = not headed and before and all(columns[i].is_numeric for i in before)
    if labelled_last and not columns[-1].is_numeric and not reasons[-1]:
        reasons[-1] = Reason.CLASS

    def first(*wanted: Reason) -> int | None:
        return next((reasons.index(reason) for reason in wanted if reason in reasons), None)

    special = {first(Reason.TEXT, Reason.CODE, Reason.KEY): Role.NAME}
    special[first(Reason.CLASS)] = Role.CLASS
    result = []
    for index, (column, reason) in enumerate(zip(columns, reasons, strict=True)):
        usual = Role.FEATURE if column.is_numeric else Role.CATEGORY
        role = special.get(index, Role.IGNORED if reason else usual)
        if role is Role.NAME and repeats(column):
            role = Role.IGNORED
        result.append(column.with_role(role, reason))
    return with_distinct_names(result)


def with_distinct_names(columns: Sequence[Column]) -> tuple[Column, ...]:
    """Nameless columns get a name, and repeated names a number."""
    given = [" ".join(column.name.split()) for column in columns]
    taken, used = set(given), set()
    result = []
    for index, column in enumerate(columns):
        name = stem = given[index] or default_name(index)
        copy = 1
        while name in used or (name != given[index] and name in taken):
            copy += 1
            name = f"{stem} ({copy})"
        used.add(name)
        result.append(replace(column, name=name))
    return tuple(result)


def _reason(column: Column, headed: bool, alone: bool) -> Reason | None:
    if not len(column) or alone:
        return None
    if column.take(slice(100)).is_empty and column.is_empty:
        return Reason.EMPTY
    name = _words_of(column.name)
    names_classes = _CLASS.fullmatch(name) or (name == "group" and column.is_numeric)
    if headed and names_classes and is_whole(column) and _could_be_classes(column):
        return Reason.CLASS
    if not column.is_numeric:
        return column.reason or (None if repeats(column) else Reason.TEXT)
    return _numeric_reason(column, name) if headed else None


def _numeric_reason(column: Column, name: str) -> Reason | None:
    first = column.numbers[:_SAMPLE]
    if _DATE.fullmatch(name) and not (first < _EARLIEST_DATE).any():
        return Reason.DATE
    rising = not (first[1:] <= first[:-1]).any()
    if (
        rising
        and _KEY.fullmatch(name)
        and len(first) >= _FEWEST_NAMED_ROWS
        and not is_whole(column)
    ):
        return Reason.KEY  # Codes of districts are often written as 32.01, 32.02.
    if (_KEY.fullmatch(name) or (rising and _PERHAPS_KEY.fullmatch(name))) and is_whole(column):
        return Reason.COUNTER if is_counter(column) else Reason.KEY
    return Reason.COUNTER if _PERHAPS_COUNTER.fullmatch(name) and is_counter(column) else None


@np.errstate(all="ignore")
def _numbers_the_rows(first: Column, features: Sequence[Column], before_names: bool) -> bool:
    """Whether the values alone show a first column to be a key, whatever its name means."""
    values = first.numbers[:_SAMPLE]
    steps, count = np.diff(values), len(values)
    if count < _FEWEST_NAMED_ROWS or not (steps > 0).all() or not is_whole(first):
        return False
    counts = bool((steps == 1).all())
    if counts and first.name == number_text(values[0] - 1):
        return True  # The numbers were filled down from the header's own row.
    are_years = values[0] > 1700 and values[-1] < 2200
    if are_years or np.median(steps) > 2:
        return False
    if count > _LONGEST_AXIS and len(features) > 1:
        return True
    if _AXIS.fullmatch(_words_of(first.name)):
        return False
    if before_names and counts:
        return True
    # What is measured against an age or a dose goes up or down with it.
    related = any(_follows(values, feature.numbers[:_SAMPLE]) for feature in features[:20])
    return count >= _FEWEST_UNRELATED_ROWS and len(features) > 1 and values[0] <= 1 and not related


def _follows(key: np.ndarray, values: np.ndarray) -> bool:
    known = np.isfinite(values)
    return bool(known.sum() > 2 and abs(np.corrcoef(key[known], values[known])[0, 1]) > 0.5)


def _is_frame_index(column: Column, name: str, other_names: list[str]) -> bool:
    """R and pandas write their row numbers first and without a name, in whatever order."""
    if name not in ("", "unnamed 0") or not other_names or not all(other_names):
        return False
    first = column.numbers[:_SAMPLE]
    return len(np.unique(first)) == len(first) > 1 and is_whole(column)


def _added_by_export(columns: Sequence[Column]) -> list[int]:
    added: list[int] = []
    end = len(columns)
    while end > 3:
        if _UNFINISHED.fullmatch(columns[end - 1].name):
            end -= 1
            added.append(end)
        if end <= 3 or not _LAST_ADDED.fullmatch(columns[end - 1].name):
            break
        starts = [i for i in (end - 3, end - 4) if _FIRST_ADDED.fullmatch(columns[i].name)]
        if not starts:
            break
        added += range(starts[0], end)
        end = starts[0]
    return added


def _is_long_counter(column: Column) -> bool:
    return len(column) >= _SHORTEST_UNNAMED_COUNTER and is_counter(column)


def _could_be_classes(column: Column) -> bool:
    words = column.take(slice(_SAMPLE)).categories()[1]
    return len(words) < min(len(column), _SAMPLE) and len(words) <= max(10, len(column) // 4)


def repeats(column: Column) -> bool:
    """Whether values recur more often than the odd namesake does in a list of names."""
    texts = [text for text in column.texts(slice(_SAMPLE)) if text]
    return len(set(texts)) <= 0.9 * len(texts)


def _words_of(name: str) -> str:
    """ "CustomerID" and "customer_id" both become "customer id"."""
    spaced = re.sub(
        r"(?<=[a-z])(?=[A-Z])|(?<=[\u4e00-\u9fff])(?=[A-Za-z])|[_.:-]|(?<=\w) ?#$", " ", name
    )
    return " ".join(spaced.lower().split())
