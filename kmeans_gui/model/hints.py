"""What stands in the user's way or is worth knowing, as long as it holds."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from kmeans_gui.clustering.notes import Doubt, Note, data_notes, table_notes
from kmeans_gui.clustering.prepared_data import better_method, may_be_distances
from kmeans_gui.data.features.diagnosis import (
    CostlyGaps,
    costly_gaps,
    lone_rows_sentence,
    skewed_columns,
)
from kmeans_gui.data.features.matrix import BadCell
from kmeans_gui.data.table.edits import InTurn
from kmeans_gui.data.table.restore_line import RestoreLine
from kmeans_gui.data.table.table import Role
from kmeans_gui.engine.methods.kmeans.swap_search import is_thrifty
from kmeans_gui.i18n.formatting import brief
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.notices import Notice, Remedy

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace


def run_hint(model: "Workspace") -> Notice | None:
    """Why there is no run, or that this one could be bettered."""
    refusal, run = model.derived.refusal, model.run
    if refusal is not None and model.table.rows:
        remedies = []
        if isinstance(refusal, BadCell):
            remedies.append(
                Remedy(tr("Show the row"), partial(model.selection.select, [refusal.row]))
            )
            column = model.table.columns[refusal.column]
            if len(column.treated.stray_rows):
                clear = partial(model.editor.clear_stray_words, refusal.column)
                remedies.append(Remedy(tr("Make the words gaps"), clear))
            elif column.treatment.log:
                unlog = partial(model.preparer.set_log, [refusal.column], False)
                remedies.append(Remedy(tr("Leave the log off"), unlog))
        elif model.projection is None and (method := better_method(model.table, model.settings)):
            remedies.append(_use(model, method.name, method.title))
        return Notice(str(refusal), tuple(remedies), problem=model.projection is None)
    if may_be_distances(model.table, model.settings):
        as_they_are = partial(model.configure, distance=model.method.distances[0])
        return Notice(
            tr(
                "This table is square and symmetric, with zeros on its diagonal. What does it hold?"
            ),
            (
                Remedy(tr("Distances"), model.editor.use_as_distances),
                Remedy(tr("Coordinates"), as_they_are),
            ),
            problem=True,
        )
    if run is not None and model.can_search_longer and is_thrifty(run.prepared.problem):
        text = tr("Find best stopped once more work bought little. J may still fall slightly.")
        return Notice(text, (Remedy(tr("Search longer"), model.search_longer),))
    best = model.on_demand.better_J()
    if run is None or best is None:
        return None
    text = tr(
        "This run stopped at J = {J}. The best found is {best}, which is {share} lower.",
        J=brief(run.J),
        best=brief(best),
        share=f"{1 - best / run.J:.0%}",
    )
    return Notice(text, (Remedy(tr("Show it"), model.find_best),))


def data_hints(model: "Workspace") -> list[Notice]:
    """How the table became points, and what might serve better."""
    if model.projection is None or not model.current:
        notes = table_notes(model.table)
    elif model.result:
        notes = model.result.data_notes
    else:
        notes = data_notes(model.projection.features, model.settings)
    hints = [_with_remedy(model, note) for note in notes]
    result = model.settled_result
    if model.current and result and result.converged and len(rows := result.lone_rows):
        exclude = Remedy(tr("Exclude"), partial(model.preparer.exclude, rows))
        hints.insert(0, Notice(lone_rows_sentence(rows), (exclude,)))
    return hints


def _with_remedy(model: "Workspace", note: Note) -> Notice:
    if note.doubt is Doubt.DOMINANT_COLUMN:
        remedy = Remedy(tr("Standardise"), partial(model.configure, scale="zscore"))
        return Notice(note.text, (remedy,), problem=True)
    if note.doubt is Doubt.MOSTLY_CATEGORIES and (
        method := better_method(model.table, model.settings)
    ):
        return Notice(note.text, (_use(model, method.name, method.title),), problem=True)
    if note.doubt is Doubt.YEARS and note.column is not None:
        ignore = partial(model.editor.set_role, note.column, Role.IGNORED)
        return Notice(note.text, (Remedy(tr("Ignore it"), ignore),))
    if remedy_of_reading := _reading_remedy(model, note):
        return Notice(note.text, (remedy_of_reading,))
    if model.projection and note.doubt is Doubt.SKEW:
        return Notice(note.text, (_take_logs(model, skewed_columns(model.projection.features)),))
    if model.projection and note.doubt is Doubt.COSTLY_GAPS:
        gaps = costly_gaps(model.projection.features)
        return Notice(note.text, _gap_remedies(model, gaps) if gaps else (), problem=True)
    return Notice(note.text)


def _reading_remedy(model: "Workspace", note: Note) -> Remedy | None:
    places, preparer = note.places, model.preparer
    match note.doubt:
        case Doubt.NO_MEASUREMENT:
            title = tr("Ignore it") if len(places) == 1 else tr("Ignore them")
            return Remedy(title, partial(preparer.set_role, places, Role.IGNORED))
        case Doubt.LIKELY_CLASS:
            return Remedy(tr("Make it the class"), partial(preparer.set_role, places, Role.CLASS))
        case Doubt.LIKELY_TOTAL:
            return Remedy(tr("Exclude"), partial(preparer.exclude, np.array(places)))
        case Doubt.SKIPPED_SUMMARY:
            restore = InTurn(tuple(map(RestoreLine, places)))
            return Remedy(tr("Keep as data"), partial(model.edit, restore))
    return None


def _take_logs(model: "Workspace", columns: list[int]) -> Remedy:
    take = partial(model.preparer.set_log, columns, True)
    if model.settings.scale != "none":
        return Remedy(tr("Take logs"), take)
    # Logs are small numbers, which any column left in its own units would outweigh.
    return Remedy(tr("Log and standardise"), partial(take, scale="zscore"))


def _gap_remedies(model: "Workspace", gaps: CostlyGaps) -> tuple[Remedy, ...]:
    ignore = Remedy(tr("Ignore it"), partial(model.editor.set_role, gaps.column, Role.IGNORED))
    fill = Remedy(tr("Fill gaps"), partial(model.preparer.fill_gaps, "mean"))
    if not gaps.dashes:
        return ignore, fill
    zero = partial(model.preparer.also_read_as_zero, gaps.dashes)
    return Remedy(tr("Read “{mark}” as 0", mark=gaps.dashes[0]), zero), ignore, fill


def _use(model: "Workspace", name: str, title: str) -> Remedy:
    return Remedy(tr("Use {method}", method=tr(title)), partial(model.configure, method=name))
