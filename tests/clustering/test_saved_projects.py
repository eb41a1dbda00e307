"""Projects keep their answer: those of format 1, in data/projects-v1, and those saved now."""

import json
import threading
import zipfile
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kmeans_gui import Run, cluster, save
from kmeans_gui.cli import main
from kmeans_gui.clustering.playback import Playback
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.restore import namings_of, restore
from kmeans_gui.data.project.project import NamedCentres, Project
from kmeans_gui.data.project.project_file import load_project, save_project
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.read_options import ReadOptions
from kmeans_gui.data.readers.reader_registry import table_from
from kmeans_gui.engine.methods.stepper import Stepper
from kmeans_gui.engine.run import Run as EngineRun
from kmeans_gui.errors import Refusal

FOLDER = Path(__file__).parents[1] / "data" / "projects-v1"
SHOWN = json.loads((FOLDER / "shown.json").read_text(encoding="utf-8"))
"""What the window of version 0.1.0 showed for each project, and the end of its run."""
# Format 1 numbered these names by the starting centres. The setosa flowers end in cluster 3.
CARRIED = {"rewound-names": ["", "", "setosa"], "named-then-rewound-first": ["", "", "50 rows"]}


def opened(path):
    project = load_project(path)
    return project, *restore(project, PreparedData.of(project.table, project.run_settings))


def saved_again(key, path):
    project, playback, names = opened(FOLDER / f"{key}.kmeans")
    save_project(replace(project, run=playback.saved(), cluster_names=names), path)
    return path


def started(points, **options):
    table, chosen = table_from(points), Settings(**options)
    return Playback(PreparedData.of(table, chosen), chosen)


def reopened(playback, path):
    save_project(Project(playback.prepared.table, playback.settings, playback.saved()), path)
    return opened(path)[1]


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["project.json"])
    change(manifest)
    with zipfile.ZipFile(changed := path.with_name("changed.kmeans"), "w") as archive:
        for name, content in (members | {"project.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)
    return changed


def assert_shows(result, expected):
    assert (result.index, result.stop) == (expected["frame"], expected["stop"])
    assert result.labels.tolist() == expected["labels"]
    assert pytest.approx(expected["J"], rel=1e-12) == result.J
    for centre, wanted in zip(result.centres.tolist(), expected["centres"], strict=True):
        assert centre == [v if type(v) is str else pytest.approx(v, rel=1e-12) for v in wanted]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("key", SHOWN)
def test_a_format_1_project_opens_whole_and_again_in_format_2(tmp_path, key, version):
    path = FOLDER / f"{key}.kmeans" if version == 1 else saved_again(key, tmp_path / "p.kmeans")
    project, playback, names = opened(path)
    table, shown = project.table, SHOWN[key]
    assert bool(project.run.frames) == (version == 2)
    assert [[column.name, column.role] for column in table.columns] == shown["columns"]
    assert [[c.text(row) for c in table.columns] for row in range(table.rows)] == shown["cells"]
    assert json.loads(json.dumps(asdict(project.settings))).items() >= shown["settings"].items()
    assert (project.caption, project.start_override) == (shown["caption"], None)
    assert list(names) == CARRIED.get(key, shown["names"])
    assert_shows(playback.result, shown["shown"])
    assert_shows(playback.end(), shown["end"])
    for result, state in (Run(path).result, "shown"), (cluster(path), "end"):
        assert_shows(result, shown[state])
        assert (result.rows, result.given_names) == (shown["rows"], names)


def test_the_command_line_gives_a_rewound_name_to_its_flowers(capsys):
    assert main(["run", str(FOLDER / "rewound-names.kmeans")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert ["3", "setosa", "50"] in [line.split()[:3] for line in lines]


@pytest.mark.parametrize("options", [{"init": "best"}, {"seed": 3}, {"max_iter": 200}])
def test_names_follow_their_centres_to_another_run(options):
    path = FOLDER / "named-then-rewound.kmeans"
    for result in cluster(path, **options), Run(path, **options).finish():
        by_size = [result.given_names[cluster] for cluster in result.sizes.argsort()]
        assert by_size == ["38 rows", "50 rows", "62 rows"]


def test_names_saved_for_another_k_come_back_with_it(tmp_path):
    named = load_project(FOLDER / "named-then-rewound.kmeans")
    project = Project(named.table, Settings(k=4), namings=namings_of(named))
    save_project(project, path := tmp_path / "p.kmeans")
    assert cluster(path).given_names == ()
    result = cluster(path, 3, "best")
    assert list(result.given_names) == [f"{size} rows" for size in result.sizes]


def test_a_named_result_saved_part_way_keeps_its_names_by_number(tmp_path):
    run = Run(FOLDER / "mid-run.kmeans")
    save(run.at(0).named(("a", "b", "c")), path := tmp_path / "p.kmeans")
    assert (Run(path).iteration, cluster(path).names) == (0, ["1 a", "2 b", "3 c"])


def test_format_1_names_that_share_a_nearest_centre_are_all_kept():
    project = load_project(FOLDER / "rewound-names.kmeans")  # It starts on three setosa flowers.
    project = replace(project, cluster_names=("a", "b", "c"))
    _, names = restore(project, PreparedData.of(project.table, project.settings))
    assert sorted(names) == ["a", "b", "c"]


@pytest.mark.parametrize("key", ["kmeans", "kmedoids", "named-then-rewound"])
def test_reopening_replays_nothing(tmp_path, monkeypatch, key):
    path = saved_again(key, tmp_path / "p.kmeans")
    monkeypatch.delattr(EngineRun, "half_step")
    _, playback, _ = opened(path)
    assert_shows(playback.result, SHOWN[key]["shown"])
    assert_shows(playback.end(), SHOWN[key]["end"])


def test_the_labels_shown_outlast_another_rule_for_ties(tmp_path):
    playback = started([0, 1, 2], k=2, centres=((0,), (2,)))
    playback.half_step()
    run = replace(playback.saved(), labels=np.array([0, 1, 1], np.int32))
    save_project(Project(playback.prepared.table, playback.settings, run), tmp_path / "p.kmeans")
    again = opened(tmp_path / "p.kmeans")[1]
    assert (playback.labels.tolist(), again.labels.tolist()) == ([0, 0, 1], [0, 1, 1])
    assert again.finish().centres.tolist() == [[0], [1.5]]


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        (60, {}),
        (6000, {"max_iter": 9}),
        (6000, {"tol": 20, "tol_on": "E"}),
        (6000, {"centres": ((0, 0), (1, 1), (1, 0), (900, 900)), "max_iter": 5}),
        *((60, {"method": name}) for name in ("kmedians", "kmedoids", "spherical", "kmodes")),
    ],
)
def test_a_run_saved_at_any_frame_goes_on_to_the_same_end(tmp_path, rows, options):
    points = (np.random.default_rng(1).normal(size=(rows, 2)) * 3).round() + 0.5
    points += 0 if options.get("method") == "kmodes" else np.sin(np.arange(rows))[:, None]
    end = started(points, k=4, init="first", **options).end()
    assert end.iterations > 1
    for index in range(end.index + 1):
        playback = started(points, k=4, init="first", **options)
        playback.at(index + index % 3)
        playback.result = playback.at(index)
        again = reopened(playback, tmp_path / "p.kmeans")
        assert (again.result.index, again.J) == (index, playback.J)
        assert np.array_equal(again.labels, playback.labels)
        ended = again.end()
        assert ended.stop == end.stop and np.array_equal(ended.labels, end.labels)
        assert [(f.changed, f.repairs, f.detail) for f in ended.frames] == [
            (f.changed, f.repairs, f.detail) for f in end.frames
        ]
        assert ended.centres.ravel().tolist() == pytest.approx(end.centres.ravel().tolist())


def test_saving_does_not_wait_for_a_worker(tmp_path, monkeypatch):
    playback = started([0, 2, 3, 10, 11], k=2, init="first")
    playback.step()
    entered, leave, final = threading.Event(), threading.Event(), Stepper.final

    def slow(stepper, update):
        entered.set()
        assert leave.wait(10)
        return final(stepper, update)

    monkeypatch.setattr(Stepper, "final", slow)
    (worker := threading.Thread(target=playback.end)).start()
    assert entered.wait(10)
    again = reopened(playback, tmp_path / "p.kmeans")
    assert not playback.complete
    leave.set()
    worker.join()
    assert (again.result.index, again.end().index) == (2, playback.end().index)


def test_a_last_frame_not_yet_marked_as_the_end_adds_no_iteration(tmp_path):
    playback = started([0, 2, 3, 10, 11], k=2, init="first")
    end = playback.end()
    end.history.stopped = None
    assert reopened(playback, tmp_path / "p.kmeans").end().index == end.index


def test_a_run_moves_to_another_table_of_the_same_problem():
    playback = started([0, 2, 3, 10, 11], k=2, init="first")
    playback.step()
    prepared = replace(playback.prepared, table=replace(playback.prepared.table, name="other"))
    moved = playback.on(prepared)
    assert (moved.result.index, moved.result.prepared, moved.end().prepared) == (
        2,
        prepared,
        prepared,
    )
    assert playback.complete and playback.result.prepared is not prepared


def test_namings_and_the_launch_are_kept(tmp_path):
    namings = (NamedCentres(("低", ""), ((1.5, "红"), (2.0, "7")), (1, 3)),)
    project = replace(
        load_project(FOLDER / "find-best.kmeans"),
        settings=Settings(k=4, init="first"),
        start_override=Settings(k=4, init="best"),
        namings=namings,
    )
    save_project(project, tmp_path / "p.kmeans")
    again, playback, _ = opened(tmp_path / "p.kmeans")
    assert (again.settings, again.start_override) == (project.settings, project.start_override)
    assert (again.namings, playback.settings) == (namings, project.start_override)
    assert cluster(tmp_path / "p.kmeans").settings == project.start_override


def test_a_missing_setting_or_read_option_takes_its_default(tmp_path):
    path = saved_again("zscore", tmp_path / "p.kmeans")
    project = load_project(rewritten(path, lambda m: m.update(settings={"k": 4}, read_as={})))
    assert (project.settings, project.table.provenance.options) == (Settings(k=4), ReadOptions())


@pytest.mark.parametrize(
    "change",
    [
        lambda run: run.update(cursor=run["length"]),
        lambda run: run.update(labels=None),
        lambda run: run.update(labels="0/codes.npy"),
        lambda run: run.update(stop="tired"),
        lambda run: run["frames"].reverse(),
        lambda run: run["frames"][1].update(centres="1/values.npy"),
        lambda run: run["frames"][1].update(basis="arrays/999.npy"),
        lambda run: run["frames"][1].update(repairs=[[0, 30]]),
        lambda run: run["frames"][1].update(detail=None),
        lambda run: run["frames"][1]["detail"].update(type="unknown"),
        lambda run: run["frames"][1]["detail"].update(rows=[0, 1]),
        lambda run: run["frames"][2]["detail"].update(swap=[3, 0, 1]),
    ],
)
def test_a_damaged_run_is_refused(tmp_path, change):
    path = rewritten(saved_again("kmedoids", tmp_path / "p.kmeans"), lambda m: change(m["run"]))
    with pytest.raises(Refusal, match="damaged"):
        opened(path)


@settings(max_examples=100)
@given(st.data())
def test_any_stored_run_is_usable_or_refused(tmp_path_factory, data):
    atoms = st.none() | st.integers(-2, 40) | st.floats() | st.sampled_from(["start", "update"])
    values = atoms | st.lists(atoms, max_size=3) | st.integers(0, 9).map("arrays/{}.npy".format)

    def change(manifest):
        part = data.draw(st.sampled_from([manifest["run"], *manifest["run"]["frames"]]))
        part[data.draw(st.sampled_from(sorted(part)))] = data.draw(values)

    key = data.draw(st.sampled_from(["gower-mid-run", "kprototypes", "half-step"]))
    if not (path := tmp_path_factory.getbasetemp() / f"{key}.kmeans").exists():
        saved_again(key, path)
    with suppress(Refusal):
        end = opened(rewritten(path, change))[1].end()
        assert end.sizes.sum() == SHOWN[key]["rows"] and len(end.trail[-1]) == 3
