"""Everything that follows from a table and settings, built in a worker."""

from dataclasses import dataclass, replace

from kmeans_gui.analysis.projection import Axes, Projection
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.run import Playback
from kmeans_gui.analysis.study import Study, features_for
from kmeans_gui.data.project import SavedRun
from kmeans_gui.data.settings import Settings
from kmeans_gui.data.table import Table
from kmeans_gui.messages import Refusal
from kmeans_gui.progress import Progress


@dataclass(frozen=True, eq=False)
class Stage:
    """As far as the building got; `refusal` says why it got no further."""

    projection: Projection | None = None
    study: Study | None = None
    run: Playback | None = None
    refusal: Refusal | None = None


def build_stage(
    table: Table,
    settings: Settings,
    axes: Axes | None,
    before: Stage,
    progress: Progress,
    saved: SavedRun | None = None,
) -> Stage:
    """Whatever still holds of the stage `before` is kept."""
    stage = Stage()
    try:
        if before.study and before.projection and before.study.fits(table, settings):
            stage = Stage(projected(before.projection, axes), before.study)
        else:
            features = features_for(table, settings)
            features.notes(), features.dominant()  # Their sums are cached for the GUI thread.
            stage = Stage(projected(Projection.of(features, axes), axes))
        progress(0)
        study = stage.study or Study.of(table, settings, features)
        stage = replace(stage, study=study)
        if saved is not None:
            run = Playback.restore(study, settings, saved, progress)
        else:
            run = Playback(study, settings, progress=progress)
            if settings.init == "best" and settings.centres is None:
                run.result = run.end(progress)
        ready(run.result)
        return replace(stage, run=run)
    except Refusal as refusal:
        return replace(stage, refusal=refusal.with_traceback(None))


def projected(projection: Projection, axes: Axes | None) -> Projection:
    """On these axes, with the costly part done."""
    wanted = Projection.of(projection.features, axes)
    chosen = projection if wanted.axes == projection.axes else wanted
    _ = chosen.bounds
    return chosen


def ready(result: Result) -> Result:
    """With the numbers that the window always shows already computed."""
    _ = result.costs, result.b, result.b_over_w, result.moves
    return result
