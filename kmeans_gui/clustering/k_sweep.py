"""J and the other criteria over a range of k."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import takewhile

from kmeans_gui.clustering.criteria import GAP
from kmeans_gui.clustering.notes import data_notes
from kmeans_gui.clustering.prepared_data import PreparedData, stop_rule
from kmeans_gui.clustering.scoring import CRITERIA, Scores, estimate_notes
from kmeans_gui.data.declaration import Affects, with_defaults
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.project.start_choices import BEST, STARTS
from kmeans_gui.engine import sweep as engine
from kmeans_gui.engine.choose_k import suggest
from kmeans_gui.engine.choose_k.gap import gap_statistic
from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion, unwatched


@dataclass(frozen=True, eq=False, repr=False)
class Sweep:
    """One entry for each k done so far. Scores are computed on first use, or by `score`."""

    prepared: PreparedData
    settings: Settings
    wanted: tuple[int, ...]
    scores: tuple[Scores, ...] = ()
    gaps: tuple[tuple[float, float], ...] = ()
    """The gap statistic and its standard error, once asked for."""
    _suggestions: dict[int, suggest.Suggestion] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"Sweep(k={self.k}, J={self.J})"

    @property
    def k(self) -> list[int]:
        return list(self.wanted[: len(self.scores)])

    @property
    def J(self) -> list[float]:
        return [scores.J for scores in self.scores]

    @property
    def notes(self) -> list[str]:
        notes = data_notes(self.prepared.features, self.settings)
        return [note.text for note in notes] + estimate_notes(self.scores)

    @property
    def complete(self) -> bool:
        return len(self.k) == len(self.wanted)

    @property
    def start_title(self) -> str:
        return tr(STARTS[self.settings.init].title)

    @property
    def criteria(self) -> list[str]:
        return [name for name in CRITERIA if name in self.prepared.method.scores]

    def values(self, criterion: str) -> list[float | None]:
        return [scores.get(criterion) for scores in self.scores]

    @property
    def silhouette(self) -> list[float | None]:
        return self.values("silhouette")

    @cached_property
    def elbow_k(self) -> int | None:
        return suggest.elbow(self.k, self.J) if self.complete else None

    def suggestion(self, progress: Progress = unwatched) -> suggest.Suggestion:
        if len(self.k) not in self._suggestions:
            found = suggest.suggest(
                self.prepared.problem, self.k, self.J, self.silhouette, progress
            )
            self._suggestions[len(self.k)] = found
        return self._suggestions[len(self.k)]

    @property
    def suggested_k(self) -> int | None:
        return self.suggestion().k

    @property
    def reason(self) -> str:
        return self.suggestion().reason()

    @property
    def verdict(self) -> str:
        """The elbow and the suggestion in a few words."""
        if self.suggestion().no_clusters and self.elbow_k:
            return tr("J bends, but no clear clusters")
        if self.suggested_k is None:
            return self.reason
        if self.elbow_k is None:
            return tr("No clear elbow; try k = {k}", k=self.suggested_k)
        return tr("Suggested k: {k}", k=self.suggested_k)

    @property
    def estimated(self) -> bool:
        """Whether the silhouettes come from a sample."""
        return any((found := scores.silhouettes()) and found.estimated for scores in self.scores)

    def score(self, progress: Progress = unwatched) -> "Sweep":
        """Compute every criterion now, so that reading them later takes no time."""
        for done, scores in enumerate(self.scores):
            for name in self.criteria:
                scores.get(name, portion(progress, done, len(self.scores)))
        if self.complete:
            self.suggestion(lambda _: progress(1))
        return self

    def with_gaps(self, progress: Progress = unwatched) -> "Sweep":
        if GAP not in self.prepared.method.scores:
            raise Refusal(tr("The gap statistic does not apply to this method."))
        gaps = gap_statistic(self.prepared.problem, self.k, self.J, self.settings.seed, progress)
        return replace(self, gaps=tuple(gaps))


def searching(settings: Settings) -> Settings:
    """The settings for the curve of best J, which depends on no start, seed or stop rule."""
    ignored = Affects.START, Affects.GIVEN_START, Affects.STOP_RULE
    return replace(with_defaults(settings, *ignored), init=BEST)


def sweeps(
    prepared: PreparedData, settings: Settings, ks: Sequence[int], progress: Progress = unwatched
) -> Iterator[Sweep]:
    """The sweep as it grows. Values of k above the number of distinct rows are passed over."""
    if not len(ks):
        raise Refusal(tr("The range of k is empty. Give one such as 1..10."))
    problem = prepared.problem
    ordered = ks if isinstance(ks, range) and ks.step > 0 else sorted(set(ks))
    distinct = problem.distinct(min(ordered[-1], MAX_K + 1))
    problem.check_k(min(ordered[-1], distinct))
    # If every k is too large, keep the smallest, so that the engine's refusal names it.
    wanted = tuple(takewhile(lambda k: k <= distinct, ordered)) or (ordered[0],)
    done = Sweep(prepared, settings, tuple(map(int, wanted)))
    rule, init = stop_rule(settings), None if settings.init == BEST else settings.init
    for _, found in engine.sweep(problem, wanted, init, settings.seed, rule, progress):
        labels = partial(found.labels_in, problem)
        scores = Scores(problem, found.centres, float(found.J), labels)
        done = replace(done, scores=(*done.scores, scores))
        yield done
