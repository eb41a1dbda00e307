"""What every benchmark shares: the clock and the row that it reports."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """One job. `target` is the least acceptable peer/ours; both are in `unit`."""

    job: str
    ours: float
    peer: float
    peer_name: str
    target: float
    note: str = ""
    unit: str = "s"
    engine: float | None = None
    """The engine's part of `ours`: all but making a table of the data, and a result."""
    worse: bool = False
    """Whether our answer, which the note describes, is worse than the peer's."""

    @property
    def ratio(self) -> float:
        return self.peer / self.ours


def best_time(work: Callable[[], object], repeats: int = 3, patience: float = 3.0) -> float:
    """The shortest of up to `repeats` timings; no repeat begins after `patience` seconds."""
    times: list[float] = []
    while len(times) < repeats and sum(times) < patience:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)
