"""Common slips, recognised by making the run again with each of them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.methods.method_registry import DISTANCES, UPDATES
from kmeans_gui.engine.run import Init, Partition, Run
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress

_MOST_VALUES = 100_000
"""Nobody works a larger table by hand, and each slip costs a run."""
_CONFUSED_DISTANCES = {"euclidean": "manhattan", "manhattan": "euclidean"}


def likely_slip(target: Result, fits: Callable[[Result], bool], progress: Progress) -> str | None:
    """Names the first slip whose run `fits` the answer, at the target's iteration or at its end."""
    if target.prepared.problem.points.size > _MOST_VALUES or not target.index:
        return None
    for sentence, changes, start in _slips(target):
        settings = replace(target.settings, **changes)
        prepared = PreparedData.of(target.prepared.table, settings, target.prepared.features)
        run = Run(prepared.problem, target.history.k, start, stop=target.history.stop)
        run.finish(progress)
        index = len(run.frames) - 1 if target.stop else run.end_of(target.iterations)
        if fits(Result.at(prepared, settings, run, index)):
            return sentence
    return None


def _slips(target: Result) -> Iterator[tuple[str, dict[str, Any], Init]]:
    """Each slip's sentence, with the settings and the start that make it."""
    problem, run = target.prepared.problem, target.history
    method, given = problem.method, run.partition
    if not method.takes_centres or callable(problem.distance):
        return
    start: Init = run.start if given is None else Partition(given)
    # With the clusters numbered backwards, the engine's own rule gives each tie to the last.
    backwards: Init = run.start[::-1] if given is None else Partition(run.k - 1 - given)
    sentence = tr(
        "You would get this by giving a tie to the last of the centres. Here the first wins."
    )
    yield sentence, {}, backwards
    if (other := _CONFUSED_DISTANCES.get(problem.distance)) in method.distances:
        sentence = tr(
            "You would get this with the {yours} distance. This run uses the {ours} distance.",
            yours=tr(DISTANCES[str(other)]),
            ours=tr(DISTANCES[problem.distance]),
        )
        yield sentence, {"distance": other}, start
    for update in method.updates:
        if update != problem.update:
            sentence = tr(
                "You would get this with the mean update “{yours}”. This run uses “{ours}”.",
                yours=tr(UPDATES[update]),
                ours=tr(UPDATES[problem.update]),
            )
            yield sentence, {"update": update}, start
