"""The random partition start, which needs a method's own update to find the centres."""

from dataclasses import replace
from functools import partial

import numpy as np

from kmeans_gui.arrays import Floats, frozen
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Phase
from kmeans_gui.engine.methods.stepper import StepperFactory
from kmeans_gui.engine.starts.start_rules import Start, all_differ, random_rows
from kmeans_gui.i18n.messages import mark
from kmeans_gui.progress import Progress

_PARTITION_TRIES = 10


def random_partition(new_stepper: StepperFactory) -> Start:
    centres = partial(_partition_centres, new_stepper)
    return Start("partition", mark("Random partition"), True, centres)


def _partition_centres(
    new_stepper: StepperFactory, space: MetricSpace, k: int, seed: int, progress: Progress
) -> Floats:
    """The method's own centres of k random groups of equal size."""
    rng = np.random.default_rng(seed)
    stepper = new_stepper(space, k)
    before = replace(stepper.start(frozen(space.points[:k])), phase=Phase.ASSIGN)
    for _ in range(_PARTITION_TRIES):
        stepper.labels = rng.permutation(np.arange(len(space.points), dtype=np.int32) % k)
        centres = stepper.update(before, progress).centres
        if all_differ(centres):
            return centres
    return random_rows(space, k, seed, progress)
