"""A run as it stands at one frame: the numbers that every view and export shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.description import Description
from kmeans_gui.clustering.notes import Note, data_notes
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.scoring import Scores, estimate_notes
from kmeans_gui.data.features.diagnosis import lone_rows_sentence
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.engine import run as engine
from kmeans_gui.engine.distances import memberships as fuzzy
from kmeans_gui.engine.run import Frame, Phase, Stop
from kmeans_gui.engine.scores.variance import total_squares
from kmeans_gui.engine.stability import bootstrap_stability
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """Arrays count rows and clusters from 0, and each is read-only or a fresh copy.

    Costly numbers are computed on first use.
    """

    prepared: PreparedData
    settings: Settings
    history: engine.Run
    frames: tuple[Frame, ...]
    """From the start to the frame that this result describes."""
    stop: Stop | None
    point_labels: NDArray[np.int32]
    """One for each clustered point; `labels` has one for each row of the table."""
    given_names: tuple[str, ...] = field(default=())
    started_by_rule: bool = True
    """Whether the settings' start rule and seed gave the first centres."""
    improvements: tuple[float, ...] = ()
    """The J of each better clustering in turn, if a search gave the first centres."""

    def __post_init__(self) -> None:
        _read_only(self.point_labels)

    def __reduce__(self) -> tuple[object, ...]:
        """Without the computed arrays, which would come back writable."""
        return type(self), tuple(getattr(self, each.name) for each in fields(self))

    @classmethod
    def at(
        cls, prepared: PreparedData, settings: Settings, history: engine.Run, index: int
    ) -> "Result":
        frames = tuple(history.frames[: index + 1])
        stop = history.stopped if index == len(history.frames) - 1 else None
        return cls(prepared, settings, history, frames, stop, history.labels_at(index))

    def named(self, names: tuple[str, ...]) -> "Result":
        if names == self.given_names:
            return self
        renamed = replace(self)
        _ = self.scores, self.description, self._remembered  # Shared, to be filled only once.
        vars(renamed).update(vars(self), given_names=tuple(names))  # With what has been computed.
        return renamed

    def __repr__(self) -> str:
        return (
            f"Result(k={self.k}, J={self.J:.7g}, iterations={self.iterations}, "
            f"converged={self.converged})"
        )

    @property
    def frame(self) -> Frame:
        return self.frames[-1]

    @property
    def index(self) -> int:
        return len(self.frames) - 1

    @property
    def is_assigned(self) -> bool:
        """Whether the rows have clusters yet. At the start they do only if those were given."""
        return self.frame.phase is not Phase.START or self.history.partition is not None

    @property
    def given_partition(self) -> "Result | None":
        """The partition that the run started from, with its centres and scores."""
        if self.history.partition is None:
            return None
        return Result.at(self.prepared, self.settings, self.history, 0)

    @property
    def assignment_index(self) -> int:
        """The frame in which this iteration assigned the points; at the start, the start."""
        return self.index - (self.frame.phase is Phase.UPDATE)

    @property
    def k(self) -> int:
        return len(self.frame.centres)

    @property
    def columns(self) -> list[str]:
        return list(self.prepared.features.names)

    @property
    def rows(self) -> int:
        return self.prepared.table.rows

    @property
    def iterations(self) -> int:
        return self.frame.iteration

    @property
    def converged(self) -> bool:
        return self.stop in (Stop.UNCHANGED, Stop.TOLERANCE)

    @cached_property
    def labels(self) -> NDArray[np.int32]:
        """Each row's cluster; -1 where a row was left out."""
        return _read_only(self.prepared.per_row(self.point_labels, -1))

    @cached_property
    def sizes(self) -> NDArray[np.intp]:
        return _read_only(np.bincount(self.point_labels, minlength=self.k))

    @cached_property
    def lone_rows(self) -> NDArray[np.intp]:
        """The rows in clusters of one or two, once converged. Homework is too small to have any."""
        rows, tiny = self.prepared.features.rows, self.sizes <= 2
        if self.prepared.table.picture:  # Its pixels cannot be excluded.
            return rows[:0]
        if not (self.converged and tiny.any() and len(rows) >= 10 * self.k):
            return rows[:0]
        return _read_only(rows[tiny[self.point_labels]])

    @property
    def J(self) -> float:
        return self._measured[0] if np.isnan(self.frame.J) else float(self.frame.J)

    @property
    def costs(self) -> Floats:
        """Each point's term of J."""
        return _read_only(self._measured[2])

    @cached_property
    def scores(self) -> Scores:
        labels = partial(np.asarray, self.point_labels)
        return Scores(self.prepared.problem, self.frame.centres, self.J, labels)

    @cached_property
    def _measured(self) -> tuple[float, float, Floats]:
        return self.history.measure(self.frame, self.point_labels)

    @property
    def centres(self) -> NDArray[Any]:
        """(k, columns) in the data's units; an array of objects if some are categories."""
        return self.centres_in(self.frame)

    @property
    def medoids(self) -> NDArray[np.intp] | None:
        """The rows that are the centres, for k-medoids."""
        chosen = self.frame.centre_rows
        return self.prepared.features.rows[list(chosen)] if chosen else None

    @property
    def memberships(self) -> Floats | None:
        """(rows, k) for fuzzy c-means, of which `labels` are the largest. NaN in a row left out."""
        if self.prepared.problem.fuzziness is None:
            return None
        shares = fuzzy.memberships(self.prepared.problem, self.frame.basis)
        return np.column_stack([self.prepared.per_row(column, np.nan) for column in shares.T])

    @property
    def largest_memberships(self) -> Floats | None:
        """Each point's membership of its own cluster."""
        return None if self._softness is None else _read_only(self._softness.largest)

    @property
    def partition_coefficient(self) -> float | None:
        return None if self._softness is None else self._softness.partition_coefficient

    @cached_property
    def _softness(self) -> fuzzy.Softness | None:
        problem = self.prepared.problem
        return None if problem.fuzziness is None else fuzzy.softness(problem, self.frame.basis)

    @cached_property
    def moves(self) -> tuple[Frame, ...]:
        """The start, then each frame that set new centres."""
        moves = [self.frames[0]]
        for frame in self.frames[1:]:
            moved = not np.array_equal(frame.centres, moves[-1].centres)
            if frame.phase is Phase.UPDATE and moved and self._only_confirms(frame):
                # Recomputing the centres may alter a last digit, which is not a move.
                moves[-1] = frame
            elif moved and (frame.phase is Phase.UPDATE or frame is self.frame):
                moves.append(frame)
        return tuple(moves)

    @property
    def found_by_search(self) -> bool:
        """Whether a search found these centres, so that the iterations have nothing to show."""
        return self.settings.searches and not self.prepared.method.grows and len(self.moves) == 1

    def _only_confirms(self, update: Frame) -> bool:
        return update.changed == 0 and self.history.stepper.settled(update)

    @property
    def trail(self) -> NDArray[Any]:
        """(moves, k, columns): the starts, then each new set of centres."""
        return stacked_trail([self.centres_in(frame) for frame in self.moves])

    @property
    def E(self) -> float | None:
        return self._measured[1] if "E" in self.prepared.method.scores else None

    @property
    def b(self) -> float | None:
        return self.scores.get("b")

    @property
    def b_over_w(self) -> float | None:
        return self.scores.get("b_over_w")

    @property
    def silhouette(self) -> float | None:
        return self.scores.get("silhouette")

    @property
    def calinski_harabasz(self) -> float | None:
        return self.scores.get("calinski_harabasz")

    @property
    def davies_bouldin(self) -> float | None:
        return self.scores.get("davies_bouldin")

    @cached_property
    def description(self) -> Description:
        return Description(self.prepared, self.point_labels, self.k)

    @property
    def has_coordinates(self) -> bool:
        """Whether some features are numbers that place the rows, as sums of squares need."""
        return bool(self.description.numeric)

    @property
    def total_ss(self) -> float | None:
        """The sum of squares of the clustered numbers about their mean; None if there are none."""
        return self.prepared.problem.cached(total_squares) if self.has_coordinates else None

    @property
    def within_ss(self) -> Floats | None:
        """(k,) each cluster's sum of squares about its mean, which need not be its centre."""
        return self.description.sums_of_squares()[0] if self.has_coordinates else None

    @property
    def between_ss(self) -> float | None:
        if not self.has_coordinates:
            return None
        if self.prepared.method.can_hold and self.frame.phase is Phase.UPDATE:
            # The centres are the means, so a step need not pass over the rows again.
            offsets = self.frame.centres - self.frame.centres[0]
            middle = self.sizes @ offsets / self.sizes.sum()
            return float(self.sizes @ np.square(offsets - middle).sum(axis=1))
        return self.description.sums_of_squares()[1]

    @property
    def r_squared(self) -> float | None:
        between, total = self.between_ss, self.total_ss
        return min(between / total, 1.0) if total and between is not None else None

    @property
    def anova(self) -> list[dict[str, str | float | None]]:
        """The `column`, `F` and `p` of each numeric feature; None where not a finite number."""
        names = self.columns
        return [
            {"column": names[place], "F": _finite(found.F), "p": _finite(found.p)}
            for place, found in self.description.anovas().items()
            if self.has_coordinates
        ]

    def centre_z_scores(self, progress: Progress = unwatched) -> dict[int, Floats]:
        """For each numeric feature, by its place, the centres (k,) among the clustered values."""
        centres = self.prepared.problem.embed(self.places_in(self.frame))
        anovas = self.description.anovas(progress)
        return {place: found.z_scores(centres[:, place]) for place, found in anovas.items()}

    @property
    def stability(self) -> Floats:
        """(k,) each cluster's mean Jaccard index over bootstrap resamples; NaN if it is empty."""
        return self.measure_stability()

    @property
    def known_stability(self) -> Floats | None:
        """None until it has been measured."""
        return self._remembered.get("stability")

    @cached_property
    def _remembered(self) -> dict[str, Floats]:
        return {}

    def measure_stability(self, progress: Progress = unwatched) -> Floats:
        if (known := self.known_stability) is None:
            clustering = self.prepared.problem, self.frame.centres, self.point_labels
            measured = bootstrap_stability(*clustering, self.settings.seed, progress)
            known = self._remembered["stability"] = _read_only(measured)
        return known

    @property
    def names(self) -> list[str]:
        """Each cluster's number, with the name that the user gave it."""
        return [f"{j + 1} {name}".rstrip() for j, name in enumerate(self.cluster_names)]

    @property
    def cluster_names(self) -> tuple[str, ...]:
        """The name that the user gave each cluster, or a blank."""
        return with_texts(self.given_names, self.k, {})[: self.k]

    @property
    def start_function(self) -> str | None:
        """The name of the function that gave the first centres, if one did."""
        return self.history.start_function

    @property
    def data_notes(self) -> list[Note]:
        """The notes that hold in every frame."""
        notes = data_notes(self.prepared.features, self.settings)
        caveat = self.prepared.method.caveat(self.prepared.problem, self.k)
        return [*notes, Note(caveat)] if caveat else notes

    @property
    def notes(self) -> list[str]:
        notes = [note.text for note in self.data_notes]
        if len(self.lone_rows):
            notes.append(lone_rows_sentence(self.lone_rows))
        if self.stop is Stop.MAX_ITER:
            notes.append(tr("Not converged: the run stopped at the iteration cap."))
        elif self.stop is Stop.REPEATED:
            notes.append(tr("Not converged: the run goes round in a circle."))
        elif self.stop is None:
            notes.append(tr("The run has not finished."))
        return notes + estimate_notes([self.scores])

    def places_in(self, frame: Frame) -> Floats:
        """A frame's centres among the (scaled) features."""
        rows = frame.centre_rows
        return self.prepared.features.points[list(rows)] if rows else frame.centres

    def centres_in(self, frame: Frame) -> NDArray[Any]:
        return self._in_units(self.places_in(frame))

    @property
    def start_centres(self) -> NDArray[Any]:
        """The centres, in the data's units, from which the same run would start again."""
        return self._in_units(self.history.start)

    def _in_units(self, places: Floats) -> NDArray[Any]:
        features = self.prepared.features
        if features.categorical.any():
            return np.array(features.decode(places), dtype=object)
        return np.array(features.to_units(places))


def stacked_trail(moves: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """(moves, k, d). Until a cluster exists, its centre is shown where it will first appear."""
    trail = np.array([moves[-1]] * len(moves))
    for index in reversed(range(len(moves) - 1)):
        known = moves[index][: trail.shape[1]]
        trail[index] = trail[index + 1]
        trail[index, : len(known)] = known
    return trail


def _finite(value: float) -> float | None:
    return value if np.isfinite(value) else None


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.setflags(write=False)
    return array


def with_texts(names: Sequence[str], k: int, texts: Mapping[int, str]) -> tuple[str, ...]:
    """A name, or a blank, for each of k clusters, with some of them replaced.

    Names beyond the first k are kept, for clusters that a later step will create.
    """
    padded = (*names, *[""] * (k - len(names)))
    return tuple(texts.get(j, name) for j, name in enumerate(padded))
