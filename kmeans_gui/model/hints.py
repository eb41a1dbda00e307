"""What stands in the user's way or is worth knowing, as long as it holds."""

from functools import partial
from typing import TYPE_CHECKING

from kmeans_gui.clustering.notes import Doubt, Note, data_notes, table_notes
from kmeans_gui.clustering.prepared_data import better_method
from kmeans_gui.data.features.matrix import BadCell
from kmeans_gui.data.table.table import Role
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
            if len(model.table.columns[refusal.column].stray_rows):
                clear = partial(model.editor.clear_stray_words, refusal.column)
                remedies.append(Remedy(tr("Make the words gaps"), clear))
        elif model.projection is None and (method := better_method(model.table, model.settings)):
            remedies.append(_use(model, method.name, method.title))
        return Notice(str(refusal), tuple(remedies), problem=model.projection is None)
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
    return [_with_remedy(model, note) for note in notes]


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
    return Notice(note.text)


def _use(model: "Workspace", name: str, title: str) -> Remedy:
    return Remedy(tr("Use {method}", method=tr(title)), partial(model.configure, method=name))
