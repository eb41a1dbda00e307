"""From a project to the run that it holds, and that run's cluster names."""

from kmeans_gui.clustering.playback import Playback, new_playback
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.project.project import NamedCentres, Project
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import Progress, unwatched


def restore(
    project: Project, prepared: PreparedData, progress: Progress = unwatched, to_end: bool = False
) -> tuple[Playback, tuple[str, ...]]:
    """The saved run at its saved frame, and its names by cluster number.

    Without a saved run, it is the one that the settings give; a search for the best is finished,
    and with `to_end` so is any other run.
    """
    settings = project.run_settings
    if project.run is None:
        playback = new_playback(prepared, settings, progress, to_end=to_end)
    else:
        playback = Playback(prepared, settings, project.run, progress)
    return playback, saved_names(project, playback, progress)


def saved_names(
    project: Project, playback: Playback, progress: Progress = unwatched
) -> tuple[str, ...]:
    """The names by cluster number of a project whose run has just been restored."""
    names = project.cluster_names
    if project.run is None or project.run.frames or not any(names):
        return names
    return _carried(names, playback.result, playback.end(progress))


def namings_of(project: Project) -> tuple[NamedCentres, ...]:
    """The project's namings. One that has names only by number gets them from its run's end."""
    if project.namings or not any(project.cluster_names):
        return project.namings
    try:
        playback, names = restore(project, PreparedData.of(project.table, project.run_settings))
    except Refusal:  # The saved settings are invalid, but the caller may override them.
        return ()
    end = playback.end()
    texts = end.named(names).cluster_names
    centres = tuple(map(tuple, end.centres.tolist()))
    return (NamedCentres(texts, centres, tuple(end.prepared.features.columns)),)


def _carried(names: tuple[str, ...], shown: Result, end: Result) -> tuple[str, ...]:
    """Format 1 named the centres of the frame shown. Match them, one to one, with the last."""
    if shown.index == end.index:
        return names
    from scipy.optimize import linear_sum_assignment

    named = [cluster for cluster, name in enumerate(names[: shown.k]) if name]
    terms = end.prepared.problem.terms(shown.frame.centres, end.frame.centres)
    _, heirs = linear_sum_assignment(terms[named])
    carried = {heir: names[cluster] for heir, cluster in zip(heirs.tolist(), named, strict=True)}
    return tuple(carried.get(cluster, "") for cluster in range(end.k))
