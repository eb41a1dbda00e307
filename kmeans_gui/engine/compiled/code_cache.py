"""Compiled kernels, kept between sessions in the user's cache folder.

Numba's own cache does not serve. It is keyed on a kernel's own file (in a bundle, on the program),
so it misses a changed subroutine; it raises on a damaged file; and on Windows its test of a
read-only folder never ends.
"""

import hashlib
import inspect
import os
import pickle
import shutil
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from kmeans_gui import engine

_ENGINE = Path(engine.__file__).parent
_VERSIONS_KEPT = 16
_DAY = 24 * 60 * 60


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def _engine_sources() -> dict[str, bytes]:
    """Each source file of the engine, by its path there; none if they cannot be read."""
    try:
        files = sorted(_ENGINE.rglob("[!.]*.py"))
        return {file.relative_to(_ENGINE).as_posix(): file.read_bytes() for file in files}
    except OSError:
        return {}


# Read on import: by the time that a kernel is compiled, an upgrade may have replaced the files.
_SOURCES = _engine_sources()


def enable_caching(dispatcher: Any, source: Callable[..., Any]) -> None:
    """Cache what Numba's `dispatcher` compiles, if the engine's files alone decide that code."""
    file = Path(inspect.getfile(source))
    in_engine = file.is_relative_to(_ENGINE) and file.relative_to(_ENGINE).as_posix() in _SOURCES
    if in_engine and not source.__closure__ and _engine_sources() == _SOURCES:
        with suppress(OSError):
            dispatcher._cache = KernelCache(_version_folder(), source)


class KernelCache:
    """What a dispatcher asks of `numba.core.caching.Cache`, with one file for each signature.

    There is no index for two processes to race over. zlib's checksum exposes a file that is
    damaged or half written, and the kernel is then compiled and written again.
    """

    def __init__(self, folder: Path, source: Callable[..., Any]) -> None:
        self.cache_path = folder
        self._source = source

    def load_overload(self, signature: Any, context: Any) -> Any:
        from numba.core.compiler import CompileResult

        context.refresh()
        try:
            packed = self._file(signature, context.codegen()).read_bytes()
            parts = pickle.loads(zlib.decompress(packed))
        except (OSError, zlib.error):
            return None
        return CompileResult._rebuild(context, *parts)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        from numba.core.serialize import dumps

        if compiled.library.has_dynamic_globals:  # Addresses that hold only in this process.
            return
        packed = zlib.compress(dumps(compiled._reduce()))
        with suppress(OSError):
            self.cache_path.mkdir(parents=True, exist_ok=True)
            self._file(signature, compiled.codegen).write_bytes(packed)

    def _file(self, signature: Any, codegen: Any) -> Path:
        source, processor = self._source, codegen.magic_tuple()
        key = _digest(source.__module__, source.__code__.co_firstlineno, signature, processor)
        return self.cache_path / f"{source.__name__}-{key}.nbc"


@cache
def _version_folder() -> Path:
    """The folder for this source and this compiler, marked as just used."""
    import numba
    import numpy
    from numba.misc.appdirs import user_cache_dir

    if numba.config.CACHE_DIR:
        home = Path(numba.config.CACHE_DIR, "kmeans-gui").absolute()
    else:
        home = Path(user_cache_dir("kmeans-gui", appauthor=False))
    if not home.is_absolute():  # Never run code that happens to lie in the working directory.
        raise FileNotFoundError(home)
    compiler = sys.version, numba.__version__, numpy.__version__
    options = numba.config.OPT, numba.config.BOUNDSCHECK
    folder = home / "compiled" / _digest(_SOURCES, compiler, options)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
        _remove_old_versions(folder.parent)
    return folder


def _remove_old_versions(parent: Path) -> None:
    """Keep the versions used most recently, and every one used in the last day."""
    by_use = sorted(((folder.stat().st_mtime, folder) for folder in parent.iterdir()), reverse=True)
    for used, folder in by_use[_VERSIONS_KEPT:]:
        if time.time() - used > _DAY:
            shutil.rmtree(folder, ignore_errors=True)
