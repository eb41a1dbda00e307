"""A kill or a full disk in a real process leaves the old file whole."""

import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and file limits")

PREPARED = """
import os, resource, signal, sys
from pathlib import Path
from kmeans_gui import Refusal, cluster
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.formats import write
snapshot = ExportSnapshot.of(cluster([[n, n * n] for n in range(40)], 2, "first"))
folder = Path(sys.argv[1])
"""
KILLED = """
def kill_once_begun(share):
    if share >= 0.5 and len(list(folder.iterdir())) > 1:
        os.kill(os.getpid(), signal.SIGKILL)
write(snapshot, next(folder.iterdir()), progress=kill_once_begun)
"""
FULL = """
import matplotlib.font_manager
resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))
for path in list(folder.iterdir()):
    try:
        write(snapshot, path)
    except Refusal as refusal:
        print(refusal)
"""


def attempt(script, folder, suffixes):
    paths = [folder / f"old{suffix}" for suffix in suffixes]
    for path in paths:
        path.write_text("old")
    line = [sys.executable, "-B", "-c", PREPARED + script, folder]
    done = subprocess.run(line, capture_output=True, text=True)
    assert [path.read_text() for path in paths] == ["old"] * len(paths)
    return done


@pytest.mark.parametrize("suffix", [".kmeans", ".csv"])
def test_a_kill_while_writing(suffix, tmp_path):
    assert attempt(KILLED, tmp_path, [suffix]).returncode == -signal.SIGKILL


def test_a_full_disk_is_refused_and_leaves_no_draft(tmp_path):
    suffixes = [".kmeans", ".csv", ".xlsx", ".json", ".png", ".svg", ".pdf", ".py"]
    done = attempt(FULL, tmp_path, suffixes)
    assert (done.stderr, done.stdout.count("Cannot write")) == ("", len(suffixes))
    assert len(list(tmp_path.iterdir())) == len(suffixes)
