"""What the command line prints, as JSON and as text. Rows and clusters count from 1."""

import json
import unicodedata
from collections.abc import Iterable

import numpy as np

from kmeans_gui.arrays import Ints
from kmeans_gui.clustering.notes import Doubt, doubts
from kmeans_gui.clustering.prepared_data import PreparedData
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.new_rows import NewRows
from kmeans_gui.clustering.summaries.reduction import is_picture, repaint
from kmeans_gui.clustering.summaries.stability_verdict import (
    stability_method,
    stability_sentence,
    stability_word,
)
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.explain.narration import partition_scores, start_title, stop_reason
from kmeans_gui.i18n.formatting import listed, number
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.cluster_tables import centres_table
from kmeans_gui.tables.display_table import DisplayTable
from kmeans_gui.tables.new_row_tables import new_shares_table
from kmeans_gui.tables.picks_table import picks_table
from kmeans_gui.tables.result_tables import RESULT_TABLES
from kmeans_gui.tables.run_tables import sweep_table, totals

_MOST_FAR_LISTED = 20


def result_json(result: Result) -> str:
    return json.dumps(result_record(result), allow_nan=False)


def sweep_json(sweep: Sweep) -> str:
    return json.dumps(sweep_record(sweep), allow_nan=False)


def result_record(result: Result) -> dict[str, object]:
    record: dict[str, object] = {
        "columns": result.columns,
        "rows": result.rows,
        "labels": _numbered(result.labels, result.k),
        "centres": result.centres.tolist(),
        "sizes": result.sizes.tolist(),
        "J": result.J,
        "E": result.E,
        "b": result.b,
        "b_over_w": result.b_over_w,
        "total_ss": result.total_ss,
        "between_ss": result.between_ss,
        "r_squared": result.r_squared,
        "within_ss": None if result.within_ss is None else result.within_ss.tolist(),
        "anova": result.anova,
        "silhouette": result.silhouette,
        "iterations": result.iterations,
        "converged": result.converged,
        "stop": result.stop,
        "trail": result.trail.tolist(),
        "notes": result.notes,
    }
    if (memberships := result.memberships) is not None:
        rows = zip(result.labels.tolist(), memberships.tolist(), strict=True)
        record["memberships"] = [shares if label >= 0 else None for label, shares in rows]
        record["partition_coefficient"] = result.partition_coefficient
    if (explainer := result.prepared.method.explainer).has_tree:
        record["splits"] = [
            fork._replace(cluster=fork.cluster + 1, new=fork.new + 1)._asdict()
            for fork in explainer.tree(result.frames)
        ]
    if (start := result.given_partition) is not None:
        scores = {"J": start.J, "silhouette": start.silhouette}
        record["start"] = scores | {"centres": start.centres.tolist()}
    if is_picture(result):
        record |= _picture_record(result)
    if result.medoids is not None:
        record["medoids"] = (result.medoids + 1).tolist()
    if result.known_stability is not None:
        record["stability"] = _finite(result.known_stability)
    return record


def _picture_record(result: Result) -> dict[str, object]:
    reduced = repaint(result)
    return {
        "width": reduced.original.width,
        "height": reduced.original.height,
        "palette": reduced.hex_codes,
        "shares": reduced.shares.tolist(),
        "mse": reduced.mse,
        "unrounded_mse": reduced.unrounded_mse,
        "psnr": _finite([reduced.psnr])[0],
        "compression_ratio": reduced.compression_ratio,
    }


def sweep_record(sweep: Sweep) -> dict[str, object]:
    record: dict[str, object] = {"k": sweep.k, "J": sweep.J, "silhouette": sweep.silhouette}
    record |= {name: sweep.values(name) for name in sweep.plotted}
    if sweep.gaps:
        record["gap_error"] = _finite([error for _, error in sweep.gaps])
    return record | {
        "elbow_k": sweep.elbow_k,
        "best_k": sweep.best_k,
        "evidence": sweep.evidence,
        "picks": {name: sweep.pick(name) for name in sweep.choice().rankings},
        "suggested_k": sweep.suggested_k,
        "reason": sweep.reason,
        "columns": sweep.prepared.features.names,
        "rows": sweep.prepared.table.rows,
        "notes": sweep.notes,
    }


def new_rows_record(new: NewRows) -> dict[str, object]:
    return {
        "columns": new.result.columns,
        "rows": new.table.rows,
        "labels": _numbered(new.labels, new.result.k),
        "names": list(new.result.cluster_names),
        "sizes": new.sizes.tolist(),
        "shares": new.shares.tolist(),
        "original_shares": new.original_shares.tolist(),
        "distances": _finite(new.distances.tolist()),
        "far_limit": new.limit,
        "far_rows": (np.flatnonzero(new.far) + 1).tolist(),
        "notes": new.notes,
    }


def _numbered(labels: Ints, k: int) -> list[int | None]:
    # A row that was left out has the label −1, which picks the last of these.
    return list(np.array([*range(1, k + 1), None], dtype=object)[labels])


def _finite(values: Iterable[float]) -> list[float | None]:
    return [float(value) if np.isfinite(value) else None for value in values]


def elbow_sentence(sweep: Sweep) -> str:
    if sweep.elbow_k is None:
        return tr("No clear elbow.")
    return tr("The elbow is at k = {k}.", k=sweep.elbow_k)


def result_text(result: Result) -> str:
    heading = tr(
        "{method}, k = {k}. Start: {start}. Seed: {seed}. Rows: {rows}. Iterations: {iterations}.",
        method=tr(result.prepared.method.title),
        k=result.k,
        start=start_title(result),
        seed=result.settings.seed,
        rows=f"{result.rows:,}",
        iterations=result.iterations,
    )
    scores = [[total.symbol, number(total.value), total.meaning] for total in totals(result)]
    if result.silhouette is not None:
        scores.append([tr("Silhouette"), number(result.silhouette), ""])
    given = [partition_scores(start)] if (start := result.given_partition) else []
    names = ("palette", "compression") if is_picture(result) else ("squares", "anova")
    statistics = [RESULT_TABLES[name] for name in names]
    return _paragraphs(
        [*_reading(result.prepared), heading, *given, stop_reason(result)],
        _table_lines(centres_table(result)),
        _aligned(scores, right=[False, False, False]),
        *(_table_lines(kind.of(result)) for kind in statistics if kind.applies(result)),
        _stability_lines(result),
        _notes_with_remedy(result),
    )


def _stability_lines(result: Result) -> list[str]:
    if (stability := result.known_stability) is None:
        return []
    rows = [
        [name, "–" if np.isnan(jaccard) else f"{jaccard:.2f}", stability_word(jaccard)]
        for name, jaccard in zip(result.names, stability, strict=True)
    ]
    table = _aligned([[tr("cluster"), tr("stability"), ""], *rows], right=[True, True, False])
    return [*table, stability_sentence(result), stability_method(result)]


def sweep_text(sweep: Sweep) -> str:
    heading = tr(
        "{method}. Start: {start}. Seed: {seed}. Rows: {rows}.",
        method=tr(sweep.prepared.method.title),
        start=sweep.start_title,
        seed=sweep.settings.seed,
        rows=f"{sweep.prepared.table.rows:,}",
    )
    table, picks = _table_lines(sweep_table(sweep)), _table_lines(picks_table(sweep))
    verdict = [elbow_sentence(sweep), sweep.reason]
    notes = _notes_with_remedy(sweep)
    return _paragraphs([*_reading(sweep.prepared), heading], table, picks, verdict, notes)


def new_rows_text(new: NewRows) -> str:
    heading = tr("New rows: {rows}. Each has its nearest centre.", rows=f"{new.table.rows:,}")
    far = [str(row + 1) for row in np.flatnonzero(new.far)[: _MOST_FAR_LISTED + 1]]
    which = [tr("The far rows: {rows}", rows=listed(far, _MOST_FAR_LISTED))] if far else []
    return _paragraphs([heading], _table_lines(new_shares_table(new)), [*new.notes, *which])


def _reading(prepared: PreparedData) -> list[str]:
    how = (
        prepared.table.provenance.describe(with_skipped=False) if prepared.table.provenance else ""
    )
    return [tr("Read as: {how}.", how=how)] if how else []


def _notes_with_remedy(found: Result | Sweep) -> list[str]:
    doubted = {note.doubt for note in doubts(found.prepared.features, found.settings)}
    remedies = {
        Doubt.COSTLY_GAPS: tr("--fill-gaps, --zero or --columns would keep those rows."),
        Doubt.SKEW: tr("--log with those columns would lessen their skew."),
        Doubt.DOMINANT_COLUMN: tr("--scale zscore would give the columns equal weight."),
    }
    return [*found.notes, *(text for doubt, text in remedies.items() if doubt in doubted)]


def _paragraphs(*paragraphs: list[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _table_lines(table: DisplayTable) -> list[str]:
    columns = range(len(table.columns))
    rows = [[table.text(row, column) or "–" for column in columns] for row in range(table.rows)]
    lines = _aligned([table.names, *rows], [column.is_numeric for column in table.columns])
    return [*lines, table.note] if table.note else lines


def _aligned(rows: list[list[str]], right: list[bool]) -> list[str]:
    widths = [max(map(text_width, cells)) for cells in zip(*rows, strict=True)]

    def padded(cell: str, width: int, to_right: bool) -> str:
        space = " " * (width - text_width(cell))
        return space + cell if to_right else cell + space

    return ["  ".join(map(padded, row, widths, right)).rstrip() for row in rows]


def text_width(text: str) -> int:
    """In a terminal, Chinese characters take two cells."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
