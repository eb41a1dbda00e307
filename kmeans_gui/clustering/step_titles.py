"""The name of a step of a run, for charts, tables and narration alike."""

from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.run import Frame, Phase
from kmeans_gui.i18n.messages import tr


def step_title(result: Result, half: bool = False) -> str:
    prepared, title = result.prepared, _iteration_title(result.frame, half)
    note = prepared.method.explainer.step_note(result.frame, prepared.row_title)
    return tr("{step}, {note}", step=title, note=note) if note else title


def _iteration_title(frame: Frame, half: bool) -> str:
    if frame.phase is Phase.START:
        return tr("Start")
    if frame.phase is Phase.ASSIGN:
        return tr("Iteration {number}, assign", number=frame.iteration)
    if half:
        return tr("Iteration {number}, update", number=frame.iteration)
    return tr("Iteration {number}", number=frame.iteration)
