"""The one loop that every method runs in: assign, update, until a stop rule holds."""

import math
import threading
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kmeans_gui.arrays import Floats, Labels, frozen
from kmeans_gui.engine.compiled.kernel import chunk_count, job
from kmeans_gui.engine.distances.metric import row_work
from kmeans_gui.engine.distances.space import checked_numbers
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.methods.method import Solution
from kmeans_gui.engine.methods.stepper import Stepper
from kmeans_gui.engine.problem import Problem
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

__all__ = ["Frame", "Init", "Partition", "Phase", "Run", "Stop", "StopRule", "check_seed"]


@dataclass(frozen=True, eq=False)
class Partition:
    """A start from given clusters: `labels` (n,) uses each of 0 to k − 1."""

    labels: ArrayLike


CentresInit = str | ArrayLike | Callable[[Floats, int, np.random.Generator], ArrayLike]
Init = CentresInit | Partition

# E is summed in batches, to avoid a second array as long as the table.
_E_BATCH = 1 << 18


class Stop(StrEnum):
    UNCHANGED = "unchanged"
    TOLERANCE = "tolerance"
    MAX_ITER = "max_iter"
    REPEATED = "repeated"


@dataclass(frozen=True)
class StopRule:
    """Besides when nothing changes, stop at `max_iter` or once J or E drops by at most `tol`."""

    max_iter: int = 300
    tol: float | None = None
    tol_on: str = "J"

    def __post_init__(self) -> None:
        if not isinstance(self.max_iter, Integral) or self.max_iter < 1:
            raise Refusal(tr("The most iterations must be a whole number, 1 or more."))
        if self.tol is not None and not (isinstance(self.tol, Real) and 0 <= self.tol < math.inf):
            raise Refusal(tr("The tolerance must be a number, 0 or more."))
        if self.tol_on not in ("J", "E"):
            raise Refusal(tr("The tolerance must apply to J or to E."))


DEFAULT_STOP = StopRule()


class Run:
    """A clustering in progress. `frames` grows: start, assign, update, assign, update…

    One thread at a time may step it; any thread may read it meanwhile.
    """

    def __init__(
        self,
        problem: Problem,
        k: int,
        init: Init = "kmeans++",
        seed: int = 0,
        stop: StopRule = DEFAULT_STOP,
        progress: Progress = unwatched,
    ) -> None:
        problem.check_k(k)
        check_seed(seed)
        self.problem, self.k, self.stop = problem, int(k), stop
        self.stepper = self.new_stepper()
        self.partition: Labels | None = None
        """(n,) the labels of the first frame, if they were given."""
        if isinstance(init, Partition):
            labels = self.partition = _checked_partition(init, len(problem.points), self.k)
            centres = frozen(self.new_stepper().centres_of(labels))
            self.frames: list[Frame] = [self.stepper.start_from(labels, centres)]
        else:
            centres = _starting_centres(problem, self.k, init, int(seed), progress)
            self.frames = [self.stepper.start(centres)]
        first = self.frames[0].centres
        self.start: Floats = first if len(first) == k else centres
        """(k, d) the centres that start this run, even if its first frame has fewer."""
        self.stopped: Stop | None = None
        self._stepping = threading.Lock()
        self._totals: dict[Frame, tuple[float, float]] = {}
        self.start_function = (
            getattr(init, "__name__", type(init).__name__) if callable(init) else None
        )
        """The name of the function that gave the first centres, if one did."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_stepping"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _stepping=threading.Lock())

    @property
    def converged(self) -> bool:
        return self.stopped in (Stop.UNCHANGED, Stop.TOLERANCE)

    def new_stepper(self) -> Stepper:
        """One that is free to try other centres and labels."""
        return self.problem.method.stepper(self.problem, self.k)

    def solution(self) -> Solution:
        """The clustering in the last frame."""
        labels = None if self.problem.method.by_nearest_centre else self.labels_at(-1)
        return Solution(self.frames[-1].centres, self.J_at(-1), labels)

    def half_step(self, progress: Progress = unwatched) -> None:
        """Add the next frame, unless the run has stopped."""
        with self._stepping:
            if self.stopped:
                return
            last = self.frames[-1]
            if last.phase is not Phase.ASSIGN:
                self.frames.append(self.stepper.assign(last, progress))
                return
            update = self.stepper.update(last, progress)
            reason = self._reason_to_stop(update)
            self.frames.append(self.stepper.final(update) if reason else update)
            self.stopped = reason

    def step(self, progress: Progress = unwatched) -> None:
        """Go on to the next update frame."""
        self.half_step(progress)
        if self.frames[-1].phase is Phase.ASSIGN:
            self.half_step(progress)

    def finish(self, progress: Progress = unwatched) -> None:
        while not self.stopped:
            self._report(progress)
            self.step(lambda _share: self._report(progress))

    def labels_at(self, index: int) -> Labels:
        """(n,) a fresh array of the labels in a frame; a start has the given or the nearest."""
        index = range(len(self.frames))[index]  # −1 must mean one frame while the list grows.
        frame = self.frames[index]
        if index == 0 and self.partition is not None:
            return self.partition.copy()
        # Copy the stepper's labels if they are this frame's, but do not wait for a step to end.
        if frame.phase is not Phase.START and self._stepping.acquire(blocking=False):
            try:
                newest = self.frames[-1]
                if frame.basis is newest.basis and frame.repairs == newest.repairs:
                    return self.stepper.labels.copy()
            finally:
                self._stepping.release()
        return self.stepper.labels_for(self.frames[: index + 1])

    def J_at(self, index: int) -> float:
        J = self.frames[index].J
        return self._totals_at(index)[0] if math.isnan(J) else J

    def E_at(self, index: int) -> float:
        """The sum of the unsquared distances to the own centre."""
        return self._totals_at(index)[1]

    def _totals_at(self, index: int) -> tuple[float, float]:
        index = range(len(self.frames))[index]  # −1 must mean one frame while the list grows.
        frame = self.frames[index]
        return self._totals.get(frame) or self.measure(frame, self.labels_at(index))[:2]

    def measure(self, frame: Frame, labels: Labels) -> tuple[float, float, Floats]:
        """J, E and each row's term (n,) in a frame with these labels. J and E are remembered."""
        costs = self.stepper.costs(frame, labels)
        parts = np.array_split(costs, chunk_count(len(costs), _E_BATCH))
        E = sum(float(self.problem.as_distance(part).sum()) for part in parts)
        self._totals[frame] = float(costs.sum()), E
        return *self._totals[frame], costs

    def _reason_to_stop(self, update: Frame) -> Stop | None:
        if not self.stepper.ends_iteration(update):
            return None
        if self.stepper.settled(update):
            return Stop.UNCHANGED
        if self.problem.method.may_rise and self._repeats(update):
            return Stop.REPEATED
        if self._within_tolerance(update):
            return Stop.TOLERANCE
        # Where k grows, the run ends by itself, and the usual cap must not leave clusters out.
        capped = not (self.problem.method.grows and self.stop == DEFAULT_STOP)
        return Stop.MAX_ITER if capped and update.iteration >= self.stop.max_iter else None

    def end_of(self, iteration: int) -> int:
        """The index of the last frame so far in an iteration."""
        return bisect_right(self.frames, iteration, key=lambda frame: frame.iteration) - 1

    def _repeats(self, update: Frame) -> bool:
        """Whether the centres are back where they were two or more iterations ago."""
        ends = (self.frames[self.end_of(each)] for each in range(1, update.iteration - 1))
        return any(np.array_equal(frame.centres, update.centres) for frame in ends)

    def _within_tolerance(self, update: Frame) -> bool:
        """Compare with the previous iteration; the first has none, and never stops here."""
        if self.stop.tol is None:
            return False
        on_E = self.stop.tol_on == "E"
        now = self.measure(update, self.stepper.labels)[1] if on_E else update.J
        if update.iteration == 1:
            return False
        previous = self.end_of(update.iteration - 1)
        before = self.E_at(previous) if on_E else self.frames[previous].J
        # A J that has risen by more than the tolerance has not converged.
        change = abs(before - now) if self.problem.method.may_rise else before - now
        # As in a hand calculation, a drop that equals the tolerance to 12 digits is within it.
        return change <= self.stop.tol + 1e-12 * min(before, self.stop.tol)

    def _report(self, progress: Progress) -> None:
        # The number of iterations is unknown in advance; most runs take a few dozen.
        done = self.frames[-1].iteration
        progress(max(done / self.stop.max_iter, done / (done + 20)))


def check_seed(seed: int) -> None:
    if not isinstance(seed, Integral) or seed < 0:
        raise Refusal(tr("The seed must be a whole number, 0 or more."))


def _checked_partition(partition: Partition, rows: int, k: int) -> Labels:
    labels = np.asarray(partition.labels)
    if labels.shape != (rows,) or not np.array_equal(np.unique(labels), np.arange(k)):
        raise Refusal(tr("Give each row a cluster, and each of the {k} clusters a row.", k=k))
    return labels.astype(np.int32)


def _starting_centres(
    problem: Problem, k: int, init: CentresInit, seed: int, progress: Progress
) -> Floats:
    if isinstance(init, str):
        start = problem.method.start_named(init)
        with job(k * len(problem.points) * row_work(4, problem.points.shape[1])):
            return frozen(start.centres(problem, k, seed, progress).copy())
    given = init(problem.points, k, np.random.default_rng(seed)) if callable(init) else init
    centres, _ = checked_numbers(given)
    if centres.shape != (k, problem.points.shape[1]):
        raise Refusal(
            tr(
                "The starting centres must be {k} × {columns} numbers (centres × columns), "
                "not {shape}.",
                k=k,
                columns=problem.points.shape[1],
                shape=" × ".join(map(str, centres.shape)),
            )
        )
    return frozen(centres.copy())
