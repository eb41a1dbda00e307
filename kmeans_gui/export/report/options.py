"""What the user chooses about a report: its sections, and whose it is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kmeans_gui.errors import Refusal
from kmeans_gui.explain.worked_step import is_short
from kmeans_gui.export.figures.figure_catalogue import has_columns, has_picture
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.messages import mark, tr

_MOST_ROWS_RESAMPLED_UNASKED = 2000


def _always(_snapshot: ExportSnapshot) -> bool:
    return True


def _has_run(snapshot: ExportSnapshot) -> bool:
    return snapshot.result is not None


def _is_no_picture(snapshot: ExportSnapshot) -> bool:
    return not has_picture(snapshot)


def _has_clusters(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and snapshot.run.k > 1


def _is_no_exercise(snapshot: ExportSnapshot) -> bool:
    return not is_exercise(snapshot)


def _has_working(snapshot: ExportSnapshot) -> bool:
    return _has_run(snapshot) and is_short(snapshot.run)


def _has_own_steps(snapshot: ExportSnapshot) -> bool:
    """A run that starts from the search's result only confirms it."""
    return not snapshot.settings.searches


def _is_stability_at_hand(snapshot: ExportSnapshot) -> bool:
    result = snapshot.run
    quick = len(result.point_labels) <= _MOST_ROWS_RESAMPLED_UNASKED and not is_stepped(snapshot)
    return quick or result.known_stability is not None


class Section(NamedTuple):
    title: str
    applies: Callable[[ExportSnapshot], bool] = _has_run
    usual: Callable[[ExportSnapshot], bool] = _always
    """Whether a report has it unless the user says otherwise."""


SECTIONS = {
    "picture": Section(mark("Reduced picture"), has_picture),
    "summary": Section(mark("Summary")),
    "clusters": Section(mark("The clusters")),
    "description": Section(mark("How the clusters differ"), has_columns, _is_no_exercise),
    "quality": Section(mark("Fit and separation")),
    "stability": Section(mark("Stability"), _has_clusters, _is_stability_at_hand),
    "k": Section(mark("The choice of k"), _always, _is_no_picture),
    "members": Section(mark("Members"), _has_run, _is_no_picture),
    "methods": Section(mark("Methods"), _always),
    "data": Section(mark("Data"), _always),
    "steps": Section(mark("How the centres moved"), _has_run, _has_own_steps),
    "working": Section(mark("The working, step by step"), _has_working, _has_own_steps),
    "reproduce": Section(mark("Reproducing this result"), _always),
}
"""In the order of a report that leads with the results."""
_FIRST_IF_STEPPED = ("picture", "summary", "data", "methods", "steps", "working")


@dataclass(frozen=True)
class ReportOptions:
    """`sections` are keys of SECTIONS, in the order wanted. None gives the usual ones."""

    sections: Sequence[str] | None = None
    author: str = ""
    student_number: str = ""

    def check(self) -> None:
        names = self.sections
        if names is None:
            return
        is_list = isinstance(names, list | tuple) and len(names) > 0
        if not is_list or not all(isinstance(name, str) and name in SECTIONS for name in names):
            raise Refusal(
                tr("Give the report's sections as a list from: {names}.", names=", ".join(SECTIONS))
            )

    def sections_for(self, snapshot: ExportSnapshot) -> list[str]:
        offered = offered_sections(snapshot)
        if self.sections is None:
            return [name for name in offered if SECTIONS[name].usual(snapshot)]
        for name in self.sections:
            if name not in offered:
                raise Refusal(
                    tr(
                        "The section “{name}” does not apply here. Choose from: {names}.",
                        name=name,
                        names=", ".join(offered),
                    )
                )
        return list(dict.fromkeys(self.sections))


DEFAULT_REPORT = ReportOptions()


def offered_sections(snapshot: ExportSnapshot) -> list[str]:
    """Those that apply, in their usual order."""
    first = _FIRST_IF_STEPPED if is_stepped(snapshot) else ()
    return [name for name in dict.fromkeys([*first, *SECTIONS]) if SECTIONS[name].applies(snapshot)]


def is_exercise(snapshot: ExportSnapshot) -> bool:
    """Whether a few points were worked through, so that statistics would bury the working."""
    return is_stepped(snapshot) and is_short(snapshot.run)


def is_stepped(snapshot: ExportSnapshot) -> bool:
    """Whether the steps are the point: they were taken one by one, or could be worked by hand."""
    if snapshot.result is None:
        return False
    if not (snapshot.result.stop or snapshot.finish):
        return True
    return _has_own_steps(snapshot) and (snapshot.stepped or is_short(snapshot.result))
