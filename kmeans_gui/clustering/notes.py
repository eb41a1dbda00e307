"""What a reader must know about the data that was clustered. Every interface shows these."""

from dataclasses import dataclass
from enum import Enum, auto

from kmeans_gui.clustering.prepared_data import better_method, likely_years
from kmeans_gui.data.features.diagnosis import costly_gaps, skewed_columns
from kmeans_gui.data.features.distance_matrix import DistanceMatrix
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.features.pixel_columns import picture_side
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.readers.infer.doubtful import Likeness, doubtful_columns, doubtful_total
from kmeans_gui.data.skipped_lines import SkipReason
from kmeans_gui.data.table.picture import SourcePicture
from kmeans_gui.data.table.table import Table
from kmeans_gui.engine.methods.method_registry import method_named
from kmeans_gui.i18n.formatting import listed, quoted
from kmeans_gui.i18n.messages import mark, tr

_LIKENESSES = {
    Likeness.KEY: mark(
        "Rises in every row, as a key or a row number does, but is clustered: {names}."
    ),
    Likeness.CODES: mark("Clustered as amounts, though the numbers look like codes: {names}."),
    Likeness.CLASS: mark("Clustered as an amount, though it looks like a known class: {names}."),
    Likeness.SUM: mark("Sums of other columns, which therefore count twice: {names}."),
}


class Doubt(Enum):
    """A likely mistake, for which an interface may offer a remedy."""

    DOMINANT_COLUMN = auto()
    MOSTLY_CATEGORIES = auto()
    YEARS = auto()
    COSTLY_GAPS = auto()
    SKEW = auto()
    NO_MEASUREMENT = auto()
    LIKELY_CLASS = auto()
    LIKELY_TOTAL = auto()
    SKIPPED_SUMMARY = auto()


@dataclass(frozen=True)
class Note:
    text: str
    doubt: Doubt | None = None
    column: int | None = None
    """The table's column that the remedy would change."""
    places: tuple[int, ...] = ()
    """The columns, rows or lines that it would change, where there may be several."""


def table_notes(table: Table) -> list[Note]:
    """The lines and columns that were left out when the file was read."""
    notes = []
    if provenance := table.provenance:
        if provenance.skipped:
            notes.append(Note(tr("Lines without data skipped: {count}.", count=provenance.skipped)))
        summaries = (SkipReason.TOTAL, SkipReason.MEAN)
        if lines := tuple(s.line for s in provenance.skipped_lines if s.reason in summaries):
            text = tr(
                "Totals or means of other rows are set aside: line {lines}.",
                lines=listed(list(map(str, lines)), 6),
            )
            notes.append(Note(text, Doubt.SKIPPED_SUMMARY, places=lines))
        notes += [Note(remark.text) for remark in provenance.remarks]
    return [*notes, *map(Note, table.notes())]


def data_notes(features: FeatureMatrix, settings: Settings) -> list[Note]:
    """Likely mistakes first, then notes on how the table became points."""
    picture = features.table.picture
    # The corners of small pictures are often blank in every row, which needs no remark.
    texts = picture_notes(picture) if picture else features.notes(not picture_side(features))
    if measured := _measurements_as_categories(features):
        texts.append(
            tr("Each different number counts as a category in: {names}.", names=listed(measured))
        )
    if features.transformed:
        texts.append(tr("J and distances are in the scaled space; centres are in data units."))
    return [*doubts(features, settings), *table_notes(features.table), *map(Note, texts)]


def picture_notes(picture: SourcePicture) -> list[str]:
    notes = []
    if picture.stride > 1:
        notes.append(
            tr(
                "The picture is large, so one pixel in each square of {side} × {side} is "
                "clustered. The palette, the error and the exported picture take in every pixel.",
                side=picture.stride,
            )
        )
    if picture.alpha is not None and not picture.alpha.all():
        notes.append(tr("Transparent pixels are not clustered, and stay transparent."))
    return notes


def doubts(features: FeatureMatrix, settings: Settings) -> list[Note]:
    if features.table.picture:
        return []
    if isinstance(features, DistanceMatrix):  # These doubts are all about coordinates.
        return []
    table, found = features.table, []
    if gaps := costly_gaps(features):
        found.append(Note(gaps.sentence(features), Doubt.COSTLY_GAPS, gaps.column))
    scale_free = settings.distance in method_named(settings.method).scale_free_distances
    if not scale_free and (name := features.dominant()):
        text = tr("Column “{name}” dominates the distances.", name=name)
        found.append(Note(text, Doubt.DOMINANT_COLUMN))
    if skewed := skewed_columns(features):
        names = listed([table.columns[index].name for index in skewed], 6)
        text = tr("Skewed, so a few large values decide the clusters: {names}.", names=names)
        found.append(Note(text, Doubt.SKEW))
    if better_method(table, settings):
        text = tr("This table is mostly categories, which this method leaves out.")
        found.append(Note(text, Doubt.MOSTLY_CATEGORIES))
    for index in likely_years(features):
        text = tr("Column “{name}” looks like years, not a measurement.", name=table.names[index])
        found.append(Note(text, Doubt.YEARS, index))
    return [*found, *_doubts_of_reading(features)]


def _doubts_of_reading(features: FeatureMatrix) -> list[Note]:
    table, notes = features.table, []
    amounts = [i for i, words in zip(features.columns, features.words, strict=True) if not words]
    likenesses = doubtful_columns(table, amounts)
    for likeness, text in _LIKENESSES.items():
        if columns := tuple(index for index, each in likenesses.items() if each is likeness):
            doubt = Doubt.LIKELY_CLASS if likeness is Likeness.CLASS else Doubt.NO_MEASUREMENT
            names = listed([table.columns[index].name for index in columns], 6)
            notes.append(Note(tr(text, names=names), doubt, columns[0], columns))
    if (row := doubtful_total(table, amounts)) is not None and row in features.rows:
        text = tr(
            "Row “{name}” is the sum of the other rows, but is clustered.",
            name=quoted(table.row_name(row)),
        )
        notes.append(Note(text, Doubt.LIKELY_TOTAL, places=(row,)))
    return notes


def _measurements_as_categories(features: FeatureMatrix) -> list[str]:
    columns = [features.table.columns[index] for index in features.columns]
    return [
        column.name
        for column, words in zip(columns, features.words, strict=True)
        if words and column.is_numeric and any("." in word for word in words[:50])
    ]
