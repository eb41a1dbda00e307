"""The tables in a JSON value: records, rows or columns, at the top or under some key."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from kmeans_gui.data.table import limits
from kmeans_gui.progress import Progress

Cells = list[Any]

_BLOCK_ROWS = 1 << 14


class JsonTable(NamedTuple):
    """Each entry is a record or a list: a row, or with `by_column` a column."""

    entries: Sequence[Any]
    keys: Sequence[Any] = ()
    """The entries' names."""
    by_column: bool = False
    header: Sequence[Any] = ()

    @property
    def size(self) -> int:
        return sum(map(len, self.entries))

    def columns(self, most_rows: int | None, progress: Progress) -> dict[str | int, Cells]:
        """The cells by column name; a nameless column has its place instead."""
        found: dict[str | int, Cells]
        if self.by_column:
            by_row = _gathered(self.entries, progress) if _is_record(self.entries[0]) else None
            rows = list(by_row.values()) if by_row else list(zip(*self.entries, strict=True))
            row_names: Sequence[Any] = list(by_row or ())
            found = _gathered(rows[:most_rows], progress, self.keys)
        else:
            row_names = self.keys
            found = _gathered(self.entries[:most_rows], progress, self.header)
        if not all(str(name).isdecimal() for name in row_names):
            found = {-1: list(row_names[:most_rows])} | found
        flat: dict[str | int, Cells] = {}
        for key, cells in found.items():
            for name, part in _flattened(key, cells, progress):
                flat[_unused(name, flat)] = part
                limits.check_shape(len(part), len(flat))
        return flat


def tables_in(value: Any, path: str = "") -> dict[str, JsonTable]:
    """By path, such as `result.items`. The path of the whole value is empty."""
    if isinstance(value, list):
        table = _listed(value)
        return {path: table} if table else {}
    if not _is_record(value):
        return {}
    if _is_split(value):
        return {path: JsonTable(value["data"], value.get("index", ()), header=value["columns"])}
    if table := _keyed(value):
        return {path: table}
    found: dict[str, JsonTable] = {}
    for key, inner in value.items():
        found |= tables_in(inner, f"{path}.{key}" if path else key)
    return found


def _is_record(value: Any) -> bool:
    return isinstance(value, dict)


def _is_split(value: dict[str, Any]) -> bool:
    """pandas writes this with orient="split"."""
    names, rows, index = value.get("columns"), value.get("data"), value.get("index")
    if not (isinstance(names, list) and names and isinstance(rows, list) and rows):
        return False
    fits = "index" not in value or (isinstance(index, list) and len(index) == len(rows))
    return fits and all(isinstance(row, list) and len(row) == len(names) for row in rows)


def _listed(items: list[Any]) -> JsonTable | None:
    rows = [item for item in items if item is not None]
    if set(map(type, rows)) not in ({dict}, {list}) or not any(rows):
        return None
    if isinstance(rows[0], list) and len(rows) > 1 and set(map(type, rows[0])) == {str}:
        return JsonTable(rows[1:], header=rows[0]) if any(rows[1:]) else None
    return JsonTable(rows)


def _keyed(value: dict[str, Any]) -> JsonTable | None:
    """An object whose values are all rows, or all columns."""
    keys, entries = list(value), list(value.values())
    kinds = set(map(type, entries))
    if kinds not in ({dict}, {list}) or not entries[0]:
        return None
    first = entries[0]
    if kinds == {list}:
        alike = all(len(entry) == len(first) for entry in entries)
    else:
        alike = all(entry.keys() & first.keys() for entry in entries)
    types = [set(map(type, e.values() if kinds == {dict} else e)) for e in entries]
    if not alike or any(each & {dict, list} for each in types):
        return None
    has_text = [str in each for each in types]
    if kinds == {dict} and all(map(str.isdecimal, keys)) != all(map(str.isdecimal, first)):
        by_column = not all(map(str.isdecimal, keys))  # Rows are what is numbered.
    elif any(has_text):
        by_column = not all(str in each and each & {int, float} for each in types)
    else:
        by_column = len(first) >= len(keys)
    return JsonTable(entries, keys, by_column)


def _gathered(
    rows: Sequence[Any], progress: Progress, header: Sequence[Any] = ()
) -> dict[str | int, Cells]:
    """The cells under each key or place, with None where a row has none."""
    keys: dict[Any, None] = {}
    starts = range(0, len(rows), _BLOCK_ROWS)
    for start in starts:
        progress(start / len(rows))
        for row in rows[start : start + _BLOCK_ROWS]:
            keys.update(dict.fromkeys(row if _is_record(row) else range(len(row))))
    found: dict[str | int, Cells] = {}
    for key in keys:
        progress(0)
        if len(rows) * len(keys) > limits.MOST_CELLS:
            limits.check_shape(len(rows), len(keys))
        if isinstance(key, str):
            found[key] = [row.get(key) if row else None for row in rows]
        else:
            name = _unused(str(header[key]), found) if key < len(header) else key
            found[name] = [row[key] if key < len(row) else None for row in rows]
    return found


def _flattened(
    key: str | int, cells: Cells, progress: Progress
) -> Iterator[tuple[str | int, Cells]]:
    """Inner records become columns such as `size.width`, and vectors `point.1`, `point.2`."""
    kinds = set(map(type, cells)) - {type(None)}
    if not ((kinds == {dict} and any(cells)) or (kinds == {list} and _are_vectors(cells))):
        yield key, cells
        return
    stem = f"{key}." if isinstance(key, str) else f"x{key + 1}."
    for inner, part in _gathered([cell or () for cell in cells], progress).items():
        name = inner if isinstance(inner, str) else inner + 1
        yield from _flattened(f"{stem}{name}", part, progress)


def _are_vectors(cells: Cells) -> bool:
    vectors = [cell for cell in cells if cell is not None]
    numeric = all({int, float, type(None)}.issuperset(map(type, each)) for each in vectors)
    return numeric and len(set(map(len, vectors))) == 1 and bool(vectors[0])


def _unused(name: str | int, taken: dict[str | int, Cells]) -> str | int:
    """A trailing space keeps a repeated name apart until the columns are numbered."""
    while name in taken:
        name = f"{name} "
    return name
