"""The name of a step of a run, for charts, tables and narration alike."""

from kmeans_gui.clustering.result import Result
from kmeans_gui.engine.run import Frame, Phase
from kmeans_gui.i18n.messages import tr


def step_title(result: Result, half: bool = False) -> str:
    prepared, title = result.prepared, _iteration_title(result.frame, half)
    row = prepared.method.explainer.visited_row(result.frame)
    return (
        title if row is None else tr("{step}, row {row}", step=title, row=prepared.row_title(row))
    )


def _iteration_title(frame: Frame, half: bool) -> str:
    if frame.phase is Phase.START:
        return tr("Start")
    if frame.phase is Phase.ASSIGN:
        return tr("Iteration {number}, assign", number=frame.iteration)
    if half:
        return tr("Iteration {number}, update", number=frame.iteration)
    return tr("Iteration {number}", number=frame.iteration)
