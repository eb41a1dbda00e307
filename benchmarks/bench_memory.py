"""How the engine's memory and time grow from one to ten million rows."""

import tracemalloc
from collections.abc import Callable, Iterator

from benchmarks.datasets import uniform
from benchmarks.timing import Row, best_time
from kmeans_gui.arrays import Floats
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run, StopRule
from kmeans_gui.engine.search import search
from kmeans_gui.engine.warm_up import warm_up

K = 8
GROWTH = 12


def whole_run(points: Floats) -> None:
    run = Run(Problem(points), K)
    run.finish()
    run.labels_at(-1)
    run.E_at(3)


def peak_megabytes(work: Callable[[Floats], object], points: Floats) -> float:
    """The most that NumPy and Numba hold at once, the points included."""
    tracemalloc.start()
    work(points)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (peak + points.nbytes) / 1e6


def time_per_iteration(points: Floats) -> float:
    """Iterations 2 to 31, from starts that every size of table shares; the best of three runs."""
    times = []
    for _ in range(3):
        run = Run(Problem(points), K, "first", stop=StopRule(31))
        run.step()
        times.append(best_time(run.finish, repeats=1) / (run.frames[-1].iteration - 1))
    return min(times)


def rows() -> Iterator[Row]:
    warm_up()
    large = uniform(10_000_000, 2)
    small, array = large[:1_000_000], large.nbytes / 1e6
    peak = peak_megabytes(whole_run, large)
    yield Row("Peak of a run, 10,000,000 × 2", peak, 3 * array, "3 × the array", 1, unit="MB")
    searching = peak_megabytes(lambda points: search(Problem(points), K), large)
    yield Row("Peak of Find best", searching, 3 * array, "3 × the array", 1, unit="MB")
    allowance = f"{GROWTH} × that at a million rows"
    limit = GROWTH * peak_megabytes(whole_run, small)
    yield Row("Memory at ten million rows", peak, limit, allowance, 1, unit="MB")
    ours, limit = time_per_iteration(large), GROWTH * time_per_iteration(small)
    yield Row("Time per iteration at ten million rows", ours, limit, allowance, 1)
