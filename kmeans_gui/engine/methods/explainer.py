"""What a method says about its steps. Narration, worked steps and tables all ask it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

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


class Explainer:
    """The defaults describe k-means. A method overrides what it does differently.

    `frames` runs from the start to the frame being explained. Attributes are untranslated.
    """

    update_sentence = mark("Each centre moved to the mean of its points.")
    converged_sentence = mark("Nothing changed, so the run has converged.")
    changed_title = mark("points changed")
    """The heading for `Frame.changed` of an update."""
    options_title: str | None = None
    """The title of the table of `options`, for a method that has one."""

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
