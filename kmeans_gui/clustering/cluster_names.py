"""Cluster names. Within a run they go by cluster number, and between runs by nearest centre."""

from collections.abc import Mapping, Sequence

import numpy as np

from kmeans_gui.clustering.playback import Playback
from kmeans_gui.clustering.result import Result, with_texts
from kmeans_gui.clustering.settings_rules import starting_at
from kmeans_gui.data.project.project import NamedCentres
from kmeans_gui.errors import Refusal
from kmeans_gui.progress import Progress, unwatched

Namings = tuple[NamedCentres, ...]


class ClusterNames:
    """All the names that the user has given: one naming for each k and choice of columns.

    A name is stored with its cluster's final centre. The user may rename a cluster before the
    run has ended, so the renaming is only recorded; `namings` finishes the run in a worker.
    """

    def __init__(self, namings: Namings = ()) -> None:
        self._source: Namings | _Renaming = namings

    def renamed(self, run: Playback, texts: Mapping[int, str]) -> "ClusterNames":
        """A copy in which these clusters of the run have new names."""
        names = ClusterNames()
        names._source = _Renaming(self, run, texts)
        return names

    def namings(self, progress: Progress = unwatched) -> Namings:
        if isinstance(source := self._source, _Renaming):
            # The result replaces the renaming, so that undo does not keep the run alive.
            source = self._source = source.applied(progress)
        return source

    def of(self, run: Playback, progress: Progress = unwatched) -> tuple[str, ...]:
        """The names by cluster number, which hold in every frame of the run."""
        columns = tuple(run.prepared.features.columns)
        final_ks = range(run.result.k, run.settings.k + 1)  # k may still grow.
        fitting = [n for n in self.namings(progress) if any(_fits(n, k, columns) for k in final_ks)]
        return names_for(fitting, _end(run, progress)) if fitting else ()


class _Renaming:
    def __init__(self, earlier: ClusterNames, run: Playback, texts: Mapping[int, str]) -> None:
        self._earlier, self._run, self._texts = earlier, run, texts

    def applied(self, progress: Progress) -> Namings:
        earlier, end = self._earlier.namings(progress), _end(self._run, progress)
        texts = with_texts(names_for(earlier, end), end.k, self._texts)
        columns = tuple(end.prepared.features.columns)
        others = tuple(naming for naming in earlier if not _fits(naming, end.k, columns))
        centres = starting_at(end.settings, end.centres).centres or ()
        return (*others, NamedCentres(texts, centres, columns)) if any(texts) else others


def names_for(namings: Sequence[NamedCentres], result: Result) -> tuple[str, ...]:
    """A finished cluster takes a name if it and the named centre are each other's nearest."""
    features, problem = result.prepared.features, result.prepared.problem
    naming = next((n for n in namings if _fits(n, result.k, tuple(features.columns))), None)
    if naming is None:
        return ()
    if naming.centres in ((), starting_at(result.settings, result.centres).centres):
        return naming.texts
    try:
        terms = problem.terms(features.encode(naming.centres), result.frame.centres)
    except Refusal:  # A named centre may hold a category that is no longer in the table.
        return ()
    namesakes = terms.argmin(axis=0)
    mutual = terms.argmin(axis=1)[namesakes] == np.arange(result.k)
    return tuple(naming.texts[j] if kept else "" for j, kept in zip(namesakes, mutual, strict=True))


def _fits(naming: NamedCentres, k: int, columns: tuple[int, ...]) -> bool:
    """Names that were saved without a run have no centres, and go by number."""
    return len(naming.texts) == k and (naming.columns == columns or not naming.centres)


def _end(run: Playback, progress: Progress) -> Result:
    run.extend(progress)  # Unlike `end` alone, this lets the window step meanwhile.
    return run.end(progress)
