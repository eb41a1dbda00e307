"""How the kinds of start compare over many seeds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.prepared_data import PreparedData, stop_rule
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.engine.search import search
from kmeans_gui.engine.start_trials import Trial, try_starts
from kmeans_gui.progress import Progress, portion, unwatched

REACHED = 1 + 1e-4
"""A run reaches the best if its J is within this factor of it."""


@dataclass(frozen=True, eq=False)
class Comparison:
    starts: tuple[str, ...]
    searched: float
    """The J that the search found."""
    trials: tuple[Trial, ...] = ()

    @cached_property
    def best(self) -> float:
        return min([self.searched, *(trial.J for trial in self.trials)])

    @cached_property
    def xy(self) -> Floats:
        """(trials, 2) each run's place on the chart: its kind of start, spread out, and its J."""
        places = [
            (self.starts.index(trial.start) + 0.7 * ((0.5 + trial.seed * 0.618) % 1 - 0.5), trial.J)
            for trial in self.trials
        ]
        return np.array(places).reshape(-1, 2)

    def worst(self, place: int) -> Trial:
        """The run with the highest J from the kind of start in that row of the table."""
        return max((t for t in self.trials if t.start == self.starts[place]), key=lambda t: t.J)


def comparisons(
    prepared: PreparedData, settings: Settings, repeats: int, progress: Progress = unwatched
) -> Iterator[Comparison]:
    """The comparison as it grows, one run at a time."""
    starts = prepared.method.starts
    problem, k = prepared.problem, settings.k
    done = Comparison(starts, search(problem, k, settings.seed, portion(progress, 0, 20)).J)
    for trial in try_starts(problem, k, starts, repeats, stop_rule(settings), progress):
        done = replace(done, trials=(*done.trials, trial))
        yield done
