"""What a method says about its steps. Narration, worked steps and tables all ask it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.engine.distances.space import MetricSpace
from kmeans_gui.engine.frames import Frame
from kmeans_gui.engine.methods.written_centre import Values, WrittenCluster
from kmeans_gui.i18n.messages import mark, tr

RowTitle = Callable[[int], str]
"""Gives the number or name by which the user knows a row."""


@dataclass(frozen=True, eq=False)
class Options:
    """The alternatives that an update compared, as a table with a line for each of `rows`."""

    rows: Rows
    headers: Sequence[str]
    values: Callable[[Rows], Floats]
    """(m, headers) for m of the rows."""
    chosen: tuple[int, int] | None
    """The row and the column of the one taken, if any was."""


@dataclass(frozen=True, eq=False)
class Measurements:
    """The distances of a step that does more than measure every row against the last centres."""

    rows: Rows
    clusters: Sequence[int]
    terms: Callable[[Rows], Floats]
    """(m, clusters) for m of the rows."""
    notes: Callable[[Rows], list[str]] | None = None
    extra: Callable[[Rows], dict[str, Floats]] = lambda _rows: {}
    """Columns (m,) that follow from the distances, by heading."""


class Branching(NamedTuple):
    """A fork in a tree of clusters. The pairs are for `cluster` and `new`, after the split."""

    cluster: int
    new: int
    sizes: tuple[int, int]
    SSE: float
    halves: tuple[float, float]


class Explainer:
    """The defaults describe k-means. A method overrides what it does differently.

    `frames` runs from the start to the frame being explained. Attributes are untranslated.
    """

    update_sentence = mark("Each centre moved to the mean of its points.")
    converged_sentence = mark("Nothing changed, so the run has converged.")
    start_sentence = mark("Each point is about to join the centre that is marked in its row.")
    changed_title = mark("points changed")
    """The heading for `Frame.changed` of an update."""
    options_title: str | None = None
    """The title of the table of `options`, for a method that has one."""
    has_tree = False

    def visited_row(self, frame: Frame) -> int | None:
        """The row that this step is about, if an iteration takes a step for each."""
        return None

    def assignment(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        frame = frames[-1]
        if frame.iteration == 1:
            return tr("Each point joined its nearest centre.")
        if frame.changed == 0:
            return tr("No point changed cluster.")
        if frame.changed == 1:
            return tr("1 point changed cluster.")
        return tr("{count} points changed cluster.", count=f"{frame.changed:,}")

    def update(self, frames: Sequence[Frame], row_title: RowTitle) -> str:
        return tr(self.update_sentence)

    def mentions_assignment(self, update: Frame) -> bool:
        """Whether the sentence for a whole iteration describes its assignment too."""
        return True

    def measurements(self, space: MetricSpace, frames: Sequence[Frame]) -> Measurements | None:
        """What replaces the usual table of distances."""
        return None

    def workings(
        self, space: MetricSpace, frames: Sequence[Frame], row_title: RowTitle
    ) -> list[str]:
        """Lines of arithmetic that come before the centres'."""
        return []

    def tree(self, frames: Sequence[Frame]) -> list[Branching]:
        """The splits so far, in order, if `has_tree`."""
        return []

    def written_rows(self, space: MetricSpace, members: Rows) -> Rows:
        """The rows from which a cluster's centre is worked out."""
        return members

    def centre_steps(self, space: MetricSpace, frame: Frame, cluster: WrittenCluster) -> list[str]:
        """Equal expressions that lead to the centre. With none, no line is written for it."""
        terms = [_mean_or_mode(cluster, values) for values in cluster.columns]
        return [cluster.point(terms), *cluster.fractions()]

    def options(
        self, space: MetricSpace, frames: Sequence[Frame], row_title: RowTitle
    ) -> Options | None:
        """What the update in the last frame chose from."""
        return None

    def centre_columns(self, frame: Frame, row_title: RowTitle) -> dict[str, list[str]]:
        """Extra columns for tables of centres, by heading. Every frame has the same headings."""
        return {}

    def point_columns(self, space: MetricSpace, frame: Frame) -> dict[str, Floats]:
        """Extra columns (n,) for the table of points, such as memberships, by heading."""
        return {}


def _mean_or_mode(cluster: WrittenCluster, values: Values) -> str:
    if isinstance(values[0], str):
        return tr("mode({values})", values=", ".join(cluster.cells(values)))
    return f"({cluster.added(values)})/{len(cluster.rows)}"
