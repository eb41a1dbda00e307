"""The pieces from which a centre's calculation is written out."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from kmeans_gui.arrays import Rows
from kmeans_gui.i18n.formatting import number, point

Values = Sequence[float | str]

MOST_COLUMNS = 6
_MOST_MEMBERS = 12


def listed_rows(rows: Rows) -> Rows:
    """The members that are written out: all of a small cluster, else the first three and last."""
    return rows if len(rows) <= _MOST_MEMBERS else rows[[0, 1, 2, -1]]


@dataclass(frozen=True, eq=False)
class WrittenCluster:
    """One cluster in the data's units, with categories by name."""

    index: int
    rows: Rows
    """All its members."""
    columns: Sequence[Values]
    """For each of the first `MOST_COLUMNS` columns, the values of its `listed_rows`."""
    centre: Values

    def cells(self, values: Values) -> list[str]:
        """The listed members' values, with … for the members between them."""
        texts = [value if isinstance(value, str) else number(value, 4) for value in values]
        return [*texts[:3], "…", texts[-1]] if len(self.rows) > _MOST_MEMBERS else texts

    def added(self, values: Values) -> str:
        """With spaces, at which a long sum can wrap without parting a number."""
        return " + ".join(self.cells(values)).replace("+ -", "− ")

    def point(self, coordinates: Values) -> str:
        more = ["…"] if len(self.centre) > MOST_COLUMNS else []
        return point([*coordinates[:MOST_COLUMNS], *more])

    def fractions(self) -> list[str]:
        """The centre of a small cluster as fractions, if decimals cannot write it exactly."""
        size = len(self.rows)
        exact = self.point([_as_fraction(value, size) for value in self.centre[:MOST_COLUMNS]])
        return [exact] if size <= _MOST_MEMBERS and exact != self.point(self.centre) else []


def _as_fraction(value: float | str, size: int) -> float | str:
    """Such as 14/3 for a mean of whole numbers. Any other value is returned as it is."""
    if isinstance(value, str) or abs(value) > 1e6 or abs(value - round(value, 6)) < 1e-9:
        return value
    total = round(value * size)
    return str(Fraction(total, size)) if abs(total - value * size) < 1e-9 else value
