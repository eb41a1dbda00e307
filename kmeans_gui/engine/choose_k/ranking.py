"""The best values of k, by a vote among the criteria."""

from collections.abc import Iterable, Sequence

import numpy as np

from kmeans_gui.arrays import Floats

_MOST_BEST = 3


def candidates(ks: Sequence[int], rows: int) -> list[int]:
    """From 2 to half the rows, beyond which clusters are single rows that flatter any criterion."""
    return [k for k in ks if 1 < k <= rows / 2] or [k for k in ks if k > 1][:1] or [ks[0]]


def ranked(ks: Sequence[int], merits: Floats, among: Sequence[int]) -> list[int]:
    """Those of `among` that have a merit, highest first. Of two that tie, the smaller k wins."""
    known = {k: merit for k, merit in zip(ks, merits, strict=True) if np.isfinite(merit)}
    return sorted((k for k in among if k in known), key=lambda k: -known[k])


def votes(rankings: Iterable[Sequence[int]], among: Sequence[int]) -> dict[int, float]:
    """Each k's sum of 1 ÷ rank over the criteria."""
    totals = dict.fromkeys(among, 0.0)
    for ranking in rankings:
        for rank, k in enumerate(ranking, 1):
            totals[k] += 1 / rank
    return totals


def most_voted(totals: dict[int, float]) -> list[int]:
    return sorted(totals, key=lambda k: -round(totals[k], 9))[:_MOST_BEST]
