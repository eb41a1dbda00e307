"""The project file: a zip of JSON and NumPy arrays, as docs/files.md describes it."""

import os
import zipfile
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

from kmeans_gui.data.atomic_write import atomic_write
from kmeans_gui.data.project.archive import (
    CODES,
    NUMBERS,
    ArchiveReader,
    ArchiveWriter,
    checked,
    expect,
)
from kmeans_gui.data.project.project import NamedCentres, Project, SavedRun
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.read_options import Provenance, ReadOptions
from kmeans_gui.data.readers.file_bytes import refusing_damage, refusing_unreadable
from kmeans_gui.data.skipped_lines import ReadingRemark, SkippedLine
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.colour_spaces import COLOUR_SPACES
from kmeans_gui.data.table.column import NO_WORD, Column, Reason, Role
from kmeans_gui.data.table.edits import ExcludeRows
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.data.table.pixel_table import MOST_POSITION_WEIGHT, pixel_table
from kmeans_gui.data.table.table import RowState, Table
from kmeans_gui.data.table.treatment import Treatment
from kmeans_gui.engine.frames import Phase
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

SUFFIX = ".kmeans"
VERSION = 2

_FORMAT = "kmeans-gui project"
_MANIFEST = "project.json"
_ROW_STATES = "row_states.npy"
_EXCLUDED = "excluded_rows.npy"
_PIXELS, _ALPHA = "pixels.npy", "alpha.npy"
_PIXEL_TYPES: dict[int, np.dtype] = {8: np.dtype("u1"), 16: np.dtype("<u2")}
_LARGEST_MANIFEST = 64 << 20
_LARGEST_CONTENTS = 2 * limits.MOST_BYTES


def save_project(
    project: Project, path: str | os.PathLike[str], progress: Progress = unwatched
) -> None:
    table, provenance = project.table, project.table.provenance
    with atomic_write(path) as file, zipfile.ZipFile(file, "w") as archive:
        writer, columns = ArchiveWriter(archive), []
        for index, column in enumerate(() if table.picture else table.columns):
            progress(index / len(table.columns))
            columns.append(_save_column(writer, index, column))
        manifest = {
            "format": _FORMAT,
            "version": VERSION,
            "name": table.name,
            "rows": table.rows,
            "columns": columns,
            "picture": table.picture and _save_picture(writer, table.picture),
            "read_as": provenance and _save_provenance(writer, provenance),
            "edits": _save_edits(writer, table),
            "excluded": _save_excluded(writer, table),
            "settings": writer.encoded(project.settings),
            "launch": writer.encoded(project.start_override),
            "run": writer.encoded(project.run),
            "cluster_names": project.cluster_names,
            "namings": writer.encoded(project.namings),
            "caption": project.caption,
            "view": project.view,
        }
        writer.json(_MANIFEST, manifest, indent=1)
        _check_size(archive)  # A project too large to open must not replace the old file.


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
        _check_size(archive)
        return _load(ArchiveReader(archive), progress)


def _check_size(archive: zipfile.ZipFile) -> None:
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > _LARGEST_CONTENTS or archive.getinfo(_MANIFEST).file_size > _LARGEST_MANIFEST:
        raise Refusal(tr("The project is too large to open. Make one from a sample of the rows."))


def _save_column(writer: ArchiveWriter, index: int, column: Column) -> dict[str, object]:
    column = column.take(slice(None))  # Drops unused words, so deleted text is not saved.
    if column.values is not None:
        writer.array(f"{index}/values.npy", column.values)
    if column.codes is not None:
        writer.array(f"{index}/codes.npy", column.codes)
        writer.json(f"{index}/words.json", column.words)
    return {
        "name": column.name,
        "role": column.role,
        "reason": column.reason,
        "treatment": writer.encoded(column.treatment),
        "numbers": column.values is not None,
        "words": column.codes is not None,
    }


def _save_picture(writer: ArchiveWriter, picture: SourcePicture) -> dict[str, object]:
    """It stands in for the columns and the excluded rows, which follow from it."""
    bits = 8 * picture.pixels.itemsize
    writer.array(_PIXELS, picture.pixels, _PIXEL_TYPES[bits])
    if picture.alpha is not None:
        writer.array(_ALPHA, picture.alpha, _PIXEL_TYPES[8])
    return {
        "bits": bits,
        "alpha": picture.alpha is not None,
        "colour_space": picture.colour_space,
        "position": picture.position,
    }


def _save_provenance(writer: ArchiveWriter, provenance: Provenance) -> dict[str, object]:
    return asdict(provenance.options) | {
        "skipped": provenance.skipped,
        "skipped_lines": writer.encoded(provenance.skipped_lines),
        "remarks": writer.encoded(provenance.remarks),
    }


def _save_edits(writer: ArchiveWriter, table: Table) -> dict[str, int] | None:
    if table.row_states is None:
        return None
    writer.array(_ROW_STATES, table.row_states)
    return {"deleted": table.deleted}


def _save_excluded(writer: ArchiveWriter, table: Table) -> str | None:
    if table.excluded is None or table.picture:
        return None
    writer.array(_EXCLUDED, table.excluded_rows)
    return _EXCLUDED


def _load(reader: ArchiveReader, progress: Progress) -> Project:
    manifest = reader.json(_MANIFEST)
    expect(manifest["format"] == _FORMAT)
    if checked(int, manifest["version"]) > VERSION:
        raise Refusal(tr("A newer kmeans-gui saved this project. Update kmeans-gui to open it."))
    if manifest["version"] == 1:
        manifest = _from_version_1(manifest)
    rows = checked(int, manifest["rows"])
    if entry := manifest.get("picture"):
        table = pixel_table(_load_picture(reader, entry), progress)
        expect(table.rows == rows)
    else:
        table = _load_columns(reader, checked(list, manifest["columns"]), rows, progress)
    provenance = _load_provenance(reader, manifest["read_as"])
    table = replace(table, name=checked(str, manifest["name"]), provenance=provenance)
    if (member := manifest.get("excluded")) is not None:
        excluded = reader.array(checked(str, member), CODES)
        expect(excluded.ndim == 1 and ((excluded >= 0) & (excluded < rows)).all())
        table = ExcludeRows(excluded).apply(table)[0]
    project = Project(
        _with_edits(reader, manifest.get("edits"), table),
        reader.decoded(Settings, manifest["settings"]),
        reader.decoded(SavedRun | None, manifest["run"]),
        _strings(manifest["cluster_names"]),
        checked(str, manifest["caption"]),
        checked(dict, manifest["view"]),
        reader.decoded(tuple[NamedCentres, ...], manifest["namings"]),
        reader.decoded(Settings | None, manifest["launch"]),
    )
    if project.run:
        _check_run(project.run, rows)
    for naming in project.namings:
        expect(len(naming.centres) in (0, len(naming.texts)))
        expect({len(centre) for centre in naming.centres} <= {len(naming.columns)})
    return project


def _from_version_1(manifest: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held a run's start but no frames, and only that run's names."""
    run = manifest["run"]
    run = run and {"start": "start.npy", "length": run["frames"], "cursor": run["cursor"]}
    return manifest | {"run": run, "namings": [], "launch": None}


def _load_picture(reader: ArchiveReader, entry: Any) -> SourcePicture:
    pixels = reader.array(_PIXELS, _PIXEL_TYPES[entry["bits"]])
    expect(pixels.ndim == 3 and pixels.shape[2] in (1, 3) and pixels.size)
    alpha = reader.array(_ALPHA, _PIXEL_TYPES[8]) if entry["alpha"] else None
    expect(alpha is None or alpha.shape == pixels.shape[:2])
    expect(entry["colour_space"] in COLOUR_SPACES)
    expect(0 <= entry["position"] <= MOST_POSITION_WEIGHT)
    return SourcePicture(pixels, alpha, entry["colour_space"], entry["position"])


def _load_columns(
    reader: ArchiveReader, entries: list[Any], rows: int, progress: Progress
) -> Table:
    expect(entries)
    limits.check_shape(rows, len(entries))
    columns = []
    for index, entry in enumerate(entries):
        progress(index / len(entries))
        columns.append(_load_column(reader, index, entry, rows))
    return Table(tuple(columns))


def _load_column(reader: ArchiveReader, index: int, entry: Any, rows: int) -> Column:
    values = codes = None
    words: tuple[str, ...] = ()
    if entry["numbers"]:
        values = reader.array(f"{index}/values.npy", NUMBERS)
        expect(values.shape == (rows,))
    if entry["words"] or values is None:
        codes = reader.array(f"{index}/codes.npy", CODES)
        words = _strings(reader.json(f"{index}/words.json"))
        expect(codes.shape == (rows,) and ((codes >= NO_WORD) & (codes < len(words))).all())
    reason = None if entry["reason"] is None else Reason(entry["reason"])
    treatment = reader.decoded(Treatment, entry.get("treatment", {}))
    name, role = checked(str, entry["name"]), Role(entry["role"])
    return Column(name, role, values, codes, words, reason, treatment)


def _with_edits(reader: ArchiveReader, entry: Any, table: Table) -> Table:
    if entry is None:
        return table
    states, deleted = reader.array(_ROW_STATES, CODES), checked(int, entry["deleted"])
    expect(states.shape == (table.rows,) and np.isin(states, list(RowState)).all() and deleted >= 0)
    return replace(table, row_states=states.astype(np.int8), deleted=deleted)


def _load_provenance(reader: ArchiveReader, entry: Any) -> Provenance | None:
    if entry is None:
        return None
    options = reader.decoded(ReadOptions, entry)
    lines = reader.decoded(tuple[SkippedLine, ...], entry.get("skipped_lines", []))
    expect(all(line.row >= 0 for line in lines))
    remarks = reader.decoded(tuple[ReadingRemark, ...], entry.get("remarks", []))
    return Provenance(None, options, (), checked(int, entry.get("skipped", 0)), lines, remarks)


def _check_run(run: SavedRun, rows: int) -> None:
    """Checks that need no features. `clustering/resuming.py` makes the others."""
    expect(run.start.ndim == 2 and np.isfinite(run.start).all())
    expect(0 <= run.cursor <= run.length)
    if not run.frames:
        expect(run.stop is None and run.labels is None)
        return
    expect(run.cursor < run.length == len(run.frames))
    phases = [frame.phase for frame in run.frames]
    expect(phases[0] is Phase.START and Phase.START not in phases[1:])
    for frame in run.frames:
        for centres in frame.centres, frame.basis:
            expect(centres.ndim == 2 and centres.shape[1] == run.start.shape[1])
            expect(len(centres) and np.isfinite(centres).all())
    labels, k = run.labels, len(run.frames[run.cursor].centres)
    expect(labels is not None and labels.ndim == 1 and 0 < len(labels) <= rows)
    expect(labels is not None and labels.min() >= 0 and labels.max() < k)


def _strings(value: Any) -> tuple[str, ...]:
    expect(set(map(type, checked(list, value))) <= {str})
    return tuple(value)
