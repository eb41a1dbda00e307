"""Compiled code is never stale, and no state of the cache stops the program."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import kmeans_gui
from kmeans_gui.engine.compiled import code_cache
from kmeans_gui.engine.compiled.kernel import kernel

HELPER = f"""
from {kernel.__module__} import subroutine
@subroutine
def scaled(x):
    return 2 * x
"""
LOOP = f"""
from {kernel.__module__} import kernel
from kmeans_gui.engine.deep.down.helper import scaled
@kernel
def loop(x):
    return scaled(x)
"""


class Install:
    """A copy of the engine, with a kernel whose subroutine is in another file and folder."""

    def __init__(self, root, cache):
        self.root, self.cache = root, cache
        package = Path(kmeans_gui.__file__).parent
        engine = root / "kmeans_gui" / "engine"
        shutil.copytree(package / "engine", engine, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copytree(package / "i18n", engine.parent / "i18n")
        for module in package.glob("*.py"):
            shutil.copy(module, engine.parent)
        self.helper = engine / "deep" / "down" / "helper.py"
        self.helper.parent.mkdir(parents=True)
        self.helper.write_text(HELPER)
        (engine / "loop.py").write_text(LOOP)

    def run(self, before=""):
        """What a new process makes of 21, and whether it compiled the kernel or loaded it."""
        code = f"""
from kmeans_gui.engine.loop import loop
{before}
print(loop(21), "loaded" if loop._compiled.stats.cache_hits else "compiled")
"""
        done = subprocess.run(
            [sys.executable, "-B", "-c", code],
            cwd=self.root,
            env=os.environ | {"NUMBA_CACHE_DIR": str(self.cache)},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path / "first", tmp_path / "cache")


def test_a_changed_subroutine_is_compiled_and_the_other_version_is_kept(install, tmp_path):
    assert install.run() == "42 compiled"
    install.helper.write_text(HELPER.replace("2 * x", "3 * x"))
    assert install.run() == "63 compiled"
    assert Install(tmp_path / "second", install.cache).run() == "42 loaded"


def test_an_upgrade_under_a_running_program_leaves_no_stale_code(install):
    upgraded = HELPER.replace("2 * x", "3 * x")
    upgrade = f"import pathlib; pathlib.Path({str(install.helper)!r}).write_text({upgraded!r})"
    assert install.run(upgrade) == "42 compiled"
    assert install.run() == "63 compiled"


def test_a_damaged_file_is_mended(install):
    install.run()
    (file,) = install.cache.rglob("*.nbc")
    whole = file.read_bytes()
    for damaged in b"", whole[: len(whole) // 2], whole[:500] + bytes(100) + whole[600:]:
        file.write_bytes(damaged)
        assert install.run() == "42 compiled"
    assert install.run() == "42 loaded"


def test_a_bundles_two_programs_share_their_code(install):
    program = "import sys; sys.frozen = True; sys.executable = {!r}"
    assert install.run(program.format("kmeans-gui")) == "42 compiled"
    assert install.run(program.format("kmeans-gui-window")) == "42 loaded"


def test_an_unwritable_folder_means_compiling(install):
    # A file where the folder should be stops even the superuser from writing there.
    install.cache.touch()
    # On Windows, tempfile retries for ever in a folder that denies access.
    no_tempfile = "import sys; sys.addaudithook(lambda e, _: e.startswith('tempfile') and exit(e))"
    assert install.run(no_tempfile) == "42 compiled"
    assert not list(install.root.rglob("__pycache__"))


def test_a_full_disk_means_compiling(install):
    pytest.importorskip("resource")
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    assert install.run(full) == "42 compiled"


def test_the_users_own_functions_keep_numbas_cache(install):
    (install.root / "own.py").write_text(
        "import numba\n@numba.njit(cache=True)\ndef same(x):\n    return x\n"
    )
    install.run("loop(1); import own; own.same(1)")
    assert [file.name.split("-")[0] for file in install.cache.rglob("*.nbi")] == ["own.same"]


@pytest.mark.parametrize(("hours_apart", "kept"), [(1, 20), (100, 16)])
def test_only_versions_long_unused_are_removed(tmp_path, hours_apart, kept):
    for age in range(20):
        folder = tmp_path / str(age)
        folder.mkdir()
        (folder / "loop.nbc").touch()
        os.utime(folder, (time.time() - age * hours_apart * 3600,) * 2)
    code_cache._remove_old_versions(tmp_path)
    assert sorted(int(folder.name) for folder in tmp_path.iterdir()) == list(range(kept))
