"""Taking up a project's stored frames, once they are seen to fit its table and settings."""

from kmeans_gui.clustering.prepared_data import PreparedData, stop_rule
from kmeans_gui.data.features.matrix import UNSEEN
from kmeans_gui.data.project.project import SavedRun
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.resumed import ResumedRun
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr


def resumed(prepared: PreparedData, settings: Settings, saved: SavedRun) -> ResumedRun:
    problem, frames, labels = prepared.problem, saved.frames, saved.labels
    if (
        labels is None
        or len(labels) != len(problem.points)
        or not all(_fits(frame, prepared, settings.k) for frame in frames)
    ):
        raise Refusal(
            tr("The project is damaged: its run does not fit its table. Open another copy.")
        )
    return ResumedRun(problem, frames, saved.stop, saved.cursor, labels, stop_rule(settings))


def _fits(frame: Frame, prepared: PreparedData, k: int) -> bool:
    """Compiled loops check no bounds, so every row, cluster and category named must exist."""
    rows, columns = prepared.problem.points.shape
    if not frame.centres.shape == frame.basis.shape == (k, columns):
        return False
    medoids = None if frame.medoids is None else len(frame.medoids)
    if medoids != (k if prepared.method.centre_kind == "medoid" else None):
        return False
    moves = [*frame.repairs, *enumerate(frame.medoids or ())]
    if frame.swap:
        moves += [(frame.swap[0], row) for row in frame.swap[1:]]
    return all(0 <= cluster < k and 0 <= row < rows for cluster, row in moves) and all(
        frame.centres[:, place].min() >= UNSEEN and frame.centres[:, place].max() <= len(words) - 1
        for place, words in enumerate(prepared.features.words)
        if words is not None
    )
