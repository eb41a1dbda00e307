"""Tables of pixels. Their columns follow from the picture, so nothing else may change them."""

from dataclasses import dataclass, replace

from kmeans_gui.data.table import limits
from kmeans_gui.data.table.edits import Edit
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

MOST_POSITION_WEIGHT = 100


def pixel_table(picture: SourcePicture, progress: Progress = unwatched) -> Table:
    """Transparent pixels keep their rows, but are excluded."""
    limits.check_pixels(picture.width * picture.height)
    excluded = picture.transparent(picture.row_pixels)
    if excluded is not None and excluded.all():
        raise Refusal(tr("The picture is wholly transparent, so it has no colours to cluster."))
    return Table(picture.columns(picture.row_pixels, progress), excluded=excluded, picture=picture)


def with_pixel_features(
    table: Table, colour_space: str | None, position: float | None, progress: Progress = unwatched
) -> Table:
    """None leaves a choice as it is."""
    if colour_space is None and position is None:
        return table
    if (old := table.picture) is None:
        raise Refusal(tr("A colour space and a weight of position apply only to pictures."))
    space, weight = colour_space or old.colour_space, old.position if position is None else position
    if not 0 <= weight <= MOST_POSITION_WEIGHT:
        raise Refusal(
            tr("The weight of position must be from 0 to {most}.", most=MOST_POSITION_WEIGHT)
        )
    if (space, weight) == (old.colour_space, old.position):
        return table
    new = replace(old, colour_space=space, position=weight)
    return replace(table, columns=new.columns(old.row_pixels, progress), picture=new)


@dataclass(frozen=True, eq=False)
class SetPixelFeatures:
    """Take the picture and the columns of what `with_pixel_features` gave."""

    made: Table

    def apply(self, table: Table) -> tuple[Table, Edit]:
        changed = replace(table, columns=self.made.columns, picture=self.made.picture)
        return changed, SetPixelFeatures(table)


def check_edit(table: Table, edit: Edit) -> None:
    if table.picture and not isinstance(edit, SetPixelFeatures):
        raise _fixed()


def check_same_pixels(table: Table, changed: Table) -> None:
    """Refuse options that have chosen, treated or excluded some of a picture's cells."""
    if table.picture and (
        changed.excluded is not table.excluded
        or any(
            (a.name, a.role, a.treatment) != (b.name, b.role, b.treatment)
            for a, b in zip(table.columns, changed.columns, strict=True)
        )
    ):
        raise _fixed()


def _fixed() -> Refusal:
    return Refusal(
        tr(
            "A picture's rows and columns cannot be changed. "
            "Choose its colour space or the weight of position instead."
        )
    )
