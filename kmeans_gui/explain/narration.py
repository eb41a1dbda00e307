"""What a step did, in words."""

from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.step_titles import step_title
from kmeans_gui.data.project.settings import given_start_title
from kmeans_gui.data.project.start_choices import STARTS
from kmeans_gui.data.table.row_lookup import row_words
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.run import Phase, Stop
from kmeans_gui.i18n.formatting import listed, number, up_to
from kmeans_gui.i18n.messages import in_turn, tr

_MOST_SCORED_AT_ONCE = 200


def start_title(result: Result) -> str:
    if result.start_function:
        return tr("The function {name}", name=result.start_function)
    settings = result.settings
    if settings.start_rows is not None:
        words = row_words(result.prepared.table, [number - 1 for number in settings.start_rows])
        return tr("Rows {rows}", rows=listed(words, 8))
    return tr(given_start_title(settings) or STARTS[settings.init].title)


def partition_scores(start: Result) -> str:
    return tr(
        "The given partition has J = {J} and a mean silhouette of {silhouette}.",
        J=number(start.J),
        silhouette=number(start.silhouette),
    )


def start_working(result: Result) -> list[str]:
    """How the start rule chose the first centres, if it can say."""
    prepared, settings = result.prepared, result.settings
    if result.start_function or settings.start_is_given:
        return []
    for rule in prepared.method.start_rules:
        if rule.name == settings.init and rule.working:
            return rule.working(prepared.problem, result.k, settings.theta, prepared.row_title)
    return []


def sentence(result: Result, half: bool = False, decimals: int = 6) -> str:
    """With `half`, an update does not repeat what its assignment did."""
    frame = result.frame
    parts: list[str] = []
    if frame.phase is Phase.START and result.is_assigned:
        parts.append(tr("The clusters are as given, and each has its centre."))
        if result.k > 1 and len(result.point_labels) <= _MOST_SCORED_AT_ONCE:
            parts.append(tr("Mean silhouette: {value}.", value=number(result.silhouette, decimals)))
    elif frame.phase is Phase.START:
        parts.append(tr("The centres are placed ({rule}).", rule=start_title(result)))
    elif result.stop is not Stop.UNCHANGED or frame.changed:
        if frame.phase is Phase.ASSIGN:
            parts += assignment(result)
        else:
            if not half and result.prepared.method.explainer.mentions_assignment(frame):
                parts += assignment(result)
            parts.append(update(result))
    if result.stop:
        if result.settings.searches:
            parts.append(tr("This is the best clustering that the search found."))
        parts.append(stop_reason(result))
    return tr(
        "{step}: {what} J = {J}",
        step=step_title(result, half),
        what=in_turn(parts),
        J=number(result.J, decimals),
    )


def stop_reason(result: Result) -> str:
    settings = result.settings
    if result.stop is Stop.UNCHANGED:
        return tr(result.prepared.method.explainer.converged_sentence)
    if result.stop is Stop.TOLERANCE:
        return tr(
            "{measure} dropped by at most {tolerance}, so the run has converged.",
            measure=settings.tol_on,
            tolerance=up_to(settings.tol),
        )
    if result.stop is Stop.REPEATED:
        return tr("The centres are back where they were before, so the run would never converge.")
    if result.stop is Stop.MAX_ITER:
        return tr("The run stopped at the iteration cap, not converged.")
    return tr("The run has not finished.")


def assignment(result: Result) -> list[str]:
    """What the assignment of the result's iteration did."""
    frames = result.frames[: result.assignment_index + 1]
    frame = frames[-1]
    parts = [result.prepared.method.explainer.assignment(frames, result.prepared.row_title)]
    if len(frame.repairs) > 1:
        parts.append(tr("{count} empty clusters each took a far point.", count=len(frame.repairs)))
    elif frame.repairs:
        cluster, point = frame.repairs[0]
        parts.append(
            tr(
                "Cluster {cluster} was empty, and took row {row}, the farthest from its centre.",
                cluster=cluster + 1,
                row=result.prepared.row_title(point),
            )
        )
    return parts


def update(result: Result) -> str:
    return result.prepared.method.explainer.update(result.frames, result.prepared.row_title)


def report_title(table_name: str, method: Method) -> str:
    if table_name:
        return tr("{name}: {method} clustering", name=table_name, method=tr(method.title))
    return tr("{method} clustering", method=tr(method.title))
