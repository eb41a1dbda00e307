"""The sections of the report that say what was found."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from kmeans_gui.charts.picture_charts import original_chart
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.scoring import CRITERIA
from kmeans_gui.clustering.summaries.portraits import Trait, portraits
from kmeans_gui.clustering.summaries.reduction import picture_in
from kmeans_gui.clustering.summaries.stability_verdict import (
    stability_method,
    stability_sentence,
    stability_word,
)
from kmeans_gui.clustering.sweeps.criteria import BELOW_CHORD, ELBOW, FALL_RATIO, criterion_title
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.engine.choose_k.evidence import Evidence
from kmeans_gui.explain.narration import stop_reason
from kmeans_gui.export.console import elbow_sentence
from kmeans_gui.export.figures.figure_catalogue import BY_K, PICTURE
from kmeans_gui.export.report.blocks import TEXT_WIDTH, Block, Paragraph, Pictures
from kmeans_gui.export.report.options import is_exercise, is_stepped
from kmeans_gui.export.report.source import ReportSource
from kmeans_gui.export.table_catalogue import TABLES
from kmeans_gui.i18n.formatting import listed, number, proportion, significant
from kmeans_gui.i18n.messages import in_turn, mark, tr
from kmeans_gui.tables.display_table import Digits, DisplayTable, numbers, words
from kmeans_gui.tables.picks_table import picks_table
from kmeans_gui.tables.run_tables import sweep_table, totals
from kmeans_gui.tables.starts_table import comparison_table

_MOST_POINTS, _MOST_PORTRAITS = 60, 12
_DIRECTIONS = {"higher": mark("higher is better"), "lower": mark("lower is better")}
_FULLER_MEANINGS = {"silhouette": mark("from −1 to 1; higher is better")}


def _introduced(text: str, exhibits: Iterable[DisplayTable | Pictures]) -> list[Block]:
    """A paragraph that cites some tables and figures, and then those."""
    shown = list(exhibits)
    return [Paragraph(text, cites=tuple(each.title for each in shown)), *shown]


def reduced_picture(source: ReportSource) -> Iterator[Block]:
    original = picture_in(source.result)
    height = float(np.clip(1 + TEXT_WIDTH / 2 * original.height / original.width, 4, 12))
    after = source.picture(PICTURE, TEXT_WIDTH, height)
    both = replace(after, charts=[original_chart(original), *after.charts])
    yield Pictures([both], tr("Reduced picture"))
    yield from source.tables("compression", "palette")


def summary(source: ReportSource) -> Iterator[Block]:
    stepped = is_stepped(source.snapshot)
    text = in_turn(_outcome(source.result) if stepped else _headline(source))
    name = "hulls" if source.has_figure("hulls") and not stepped else "scatter"
    (chart,) = source.charts(name)
    shape = chart.aspect * chart.bounds.height / chart.bounds.width if chart.aspect else 0.55
    note = tr("Each outline encloses a cluster.") if name == "hulls" else ""
    height = float(np.clip(2.5 + 15 * shape, 8, 12))
    yield from _introduced(text, source.figure(name, height, note))


def _outcome(result: Result) -> Iterator[str]:
    yield tr(
        "With k = {k}, J is {J} after iteration {iteration}.",
        k=result.k,
        J=number(result.J),
        iteration=result.iterations,
    )
    yield stop_reason(result)


def _headline(source: ReportSource) -> Iterator[str]:
    result = source.result
    yield tr(
        "With k = {k}, {method} divided the {rows} rows into clusters of {least} to {most} rows "
        "(J = {J}).",
        k=result.k,
        method=tr(result.prepared.method.title),
        rows=f"{result.sizes.sum():,}",
        least=f"{result.sizes.min():,}",
        most=f"{result.sizes.max():,}",
        J=significant(result.J),
    )
    if not result.converged:
        yield stop_reason(result)
    if result.r_squared:
        yield tr(
            "The clusters account for {share} of the total sum of squares (R² = {value}).",
            share=f"{result.r_squared:.1%}",
            value=proportion(result.r_squared),
        )
    if (silhouette := result.scores.get("silhouette", source.progress)) is not None:
        yield tr("The mean silhouette is {value}.", value=proportion(silhouette))
    choice = source.snapshot.swept(source.progress).choice() if "k" in source.sections else None
    if choice:
        yield choice.reason
    if "stability" in source.sections:
        yield stability_sentence(result)
        if choice and choice.evidence is Evidence.NONE:
            yield tr(
                "Stability says whether a division can be found again, "
                "not whether gaps lie between its groups."
            )


def clusters(source: ReportSource) -> Iterator[Block]:
    yield from source.figure("gallery", 9)
    yield from _portraits(source)
    centres: list[DisplayTable | Pictures] = [*source.tables("centres")]
    if not is_exercise(source.snapshot):
        centres += source.tables("zscores")
        if source.has_figure("heatmap"):
            rows = len(source.charts("heatmap")[0].y.ticks or ())
            centres += source.figure("heatmap", float(np.clip(2.5 + 0.7 * rows, 5.5, 18)))
    yield from _introduced(tr("Each cluster is summed up by its centre."), centres)
    yield from source.tables("classes")


def _portraits(source: ReportSource) -> Iterator[Paragraph]:
    """A paragraph on each cluster, unless there are too many to read."""
    result = source.result
    if not 1 < result.k <= _MOST_PORTRAITS:
        return
    for cluster, portrait in enumerate(portraits(result, source.progress)):
        if not portrait.size:
            continue
        opening = tr(
            "Cluster {number} ({name}) holds {share} of the rows (n = {size}).",
            number=cluster + 1,
            name=result.cluster_names[cluster] or portrait.suggestion,
            size=f"{portrait.size:,}",
            share=f"{portrait.share:.1%}",
        )
        traits = tr(", ").join(map(_trait, portrait.traits))
        apart = [tr("It is best told apart by {traits}.", traits=traits)] if traits else []
        typical = tr("Typical rows: {rows}.", rows=listed(portrait.typical[:3]))
        yield Paragraph(in_turn([opening, *apart, typical]))


def _trait(trait: Trait) -> str:
    if trait.category is None:
        wording, write = mark("{column} (mean {value}; overall {overall})"), significant
        if trait.logged:
            wording = mark("{column} (geometric mean {value}; overall {overall})")
    else:
        wording = mark("{column} (“{category}” in {value}; overall {overall})")
        write = "{:.0%}".format
    values = {"value": write(trait.value), "overall": write(trait.overall)}
    return tr(wording, column=trait.column, category=trait.category, **values)


def description(source: ReportSource) -> Iterator[Block]:
    categorical = source.result.prepared.features.categorical
    yield from _extremes_of_F(source)
    yield from map(_grouped, source.tables("descriptives"))
    if source.has_figure("boxes"):
        note = tr(
            "A box spans the quartiles, with the median across it. "
            "Whiskers reach the farthest values within 1.5 times its height."
        )
        panels = len(source.charts("boxes"))
        yield from source.figure("boxes", 2.5 + 3.8 * math.ceil(panels / 3), note)
    yield from source.tables("anova")
    if np.count_nonzero(~categorical) > 2:
        yield from source.figure("profile", 7)
        yield from source.figure("biplot", 11, tr("The arrows share one arbitrary scale."))
    yield from map(_grouped, source.tables("categories"))
    yield from source.figure("shares", 7 if categorical.sum() < 3 else 12)
    others = [*source.tables("other_numbers"), *map(_grouped, source.tables("other_categories"))]
    if others:
        text = tr("The clusters were also compared on the columns that were not clustered.")
        yield from _introduced(text, others)


def _extremes_of_F(source: ReportSource) -> Iterator[Paragraph]:
    names, anovas = source.result.columns, source.result.description.anovas(source.progress)
    ratios = [(anova.F, names[place]) for place, anova in anovas.items() if math.isfinite(anova.F)]
    if len(ratios) == len(anovas) > 1:
        (low, least), (high, most) = min(ratios), max(ratios)
        yield Paragraph(
            tr(
                "The clusters differ most in {most} (F = {high}) and least in {least} (F = {low}).",
                most=most,
                high=significant(high),
                least=least,
                low=significant(low),
            ),
            cites=(tr("Mean, SD and median"), tr("Box plots by cluster"), tr("ANOVA")),
        )


def _grouped(table: DisplayTable) -> DisplayTable:
    """With each name in the first column only on the first of its rows, as in print."""
    names = [table.text(row, 0) for row in range(table.rows)]
    once = (name * (name != above) for name, above in zip(names, ["", *names], strict=False))
    return replace(table, columns=(words(table.names[0], once), *table.columns[1:]))


def quality(source: ReportSource) -> Iterator[Block]:
    result = source.result
    if result.total_ss and result.between_ss is not None:
        yield Paragraph(
            tr(
                "Of a total sum of squares of {total}, {between} lies between the clusters and "
                "{within} within them.",
                total=significant(result.total_ss),
                between=significant(result.between_ss),
                within=significant(result.total_ss - result.between_ss),
            ),
            cites=(tr("Sums of squares and R²"),),
        )
    yield from source.tables("squares")
    if not is_exercise(source.snapshot):
        apart: list[DisplayTable | Pictures] = [
            *source.tables("distances", "silhouettes"),
            *source.figure("silhouette", 6),
        ]
        if apart:
            text = tr("Distances and silhouettes show how well the clusters are separated.")
            yield from _introduced(text, apart)
    yield _criteria_table(source)
    if comparison := source.snapshot.comparison:
        yield from source.figure("starts", 7)
        yield comparison_table(comparison)


def _criteria_table(source: ReportSource) -> DisplayTable:
    result = source.result
    rows = [(t.symbol, t.value, t.formula, t.meaning) for t in totals(result)]
    for name, score in CRITERIA.items():
        among_totals = name == "partition_coefficient"
        if score.direction and name in result.prepared.method.scores and not among_totals:
            meaning = tr(_FULLER_MEANINGS.get(name, _DIRECTIONS[score.direction]))
            rows.append((tr(score.title), result.scores.get(name, source.progress), "", meaning))
    names, values, formulas, meanings = zip(*rows, strict=True)
    columns = (
        words(tr("criterion"), names),
        numbers(tr("value"), values),
        words(tr("formula"), formulas),
        words(tr("meaning"), meanings),
    )
    brief = not is_stepped(source.snapshot)
    return DisplayTable(tr("Criteria"), columns, brief=brief, digits={1: Digits.BY_CELL})


def stability(source: ReportSource) -> Iterator[Block]:
    result = source.result
    jaccard = result.measure_stability(source.progress)
    title = tr("Bootstrap stability by cluster")
    yield Paragraph(stability_sentence(result), cites=(title,))
    columns = (
        words(tr("cluster"), result.names),
        numbers("n", result.sizes),
        numbers(tr("mean Jaccard index"), jaccard),
        words(tr("verdict"), map(stability_word, jaccard)),
    )
    yield DisplayTable(
        title,
        columns,
        swatches=np.arange(result.k),
        brief=True,
        digits={2: Digits.PROPORTION},
        note=stability_method(result),
    )


def choice_of_k(source: ReportSource) -> Iterator[Block]:
    snapshot = source.snapshot
    sweep = snapshot.swept(source.progress)
    picks = tr("The values of k that each criterion favours")
    text = in_turn([sweep.reason, elbow_sentence(sweep)])
    yield Paragraph(text, cites=(picks, tr("Criteria for each k")))
    if snapshot.result and (differs := _disagreement(snapshot.result, sweep)):
        yield Paragraph(differs, aside=True)
    voters = [BY_K[name] for name in sweep.choice().rankings if name not in (ELBOW, BELOW_CHORD)]
    names = [ELBOW, *filter(source.has_figure, voters)]
    if is_exercise(snapshot):
        names = names[:2]
    else:
        yield replace(picks_table(sweep), title=picks)
    if len(names) % 2 and FALL_RATIO in names:
        names.remove(FALL_RATIO)  # The figures go in pairs, and J's curve shows its own falls.
    pairs = [names[start : start + 2] for start in range(0, len(names), 2)]
    for pair in pairs:
        row = [source.picture(name, TEXT_WIDTH / len(pair), 5.2) for name in pair]
        yield Pictures(row, tr("Criteria for each k") if pair is pairs[-1] else "")
    if not is_exercise(source.snapshot):
        yield from source.figure("splits", 7)
    yield replace(
        sweep_table(sweep, snapshot.overlay),
        title=tr("Criteria for each k"),
        brief=not is_stepped(snapshot),
        note=tr("Start for each k: {start}.", start=sweep.start_title),
    )


def _disagreement(result: Result, sweep: Sweep) -> str | None:
    """A note on the scores in which the run differs from the sweep's clustering at its k."""
    if result.k not in sweep.k:
        return None
    place = sweep.k.index(result.k)
    # Two estimates may differ even for one clustering.
    exact = [name for name in sweep.criteria if not (name == "silhouette" and sweep.estimated)]
    values = {"J": (sweep.J[place], result.J)} | {
        criterion_title(name): (sweep.values(name)[place], result.scores.get(name))
        for name in exact
    }
    differing = [
        tr("{name} is {curve} there and {run} here.", name=name, curve=number(a), run=number(b))
        for name, (a, b) in values.items()
        if number(a) != number(b)
    ]
    opening = tr("At k = {k} the curves show another clustering than this run's.", k=result.k)
    return in_turn([opening, *differing]) if differing else None


def members(source: ReportSource) -> Iterator[Block]:
    yield from source.tables("members")
    if is_stepped(source.snapshot) and source.result.rows <= _MOST_POINTS:
        yield TABLES["points"].table(source.snapshot, source.progress)
