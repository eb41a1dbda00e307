"""Making up k-means exercises that can be worked by hand and have one right answer."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.playback import Playback
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.settings_rules import starting_at
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.table.table import Column, Role, Table, coordinate_names
from kmeans_gui.engine.frames import Phase
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

RANGES = {"variants": (1, 500), "points": (5, 20), "k": (2, 5), "dimensions": (1, 3)}
DISTANCES = ("euclidean", "manhattan")

_LARGEST_VALUE = {1: 40, 2: 10, 3: 9}
"""By dimensions. A line needs more room than a plane for the points to differ."""
_ROUNDS = (3, 4)
"""With the round that confirms, so the centres move two or three times."""
_CLEAR_MARGIN = 0.1
"""A point's second nearest centre is this much farther, so that rounding cannot swap the two."""
_MOST_TRIES = 3000


@dataclass(frozen=True)
class ExercisePlan:
    variants: int = 1
    points: int = 8
    k: int = 3
    dimensions: int = 2
    distance: str = "euclidean"
    seed: int = 0

    def check(self) -> None:
        for name, (least, most) in RANGES.items():
            if not least <= getattr(self, name) <= most:
                message = tr(
                    "For an exercise, {name} must be from {least} to {most}.",
                    name=name,
                    least=least,
                    most=most,
                )
                raise Refusal(message)
        if self.seed < 0:
            raise Refusal(tr("The seed must be a whole number, 0 or more."))
        if self.points < 2 * self.k:
            raise Refusal(
                tr("An exercise needs two points for each cluster. Add points or lower k.")
            )


@dataclass(frozen=True, eq=False)
class Exercise:
    """`start_rows` count from 0. `run` is at its start, and `answer` is its end."""

    number: int
    start_rows: tuple[int, ...]
    run: Playback
    answer: Result


def exercises(plan: ExercisePlan, progress: Progress = unwatched) -> Iterator[Exercise]:
    """Each differs from the others. Asking for more variants leaves the first ones as they were."""
    plan.check()
    seen: set[bytes] = set()
    for number in range(1, plan.variants + 1):
        rng = np.random.default_rng([plan.seed, number])
        for _ in range(_MOST_TRIES):
            progress((number - 1) / plan.variants)
            points = _distinct_points(plan, rng)
            rows = tuple(sorted(rng.choice(plan.points, plan.k, replace=False).tolist()))
            run = _run(plan, number, points, rows)
            identity = np.unique(points, axis=0).tobytes()
            if identity not in seen and _is_clear_cut(answer := run.end()):
                seen.add(identity)
                yield Exercise(number, rows, run, answer)
                break
        else:
            raise Refusal(
                tr("No exercise without ties was found. Try other numbers of points or k.")
            )


def _distinct_points(plan: ExercisePlan, rng: np.random.Generator) -> Floats:
    shape = (_LARGEST_VALUE[plan.dimensions] + 1,) * plan.dimensions
    cells = rng.choice(int(np.prod(shape)), plan.points, replace=False)
    return np.column_stack(np.unravel_index(cells, shape)).astype(float)


def _run(plan: ExercisePlan, number: int, points: Floats, rows: tuple[int, ...]) -> Playback:
    names = Column.of_text(tr("point"), (f"P{i + 1}" for i in range(len(points))), Role.NAME)
    values = map(Column.of_numbers, coordinate_names(plan.dimensions), points.T)
    table = Table((names, *values), tr("Variant {number}", number=number))
    distance = None if plan.distance == DISTANCES[0] else plan.distance
    settings = starting_at(Settings(distance=distance), points[list(rows)])
    return Playback(PreparedData.of(table, settings), settings)


def _is_clear_cut(answer: Result) -> bool:
    """Whether it converges in a few rounds, with no tie, no emptied cluster and no lone point."""
    if not answer.converged or answer.iterations not in _ROUNDS or answer.sizes.min() < 2:
        return False
    problem = answer.prepared.problem
    for frame in answer.frames:
        if frame.phase is Phase.ASSIGN:
            distances = np.sort(problem.as_distance(problem.terms(problem.points, frame.basis)))
            if frame.repairs or (distances[:, 1] - distances[:, 0]).min() < _CLEAR_MARGIN:
                return False
    return True
