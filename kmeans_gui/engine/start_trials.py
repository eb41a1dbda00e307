"""Running each kind of start many times, to compare where they end."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kmeans_gui.engine.compiled.kernel import job
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import DEFAULT_STOP, Run, StopRule
from kmeans_gui.progress import Progress, portion, unwatched

_USUAL_ITERATIONS = 10


class Trial(NamedTuple):
    start: str
    seed: int
    J: float
    iterations: int


def try_starts(
    problem: Problem,
    k: int,
    starts: Iterable[str],
    repeats: int,
    stop: StopRule = DEFAULT_STOP,
    progress: Progress = unwatched,
) -> Iterator[Trial]:
    """Run seeds 0 to `repeats` − 1 of each start in turn; a start that needs no seed runs once."""
    rules = [problem.method.start_named(name) for name in starts]
    plan = [
        (rule.name, seed) for seed in range(repeats) for rule in rules if rule.seeded or not seed
    ]
    rows, columns = problem.points.shape
    work = len(plan) * _USUAL_ITERATIONS * rows * row_work(k, columns)
    for index, (name, seed) in enumerate(plan):
        report = portion(progress, index, len(plan))
        with job(work):
            run = Run(problem, k, name, seed, stop, report)
            run.finish(report)
        yield Trial(name, seed, run.J_at(-1), run.frames[-1].iteration)
