"""The tables of the Results page, by name. Every export offers the same ones."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kmeans_gui.clustering.description import other_columns
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.reduction import is_picture
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.progress import Progress, unwatched
from kmeans_gui.tables import cluster_tables, palette_tables, statistics_tables
from kmeans_gui.tables.display_table import DisplayTable


@dataclass(frozen=True)
class ResultTable:
    title: str
    build: Callable[[Result, Progress], DisplayTable]
    applies: Callable[[Result], bool] = lambda _result: True
    """May read whole columns, so the window asks in a worker."""

    def of(self, result: Result, progress: Progress = unwatched) -> DisplayTable:
        if not self.applies(result):
            raise Refusal(
                tr(
                    "The table “{title}” does not apply to this result. Choose one of: {names}.",
                    title=tr(self.title),
                    names=", ".join(result_tables_of(result)),
                )
            )
        return replace(self.build(result, progress), brief=True)


def _has_numbers(result: Result) -> bool:
    return result.has_coordinates


def _has_silhouette(result: Result) -> bool:
    return 1 < result.k < len(result.point_labels) and "silhouette" in result.prepared.method.scores


RESULT_TABLES = {
    "palette": ResultTable(mark("Palette"), palette_tables.palette_table, is_picture),
    "compression": ResultTable(
        mark("Error and compression"), palette_tables.compression_table, is_picture
    ),
    "centres": ResultTable(mark("Centres"), lambda result, _: cluster_tables.centres_table(result)),
    "zscores": ResultTable(
        mark("Centres as z-scores"), statistics_tables.z_scores_table, _has_numbers
    ),
    "descriptives": ResultTable(
        mark("Mean, SD and median"), statistics_tables.descriptives_table, _has_numbers
    ),
    "categories": ResultTable(
        mark("Categories by cluster"),
        statistics_tables.categories_table,
        lambda result: bool(result.prepared.features.categorical.any()),
    ),
    "squares": ResultTable(
        mark("Sums of squares and R²"),
        statistics_tables.squares_table,
        _has_numbers,
    ),
    "anova": ResultTable(
        mark("ANOVA"),
        statistics_tables.anova_table,
        lambda result: result.k > 1 and result.has_coordinates,
    ),
    "distances": ResultTable(
        mark("Distances between centres"),
        statistics_tables.distances_table,
        lambda result: result.k > 1,
    ),
    "silhouettes": ResultTable(
        mark("Silhouette by cluster"), statistics_tables.silhouettes_table, _has_silhouette
    ),
    "clusters": ResultTable(
        mark("Clusters"), lambda result, _: cluster_tables.clusters_table(result)
    ),
    "members": ResultTable(mark("Members"), lambda result, _: cluster_tables.members_table(result)),
    "other_numbers": ResultTable(
        mark("Means of other columns"),
        statistics_tables.other_numbers_table,
        lambda result: bool(other_columns(result.prepared, numeric=True)),
    ),
    "other_categories": ResultTable(
        mark("Counts of other columns"),
        statistics_tables.other_categories_table,
        lambda result: bool(other_columns(result.prepared, numeric=False)),
    ),
    "classes": ResultTable(
        mark("Known classes"),
        lambda result, _: cluster_tables.classes_table(result),
        lambda result: cluster_tables.confusion(result) is not None,
    ),
}


def result_tables_of(result: Result) -> list[str]:
    return [name for name, kind in RESULT_TABLES.items() if kind.applies(result)]
