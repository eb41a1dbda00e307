"""The data and the settings in words, for the workbook and the report."""

from kmeans_gui import __version__
from kmeans_gui.analysis.narration import start_title, stop_reason
from kmeans_gui.analysis.numerals import number
from kmeans_gui.analysis.sheets import totals
from kmeans_gui.data.features import SCALES
from kmeans_gui.export.subject import Subject
from kmeans_gui.messages import tr

Fact = tuple[str, str | float | None]


def data_facts(subject: Subject) -> list[Fact]:
    table, features = subject.study.table, subject.study.features
    facts: list[Fact] = []
    if subject.source or table.name:
        facts.append((tr("Data"), subject.source.name if subject.source else table.name))
    if table.origin and (read_as := table.origin.describe(with_skipped=False)):
        facts.append((tr("Read as"), read_as))
    facts.append((tr("Rows"), table.rows))
    if features.left_out:
        facts.append((tr("Rows clustered"), len(features.rows)))
    return [*facts, (tr("Columns clustered"), ", ".join(features.names))]


def method_facts(subject: Subject) -> list[Fact]:
    result, settings, problem = subject.result, subject.settings, subject.study.problem
    method = problem.method
    facts: list[Fact] = [
        (tr("Method"), tr(method.title)),
        (tr("Minimises"), f"J = {method.formula}, {tr(method.objective)}"),
    ]
    if len(method.distances) > 1:
        facts.append((tr("Distance"), distance_name(subject)))
    if problem.gamma is not None:
        facts.append(("γ", problem.gamma))
    if result:
        facts += [("k", result.k), (tr("Start"), start_title(result))]
    elif subject.sweep:
        facts.append((tr("Start"), subject.sweep.start_title))
    facts += [
        (tr("Seed"), str(settings.seed) if settings.seed >= 1e15 else settings.seed),
        (tr("Scaling"), tr(SCALES[settings.scale])),
        (tr("Most iterations"), settings.max_iter),
    ]
    if settings.tol is not None:
        rule = tr(
            "{measure} drops by at most {tolerance}",
            measure=settings.tol_on,
            tolerance=number(settings.tol),
        )
        facts.append((tr("Stops when"), rule))
    return facts


def outcome_facts(subject: Subject) -> list[Fact]:
    if (result := subject.result) is None:
        return []
    return [
        (tr("Iterations"), result.iterations),
        (tr("Outcome"), stop_reason(result)),
        *((total.symbol, total.value) for total in totals(result)),
        (tr("Silhouette"), result.silhouette),
    ]


def version_fact() -> Fact:
    return tr("Version"), f"kmeans-gui {__version__}"


def notes_of(subject: Subject) -> list[str]:
    found = subject.result or subject.sweep
    return found.notes if found else []


def distance_name(subject: Subject) -> str:
    distance = subject.study.problem.distance
    return distance if isinstance(distance, str) else getattr(distance, "__name__", "function")
