"""The project file: a zip of JSON and NumPy arrays, as docs/files.md describes it."""

import json
import math
import os
import zipfile
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
from numpy.lib import format as npy

from kmeans_gui.data import limits
from kmeans_gui.data.atomic import atomic_write
from kmeans_gui.data.column import NO_WORD, Column, Reason, Role
from kmeans_gui.data.origin import Origin, ReadOptions
from kmeans_gui.data.project import Project, SavedRun
from kmeans_gui.data.settings import Settings
from kmeans_gui.data.source import refusing_damage, refusing_unreadable
from kmeans_gui.data.table import Table
from kmeans_gui.messages import Refusal, tr
from kmeans_gui.progress import Progress, portion, unwatched

SUFFIX = ".kmeans"
VERSION = 1

_FORMAT = "kmeans-gui project"
_MANIFEST = "project.json"
_START = "start.npy"
_NUMBERS, _CODES = np.dtype("<f8"), np.dtype("<i4")
_CHUNK = 1 << 22
_LARGEST_MANIFEST = 64 << 20
_LARGEST_CONTENTS = 2 * limits.MOST_BYTES


def save_project(
    project: Project, path: str | os.PathLike[str], progress: Progress = unwatched
) -> None:
    table, run = project.table, project.run
    with atomic_write(path) as file, zipfile.ZipFile(file, "w") as archive:
        columns = [
            _save_column(archive, index, column, portion(progress, index, len(table.columns)))
            for index, column in enumerate(table.columns)
        ]
        if run:
            _save_array(archive, _START, np.asarray(run.start, _NUMBERS), unwatched)
        origin = table.origin
        manifest = {
            "format": _FORMAT,
            "version": VERSION,
            "name": table.name,
            "rows": table.rows,
            "columns": columns,
            "read_as": origin and {**asdict(origin.options), "skipped": origin.skipped},
            "settings": asdict(project.settings),
            "run": run and {"frames": run.frames, "cursor": run.cursor},
            "cluster_names": project.cluster_names,
            "caption": project.caption,
            "view": project.view,
        }
        _save_json(archive, _MANIFEST, manifest, indent=1)


def load_project(path: str | os.PathLike[str], progress: Progress = unwatched) -> Project:
    path = Path(path)
    damaged = Refusal(
        tr("“{name}” is damaged or is not a project. Open another copy.", name=path.name)
    )
    with (
        refusing_unreadable(path),
        path.open("rb") as file,
        refusing_damage(damaged),
        zipfile.ZipFile(file) as archive,
    ):
        return _load(archive, progress)


def _save_column(
    archive: zipfile.ZipFile, index: int, column: Column, progress: Progress
) -> dict[str, object]:
    column = column.take(slice(None))  # Words that were edited away must not be passed on.
    if column.values is not None:
        values = np.asarray(column.values, _NUMBERS)
        _save_array(archive, f"{index}/values.npy", values, portion(progress, 0, 2))
    if column.codes is not None:
        codes = np.asarray(column.codes, _CODES)
        _save_array(archive, f"{index}/codes.npy", codes, portion(progress, 1, 2))
        _save_json(archive, f"{index}/words.json", column.words)
    return {
        "name": column.name,
        "role": column.role,
        "reason": column.reason,
        "numbers": column.values is not None,
        "words": column.codes is not None,
    }


def _save_array(archive: zipfile.ZipFile, name: str, array: np.ndarray, progress: Progress) -> None:
    array = np.ascontiguousarray(array)
    data = array.reshape(-1).view(np.uint8).data
    with archive.open(name, "w") as member:
        npy.write_array_header_1_0(member, npy.header_data_from_array_1_0(array))
        for start in range(0, len(data), _CHUNK):
            progress(start / len(data))
            member.write(data[start : start + _CHUNK])


def _save_json(
    archive: zipfile.ZipFile, name: str, value: object, indent: int | None = None
) -> None:
    def plain(item: Any) -> object:
        return dict(item) if isinstance(item, Mapping) else item.tolist()

    text = json.dumps(value, indent=indent, default=plain)
    archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=1)


def _load(archive: zipfile.ZipFile, progress: Progress) -> Project:
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > _LARGEST_CONTENTS or archive.getinfo(_MANIFEST).file_size > _LARGEST_MANIFEST:
        raise Refusal(tr("The project is too large to open. Make one from a sample of the rows."))
    manifest = json.loads(archive.read(_MANIFEST))
    _expect(manifest["format"] == _FORMAT)
    if _of(int, manifest["version"]) > VERSION:
        raise Refusal(tr("A newer kmeans-gui saved this project. Update kmeans-gui to open it."))
    rows, entries = _of(int, manifest["rows"]), _of(list, manifest["columns"])
    _expect(bool(entries))
    limits.check_shape(rows, len(entries))
    columns = tuple(
        _load_column(archive, index, entry, rows, portion(progress, index, len(entries)))
        for index, entry in enumerate(entries)
    )
    return Project(
        Table(columns, _of(str, manifest["name"]), _load_origin(manifest["read_as"])),
        _load_settings(manifest["settings"]),
        _load_run(archive, manifest["run"]),
        _strings(manifest["cluster_names"]),
        _of(str, manifest["caption"]),
        _of(dict, manifest["view"]),
    )


def _load_column(
    archive: zipfile.ZipFile, index: int, entry: Any, rows: int, progress: Progress
) -> Column:
    values = codes = None
    words: tuple[str, ...] = ()
    if entry["numbers"]:
        values = _load_array(archive, f"{index}/values.npy", _NUMBERS, portion(progress, 0, 2))
        _expect(values.shape == (rows,))
    if entry["words"] or values is None:
        codes = _load_array(archive, f"{index}/codes.npy", _CODES, portion(progress, 1, 2))
        words = _strings(json.loads(archive.read(f"{index}/words.json")))
        _expect(codes.shape == (rows,) and bool(((codes >= NO_WORD) & (codes < len(words))).all()))
    reason = None if entry["reason"] is None else Reason(entry["reason"])
    return Column(_of(str, entry["name"]), Role(entry["role"]), values, codes, words, reason)


def _load_array(
    archive: zipfile.ZipFile, name: str, dtype: np.dtype, progress: Progress
) -> np.ndarray:
    with archive.open(name) as member:
        _expect(npy.read_magic(member) == (1, 0))
        shape, by_columns, found = npy.read_array_header_1_0(member)
        size = math.prod(shape) * dtype.itemsize
        _expect(found == dtype and not by_columns)
        _expect(size == archive.getinfo(name).file_size - member.tell())
        data = np.empty(size, np.uint8)
        for start in range(0, size, _CHUNK):
            progress(start / size)
            chunk = member.read(_CHUNK)
            _expect(len(chunk) == min(_CHUNK, size - start))
            data[start : start + _CHUNK] = np.frombuffer(chunk, np.uint8)
    return data.view(dtype).reshape(shape)


def _load_origin(entry: Any) -> Origin | None:
    if entry is None:
        return None
    hints = get_type_hints(ReadOptions)
    options = ReadOptions(**{name: _of(kind, entry[name]) for name, kind in hints.items()})
    return Origin(None, options, skipped=_of(int, entry["skipped"]))


def _load_settings(entry: Any) -> Settings:
    kinds = get_type_hints(Settings) | dict.fromkeys(["tol", "gamma"], float | int | None)
    fields = {name: _of(kind, entry[name]) for name, kind in kinds.items() if name != "centres"}
    if entry["centres"] is not None:
        fields["centres"] = tuple(
            tuple(_of(float | int | str, cell) for cell in _of(list, centre))
            for centre in _of(list, entry["centres"])
        )
    return Settings(**fields)


def _load_run(archive: zipfile.ZipFile, entry: Any) -> SavedRun | None:
    if entry is None:
        return None
    start = _load_array(archive, _START, _NUMBERS, unwatched)
    frames, cursor = _of(int, entry["frames"]), _of(int, entry["cursor"])
    _expect(start.ndim == 2 and bool(np.isfinite(start).all()) and 0 <= cursor <= frames)
    return SavedRun(start, frames, cursor)


def _strings(value: Any) -> tuple[str, ...]:
    _expect(set(map(type, _of(list, value))) <= {str})
    return tuple(value)


def _of(kind: Any, value: Any) -> Any:
    _expect(isinstance(value, kind))
    return value


def _expect(condition: bool) -> None:
    if not condition:
        raise ValueError("the project breaks its format")
