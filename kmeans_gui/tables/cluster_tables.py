"""What each cluster is like: its summary, its match with a known class, and new rows."""

from dataclasses import replace

import numpy as np

from kmeans_gui.arrays import Rows
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.typical_rows import centre_terms, row_names, typical_points
from kmeans_gui.data.table.table import Column, Role
from kmeans_gui.engine.distances.metric import TIE
from kmeans_gui.engine.grouping import members
from kmeans_gui.engine.scores import indices
from kmeans_gui.i18n.formatting import proportion
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.display_table import (
    DisplayTable,
    Mark,
    coordinates,
    distinct,
    numbers,
    words,
)
from kmeans_gui.tables.run_tables import method_columns

NAME_COLUMN = 1
_MOST_CLASSES = 1000
_MOST_LISTED = 100


def centres_table(result: Result) -> DisplayTable:
    clusters = np.arange(result.k)
    columns = [numbers(tr("cluster"), clusters + 1)]
    if any(result.given_names):
        columns.append(words(tr("name"), result.cluster_names))
    columns.append(numbers(tr("size"), result.sizes))
    columns += method_columns(result, [result.frame])
    # Where two names clash, the added column is renamed and the user's is not.
    own = coordinates(result.columns, result.centres)
    added = distinct([*own, *columns])[len(own) :]
    note = ""
    if result.prepared.features.logged.any():
        note = tr("A centre of logs is transformed back, so it differs from the plain mean.")
    return DisplayTable(tr("Centres"), (*added, *own), swatches=clusters, note=note)


def clusters_table(result: Result) -> DisplayTable:
    """A row for each cluster: name, size, centre, share of J, radius and its extreme rows."""
    k, labels, costs, prepared = (
        result.k,
        result.point_labels,
        centre_terms(result),
        result.prepared,
    )
    least, most = np.full(k, np.inf), np.zeros(k)
    np.minimum.at(least, labels, costs)
    np.maximum.at(most, labels, costs)
    shares = 100 * np.bincount(labels, result.costs, k) / (result.costs.sum() or np.nan)

    def first_rows(chosen: np.ndarray) -> list[str]:
        points = np.flatnonzero(chosen)[::-1]
        first = np.full(k, -1)
        first[labels[points]] = points
        return [prepared.row_title(point) if point >= 0 else "" for point in first]

    columns = [
        *_numbers_and_names(result),
        numbers(tr("size"), result.sizes),
        *coordinates(result.columns, result.centres),
        numbers(tr("share of J (%)"), shares.round(2)),
        numbers(tr("radius"), prepared.problem.as_distance(most)),
    ]
    columns += method_columns(result, [result.frame])
    if not result.frame.centre_rows:  # A centre that is a row is its cluster's most typical.
        columns.append(words(tr("most typical row"), first_rows(costs <= (least * TIE)[labels])))
    columns.append(words(tr("farthest row"), first_rows(costs >= (most / TIE)[labels])))
    return DisplayTable(tr("Clusters"), distinct(columns), swatches=np.arange(k))


def _numbers_and_names(result: Result) -> list[Column]:
    names = result.cluster_names
    return [numbers(tr("cluster"), np.arange(result.k) + 1), words(tr("name"), names)]


def members_table(result: Result) -> DisplayTable:
    """A row for each cluster, which lists its rows by name, or else by number."""
    terms = centre_terms(result)

    def listing(points: Rows) -> str:
        titles = ", ".join(row_names(result, typical_points(terms, points, _MOST_LISTED)))
        more = len(points) - _MOST_LISTED
        return tr("{rows} and {count} more", rows=titles, count=f"{more:,}") if more > 0 else titles

    columns = (
        words(tr("cluster"), result.names),
        numbers(tr("size"), result.sizes),
        words(tr("members"), map(listing, members(result.point_labels, result.k))),
    )
    note = tr("Nearest to the centre first. The labelled rows give every row's cluster.")
    return DisplayTable(tr("Members"), columns, swatches=np.arange(result.k), note=note, prose=True)


def classes_table(result: Result) -> DisplayTable:
    """For a result that has a `confusion`."""
    found = confusion(result)
    assert found is not None
    note = tr("The adjusted Rand index is {value}.", value=proportion(found[1]))
    return replace(found[0], note=note)


def confusion(result: Result) -> tuple[DisplayTable, float] | None:
    """Clusters against the known class, and the adjusted Rand index; None without a class."""
    prepared = result.prepared
    for index in prepared.table.with_role(Role.CLASS):
        codes, names = prepared.table.columns[index].treated.categories()
        codes = codes[prepared.features.rows]
        known = codes != (names.index("") if "" in names else -1)
        if len(names) > _MOST_CLASSES or not known.any():
            break
        classes, labels = codes[known], result.point_labels[known]
        counts = indices.confusion(classes, labels, len(names), result.k)[list(map(bool, names))]
        columns = [words(tr("cluster"), result.names), *map(numbers, filter(None, names), counts)]
        marks: dict[tuple[int, int], Mark] = {
            (j, 1 + int(best)): "best" for j, best in enumerate(counts.argmax(axis=0))
        }
        table = DisplayTable(
            tr("Known classes"), distinct(columns), 0, np.arange(result.k), 0, marks
        )
        return table, indices.adjusted_rand(classes, labels)
    return None
