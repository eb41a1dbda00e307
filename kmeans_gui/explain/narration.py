"""What a step did, in words."""

from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.step_titles import step_title
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.run import Frame, Phase, Stop
from kmeans_gui.engine.starts.rules import STARTS
from kmeans_gui.i18n.formatting import number
from kmeans_gui.i18n.messages import in_turn, mark, tr

_UPDATES = {
    "mean": mark("Each centre moved to the mean of its points."),
    "median": mark("Each centre moved to the median of its points."),
    "direction": mark("Each centre turned to the mean direction of its points."),
    "mode": mark("Each centre took the commonest values of its points."),
    "prototype": mark("Each centre took the means and commonest values of its points."),
}


def start_title(result: Result) -> str:
    if result.start_function:
        return tr("The function {name}", name=result.start_function)
    settings = result.settings
    return tr("Given centres") if settings.centres is not None else tr(STARTS[settings.init].title)


def sentence(result: Result, half: bool = False, decimals: int = 6) -> str:
    """With `half`, an update does not repeat what its assignment did."""
    frame = result.frame
    parts: list[str] = []
    if frame.phase is Phase.START:
        parts.append(tr("The centres are placed ({rule}).", rule=start_title(result)))
    elif result.stop is not Stop.UNCHANGED:
        if frame.phase is Phase.ASSIGN:
            parts += assignment(result, frame)
        else:
            if not half and (frame.medoids is None or frame.iteration == 1):
                parts += assignment(result, result.frames[-2])
            parts.append(update(result))
    if result.stop:
        if result.settings.init == "best" and result.settings.centres is None:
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
        return tr("Nothing changed, so the run has converged.")
    if result.stop is Stop.TOLERANCE:
        return tr(
            "{measure} dropped by at most {tolerance}, so the run has converged.",
            measure=settings.tol_on,
            tolerance=number(settings.tol),
        )
    if result.stop is Stop.MAX_ITER:
        return tr("The run stopped at the iteration cap, not converged.")
    return tr("The run has not finished.")


def assignment(result: Result, frame: Frame) -> list[str]:
    if frame.iteration == 1:
        parts = [tr("Each point joined its nearest centre.")]
    elif frame.medoids is not None and (moved := result.frames[2 * frame.iteration - 2].changed):
        parts = [
            tr(
                "Points that changed cluster with the previous swap: {count}. No more change now.",
                count=f"{moved:,}",
            )
        ]
    elif frame.changed == 0:
        parts = [tr("No point changed cluster.")]
    elif frame.changed == 1:
        parts = [tr("1 point changed cluster.")]
    else:
        parts = [tr("{count} points changed cluster.", count=f"{frame.changed:,}")]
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
    if result.frame.medoids is None:
        return tr(_UPDATES[result.prepared.method.centre_kind])
    if result.frame.swap is None:
        return tr("No swap lowers J.")
    cluster, old, new = result.frame.swap
    swap = tr(
        "The best swap: row {new} replaced row {old} as medoid {cluster}.",
        new=result.prepared.row_title(new),
        old=result.prepared.row_title(old),
        cluster=cluster + 1,
    )
    return in_turn([swap, _moved_by_swap(result.frame.changed)])


def _moved_by_swap(count: int) -> str:
    if count == 0:
        return tr("It moved no point to another cluster.")
    if count == 1:
        return tr("It moved 1 point to another cluster.")
    return tr("It moved {count} points to another cluster.", count=f"{count:,}")


def report_title(table_name: str, method: Method) -> str:
    if table_name:
        return tr("{name}: {method} clustering", name=table_name, method=tr(method.title))
    return tr("{method} clustering", method=tr(method.title))
