"""Resuming a project's stored frames, after checking that they fit its table and settings."""

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.prepared_data import PreparedData, stop_rule
from kmeans_gui.clustering.starts.given_start import given_partition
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
        or not _centres_fit(saved.start, prepared)
        or len(saved.start) != settings.k
        or not _sizes_fit([len(frame.centres) for frame in frames], prepared, settings.k)
        or not all(_fits(frame, prepared) for frame in frames)
    ):
        raise Refusal(
            tr("The project is damaged: its run does not fit its table. Open another copy.")
        )
    given = given_partition(prepared.features, settings)
    return ResumedRun(
        problem, saved.start, frames, saved.stop, saved.cursor, labels, stop_rule(settings), given
    )


def _sizes_fit(ks: list[int], prepared: PreparedData, k: int) -> bool:
    """Each frame has k clusters, or, where k grows, no fewer than the frame before."""
    return ks == sorted(ks) and ks[-1] <= k and (prepared.method.grows or ks[0] == k)


def _fits(frame: Frame, prepared: PreparedData) -> bool:
    """Compiled loops check no bounds, so every row, cluster and category named must exist."""
    k, rows, detail = len(frame.centres), len(prepared.problem.points), frame.detail
    return (
        isinstance(detail, prepared.method.detail)
        and (detail is None or detail.fits(k, rows))
        and all(0 <= cluster < k and 0 <= row < rows for cluster, row in frame.repairs)
        and frame.basis.shape == frame.centres.shape
        and _centres_fit(frame.centres, prepared)
    )


def _centres_fit(centres: Floats, prepared: PreparedData) -> bool:
    return centres.shape[1] == prepared.problem.points.shape[1] and all(
        ((centres[:, place] >= UNSEEN) & (centres[:, place] <= len(words) - 1)).all()
        for place, words in enumerate(prepared.features.words)
        if words is not None
    )
