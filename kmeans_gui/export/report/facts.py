"""The data and the settings in words, for the workbook and the report."""

from kmeans_gui import __version__
from kmeans_gui.data.project.settings import SETTINGS
from kmeans_gui.engine.methods.method_registry import DISTANCES
from kmeans_gui.explain.narration import start_title, stop_reason
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.formatting import up_to
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.run_tables import totals

Fact = tuple[str, str | float | None]


def data_facts(snapshot: ExportSnapshot) -> list[Fact]:
    table, features = snapshot.prepared.table, snapshot.prepared.features
    facts: list[Fact] = []
    if snapshot.source or table.name:
        facts.append((tr("Data"), snapshot.source.name if snapshot.source else table.name))
    if table.provenance and (read_as := table.provenance.describe(with_skipped=False)):
        facts.append((tr("Read as"), read_as))
    facts.append((tr("Rows"), table.rows))
    if features.left_out:
        facts.append((tr("Rows clustered"), len(features.rows)))
    return [*facts, (tr("Columns clustered"), ", ".join(features.names))]


def method_facts(snapshot: ExportSnapshot) -> list[Fact]:
    result, settings, problem = snapshot.result, snapshot.settings, snapshot.prepared.problem
    method = problem.method
    facts: list[Fact] = [
        (tr("Method"), tr(method.title)),
        (tr("Minimises"), f"J = {method.formula}, {tr(method.objective)}"),
    ]
    if len(method.distances) > 1:
        facts.append((tr("Distance"), distance_title(snapshot)))
    # These show the value that the method chose where none was given.
    chosen = {"gamma": problem.gamma, "fuzziness": problem.fuzziness}
    facts += [(tr(SETTINGS[name].title), value) for name, value in chosen.items() if value]
    if result:
        facts += [("k", result.k), (tr("Start"), start_title(result))]
    elif snapshot.sweep:
        facts.append((tr("Start"), snapshot.sweep.start_title))
    for name, option in SETTINGS.items():
        value = getattr(settings, name)
        wanted = option.always_reported or value != option.default
        if wanted and option.title and option.applies_to(method) and name not in chosen:
            facts.append((tr(option.title), option.kind.shown(value)))
    if settings.tol is not None:
        rule = tr(
            "{measure} drops by at most {tolerance}",
            measure=settings.tol_on,
            tolerance=up_to(settings.tol),
        )
        facts.append((tr("Stops when"), rule))
    return facts


def outcome_facts(snapshot: ExportSnapshot) -> list[Fact]:
    if (result := snapshot.result) is None:
        return []
    return [
        (tr("Iterations"), result.iterations),
        (tr("Outcome"), stop_reason(result)),
        *((total.symbol, total.value) for total in totals(result)),
        (tr("Silhouette"), result.silhouette),
    ]


def version_fact() -> Fact:
    return tr("Version"), f"kmeans-gui {__version__}"


def notes_of(snapshot: ExportSnapshot) -> list[str]:
    found = snapshot.result or snapshot.sweep
    return found.notes if found else []


def distance_title(snapshot: ExportSnapshot) -> str:
    name = distance_name(snapshot)
    return tr(DISTANCES[name]) if name in DISTANCES else name


def distance_name(snapshot: ExportSnapshot) -> str:
    distance = snapshot.prepared.problem.distance
    return distance if isinstance(distance, str) else getattr(distance, "__name__", "function")
