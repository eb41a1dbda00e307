"""The scores of a clustering, by name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from kmeans_gui.arrays import Floats, Labels
from kmeans_gui.engine.distances.memberships import softness
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.scores.indices import Spread, between
from kmeans_gui.engine.scores.silhouette import Silhouette, silhouette
from kmeans_gui.i18n.messages import mark
from kmeans_gui.progress import Progress, unwatched


class Clustering:
    """What a score is computed from.

    `labels` is a function, so that a sweep need not hold the labels of every k.
    """

    def __init__(
        self, space: MetricSpace, centres: Floats, J: float, labels: Callable[[], Labels]
    ) -> None:
        self.space, self.centres, self.J, self.labels = space, centres, J, labels
        self._silhouettes: dict[bool, Silhouette | None] = {}

    @cached_property
    def spread(self) -> Spread:
        return Spread(self.space, self.labels(), len(self.centres))

    def silhouettes(
        self, progress: Progress = unwatched, every_row: bool = False
    ) -> Silhouette | None:
        """A large table's estimate covers a sample of its rows, unless `every_row`."""
        if every_row not in self._silhouettes:
            self._silhouettes[every_row] = silhouette(
                self.space, self.labels(), len(self.centres), progress, every_row=every_row
            )
        if found := self._silhouettes[every_row]:
            found.values.setflags(write=False)
        return found


Compute = Callable[[Clustering, Progress], float | None]


@dataclass(frozen=True)
class Score:
    title: str
    compute: Compute
    """Returns None where the score is undefined."""
    direction: Literal["higher", "lower"] | None = None
    """Which is better. None if the score keeps rising with k, so that its peak means nothing."""
    any_distance: bool = False
    """False if it assumes means and squared Euclidean distances."""
    compares_k: bool = True
    """Whether a sweep shows it for each k."""
    of_memberships: bool = False
    """Whether it needs fuzzy memberships."""


def _of_spread(index: Callable[[Spread], float | None]) -> Compute:
    return lambda found, _progress: index(found.spread)


def _mean_silhouette(found: Clustering, progress: Progress) -> float | None:
    silhouettes = found.silhouettes(progress)
    return silhouettes.mean if silhouettes else None


def _b(found: Clustering, _progress: Progress) -> float:
    return between(found.centres)


def _b_over_w(found: Clustering, _progress: Progress) -> float | None:
    return between(found.centres) / found.J if found.J else None


def _partition_coefficient(found: Clustering, _progress: Progress) -> float | None:
    if len(found.centres) == 1:
        return None
    return softness(found.space, found.centres).partition_coefficient


SCORES = {
    "silhouette": Score(mark("Silhouette"), _mean_silhouette, "higher", any_distance=True),
    "calinski_harabasz": Score(
        mark("Calinski–Harabasz"), _of_spread(Spread.calinski_harabasz), "higher"
    ),
    "davies_bouldin": Score(mark("Davies–Bouldin"), _of_spread(Spread.davies_bouldin), "lower"),
    "b": Score("b", _b, compares_k=False),
    "b_over_w": Score(mark("b/w"), _b_over_w),
    "partition_coefficient": Score(
        mark("Partition coefficient"), _partition_coefficient, "higher", of_memberships=True
    ),
}

MEANS_SCORES = tuple(name for name, score in SCORES.items() if not score.of_memberships)
ANY_DISTANCE_SCORES = tuple(name for name, score in SCORES.items() if score.any_distance)
