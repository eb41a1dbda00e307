"""How the kinds of start compare over many seeds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kmeans_gui.analysis.chart import Axis, Bounds, Chart, Floats, Labels, Line, Markers
from kmeans_gui.analysis.sheets import Sheet, numbers, words
from kmeans_gui.analysis.study import Study, stop_rule
from kmeans_gui.data.settings import Settings
from kmeans_gui.engine.search import search
from kmeans_gui.engine.starts import STARTS
from kmeans_gui.engine.trials import Trial, try_starts
from kmeans_gui.messages import tr
from kmeans_gui.progress import Progress, portion, unwatched

_REACHED = 1 + 1e-4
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
        """The run with the highest J from the kind of start in that row of the sheet."""
        return max((t for t in self.trials if t.start == self.starts[place]), key=lambda t: t.J)

    def chart(self) -> Chart:
        best = np.array([[-0.5, self.best], [len(self.starts) - 0.5, self.best]])
        reached = self.xy[:, 1] <= self.best * _REACHED
        layers = (
            Line(best, "ink", 1.0, dashed=True),
            Markers(self.xy[reached], "accent", opacity=0.7),
            Markers(self.xy[~reached], "alert", "diamond", size=8, opacity=0.7),
            Labels(best[1:], [tr("Best found")], "muted"),
        )
        ticks = tuple((float(x), tr(STARTS[name].title)) for x, name in enumerate(self.starts))
        bounds = Bounds.around(best, self.xy).padded(0, 0.25, 0.1)
        return Chart(tr("Final J by start"), Axis(ticks=ticks), Axis("J"), bounds, layers)

    def sheet(self) -> Sheet:
        runs = {
            name: np.array([(t.J, t.iterations) for t in self.trials if t.start == name])
            for name in dict.fromkeys(trial.start for trial in self.trials)
        }
        Js = [found[:, 0] for found in runs.values()]
        reached = [100 * np.mean(self.best * _REACHED >= J) for J in Js]
        columns = (
            words(tr("start"), (tr(STARTS[name].title) for name in runs)),
            numbers(tr("reach the best (%)"), np.round(reached, 1)),
            numbers(
                tr("mean iterations"), [found[:, 1].mean().round(1) for found in runs.values()]
            ),
            numbers(tr("median J"), [np.median(J) for J in Js]),
            numbers(tr("worst J"), [J.max() for J in Js]),
            numbers(tr("runs"), [len(J) for J in Js]),
        )
        return Sheet(tr("Starts"), columns)


def comparisons(
    study: Study, settings: Settings, repeats: int, progress: Progress = unwatched
) -> Iterator[Comparison]:
    """The comparison as it grows, one run at a time."""
    starts = tuple(name for name in study.method.starts if name != "best")
    problem, k = study.problem, settings.k
    done = Comparison(starts, search(problem, k, settings.seed, portion(progress, 0, 20)).J)
    for trial in try_starts(problem, k, starts, repeats, stop_rule(settings), progress):
        done = replace(done, trials=(*done.trials, trial))
        yield done
