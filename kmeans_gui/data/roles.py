"""The names and roles that columns get when a table is first read."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.data.column import Column, Reason, Role
from kmeans_gui.data.kinds import is_counter, is_whole
from kmeans_gui.data.table import default_name

_KEY = re.compile(
    r"(.* )?(id|uuid|zip|zipcode|postcode)|(id|code|kode) .*|.* code|row ?(names?|id)"
    r"|(cust|customer|user|student|patient|sample|item|order)id|.*(编号|編號|序号|序號|学号|代码)"
)
# These also name measurements (a price index, nitric oxide), so the values must rise as well.
_PERHAPS_KEY = re.compile(
    r"|#|№|unnamed 0|index|idx|key|code|row|obs|case|sample|point|serial|num|number|(.* )?(no|nr)"
    r"|番号|样本"
)
_CLASS = re.compile(
    r"(true |known )?(class|classes|label|labels|target|species|variety|cultivar|cluster|truth)"
    r"( (id|label|name))?|类别|類別|标签|分类|种类"
)
_COORDINATE = re.compile(r"[a-z]\d?")

_SHORTEST_UNNAMED_COUNTER = 4
_SHORTEST_NAMED_COUNTER = 10
_SAMPLE = 5000


def with_default_roles(columns: Sequence[Column], headed: bool) -> tuple[Column, ...]:
    """Columns that are numeric or text, with the roles that people most likely mean."""
    reasons = [_reason(column, headed, alone=len(columns) == 1) for column in columns]
    features = [i for i, column in enumerate(columns) if column.is_numeric and not reasons[i]]
    if len(features) > 2 and features[0] == 0 and _is_plain_counter(columns[0], headed):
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
    if headed and _CLASS.fullmatch(name) and is_whole(column) and _could_be_classes(column):
        return Reason.CLASS
    if not column.is_numeric:
        return column.reason or (None if repeats(column) else Reason.TEXT)
    if headed and (_KEY.fullmatch(name) or _PERHAPS_KEY.fullmatch(name)) and is_whole(column):
        rising = not (np.diff(column.numbers[:_SAMPLE]) <= 0).any()
        if _KEY.fullmatch(name) or rising:
            return Reason.COUNTER if is_counter(column) else Reason.KEY
    return None


def _is_plain_counter(column: Column, headed: bool) -> bool:
    if headed and _COORDINATE.fullmatch(column.name.lower()):
        return False
    shortest = _SHORTEST_NAMED_COUNTER if headed else _SHORTEST_UNNAMED_COUNTER
    return len(column) >= shortest and is_counter(column)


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
