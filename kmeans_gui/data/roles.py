"""The names and roles that columns get when a table is first read."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.data.column import Column, Reason, Role
from kmeans_gui.data.kinds import is_counter, is_whole
from kmeans_gui.data.table import default_name

_THING = "cust|customer|client|user|student|patient|subject|participant|sample|item|order|record"
_KEY = re.compile(
    r"(.* )?(id|uuid|zip|zipcode|postcode)|(id|code|kode) [\w ]*|.* code|row ?(names?|id)"
    rf"|({_THING})id|({_THING}|roll|serial|s[lr]?) (no|nr|num|number)"
    r"|.*(编号|編號|序号|序號|学号|學號|代码)"
)
# These also name measurements (a price index, nitric oxide), so the values must rise as well.
_PERHAPS_KEY = re.compile(
    r"|#|№|n[°º]|unnamed 0|index|idx|key|code|row|obs|case|sample|point|serial|num|number"
    r"|(.* )?(no|nr)|番号|样本"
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
_DATE = re.compile(r"(.* )?(date|datum|fecha|timestamp)|.*日期")

_EARLIEST_DATE = 10_000  # Beyond any day of the year, and before a spreadsheet's serial dates.
_SHORTEST_UNNAMED_COUNTER = 4
_SAMPLE = 5000


def with_default_roles(columns: Sequence[Column], headed: bool) -> tuple[Column, ...]:
    """Columns that are numeric or text, with the roles that people most likely mean."""
    reasons = [_reason(column, headed, alone=len(columns) == 1) for column in columns]
    features = [i for i, column in enumerate(columns) if column.is_numeric and not reasons[i]]
    if len(features) > 2 and features[0] == 0 and not headed and _is_long_counter(columns[0]):
        reasons[0] = Reason.COUNTER
    others = range(len(columns) - 1)
    labelled_last = not headed and others and all(columns[i].is_numeric for i in others)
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
    rising = not (np.diff(first) <= 0).any()
    if (_KEY.fullmatch(name) or (rising and _PERHAPS_KEY.fullmatch(name))) and is_whole(column):
        return Reason.COUNTER if is_counter(column) else Reason.KEY
    return Reason.COUNTER if _PERHAPS_COUNTER.fullmatch(name) and is_counter(column) else None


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
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.:-]", " ", name)
    return " ".join(spaced.lower().split())
