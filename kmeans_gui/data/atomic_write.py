"""Writing a file so that it is either whole or untouched."""

import glob
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES
from pathlib import Path
from typing import BinaryIO

from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

_ABANDONED_AFTER = 600  # seconds; a newer draft may be another window's work in progress


@contextmanager
def atomic_write(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` once the block has ended without an error."""
    target = Path(os.path.realpath(path))
    prefix = f".{target.name[:40]}."
    draft = target.parent / f"{prefix}{os.urandom(4).hex()}.tmp"
    _remove_abandoned_drafts(target.parent, prefix)
    try:
        with refusing_unwritable(path):
            # Replacing needs only the folder's permission, and would remove a device or a pipe.
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise PermissionError(EACCES, os.strerror(EACCES))
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def refusing_unwritable(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(
            tr(
                "Cannot write “{path}”: {cause}. Choose another name or folder.",
                path=os.fspath(path),
                cause=error.strerror or error,
            )
        ) from error


def _remove_abandoned_drafts(folder: Path, prefix: str) -> None:
    """A process that is killed while it writes cannot remove its own draft."""
    with suppress(OSError):
        for draft in folder.glob(f"{glob.escape(prefix)}{'[0-9a-f]' * 8}.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()
