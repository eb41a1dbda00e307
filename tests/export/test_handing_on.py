"""What an export says about its origin, and exports at the limits."""

import json
import runpy
import zipfile

import numpy as np
import pandas as pd
import pytest

from kmeans_gui import Refusal, Run, cluster, save
from kmeans_gui.export.console import result_text
from kmeans_gui.export.formats import write
from kmeans_gui.export.reproduce.script import python_script
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.progress import Cancelled
from tests.export.conftest import HOMEWORK


def contents(result, path):
    save(result, path)
    if not zipfile.is_zipfile(path):
        return path.read_text(encoding="utf-8")
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist())).decode(errors="replace")


@pytest.fixture
def at_home(tmp_path, monkeypatch):
    (home := tmp_path / "account-name").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    (home / "marks.csv").write_text(HOMEWORK)
    return home / "marks.csv"


@pytest.mark.parametrize("suffix", [".html", ".xlsx", ".json", ".csv", ".svg", ".kmeans", ".py"])
def test_no_export_names_the_home_folder(suffix, at_home, tmp_path):
    text = contents(cluster(at_home, 3, "first"), tmp_path / f"out{suffix}")
    assert "account-name" not in text and tmp_path.name not in text
    if suffix in (".html", ".xlsx"):
        assert "run marks.csv" in text
    if suffix == ".py":
        assert pytest.approx(10.1) == runpy.run_path(tmp_path / "out.py")["result"].J


def test_a_script_in_a_report_names_only_the_file(homework_file, tmp_path):
    text = contents(Run(homework_file, 3, "first").result, tmp_path / "out.html")
    assert "data = &quot;homework.csv&quot;" in text and tmp_path.name not in text


def test_a_start_function_is_named_as_one(homework_file, tmp_path):
    def corners(points, k, rng):
        return points[[0, 1, 9]]

    result = cluster(homework_file, 3, corners)
    exported = (contents(result, tmp_path / name) for name in ("a.html", "a.xlsx"))
    for text in (result_text(result), *exported):
        assert "The function corners" in text and "k-means++" not in text
    assert json.loads(contents(result, tmp_path / "a.json"))["settings"]["init"] == "function"
    save(result, tmp_path / "a.kmeans")
    assert "Given centres" in result_text(cluster(tmp_path / "a.kmeans"))


@pytest.mark.parametrize("k", [851, 1000])
def test_the_curve_around_a_large_k_stays_within_the_limit(k, monkeypatch):
    # The search for the best clustering at each k is slow, and beside the point.
    monkeypatch.setattr("kmeans_gui.export.snapshot.searching", lambda settings: settings)
    swept = ExportSnapshot.of(cluster(np.arange(1100) ** 1.5, k, "first", max_iter=1)).swept(
        lambda _: 0
    )
    assert k in swept.k


@pytest.fixture(scope="module")
def in_memory():
    rng = np.random.default_rng(0)
    numbers = rng.normal(size=60_000)
    numbers[5] = np.nan
    data = pd.DataFrame({"身高": numbers, "code": rng.choice(["007", "a,b", ""], len(numbers))})
    return cluster(data, 2, "first", method="kprototypes", max_iter=2, categories="code")


def test_a_large_table_goes_beside_its_script(in_memory, tmp_path):
    assert len(contents(in_memory, tmp_path / "big.py")) < 1000
    again = runpy.run_path(tmp_path / "big.py")["result"]
    assert again.labels.tolist() == in_memory.labels.tolist()
    assert again.centres.tolist() == in_memory.centres.tolist()
    with pytest.raises(Refusal, match="saved beside"):
        python_script(ExportSnapshot.of(in_memory))


@pytest.mark.parametrize("when", [0.5, 1])
def test_a_cancelled_script_leaves_neither_file(when, in_memory, tmp_path):
    def progress(share):
        if share >= when:
            raise Cancelled

    with pytest.raises(Cancelled):
        write(ExportSnapshot.of(in_memory), tmp_path / "big.py", progress=progress)
    assert not list(tmp_path.iterdir())
