"""What a column's cells show about the decimal mark."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kmeans_gui.data.table.number_syntax import plain_number

_ENOUGH_VOTES = 20


class DecimalEvidence(NamedTuple):
    """What a column's cells say of the decimal mark."""

    votes: Counter[str]
    """For each mark, how many cells are numbers only if it is the decimal mark."""
    doubtful: list[str]
    """Cells such as 1,234, which are numbers with either mark."""
    hundreds: bool
    """Whether the column has cells such as 870, beside which 1.250 may mean 1250."""

    @property
    def sole_mark(self) -> str | None:
        return next(iter(self.votes)) if len(self.votes) == 1 else None


def decimal_votes(cells: Iterable[str]) -> DecimalEvidence:
    votes: Counter[str] = Counter()
    doubtful, hundreds = [], False
    for cell in cells:
        hundreds = hundreds or (1 < len(cell) < 4 and cell.isdecimal())
        if "," in cell or "." in cell:
            marks = [mark for mark in ".," if plain_number(cell, mark)]
            if len(marks) == 2:
                doubtful.append(cell)
            elif marks:
                votes[marks[0]] += 1
                if votes[marks[0]] == _ENOUGH_VOTES:
                    break
    return DecimalEvidence(votes, doubtful, hundreds)
