"""What each cluster is like: its summary, its match with a known class, and new members."""

import numpy as np

from kmeans_gui.analysis.chart import Floats, Ints
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.sheets import (
    Mark,
    Sheet,
    coordinates,
    distinct,
    labelled_sheet,
    numbers,
    words,
)
from kmeans_gui.data.table import Column, Role, Table
from kmeans_gui.engine import scores
from kmeans_gui.engine.metric import TIE
from kmeans_gui.messages import tr
from kmeans_gui.progress import Progress, unwatched

NAME_COLUMN = 1
_MOST_CLASSES = 1000


def clusters_sheet(result: Result) -> Sheet:
    """A row for each cluster: name, size, centre, share of J, radius and its extreme rows."""
    k, labels, costs, study = result.k, result.point_labels, result.costs, result.study
    least, most = np.full(k, np.inf), np.zeros(k)
    np.minimum.at(least, labels, costs)
    np.maximum.at(most, labels, costs)
    shares = 100 * np.bincount(labels, costs, k) / (costs.sum() or np.nan)

    def first_rows(chosen: np.ndarray) -> list[str]:
        points = np.flatnonzero(chosen)[::-1]
        first = np.full(k, -1)
        first[labels[points]] = points
        return [study.row_title(point) if point >= 0 else "" for point in first]

    columns = [
        *_numbers_and_names(result),
        numbers(tr("size"), result.sizes),
        *coordinates(result.columns, result.centres),
        numbers(tr("share of J (%)"), shares.round(2)),
        numbers(tr("radius"), study.problem.as_distance(most)),
    ]
    if result.frame.medoids is None:
        columns.append(words(tr("most typical row"), first_rows(costs <= (least * TIE)[labels])))
    else:
        columns.append(words(tr("medoid row"), map(study.row_title, result.frame.medoids)))
    columns.append(words(tr("farthest row"), first_rows(costs >= (most / TIE)[labels])))
    return Sheet(tr("Clusters"), distinct(columns), swatches=np.arange(k))


def shown_clusters_sheet(result: Result) -> Sheet:
    """As the plot shows them: before the first assignment there are centres, but no members."""
    if result.index > 0:
        return clusters_sheet(result)
    columns = [*_numbers_and_names(result), *coordinates(result.columns, result.centres)]
    return Sheet(tr("Clusters"), distinct(columns), swatches=np.arange(result.k))


def _numbers_and_names(result: Result) -> list[Column]:
    names = (*result.given_names, *[""] * result.k)[: result.k]
    return [numbers(tr("cluster"), np.arange(result.k) + 1), words(tr("name"), names)]


def confusion(result: Result) -> tuple[Sheet, float] | None:
    """Clusters against the known class, and the adjusted Rand index; None without a class."""
    study = result.study
    for index in study.table.with_role(Role.CLASS):
        codes, names = study.table.columns[index].categories()
        codes = codes[study.features.rows]
        known = codes != (names.index("") if "" in names else -1)
        if len(names) > _MOST_CLASSES or not known.any():
            break
        classes, labels = codes[known], result.point_labels[known]
        counts = scores.confusion(classes, labels, len(names), result.k)[list(map(bool, names))]
        columns = [words(tr("cluster"), result.names), *map(numbers, filter(None, names), counts)]
        marks: dict[tuple[int, int], Mark] = {
            (j, 1 + int(best)): "best" for j, best in enumerate(counts.argmax(axis=0))
        }
        sheet = Sheet(tr("Known classes"), distinct(columns), 0, np.arange(result.k), 0, marks)
        return sheet, scores.adjusted_rand(classes, labels)
    return None


def assign(result: Result, table: Table, progress: Progress = unwatched) -> tuple[Ints, Floats]:
    """Each row of another table: its nearest centre (-1 if it has a gap) and its term of J."""
    features, problem = result.study.features.apply_to(table), result.study.problem
    labels, costs = np.full(table.rows, -1, np.int32), np.full(table.rows, np.nan)
    nearest = problem.nearest(result.frame.centres, features.points, progress)
    labels[features.rows] = nearest
    costs[features.rows] = problem.costs(result.frame.centres, nearest, features.points)
    return labels, costs


def assigned_sheet(result: Result, table: Table, progress: Progress = unwatched) -> Sheet:
    return labelled_sheet(table, *assign(result, table, progress), result)
