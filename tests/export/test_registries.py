"""One registry line brings an export to the command line and to the Export menu."""

import subprocess
import sys

# It runs in its own process, since the window's actions are made as their module is imported.
WITH_NEW_LINES = """
from pathlib import Path

from kmeans_gui.export.formats import FORMATS, Format
from kmeans_gui.export.menu_entry import MenuEntry
from kmeans_gui.export.table_catalogue import TABLES, TableKind
from kmeans_gui.tables.display_table import DisplayTable, numbers

def sizes(snapshot, progress):
    return DisplayTable("Sizes", (numbers("size", snapshot.run.sizes),))

def write_k(job):
    job.path.write_text(str(job.snapshot.run.k))

TABLES["sizes"] = TableKind(sizes, "Sizes…", " sizes")
FORMATS[".k"] = Format("Just k", write_k, menu=MenuEntry("k", "Just k…", "data"))

from kmeans_gui.cli import main
from kmeans_gui.ui.window.actions import SPECS
from kmeans_gui.ui.window.menus import _MENUS

Path("data.csv").write_text("a\\n0\\n1\\n9\\n")
assert main("run data.csv -k 2 --table sizes --out sizes.csv --out just.k".split()) == 0
assert (SPECS["export_sizes"].text, SPECS["export_k"].text) == ("Sizes…", "Just k…")
assert "export_picks export_sizes export_json export_k |" in _MENUS["E&xport"]
"""


def test_a_new_table_and_a_new_format_are_offered_everywhere(tmp_path):
    line = [sys.executable, "-X", "utf8", "-c", WITH_NEW_LINES]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "sizes.csv").read_text("utf-8-sig").split() == ["size", "2", "1"]
    assert (tmp_path / "just.k").read_text() == "2"
