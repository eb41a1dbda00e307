"""A setting is declared once, and every interface follows from the declaration."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from kmeans_gui import Refusal
from kmeans_gui.clustering.prepare import OPTIONS
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.data.declaration import Affects
from kmeans_gui.data.project.settings import SETTINGS, Settings
from kmeans_gui.data.readers.reader_registry import table_from
from kmeans_gui.data.value_kinds import ListOf, NameOrNumber, RealNumber, Separator, WholeNumber

# It runs in its own process, since the fields must be there before anything else is imported.
WITH_NEW_FIELDS = """
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from kmeans_gui.data.declaration import Affects, declared, option
from kmeans_gui.data.project import settings as module
from kmeans_gui.data.value_kinds import ListOf, NameOrNumber, OnOff, RealNumber

@dataclass(frozen=True)
class Settings(module.Settings):
    blur: float = option(
        2.0, RealNumber(above=1), Affects.RUN, "how soft", title="Blur",
        used_by=lambda method: method.name == "kmeans",
    )
    codes: tuple[float, ...] = option((), ListOf(RealNumber()), Affects.START, title="Codes")
    marked: tuple[str | int, ...] = option((), ListOf(NameOrNumber()), Affects.RUN)
    tidy: bool = option(True, OnOff(), Affects.RUN, title="Tidy")

module.Settings, module.SETTINGS = Settings, declared(Settings)

from kmeans_gui import Refusal, cluster, save
from kmeans_gui.cli import main
from kmeans_gui.clustering.sweeps.k_sweep import searching
from kmeans_gui.export.report.facts import method_facts
from kmeans_gui.export.reproduce.script import command, python_script
from kmeans_gui.export.snapshot import ExportSnapshot

Path("data.csv").write_text("a,b\\n0,0\\n1,1\\n5,5\\n6,7\\n")
result = cluster("data.csv", 2, blur=3, codes=[-1, 99], marked=["a,b", "c"], tidy=False)
wanted = Settings(2, "best", blur=3.0, codes=(-1.0, 99.0), marked=("a,b", "c"), tidy=False)
assert result.settings == wanted and hash(result.settings) == hash(wanted)

with pytest.raises(Refusal, match="blur cannot be “1”. Give a number above 1"):
    cluster("data.csv", 2, blur=1)
with pytest.raises(Refusal, match="has no Blur"):
    cluster("data.csv", 2, method="kmedians", blur=3)

save(result, "saved.kmeans")
assert cluster("saved.kmeans").settings == wanted
assert cluster("saved.kmeans", method="kmedians").settings.blur == 2
assert cluster(sys.argv[1]).settings.blur == 2, "a project that lacks it gets the default"

snapshot, script = ExportSnapshot.of(result), {}
exec(python_script(snapshot), script)
assert script["result"].settings == wanted
words = [word for group in command(snapshot) for word in group]
assert main([*words[1:], "--out", "again.kmeans"]) == 0
assert cluster("again.kmeans").settings == wanted

facts = dict(method_facts(snapshot))
assert (facts["Blur"], facts["Codes"], facts["Tidy"]) == (3, "-1.0, 99.0", "No")
assert searching(wanted) == searching(replace(wanted, codes=()))
assert searching(wanted) != searching(replace(wanted, blur=4))
main(["sweep", "--help"])
"""

OTHER_VALUES = {
    **{"k": 2, "init": "first", "centres": ((0.0, 0.0),), "seed": 1, "max_iter": 5},
    **{"tol": 0.5, "tol_on": "E", "scale": "zscore", "fill_gaps": True},
    **{"fill_with": "median"},
    **{"method": "kmedians", "distance": "euclidean", "gamma": 2.0},
}


def test_a_new_field_reaches_every_interface(tmp_path):
    from kmeans_gui import cluster, save

    save(cluster([0, 1, 5], 2), older := tmp_path / "older.kmeans")
    line = [sys.executable, "-X", "utf8", "-c", WITH_NEW_FIELDS, older]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "how soft; default 2.0" in done.stdout


@pytest.mark.parametrize("name", OTHER_VALUES)
def test_prepared_data_is_kept_unless_a_setting_affects_it(name):
    table = table_from(np.arange(8.0).reshape(4, 2))
    changed = replace(Settings(), **{name: OTHER_VALUES[name]})
    outdates = name in ("scale", "fill_gaps", "fill_with", "method", "distance", "gamma")
    assert PreparedData.of(table, Settings()).fits(table, changed) != outdates
    assert (SETTINGS[name].affects in (Affects.FEATURES, Affects.PROBLEM)) == outdates


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (ListOf(NameOrNumber()), ("a,b", 'say "x"', "身高，cm")),
        (ListOf(WholeNumber(1)), (3, 17)),
        (ListOf(RealNumber()), (-1.5, 1e-7)),
        (Separator(), "\t"),
    ],
)
def test_a_value_is_read_back_from_its_text(kind, value):
    assert kind.checked(kind.parse(kind.text(value))) == value


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("k", True, "from 1 to 1000"),
        ("seed", -1, "0 or more"),
        ("tol", np.nan, "tolerance"),
        ("gamma", 0, "above 0"),
        ("scale", "big", "none, zscore"),
        ("separator", "ab", "one character"),
    ],
)
def test_a_value_out_of_range_is_refused(name, value, cause):
    with pytest.raises(Refusal, match=cause):
        OPTIONS[name].checked(value)


def test_the_help_loads_no_library():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from kmeans_gui.cli import main; main(['--help'])"
    )
    words = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "usage:" in words and not {"numpy", "PySide6"} & set(words.split())
