"""The tables that a report of a cluster analysis prints: variation, separation and descriptives."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.arrays import Floats
from kmeans_gui.clustering.description import CategorySummary
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.table.table import Column
from kmeans_gui.engine.grouping import members
from kmeans_gui.engine.scores.variance import Anova, ratio
from kmeans_gui.i18n.formatting import listed
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.progress import Progress
from kmeans_gui.tables.display_table import Digits, DisplayTable, distinct, numbers, words


def z_scores_table(result: Result, progress: Progress) -> DisplayTable:
    scores, names = result.centre_z_scores(progress), result.columns
    columns = [_clusters(result), *(numbers(names[place], z) for place, z in scores.items())]
    note = tr(
        "How many standard deviations each centre lies from the mean of the clustered values."
    )
    return DisplayTable(
        tr("Centres as z-scores"),
        distinct(columns),
        swatches=np.arange(result.k),
        digits=dict.fromkeys(range(1, len(columns)), Digits.PROPORTION),
        note=note,
    )


def descriptives_table(result: Result, progress: Progress) -> DisplayTable:
    """For each numeric feature, a row for each cluster and one for all."""
    summaries, k = result.description.numbers(progress), result.k
    anovas = [summary.anova for summary in summaries]
    least, medians, greatest = np.vstack([summary.quantiles for summary in summaries]).T
    columns = (
        words(tr("column"), (summary.name for summary in summaries for _ in range(k + 1))),
        words(tr("cluster"), [*result.names, tr("all")] * len(summaries)),
        numbers("n", np.ravel([[*anova.counts, anova.counts.sum()] for anova in anovas])),
        numbers(tr("mean"), np.ravel([[*anova.means, anova.mean] for anova in anovas])),
        numbers(tr("SD"), np.ravel([[*anova.sds, anova.sd] for anova in anovas])),
        numbers(tr("median"), medians),
        numbers(tr("minimum"), least),
        numbers(tr("maximum"), greatest),
    )
    return DisplayTable(
        tr("Mean, SD and median"),
        columns,
        swatches=np.tile([*range(k), -1], len(summaries)),
        swatch_column=1,
        digits=dict.fromkeys(range(3, len(columns)), Digits.BY_CELL),
        note=tr("In the data's units. SD divides by n − 1."),
    )


def squares_table(result: Result, progress: Progress) -> DisplayTable:
    within, between = result.description.sums_of_squares(progress)
    total = within.sum() + between
    sums = np.array([*within, within.sum(), between, total])
    shares = sums / (total or np.nan)
    sources = [tr("within cluster {name}", name=name) for name in result.names]
    sources += [tr("within all clusters"), tr("between clusters"), tr("total"), "R²"]
    rows = result.sizes.sum()
    columns = (
        words(tr("source"), sources),
        numbers("n", [*result.sizes, rows, np.nan, rows, np.nan]),
        numbers(tr("sum of squares"), [*sums, np.nan]),
        numbers(tr("share of total"), [*shares, shares[-2]]),
    )
    notes = [
        tr("R² is the share of the total that lies between clusters."),
        tr("Squares are about the clusters' means, in the space that was clustered."),
    ]
    if result.prepared.features.categorical.any():
        notes.append(tr("Categories are left out."))
    return DisplayTable(
        tr("Sums of squares and R²"),
        columns,
        swatches=np.array([*range(result.k), -1, -1, -1, -1]),
        marks={(result.k + 3, 3): "best"},
        digits={2: Digits.BY_CELL, 3: Digits.PROPORTION},
        note=in_turn(notes),
    )


def anova_table(result: Result, progress: Progress) -> DisplayTable:
    found, names = result.description.anovas(progress), result.columns
    anovas = list(found.values())
    columns = (
        words(tr("column"), (names[place] for place in found)),
        numbers(tr("MS between"), [ratio(a.between, a.df_between) for a in anovas]),
        numbers(tr("MS within"), [ratio(a.within, a.df_within) for a in anovas]),
        *_f_tests(anovas),
    )
    note = tr(
        "F only describes which columns part the clusters most. The clusters were made to differ "
        "on these columns, so p is no test of whether they do. MS is the mean square."
    )
    digits = {1: Digits.BY_CELL, 2: Digits.BY_CELL} | _f_test_digits(len(columns))
    return DisplayTable(tr("ANOVA"), columns, digits=digits, note=note)


def distances_table(result: Result, _progress: Progress) -> DisplayTable:
    problem, centres = result.prepared.problem, result.places_in(result.frame)
    distances = problem.as_distance(problem.terms(centres, centres))
    return DisplayTable(
        tr("Distances between centres"),
        distinct([_clusters(result), *map(numbers, _headers(result), distances.T)]),
        swatches=np.arange(result.k),
        header_swatches={1 + j: j for j in range(result.k)},
        digits=dict.fromkeys(range(1, result.k + 1), Digits.SHARED),
        note=tr("By the method's own distance, in the space that was clustered."),
    )


def silhouettes_table(result: Result, progress: Progress) -> DisplayTable:
    found = result.scores.silhouettes(progress)
    values = found.values if found else np.full(len(result.point_labels), np.nan)
    groups = [*(values[rows] for rows in members(result.point_labels, result.k)), values]
    means, least, negative = np.transpose([_silhouette_row(group) for group in groups])
    columns = (
        words(tr("cluster"), [*result.names, tr("all")]),
        numbers("n", list(map(len, groups))),
        numbers(tr("mean silhouette"), means),
        numbers(tr("minimum"), least),
        numbers(tr("below 0 (%)"), negative),
    )
    notes = [tr("Near 1 a row lies well inside its cluster; below 0 it is nearer to another.")]
    if found and found.estimated:
        notes.append(tr("The silhouette is an estimate from a sample of the rows."))
    return DisplayTable(
        tr("Silhouette by cluster"),
        columns,
        swatches=np.array([*range(result.k), -1]),
        digits={2: Digits.PROPORTION, 3: Digits.PROPORTION, 4: Digits.PERCENT},
        note=in_turn(notes),
    )


def other_numbers_table(result: Result, progress: Progress) -> DisplayTable:
    summaries, k = result.description.other_numbers(progress), result.k
    anovas = [summary.anova for summary in summaries]
    columns = [
        words(tr("column"), (summary.name for summary in summaries)),
        *map(numbers, _headers(result), np.transpose([anova.means for anova in anovas])),
        numbers(tr("all"), [anova.mean for anova in anovas]),
        *_f_tests(anovas),
    ]
    return DisplayTable(
        tr("Means of other columns"),
        distinct(columns),
        header_swatches={1 + j: j for j in range(k)},
        digits=dict.fromkeys(range(1, k + 2), Digits.BY_CELL) | _f_test_digits(len(columns)),
        note=tr(
            "Means of the columns that were not clustered, without their gaps. "
            "F tests whether they differ between the clusters."
        ),
    )


def categories_table(result: Result, progress: Progress) -> DisplayTable:
    note = tr("χ² only describes: the clusters were made to differ on these columns.")
    summaries = result.description.categories(progress)
    return _counts_table(result, tr("Categories by cluster"), summaries, note)


def other_categories_table(result: Result, progress: Progress) -> DisplayTable:
    note = tr(
        "Counts in the columns that were not clustered, without their gaps. "
        "χ² tests whether they differ between the clusters."
    )
    summaries = result.description.other_categories(progress)
    return _counts_table(result, tr("Counts of other columns"), summaries, note)


def _counts_table(
    result: Result, title: str, summaries: Sequence[CategorySummary], note: str
) -> DisplayTable:
    """A row of counts and a row of percentages for each category. A column's test comes first."""
    counts = np.vstack([np.column_stack([s.counts, s.counts.sum(axis=1)]) for s in summaries])
    shares = np.vstack([np.column_stack([s.shares, s.overall_shares]) for s in summaries])
    cells = np.stack([counts, 100 * shares], axis=1).reshape(-1, result.k + 1)
    titles = [(s.name, word or tr("(blank)")) for s in summaries for word in s.words for _ in "n%"]
    tests, top = np.full((len(cells), 4), np.nan), 0
    for summary in summaries:
        test = summary.test
        tests[top : top + bool(summary.words)] = test.value, test.df, test.p, test.cramers_v
        top += 2 * len(summary.words)
    columns = [
        words(tr("column"), (name for name, _ in titles)),
        words(tr("category"), (word for _, word in titles)),
        words("n/%", "n%" * len(counts)),
        *map(numbers, [*_headers(result), tr("all")], cells.T),
        *map(numbers, ("χ²", "df", "p", "V"), tests.T),
    ]
    end = len(columns)
    digits = dict.fromkeys(range(3, end - 4), Digits.COUNT_THEN_PERCENT)
    digits |= {end - 4: Digits.BY_CELL, end - 2: Digits.P, end - 1: Digits.PROPORTION}
    notes = [note, tr("Percentages are of each cluster, and V is Cramér's.")]
    if sparse := [summary.name for summary in summaries if summary.test.sparse]:
        notes.append(
            tr(
                "p is rough for {names}: over a fifth of the expected counts are below 5.",
                names=listed(sparse),
            )
        )
    return DisplayTable(
        title,
        distinct(columns),
        header_swatches={3 + j: j for j in range(result.k)},
        digits=digits,
        note=in_turn(notes),
    )


def _f_tests(anovas: Sequence[Anova]) -> list[Column]:
    return [
        numbers("F", [anova.F for anova in anovas]),
        numbers("df1", [anova.df_between for anova in anovas]),
        numbers("df2", [anova.df_within for anova in anovas]),
        numbers("p", [anova.p for anova in anovas]),
        numbers("η²", [anova.eta_squared for anova in anovas]),
    ]


def _f_test_digits(end: int) -> dict[int, Digits]:
    """For a table of `end` columns whose last are `_f_tests`."""
    return {end - 5: Digits.BY_CELL, end - 2: Digits.P, end - 1: Digits.PROPORTION}


def _silhouette_row(values: Floats) -> tuple[float, ...]:
    known = values[~np.isnan(values)]
    return (known.mean(), known.min(), 100 * (known < 0).mean()) if len(known) else (np.nan,) * 3


def _clusters(result: Result) -> Column:
    return words(tr("cluster"), result.names)


def _headers(result: Result) -> list[str]:
    """A bare number would not say what it is, above a column of numbers."""
    pairs = zip(result.names, result.cluster_names, strict=True)
    return [title if name else tr("cluster {number}", number=title) for title, name in pairs]
