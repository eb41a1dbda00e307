"""Signs that the features need preparing: skew, and a column whose gaps cost many rows."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.arrays import Floats, Rows
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.features.pixel_columns import picture_side
from kmeans_gui.data.table.column import NO_WORD
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, unwatched

_SKEWED = 2.0
_FEWEST_FOR_SKEW = 30
_SAMPLED_CELLS = 100_000
_COSTLY_SHARE = 0.25
_DASHES = ("-", "--", "–", "—")


@dataclass(frozen=True)
class CostlyGaps:
    column: int
    """The table's column with the most gaps."""
    count: int
    dashes: tuple[str, ...]
    """The dashes among those gaps. Statistical tables often write 0 so."""

    def sentence(self, features: FeatureMatrix) -> str:
        return tr(
            "Gaps in column “{name}” cost {count} of {rows} rows.",
            name=features.table.columns[self.column].name,
            count=f"{self.count:,}",
            rows=f"{len(features.rows) + features.lost_to_gaps:,}",
        )


def costly_gaps(features: FeatureMatrix) -> CostlyGaps | None:
    """The worst column, if gaps cost more than a quarter of the rows."""
    return features.cached(_costly_gaps, unwatched)


def skewed_columns(features: FeatureMatrix) -> list[int]:
    """The table's columns with a long right tail that a log would mend."""
    return features.cached(_skewed_columns, unwatched)


def lone_rows_sentence(rows: Rows) -> str:
    return tr(
        "A cluster holds only one or two rows, which may be outliers. Rows: {rows}.",
        rows=listed([str(row + 1) for row in rows]),
    )


def _costly_gaps(features: FeatureMatrix, _progress: Progress) -> CostlyGaps | None:
    lost = features.lost_to_gaps
    if lost <= _COSTLY_SHARE * (lost + len(features.rows)):
        return None
    index = features.columns[int(features.gaps.argmax())]
    column = features.table.columns[index].treated
    codes = np.unique(column.word_codes[np.isnan(column.numbers)])
    marks = {column.words[code].strip() for code in codes.tolist() if code != NO_WORD}
    return CostlyGaps(index, int(features.gaps.max()), tuple(d for d in _DASHES if d in marks))


def _skewed_columns(features: FeatureMatrix, _progress: Progress) -> list[int]:
    count, width = features.points.shape
    if count < _FEWEST_FOR_SKEW or picture_side(features):  # A picture's rim is mostly blank.
        return []
    stride = max(1, count // max(_SAMPLED_CELLS // width, 100))
    # Laid out by column, because NumPy is slow along short rows.
    values = features.to_units(np.asfortranarray(features.points[::stride]))
    # Undoing a scaling may leave a 0 just below itself.
    positive = values.min(axis=0) >= -1e-9 * values.max(axis=0)
    before, after = _skewness(values), _skewness(np.log1p(np.maximum(values, 0)))
    mended = positive & (before > _SKEWED) & (np.abs(after) < before * 2 / 3)
    places = np.flatnonzero(mended & ~features.categorical & ~features.logged)
    columns = features.table.columns
    return [index for place in places if not columns[index := features.columns[place]].is_ordered]


def _skewness(values: Floats) -> Floats:
    centred = values - values.mean(axis=0)
    spread = centred.std(axis=0)
    scores = centred / np.where(spread > 0, spread, 1)
    return np.asarray((scores * scores * scores).mean(axis=0))
