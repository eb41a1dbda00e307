"""What was done, in the few sentences that a paper's methods section needs."""

from collections.abc import Collection, Iterator

import numpy as np

from kmeans_gui import __version__
from kmeans_gui.clustering.notes import picture_notes
from kmeans_gui.clustering.summaries.stability_verdict import stability_method
from kmeans_gui.data.features.distance_matrix import DistanceMatrix
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.features.transforms import SCALES
from kmeans_gui.data.project.settings import SETTINGS
from kmeans_gui.data.project.start_choices import STARTS
from kmeans_gui.data.table.colour_spaces import COLOUR_SPACES
from kmeans_gui.explain.narration import start_title, stop_reason
from kmeans_gui.export.report.facts import distance_title
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.formatting import listed, up_to
from kmeans_gui.i18n.messages import in_turn, mark, tr
from kmeans_gui.progress import unwatched

_MOST_NAMED = 12
_SCALINGS = {
    "none": mark("The columns were not scaled."),
    "zscore": mark("Each numeric column was standardised to mean 0 and standard deviation 1."),
    "minmax": mark("Each numeric column was scaled to run from 0 to 1."),
    "robust": mark(
        "Each numeric column was centred on its median and divided by its interquartile range."
    ),
}


def methods_paragraph(snapshot: ExportSnapshot, sections: Collection[str]) -> str:
    """It mentions the sweep and the resampling only if their `sections` are in the report."""
    sentences = [*_data(snapshot), *_preparation(snapshot.prepared.features), *_method(snapshot)]
    if "k" in sections:
        ks = snapshot.swept(unwatched).k
        sentences.append(
            tr("Solutions from k = {first} to {last} were compared.", first=ks[0], last=ks[-1])
        )
    if "stability" in sections:
        sentences.append(stability_method(snapshot.run))
    sentences.append(tr("The software was kmeans-gui {version}.", version=__version__))
    return in_turn(sentences)


def _data(snapshot: ExportSnapshot) -> Iterator[str]:
    features, table = snapshot.prepared.features, snapshot.prepared.table
    counts = {"rows": f"{table.rows:,}", "columns": listed(features.names)}
    if len(features.names) > _MOST_NAMED:
        counts["columns"] = tr("{count} columns", count=f"{len(features.names):,}")
    if isinstance(features, DistanceMatrix):
        yield tr("The {rows} rows were clustered by a given matrix of distances.", **counts)
    elif name := snapshot.source.name if snapshot.source else table.name:
        yield tr("The {rows} rows of {name} were clustered on {columns}.", name=name, **counts)
    else:
        yield tr("The {rows} rows were clustered on {columns}.", **counts)
    if picture := table.picture:
        yield tr(
            "The rows are pixels of a {width} × {height} picture, with colours in {space}.",
            width=picture.width,
            height=picture.height,
            space=tr(COLOUR_SPACES[picture.colour_space].title),
        )
        if picture.position:
            yield tr("Position had the weight {weight:g}.", weight=picture.position)
        yield from picture_notes(picture)
    elif excluded := len(table.excluded_rows):
        yield tr("Rows excluded beforehand: {count}.", count=f"{excluded:,}")
    if features.lost_to_gaps:
        yield tr("Rows left out for a missing value: {count}.", count=f"{features.lost_to_gaps:,}")
    if features.left_out:
        yield tr("This left {rows} rows.", rows=f"{len(features.rows):,}")


def _preparation(features: FeatureMatrix) -> Iterator[str]:
    columns = [features.table.columns[index] for index in features.columns]
    if marks := sorted({text for column in columns for text in column.treatment.missing}):
        yield tr("These values counted as missing: {values}.", values=listed(marks))
    if marks := sorted({text for column in columns for text in column.treatment.zero}):
        yield tr("These values counted as 0: {values}.", values=listed(marks))
    if ordered := [column.name for column in columns if column.is_ordered]:
        yield tr("Ordered categories counted as 1, 2, 3 in {names}.", names=listed(ordered))
    if features.filled and features.fill_with == "median":
        yield tr("Missing values were replaced by their column's median.")
    elif features.filled:
        yield tr("Missing values were replaced by their column's mean.")
    if logged := [features.names[place] for place in np.flatnonzero(features.logged)]:
        yield tr("The transform ln(1 + x) was applied to {names}.", names=listed(logged))
    if not (features.categorical.all() or isinstance(features, DistanceMatrix)):
        scaling = _SCALINGS.get(features.scale, mark("The scaling was: {name}."))
        yield tr(scaling, name=tr(SCALES[features.scale].title))


def _method(snapshot: ExportSnapshot) -> Iterator[str]:
    problem, result, settings = snapshot.prepared.problem, snapshot.result, snapshot.settings
    method = problem.method
    yield tr(
        "The method was {method}, whose criterion J is the {objective}.",
        method=tr(method.title),
        objective=tr(method.objective),
    )
    if len(method.distances) > 1 and not isinstance(snapshot.prepared.features, DistanceMatrix):
        yield tr("The distance measure was {name}.", name=distance_title(snapshot))
    if problem.gamma is not None:
        yield tr("A mismatch of categories had the weight γ = {γ}.", γ=up_to(problem.gamma))
    for name, option in SETTINGS.items():
        # A method's own settings, as the problem has them once their defaults are filled in.
        own = option.used_by and option.applies_to(method) and option.title and name != "gamma"
        if own and (value := getattr(problem, name, None)) not in (None, option.default):
            yield tr(
                "{setting}: {value}.", setting=tr(option.title), value=option.kind.shown(value)
            )
    if result is None:
        return
    if settings.theta is None:
        yield tr("The number of clusters was set to k = {k}.", k=result.k)
    else:
        yield tr("The threshold θ = {θ} gave k = {k}.", θ=up_to(settings.theta), k=result.k)
    if settings.searches and not result.start_function:
        yield tr(
            "The solution with the lowest J that a search found was kept (seed {seed}).",
            seed=settings.seed,
        )
    else:
        start = start_title(result)
        if not settings.start_is_given and STARTS[settings.init].seeded:
            start = tr("{start} (seed {seed})", start=start, seed=settings.seed)
        yield tr("One run was made, with this start: {start}.", start=start)
        yield tr("Iterations: {count}.", count=result.iterations)
    if not result.converged or not settings.searches:
        yield stop_reason(result)
