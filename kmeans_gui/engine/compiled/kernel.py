"""Inner loops: plain Python on small inputs, compiled by Numba and spread over cores on large."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.compiled.code_cache import enable_caching
from kmeans_gui.progress import Cancelled, Progress, unwatched

Source = TypeVar("Source", bound=Callable[..., Any])
T = TypeVar("T")

CHUNK = 2048
"""Threads split rows at multiples of this, so totals kept per chunk ignore the thread count."""

# Work is counted in passes of an innermost loop: about rows × columns × centres.
SMALL_WORK = 50_000
_SMALL_JOB = 1_000_000
_THREADED_WORK = 2_000_000
_PIECE_WORK = 40_000_000
_POLL_SECONDS = 0.02

_in_large_job = ContextVar("in_large_job", default=False)
_compiling = threading.Lock()
_unregistered: list[tuple[Callable[..., Any], dict[str, Any]]] = []


class Kernel:
    """A loop over arrays that gives the same result compiled or not.

    Numba compiles once for each mix of argument types, and a read-only array is a type of its
    own: pass points and centres through `frozen`.
    """

    def __init__(self, source: Callable[..., Any], small_work: float = SMALL_WORK) -> None:
        self.source = source
        self._small_work = small_work
        self._compiled: Any = None

    def sized(self, work: float) -> Callable[..., Any]:
        """The source for small work, unless it is compiled already; else the compiled form."""
        ready = self._compiled is not None and self._compiled.overloads
        small = work <= self._small_work and not _in_large_job.get()
        return self.source if small and not ready else self

    def __call__(self, *args: Any) -> Any:
        """Call the compiled form."""
        return (self._compiled or self._compile())(*args)

    def over_rows(
        self,
        rows: int,
        row_work: float,
        *args: Any,
        progress: Progress = unwatched,
        chunk: int = CHUNK,
        interpret: bool = False,
    ) -> None:
        """Call `source(start, stop, *args)` on ranges that cover the rows, on all cores.

        With `interpret`, it runs as plain Python whatever the work, except within a large `job`.
        """
        if interpret and not _in_large_job.get():
            self.source(0, rows, *args)
            return
        work = rows * row_work
        loop = self.sized(work)
        if work < _THREADED_WORK or rows <= chunk:
            loop(0, rows, *args)
            return
        threads = thread_count()
        # Ranges differ in cost, so where there is time a thread takes a second one.
        least = 2 if work > 4 * _THREADED_WORK else 1
        pieces = threads * (least + int(work / (threads * _PIECE_WORK)))
        size = chunk * chunk_count(rows, chunk * pieces)
        starts = iter(range(0, rows, size))

        def drain(report: Progress) -> None:
            for start in starts:
                report(start / rows)
                loop(start, min(start + size, rows), *args)

        workers = [_pool(threads).submit(drain, unwatched) for _ in range(threads - 1)]
        try:
            drain(progress)
        finally:
            list(starts)  # After a cancellation, leave the workers nothing more to take.
            for worker in workers:
                # One that is still queued behind another caller's work is no longer needed.
                if not worker.cancel():
                    worker.result()

    def _compile(self) -> Any:
        with _compiling:
            if self._compiled is None:
                import numba.extending

                _register_vector_helpers()
                while _unregistered:
                    source, options = _unregistered.pop()
                    numba.extending.register_jitable(**options)(source)
                options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
                dispatcher = numba.njit(**options)(self.source)
                enable_caching(dispatcher, self.source)
                self._compiled = dispatcher
        return self._compiled


def kernel(source: Callable[..., Any]) -> Kernel:
    """Make a `Kernel`. It may call functions marked `subroutine`."""
    return Kernel(source)


def large_kernel(source: Callable[..., Any]) -> Kernel:
    """Make a `Kernel` that is compiled for any amount of work, because its table is large."""
    return Kernel(source, small_work=-1)


def subroutine(source: Source) -> Source:
    """Let kernels call this function."""
    _unregistered.append((source, {"error_model": "numpy"}))
    return source


def fused_subroutine(source: Source) -> Source:
    """A subroutine that may fuse × with +, so its last bits depend on the processor."""
    _unregistered.append((source, {"error_model": "numpy", "fastmath": {"contract"}}))
    return source


def inline_subroutine(source: Source) -> Source:
    """A subroutine that costs no call, so that lanes stay in registers. It may make no array."""
    _unregistered.append((source, {"error_model": "numpy", "forceinline": True, "_nrt": False}))
    return source


def vectorised(size: int) -> Iterable[Any]:
    """`range(size)` for an elementwise loop, whose body must suit arrays as well as numbers.

    In plain Python it yields a single slice, so NumPy runs the whole loop in one pass.
    """
    return (slice(size),)


def minimum(a: Any, b: Any) -> Any:
    """`min` for use inside a `vectorised` loop."""
    return np.minimum(a, b)


def where(test: Any, a: Any, b: Any) -> Any:
    """`a if test else b` for use inside a `vectorised` loop."""
    return np.where(test, a, b)


@cache
def _register_vector_helpers() -> None:
    from numba.extending import overload

    from kmeans_gui.engine.compiled import lane_instructions  # noqa: F401

    # Unless it is inlined, the compiler does not turn the loop into vector instructions.
    overload(vectorised, inline="always")(lambda size: lambda size: range(size))
    overload(where)(lambda test, a, b: lambda test, a, b: a if test else b)
    overload(minimum)(lambda a, b: lambda a, b: a if a < b else b)


@subroutine
def aligned(size: int, kind: Any) -> NDArray[Any]:
    """Zeros that begin on a cache line. Wide vector loads that straddle two take twice as long."""
    room = np.zeros(size + 16, kind)
    skip = (64 - np.int64(room.ctypes.data) % 64) % 64 // room.itemsize
    return room[skip : skip + size]


@contextmanager
def job(work: float) -> Iterator[None]:
    """Announce many calls that add up to `work`: if that is large, even small ones compile."""
    token = _in_large_job.set(work > _SMALL_JOB or _in_large_job.get())
    try:
        yield
    finally:
        _in_large_job.reset(token)


def in_large_job() -> bool:
    return _in_large_job.get()


def side_by_side(tasks: Sequence[Callable[[Progress], T]], progress: Progress) -> list[T]:
    """The results of independent tasks, which share the cores. Only this thread reports."""
    if len(tasks) == 1:
        return [tasks[0](progress)]
    results: dict[int, T] = {}
    places, ended = iter(range(len(tasks))), threading.Event()

    def drain(report: Progress) -> None:
        for place in places:
            results[place] = tasks[place](report)

    def stop_if_ended(_share: float) -> None:
        if ended.is_set():
            raise Cancelled

    threads = thread_count()
    workers = [
        _pool(threads).submit(copy_context().run, drain, stop_if_ended)
        for _ in range(min(threads, len(tasks)) - 1)
    ]
    try:
        drain(progress)
        for worker in workers:
            if not worker.cancel():
                while not wait([worker], _POLL_SECONDS).done:
                    progress(0)
                worker.result()
    finally:
        list(places)
        ended.set()
    return [results[place] for place in range(len(tasks))]


def chunk_count(rows: int, chunk: int = CHUNK) -> int:
    return -(-rows // chunk)


def thread_count() -> int:
    """The cores that this process may use, unless KMEANS_GUI_THREADS gives a number."""
    wanted = os.environ.get("KMEANS_GUI_THREADS", "")
    if wanted.isdecimal() and int(wanted) > 0:
        return int(wanted)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads - 1, thread_name_prefix="kernel")
