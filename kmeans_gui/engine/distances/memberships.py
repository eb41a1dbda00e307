"""Fuzzy memberships, which follow from a row's squared distances to the centres."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.engine.distances.space import MetricSpace

_BATCH_TERMS = 1 << 16


def memberships_from(terms: Floats, fuzziness: float) -> Floats:
    """(m, k) in proportion to (1 ÷ d²)^(1 ÷ (m − 1)). A row on a centre belongs to it wholly."""
    least = terms.min(axis=1, keepdims=True)
    # Ratios to the least are at most 1, so no power of them overflows.
    shares: Floats = np.divide(least, terms, out=np.ones_like(terms), where=terms > 0)
    shares **= 1 / (fuzziness - 1)
    shares /= shares.sum(axis=1, keepdims=True)
    return shares


def membership_batches(
    space: MetricSpace, centres: Floats, points: Floats | None = None
) -> Iterator[tuple[Floats, Floats]]:
    """Some rows (m, d) and their memberships (m, k) at a time, so that memory stays small."""
    assert space.fuzziness is not None
    rows = space.points if points is None else points
    for batch in np.array_split(rows, 1 + len(rows) * len(centres) // _BATCH_TERMS):
        yield batch, memberships_from(space.terms(batch, centres), space.fuzziness)


def memberships(space: MetricSpace, centres: Floats, points: Floats | None = None) -> Floats:
    """(n, k)"""
    return np.concatenate([shares for _, shares in membership_batches(space, centres, points)])


class Softness(NamedTuple):
    largest: Floats
    """(n,) each row's membership of its own cluster."""
    partition_coefficient: float
    """Σ u² ÷ n: 1 if every row belongs to one cluster wholly, 1 ÷ k if to all alike."""


def softness(space: MetricSpace, centres: Floats) -> Softness:
    largest, squares = [], 0.0
    for _, shares in membership_batches(space, centres):
        largest.append(shares.max(axis=1))
        squares += float(np.square(shares).sum())
    return Softness(np.concatenate(largest), squares / len(space.points))
