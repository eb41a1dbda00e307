import errno
import json
import os
import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kmeans_gui.data.atomic_write import atomic_write
from kmeans_gui.data.features.matrix import build_features
from kmeans_gui.data.project.project import Project, SavedRun
from kmeans_gui.data.project.project_file import load_project, save_project
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.table.edits import SetCells
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import Cancelled

VERSION_1 = Path(__file__).parents[1] / "version-1.kmeans"
CELLS = [["007", "1.50", "红"], ["008", "NA", "红"], ["009", "-3", ""]]
SETTINGS = Settings(k=2, centres=((1.5, "红"), (-3.0, "")), method="kprototypes", gamma=0.5)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


def rewritten(path, change):
    """A copy of the fixture whose manifest has been through `change`."""
    with zipfile.ZipFile(VERSION_1) as old, zipfile.ZipFile(path, "w") as new:
        manifest = json.loads(old.read("project.json"))
        change(manifest)
        for name in old.namelist():
            new.writestr(name, json.dumps(manifest) if name == "project.json" else old.read(name))
    return path


def test_version_1_opens_and_survives_saving(tmp_path, cells):
    save_project(load_project(VERSION_1), tmp_path / "copy.kmeans")
    for project in map(load_project, [VERSION_1, tmp_path / "copy.kmeans"]):
        assert cells(project.table) == CELLS
        assert [column.role for column in project.table.columns] == ["name", "feature", "category"]
        assert project.table.provenance.options.separator == ","
        assert len(project.table.notes()) == 1
        assert project.settings == SETTINGS
        assert project.run.start.tolist() == [[1.5, 0], [-3, 1]]
        assert (project.run.length, project.run.cursor) == (5, 2)
        assert (project.cluster_names, project.caption) == (("big", "small"), "Three rows")
        assert project.view == {"x": 1}


def test_a_blank_table_and_numpy_scalars_can_be_saved(tmp_path):
    run = SavedRun(np.empty((0, 2)), np.int64(1), 0)
    save_project(Project(Table.blank(), Settings(k=np.int64(4)), run), tmp_path / "p.kmeans")
    project = load_project(tmp_path / "p.kmeans")
    assert (project.table.names, project.table.rows, project.settings.k) == (["x", "y"], 0, 4)


def test_neither_paths_nor_deleted_text_are_stored(tmp_path, read):
    table, _ = SetCells([0], [0], [["Bo"]]).apply(read("who,x\nsecret,1\nAnn,2\n"))
    save_project(Project(table), tmp_path / "p.kmeans")
    with zipfile.ZipFile(tmp_path / "p.kmeans") as archive:
        contents = b"".join(map(archive.read, archive.namelist()))
    assert b"Ann" in contents
    assert b"secret" not in contents
    assert tmp_path.name.encode() not in contents


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 3}, "newer"), ({"rows": 10**9}, "more than"), ({"rows": 2}, "damaged")],
)
def test_newer_oversized_and_damaged_projects_are_refused(tmp_path, change, cause):
    with pytest.raises(Refusal, match=cause):
        load_project(rewritten(tmp_path / "p.kmeans", lambda manifest: manifest.update(change)))


@settings(max_examples=200)
@given(st.data())
def test_damaged_bytes_give_the_same_cells_or_a_refusal(tmp_path_factory, cells, data):
    content = bytearray(VERSION_1.read_bytes())
    place = st.integers(0, len(content) - 1)
    for index, byte in data.draw(st.dictionaries(place, st.integers(0, 255), max_size=3)).items():
        content[index] = byte
    path = tmp_path_factory.getbasetemp() / "damaged.kmeans"
    path.write_bytes(content[: data.draw(st.none() | place)])
    with suppress(Refusal):
        assert cells(load_project(path).table) == CELLS


@settings(max_examples=200)
@given(st.data())
def test_any_manifest_gives_a_usable_project_or_a_refusal(tmp_path_factory, data):
    def change(manifest):
        parts = [manifest, *manifest["columns"], *map(manifest.get, ["settings", "run", "read_as"])]
        part = data.draw(st.sampled_from(parts))
        part[data.draw(st.sampled_from(sorted(part)))] = data.draw(JSON)

    with suppress(Refusal):
        project = load_project(rewritten(tmp_path_factory.getbasetemp() / "odd.kmeans", change))
        assert project.settings in {project.settings}
        assert build_features(project.table, "mixed").table.rows == 3


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "No space left on device"), Refusal), (Cancelled(), Cancelled)],
)
def test_a_failed_save_leaves_the_old_file_whole(tmp_path, failure, raised):
    def fail(_share):
        raise failure

    path = tmp_path / "p.kmeans"
    path.write_bytes(b"old")
    with pytest.raises(raised):
        save_project(load_project(VERSION_1), path, fail)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_writing_keeps_links_and_permissions(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.write_bytes(b"old")
    target.chmod(0o640)
    link.symlink_to(target)
    with atomic_write(link) as file:
        file.write(b"new")
        assert target.read_bytes() == b"old"
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o640)


@pytest.mark.parametrize("name", ["absent/file", "."])
def test_an_unwritable_path_is_refused(tmp_path, name):
    with pytest.raises(Refusal, match="Cannot write"), atomic_write(tmp_path / name):
        pass
