"""The numbers and the keys that the charts of clusters by column share."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.charts.spec import LegendEntry
from kmeans_gui.clustering.result import Result

_MOST_KEYS = 12


def numeric_features(result: Result) -> NDArray[np.intp]:
    return np.flatnonzero(~result.prepared.features.categorical)


def in_units(result: Result, feature: int) -> Floats:
    """(n,) a numeric feature's clustered values, in the data's units."""
    features = result.prepared.features
    return features.transforms[feature].inverse(features.points[:, feature])


def standardised(values: Floats, among: Floats) -> Floats:
    """In standard deviations of `among` from its mean; 0 where that does not vary."""
    deviation = among.std(ddof=1) if np.ptp(among) else np.inf
    return np.asarray((values - among.mean()) / deviation)


def means_by_cluster(result: Result, values: Floats) -> Floats:
    """(k,) of (n,) values; NaN for an empty cluster."""
    sizes = np.where(result.sizes, result.sizes, np.nan)
    return np.asarray(np.bincount(result.point_labels, values, result.k) / sizes)


def mean_z_scores(result: Result) -> Floats:
    """(k, numeric features)"""
    columns = (result.prepared.features.points[:, index] for index in numeric_features(result))
    return np.column_stack([standardised(means_by_cluster(result, c), c) for c in columns])


def most_telling(result: Result, z_scores: Floats, most: int) -> NDArray[np.intp]:
    """The places of the columns of (k, m) that set the clusters apart most, in their own order."""
    between = result.sizes @ np.nan_to_num(z_scores) ** 2
    return np.sort(np.argsort(-between, kind="stable")[:most])


def by_cluster(result: Result, values: Floats) -> list[Floats]:
    """(n, ...) values as one array for each cluster."""
    order = np.argsort(result.point_labels, kind="stable")
    return np.split(values[order], result.sizes.cumsum()[:-1])


def cluster_keys(result: Result) -> tuple[LegendEntry, ...]:
    """None where there would be too many to read."""
    return tuple(
        LegendEntry(name, j) for j, name in enumerate(result.names) if result.k <= _MOST_KEYS
    )


def cluster_ticks(result: Result) -> tuple[tuple[float, str], ...]:
    return tuple((float(j), name) for j, name in enumerate(result.names))


def opacity_of(cluster: int, focus: int | None) -> float:
    return 1.0 if focus in (None, cluster) else 0.2
