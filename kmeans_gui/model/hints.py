"""What stands in the user's way or is worth knowing, as long as it holds."""

from functools import partial
from typing import TYPE_CHECKING

from kmeans_gui.analysis.numerals import brief
from kmeans_gui.analysis.study import better_method, likely_years
from kmeans_gui.data.features import BadCell
from kmeans_gui.data.table import Role
from kmeans_gui.messages import tr
from kmeans_gui.model.notices import Notice, Remedy

if TYPE_CHECKING:
    from kmeans_gui.model.workspace import Workspace


def run_hint(model: "Workspace") -> Notice | None:
    """Why there is no run, or that this one could be bettered."""
    refusal, run = model.stage.refusal, model.run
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
    best = model.insights.better_J()
    if run is None or best is None:
        return None
    text = tr(
        "This run stopped at J = {J}. The best found is {best}, which is {share} lower.",
        J=brief(run.J),
        best=brief(best),
        share=f"{1 - best / run.J:.0%}",
    )
    return Notice(text, (Remedy(tr("Show it"), model.player.find_best),))


def data_hints(model: "Workspace") -> list[Notice]:
    """How the table became points, and what might serve better."""
    if model.projection is None or not model.current:
        return [Notice(note) for note in model.table.notes()]
    features, hints = model.projection.features, []
    if name := features.dominant():
        text = tr("Column “{name}” dominates the distances.", name=name)
        remedy = Remedy(tr("Standardise"), partial(model.configure, scale="zscore"))
        hints.append(Notice(text, (remedy,), problem=True))
    if method := better_method(model.table, model.settings):
        text = tr("This table is mostly categories, which this method leaves out.")
        hints.append(Notice(text, (_use(model, method.name, method.title),), problem=True))
    for index in likely_years(features):
        text = tr(
            "Column “{name}” looks like years, not a measurement.", name=model.table.names[index]
        )
        remedy = Remedy(tr("Ignore it"), partial(model.editor.set_role, index, Role.IGNORED))
        hints.append(Notice(text, (remedy,)))
    result = model.result
    notes = result.study_notes if result else [*model.table.notes(), *features.notes()]
    return hints + [Notice(note) for note in notes]


def _use(model: "Workspace", name: str, title: str) -> Remedy:
    return Remedy(tr("Use {method}", method=tr(title)), partial(model.configure, method=name))
