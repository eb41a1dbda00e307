"""J and the other criteria over a range of k."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import takewhile
from math import isfinite

from kmeans_gui.clustering.notes import data_notes
from kmeans_gui.clustering.prepared_data import PreparedData, stop_rule
from kmeans_gui.clustering.scoring import CRITERIA, Scores, estimate_notes
from kmeans_gui.clustering.sweeps.criteria import ABOVE_NOISE, BELOW_CHORD, ELBOW, FALL_RATIO, GAP
from kmeans_gui.clustering.sweeps.k_choice import KChoice, choose_k
from kmeans_gui.clustering.sweeps.sweep_scores import SweepScores
from kmeans_gui.data.declaration import Affects, with_defaults
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.project.start_choices import BEST, STARTS
from kmeans_gui.engine import sweep as engine
from kmeans_gui.engine.choose_k.elbow import elbow
from kmeans_gui.engine.choose_k.evidence import Evidence
from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.engine.scores.score_registry import SCORES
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
    _choices: dict[int, KChoice] = field(default_factory=dict)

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

    @property
    def plotted(self) -> list[str]:
        """The scores in `criteria`, and the criteria that are read from the whole sweep."""
        gap = [GAP] if GAP in self.prepared.method.scores else []
        voting = [name for name in self.criteria if CRITERIA[name].direction]
        others = [name for name in self.criteria if name not in voting]
        return [BELOW_CHORD, FALL_RATIO, *voting, ABOVE_NOISE, *gap, *others]

    def values(self, criterion: str) -> list[float | None]:
        """None where it is undefined, or needs the rest of the sweep."""
        if criterion in SCORES:
            return [scores.get(criterion) for scores in self.scores]
        if not self.complete:
            return [None] * len(self.k)
        return [
            each if isfinite(each) else None for each in self.choice().curves[criterion].tolist()
        ]

    def pick(self, criterion: str) -> int | None:
        """The k that one criterion prefers, once the sweep is complete."""
        if criterion == ELBOW:
            return self.elbow_k
        ranking = self.choice().rankings.get(criterion) if self.complete else None
        return ranking[0] if ranking else None

    @property
    def silhouette(self) -> list[float | None]:
        return self.values("silhouette")

    @cached_property
    def elbow_k(self) -> int | None:
        """Farthest below the chord; or J's sharpest bend, if that is later and is the best k."""
        early = elbow(self.k, self.J) if self.complete else None
        sharpest = self.pick(FALL_RATIO) if early else None
        return sharpest if early and sharpest == self.best_k[0] > early else early

    def choice(self, progress: Progress = unwatched) -> KChoice:
        if len(self.k) not in self._choices:
            scores = {name: self.values(name) for name in self.criteria}
            self._choices[len(self.k)] = choose_k(
                self.prepared.problem, self.k, self.J, scores, self.settings.seed, progress
            )
        return self._choices[len(self.k)]

    @property
    def best_k(self) -> list[int]:
        """Up to three values of k, best first, however weak the evidence."""
        return list(self.choice().best_k)

    @property
    def evidence(self) -> str:
        """For clusters of any k: "strong", "moderate", "weak" or "none"."""
        return self.choice().evidence.value

    @property
    def suggested_k(self) -> int | None:
        return None if self.evidence == Evidence.NONE else self.best_k[0]

    @property
    def reason(self) -> str:
        return self.choice().reason

    @property
    def gaps(self) -> tuple[tuple[float, float], ...]:
        """The gap statistic and its standard error at each k, if the method has one."""
        return self.choice().gaps if self.complete else ()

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
            self.choice(lambda _: progress(1))
        return self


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
    for _, found in engine.sweep(
        problem, wanted, init, settings.seed, rule, progress, settings.effort
    ):
        labels = partial(found.labels_in, problem)
        scores = SweepScores(problem, found.centres, float(found.J), labels)
        done = replace(done, scores=(*done.scores, scores))
        yield done
