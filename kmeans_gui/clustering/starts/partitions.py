"""A partition as people write it: a label for each row, or the members of each cluster."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Labels
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.table.row_lookup import rows_called
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import listed, quoted
from kmeans_gui.i18n.messages import tr

Sets = Sequence[Sequence[Sequence[str]]]
"""Each cluster's members, as `notation.sets_in` gives them."""

_TRAILING_ZEROS = re.compile(r"(?<=\d)\.0*$")


def labels_of_words(features: FeatureMatrix, words: Sequence[str]) -> Labels | None:
    """(n,) from 0. Numbers keep their order; other labels are numbered as they first appear.

    None unless there is a word for each row of the table, or for each that is clustered.
    """
    if len(words) == features.table.rows:
        words = [words[row] for row in features.rows.tolist()]
    if len(words) != len(features.rows):
        return None
    plain = {word: _TRAILING_ZEROS.sub("", word) for word in dict.fromkeys(words)}
    kinds = list(dict.fromkeys(plain.values()))
    if all(kind.isdecimal() for kind in kinds):
        kinds.sort(key=lambda kind: (len(kind), kind))
    codes = {kind: code for code, kind in enumerate(kinds)}
    return np.array([codes[plain[word]] for word in words], np.int32)


def labels_of_sets(features: FeatureMatrix, sets: Sets) -> Labels | None:
    """(n,) each point's set. None if the members are not rows; a row missed out is refused."""
    members = [member for each in sets for member in each]
    if not members:
        return None
    readings = [_rows_at(features, members)]
    if all(len(member) == 1 for member in members):
        readings.append(rows_called(features.table, [name for (name,) in members], from_zero=True))
    refusal = None
    for rows in filter(None, readings):
        times = np.bincount(rows, minlength=features.table.rows)[features.rows]
        if (times == 1).all():
            labels = np.zeros(features.table.rows, np.int32)
            labels[rows] = np.repeat(np.arange(len(sets)), list(map(len, sets)))
            return np.unique(labels[features.rows], return_inverse=True)[1].astype(np.int32)
        row = int(features.rows[(times != 1).argmax()])
        title = f"{row + 1} ({name})" if (name := features.table.row_name(row)) else row + 1
        refusal = refusal or Refusal(tr("Row {row} must be in exactly one group.", row=title))
    if refusal:
        raise refusal
    return None


def stranger_among(features: FeatureMatrix, sets: Sets) -> Refusal:
    """Names the first member that is no row."""
    members = [member for each in sets for member in each]
    for member in members[:200]:
        named = len(member) == 1 and rows_called(features.table, member)
        if not (named or _rows_at(features, [member])):
            return Refusal(tr("There is no row “{name}”.", name=quoted(", ".join(member))))
    return Refusal(tr("Give all the rows by name, or all by number."))


def written_sets(features: FeatureMatrix, labels: Labels, most: int = 8) -> str:
    """Such as {A1, B1} {A2}."""
    k, table = int(labels.max()) + 1, features.table
    sets = []
    for cluster in range(min(k, most)):
        rows = features.rows[labels == cluster][: most + 1].tolist()
        sets.append("{" + listed([table.row_name(r) or str(r + 1) for r in rows], most) + "}")
    return " ".join(sets) + " …" * (k > most)


def _rows_at(features: FeatureMatrix, members: Sequence[Sequence[str]]) -> list[int] | None:
    """The rows that have these values. Equal rows are taken in turn."""
    try:
        points = features.encode(members)
    except Refusal:
        return None
    waiting: dict[tuple[float, ...], list[int]] = defaultdict(list)
    alike = np.flatnonzero(np.isin(features.points[:, 0], points[:, 0]))[::-1]
    for row, point in zip(features.rows[alike], features.points[alike].tolist(), strict=True):
        waiting[tuple(point)].append(int(row))
    rows = []
    for point in points.tolist():
        if not (equal := waiting[tuple(point)]):
            return None
        rows.append(equal.pop() if len(equal) > 1 else equal[0])
    return rows
