"""The drafts that a killed process leaves."""

import os
import subprocess
import sys

from kmeans_gui.data.atomic_write import atomic_write

KILLED = f"""
import os, sys
from {atomic_write.__module__} import atomic_write
with atomic_write(sys.argv[1]):
    os._exit(0)
"""


def test_writing_again_removes_only_an_abandoned_draft(tmp_path):
    target = tmp_path / "rows[1].csv"
    subprocess.run([sys.executable, "-c", KILLED, target], check=True)
    (abandoned,) = tmp_path.iterdir()
    users_own = tmp_path / ".rows[1].csv.mine.tmp"
    users_own.touch()
    for file in abandoned, users_own:
        os.utime(file, (0, 0))

    with atomic_write(target) as slow:
        with atomic_write(target) as quick:
            quick.write(b"quick")
        slow.write(b"slow")

    assert set(tmp_path.iterdir()) == {target, users_own}
    assert target.read_bytes() == b"slow"
