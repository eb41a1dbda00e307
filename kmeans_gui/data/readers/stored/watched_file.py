"""Progress and Cancel for libraries that read a whole file in one call."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from kmeans_gui.progress import Cancelled, Progress

_STEP = 1 << 14


class _WatchedFile(io.BytesIO):
    def __init__(self, data: bytes, progress: Progress) -> None:
        super().__init__(data)
        self._size, self._progress, self._reported = len(data), progress, 0
        self.cancelled: Cancelled | None = None

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        if self.tell() > self._reported + _STEP:
            self._reported = self.tell()
            try:
                self._progress(min(self._reported / self._size, 1))
            except Cancelled as cancelled:
                self.cancelled = cancelled
        # An exception cannot pass through compiled code, but the file's end stops it too.
        return b"" if self.cancelled else data


@contextmanager
def watched_file(data: bytes, progress: Progress) -> Iterator[io.BytesIO]:
    file = _WatchedFile(data, progress)
    try:
        yield file
    finally:
        if file.cancelled:
            raise file.cancelled
