"""A run resumed from frames that were computed earlier."""

from collections.abc import Sequence

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.frames import Frame, Phase
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import Run, Stop, StopRule


class ResumedRun(Run):
    """The given frames are kept unchanged, and an unfinished run goes on from the last.

    `labels` (n,) are those of the frame at `index`. They are used as saved, not derived again.
    """

    def __init__(
        self,
        problem: Problem,
        start: Floats,
        frames: Sequence[Frame],
        stopped: Stop | None,
        index: int,
        labels: Labels,
        stop: StopRule,
        partition: Labels | None = None,
    ) -> None:
        super().__init__(problem, len(start), start, stop=stop)
        self.frames, self.stopped, self.partition = list(frames), stopped, partition
        self._labelled, self._labels = frames[index], labels
        if frames[-1].phase is not Phase.START:
            with self._stepping:  # So that `labels_at` does not ask the stepper itself.
                self.stepper.labels = self.labels_at(-1)

    def labels_at(self, index: int) -> Labels:
        frame, labelled = self.frames[index], self._labelled
        given = self.partition is not None and self.frames[0] in (frame, labelled)
        if frame.basis is labelled.basis and frame.repairs == labelled.repairs and not given:
            return self._labels.copy()
        return super().labels_at(index)
